"""The compose file, run without Docker: each container's own command and environment, as a process on loopback."""

import json
import re
import secrets
import subprocess
from collections import defaultdict
from functools import partial
from pathlib import Path

import yaml

from tests.system.ports import free_ports
from tests.system.processes import ENVIRONMENT, Process, page

ROOT = Path(__file__).parents[2]
REQUIRED = ("FLAGPLOT_SECRET", "FLAGPLOT_HOST_TOKEN", "POSTGRES_PASSWORD", "RABBITMQ_PASSWORD")


def containers(dot_env):
    """The services that run Flagplot's image, with their variables filled in."""

    def value(match):
        return dot_env[match[1]] if match[2] == "?" else dot_env.get(match[1], match[3])

    text = re.sub(r"\$\{(\w+):([?-])([^}]*)\}", value, (ROOT / "docker-compose.yml").read_text())
    return {name: service for name, service in yaml.safe_load(text)["services"].items() if "build" in service}


class Deployment:
    """Only addresses are changed: a variable that a container lacks, its process lacks too."""

    def __init__(self, logs, database_url, broker_url, program=("flagplot",), **settings):
        self.dot_env = {name: secrets.token_hex(16) for name in REQUIRED}
        self.containers, self.replicas = containers(self.dot_env), defaultdict(list)
        self._logs, self._program, self._settings = logs, program, settings
        self._servers = {"FLAGPLOT_DATABASE_URL": database_url, "FLAGPLOT_BROKER_URL": broker_url}
        # A port keeps its identity, so two containers that disagree about one still disagree here.
        self._ports = defaultdict(free_ports(60).pop)
        self.host_token = self.dot_env["FLAGPLOT_HOST_TOKEN"]
        self.api, self.pages_port = f"127.0.0.1:{self._ports['club', '50051']}", self._ports["web", "8000"]

    def environment(self, name, replica):
        environment = dict(ENVIRONMENT)
        for variable, value in self.containers[name]["environment"].items():
            if variable == "FLAGPLOT_HOST":
                value = "127.0.0.1"
            elif variable == "FLAGPLOT_MONITOR_PORT":
                value = str(self._ports[name, replica])
            elif variable.endswith("_PORT"):
                value = str(self._ports[name, value])
            elif variable.endswith("_ADDRESS"):
                value = f"127.0.0.1:{self._ports[tuple(value.split(':'))]}"
            environment[variable] = self._servers.get(variable, value or "")
        return environment | self._settings

    def add(self, name):
        """Starts one more replica."""
        replica = len(self.replicas[name])
        well = partial(page, self._ports[name, replica], "/healthz")
        log, environment = self._logs / f"{name}-{replica}.log", self.environment(name, replica)
        command = [*self._program, *self.containers[name]["command"][1:]]
        process = Process(command, log, well, env=environment, cwd=ROOT)
        self.replicas[name].append(process)
        return process.start()

    def up(self, within_s=120, **scale):
        started = [self.add(name) for name in self.containers for _ in range(scale.get(name, 1))]
        for process in started:
            process.await_health(within_s)
        return self

    def execute(self, name, *command):
        """As `docker compose exec`."""
        return subprocess.run(command, env=self.environment(name, 0), capture_output=True, text=True, timeout=120)

    def metrics(self, name, replica=0):
        return page(self._ports[name, replica], "/metrics")

    def logged(self):
        """Every line of every process, each of which must be JSON."""
        return [json.loads(line) for process in self.processes for line in process.log.read_text().splitlines()]

    @property
    def processes(self):
        return [process for replicas in self.replicas.values() for process in replicas]

    def close(self):
        for process in self.processes:
            process.kill()
