"""Statements that are built once, for what is asked on every call and every step.

Building a statement and making objects of its rows costs several times what the database takes to answer it.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, Generic, TypeVar, TypeVarTuple, overload

from sqlalchemy import bindparam, inspect
from sqlalchemy.orm import Mapper
from sqlmodel import Session, SQLModel, select
from sqlmodel.sql.expression import Select, SelectOfScalar

from flagplot.runtime.database import is_reading

Found = TypeVar("Found")
Columns = TypeVarTuple("Columns")
Stored = TypeVar("Stored", bound=SQLModel)


class Query(Generic[Found]):
    """A SELECT whose `bindparam`s are given by name. It is of one table's rows, or of columns.

    Where nothing can be written back, a table's row comes as a plain tuple with the same attributes.
    """

    @overload
    def __init__(self, statement: SelectOfScalar[Found]) -> None: ...
    @overload
    def __init__(self: "Query[tuple[*Columns]]", statement: Select[*Columns]) -> None: ...
    def __init__(self, statement: Any) -> None:
        self._statement = statement
        chosen = statement.column_descriptions
        self._one_column = len(chosen) == 1 and chosen[0]["expr"] is not chosen[0].get("entity")

    def all(self, session: Session, **values: object) -> Sequence[Found]:
        if not is_reading(session):
            tracked: Sequence[Found] = session.exec(self._statement, params=values).all()
            return tracked
        rows: Any = session.connection().execute(self._statement, values).all()
        return [row[0] for row in rows] if self._one_column else rows

    def first(self, session: Session, **values: object) -> Found | None:
        return next(iter(self.all(session, **values)), None)


def row_at(session: Session, table: type[Stored], *key: object, lock: bool = False) -> Stored | None:
    """The row with this primary key."""
    query, names = _by_key(table, lock)
    found: Stored | None = query.first(session, **dict(zip(names, key, strict=True)))
    return found


def the_row_at(session: Session, table: type[Stored], *key: object, lock: bool = False) -> Stored:
    """The same, of a row that must be there."""
    if (row := row_at(session, table, *key, lock=lock)) is None:
        raise LookupError(f"A row of {table.__tablename__} is missing.")
    return row


@cache
def _by_key(table: type[SQLModel], lock: bool) -> tuple[Query[Any], list[str]]:
    mapper: Mapper[Any] = inspect(table, raiseerr=True)
    statement = select(table).where(*(column == bindparam(column.name) for column in mapper.primary_key))
    return Query(statement.with_for_update() if lock else statement), [column.name for column in mapper.primary_key]
