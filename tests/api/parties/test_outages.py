"""An outage costs nobody their turn."""

from contextlib import contextmanager

import pytest

from app.jeux.mastermind.partie import Partie
from app.jeux.verification import DifferenceError, verify
from tests.api.parties.test_clocks import seconds_left
from tests.support.client import ok
from tests.support.server import Clock, serve


@pytest.fixture
def up(database_url):
    """Serves the same database to the same person, after being `down` for that long."""
    clock, tokens = Clock(), []

    @contextmanager
    def up(down=0):
        clock.advance(down)
        with serve(database_url, clock=clock) as server, server.client(*tokens[:1]) as alice:
            tokens.append(alice.token)
            yield server, alice

    return up


def beat_at(server, seconds):
    """As if a worker had served for that much longer."""
    now = server.clock.now
    server.sql(f"INSERT INTO heartbeats VALUES ('another {now}', 'mastermind', {now + seconds})")


@pytest.mark.parametrize(("delai", "used", "left"), [(60, 0, 60), (60, 20, 40), (60, 59, 30), (10, 8, 10)])
def test_a_clock_gets_back_what_it_had_and_time_to_reconnect(up, delai, used, left):
    with up() as (server, alice):
        path = alice.create("/parties", joueurs=["A", "B"], delai=delai)
        beat_at(server, used)
    with up(down=10_000) as (server, alice):
        vue = alice.vue(path)
        assert (vue["statut"], seconds_left(server, vue)) == ("en_cours", left)
        last = alice.evenements(path)[-1]
        assert (last["type"], last["numero"], last["echeance"]) == ("prolongation", vue["version"], vue["echeance"])
        server.clock.advance(left + 1)
        assert alice.vue(path)["resultat"]["motif"] == "delai"
        export = ok(alice.get(f"{path}/export"))
    assert verify(Partie, export)
    export["evenements"].append(last | {"numero": len(export["evenements"]) + 1})
    with pytest.raises(DifferenceError, match="not a legal move"):
        verify(Partie, export)


def test_a_deadline_that_passed_before_the_outage_stands(up):
    with up() as (server, alice):
        path = alice.create("/parties", joueurs=["A", "B"], delai=60)
        beat_at(server, 60.2)
    with up(down=1000) as (server, alice):
        assert alice.vue(path)["resultat"]["motif"] == "delai"
        assert "prolongation" not in alice.types(path)


def test_a_gap_of_three_seconds_is_no_outage(up):
    with up() as (server, alice):
        path = alice.create("/parties", joueurs=["A", "B"], delai=60)
    with up(down=2.9) as (server, alice):
        assert seconds_left(server, alice.vue(path)) == 57
        assert "prolongation" not in alice.types(path)


def test_each_outage_is_made_up_for_once_and_only_to_clocks_that_met_it(up):
    with up() as (server, alice):
        old = alice.create("/parties", joueurs=["A", "B"], delai=600)
    with up(down=100) as (server, alice):
        new = alice.create("/parties", joueurs=["A", "B"], delai=600)
        assert seconds_left(server, alice.vue(old)) == 600
        beat_at(server, 50)
    with up(down=5000) as (server, alice):
        server.clock.advance(10)
        assert [seconds_left(server, alice.vue(path)) for path in (old, new, old)] == [540] * 3
        assert [alice.types(path).count("prolongation") for path in (old, new)] == [2, 1]


def test_lists_and_streams_hear_of_it_with_nobody_looking_at_the_game(up):
    with up() as (server, alice):
        paths = [alice.create("/batailles", joueurs=["A", "B"], delai=delai) for delai in (60, 6000)]
    with up(down=100) as (server, alice):
        server.step("adjust_clocks", "run_clocks")
        for path in paths:
            assert ok(alice.get(f"{path}/evenements?apres=3&attendre=20"))["evenements"][0]["type"] == "prolongation"
        assert [seconds_left(server, row) for row in ok(alice.get("/moi/parties"))["parties"]] == [6000, 60]


@pytest.mark.parametrize(("delai", "down", "left"), [(60, 100, 60), (60, 980, 20), (None, 100, 900)])
def test_a_contests_end_never_moves(up, delai, down, left):
    with up() as (server, alice):
        concours = alice.create("/concours", duree=1000, delai=delai)
        ok(alice.send_to(concours, "participants", nom="A"), 201)
        path = f"/parties/{alice.do(concours, 'parties')['id']}"
    with up(down=down) as (server, alice):
        assert seconds_left(server, alice.vue(path)) == left
        assert seconds_left(server, alice.do(concours, "parties")["partie"]) == left


def test_old_beats_and_outages_are_forgotten(up):
    for down in 0, 100:
        with up(down) as (_, alice):
            alice.create("/parties", joueurs=["A", "B"], delai=60)
    with up(down=41 * 24 * 3600) as (server, _):
        server.step("purge")
        assert server.sql("SELECT (SELECT count(DISTINCT worker) FROM heartbeats), count(*) FROM outages") == [(1, 1)]


def test_a_server_with_no_clock_running_writes_nothing_and_has_no_outage(up):
    with up() as (_, alice):
        alice.create("/parties", joueurs=["A", "B"])
    with up(down=100) as (server, alice):
        beats = server.sql("SELECT * FROM heartbeats")
        server.step("heartbeat")
        assert server.sql("SELECT * FROM heartbeats") == beats
        alice.create("/parties", joueurs=["A", "B"], delai=60)
        assert server.sql("SELECT * FROM outages") == []
