"""What a release stored opens, whole, in every later one.

A numbered folder of `dumps` holds a database as one schema left it, with every rule set, and what the server then said
of each game. Never change one. For a new format, add one with: python -m tests.store.test_stored_formats NAME
The folders named after a release, with games between several people, belong to `tests/released/test_games.py`.
"""

import json
import random
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from sqlalchemy import MetaData, create_engine

from app.jeux.verification import verify
from app.main import JEUX
from app.store.database import Database
from app.store.migrate import alembic_config
from tests.support.client import ok
from tests.support.jeux import DRIVERS
from tests.support.server import serve

DUMPS = Path(__file__).with_name("dumps")
TOKEN = "tapis_" + "test" * 10 + "000"
KEY = {"Idempotency-Key": "stored"}


def restore(dump, database_url):
    """Into either database, at the schema that the dump has."""
    source = create_engine("sqlite://")
    with source.connect() as old:
        old.connection.executescript(dump.read_text(encoding="utf-8"))
        tables, config, database = MetaData(), alembic_config(), Database(database_url)
        tables.reflect(old)
        with database.writes.begin() as new:
            config.attributes["connection"] = new
            command.upgrade(config, old.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())
            for table in tables.sorted_tables:
                if table.name != "alembic_version":
                    new.execute(table.insert(), [row._asdict() for row in old.execute(table.select())])
    database.close()
    source.dispose()


def holds(now, then):
    """Answers may gain fields, and may lose or change none."""
    if isinstance(then, dict):
        return all(holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def play(client, path, rng, moves=10_000):
    while (vue := client.vue(path))["statut"] == "en_cours" and moves:
        action, body = DRIVERS[vue["jeu"]].move(rng, vue["regles"])
        client.do(path, action, **body)
        moves -= 1


@pytest.mark.parametrize(
    "folder", sorted(dump.parent for dump in DUMPS.glob("*/dump.sql")), ids=lambda folder: folder.name
)
def test_a_stored_database_is_migrated_read_and_played_on(folder, empty_url):
    restore(folder / "dump.sql", empty_url)
    then = {entry["path"]: entry for entry in map(json.loads, (folder / "answers.jsonl").read_text().splitlines())}
    with serve(empty_url) as server, server.client(TOKEN) as alice:
        replay = alice.post("/batailles", headers=KEY)
        assert replay.headers["idempotent-replayed"]
        assert replay.headers["location"] in then
        for jeu in JEUX:
            listed = ok(alice.get(f"{jeu.prefix}?miennes=true&limite=100"))["parties"]
            paths = [path for path in then if path.startswith(f"{jeu.prefix}/")]
            assert {f"{jeu.prefix}/{partie['id']}" for partie in listed} == set(paths)
            for path in paths:
                assert holds(alice.vue(path), then[path]["vue"])
                if export := then[path]["export"]:
                    assert holds(ok(alice.get(f"{path}/export")), export)
                    verify(jeu.partie, export)
                while "joueurs" in (vue := alice.vue(path))["actions"]:
                    alice.join(path, f"J{vue['version']}")
                play(alice, path, random.Random(0))
                verify(jeu.partie, ok(alice.get(f"{path}/export")))


def record(folder):
    rng, paths = random.Random(0), []
    with tempfile.TemporaryDirectory() as scratch:
        with serve(f"sqlite:///{scratch}/tapis.db") as server, server.client(TOKEN) as alice:
            paths.append(alice.post("/batailles", headers=KEY).headers["location"])
            for jeu in JEUX:
                for preset in jeu.menus.regles:
                    seats = ["Zoé", {"bot": jeu.menus.bots[-1].nom}][: preset.options.get("nb_joueurs", 2)]
                    short = {"nom": preset.nom, "tours_max": 4 if jeu.nom == "mastermind" else 20}
                    tirage = {jeu.partie.tirage_field: jeu.partie.create(short, "chosen").tirage()}
                    if preset.nom == "duel":
                        seats, tirage = [{"nom": "Zoé", "secret": "3632"}, *seats[1:]], {}
                    waiting = alice.create(jeu.prefix, regles=preset.nom, joueurs=seats[1:], publique=True)
                    running = alice.create(jeu.prefix, regles=preset.nom, joueurs=seats, delai=604_800, **tirage)
                    finished = alice.create(jeu.prefix, regles=short, joueurs=seats)
                    if jeu.nom == "mastermind":
                        play(alice, running, rng, moves=1)
                        alice.do(running, "jetons", couleur=1)
                    else:
                        alice.do(running, "tour", nombre=18)
                    play(alice, finished, rng)
                    paths += [waiting, running, finished, f"{jeu.prefix}/{alice.do(finished, 'revanche')['id']}"]
            exports = {path: alice.get(f"{path}/export") for path in paths}
            answers = [
                {"path": path, "vue": alice.vue(path), "export": export.json() if export.is_success else None}
                for path, export in exports.items()
            ]
        folder.mkdir(parents=True)
        (folder / "answers.jsonl").write_text("".join(json.dumps(answer) + "\n" for answer in answers))
        with closing(sqlite3.connect(f"{scratch}/tapis.db")) as connection:
            (folder / "dump.sql").write_text("\n".join(connection.iterdump()) + "\n", encoding="utf-8")


if __name__ == "__main__":
    record(DUMPS / sys.argv[1])
