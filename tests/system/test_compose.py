"""The compose files, as the real compose program reads them. It needs no Docker engine for that."""

import json
import re
import shutil
import subprocess
import tempfile
from functools import cache

import pytest
import yaml

from flagplot.app.processes import PROCESSES
from flagplot.app.wiring import QUEUES
from flagplot.runtime.settings import Settings
from tests.manual.pages import page
from tests.system.deployment import REQUIRED, ROOT, containers
from tests.system.processes import ENVIRONMENT

DOT_ENV = {name: f"secret-{number}" for number, name in enumerate(REQUIRED)}


@cache
def _program():
    for program in (["docker", "compose"], ["docker-compose"]):
        if shutil.which(program[0]):
            asked = subprocess.run([*program, "version", "--short"], capture_output=True, text=True)
            if asked.returncode == 0 and not asked.stdout.startswith("1."):
                return program
    pytest.skip("Docker Compose 2 or later is not installed.")


def _read(dot_env):
    with tempfile.NamedTemporaryFile("w") as file:
        file.writelines(f"{name}={value}\n" for name, value in dot_env.items())
        file.flush()
        command = [*_program(), f"--env-file={file.name}", "--profile=metrics", "config", "--format=json"]
        environment = {name: ENVIRONMENT.get(name, "") for name in ("PATH", "HOME")}
        return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True)


def _services(**more):
    read = _read(DOT_ENV | more)
    assert (read.returncode, read.stderr) == (0, b"")
    return json.loads(read.stdout)["services"]


def _published(services):
    return {(name, port["host_ip"], port["target"]) for name in services for port in services[name].get("ports", [])}


@pytest.fixture(scope="module")
def services():
    return _services()


def test_the_system_tests_run_the_commands_and_variables_that_compose_would(services):
    def run(container):
        return container["command"], {name: value or "" for name, value in container["environment"].items()}

    ours = containers(DOT_ENV)
    assert ours.keys() == PROCESSES.keys()
    assert {name: run(services[name]) for name in ours} == {name: run(ours[name]) for name in ours}


def test_each_process_is_given_what_it_needs_and_no_other_secret(services):
    secrets = {"secret", "host_token", "database_url", "broker_url"}
    for name, process in PROCESSES.items():
        given = {variable.removeprefix("FLAGPLOT_").lower() for variable in services[name]["environment"]}
        assert given <= Settings.model_fields.keys()
        assert given & secrets == set(process.needs)


@pytest.mark.parametrize("secret", REQUIRED)
def test_no_secret_has_a_default(secret):
    read = _read(DOT_ENV | {secret: ""})
    assert read.returncode != 0
    assert secret.encode() in read.stderr


def test_only_the_pages_and_the_api_can_be_opened_to_the_world(services):
    metrics = ("prometheus", "127.0.0.1", 9090)
    assert _published(services) == {("web", "127.0.0.1", 8000), ("club", "127.0.0.1", 50051), metrics}
    with_tls = re.search(r"`COMPOSE_FILE` \| `(.+?)`", page("operators.md"))[1]
    opened = _services(COMPOSE_FILE=with_tls, PUBLISH_ON="0.0.0.0", TLS_FOLDER="/certificates")
    assert _published(opened) == {("web", "0.0.0.0", 8000), ("club", "0.0.0.0", 50051), metrics}
    for name in ("web", "club"):
        (volume,), environment = opened[name]["volumes"], opened[name]["environment"]
        folder = volume["target"]
        assert environment["FLAGPLOT_TLS_CERTIFICATE"] == f"{folder}/fullchain.pem"
        assert environment["FLAGPLOT_TLS_KEY"] == f"{folder}/privkey.pem"


@pytest.mark.parametrize("name", [*QUEUES, "orchestrator"])
def test_nothing_ties_a_worker_or_an_orchestrator_to_one_container(services, name):
    assert not {"container_name", "hostname", "ports", "volumes", "network_mode"} & services[name].keys()


def test_no_container_runs_as_root(services):
    (image_user,) = re.findall(r"^USER (\S+)", (ROOT / "infra/Dockerfile").read_text(), re.MULTILINE)
    users = {service.get("user", image_user if "build" in service else "root") for service in services.values()}
    assert not users & {"root", "0"}


def test_prometheus_watches_every_process(services):
    (job,) = yaml.safe_load((ROOT / "infra/prometheus.yml").read_text())["scrape_configs"]
    (found_by,) = job["dns_sd_configs"]
    assert sorted(found_by["names"]) == sorted(PROCESSES)
    assert {services[name]["environment"]["FLAGPLOT_MONITOR_PORT"] for name in PROCESSES} == {str(found_by["port"])}
