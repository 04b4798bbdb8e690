"""What one address may use, and that it cannot keep the others from their share."""

import asyncio
import threading
from types import SimpleNamespace

import pytest

from app.api.http import rates
from app.api.http.rates import PACE, Rate, Rates
from app.api.problems import ProblemError
from app.main import JEUX
from app.service.parties import room
from app.store.errors import UnavailableError
from app.store.lane import Lane
from tests.support.client import ok, problem, sse
from tests.support.server import serve, until

LONG_GAME = {"regles": "nsi", "graine": "7", "joueurs": ["A", "B"]}


def coming_from(address):
    return {"X-Forwarded-For": address}


@pytest.fixture
def clock(monkeypatch):
    """The limiter's own. It has no time of day, which could be set back."""
    clock = SimpleNamespace(now=1000.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(rates, "time", clock)
    return clock


def test_what_is_refused_is_not_counted(clock):
    allowance = Rates(1).of("192.0.2.1")
    allowance.spend(Rate.REVIEWS, 60)
    for _ in range(1000):
        with pytest.raises(ProblemError) as refused:
            allowance.spend(Rate.REVIEWS)
    clock.now += int(refused.value.headers["Retry-After"])
    assert clock.now == 1001
    allowance.spend(Rate.REVIEWS)


def test_addresses_that_owe_nothing_are_forgotten_and_the_others_never(clock):
    limits = Rates(1)
    limits.of("192.0.2.1").spend(Rate.REVIEWS, 60)
    for n in range(6000):
        limits.of(f"10.0.{n // 256}.{n % 256}").spend(Rate.REVIEWS)
    with pytest.raises(ProblemError):
        limits.of("192.0.2.1").spend(Rate.REVIEWS)
    for _ in range(3010):
        clock.now += 60
        limits.of("192.0.2.2").spend(Rate.REVIEWS)
    assert list(limits.meters[Rate.REVIEWS]._paid) == ["192.0.2.2"]


def test_a_burst_is_spread_out_and_even_a_refusal_waits(clock, monkeypatch):
    delays = []

    async def sleep(seconds):
        delays.append(seconds)

    async def burst(allowance, requests):
        for _ in range(requests):
            await allowance.pace()

    monkeypatch.setattr(rates, "asyncio", SimpleNamespace(sleep=sleep))
    limits = Rates(1)
    with pytest.raises(ProblemError):
        asyncio.run(burst(limits.of("192.0.2.1"), 11 * PACE))
    assert delays[PACE] - delays[0] == pytest.approx(1) and delays[-2:] == pytest.approx([10, 1], abs=0.01)
    delays.clear()
    asyncio.run(burst(limits.of("192.0.2.2"), 40))
    assert delays == []


def test_an_exempt_address_has_no_limit(no_refill):
    with serve("sqlite://", rate_limit=0.003, rate_exempt="192.0.2.0/28, 2001:db8::7") as server, server.client() as c:
        addresses = ["192.0.2.7", "::ffff:192.0.2.8", "2001:db8::7", "2001:db8::8", "192.0.2.16"]
        second = [[c.post("/parties", headers=coming_from(a)).status_code for _ in range(2)][1] for a in addresses]
    assert second == [201, 201, 201, 429, 429]


def test_a_run_is_charged_for_the_tricks_that_it_plays(no_refill):
    with serve("sqlite://", rate_limit=0.05) as server, server.client() as alice:  # 2,500 tricks
        for _ in range(10):
            assert len(alice.do(alice.create("/batailles", donne=[["AS"], ["KH"]]), "tour", nombre=1000)["plis"]) == 1
        path = alice.create("/batailles", **LONG_GAME)
        statuses = [alice.send_to(path, "tour", nombre=1000).status_code for _ in range(4)]
        assert statuses == [200, 200, 200, 429] and alice.do(path, "tour")["plis"]


def test_events_are_charged_as_they_are_read_and_a_stream_is_told_to_come_back(no_refill):
    with serve("sqlite://", rate_limit=0.002) as server, server.client() as alice:  # 600 events
        path = alice.create("/batailles", **LONG_GAME)
        alice.do(path, "tour", nombre=1000)
        for _ in range(5):
            assert len(ok(alice.get(f"{path}/evenements?apres=1000&limite=1000"))["evenements"]) == 3
        assert len(ok(alice.get(f"{path}/evenements?limite=1000"))["evenements"]) == 1000
        assert problem(alice.get(f"{path}/evenements")) == "trop-de-requetes"
        assert alice.get(f"{path}/flux").text.startswith("retry:") and alice.do(path, "tour")["plis"]


def test_a_list_is_charged_by_its_rows(no_refill):
    with serve("sqlite://", rate_limit=0.002, rate_exempt="192.0.2.1") as server, server.client() as alice:
        for _ in range(100):
            alice.post("/parties", json={"publique": True}, headers=coming_from("192.0.2.1"))
        refusal = next(r for r in (alice.get("/parties?limite=100") for _ in range(9)) if not r.is_success)
        assert "rows read" in refusal.json()["detail"]


def test_a_waiter_that_wakes_takes_one_of_its_addresss_slots(clock, background):
    with serve("sqlite://", rate_limit=1) as server, server.client() as alice:
        path = alice.create("/batailles", joueurs=["A", "B"])
        polls = [background(alice.get, f"{path}?attendre=20&apres=3", headers=coming_from("192.0.2.1")) for _ in "123"]
        server.until_waiters(3)
        watches = set().union(*server.service.wakeups._watches.values())
        until(lambda: all(watch._future for watch in watches))  # one that is still reading would never need waking
        alice.do(path, "tour")
        assert all(ok(poll.result())["version"] == 4 for poll in polls)
        assert server.app.state.rates.pace.owed("192.0.2.1") * PACE == pytest.approx(3 + 3)


def test_answers_kept_under_keys_are_charged_by_their_size(no_refill):
    with serve("sqlite://", rate_limit=0.001) as server, server.client() as alice:  # 12 kB
        path = alice.create("/batailles", **LONG_GAME)
        ok(alice.send_to(path, "tour", key="un", nombre=1000))
        assert problem(alice.send_to(path, "tour", key="deux")) == "trop-de-requetes"
        assert alice.do(path, "tour")["plis"]


def test_at_the_limit_on_events_drafts_stop_and_the_game_can_still_be_won(alice, monkeypatch):
    path = alice.create("/parties", joueurs=["A", "B"], secrets=["1234", "4321"])
    monkeypatch.setattr(room, "EVENEMENTS_MAX", alice.vue(path)["version"] + 1)
    alice.do(path, "jetons", couleur=1)
    refused = alice.send_to(path, "jetons", couleur=3), alice.delete(f"{path}/jetons/dernier")
    assert set(map(problem, refused)) == {"trop-d-evenements"} and alice.vue(path)["actions"] == ["codes", "abandon"]
    assert [alice.do(path, "codes", jetons=code)["victoire"] for code in ("1234", "1111")] == [True, False]
    assert alice.do(path, "revanche")["partie"]["statut"] == "en_cours"


@pytest.mark.parametrize("jeu", JEUX, ids=lambda jeu: jeu.nom)
@pytest.mark.parametrize("ending", ["abandon", "delai"])
def test_at_the_limit_on_events_nobody_leaves_but_the_game_starts_and_ends(server, alice, monkeypatch, jeu, ending):
    monkeypatch.setattr(room, "EVENEMENTS_MAX", 3)
    path = alice.create(jeu.prefix, joueurs=["A"], delai=60)
    alice.do(path, "abandon")
    alice.join(path, "A")
    assert problem(alice.send_to(path, "abandon")) == "trop-d-evenements"
    assert alice.join(path, "B")["partie"]["statut"] == "en_cours"
    alice.do(path, "abandon") if ending == "abandon" else server.clock.advance(61)
    assert alice.vue(path)["resultat"]["motif"] == ending


def test_a_long_game_is_the_same_in_pages_in_a_stream_and_in_a_streamed_export(alice, monkeypatch):
    monkeypatch.setattr(room, "EVENEMENTS_MAX", 100)  # tricks go on past it
    path = alice.create("/batailles", **LONG_GAME | {"regles": {"nom": "nsi", "tours_max": 1234}})
    partie, evenements = alice.finish(path), alice.evenements(path)
    assert [evenement["numero"] for evenement in evenements] == list(range(1, 1239))
    assert list(sse(alice.get(f"{path}/flux"))) == evenements

    response = alice.get(f"{path}/export")
    export = ok(response)
    assert response.headers["transfer-encoding"] == "chunked"
    assert (export["partie"], export["evenements"]) == (partie, evenements)
    assert JEUX[1].export.model_validate_json(response.content).model_dump(mode="json") == export


def test_a_lane_takes_addresses_in_turn_and_outlives_those_who_give_up():
    async def run():
        lane, served = Lane(timeout=5, rest=1), []

        async def job(name):
            async with lane.turn(name[0]):
                served.append(name)

        async with lane.turn("a"):
            jobs = {name: asyncio.create_task(job(name)) for name in ("a1", "a2", "a3", "b1", "b2", "c1", "d1")}
            await asyncio.sleep(0)
            jobs["c1"].cancel()
        await asyncio.wait(jobs.values())
        return served

    assert asyncio.run(run()) == ["b1", "d1", "a1", "b2", "a2", "a3"]


def test_a_wait_for_a_lane_has_an_end():
    async def run():
        lane = Lane(timeout=0.01)
        async with lane.turn("a"):
            with pytest.raises(UnavailableError):
                await lane.turn("b").__aenter__()
        async with lane.turn("b"):
            return len(lane)

    assert asyncio.run(run()) == 0


def test_a_bot_is_seated_ahead_of_another_addresss_many_analyses(server, alice, background, monkeypatch):
    path = alice.create("/parties", regles="solo", joueurs=["A"], secrets=["1234"])
    alice.do(path, "codes", jetons="1234")
    think, release, works = server.service.think, threading.Event(), []

    def held(work):
        works.append(work.func.__name__)
        return think(lambda: release.wait(20) and work())

    monkeypatch.setattr(server.service, "think", held)
    lane = server.app.state.rates.lanes[Rate.SOLVER]
    calls = [background(alice.get, f"{path}/analyse", headers=coming_from("192.0.2.1")) for _ in range(6)]
    until(lambda: len(lane) == 5)
    calls.append(background(alice.post, "/parties", json={"joueurs": ["A", {"bot": "knuth"}]}))
    until(lambda: len(lane) == 6)
    release.set()
    assert all(call.result().is_success for call in calls)
    assert [work == "analyser" for work in works].index(False) == 1
