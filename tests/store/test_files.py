"""SQLite's files and the backups: who may read them, and how the log is kept."""

import os
import sqlite3
import subprocess
import threading
import time
from contextlib import closing, contextmanager
from pathlib import Path, PureWindowsPath

import pytest

from app.store import wal
from app.store.database import Database, begin
from tests.support.operator import tapis
from tests.support.server import serve, until
from tests.test_docs import EXAMPLES, libpq_variables

MB = 1_000_000


@pytest.fixture(autouse=True)
def _the_usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


@pytest.fixture
def database(sqlite_url):
    with closing(Database(sqlite_url)) as database:
        with database.writes.connect() as connection:
            connection.exec_driver_sql("CREATE TABLE t AS SELECT 1 AS n, x'' AS filler")
        yield database


def write(database, size):
    with database.writes.begin() as connection:
        begin(connection)
        connection.exec_driver_sql(f"UPDATE t SET n = n + 1, filler = randomblob({size})")
    return Path(f"{database.file}-wal").stat().st_size


@contextmanager
def reading(database):
    with closing(sqlite3.connect(database.file)) as reader:
        reader.executescript("BEGIN; SELECT n FROM t")
        yield


def modes(folder, pattern="tapis.db*"):
    return [path.stat().st_mode & 0o777 for path in folder.glob(pattern)]


def test_a_new_database_is_its_owners_alone(database, tmp_path, caplog):
    assert modes(tmp_path) == [0o600] * 3
    assert not caplog.get_records("setup")


@pytest.mark.parametrize(("found", "left"), [(0o644, 0o600), (0o664, 0o600), (0o640, 0o640), (0o660, 0o660)])
def test_files_open_to_everybody_are_closed_and_a_groups_are_left(database, sqlite_url, tmp_path, found, left):
    for path in tmp_path.iterdir():
        path.chmod(found)
    with serve(sqlite_url):
        assert modes(tmp_path) == [left] * 3


def test_the_manuals_backup_and_restore_write_private_files(database_url, tmp_path, request):
    kind, environment = database_url.partition(":")[0], os.environ | libpq_variables(database_url)
    folder, backup = tmp_path, "backup.dump"
    if kind == "sqlite":
        folder, backup = Path(database_url.removeprefix("sqlite:///")).parent, "backup.db"
    else:
        environment["PATH"] += f"{os.pathsep}{request.getfixturevalue('cluster').bindir}"
    for earlier in backup, "backup.new":
        (folder / earlier).touch(0o644)
    with serve(database_url):
        subprocess.run(["bash", "-c", EXAMPLES[f"{kind}-backup"]], cwd=folder, env=environment, check=True)
    assert modes(folder, "backup*") == [0o600]
    if kind == "sqlite":
        (folder / "tapis.db").chmod(0o644)
        subprocess.run(["bash", "-c", EXAMPLES["sqlite-restore"]], cwd=folder, check=True)
        assert modes(folder) == [0o600]


def test_the_manuals_vacuum_runs_only_alone(sqlite_url, tmp_path):
    def vacuum():
        return subprocess.run(["bash", "-c", EXAMPLES["sqlite-vacuum"]], cwd=tmp_path, capture_output=True, text=True)

    with serve(sqlite_url):
        assert "database is locked" in vacuum().stderr
    assert vacuum().returncode == 0


def test_no_commit_can_start_during_a_checkpoint(sqlite_url, tmp_path, monkeypatch):
    connect, connections, checkpoints = sqlite3.connect, [], []

    def try_to_write(statement):
        if "wal_checkpoint" in statement:
            with closing(connect(tmp_path / "tapis.db", timeout=0)) as rival:
                try:
                    rival.execute("BEGIN IMMEDIATE")
                    checkpoints.append("met")
                except sqlite3.OperationalError as error:
                    checkpoints.append(str(error))

    class Watched(sqlite3.Connection):
        def __init__(self, *arguments, **options):
            super().__init__(*arguments, **options)
            self.set_trace_callback(try_to_write)

        def close(self):
            connections.append(self.execute("PRAGMA wal_autocheckpoint").fetchone())
            super().close()

    for module in sqlite3, sqlite3.dbapi2:
        monkeypatch.setattr(module, "connect", Watched)
    with serve(sqlite_url) as server, server.client() as alice:
        partie_id = alice.create("/parties")[-27:]
    with closing(Database(sqlite_url)) as database:
        with database.writes.connect() as connection:
            connection.exec_driver_sql("CREATE TABLE t AS SELECT 1 AS n, x'' AS filler")
        write(database, 17 * MB), write(database, 0)
    by_the_writer = len(checkpoints)
    assert tapis("admin", "delete", partie_id, "--yes", url=sqlite_url).exit_code == 0
    assert set(connections) == {(0,)}
    assert 0 < by_the_writer < len(checkpoints)
    assert set(checkpoints) == {"database is locked"}


def test_the_log_shrinks_after_a_burst(database):
    with reading(database):
        assert [write(database, 8 * MB) for _ in range(4)][-1] > 32 * MB
    until(lambda: write(database, 0) <= 16 * MB, seconds=5)


def test_the_log_stays_short_under_two_writers_and_reads_that_overlap(database, sqlite_url, background):
    done = threading.Event()

    def read():
        while not done.is_set():
            with reading(database):
                time.sleep(0.02)

    def fill():
        with closing(Database(sqlite_url)) as own:
            return max(write(own, MB // 2) for _ in range(100))

    readers = [background(read) for _ in range(3)]
    try:
        longest = max(writer.result() for writer in [background(fill), background(fill)])
    finally:
        done.set()
    assert longest < 64 * MB
    assert [reader.result() for reader in readers] == [None] * 3
    with database.reads.connect() as connection:
        assert connection.exec_driver_sql("SELECT n, integrity_check FROM t, pragma_integrity_check").one() == (
            201,
            "ok",
        )


def test_the_log_is_copied_for_a_database_on_a_windows_network_drive(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # here the whole path is an ordinary file's name
    path = PureWindowsPath(r"\\school\teachers\100% club\tapis.db")
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        wal.prepare(connection)
        connection.execute("CREATE TABLE parties (id)")
        wal.Wal(path)._checkpoint(pause=0)
        assert b"parties" in (tmp_path / str(path)).read_bytes()
