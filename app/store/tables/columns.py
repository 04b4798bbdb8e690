"""What tables share. Dates are seconds since 1970, which both databases store and compare alike."""

from sqlalchemy import Index, String, text
from sqlalchemy.types import TypeEngine

KEY: TypeEngine[str] = String().with_variant(String(collation="C"), "postgresql")
"""Compared byte by byte: ids sort by age, whatever the database's locale."""

CLUSTERED = {"sqlite_with_rowid": False}


def partial_index(name: str, *columns: str, where: str, sqlite: str | None = None) -> Index:
    return Index(name, *columns, sqlite_where=text(sqlite or where), postgresql_where=text(where))
