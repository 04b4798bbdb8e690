"""Making a release's folder in `tests/store/dumps`.

To record a release, take out any name that it refuses, here and in `club.py`, then run from its own code:
python -m tests.released.recording VERSION
"""

import json
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing

from tests.released import club, friends, own_games, unfinished
from tests.released.dumps import DUMPS, RETRIED, TOKENS, finish, people_at, reopened
from tests.support.jeux import DRIVERS
from tests.support.postgres import Cluster, find_bindir
from tests.support.server import Clock

EXPORTED = ("mastermind-resigned", "mastermind-names-finished", "duel-over", "rated-running", "bataille-long")
# A later release that refuses a name must still honour the tables that have it.
LOU, LEA, HARU = "Lou", "Léa", "ハル"
OUTAGE = 600  # seconds


def set_tables(people):
    """The path of each game by label, a rematch after the game that it follows, and the answer to RETRIED."""
    alice, bob, carol = people["alice"], people["bob"], people["carol"]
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

    table("mastermind-names-waiting", LOU, LEA, nb_joueurs=3)
    table("mastermind-names-running", LOU, LEA, HARU, nb_joueurs=3)
    finish(people, table("mastermind-names-finished", LOU, LEA, HARU, nb_joueurs=3))
    table("bataille-names-running", HARU, "Bob")
    table("bataille-names-finished", LOU, LEA)
    offer("bataille-names-finished")
    return games, receipt


def questions(people, games):
    """Who asks for what."""
    asked = []
    for prefix in ("/parties", "/batailles"):
        asked += [("stranger", prefix), ("stranger", f"{prefix}?statut=en_attente")]
        asked += [(name, f"{prefix}?miennes=true") for name, token in TOKENS.items() if token]
    return asked + about(people, ("alice", "bob", "carol"), games)


def about(people, names, games):
    """Each game's view for its players and a stranger, its events, and its export if it is over."""
    asked = []
    for path in games.values():
        asked += [(name, path) for name in names if people[name].vue(path)["mes_sieges"]]
        asked += [("stranger", path), ("stranger", f"{path}/evenements")]
        if people["stranger"].vue(path)["statut"] == "terminee":
            asked.append(("stranger", f"{path}/export"))
    return asked


def answers_to(people, asked):
    return [[name, url, club.answer(people[name], url)] for name, url in asked]


def record(url, file, dump):
    """Plays, calls `dump`, writes what was answered to `file`, and gives its first line."""
    tokens = friends.TOKENS | own_games.TOKENS | unfinished.TOKENS
    with people_at(url, Clock().now, tokens) as (server, people):
        prolonged = friends.start_a_clock(people)
    with people_at(url, server.clock() + OUTAGE, tokens, own_games=True) as (server, people):
        assert people["stranger"].vue(prolonged)["statut"] == "en_cours"  # reading it saves its new deadline
        games, receipt = set_tables(people)
        own = own_games.set_tables(people)
        founded = club.found(server, people)  # which packs the games that are over
        own |= own_games.finish_more(people)
        met = friends.meet(server, people, prolonged)
        people |= {name: server.client(token) for name, token in met["devices"].items()}
        then = {"games": games, "receipt": receipt, "club": founded, "friends": met, "own_games": {"games": own}}
        answers = answers_to(people, club.questions(people, founded) + questions(people, games))
        met["answers"] = answers_to(people, friends.questions(met) + about(people, friends.TOKENS, met["games"]))
        asked = own_games.questions(own) + about(people, own_games.TOKENS, own)
        then["own_games"]["answers"] = answers_to(people, asked)
        begun = unfinished.begin(people)
    then["unfinished"], then["now"] = unfinished.interrupt(url, server.clock(), begun, dump)
    then["tokens"] = tokens | met.pop("devices")
    file.write_text("".join(json.dumps(line, separators=(",", ":")) + "\n" for line in (then, *answers)))
    return then | {"url": url}


def write_exports(then, folder):
    folder.mkdir()
    with reopened(then) as (_, people):
        games = then["games"] | then["club"]["games"]
        exported = {label: games[label] for label in EXPORTED}
        exported |= {label: then["friends"]["games"][label] for label in ("prolonged", "accepted", "rematch-declined")}
        for path in exported.values():
            finish(people, path)
        for label, path in then["own_games"]["games"].items():
            if people["stranger"].vue(path)["statut"] == "terminee":
                exported[label] = path
        for label, path in exported.items():
            (folder / f"{label}.json").write_bytes(people["stranger"].get(f"{path}/export").content)


def record_release(folder):
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:

        def dump_sqlite():
            with closing(sqlite3.connect(f"{scratch}/tapis.db")) as connection:
                connection.execute("BEGIN")  # the server is still running
                (folder / "sqlite.sql").write_text("\n".join(connection.iterdump()) + "\n", encoding="utf-8")

        write_exports(record(f"sqlite:///{scratch}/tapis.db", folder / "sqlite.jsonl", dump_sqlite), folder / "exports")
    cluster = Cluster(find_bindir())
    try:
        url = cluster.new_database()
        options = ["--inserts", "--no-owner", "--no-privileges", "--file", folder / "postgresql.sql"]
        command = [cluster.bindir / "pg_dump", *options, url]
        record(url, folder / "postgresql.jsonl", lambda: subprocess.run(command, check=True))
    finally:
        cluster.remove()


if __name__ == "__main__":
    record_release(DUMPS / sys.argv[1])
