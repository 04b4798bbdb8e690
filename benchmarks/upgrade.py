"""What it takes to start on a large database of release 0.1.0."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from alembic import command
from sqlalchemy import MetaData, text

from app.store.database import Database, begin
from app.store.migrate import alembic_config
from benchmarks.bench import Bench, megabytes, table
from benchmarks.scale import numbers, settle

_DUMP = Path(__file__).parents[1] / "tests" / "store" / "dumps" / "0.1.0" / "sqlite.sql"
_SIZES = (10_000, 100_000)
_IDS = {"parties": "id", "participants": "partie_id", "evenements": "partie_id"}


def _fill(database_url: str, size: int) -> int:
    """With the games that the release stored for the tests, over and over. Gives how many that makes."""
    database, config, tables = Database(database_url), alembic_config(), MetaData()
    with closing(sqlite3.connect(":memory:")) as dump, database.writes.connect() as connection:
        dump.executescript(_DUMP.read_text(encoding="utf-8"))
        dump.row_factory = sqlite3.Row
        copies = size // dump.execute("SELECT count(*) FROM parties").fetchone()[0]
        begin(connection)
        config.attributes["connection"] = connection
        command.upgrade(config, "0001")
        tables.reflect(connection)
        for name, key in _IDS.items():
            rows = [dict(row) for row in dump.execute(f"SELECT * FROM {name}")]
            connection.execute(tables.tables[name].insert(), rows)
            new_id = f"substr(CAST(100000000000 + n AS TEXT), 2) || substr({key}, 12)"
            columns = ", ".join(new_id if column.name == key else column.name for column in tables.tables[name].c)
            connection.execute(text(f"{numbers(copies)} INSERT INTO {name} SELECT {columns} FROM numbers, {name}"))
        games = int(connection.scalar(text("SELECT count(*) FROM parties")))
        connection.commit()
    settle(database)
    return games


def upgrade(bench: Bench) -> None:
    """From starting `tapis serve` until it has migrated, and prints its addresses."""
    rows = []
    for name, new_database in bench.databases.items():
        for size in _SIZES:
            games = _fill(url := new_database(), size)
            server, start, peak = bench.tapis(url), time.perf_counter(), 0.0
            server.start(wait=False)
            try:
                while "Swagger UI" not in (log := server.log.read_text()):
                    assert server.process.poll() is None and time.perf_counter() < start + 600, log
                    peak = max(peak, megabytes(server))
                    time.sleep(0.05)
                seconds = time.perf_counter() - start
            finally:
                server.kill()
            rows.append([name, f"{games:,}", f"{seconds:.1f}", f"{peak:.0f}", log.count("Upgrading")])
    table("Upgrading from 0.1.0", "| Games | Seconds | Peak MB | Lines of progress", rows)
