"""How much a database holds."""

from collections import defaultdict
from dataclasses import dataclass

from sqlalchemy import func, select

from app.store.database import Database
from app.store.tables import metadata
from app.store.tables.parties import parties


@dataclass
class Stats:
    parties: dict[str, dict[str, int]]
    """The number of games, by `jeu` and then by `statut`."""
    rows: dict[str, int]
    """The number of rows in each table."""
    bytes: int
    """The size of the database, with its indexes and free space."""


def stats(database: Database) -> Stats:
    by_jeu: dict[str, dict[str, int]] = defaultdict(dict)
    kinds = parties.c.jeu, parties.c.statut
    with database.reads.connect() as connection:
        for jeu, statut, count in connection.execute(select(*kinds, func.count()).group_by(*kinds).order_by(*kinds)):
            by_jeu[jeu][statut] = count
        rows = {
            str(table.name): connection.execute(select(func.count()).select_from(table)).scalar_one()
            for table in metadata.sorted_tables
        }
        size = connection.exec_driver_sql(
            "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()"
            if database.is_sqlite
            else "SELECT pg_database_size(current_database())"
        ).scalar_one()
    return Stats(dict(by_jeu), rows, size)
