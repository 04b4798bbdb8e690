"""When each game was in service, and when it was not."""

from sqlalchemy import Double
from sqlmodel import Field, SQLModel

from app.store.tables.columns import KEY


class HeartbeatRow(SQLModel, table=True):
    """When a worker that has `jeu` last saved something. Each has its own rows, so that none waits for another."""

    __tablename__ = "heartbeats"

    worker: str = Field(primary_key=True, sa_type=KEY)
    jeu: str = Field(primary_key=True, sa_type=KEY)
    date: float = Field(sa_type=Double)


class OutageRow(SQLModel, table=True):
    """A spell in which no worker could save a move of `jeu`."""

    __tablename__ = "outages"

    jeu: str = Field(primary_key=True, sa_type=KEY)
    began: float = Field(primary_key=True, sa_type=Double)
    ended: float = Field(sa_type=Double)


heartbeats = SQLModel.metadata.tables["heartbeats"]
outages = SQLModel.metadata.tables["outages"]
