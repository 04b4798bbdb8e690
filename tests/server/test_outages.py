"""Faults of a real PostgreSQL. The server says that it is unwell, logs why, and comes back by itself."""

import logging
import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest

from app.service import health
from app.service.parties import games
from app.store import postgresql
from tests.support.client import Client, ok, problem
from tests.support.postgres import Cluster
from tests.support.process import ServerProcess
from tests.support.server import Clock, serve, until
from tests.support.tools import missing, program

RECOVERY = 15


@pytest.fixture
def url(cluster):
    return cluster.new_database()


@pytest.fixture(autouse=True)
def log(caplog):
    caplog.set_level(logging.INFO, "tapis")
    return caplog


def comes_back(client, path):
    until(lambda: client.send_to(path, "tour").is_success, RECOVERY)
    until(lambda: client.get("/health").is_success, RECOVERY)


@contextmanager
def frozen(pids):
    for pid in pids:
        os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        for pid in pids:
            os.kill(pid, signal.SIGCONT)


def backend(engine):
    with engine.connect() as connection:
        return connection.exec_driver_sql("SELECT pg_backend_pid()").scalar()


@pytest.mark.parametrize("pool", ["writes", "reads"])
def test_a_connection_that_goes_silent_is_replaced(url, log, monkeypatch, pool):
    monkeypatch.setattr(postgresql, "SILENCE", 1)
    monkeypatch.setattr(health, "_TIMEOUT", 0.3)
    with serve(url, jobs=["cut_silent_connections"]) as server, server.client() as alice:
        path = alice.create("/batailles", joueurs=["A", "B"])
        with frozen([backend(getattr(server.service.database, pool))]):
            if pool == "writes":
                assert problem(alice.get("/health")) == "indisponible"
            until(lambda: alice.vue(path) and "The database has been silent" in log.text, RECOVERY)
            comes_back(alice, path)
        assert alice.types(path).count("pli") == 1


def test_a_database_that_turns_read_only_is_left_until_it_takes_writes_again(url, log):
    """As when an address leads to a standby for a while. Without the check on connecting, the first write finds out."""
    name = url.rpartition("/")[2]
    with (
        serve(f"{url}?target_session_attrs=any") as server,
        server.client() as alice,
        psycopg.connect(url, autocommit=True) as admin,
    ):
        path = alice.create("/batailles", joueurs=["A", "B"])
        admin.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        admin.execute("SELECT pg_terminate_backend(%s, 5000)", [backend(server.service.database.writes)])
        assert problem(alice.send_to(path, "tour")) == problem(alice.get("/health")) == "indisponible"
        assert "read-only transaction" in log.text
        admin.execute(f"ALTER DATABASE {name} RESET default_transaction_read_only")
        comes_back(alice, path)


def test_of_several_hosts_the_one_that_takes_writes_is_used(cluster, url, log):
    other = Cluster(cluster.bindir)
    try:
        spare = other.new_database()
        other.restart_as_standby()
        with serve(url.replace("@", f"@127.0.0.1:{other.port},")) as server, server.client() as alice:
            alice.create("/parties")
            assert server.sql("SELECT inet_server_port(), count(*) FROM parties") == [(cluster.port, 1)]

        other.promote()
        with serve(spare) as server, server.client() as alice:
            path = alice.create("/batailles", joueurs=["A", "B"])
            other.restart_as_standby()
            assert problem(alice.send_to(path, "tour")) == problem(alice.get("/health")) == "indisponible"
            until(lambda: alice.get("/health") and "read-only" in log.text, RECOVERY)
            other.promote()
            comes_back(alice, path)
    finally:
        other.remove()


@pytest.fixture
def small_disk(cluster):
    """A folder of 16 MB. It is mounted for one process alone, which needs no privilege, and reached through it."""
    folder = cluster.folder / "small"
    script = f"mkdir {folder} && mount -t tmpfs -o size=16m tmpfs {folder} && echo mounted && read end"
    command = [program("unshare"), "--map-root-user", "--mount", "sh", "-c", script]
    with subprocess.Popen(command, user=cluster.user, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        if not holder.stdout.readline():
            missing("Support for user namespaces")
        yield Path(f"/proc/{holder.pid}/root{folder}")


def test_health_is_503_for_as_long_as_the_disk_is_full(cluster, url, small_disk, log):
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute(f"CREATE TABLESPACE small LOCATION '{small_disk}'")
        admin.execute("CREATE DATABASE cramped TABLESPACE small")
        try:
            with serve(f"{url.rpartition('/')[0]}/cramped") as server, server.client() as alice:
                path = alice.create("/batailles", joueurs=["A", "B"])
                ok(alice.get("/health"))
                subprocess.run(
                    ["dd", "if=/dev/zero", f"of={small_disk}/filler", "bs=4k", "count=4096"], user=cluster.user
                )
                until(lambda: alice.post("/parties").status_code == 503)
                assert [alice.get("/health").status_code for _ in range(3)] == [503] * 3
                assert "No space left" in log.text
                subprocess.run(["rm", small_disk / "filler"], user=cluster.user, check=True)
                ok(alice.get("/health"))
                comes_back(alice, path)
        finally:
            admin.execute("DROP DATABASE cramped WITH (FORCE)")
            admin.execute("DROP TABLESPACE small")


def test_a_ban_on_temporary_files_is_not_a_full_disk(url):
    with serve(f"{url}?options=-ctemp_file_limit%3D0") as server, server.client() as alice:
        ok(alice.get("/health"))


def workers(server):
    return [process for process in server.family()[1:] if "spawn_main" in " ".join(process.cmdline())]


def started(server):
    return server.log.read_text().count("Application startup complete")


def test_a_worker_that_dies_while_the_database_is_away_is_replaced(cluster, url, tmp_path):
    with ServerProcess(url, tmp_path, "--workers", "2") as server:
        with Client(server.url) as before:
            path = before.create("/batailles", joueurs=["A", "B"])
        until(lambda: started(server) == 2)
        with Client(server.url, before.token) as alice:
            cluster.stop()
            try:
                workers(server)[0].kill()
                until(lambda: started(server) == 3 or server.process.poll() is not None, 60)
                assert problem(alice.get("/health")) == "indisponible"
            finally:
                cluster.start()
            comes_back(alice, path)
        assert len(workers(server)) == 2
        assert "The database is not available" in server.log.read_text()


# Python runs it as each process starts. Workers, which are told apart by their command line, then cannot.
BROKEN_WORKERS = """
import os, sys
if "--multiprocessing-fork" in sys.argv:
    import app.store.database
    sys.exit = os._exit  # a worker that lingers can miss a ping, and is then waited for
    app.store.database.Database.__init__ = lambda *_: 1 / 0
"""


def test_a_server_that_gives_up_exits_with_an_error(url, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(BROKEN_WORKERS)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tmp_path), *sys.path]))
    server = ServerProcess(url, tmp_path, "--workers", "2")
    server.start(wait=False)
    try:
        assert server.process.wait(60) == 1
    finally:
        server.kill()
    assert "ZeroDivisionError" in (log := server.log.read_text())
    assert "A worker could not start" in log


def test_a_row_that_another_process_keeps_locked_holds_up_no_other_game(url, log, background):
    with serve(url) as server, server.client() as alice, psycopg.connect(url) as other:
        locked = alice.create("/batailles", joueurs=["A", "B"], delai=60)
        free = alice.create("/batailles", joueurs=["A", "B"])
        other.execute("SELECT 1 FROM parties WHERE id = %s FOR UPDATE", [locked[-27:]])
        server.clock.advance(61)
        server.step("run_clocks")
        assert "Another process is holding a lock" in log.text
        with server.writer_held():  # so that the two moves share a batch
            stuck, move = (background(alice.send_to, path, "tour") for path in (locked, free))
            server.until_queued(locked, free)
        assert move.result().is_success
        assert all(alice.do(free, "tour")["plis"] for _ in range(10))
        assert ok(alice.get("/health"))
        assert not stuck.done()
        other.rollback()
        assert problem(stuck.result()) == "partie-terminee"


def test_a_move_in_time_on_one_worker_beats_a_late_request_on_another(url, background, monkeypatch):
    monkeypatch.setattr(games, "GRACE", 1)
    clock = Clock()
    with (
        serve(url, clock=clock) as un,
        serve(url, clock=clock) as deux,
        un.client() as alice,
        deux.client() as bob,
    ):
        path = alice.create("/parties", joueurs=["Alice"], delai=60, secrets=["6543", "6543"])
        bob.join(path, "Bob")
        with un.writer_held():
            in_time = background(alice.send_to, path, "codes", jetons="1111")
            un.until_queued(path)
            clock.advance(60.1)
            with deux.writer_held():
                late = background(bob.send_to, path, "codes", jetons="2222")
                deux.until_queued(path)
            ok(bob.get("/health"))  # it writes, so Bob's command has had its turn
        assert (in_time.result().status_code, late.result().status_code) == (200, 200)


@pytest.mark.parametrize("damage", ["'{'", "replace(snapshot, '\"classique\"', '\"ROUGE\"')"])
def test_a_corrupt_game_can_be_deleted_by_its_creator_and_not_by_a_stranger(server, alice, carol, duel, damage):
    path = duel("/parties")
    with server.service.database.writes.begin() as connection:
        connection.exec_driver_sql(f"UPDATE parties SET snapshot = {damage} WHERE id = '{path[-27:]}'")
    assert problem(carol.delete(path)) == problem(alice.get(path)) == "erreur-interne"
    assert alice.delete(path).status_code == 204
    assert problem(alice.get(path)) == "introuvable"
