"""Games that several people left in a release's database give the same answers, and can be finished and rematched.

A release's folder in `tests/store/dumps` holds a dump of each kind of database, what the release answered from it,
and some exports. Never change one. To record a release, take out any name that it refuses, here and in `club.py`,
then run from its own code: python -m tests.released.test_games VERSION
"""

import json
import random
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime
from pathlib import Path
from unittest import mock

import psycopg
import pytest
from typer.testing import CliRunner

from app.cli.main import cli
from app.service.identifiers import new_token
from benchmarks.postgres import Cluster, find_bindir
from tests.released import club
from tests.store.test_stored_formats import holds
from tests.support.client import ok, problem
from tests.support.jeux import DRIVERS
from tests.support.operator import tapis
from tests.support.people import beat, challenge, liaison, mine, paths, profil, redeem
from tests.support.server import Clock, serve, until

DUMPS = Path(__file__).parents[1] / "store" / "dumps"
ALL = sorted([*DUMPS.glob("*/sqlite.sql"), *DUMPS.glob("*/postgresql.sql")])
TOKENS = {name: "tapis_" + name.ljust(43, "0") for name in ("alice", "bob", "carol")} | {"stranger": False}
EXPORTED = ("mastermind-resigned", "mastermind-names-finished", "duel-over", "rated-running", "bataille-long")
RETRIED = {"key": "stored", "jetons": "1122"}
# A release that refuses a name must still honour the tables that have it.
LOU, GARBLED, HARU = "Lou", "L\ufffda", "ハル"


@contextmanager
def people_at(database_url, now=None):
    """The server, started at that instant, and everybody by name."""
    clock = Clock()
    clock.now = now or clock.now
    with serve(database_url, clock=clock) as server, ExitStack() as stack:
        tokens = TOKENS | club.TOKENS
        yield server, {name: stack.enter_context(server.client(token)) for name, token in tokens.items()}


def named(path):
    return str(path.relative_to(DUMPS))


@pytest.fixture(params=ALL, ids=named)
def stored(request, tmp_path):
    """The people, at a server started on the dump with no time lost, and what was recorded with it."""
    dump = request.param
    script = dump.read_text(encoding="utf-8")
    if dump.stem == "sqlite":
        url = f"sqlite:///{tmp_path}/tapis.db"
        with closing(sqlite3.connect(tmp_path / "tapis.db")) as connection:
            connection.executescript(script)
    else:
        url = (cluster := request.getfixturevalue("cluster")).new_database()
        request.addfinalizer(lambda: cluster.drop_database(url))
        with psycopg.connect(url, client_encoding="utf8") as connection:  # less the lines that only psql reads
            connection.execute("\n".join(line for line in script.split("\n") if not line.startswith("\\")))
    then, *answers = map(json.loads, dump.with_suffix(".jsonl").read_text().splitlines())
    # A dump that does not give its last instant was played within the clock's first second.
    with people_at(url, then.get("now", Clock().now + 1)) as (server, people):
        yield people, then | {"answers": answers, "url": url, "server": server}


with_a_club = pytest.mark.parametrize(
    "stored", [dump for dump in ALL if dump.parent.name != "0.1.0"], ids=named, indirect=True
)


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


def without(field, value):
    if isinstance(value, dict):
        return {key: without(field, item) for key, item in value.items() if key != field}
    return [without(field, item) for item in value] if isinstance(value, list) else value


def without_action(action, vue):
    """`actions` may gain values."""
    return vue | {"actions": [a for a in vue["actions"] if a != action]} if "actions" in vue else vue


def test_every_answer_is_as_it_was(stored):
    people, then = stored
    contests = then["club"]["contests"] if "club" in then else {}
    closed = tuple(path for label, path in contests.items() if label.endswith("closed"))
    for name, url, answer in then["answers"]:
        # In 0.2.0, a closed contest's mean leaves out the boards that were never opened.
        kept = without("moyenne", answer) if url.startswith(closed) or url == "/concours" else answer
        assert holds(without_action("refus", club.answer(people[name], url)), kept), f"{url} for {name}"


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


def test_a_token_is_linked_challenged_and_recovered(stored):
    people, then = stored
    owner, rival = people["lea" if "club" in then else "alice"], people["carol"]  # Léa's token replaced another
    ok(rival.put("/moi", json={"pseudo": "Rivale"}))
    me, games = profil(owner) or ok(owner.put("/moi", json={"pseudo": "Alice"}))["profil"], mine(owner, limite=100)
    with then["server"].client(ok(redeem(rival, liaison(owner)), 201)["token"]) as phone:
        assert (profil(phone), mine(phone, limite=100)) == (me, games)
        path = challenge(rival, me["pseudo"])
        assert paths(mine(phone, invitation=True)) == [path]
        with mock.patch("app.cli.admin.time", mock.Mock(time=then["server"].clock)):
            code = tapis("admin", "recover", me["id"], "--yes", url=then["url"]).stdout.splitlines()[-1]
        assert problem(phone.get("/moi")) == problem(owner.get("/moi")) == "token-remplace"
    with then["server"].client(ok(redeem(rival, code), 201)["token"]) as back:
        assert profil(back) == me and ok(back.send_to(path, "joueurs"), 201)["partie"]["statut"] == "en_cours"
        rows = mine(back, limite=100, tri="activite")["parties"][1:]
        assert sorted(row["id"] for row in rows) == sorted(row["id"] for row in games["parties"])
        dates = [datetime.fromisoformat(row["date_activite"]) for row in rows]
        assert dates == sorted(dates, reverse=True)
        for row in rows:
            vue = back.vue(row["chemin"])
            assert (row["classee"], row["concours"]) == (vue["classee"], vue["concours"])


def test_a_rematch_that_was_offered_can_be_declined(stored):
    people, _ = stored
    for path in paths(mine(people["bob"], revanche=True)):
        suite = f"{path.rpartition('/')[0]}/{people['bob'].do(path, 'refus')['partie']['revanche']}"
        assert people["alice"].vue(suite)["invites"][0]["refus"]
    assert suite and not paths(mine(people["bob"], revanche=True))


@with_a_club
@pytest.mark.parametrize("command", [["rename", "Renommée"], ["delete", "--yes"]])
def test_exports_are_verified_after_a_rename_or_a_deletion(stored, command):
    people, then = stored
    shared = [row["chemin"] for row in mine(people["lea"], statut="terminee")["parties"] if row["joueurs"][1:]]
    assert tapis("admin", command[0], then["club"]["profils"]["lea"], command[1], url=then["url"]).exit_code == 0
    assert len(shared) > 5
    for path in shared:
        verify("-", export := people["stranger"].get(f"{path}/export").text)
        assert "Léa" not in export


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
    everybody, then = stored
    people = {name: everybody[name] for name in TOKENS}  # the club sits at other tables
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


@with_a_club
def test_a_pseudo_is_still_its_owners(stored):
    people, _ = stored
    for member in ("lea", "haru", "gaku", "kumal", "eleni"):
        pseudo = club.PSEUDOS[member]
        assert people["pupil"].put("/moi", json={"pseudo": pseudo}).status_code == 409, pseudo
        assert ok(people[member].put("/moi", json={"pseudo": pseudo}))["profil"]["pseudo"] == pseudo
    assert people["pupil"].put("/moi", json={"pseudo": "LEA"}).status_code == 409
    ok(people["pupil"].put("/moi", json={"pseudo": "Parti"}))  # its owner erased it


@with_a_club
def test_a_replaced_token_stays_shut_out_and_its_heir_has_its_retries(stored):
    people, then = stored
    assert (
        problem(people["stranger"].get("/moi", headers={"Authorization": f"Bearer {club.REPLACED}"}))
        == "token-remplace"
    )
    retry = people["lea"].send_to(then["club"]["games"]["duel-running"], "codes", **club.RETRIED)
    assert retry.headers["idempotent-replayed"] and holds(ok(retry), then["club"]["receipt"])


@with_a_club
def test_ratings_go_on_from_where_they_were(stored):
    people, then = stored
    assert [row["pseudo"] for row in people["stranger"].vue("/classement")["classement"]] == ["Léa"]
    [before] = profil(people["gaku"])["cotes"]
    people["lea"].do(then["club"]["games"]["rated-running"], "abandon")
    [after] = profil(people["gaku"])["cotes"]
    assert after["cote"] > before["cote"] and after["parties"] == before["parties"] + 1
    beat(people["haru"], people["eleni"])  # a fifth rated game
    until(lambda: {row["pseudo"] for row in people["stranger"].vue("/classement")["classement"]} == {"Léa", "ハル"})


@with_a_club
def test_duels_and_packed_games_are_finished_rematched_and_verified(stored):
    people, then = stored
    games = then["club"]["games"]
    ok(people["noe"].send_to(games["duel-waiting"], "joueurs", nom="Noé", secret="6543"), 201)
    for path in games.values():
        finish(people, path)
        verify("-", people["stranger"].get(f"{path}/export").content)
    rematches = {people[name].do(games["duel-over"], "revanche", secret="1234")["id"] for name in ("lea", "haru")}
    assert [people["lea"].vue(f"/parties/{id}")["statut"] for id in rematches] == ["en_cours"]


@with_a_club
def test_an_open_contest_is_played_to_its_close_and_a_closed_one_stays_closed(stored):
    people, then = stored
    contests, pupil = then["club"]["contests"], people["pupil"]
    invitation = then["club"]["invitations"]["class-open"]["Absent"]
    ok(people["eleni"].send_to(contests["class-open"], "participants", invitation=invitation), 201)
    ok(people["eleni"].send_to(contests["public-open"], "participants"), 201)
    for kind in ("class", "public"):
        assert problem(pupil.send_to(contests[f"{kind}-closed"], "parties")) == "concours-termine"
        path = contests[f"{kind}-open"]
        for played in (1, 0):  # the board in progress, then the last
            board = f"/parties/{pupil.do(path, 'parties')['id']}"
            assert len(pupil.vue(board)["joueurs"][0]["plateau"]["lignes"]) == played
            finish(people, board)
            verify("-", pupil.get(f"{board}/export").content)
        people["teacher"].do(path, "cloture")
        rows = people["teacher"].vue(f"{path}/classement")["classement"]
        assert len(rows) == 3 and pupil.vue(path)["moi"]["manches_jouees"] == 3


@pytest.mark.parametrize("file", sorted(DUMPS.glob("*/exports/*.json")), ids=named)
def test_a_released_export_is_verified(file):
    verify(file)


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

    table("mastermind-names-waiting", LOU, GARBLED, nb_joueurs=3)
    table("mastermind-names-running", LOU, GARBLED, HARU, nb_joueurs=3)
    finish(people, table("mastermind-names-finished", LOU, GARBLED, HARU, nb_joueurs=3))
    table("bataille-names-running", HARU, "Bob")
    table("bataille-names-finished", LOU, GARBLED)
    offer("bataille-names-finished")
    return games, receipt


def record(database_url, file):
    """Plays, writes what is answered to `file`, and gives its first line."""
    with people_at(database_url) as (server, people):
        games, receipt = set_tables(people)
        founded = club.found(server, people)
        asked = club.questions(people, founded)
        for prefix in ("/parties", "/batailles"):
            asked += [("stranger", prefix), ("stranger", f"{prefix}?statut=en_attente")]
            asked += [(name, f"{prefix}?miennes=true") for name, token in TOKENS.items() if token]
        for path in games.values():
            asked += [(name, path) for name in TOKENS if not TOKENS[name] or people[name].vue(path)["mes_sieges"]]
            asked.append(("stranger", f"{path}/evenements"))
            if people["stranger"].vue(path)["statut"] == "terminee":
                asked.append(("stranger", f"{path}/export"))
        answers = [[name, url, club.answer(people[name], url)] for name, url in asked]
        then = {"games": games, "receipt": receipt, "club": founded, "now": server.clock()}
        file.write_text("".join(json.dumps(line, separators=(",", ":")) + "\n" for line in (then, *answers)))
    return then


def record_release(folder):
    (folder / "exports").mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        url = f"sqlite:///{scratch}/tapis.db"
        then = record(url, folder / "sqlite.jsonl")
        with closing(sqlite3.connect(f"{scratch}/tapis.db")) as connection:
            (folder / "sqlite.sql").write_text("\n".join(connection.iterdump()) + "\n", encoding="utf-8")
        with people_at(url, then["now"]) as (_, people):
            games = then["games"] | then["club"]["games"]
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
