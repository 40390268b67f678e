"""Brings a service's tables up to date, by the Alembic revisions in its own `migrations` folder."""

import threading
from importlib.resources import files

import grpc
from alembic import command
from alembic.config import Config
from alembic.script.revision import ResolutionError
from alembic.util import CommandError
from sqlalchemy import Connection, Engine, func, select

from flagplot.runtime.database import writing
from flagplot.runtime.service import Refusal

# Alembic keeps the migration in hand in a global.
_one_at_a_time = threading.Lock()
_POSTGRESQL_LOCK = int.from_bytes(b"flagplot")


def migrate(engine: Engine, package: str) -> None:
    """Runs what is new in a package such as `flagplot.eventlog`, and records it in `eventlog_version`.

    It is one transaction under one lock, so any number of processes may start together.
    """
    with writing(engine) as session:
        upgrade(session.connection(), package, "head")


def upgrade(connection: Connection, package: str, revision: str) -> None:
    """Within the caller's transaction."""
    config = Config()
    config.set_main_option("script_location", f"{__name__}:.")
    config.set_main_option("path_separator", "newline")
    config.set_main_option("version_locations", str(files(package) / "migrations").replace("%", "%%"))
    config.attributes.update(connection=connection, version_table=f"{package.rpartition('.')[2]}_version")
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_POSTGRESQL_LOCK)))
    try:
        with _one_at_a_time:
            command.upgrade(config, revision)
    except CommandError as error:
        if not isinstance(error.__cause__, ResolutionError):
            raise
        raise Refusal(
            grpc.StatusCode.FAILED_PRECONDITION, "A later release of Flagplot has used this database; install it."
        ) from None
