"""The real servers that tests run against. Each run has a database of its own, and each test a schema in it."""

import secrets
from contextlib import ExitStack

import kombu
import pytest
from sqlalchemy import exc

from tests.system.servers import POSTGRES_URL, RABBITMQ_URL, execute, own_database, own_queues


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


@pytest.fixture(scope="session")
def postgres_database():
    with ExitStack() as kept:
        try:
            database = kept.enter_context(own_database())
        except exc.OperationalError:
            pytest.skip(f"PostgreSQL cannot be used at {POSTGRES_URL}; start it, or set TEST_POSTGRES_URL.")
        yield database


@pytest.fixture
def postgres_url(postgres_database):
    """An empty PostgreSQL database, as far as its user can tell."""
    schema = f"test_{secrets.token_hex(4)}"
    execute(postgres_database, f"CREATE SCHEMA {schema}")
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
    with own_queues() as prefix:
        yield prefix
