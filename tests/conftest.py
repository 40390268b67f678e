"""The real servers that tests run against. Each run has a database of its own, and each test a schema in it."""

import os
import secrets

import kombu
import pytest
from sqlalchemy import NullPool, create_engine, exc, make_url

from flagplot.app.wiring import QUEUES

POSTGRES_URL = os.environ.get("TEST_POSTGRES_URL", "postgresql://postgres@127.0.0.1:5432/postgres")
RABBITMQ_URL = os.environ.get("TEST_RABBITMQ_URL", "amqp://guest:guest@127.0.0.1:5672//")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail any test that would be skipped")


def _fail_if_skipped(report, config):
    if report.skipped and not hasattr(report, "wasxfail") and config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"A skip fails under --no-skips. {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return _fail_if_skipped((yield), item.config)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _fail_if_skipped((yield), collector.config)


def _execute(url, statement):
    engine = create_engine(url, isolation_level="AUTOCOMMIT", poolclass=NullPool, connect_args={"connect_timeout": 5})
    with engine.connect() as connection:
        connection.exec_driver_sql(statement)


@pytest.fixture(scope="session")
def postgres_database():
    server, name = make_url(POSTGRES_URL), f"flagplot_test_{secrets.token_hex(4)}"
    try:
        _execute(server, f"CREATE DATABASE {name}")
    except exc.OperationalError:
        pytest.skip(f"PostgreSQL cannot be used at {server}; start it, or set TEST_POSTGRES_URL.")
    yield server.set(database=name)
    _execute(server, f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def postgres_url(postgres_database):
    """An empty PostgreSQL database, as far as its user can tell."""
    schema = f"test_{secrets.token_hex(4)}"
    _execute(postgres_database, f"CREATE SCHEMA {schema}")
    url = postgres_database.update_query_dict({"options": f"-csearch_path={schema}"})
    return url.render_as_string(hide_password=False)


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """An empty database of each kind in turn."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/flagplot.db"
    return request.getfixturevalue("postgres_url")


@pytest.fixture(scope="session")
def broker_url():
    with kombu.Connection(RABBITMQ_URL, connect_timeout=5) as connection:
        try:
            connection.ensure_connection(max_retries=0)
        except kombu.exceptions.OperationalError:
            pytest.skip(f"RabbitMQ cannot be used at {connection.as_uri()}; start it, or set TEST_RABBITMQ_URL.")
    return RABBITMQ_URL


@pytest.fixture(scope="module")
def queue_prefix(broker_url):
    """Queues that no other run shares. A caller deletes its own answer queue."""
    prefix = f"flagplot-test-{secrets.token_hex(4)}"
    yield prefix
    with kombu.Connection(broker_url) as connection:
        for name in (*QUEUES, "dead"):
            connection.default_channel.queue_delete(f"{prefix}.{name}")
        connection.default_channel.exchange_delete(f"{prefix}.dead")
