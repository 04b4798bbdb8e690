"""The tables, by feature. Importing any of them registers them all in `metadata`."""

from sqlmodel import SQLModel

from app.store.tables import parties, profils

__all__ = ["metadata", "parties", "profils"]

metadata = SQLModel.metadata
