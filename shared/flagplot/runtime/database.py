"""One database, SQLite or PostgreSQL, in which each service keeps tables of its own."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import grpc
from sqlalchemy import Connection, Engine, QueuePool, create_engine, event, exc, make_url
from sqlmodel import Session

from flagplot.runtime.service import Refusal

_LOCK_WAIT_S = 30


def engine_for(url: str) -> Engine:
    """An engine that threads can share. `sqlite://` is a database in memory. Errors never quote stored values."""
    parsed = make_url(url)
    if parsed.get_backend_name() != "sqlite":
        return create_engine(parsed, hide_parameters=True, pool_pre_ping=True, connect_args={"connect_timeout": 5})
    engine = create_engine(
        parsed,
        hide_parameters=True,
        poolclass=QueuePool,
        # A database in memory lives in its one connection.
        **({"pool_size": 1, "max_overflow": 0} if parsed.database in (None, "", ":memory:") else {}),
        connect_args={"timeout": _LOCK_WAIT_S, "check_same_thread": False, "isolation_level": None},
    )
    event.listen(engine, "connect", _make_durable)
    event.listen(engine, "begin", _begin)
    return engine


def _make_durable(connection: sqlite3.Connection, _: Any) -> None:
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute("PRAGMA synchronous=FULL")
    give_up = time.monotonic() + _LOCK_WAIT_S
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            # When two switch a new file to WAL together, SQLite refuses one at once instead of making it wait.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise
            time.sleep(0.01)


def _begin(connection: Connection) -> None:
    """A writer takes its lock first: one that had read already would fail instead of waiting its turn."""
    connection.exec_driver_sql("BEGIN" if connection.get_execution_options().get("reading") else "BEGIN IMMEDIATE")


@contextmanager
def writing(engine: Engine) -> Iterator[Session]:
    """One transaction, committed if the block ends well. Lock what you read with `with_for_update`.

    SQLite has one writer at a time, so never call another service from inside the block.
    """
    with _refusing(), Session(engine, expire_on_commit=False) as session, session.begin():
        yield session


@contextmanager
def reading(engine: Engine) -> Iterator[Session]:
    """One unchanging view of the database, which neither waits for a writer nor delays one."""
    with _refusing(), engine.connect() as connection:
        if engine.dialect.name == "sqlite":
            connection.execution_options(reading=True)
        else:
            connection.execution_options(isolation_level="REPEATABLE READ")
        with Session(connection, info={"reading": True}) as session:
            yield session


def is_reading(session: Session) -> bool:
    return "reading" in session.info


@contextmanager
def _refusing() -> Iterator[None]:
    """An outage is UNAVAILABLE, so that callers wait for it to pass and hold it against no campaign."""
    try:
        yield
    except (exc.OperationalError, exc.TimeoutError) as error:
        raise Refusal(grpc.StatusCode.UNAVAILABLE, "The database is unavailable.") from error
    except exc.DataError as error:
        raise Refusal(grpc.StatusCode.INVALID_ARGUMENT, "The database cannot hold a value in the request.") from error
