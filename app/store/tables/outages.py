"""The workers' heartbeats, and the outages found from gaps between heartbeats."""

from sqlalchemy import Double
from sqlmodel import Field, SQLModel

from app.store.tables.columns import KEY


class HeartbeatRow(SQLModel, table=True):
    """The last heartbeat of a worker that serves `jeu`. Each worker has its own rows, so none waits for a lock."""

    __tablename__ = "heartbeats"

    worker: str = Field(primary_key=True, sa_type=KEY)
    jeu: str = Field(primary_key=True, sa_type=KEY)
    date: float = Field(sa_type=Double)


class OutageRow(SQLModel, table=True):
    """A period in which no worker could save a move of `jeu`."""

    __tablename__ = "outages"

    jeu: str = Field(primary_key=True, sa_type=KEY)
    began: float = Field(primary_key=True, sa_type=Double)
    ended: float = Field(sa_type=Double)


heartbeats = SQLModel.metadata.tables["heartbeats"]
outages = SQLModel.metadata.tables["outages"]
