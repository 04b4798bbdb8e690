"""Column types and options that tables share. Dates are seconds since 1970, which both databases treat alike."""

from sqlalchemy import Index, String, text
from sqlalchemy.types import TypeEngine

KEY: TypeEngine[str] = String().with_variant(String(collation="C"), "postgresql")
"""Text that is compared byte by byte, so that ids sort by age whatever the database's locale."""

CLUSTERED = {"sqlite_with_rowid": False}  # SQLite then stores the rows in the order of their primary key


def partial_index(name: str, *columns: str, where: str, sqlite: str | None = None) -> Index:
    return Index(name, *columns, sqlite_where=text(sqlite or where), postgresql_where=text(where))
