"""Clocks across real outages, on two workers."""

import os
import shutil
import signal
import sqlite3
import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import psycopg
import pytest

from app.jeux.mastermind.partie import Partie
from app.jeux.verification import verify
from tests.support.client import Client, ok
from tests.support.postgres import Cluster
from tests.support.process import ServerProcess
from tests.support.server import until

DELAI = 6


@pytest.fixture
def own_cluster(cluster):
    own = Cluster(cluster.bindir)
    yield own
    own.remove()


@contextmanager
def killed(workers):
    for worker in workers:
        worker.kill()
    yield
    for worker in workers:
        worker.start(wait=False)


@contextmanager
def frozen(workers):
    for worker in workers:
        os.kill(worker.process.pid, signal.SIGSTOP)
    yield
    for worker in workers:
        os.kill(worker.process.pid, signal.SIGCONT)


@contextmanager
def two_workers(url, folder):
    with ExitStack() as stack:
        workers = [stack.enter_context(ServerProcess(url, folder)) for _ in range(2)]
        first = stack.enter_context(Client(workers[0].url))
        yield workers, [first, stack.enter_context(Client(workers[1].url, first.token))]


def games_outlive(outage, workers, clients):
    paths = [clients[n % 2].create("/parties", joueurs=["A", "B"], delai=DELAI) for n in range(20)]
    with outage:
        time.sleep(DELAI + 1)  # only real time can pass for other processes
    for worker in workers:
        worker.wait_until_ready()
    for n, path in enumerate(paths):
        clients[n % 2].do(path, "codes", jetons="1122", siege=1, key=path)
        clients[n % 2].do(path, "abandon")
    for path in paths:
        assert clients[0].types(path).count("prolongation") == 1
        assert verify(Partie, ok(clients[1].get(f"{path}/export")))


@pytest.mark.parametrize("stop", [killed, frozen])
def test_games_go_on_after_every_worker_was_stopped(database_url, tmp_path, stop):
    with two_workers(database_url, tmp_path) as (workers, clients):
        games_outlive(stop(workers), workers, clients)


def test_games_go_on_after_postgresql_was_away(own_cluster, tmp_path):
    @contextmanager
    def away():
        own_cluster.stop("immediate")
        yield
        own_cluster.start()

    with two_workers(own_cluster.new_database(), tmp_path) as (workers, clients):
        games_outlive(away(), workers, clients)


@pytest.mark.parametrize("fault", ["table locked", "disk full"])
def test_games_go_on_after_postgresql_took_heartbeats_but_no_move(cluster, tmp_path, fault):
    url = cluster.new_database()

    @contextmanager
    def locked():
        with psycopg.connect(url) as other:
            other.execute("LOCK parties IN SHARE MODE")
            yield

    @contextmanager
    def full():
        """No file can be made, while rows still fit in the pages that exist."""
        with psycopg.connect(url) as other:
            [data] = other.execute("SHOW data_directory").fetchone()
        shutil.rmtree(folder := Path(data, "base", "pgsql_tmp"), ignore_errors=True)
        folder.touch()
        try:
            yield
        finally:
            folder.unlink()

    with two_workers(url, tmp_path) as (workers, clients):
        games_outlive(locked() if fault == "table locked" else full(), workers, clients)


def test_games_go_on_after_the_file_was_locked(sqlite_url, tmp_path):
    @contextmanager
    def away():
        with closing(sqlite3.connect(tmp_path / "tapis.db", isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            yield

    with two_workers(sqlite_url, tmp_path) as (workers, clients):
        games_outlive(away(), workers, clients)


def test_one_worker_dying_while_another_serves_prolongs_nothing(database_url, tmp_path):
    with two_workers(database_url, tmp_path) as (workers, clients):
        short, long = (clients[0].create("/parties", joueurs=["A", "B"], delai=delai) for delai in (4, 600))
        echeance = clients[0].vue(long)["echeance"]
        with killed(workers[:1]):
            until(lambda: "partie_terminee" in clients[1].types(short))
        workers[0].wait_until_ready()
        assert clients[0].vue(long)["echeance"] == echeance
        assert "prolongation" not in clients[0].types(short) + clients[0].types(long)
