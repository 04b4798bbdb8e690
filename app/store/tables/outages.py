"""When the server was in service, and when it was not."""

from sqlalchemy import Double
from sqlmodel import Field, SQLModel

from app.store.tables.columns import KEY


class HeartbeatRow(SQLModel, table=True):
    """When a worker last saved something. Each has a row of its own, so that none waits for another."""

    __tablename__ = "heartbeats"

    worker: str = Field(primary_key=True, sa_type=KEY)
    date: float = Field(sa_type=Double)


class OutageRow(SQLModel, table=True):
    """A spell in which no worker could save a move."""

    __tablename__ = "outages"

    began: float = Field(primary_key=True, sa_type=Double)
    ended: float = Field(sa_type=Double)


heartbeats = SQLModel.metadata.tables["heartbeats"]
outages = SQLModel.metadata.tables["outages"]
