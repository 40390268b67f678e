"""Room on the machine's PostgreSQL and RabbitMQ that no other run shares, given back afterwards."""

import os
import secrets
from contextlib import contextmanager

import kombu
from sqlalchemy import NullPool, create_engine, make_url

from flagplot.app.wiring import QUEUES

POSTGRES_URL = make_url(os.environ.get("TEST_POSTGRES_URL", "postgresql://postgres@127.0.0.1:5432/postgres"))
RABBITMQ_URL = os.environ.get("TEST_RABBITMQ_URL", "amqp://guest:guest@127.0.0.1:5672//")


def execute(url, statement):
    engine = create_engine(url, isolation_level="AUTOCOMMIT", poolclass=NullPool, connect_args={"connect_timeout": 5})
    with engine.connect() as connection:
        connection.exec_driver_sql(statement)


@contextmanager
def own_database():
    name = f"flagplot_test_{secrets.token_hex(4)}"
    execute(POSTGRES_URL, f"CREATE DATABASE {name}")
    try:
        yield POSTGRES_URL.set(database=name)
    finally:
        execute(POSTGRES_URL, f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def own_queues():
    """Their prefix. A caller deletes its own answer queue."""
    prefix = f"flagplot-test-{secrets.token_hex(4)}"
    try:
        yield prefix
    finally:
        with kombu.Connection(RABBITMQ_URL) as connection:
            for name in (*QUEUES, "dead"):
                connection.default_channel.queue_delete(f"{prefix}.{name}")
            connection.default_channel.exchange_delete(f"{prefix}.dead")
