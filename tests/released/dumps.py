"""Opening what a release stored.

A release's folder in `tests/store/dumps` holds a dump of each kind of database, what the release answered from it,
and some exports. Never change one.
"""

import json
import random
import sqlite3
from contextlib import ExitStack, closing, contextmanager
from functools import cache
from pathlib import Path

import psycopg
import pytest
from typer.testing import CliRunner

from app.cli.main import cli
from app.main import JEUX, all_jeux
from tests.released import club, manual
from tests.store.test_stored_formats import holds
from tests.support.jeux import DRIVERS
from tests.support.server import Clock, serve

DUMPS = Path(__file__).parents[1] / "store" / "dumps"
ALL = sorted([*DUMPS.glob("*/sqlite.sql"), *DUMPS.glob("*/postgresql.sql")])
RETRIED = {"key": "stored", "jetons": "1122"}


def tokens_of(*names):
    return {name: "tapis_" + name.ljust(43, "0") for name in names}


TOKENS = tokens_of("alice", "bob", "carol") | {"stranger": False}


def named(path):
    return str(path.relative_to(DUMPS))


def since(release):
    """Runs a test on the dumps of that release and of the later ones."""

    def numbers(version):
        return [int(number) for number in version.split(".")]

    dumps = [dump for dump in ALL if numbers(dump.parent.name) >= numbers(release)]
    return pytest.mark.parametrize("restored", dumps, ids=named, indirect=True)


def restore(dump, url):
    """Fills an empty database, and gives what was recorded with the dump."""
    script = dump.read_text(encoding="utf-8")
    if dump.stem == "sqlite":
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection:
            connection.executescript(script)
    else:
        with psycopg.connect(url, client_encoding="utf8") as connection:  # less the lines that only psql reads
            connection.execute("\n".join(line for line in script.split("\n") if not line.startswith("\\")))
    then, *answers = map(json.loads, dump.with_suffix(".jsonl").read_text().splitlines())
    # A dump that does not give its last instant was played within the clock's first second.
    return {"now": Clock().now + 1, "tokens": {}} | then | {"answers": answers, "url": url, "release": dump.parent.name}


@cache
def _with_own_games():
    return all_jeux(manual.GAMES)


@contextmanager
def people_at(database_url, now, tokens, own_games=False):
    """The server, started at that instant, and everybody by name. `tokens` are those beside the usual people's."""
    clock = Clock()
    clock.now = now
    jeux = _with_own_games() if own_games else JEUX
    with serve(database_url, clock=clock, jeux=jeux) as server, ExitStack() as stack:
        tokens = TOKENS | club.TOKENS | tokens
        yield server, {name: stack.enter_context(server.client(token)) for name, token in tokens.items()}


@contextmanager
def reopened(then, later=0, own_games=True):
    """As `people_at`, on a restored dump, `later` seconds after it was made."""
    with people_at(then["url"], then["now"] + later, then["tokens"], own_games) as started:
        yield started


def finish(people, path):
    """Carol takes any free seat, and all play until the game is over."""
    rng = random.Random(0)
    while "joueurs" in (vue := people["carol"].vue(path))["actions"]:
        people["carol"].join(path, f"Carol {vue['version']}")
    holders = {siege: person for person in people.values() for siege in person.vue(path)["mes_sieges"]}
    for _ in range(100):
        if vue["statut"] != "en_cours":
            break
        action, body = DRIVERS[vue["jeu"]].move(rng, vue["regles"])
        vue = holders[vue["sieges_attendus"][0]].do(path, action, **body)["partie"]
    assert vue["statut"] == "terminee", vue


def assert_answers(people, answers):
    assert answers
    for name, url, recorded in answers:
        assert holds(club.answer(people[name], url), recorded), f"{url} for {name}"


def verify(file, text=None, jeux=()):
    result = CliRunner().invoke(cli, ["verify", *(f"--jeu={jeu}" for jeu in jeux), str(file)], input=text)
    assert result.exit_code == 0, result.output
