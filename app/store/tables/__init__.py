"""The tables, by feature. Importing any of them registers them all in `metadata`."""

from sqlmodel import SQLModel

from app.store.tables import concours, parties, profils

__all__ = ["concours", "metadata", "parties", "profils"]

metadata = SQLModel.metadata
