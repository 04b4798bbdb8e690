"""A database with many profiles and games, filled in SQL."""

import random
from collections import Counter

from sqlalchemy import Connection, text
from sqlmodel import SQLModel

from app.jeux.mastermind.partie import Partie
from app.service.identifiers import digest
from app.service.identity import Caller
from app.service.parties.metadata import Metadata
from app.service.parties.room import Room
from app.service.parties.saving import save
from app.service.profils.counting import ranking
from app.store.bulk import Row, insert_rows
from app.store.database import Database, begin
from app.store.migrate import migrate
from app.store.tables.parties import participants, parties
from app.store.transaction import Transaction
from tests.support.filling import NEW_ID, numbers, old_id, settle

_IN_A_HURRY = {
    "sqlite": ("PRAGMA journal_mode = OFF", "PRAGMA cache_size = -500000"),
    "postgresql": ("SET work_mem = '256MB'", "SET maintenance_work_mem = '512MB'", "SET jit = off"),
}


def token_of(n: int) -> str:
    return f"tapis_{n:043}"


def populate(database_url: str, profils: int) -> None:
    """Rated profiles, and ten times as many copies of a short game. Each profile sits in twenty, two of them running.

    A tenth of the games are public, some of those left waiting long ago with a challenge. Profile 0 also created a
    tenth of them.
    """
    database = Database(database_url)
    migrate(database)
    games = 10 * profils
    statut = f"CASE WHEN n > {games - profils} THEN 'en_cours' WHEN n % 50 = 0 THEN 'en_attente' ELSE 'terminee' END"

    def seat(profil: str, sieges: int, condition: str = "n > 0", statut: str = statut) -> str:
        return (
            f"INSERT INTO participants (partie_id, token_hash, jeu, statut, sieges, activite) SELECT {NEW_ID}, "
            f"(SELECT hash FROM tokens WHERE profil = {NEW_ID.replace('n AS', f'{profil} AS')}), "
            f"'mastermind', {statut}, {sieges}, n FROM numbers WHERE {condition}"
        )

    copies = (
        "INSERT INTO parties (id, statut, publique, attendus, joignable, jeu, regles, version, tour, date_activite, "
        f"resume, snapshot) SELECT {NEW_ID}, {statut}, n % 10 = 0, CASE WHEN n > {games - profils} THEN 2 ELSE 0 END, "
        f"CASE WHEN {statut} = 'en_attente' THEN n END, jeu, regles, version, tour, date_activite, resume, snapshot "
        f"FROM numbers CROSS JOIN parties WHERE id = '{old_id(0)}'",
        seat(f"n % {profils}", 2),
        seat(f"(7 * n + 2) % {profils} / 2 * 2 + (n + 1) % 2", 4),
        seat(
            f"(n / 50 * 2 + 1) % {profils}",
            0,
            f"n % 50 = 0 AND n <= {games - profils} AND n / 50 % 2 = 0",
            "'invitation'",
        ),
        seat("0", 0, f"n % 10 = 4 AND n <= {games - profils}"),
    )
    with database.writes.connect() as connection:
        for setting in _IN_A_HURRY[connection.dialect.name]:
            connection.exec_driver_sql(setting)
        begin(connection)
        _add_model(connection)
        _add_profils(connection, profils)
        indexes = parties.indexes | participants.indexes  # quicker built at the end than row by row
        for index in indexes:
            index.drop(connection)
        for copy in copies:
            connection.execute(text(f"{numbers(games)} {copy}"))
        for index in sorted(indexes, key=lambda index: str(index.name)):
            index.create(connection)
        connection.commit()
    database.writes.dispose()
    settle(database)


def _add_model(connection: Connection) -> None:
    room = Room(old_id(0), Partie.create({}, "model"), Metadata("", 0), Caller(), 0)
    for nom in "Alice", "Bob":
        room.sit(nom)
    transaction = Transaction(connection)
    save(transaction, room, None)
    transaction.flush()


def _add_profils(connection: Connection, profils: int) -> None:
    rng = random.Random(0)
    cotes = [round(rng.gauss(1500, 150)) for _ in range(profils)]
    dates, ids = {"date_creation": 0, "date_activite": 0}, list(enumerate(map(old_id, range(profils))))
    rows: dict[str, list[Row]] = {
        "tokens": [
            {"hash": digest(token_of(n)), "identity": digest(token_of(n)), "profil": id_, "generation": 0}
            for n, id_ in ids
        ],
        "profils": [{"id": id_, "pseudo": f"J{n}", "pseudo_key": f"j{n}", **dates} for n, id_ in ids],
        "cotes": [
            {"profil": id_, "jeu": "mastermind", "regles": "classique", "cote": cotes[n], "ecart": 90, "parties": 20}
            for n, id_ in ids
        ],
        "tallies": [
            {"ranking": ranking("mastermind", "classique"), "score": -c, "count": n} for c, n in Counter(cotes).items()
        ],
    }
    for name, values in rows.items():
        insert_rows(connection, SQLModel.metadata.tables[name], values)
