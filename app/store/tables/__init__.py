"""The tables, by feature. Importing any of these modules registers every table in `metadata`."""

from sqlmodel import SQLModel

from app.store.tables import concours, outages, parties, profils

__all__ = ["concours", "metadata", "outages", "parties", "profils"]

metadata = SQLModel.metadata
