"""Checking at start-up that each game from one file can still read its stored games."""

from contextlib import suppress
from typing import Any

from pydantic_core import from_json, to_json
from sqlalchemy import Connection, func, select

from app.jeux.contrat import PartieCommune
from app.jeux.vue import Statut
from app.service.parties.games import Jeux
from app.store.database import Database, begin
from app.store.packing import unpacked
from app.store.tables.parties import parties, shapes

_SAMPLES = 10  # the oldest games of each shape, and as many of the newest


def check_stored_games(database: Database, jeux: Jeux) -> None:
    """Raises `JeuError` for a file that would misread its games. It reads only a few games, by an index."""
    for jeu in jeux:
        if jeu.shape:
            with database.writes.begin() as connection:
                begin(connection)
                _check(connection, jeu, jeu.shape.fingerprint)
                if not connection.scalar(select(shapes.c.jeu).filter_by(jeu=jeu.jeu, shape=jeu.shape.fingerprint)):
                    row = {
                        "jeu": jeu.jeu,
                        "shape": jeu.shape.fingerprint,
                        "description": to_json(jeu.shape.description).decode(),
                    }
                    connection.execute(shapes.insert().values(row))


def _check(connection: Connection, jeu: type[PartieCommune], current: str) -> None:
    stored = select(func.min(parties.c.shape)).filter_by(jeu=jeu.jeu)
    shape = connection.scalar(stored.where(parties.c.shape.is_not(None)))
    while shape is not None:
        if shape != current:
            description = connection.scalar(select(shapes.c.description).filter_by(jeu=jeu.jeu, shape=shape))
            old = from_json(description) if description else None
            gone = set(old["bots"]).difference(jeu.bots) if old else set()
            jeu.check_stored(old, _samples(connection, jeu.jeu, shape, gone))
        shape = connection.scalar(stored.where(parties.c.shape > shape))


def _samples(connection: Connection, jeu: str, shape: str, gone_bots: set[str]) -> list[Any]:
    games, samples = select(parties.c.snapshot).filter_by(jeu=jeu, shape=shape).limit(_SAMPLES), []
    unfinished = games.where(parties.c.statut != Statut.TERMINEE)
    with_bot = [unfinished.where(parties.c.resume.contains(f'"bot":"{bot}"', autoescape=True)) for bot in gone_bots]
    for query in games.order_by(parties.c.id), games.order_by(parties.c.id.desc()), *with_bot:
        for snapshot in connection.scalars(query):
            with suppress(ValueError, LookupError, TypeError):  # a corrupt game must not keep the server from starting
                samples.append(from_json(unpacked(snapshot))["partie"])
    return samples
