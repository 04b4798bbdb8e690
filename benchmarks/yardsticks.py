"""What Tapis is measured against. Neither plays a game or checks a token, which favours both."""

import os
import secrets
from collections.abc import Iterator
from typing import Annotated

from fastapi import Depends, FastAPI
from pydantic import BaseModel
from sqlalchemy import event
from sqlmodel import Field, Session, SQLModel, create_engine


class Proposition(BaseModel):
    jetons: list[str]


class Etat(BaseModel):
    id: str
    statut: str = "en_cours"
    jetons: list[str] = []


def bare() -> FastAPI:
    """The ceiling: an `async def` route that reads a body and answers, with no database."""
    app = FastAPI()

    @app.post("/parties/{id}/codes")
    async def jouer(id: str, body: Proposition) -> Etat:
        return Etat(id=id, jetons=body.jetons)

    @app.post("/parties")
    async def creer() -> Etat:
        return Etat(id="bare")

    app.get("/health")(creer)
    return app


class Partie(SQLModel, table=True):
    id: str = Field(primary_key=True)
    coups: int = 0


class Coup(SQLModel, table=True):
    id: int | None = Field(default=None, primary_key=True)
    partie_id: str = Field(index=True)
    jetons: str


def textbook() -> FastAPI:
    """The usual design: a `def` route, a Session per request, ORM objects, one update and one insert."""
    app = FastAPI()
    engine = create_engine(os.environ["TAPIS_DATABASE_URL"], pool_size=40)
    if engine.dialect.name == "sqlite":  # as durable as Tapis, and no slower than it need be
        pragmas = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA busy_timeout = 30000"
        event.listen(engine, "connect", lambda connection, _: connection.executescript(pragmas))
    SQLModel.metadata.create_all(engine)

    def open_session() -> Iterator[Session]:
        with Session(engine) as session:
            yield session

    @app.post("/parties/{id}/codes")
    def jouer(id: str, body: Proposition, session: Annotated[Session, Depends(open_session)]) -> Etat:
        partie = session.get_one(Partie, id, with_for_update=True)
        partie.coups += 1
        etat = Etat(id=id, statut="terminee" if partie.coups == 24 else "en_cours", jetons=body.jetons)
        session.add(Coup(partie_id=id, jetons=" ".join(body.jetons)))
        session.commit()
        return etat

    @app.post("/parties")
    def creer(session: Annotated[Session, Depends(open_session)]) -> Etat:
        etat = Etat(id=secrets.token_hex(12))
        session.add(Partie(id=etat.id))
        session.commit()
        return etat

    app.get("/health")(lambda: "ok")
    return app
