"""Crashes and outages under load. Leaving a `Load` checks that what was acknowledged is stored exactly once."""

import sqlite3
from contextlib import closing

import psutil
import pytest

from tests.support.client import Client, problem
from tests.support.faults import Load, kill_repeatedly
from tests.support.process import ServerProcess


def test_sigkill_loses_and_doubles_nothing(database_url, tmp_path):
    assert kill_repeatedly(database_url, tmp_path, kills=2)["broken connections"]


def test_postgresql_restarts(cluster, tmp_path):
    url = cluster.new_database().replace("postgresql://", "postgres://")
    with ServerProcess(url, tmp_path) as server, Load(server.url, 8) as load, Client(server.url) as probe:
        for mode in "fast", "immediate":
            load.wait_for(100, "moves")
            cluster.stop(mode)
            try:
                load.wait_for(8, "503")
                assert problem(probe.get("/health")) == "indisponible"
                assert probe.get(f"/parties/{'0' * 27}/flux").text.startswith("retry:")
            finally:
                cluster.start()
        load.wait_for(100, "moves")
    assert not load.tally["broken connections"]


def test_another_program_locks_the_sqlite_file(sqlite_url, tmp_path):
    with ServerProcess(sqlite_url, tmp_path) as server, Load(server.url, 8) as load:
        load.wait_for(50, "moves")
        with closing(sqlite3.connect(tmp_path / "tapis.db", timeout=60)) as other:
            other.execute("BEGIN EXCLUSIVE")
            load.wait_for(1, "503")
        load.wait_for(50, "moves")
    assert "database is locked" in server.log.read_text()


@pytest.mark.skipif(not psutil.LINUX, reason="only Linux can limit another process's files")
def test_the_sqlite_file_cannot_grow(sqlite_url, tmp_path):
    with ServerProcess(sqlite_url, tmp_path) as server, Load(server.url, 8) as load:
        load.wait_for(50, "moves")
        [process] = server.family()
        limits = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, ((tmp_path / "tapis.db-wal").stat().st_size + 10_000, limits[1]))
        load.wait_for(24, "503")
        process.rlimit(psutil.RLIMIT_FSIZE, limits)
        load.wait_for(50, "moves")
