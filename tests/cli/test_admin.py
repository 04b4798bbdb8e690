import json
import sqlite3
from contextlib import ExitStack, closing

import pytest
from alembic import command

from app.jeux.mastermind.partie import Partie
from app.service.concours.closing import Closing
from app.service.identifiers import new_id, new_token
from app.store.database import Database, begin
from app.store.errors import UnavailableError
from app.store.migrate import alembic_config
from tests.support.client import ok, problem, sse
from tests.support.club import board, name, pack, post
from tests.support.operator import every_row, tables_that_hold, tapis
from tests.support.people import beat
from tests.support.server import POLL, serve, until


@pytest.fixture(scope="module")
def url(new_database):
    return new_database()


@pytest.fixture(scope="module")
def server(url):
    with serve(url, jobs=POLL) as server:
        yield server


@pytest.fixture
def admin(url, server):
    return lambda *arguments, **options: tapis("admin", *arguments, url=url, **options)


@pytest.fixture
def delete(admin):
    def delete(path):
        result = admin("delete", path.split("/", 2)[-1], "--yes")
        assert result.exit_code == 0, result.output
        return result.stdout

    return delete


@pytest.fixture
def listed(admin):
    return lambda *filters: [entry["id"] for entry in json.loads(admin("list", "--json", *filters).stdout)]


def id_of(path):
    return path.rpartition("/")[2]


def ranks(who, concours):
    return [(row["rang"], row["nom"]) for row in who.vue(f"{concours}/classement")["classement"]]


def test_stats_count_private_games_by_stage(admin, alice):
    before = json.loads(admin("stats", "--json").stdout)
    alice.create("/batailles", joueurs=["A", "B"])
    after = json.loads(admin("stats", "--json").stdout)
    assert after["parties"]["bataille"]["en_cours"] == before["parties"].get("bataille", {}).get("en_cours", 0) + 1
    assert after["rows"]["parties"] == before["rows"]["parties"] + 1
    assert after["bytes"] > 100_000
    assert ["parties", str(after["rows"]["parties"])] in [line.split() for line in admin("stats").stdout.splitlines()]


def test_a_list_is_filtered_and_has_the_newest_first(admin, listed, alice, monkeypatch):
    monkeypatch.setattr("app.store.scans._PAGE", 2)
    waiting = id_of(alice.create("/parties", joueurs=["Éloïse"]))
    public = id_of(alice.create("/parties", joueurs=["Bob", "la belle eloise"], publique=True))
    cards = id_of(alice.create("/batailles", joueurs=["ELOISE", "Bob"]))
    alice.create("/parties", joueurs=["Louise"])
    assert listed("--nom", "eloïse") == [cards, public, waiting]
    assert listed("--nom", "eloise", "--jeu", "bataille") == [cards]
    assert listed("--nom", "eloise", "--statut", "en_attente") == [waiting]
    assert listed("--nom", "eloise", "--privee") == [cards, waiting]
    assert listed("--nom", "%") == []
    assert admin("list", "--jeu", "poker").exit_code == 2
    cut = admin("list", "--nom", "eloise", "--limite", 1)
    assert cut.stdout.split() == [cards, "2027-01-15", "08:00", "bataille", "en_cours", "privee", "ELOISE,", "Bob"]
    assert "--limite 0" in cut.stderr


def test_a_name_is_found_wherever_it_is(server, listed, alice, bob):
    profil = name(bob, 'Gaspard "G"')
    server.clock.advance(1)
    concours = alice.create("/concours")
    post(bob, f"{concours}/participants")
    left = [alice.create("/batailles") for _ in range(2)]
    for path in left:
        post(bob, f"{path}/joueurs", nom='Gaspard "G"'), post(bob, f"{path}/abandon")
    alice.join(left[0], "A"), alice.join(left[0], "B"), alice.finish(left[0]), pack(server)
    assert listed("--nom", "gaspard") == [*map(id_of, reversed(left)), f"{id_of(concours)}/1", profil]
    assert listed("--nom", "gaspard", "--type", "profil") == [profil]


def test_a_name_cannot_drive_the_terminal(server, admin, alice):
    path = alice.create("/parties", joueurs=["[red]Mallory"])
    server.sql("UPDATE parties SET resume = replace(resume, 'Mallory', 'Mallory\\u001b[2J\x9b\u202e\\n')")
    shown = [admin("list", "--nom", "mallory", *more).stdout for more in ([], ["--json"])]
    shown.append(admin("delete", id_of(path), "--yes").stdout)
    assert all(text.isascii() and "\x1b" not in text and "[red]Mallory\\" in text for text in shown)


@pytest.mark.parametrize("typed", ["n\n", "\n", ""])
def test_delete_asks_first(admin, alice, typed):
    path = alice.create("/parties", joueurs=["Alice", "Bob"])
    refused = admin("delete", id_of(path), typed=typed)
    assert refused.exit_code == 1
    assert "(Alice, Bob)" in refused.stdout
    assert ok(alice.get(path))
    assert admin("delete", id_of(path), typed="y\n").exit_code == 0
    assert alice.get(path).status_code == 404


@pytest.mark.parametrize("unknown", ["0" * 27, "0" * 27 + "/1", "%", "\x00", f"2027-01-01/{10**30}"])
def test_an_unknown_id_is_said_to_be(admin, unknown):
    result = admin("delete", unknown, "--yes")
    assert result.exit_code == 1
    assert "No game, profile, contest or place has the id" in result.stderr


def test_a_deleted_game_leaves_no_name_and_is_not_made_again_by_a_retry(server, url, delete, alice, bob):
    def create(key, nom):
        return alice.post("/batailles", json={"joueurs": [nom, "B"]}, headers={"Idempotency-Key": key})

    path, kept = f"/batailles/{create('1', 'Hortense').json()['id']}", create("2", "Alice")
    post(alice, f"{path}/tour"), post(alice, f"{path}/abandon"), pack(server)
    assert tables_that_hold(url, "Hortense") == {"parties", "archives", "receipts"}
    delete(path)
    assert tables_that_hold(url, "Hortense") == set()
    assert problem(create("1", "Hortense")) == "cle-reutilisee"
    assert create("2", "Alice").content == kept.content


def test_those_who_wait_on_a_deleted_game_hear_at_once(server, delete, alice, background):
    path = alice.create("/batailles", joueurs=["A", "B"])
    with alice.stream("GET", f"{path}/flux?apres=3", timeout=5) as stream:
        poll = background(alice.get, f"{path}/evenements?apres=3&attendre=25")
        server.until_waiters(2)
        delete(path)
        assert problem(poll.result(15)) == "introuvable"
        assert list(sse(stream)) == []


def test_a_corrupt_game_can_be_listed_and_deleted(server, listed, delete, alice):
    path = alice.create("/parties")
    server.sql(f"UPDATE parties SET snapshot = '?', resume = '?' WHERE id = '{id_of(path)}'")
    assert listed()[0] == id_of(path)
    assert delete(path)
    assert id_of(path) not in listed()


def test_a_deleted_profile_leaves_its_name_nowhere(server, url, delete, alice, bob, carol, background):
    post(bob, "/parties", joueurs=["Isidore"])  # before the profile
    profil, rival = name(bob, "Isidore"), name(alice, "Rivale")
    beat(alice, bob)
    concours, watched = alice.create("/concours", manches=2), bob.create("/parties")
    post(bob, f"{concours}/participants"), post(carol, f"{concours}/participants", nom="Carol")
    post(bob, f"{board(bob, concours)}/abandon"), board(bob, concours), pack(server)
    token = new_token()
    assert bob.put("/moi/token", json={"token": token}).is_success
    before = alice.vue(f"/profils/{rival}")
    with serve(url, clock=server.clock) as other:  # stopping it ends the search
        background(other.client(token).post, "/batailles/rapide?attendre=25")
        held = {"profils", "parties", "evenements", "archives", "receipts", "places", "offers"}
        until(lambda: tables_that_hold(url, "Isidore") == held)

        assert "places in contests (1). Of its games (4)" in delete(f"/profils/{profil}")
        assert tables_that_hold(url, "Isidore") == set()
        assert before["cotes"]
        assert alice.vue(f"/profils/{rival}") == before
        assert ranks(alice, concours) == [(1, "Carol")]
        assert ok(alice.get(watched))


def test_a_deleted_place_takes_its_boards_and_gives_up_its_rank(url, delete, alice, bob, carol):
    concours = alice.create("/concours", manches=2, participants=[])
    post(alice, f"{concours}/invitations", nom="Joachim")
    for who, route, body in (bob, "participants/1/invitation", {}), (carol, "invitations", {"nom": "Carol"}):
        post(who, f"{concours}/participants", invitation=post(alice, f"{concours}/{route}", **body)["invitation"])
    solve(bob, board(bob, concours), url), board(bob, concours)
    kept = board(carol, concours)
    assert ranks(alice, concours) == [(1, "Joachim"), (2, "Carol")]
    delete(f"{concours}/1")
    assert tables_that_hold(url, "Joachim") == set()
    assert ranks(alice, concours) == [(1, "Carol")]
    assert alice.vue(concours)["nb_participants"] == 1
    assert carol.vue(kept)["statut"] == "en_cours"
    assert "receipts" in tables_that_hold(url, '"nom":"Carol","invitation"')


def solve(who, path, url):
    snapshot = next(row.snapshot for row in every_row(url)["parties"] if row.id == id_of(path))
    post(who, f"{path}/codes", jetons=Partie.load(json.loads(snapshot)["partie"]).tirage()[0])


@pytest.mark.parametrize("by_its_organiser_first", [False, True])
def test_a_deleted_contest_takes_its_places_and_every_board(
    server, url, delete, alice, bob, carol, by_its_organiser_first
):
    concours = f"/concours/{post(alice, '/concours', titre='Coupe Kleber')['id']}"
    post(alice, f"{concours}/invitations", nom="Kleber invite")
    for who, nom in (bob, "Kleber exclu"), (carol, "Kleber"):
        post(who, f"{concours}/participants", nom=nom), board(who, concours)
    assert alice.delete(f"{concours}/participants/2").is_success
    assert not by_its_organiser_first or alice.delete(concours).is_success
    pack(server)
    assert "boards (2)" in delete(concours)
    assert tables_that_hold(url, "Kleber") == tables_that_hold(url, id_of(concours)) - {"signals"} == set()


def test_a_running_board_that_is_deleted_is_lost_and_its_contest_goes_on(url, delete, alice, bob):
    concours = alice.create("/concours", manches=2)
    post(bob, f"{concours}/participants", nom="Bob")
    delete(board(bob, concours))
    lost = alice.vue(concours)["regles"]["tours_max"] + 1
    assert [manche["score"] for manche in alice.vue(f"{concours}/participants/1")["manches"]] == [lost]
    solve(bob, board(bob, concours), url)
    post(alice, f"{concours}/cloture")
    assert (moi := bob.vue(concours)["moi"])["total"] == lost + 1
    assert moi["rang"] == 1


@pytest.mark.parametrize("arguments", [["stats"], ["list"], ["delete", new_id(0), "--yes"]])
def test_no_database_is_made_by_accident(tmp_path, sqlite_url, arguments):
    result = tapis("admin", *arguments, url=sqlite_url)
    assert result.exit_code == 1
    assert "There is no database at" in result.stderr
    assert not list(tmp_path.iterdir())


def test_no_database_is_migrated_by_accident(empty_url):
    assert every_row(empty_url) == {}
    assert "holds no Tapis" in tapis("admin", "stats", url=empty_url).stderr
    with closing(Database(empty_url)) as database, database.writes.begin() as connection:
        begin(connection)
        (config := alembic_config()).attributes["connection"] = connection
        command.upgrade(config, "0001")
    before = every_row(empty_url)
    assert "older release" in tapis("admin", "stats", url=empty_url).stderr
    assert "older release" in tapis("copy", empty_url, "sqlite:///unused.db").stderr
    assert every_row(empty_url) == before


def test_a_profile_leaves_no_answer_about_a_place_that_it_had_lost(url, delete, alice, bob):
    profil, concours = name(bob, "Norbert"), alice.create("/concours")
    post(bob, f"{concours}/participants")
    alice.delete(f"{concours}/participants/1")
    delete(profil)
    assert tables_that_hold(url, "Norbert") == set()


def test_a_deletion_that_fails_at_its_last_step_leaves_no_name(url, admin, alice, monkeypatch):
    async def away(_):
        raise UnavailableError

    partie_id = post(alice, "/batailles", joueurs=["Hortense", "B"])["id"]
    monkeypatch.setattr(Closing, "score_boards", away)
    assert admin("delete", partie_id, "--yes").exit_code == 1
    assert tables_that_hold(url, "Hortense") == set()


def test_a_corrupt_archive_or_receipt_stops_no_command(sqlite_url):
    with serve(sqlite_url) as server, server.client() as alice:
        partie_id = post(alice, "/batailles", joueurs=["Odile", "B"])["id"]
        post(alice, f"/batailles/{partie_id}/abandon")
        pack(server)
        server.sql("UPDATE archives SET contenu = x'00'")
        server.sql("UPDATE receipts SET body = x'00'")
    assert partie_id in tapis("admin", "list", "--nom", "odile", url=sqlite_url).stdout
    assert tapis("admin", "delete", partie_id, "--yes", url=sqlite_url).exit_code == 0
    assert tables_that_hold(sqlite_url, "Odile") == set()


@pytest.mark.parametrize("running", [True, False])
def test_a_deleted_name_is_in_no_file(sqlite_url, tmp_path, running):
    with ExitStack() as stack:
        server = stack.enter_context(serve(sqlite_url))
        with server.client() as alice:
            kept = alice.create("/batailles", joueurs=["A", "B"])
        with server.client() as bob:
            profil = name(bob, "Zéphyrin Quatrebarbes")
            bob.create("/batailles", joueurs=["Zéphyrin Quatrebarbes", "B"])
        with closing(sqlite3.connect(tmp_path / "tapis.db")) as other:  # free pages, as most builds leave them
            other.executescript(
                "PRAGMA secure_delete = OFF; CREATE TABLE old AS SELECT replace(hex(zeroblob(9999)), '00', "
                "'Quatrebarbes'); DROP TABLE old"
            )
        if not running:
            stack.close()
        result = tapis("admin", "delete", profil, "--yes", url=sqlite_url)
        assert result.exit_code == 0
        assert str(tmp_path / "tapis.db") in result.stderr
        assert [path.name for path in tmp_path.iterdir() if b"Quatrebarbes" in path.read_bytes()] == []
    with serve(sqlite_url) as server, server.client(alice.token) as alice:
        assert alice.do(kept, "tour")["plis"]


def test_a_name_that_a_reader_keeps_in_the_files_is_said_to_stay(sqlite_url, tmp_path, monkeypatch):
    monkeypatch.setattr("app.store.wal._PATIENCE", 0.5)
    with (
        serve(sqlite_url) as server,
        server.client() as alice,
        closing(sqlite3.connect(tmp_path / "tapis.db")) as other,
    ):
        path = alice.create("/parties")
        other.executescript("BEGIN; SELECT * FROM parties")
        result = tapis("admin", "delete", id_of(path), "--yes", url=sqlite_url)
    assert result.exit_code == 1
    assert "its names stay" in result.stderr


def test_a_ligature_is_found_as_it_is_typed(alice, listed):
    path = alice.create("/batailles", joueurs=["Œdipe", "Lætitia"])
    assert listed("--nom", "oedipe") == listed("--nom", "LAETITIA") == listed("--nom", "œdipe") == [id_of(path)]
