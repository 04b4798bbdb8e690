"""A system clock that was wrong leaves no trace once it is right."""

import time
from types import SimpleNamespace

import pytest

from app.store import system_clock as module
from app.store.system_clock import system_clock
from tests.api.parties.test_clocks import seconds_left
from tests.api.parties.test_outages import up  # noqa: F401
from tests.support.client import ok
from tests.support.server import serve

HOUR = 3600
JOBS = ("heartbeat", "adjust_clocks", "run_clocks", "close_contests")


@pytest.fixture
def machine(monkeypatch):
    """The machine's two clocks, which only the test moves: `error` is how wrong the time of day is."""
    machine = SimpleNamespace(elapsed=0, error=0)
    start = time.time()
    clocks = SimpleNamespace(monotonic=lambda: machine.elapsed, time=lambda: start + machine.elapsed + machine.error)
    monkeypatch.setattr(module, "time", clocks)
    for name, value in vars(module.SystemClock()).items():
        monkeypatch.setattr(system_clock, name, value)
    return machine


def serve_for(server, machine, seconds):
    for _ in range(seconds):
        machine.elapsed += 1
        server.step(*JOBS)


@pytest.mark.parametrize("error", [HOUR, -HOUR])
def test_a_clock_that_is_wrong_for_two_seconds_changes_nothing(sqlite_url, machine, error):
    with serve(sqlite_url, clock=system_clock) as server, server.client() as alice:
        paths = alice.create("/parties", joueurs=["A", "B"], delai=60), alice.create("/concours", duree=600)
        before = [alice.vue(path) for path in paths]
        machine.error = error
        serve_for(server, machine, 2)
        machine.error = 0
        serve_for(server, machine, 2)
        assert [alice.vue(path) for path in paths] == before
        assert server.sql("SELECT * FROM outages") == []


@pytest.mark.parametrize("error", [HOUR, -HOUR])
def test_a_clock_that_is_wrong_for_long_costs_nobody_a_turn_and_gives_nobody_an_hour(sqlite_url, machine, error):
    with serve(sqlite_url, clock=system_clock) as server, server.client() as alice:
        alice.create("/parties", joueurs=["A", "B"], delai=60)
        machine.error = error
        serve_for(server, machine, 12)
        alice.create("/parties", joueurs=["A", "B"], delai=60)
        machine.error = 0
        serve_for(server, machine, 12)
        rows = ok(alice.get("/moi/parties"))["parties"]
    now = SimpleNamespace(clock=SimpleNamespace(now=system_clock()))
    assert [30 <= seconds_left(now, row) <= 60 for row in rows] == [True, True]


def test_a_worker_that_has_not_followed_the_clock_back_yet_declares_no_forfeit(sqlite_url, machine):
    with serve(sqlite_url) as server, server.client() as alice:
        path = alice.create("/parties", joueurs=["A", "B"], delai=60)
        server.clock.advance(HOUR)
        machine.error = -HOUR
        assert alice.vue(path)["statut"] == "en_cours"


def test_a_new_game_has_its_own_delai_after_a_restart_with_the_right_time(up):  # noqa: F811
    for down in 0, HOUR:
        with up(down) as (_, alice):
            old = alice.create("/parties", joueurs=["A", "B"], delai=60)
    with up(down=-HOUR) as (server, alice):
        new = alice.create("/parties", joueurs=["A", "B"], delai=2)
        assert [seconds_left(server, alice.vue(path)) for path in (old, new)] == [60, 2]


def test_a_real_outage_is_made_up_for_after_the_clock_was_set_back(up):  # noqa: F811
    for down in 0, -HOUR:
        with up(down) as (_, alice):
            path = alice.create("/parties", joueurs=["A", "B"], delai=60)
    with up(down=100) as (server, alice):
        assert seconds_left(server, alice.vue(path)) == 60
