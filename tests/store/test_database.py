import socket
import sys

import pytest
from alembic import command
from sqlalchemy import event

from app.store.database import Database
from app.store.errors import StartupError
from app.store.migrate import alembic_config, migrate
from tests.support.client import ok, together
from tests.support.server import serve


def test_the_migrations_give_the_tables_of_the_models(server):
    config = alembic_config()
    with server.service.database.writes.connect() as config.attributes["connection"]:
        command.check(config)
    assert server.sql("SELECT count(*) FROM alembic_version") == [(1,)]


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("mysql://user:hunter2@host/db", "mysql, which is not supported"),
        ("postgresql://user:hunter2@127.0.0.1:x/db", "not a URL"),
        ("sqlite:///{folder}/missing/tapis.db", "unable to open"),
        ("sqlite:///{folder}/notes.txt", "not a database"),
        ("sqlite://club.db", "Write sqlite:///club.db for"),
        ("sqlite://var/club.db", "sqlite:////var/club.db for /var/club.db"),
        ("sqlite://me:hunter2@club.db", "no user or port"),
        ("sqlite:///", "names no file"),
        ("sqlite://?database=club.db", "no options"),
        ("sqlite:///file:club.db", "Write sqlite:///club.db"),
        ("sqlite:///club.db?uri=true&mode=rw", "Write sqlite:///club.db"),
        ("sqlite:///file:club.db?mode=memory&uri=true", "Write sqlite:///club.db"),
        ("postgres://user:hunter2@127.0.0.1:{port}/db?password=hunter2", "refused"),
    ],
)
def test_a_bad_url_gets_one_line_without_the_password(url, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("These are not games.\n" * 50)
    with socket.socket() as held, pytest.raises(StartupError, match=cause) as error:
        held.bind(("127.0.0.1", 0))
        migrate(Database(url.format(folder=tmp_path, port=held.getsockname()[1])))
    assert "\n" not in str(error.value)
    assert "hunter2" not in str(error.value)


def test_a_missing_driver_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StartupError, match=r"\[postgres\]"):
        Database("postgresql://localhost/tapis")


def test_a_database_in_memory_takes_reads_and_writes_at_once():
    with serve("sqlite://") as server, server.client() as alice:
        path = alice.create("/batailles", graine="tapis")
        together([lambda: alice.do(path, "tour"), lambda: alice.vue(path)] * 10)
        assert alice.vue(path)["tour"] == 11


@pytest.mark.parametrize("query", ["", "statut=en_cours", "miennes=true", "miennes=true&statut=en_cours"])
def test_a_listing_is_one_query_on_an_index_and_reads_no_snapshot(server, alice, query):
    for _ in range(3):
        path = alice.create("/parties", joueurs=["A", "B"], publique=True)
    engine, seen = server.service.database.reads, []

    def note(connection, cursor, statement, parameters, *_):
        if "resume" in statement or "snapshot" in statement:
            seen.append((statement, parameters))

    event.listen(engine, "before_cursor_execute", note)
    assert len(ok(alice.get(f"/parties?limite=2&curseur={path[-27:]}&{query}"))["parties"]) == 2
    event.remove(engine, "before_cursor_execute", note)
    [(statement, parameters)] = seen
    with server.service.database.writes.connect() as connection:
        if connection.dialect.name == "postgresql":  # on a table this small it would rightly scan
            connection.exec_driver_sql("BEGIN; SET LOCAL enable_seqscan = off; SET LOCAL enable_sort = off")
        explain = "EXPLAIN QUERY PLAN" if connection.dialect.name == "sqlite" else "EXPLAIN"
        plan = str(connection.exec_driver_sql(f"{explain} {statement}", parameters).all())
    assert "snapshot" not in statement
    assert "ix_part" in plan
    assert not any(word in plan for word in ("SCAN ", "TEMP B-TREE", "Seq Scan", "Sort"))


def test_a_database_is_shown_as_its_own_tools_would_name_it():
    assert str(Database("postgres://tapis:secret@127.0.0.1/club")) == "postgresql://tapis:***@127.0.0.1/club"
