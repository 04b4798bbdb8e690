"""Statements on many rows at once, in the form that is quickest on each database.

On SQLite, `executemany` is cheap. On PostgreSQL, both `executemany` and round trips are slow, so a batch's writes are
sent as one statement, with each table's rows as one JSON parameter. The SQL is built here from the names of tables
and columns, because binding each row through SQLAlchemy is slow.
"""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from pydantic_core import to_json
from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    CursorResult,
    Dialect,
    Executable,
    Table,
    Text,
    any_,
    bindparam,
    func,
)

Row = dict[str, Any]


class ByKeys:
    """A statement on the rows whose `key` is in a given list. A key must not contain a comma."""

    def __init__(self, key: Column[str], statement: Callable[[ColumnElement[bool]], Executable]) -> None:
        self._sqlite = statement(key.in_(bindparam("keys", expanding=True)))
        # The SQL is the same for any number of keys, so that PostgreSQL prepares the statement only once.
        self._postgresql = statement(key == any_(func.string_to_array(bindparam("keys", type_=Text), ",")))

    def execute(self, connection: Connection, keys: Collection[str]) -> CursorResult[*tuple[Any, ...]]:
        if connection.dialect.name == "sqlite":
            return connection.execute(self._sqlite, {"keys": list(keys)})
        return connection.execute(self._postgresql, {"keys": ",".join(keys)})


class Write(NamedTuple):
    """Rows to insert, or to `update` by their primary key. All must have the same columns, as plain values."""

    table: Table
    rows: Sequence[Row]
    update: bool = False


def insert_rows(connection: Connection, table: Table, rows: Sequence[Row]) -> None:
    write_all(connection, [Write(table, rows)])


def write_all(connection: Connection, writes: Sequence[Write]) -> None:
    """The writes may be applied in any order, so no two of them may touch the same row."""
    writes, dialect = [write for write in writes if write.rows], connection.dialect
    statements = [_statement(dialect, table, tuple(rows[0]), update) for table, rows, update in writes]
    if dialect.name == "sqlite":
        for statement, write in zip(statements, writes, strict=True):
            connection.exec_driver_sql(statement, list(write.rows))
    elif writes:
        together = ", ".join([f"write{n} AS ({statement})" for n, statement in enumerate(statements)])
        rows = tuple([to_json(write.rows, bytes_mode="hex", inf_nan_mode="null").decode() for write in writes])
        connection.exec_driver_sql(f"WITH {together} SELECT", rows)


@lru_cache(maxsize=256)
def _statement(dialect: Dialect, table: Table, names: tuple[str, ...], update: bool) -> str:
    keys = [key.name for key in table.primary_key]
    if dialect.name == "sqlite":
        values, source = {name: f":{name}" for name in names}, ""
    else:
        values, columns = {}, []
        for name in names:
            kind = table.c[name].type.compile(dialect)
            values[name] = f"""decode(given."{name}", 'hex')""" if kind == "BYTEA" else f'given."{name}"'
            columns.append(f'"{name}" {"TEXT" if kind == "BYTEA" else kind}')
        source = f" FROM jsonb_to_recordset(%s::jsonb) AS given({', '.join(columns)})"
    if not update:
        quoted = ", ".join(f'"{name}"' for name in names)
        return f"INSERT INTO {table.name} ({quoted}) SELECT {', '.join(values.values())}{source}"
    changes = ", ".join(f'"{name}" = {values[name]}' for name in names if name not in keys)
    same_key = " AND ".join(f'{table.name}."{key}" = {values[key]}' for key in keys)
    return f"UPDATE {table.name} SET {changes}{source} WHERE {same_key}"
