"""The tables, by feature. Importing any of them registers them all in `metadata`."""

from sqlmodel import SQLModel

from app.store.tables import concours, outages, parties, profils

__all__ = ["concours", "metadata", "outages", "parties", "profils"]

metadata = SQLModel.metadata
