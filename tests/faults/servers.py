"""A PostgreSQL cluster and a RabbitMQ node that belong to one test, so that it may kill them.

Each has its own folder and loopback ports, and reads none of the machine's configuration.
"""

import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import kombu
import psycopg
import pytest

from flagplot.runtime import broker
from tests.system.ports import free_ports
from tests.system.processes import ENVIRONMENT, Process


def _program(name, *folders):
    found = shutil.which(name, path=os.pathsep.join([*map(str, folders), os.environ["PATH"]]))
    return found or pytest.skip(f"The fault tests start servers of their own, and {name} is not installed.")


@contextmanager
def private_database(logs):
    """A started Process, with the database's `url`."""
    chosen = os.environ.get("TEST_POSTGRES_PROGRAMS")
    folders = [chosen] if chosen else sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    programs = Path(_program("initdb", *folders)).parent
    (port,) = free_ports(1)
    url = f"postgresql://flagplot@127.0.0.1:{port}/postgres"

    def well():
        with suppress(psycopg.OperationalError), psycopg.connect(url, connect_timeout=5):
            return True

    # PostgreSQL will not run as root, and no other user can enter pytest's folders.
    with tempfile.TemporaryDirectory(prefix="flagplot-postgres-") as folder:
        how = {"cwd": folder}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            os.chown(folder, nobody.pw_uid, nobody.pw_gid)
            how |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        making = ["--username=flagplot", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        subprocess.run([programs / "initdb", *making, "data"], check=True, capture_output=True, **how)
        settings = [f"--port={port}", "--listen_addresses=127.0.0.1", "--unix_socket_directories="]
        # So that a kill leaves nothing outside the folder.
        settings.append("--dynamic_shared_memory_type=mmap")
        server = Process([programs / "postgres", "-D", "data", *settings], logs / "postgres.txt", well, **how)
        server.url = url
        try:
            yield server.start()
        finally:
            if server.running:
                server.family()[0].send_signal(signal.SIGQUIT)
                server.exit_code()


def unlead(node):
    """Leaves a dead node as if killed before it had saved its quorum queues' names. They will have no leader."""
    (names,) = node.store.glob("*/quorum/*/names.dets")
    names.unlink()


def _short_paths(home, script, epmd):
    """Settings that spare Erlang a search of ninety folders for each module, which is most of a node's start."""
    erlang, plugins = Path(epmd).resolve().parents[2] / "lib", Path(script).resolve().parents[1] / "plugins"
    links = {
        "modules": [*erlang.glob("*/ebin/*.beam"), *plugins.glob("*/ebin/*.beam")],
        "plugins": plugins.glob("rabbit-*"),
    }
    for folder, targets in links.items():
        (home / folder).mkdir()
        for name, target in {each.name: each for each in targets}.items():
            (home / folder / name).symlink_to(target)
    return {
        "RABBITMQ_SERVER_CODE_PATH": str(home / "modules"),
        "RABBITMQ_PLUGINS_DIR": str(home / "plugins"),
    }


@contextmanager
def private_broker(folder):
    """A started Process, with the broker's `url` and the `store` that holds its queues."""
    # What Debian puts on the PATH is a wrapper for the machine's own node.
    script = _program("rabbitmq-server", os.environ.get("TEST_RABBITMQ_PROGRAMS", "/usr/lib/rabbitmq/bin"))
    epmd = _program("epmd", Path(script).parent)
    port, node_port, mapper_port = free_ports(3)
    url, home = f"amqp://guest:guest@127.0.0.1:{port}//", folder / "rabbitmq"
    home.mkdir()
    (home / "rabbitmq.conf").write_text(f"listeners.tcp.1 = 127.0.0.1:{port}\n")
    (home / "enabled_plugins").write_text("[].\n")
    (home / "rabbitmq-env.conf").touch()
    environment = {
        "PATH": f"{Path(script).parent}{os.pathsep}{ENVIRONMENT['PATH']}",
        "HOME": str(home),
        "LANG": "C.UTF-8",
        "ERL_EPMD_ADDRESS": "127.0.0.1",
        "ERL_EPMD_PORT": str(mapper_port),
        "ERL_FLAGS": "-start_epmd false -kernel inet_dist_use_interface {127,0,0,1}",
        # One scheduler, bound to no core: on a busy machine, several take minutes to start.
        "RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS": "+S 1:1 +SDio 1",
        "RABBITMQ_SCHEDULER_BIND_TYPE": "u",
        **_short_paths(home, script, epmd),
        "RABBITMQ_NODENAME": f"faults{port}@localhost",
        "RABBITMQ_DIST_PORT": str(node_port),
        "RABBITMQ_CONF_ENV_FILE": str(home / "rabbitmq-env.conf"),
        "RABBITMQ_CONFIG_FILE": str(home / "rabbitmq.conf"),
        "RABBITMQ_ADVANCED_CONFIG_FILE": str(home / "advanced.config"),
        "RABBITMQ_ENABLED_PLUGINS_FILE": str(home / "enabled_plugins"),
        "RABBITMQ_MNESIA_BASE": str(home / "store"),
        "RABBITMQ_LOG_BASE": str(home),
        "RABBITMQ_LOGS": "-",
    }

    def maps():
        with suppress(OSError), socket.create_connection(("127.0.0.1", mapper_port), 5):
            return True

    def well():
        with suppress(*broker.FAULTS), kombu.Connection(url, connect_timeout=5) as connection:
            return connection.ensure_connection(max_retries=0).connected

    # Erlang's port mapper, which the node would otherwise start as a daemon and leave behind.
    mapper = Process([epmd], folder / "epmd.txt", maps, env=environment)
    node = Process([script], folder / "rabbitmq.txt", well, env=environment, cwd=home)
    node.url, node.store = url, home / "store"
    try:
        mapper.start().await_health()
        yield node.start()
    finally:
        node.kill()
        mapper.kill()
