"""Games that several people left in a release's database give the same answers, and can be finished and rematched.

A release's folder in `tests/store/dumps` holds a dump of each kind of database, what the release answered from it,
and some exports. Never change one. To record a release, take out of `set_tables` any name that it refuses, then run
from its own code: python -m tests.released.test_games VERSION
"""

import json
import random
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import psycopg
import pytest
from typer.testing import CliRunner

from app.cli.main import cli
from app.service.identifiers import new_token
from benchmarks.postgres import Cluster, find_bindir
from tests.store.test_stored_formats import holds
from tests.support.client import ok
from tests.support.jeux import DRIVERS
from tests.support.people import mine, paths
from tests.support.server import serve

DUMPS = Path(__file__).parents[1] / "store" / "dumps"
TOKENS = {name: "tapis_" + name.ljust(43, "0") for name in ("alice", "bob", "carol")} | {"stranger": False}
EXPORTED = ("mastermind-resigned", "mastermind-bot", "mastermind-names-finished", "bataille-names-finished")
RETRIED = {"key": "stored", "jetons": "1122"}
# Names that look alike or cannot be seen. A release that refuses them must still honour the tables that have them.
LOU, LOU_JOINED, FILLER = "Lou", "Lou\u200d", "\u3164"


@contextmanager
def people_at(database_url, after=0):
    with serve(database_url) as server, ExitStack() as stack:
        server.clock.advance(after)
        yield {name: stack.enter_context(server.client(token)) for name, token in TOKENS.items()}


def named(path):
    return str(path.relative_to(DUMPS))


@pytest.fixture(params=sorted([*DUMPS.glob("*/sqlite.sql"), *DUMPS.glob("*/postgresql.sql")]), ids=named)
def stored(request, tmp_path):
    """The people, at a server started on the dump a minute later, and what was recorded with it."""
    dump = request.param
    script = dump.read_text(encoding="utf-8")
    if dump.stem == "sqlite":
        url = f"sqlite:///{tmp_path}/tapis.db"
        with closing(sqlite3.connect(tmp_path / "tapis.db")) as connection:
            connection.executescript(script)
    else:
        url = request.getfixturevalue("cluster").new_database()
        with psycopg.connect(url, client_encoding="utf8") as connection:  # less the lines that only psql reads
            connection.execute("\n".join(line for line in script.split("\n") if not line.startswith("\\")))
    then, *answers = map(json.loads, dump.with_suffix(".jsonl").read_text().splitlines())
    with people_at(url, after=60) as people:
        yield people, then | {"answers": answers}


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


def seats(people, path):
    """The names under which each person plays."""
    vues = {name: person.vue(path) for name, person in people.items()}
    return {name: {vue["joueurs"][siege - 1]["nom"] for siege in vue["mes_sieges"]} for name, vue in vues.items()}


def verify(file, text=None):
    result = CliRunner().invoke(cli, ["verify", str(file)], input=text)
    assert result.exit_code == 0, result.output


def test_every_answer_is_as_it_was(stored):
    people, then = stored
    for name, url, answer in then["answers"]:
        assert holds(ok(people[name].get(url)), answer), f"{url} for {name}"


def test_every_game_is_listed_to_its_players_with_what_its_view_says(stored):
    people, then = stored
    for person in (people[name] for name, token in TOKENS.items() if token):
        page = mine(person, limite=100)
        vues = {path: vue for path in then["games"].values() if (vue := person.vue(path))["mes_sieges"]}
        assert sorted(paths(page)) == sorted(vues)
        for row in page["parties"]:
            vue = vues[row.pop("chemin")]
            assert row.pop("date_activite") >= row["date_creation"] and holds(vue, row)
            assert [joueur["profil"] for joueur in row["joueurs"]] == [None] * len(vue["joueurs"])
        expected = {path for path, vue in vues.items() if set(vue["mes_sieges"]) & set(vue["sieges_attendus"])}
        assert set(paths(mine(person, a_jouer=True))) == expected and page["nb_a_jouer"] == len(expected)
    for jeu, prefix in ("mastermind", "/parties"), ("bataille", "/batailles"):
        assert paths(people["stranger"].vue(prefix, joignable=True)) == [then["games"][f"{jeu}-waiting"]]
        assert people["stranger"].vue(prefix, regles="classique") == people["stranger"].vue(prefix)


def test_a_rematch_that_was_offered_still_is_until_it_is_taken(stored):
    people, then = stored
    offered = {then["games"][label.removesuffix("-rematch")] for label in then["games"] if label.endswith("-rematch")}
    assert set(paths(mine(people["bob"], revanche=True))) == offered and not paths(mine(people["alice"], revanche=True))
    for path in offered:
        people["bob"].do(path, "revanche")
    assert not paths(mine(people["bob"], revanche=True))


def test_a_new_token_takes_over_the_seats_and_the_retries(stored):
    people, then = stored
    path, heir = then["games"]["mastermind-running"], people["stranger"]
    before, token = mine(people["alice"]), new_token()
    assert people["alice"].put("/moi/token", json={"token": token}).status_code == 204
    heir.headers["Authorization"] = f"Bearer {token}"
    assert mine(heir) == before and ok(heir.send_to(path, "codes", **RETRIED)) == then["receipt"]


def test_a_retry_gets_its_first_answer(stored):
    people, then = stored
    path = then["games"]["mastermind-running"]
    before = people["alice"].vue(path)
    retry = people["alice"].send_to(path, "codes", **RETRIED)
    assert retry.headers["idempotent-replayed"] and ok(retry) == then["receipt"]
    assert people["alice"].vue(path) == before


def test_a_seat_that_was_ready_still_is(stored):
    people, then = stored
    assert len(ok(people["bob"].send_to(then["games"]["bataille-ready"], "tour"))["plis"]) == 1


def test_every_game_is_finished_rematched_and_verified(stored):
    people, then = stored
    for label, path in then["games"].items():
        finish(people, path)
        offered, before = people["stranger"].vue(path)["revanche"], seats(people, path)
        [rematch_id] = {people[name].do(path, "revanche")["id"] for name in people if before[name]}
        assert offered in (None, rematch_id), label
        rematch = f"{path.rpartition('/')[0]}/{rematch_id}"
        finish(people, rematch)
        assert seats(people, rematch) == before, label
        for game in (path, rematch):
            verify("-", people["stranger"].get(f"{game}/export").content)


@pytest.mark.parametrize("file", sorted(DUMPS.glob("*/exports/*.json")), ids=named)
def test_a_released_export_is_verified(file):
    verify(file)


def set_tables(people):
    """The path of each game by label, a rematch after the game that it follows, and the answer to RETRIED."""
    alice, bob, carol, _ = people.values()
    games = {}

    def table(label, *noms, bots=(), **body):
        """Alice creates it, and the names are hers, Bob's and Carol's."""
        if label.startswith("mastermind"):
            prefix, regles = "/parties", {"tours_max": 2, "nb_joueurs": body.pop("nb_joueurs", 2)}
        else:
            prefix, regles = "/batailles", {"tours_max": 3}
        games[label] = path = alice.create(prefix, regles=regles, joueurs=[noms[0], *bots], **body)
        for person, nom in zip((bob, carol), noms[1:], strict=False):
            person.join(path, nom)
        return path

    def offer(label):
        path = games[label]
        finish(people, path)
        games[f"{label}-rematch"] = f"{path.rpartition('/')[0]}/{alice.do(path, 'revanche')['id']}"

    for jeu in DRIVERS:
        table(f"{jeu}-waiting", "Alice", publique=True)
        table(f"{jeu}-running", "Alice", "Bob", publique=True, delai=3600)
        table(f"{jeu}-finished", "Zoé", "Bob", publique=True)
        offer(f"{jeu}-finished")
    receipt = alice.do(games["mastermind-running"], "codes", **RETRIED)
    bob.do(games["mastermind-running"], "jetons", couleur=1)
    for person in (alice, bob):
        person.do(games["bataille-running"], "tour")
    alice.do(table("bataille-ready", "Alice", "Bob"), "tour")
    alice.do(table("mastermind-resigned", "Alice", "Bob", "Carol", nb_joueurs=3), "codes", jetons="1122")
    bob.do(games["mastermind-resigned"], "abandon")
    table("mastermind-bot", "Alice", bots=[{"bot": "knuth"}], secrets=["3456", "6543"])
    alice.do(games["mastermind-bot"], "codes", jetons="1122")
    alice.do(table("bataille-bot", "Alice", bots=[{"bot": "auto"}]), "tour")

    table("mastermind-names-waiting", LOU, LOU_JOINED, nb_joueurs=3)
    table("mastermind-names-running", LOU, LOU_JOINED, FILLER, nb_joueurs=3)
    finish(people, table("mastermind-names-finished", LOU, LOU_JOINED, FILLER, nb_joueurs=3))
    table("bataille-names-running", FILLER, "Bob")
    table("bataille-names-finished", LOU, LOU_JOINED)
    offer("bataille-names-finished")
    return games, receipt


def record(database_url, file):
    """Plays, writes what is answered to `file`, and gives the games by label."""
    with people_at(database_url) as people:
        games, receipt = set_tables(people)
        asked = []
        for prefix in ("/parties", "/batailles"):
            asked += [("stranger", prefix), ("stranger", f"{prefix}?statut=en_attente")]
            asked += [(name, f"{prefix}?miennes=true") for name, token in TOKENS.items() if token]
        for path in games.values():
            asked += [(name, path) for name in people if not TOKENS[name] or people[name].vue(path)["mes_sieges"]]
            asked.append(("stranger", f"{path}/evenements"))
            if people["stranger"].vue(path)["statut"] == "terminee":
                asked.append(("stranger", f"{path}/export"))
        lines = [{"games": games, "receipt": receipt}, *([name, url, ok(people[name].get(url))] for name, url in asked)]
        file.write_text("".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines))
    return games


def record_release(folder):
    (folder / "exports").mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        url = f"sqlite:///{scratch}/tapis.db"
        games = record(url, folder / "sqlite.jsonl")
        with closing(sqlite3.connect(f"{scratch}/tapis.db")) as connection:
            (folder / "sqlite.sql").write_text("\n".join(connection.iterdump()) + "\n", encoding="utf-8")
        with people_at(url, after=60) as people:
            for label in EXPORTED:
                finish(people, games[label])
                export = people["stranger"].get(f"{games[label]}/export")
                (folder / "exports" / f"{label}.json").write_bytes(export.content)
    cluster = Cluster(find_bindir())
    try:
        record(url := cluster.new_database(), folder / "postgresql.jsonl")
        options = ["--inserts", "--no-owner", "--no-privileges", "--file", folder / "postgresql.sql"]
        subprocess.run([cluster.bindir / "pg_dump", *options, url], check=True)
    finally:
        cluster.remove()


if __name__ == "__main__":
    record_release(DUMPS / sys.argv[1])
