import os
import sqlite3
import subprocess
from contextlib import closing

import psycopg
import pytest

from app.store import copying
from tests.support.client import ok
from tests.support.club import board, name, pack, post
from tests.support.operator import every_row, tapis
from tests.support.people import beat
from tests.support.process import TAPIS
from tests.support.server import serve
from tests.support.tools import program

TRANSIENT = ("signals", "offers")


@pytest.fixture
def target(database_url, cluster, tmp_path):
    """Of the other kind."""
    if database_url.startswith("sqlite"):
        yield (url := cluster.new_database())
        cluster.drop_database(url)
    else:
        yield f"sqlite:///{tmp_path}/copy.db"


@pytest.fixture
def source(database_url):
    with serve(database_url) as server, server.client() as alice:
        alice.create("/batailles", joueurs=["A", "B"])
    return database_url


def lasting_rows(url):
    return {table: rows for table, rows in every_row(url).items() if table not in TRANSIENT}


def test_everything_reads_the_same_afterwards(database_url, target):
    def retry(who):
        return who.post("/batailles", json={"joueurs": ["Zoé \\ 🂡", "B"]}, headers={"Idempotency-Key": "1"})

    def read(who):
        return [retry(who).content, *(ok(answer := who.get(path)) and answer.content for path in paths)]

    with serve(database_url) as server, server.client() as alice, server.client() as bob:
        profils, rated = [name(alice, "Alice"), name(bob, "Bob")], []
        for n in range(5):
            server.clock.advance(86_400 * (n == 3))  # a pair has three rated games a day
            rated.append(f"/parties/{beat(alice, bob)['id']}")
        concours, running = alice.create("/concours", manches=2), f"/batailles/{retry(alice).json()['id']}"
        for who in alice, bob:
            post(who, f"{concours}/participants"), post(who, f"{board(who, concours)}/abandon")
        pack(server), alice.do(running, "tour"), post(alice, "/moi/liaisons"), alice.delete(alice.create("/parties"))
        paths = [running, f"{running}/evenements", *(f"{path}/export" for path in rated), "/moi/parties", "/classement"]
        paths += [*(f"/profils/{profil}" for profil in profils), concours, f"{concours}/classement"]
        before = read(alice)

        result = tapis("copy", database_url, target)
        assert result.exit_code == 0
        assert "archives" in result.stderr
        assert "Copied and checked" in result.stdout
        assert lasting_rows(target) == (rows := lasting_rows(database_url))
        assert {table for table in rows if not rows[table]} <= {
            "erasures",
            "fins",
            "outages",
            "shapes",
            "to_archive",
            "to_unlist",
        }
        next_trick = alice.do(running, "tour")
    with serve(target, clock=server.clock) as server, server.client(alice.token) as alice:
        assert read(alice) == before
        assert alice.do(running, "tour") == next_trick


def test_what_is_played_during_a_copy_is_left_out_whole(database_url, target, monkeypatch):
    with serve(database_url) as server, server.client() as alice:
        path, insert = alice.create("/batailles", joueurs=["A", "B"]), copying.insert_rows
        before = lasting_rows(database_url)
        monkeypatch.setattr(copying, "insert_rows", lambda *rows: (alice.do(path, "tour"), insert(*rows)))
        assert tapis("copy", database_url, target).exit_code == 0
    assert lasting_rows(target) == before != lasting_rows(database_url)


def test_a_target_may_have_tables_but_no_data(source, target):
    with serve(target):
        pass
    assert tapis("copy", source, target).exit_code == 0
    for used in target, source:
        before, again = every_row(used), tapis("copy", source, used)
        assert again.exit_code == 1
        assert "already holds data" in again.stderr
        assert every_row(used) == before


@pytest.mark.slow
@pytest.mark.parametrize(
    ("files", "file_mode", "folder_mode"),
    [
        (["tapis.db"], 0o444, 0o555),
        (["tapis.db"], 0o444, 0o755),
        (["tapis.db"], 0o644, 0o555),
        (["tapis.db", "tapis.db-wal"], 0o444, 0o555),
        (["tapis.db", "tapis.db-wal", "tapis.db-shm"], 0o444, 0o555),
    ],
)
def test_read_only_files_are_copied_and_left_as_they_are(sqlite_url, tmp_path, files, file_mode, folder_mode):
    def state():
        return {path.name: (path.stat().st_mode, path.read_bytes()) for path in folder.iterdir()}

    (folder := tmp_path / "shelf").mkdir()
    with serve(sqlite_url) as server, server.client() as alice:
        alice.create("/batailles", joueurs=["A", "B"])
        if files == ["tapis.db"]:
            with closing(sqlite3.connect(folder / "tapis.db")) as to, server.service.database.reads.connect() as live:
                live.connection.backup(to)
        else:  # as a crash leaves them, with the game in the log
            with server.writer_held():
                subprocess.run(["cp", *files, folder], cwd=tmp_path, check=True)
    for file in files:
        (folder / file).chmod(file_mode)
    folder.chmod(folder_mode)
    before, target = state(), f"sqlite:///{tmp_path}/copy.db"
    bound_by_modes = [program("setpriv"), "--bounding-set=-all", "--inh-caps=-all"] if os.geteuid() == 0 else []
    command = [*bound_by_modes, TAPIS, "copy", f"sqlite:///{folder}/tapis.db", target]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stderr
    assert state() == before
    assert (tmp_path / "copy.db").stat().st_mode & 0o777 == 0o600
    assert len(every_row(target)["parties"]) == 1


@pytest.mark.parametrize("kind", ["read-only role", "standby"])
def test_a_postgresql_that_takes_no_writes_is_copied(cluster, sqlite_url, kind, request):
    with serve(source := cluster.new_database()) as server, server.client() as alice:
        alice.create("/batailles", joueurs=["A", "B"])
    before = lasting_rows(source)
    if kind == "standby":
        cluster.restart_as_standby()
        request.addfinalizer(cluster.promote)
    else:
        with psycopg.connect(source) as connection:
            connection.execute("CREATE ROLE reader LOGIN; GRANT SELECT ON ALL TABLES IN SCHEMA public TO reader")
            connection.execute("ALTER ROLE reader SET default_transaction_read_only = on")
        source = source.replace("tapis@", "reader@")
    result = tapis("copy", source, sqlite_url)
    assert result.exit_code == 0, result.stderr
    assert lasting_rows(sqlite_url) == before, result.stderr


@pytest.mark.parametrize("fault", ["a changed value", "a lost row", "Ctrl-C"])
def test_a_copy_that_fails_leaves_nothing(source, target, tmp_path, monkeypatch, fault):
    def insert(connection, table, rows, insert=copying.insert_rows):
        if table.name == "parties":
            if fault == "Ctrl-C":
                raise KeyboardInterrupt
            rows = (
                [] if fault == "a lost row" else [row | {"date_activite": round(row["date_activite"])} for row in rows]
            )
        insert(connection, table, rows)

    monkeypatch.setattr(copying, "insert_rows", insert)
    result = tapis("copy", source, target)
    assert result.exit_code
    assert fault == "Ctrl-C" or "parties differs" in result.stderr
    assert not list(tmp_path.iterdir())
    assert every_row(target) == {}


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("copy.db", "TARGET_URL is not a URL"),
        ("mysql://me:hunter2@localhost/tapis", "TARGET_URL names mysql"),
        ("sqlite://", "in memory"),
        ("sqlite:///{folder}/missing/copy.db", "unable to open"),
    ],
)
def test_a_bad_target_is_named(sqlite_url, tmp_path, target, cause):
    with serve(sqlite_url):
        result = tapis("copy", sqlite_url, target.format(folder=tmp_path))
    assert result.exit_code == 1
    assert cause in result.stderr
    assert "hunter2" not in result.output
