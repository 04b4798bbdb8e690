"""Databases as hosts provide them: behind a pooler, in another encoding, on several hosts, or old."""

import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

import psycopg
import pytest
from sqlalchemy.exc import OperationalError

from app.api.jeux.mastermind import MASTERMIND
from app.cli.play.local import local_game
from app.store import postgresql
from app.store.database import Database, begin
from app.store.errors import StartupError
from app.store.migrate import migrate
from tests.support.client import ok, together
from tests.support.postgres import free_port
from tests.support.proxy import pooler
from tests.support.server import serve, until
from tests.support.tools import program

SETTINGS = "SELECT name, setting FROM pg_settings WHERE source = 'session' AND name != 'client_encoding'"
RELOADED = "SELECT reset_val FROM pg_settings WHERE name = 'synchronous_commit'"


@pytest.fixture
def pooled_url(cluster, tmp_path):
    with pooler(cluster, program("pgbouncer"), tmp_path, backends=2) as new_database:
        yield new_database()


def test_behind_a_pooler_in_transaction_mode_games_are_played_and_nothing_leaks(pooled_url):
    with serve(pooled_url) as server, server.client() as alice:

        def play():
            path = alice.create("/batailles", joueurs=["A", "B"], graine="tapis")
            for n in range(1, 11):
                ok(alice.send_to(path, "tour", key=f"{path}{n}"))
                assert alice.vue(path)["tour"] == n + 1
                assert alice.types(path).count("pli") == n

        together([play] * 4)
    with psycopg.connect(pooled_url) as un, psycopg.connect(pooled_url) as deux:
        for neighbour in un, deux:  # each keeps its transaction open, so between them they see both backends
            assert neighbour.execute(SETTINGS).fetchall() == []
            assert neighbour.execute("SELECT name FROM pg_prepared_statements").fetchall() == []


def test_a_database_that_cannot_hold_every_name_is_refused_in_one_line(cluster):
    database = Database(cluster.new_database("LATIN1"))
    with pytest.raises(StartupError, match=r"^The database is in LATIN1.*ENCODING 'UTF8'.*\.$"):
        migrate(database)
    database.close()


def test_a_database_with_no_encoding_holds_any_name(cluster):
    with serve(cluster.new_database("SQL_ASCII")) as server, server.client() as alice:
        path = alice.create("/batailles", joueurs=["Zoé", "李🂡"])
        alice.do(path, "tour", nombre=30)
        assert [joueur["nom"] for joueur in alice.vue(path)["joueurs"]] == ["Zoé", "李🂡"]
        assert ok(alice.get("/batailles?miennes=true"))["parties"][0]["joueurs"][1]["nom"] == "李🂡"


def test_a_host_that_is_down_is_passed_over_and_the_password_stays_out_of_sight(cluster):
    url = cluster.new_database().replace("@", f":hunter2@127.0.0.1:{free_port()},")
    with serve(url) as server, server.client() as alice:
        assert alice.vue(alice.create("/parties"))
        assert "hunter2" not in str(server.service.database)
        assert str(cluster.port) in str(server.service.database)


def test_a_database_that_takes_no_writes_is_opened_only_for_reading(cluster):
    url = Database(f"{cluster.new_database()}?options=-cdefault_transaction_read_only%3Don").url
    with pytest.raises(OperationalError, match="read-only"):
        postgresql.open_engine(url, prepare=False).connect()
    engine = postgresql.open_engine(url, prepare=False, read_only=True)
    with engine.connect() as connection:
        assert connection.exec_driver_sql("SHOW transaction_read_only").scalar() == "on"
    engine.dispose()


@pytest.mark.parametrize(
    "form",
    [
        "tapis@{encoded}:{port}/{name}",
        "{encoded}:{port}/{name}?user=tapis",
        "tapis@{encoded}/{name}?port={port}",
        "/{name}?host={folder}&port={port}&user=tapis",
        "?host={encoded}&port={port}&user=tapis&dbname={name}",
        "tapis@:{port}/{name}?host={folder}",
        "tapis:p%40ss@{encoded}%2Fnone:{port},{encoded}:{port}/{name}",
        "tapis@{encoded}%2Fnone,{encoded}/{name}?port={port}",
        "tapis@/{name}?host={folder}/none,{folder}&port={port}",
        "tapis@:{port}/{name}?host={folder}/none,{folder}",
    ],
)
def test_a_unix_socket_is_named_as_libpq_names_it(cluster, form):
    name, encoded = cluster.new_database().rpartition("/")[2], quote(str(cluster.folder), safe="")
    url = "postgresql://" + form.format(name=name, folder=cluster.folder, encoded=encoded, port=cluster.port)
    question = "SELECT current_database(), inet_server_addr()"
    with psycopg.connect(url) as libpq, closing(Database(url)) as database, database.reads.connect() as ours:
        assert ours.exec_driver_sql(question).one() == libpq.execute(question).fetchone() == (name, None)


def test_a_postgresql_that_is_too_old_is_refused_in_one_line(cluster, monkeypatch):
    monkeypatch.setattr(postgresql, "OLDEST", 99)
    with (
        closing(Database(cluster.new_database())) as database,
        pytest.raises(StartupError, match=r"^Tapis needs PostgreSQL 99 or newer, and this server has \d+.*\.$"),
    ):
        migrate(database)


@pytest.mark.parametrize(("reloaded", "used"), [("off", "on"), ("local", "local"), ("remote_apply", "remote_apply")])
def test_a_reload_never_lets_a_commit_be_answered_before_it_is_flushed(cluster, reloaded, used):
    url, show = cluster.new_database(), "SHOW synchronous_commit"
    with (
        closing(Database(url)) as database,
        database.writes.connect() as between,
        database.writes.connect() as during,
        psycopg.connect(url, autocommit=True) as admin,
    ):
        begin(during)
        try:
            admin.execute(f"ALTER SYSTEM SET synchronous_commit = {reloaded}")
            admin.execute("SELECT pg_reload_conf()")
            until(lambda: between.exec_driver_sql(show).scalar() == reloaded)
            until(lambda: during.exec_driver_sql(RELOADED).scalar() == reloaded)
            begin(between, by_key=True)
            assert (between.exec_driver_sql(show).scalar(), during.exec_driver_sql(show).scalar()) == (used, "on")
        finally:
            admin.execute("ALTER SYSTEM RESET synchronous_commit")
            admin.execute("SELECT pg_reload_conf()")
            until(lambda: admin.execute(show).fetchone() == ("on",))


def test_before_sqlite_3_36_games_in_memory_go_to_a_file_that_is_then_removed(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    database = Database("sqlite://")
    migrate(database)
    assert "memdb" not in str(database.url)
    assert Path(database.url.database).exists()
    database.close()
    assert not Path(database.url.database).parent.exists()
    with local_game(MASTERMIND) as client:
        assert client.post("/parties").status_code == 201


def test_an_sqlite_that_is_too_old_is_refused_in_one_line(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 22, 0))
    with pytest.raises(StartupError, match=r"needs SQLite 3\.25"):
        Database("sqlite://")
