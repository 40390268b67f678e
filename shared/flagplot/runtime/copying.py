"""A whole database copied into an empty one, of either kind. No table is named here, so none can be forgotten."""

from collections.abc import Mapping
from datetime import UTC, datetime
from importlib.util import find_spec
from typing import Any

import grpc
from sqlalchemy import JSON, Column, Connection, Engine, MetaData, Table, func, inspect, select

from flagplot.runtime.database import reading, writing
from flagplot.runtime.migrating import upgrade
from flagplot.runtime.service import Refusal

_ROWS_AT_ONCE = 200


def copy_database(source: Engine, target: Engine) -> dict[str, int]:
    """One instant of the source, which may be in use, in one transaction of the target. Returns each table's rows.

    The copy's tables are made by the migrations that made the source's, so it is the same version as the source.
    """
    with reading(source) as read, writing(target) as write:
        old, new = read.connection(), write.connection()
        if inspect(new).get_table_names():
            raise Refusal(grpc.StatusCode.ALREADY_EXISTS, "The database to be filled is not empty.")
        tables = _reflected(old)
        packages = {table: package for table in tables.sorted_tables if (package := _versioned_by(table))}
        if not packages:
            raise Refusal(grpc.StatusCode.NOT_FOUND, "The database holds no club.")
        for table, package in packages.items():
            upgrade(new, package, old.execute(select(table)).scalar_one())
        made = _reflected(new)
        for table in reversed(made.sorted_tables):
            new.execute(table.delete())
        return {table.name: _copy(old, table, new, _its_like(table, new, made)) for table in tables.sorted_tables}


def _reflected(connection: Connection) -> MetaData:
    tables = MetaData()
    tables.reflect(connection)
    return tables


def _versioned_by(table: Table) -> str:
    service = table.name.removesuffix("_version")
    ours = service != table.name and service.isidentifier() and find_spec(f"flagplot.{service}")
    return f"flagplot.{service}" if ours else ""


def _its_like(table: Table, connection: Connection, made: MetaData) -> Table:
    """A table that no migration makes, such as an operator's own, is copied without its indexes and defaults."""
    if table.name not in made.tables:
        columns = [Column(each.name, each.type.as_generic(), primary_key=each.primary_key) for each in table.columns]
        Table(table.name, made, *columns).create(connection)
    like = made.tables[table.name]
    if lacking := set(table.columns.keys()) - set(like.columns.keys()):
        words = f"The table {table.name} has a column, {min(lacking)}, that this release of Flagplot does not know."
        raise Refusal(grpc.StatusCode.FAILED_PRECONDITION, words)
    for column in like.columns:
        if isinstance(column.type, JSON):
            column.type.none_as_null = True
    return like


def _copy(old: Connection, table: Table, new: Connection, like: Table) -> int:
    count = 0
    with old.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE)) as found:
        for rows in found.mappings().partitions():
            new.execute(like.insert(), [_in_utc(row) for row in rows])
            count += len(rows)
    # PostgreSQL's counters do not follow the numbers that are inserted.
    if new.dialect.name == "postgresql" and (serial := like.autoincrement_column) is not None:
        counter = func.pg_get_serial_sequence(new.dialect.identifier_preparer.format_table(like), serial.name)
        new.execute(select(func.setval(counter, func.max(serial))))
    return count


def _in_utc(row: Mapping[Any, Any]) -> dict[str, Any]:
    """SQLite keeps UTC and does not say so. PostgreSQL answers in its server's zone."""
    return {
        name: (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC))
        if isinstance(value, datetime)
        else value
        for name, value in row.items()
    }
