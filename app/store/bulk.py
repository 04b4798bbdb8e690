"""Statements on many rows at once, each in the form that its database is quickest at.

SQLite is called in process, so `executemany` costs little. With psycopg it costs as much as the rules do, so
PostgreSQL gets all the rows as one JSON parameter.
"""

from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import Any

import orjson
from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    CursorResult,
    Executable,
    Table,
    Text,
    any_,
    bindparam,
    cast,
    column,
    func,
    insert,
    select,
    update,
)
from sqlalchemy.dialects.postgresql import JSONB

Row = dict[str, Any]


class ByKeys:
    """A statement on the rows whose `key` is one of several. Keys hold no comma."""

    def __init__(self, key: Column[str], statement: Callable[[ColumnElement[bool]], Executable]) -> None:
        self._sqlite = statement(key.in_(bindparam("keys", expanding=True)))
        # The same text for any number of keys, so that it is prepared once.
        self._postgresql = statement(key == any_(func.string_to_array(bindparam("keys", type_=Text), ",")))

    def execute(self, connection: Connection, keys: Collection[str]) -> CursorResult[*tuple[Any, ...]]:
        if connection.dialect.name == "sqlite":
            return connection.execute(self._sqlite, {"keys": list(keys)})
        return connection.execute(self._postgresql, {"keys": ",".join(keys)})


def insert_rows(connection: Connection, table: Table, rows: Sequence[Row]) -> None:
    _write(connection, _insert, table, rows)


def update_rows(connection: Connection, table: Table, rows: Sequence[Row]) -> None:
    """Each row gives the same columns, and as `row_id` the `id` to update."""
    _write(connection, _update, table, rows)


def _write(connection: Connection, build: Callable[..., Executable], table: Table, rows: Sequence[Row]) -> None:
    if rows:
        is_sqlite = connection.dialect.name == "sqlite"
        parameters = rows if is_sqlite else {"rows": orjson.dumps(rows, default=_bytea).decode()}
        connection.execute(build(table, tuple(rows[0]), is_sqlite), parameters)


@cache
def _insert(table: Table, names: tuple[str, ...], is_sqlite: bool) -> Executable:
    return insert(table) if is_sqlite else insert(table).from_select(names, select(_recordset(table, names)))


@cache
def _update(table: Table, names: tuple[str, ...], is_sqlite: bool) -> Executable:
    if is_sqlite:
        return update(table).where(table.c.id == bindparam("row_id"))
    rows = _recordset(table, names)
    return update(table).values({n: rows.c[n] for n in names if n != "row_id"}).where(table.c.id == rows.c.row_id)


def _recordset(table: Table, names: tuple[str, ...]) -> Any:
    columns = (column(name, table.c[name.removeprefix("row_")].type) for name in names)
    rows = func.jsonb_to_recordset(cast(bindparam("rows", type_=Text), JSONB))
    return rows.table_valued(*columns).render_derived(with_types=True)


def _bytea(value: bytes) -> str:
    return f"\\x{value.hex()}"
