"""Helpers that fill a database with many numbered copies of a row."""

from app.store.database import Database

NEW_ID = "substr(CAST(100000000000 + n AS TEXT), 2) || '0000000000000000'"
"""`old_id(n)`, in SQL."""


def old_id(n: int) -> str:
    return f"{n:011}" + "0" * 16


def numbers(size: int) -> str:
    """Goes before a statement, and gives it a table `numbers` of each `n` from 1."""
    return f"WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {size})"


def settle(database: Database) -> None:
    """Finish the work that filling it has left, and close it."""
    with database.reads.connect() as connection:
        for statement in (
            ["PRAGMA wal_checkpoint(TRUNCATE)"] if database.is_sqlite else ["VACUUM ANALYZE", "CHECKPOINT"]
        ):
            connection.exec_driver_sql(statement)
    database.close()
