"""Copying a database into an empty one, of either kind."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import Connection, Table, func, select

from app.store.bulk import insert_rows
from app.store.database import Database, begin
from app.store.errors import StartupError
from app.store.migrate import check_current, upgrade
from app.store.tables import metadata
from app.store.tables.outages import heartbeats, outages

TABLES = [table for table in metadata.sorted_tables if table.name not in ("signals", "offers")]
"""All but those that only mean something to the workers that wrote them."""

Step = Literal["copying", "checking"]
Progress = Callable[[Step, str, int, int], None]
"""Told the table's name, the rows done, and how many it has."""

_CHUNK = 500
_EXACT_DATES = "SET LOCAL extra_float_digits = 3"  # some clusters are set to round them


def copy(source: Database, target: Database, progress: Progress) -> int:
    """The number of rows. The target's tables are made, filled and checked in one transaction."""
    check_current(source)
    if target.in_memory:
        raise StartupError("A database in memory would end with this command. Give the target a file.")
    new_file = target.file if target.file and not target.file.exists() else None
    try:
        with source.reads.connect() as reader, target.writes.connect() as writer:
            _take(writer, target)
            _freeze(reader)
            rows = sum(_copy_table(table, reader, writer, progress) for table in TABLES)
            writer.commit()
    except BaseException:
        if new_file and new_file.is_file():
            target.close()
            new_file.unlink()
        raise
    return rows


def _take(writer: Connection, target: Database) -> None:
    """Make the tables, and keep anybody else from writing to them."""
    begin(writer)
    upgrade(writer)
    if not target.is_sqlite:
        writer.exec_driver_sql(f"{_EXACT_DATES}; LOCK TABLE {', '.join(t.name for t in TABLES)} IN EXCLUSIVE MODE")
    for table in heartbeats, outages:  # those of a server that was tried on it
        writer.execute(table.delete())
    if used := [table.name for table in TABLES if writer.execute(table.select().limit(1)).first()]:
        raise StartupError(f"The target {target} already holds data, in {', '.join(used)}. Give an empty database.")


def _freeze(reader: Connection) -> None:
    """From its first read on, it sees one instant, and holds up no server."""
    if reader.dialect.name == "sqlite":
        reader.exec_driver_sql("BEGIN")
    else:
        reader.exec_driver_sql(f"BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; {_EXACT_DATES}")


def _copy_table(table: Table, reader: Connection, writer: Connection, progress: Progress) -> int:
    total = reader.execute(select(func.count()).select_from(table)).scalar_one()
    names, read, written = table.columns.keys(), _Checksum(), _Checksum()
    for rows in _chunks(reader, table):
        insert_rows(writer, table, [dict(zip(names, row, strict=True)) for row in rows])
        read.add(rows)
        progress("copying", table.name, read.rows, total)
    for rows in _chunks(writer, table):
        written.add(rows)
        progress("checking", table.name, written.rows, total)
    if written != read:
        raise StartupError(f"What was written to {table.name} differs from what was read.")
    if writer.dialect.name == "postgresql":
        writer.exec_driver_sql(f"ANALYZE {table.name}")  # or the first queries are planned for empty tables
    return total


def _chunks(connection: Connection, table: Table) -> Iterator[Sequence[Sequence[Any]]]:
    """In the order of the key, which is the quickest to write."""
    query = table.select().order_by(*table.primary_key).execution_options(yield_per=_CHUNK)
    with connection.execute(query) as result:
        yield from result.partitions()


@dataclass
class _Checksum:
    rows: int = 0
    total: int = 0

    def add(self, rows: Sequence[Sequence[Any]]) -> None:
        """A sum, since two databases need not sort alike. Python's hash is the same throughout a process."""
        self.rows += len(rows)
        self.total += sum(map(hash, rows))
