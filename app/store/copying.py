"""Copying a database into an empty one. Each of the two may be SQLite or PostgreSQL."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal

from sqlalchemy import Connection, Table, func, select

from app.store.bulk import insert_rows
from app.store.database import Database, begin, begin_read
from app.store.errors import StartupError
from app.store.migrate import check_current, upgrade
from app.store.tables import metadata
from app.store.tables.outages import heartbeats, outages
from app.store.tables.parties import shapes

TABLES = [table for table in metadata.sorted_tables if table.name not in ("signals", "offers")]
"""The tables to copy. Signals and quick-play offers only matter to the workers that wrote them."""

Step = Literal["copying", "checking"]
Progress = Callable[[Step, str, int, int], None]
"""A callback that is given the step, the table's name, the rows done so far and the table's total."""

_CHUNK = 500
_EXACT_DATES = (
    "SET LOCAL extra_float_digits = 3"  # some PostgreSQL servers are set to round floats, and dates are floats
)


def copy(source: Database, target: Database, progress: Progress) -> int:
    """Returns the number of rows copied. The target's tables are made, filled and checked in one transaction."""
    check_current(source)
    if target.in_memory:
        raise StartupError("A database in memory would end with this command. Give the target a file.")
    new_file = target.file if target.file and not target.file.exists() else None
    try:
        with source.reads.connect() as reader, target.writes.connect() as writer:
            _prepare_target(writer, target)
            begin_read(reader)
            if not source.is_sqlite:
                reader.exec_driver_sql(_EXACT_DATES)
            rows = sum(_copy_table(table, reader, writer, progress) for table in TABLES)
            writer.commit()
    except BaseException:
        if new_file and new_file.is_file():
            target.close()
            new_file.unlink()
        raise
    return rows


def _prepare_target(writer: Connection, target: Database) -> None:
    """Create the target's tables, lock them against other writers, and check that they are empty."""
    begin(writer)
    upgrade(writer)
    if not target.is_sqlite:
        writer.exec_driver_sql(f"{_EXACT_DATES}; LOCK TABLE {', '.join(t.name for t in TABLES)} IN EXCLUSIVE MODE")
    for table in heartbeats, outages, shapes:  # a server that was merely started on the target may have left rows here
        writer.execute(table.delete())
    if used := [table.name for table in TABLES if writer.execute(table.select().limit(1)).first()]:
        raise StartupError(f"The target {target} already holds data, in {', '.join(used)}. Give an empty database.")


def _copy_table(table: Table, reader: Connection, writer: Connection, progress: Progress) -> int:
    total = reader.execute(select(func.count()).select_from(table)).scalar_one()
    # A checksum is the sum of the rows' hashes, since the two databases may sort rows differently.
    copied = checked = source_checksum = target_checksum = 0
    for rows in _chunks(reader, table):
        insert_rows(writer, table, [dict(zip(table.columns.keys(), row, strict=True)) for row in rows])
        source_checksum += sum(map(hash, rows))
        progress("copying", table.name, copied := copied + len(rows), total)
    for rows in _chunks(writer, table):
        target_checksum += sum(map(hash, rows))
        progress("checking", table.name, checked := checked + len(rows), total)
    if (checked, target_checksum) != (copied, source_checksum):
        raise StartupError(f"What was written to {table.name} differs from what was read.")
    if writer.dialect.name == "postgresql":
        writer.exec_driver_sql(f"ANALYZE {table.name}")  # the planner would otherwise take the table to be empty
    return total


def _chunks(connection: Connection, table: Table) -> Iterator[Sequence[Sequence[Any]]]:
    """Read a table in the order of its primary key, which is the quickest order to insert rows in."""
    query = table.select().order_by(*table.primary_key).execution_options(yield_per=_CHUNK)
    with connection.execute(query) as result:
        yield from result.partitions()
