"""No address can keep the others from their turn, whatever route it calls."""

import asyncio
from types import SimpleNamespace

import httpx
import pytest
from fastapi import APIRouter
from fastapi.responses import StreamingResponse

from app.api.application import build
from app.api.dependencies import ServiceDep, WriteIntent
from app.api.http import sharing
from app.api.http.route import TapisRoute
from app.main import JEUX
from app.service.changes import once
from app.service.identifiers import new_token
from app.settings import Settings
from app.store import batcher, turns
from tests.support.client import ok, problem
from tests.support.server import Clock, serve, until

FLOOD = 24


@pytest.fixture
def stopwatch(monkeypatch):
    """The clock by which turns are measured. Only the slow routes move it, so the machine's speed does not count."""
    clock = SimpleNamespace(now=1000.0, monotonic=lambda: clock.now)
    for module in sharing, turns, batcher:
        monkeypatch.setattr(module, "time", clock)
    return clock


def slow_routes(served, stopwatch):
    """Each is slow in another place, and knows nothing of fairness."""
    router = APIRouter(route_class=TapisRoute)

    def work(who, queue=None):
        if queue is not None and served == ["first"]:  # the queue's thread starts once every call has reached it
            until(lambda: len(queue) + len(queue._running) == FLOOD + 1)
        stopwatch.now += 0.008
        served.append(who)

    @router.post("/loop/{who}")
    async def on_the_loop(who: str):
        work(who)

    @router.post("/stream/{who}")
    async def in_a_stream(who: str):
        async def chunks():
            work(who)
            yield b"done"

        return StreamingResponse(chunks())

    @router.post("/reader/{who}")
    async def in_a_reader(who: str, service: ServiceDep):
        await service.query(lambda _: work(who, service.sessions._queries))

    @router.post("/writer/{who}")
    async def in_the_writer(who: str, intent: WriteIntent, service: ServiceDep):
        await once(service.writer, intent, lambda *_: work(who, service.writer.queue))

    @router.post("/locked/{who}")
    async def under_a_lock(who: str, intent: WriteIntent, service: ServiceDep):
        await once(service.writer, intent, lambda *_: work(who, service.writer.queue), lock="slow")

    @router.post("/solver/{who}")
    async def in_the_solver(who: str, service: ServiceDep):
        await service.think(lambda: work(who, service._solver))

    return router


async def place_in_line(where, address, stopwatch):
    """How many of a flood's calls are served before one that comes after them all, from `address`."""
    app, served = build(Settings(database_url="sqlite://"), Clock(), tuple(JEUX), jobs=()), []
    app.include_router(slow_routes(served, stopwatch))

    async def call(who, address):
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app, client=(address, 1))) as client:
            headers = {"Authorization": f"Bearer {new_token()}"}
            (await client.post(f"http://tapis/{where}/{who}", headers=headers)).raise_for_status()

    async with app.router.lifespan_context(app):
        await call("first", "192.0.2.9")  # FastAPI prepares a route at its first call
        await asyncio.gather(*[call("flood", "192.0.2.1") for _ in range(FLOOD)], call("other", address))
    return served[1:].index("other")


@pytest.mark.parametrize("where", ["loop", "stream", "reader", "writer", "locked", "solver"])
def test_another_address_gets_its_turn_during_a_flood_of_a_slow_route(where, stopwatch):
    assert asyncio.run(place_in_line(where, "192.0.2.2", stopwatch)) < FLOOD / 3


@pytest.mark.parametrize(("address", "is_another"), [("::ffff:192.0.2.1", False), ("2001:db8::1", True)])
def test_the_same_address_waits_for_its_own_flood_however_it_is_spelt(address, is_another, stopwatch):
    assert (asyncio.run(place_in_line("writer", address, stopwatch)) < FLOOD) is is_another


def test_a_full_queue_refuses_only_the_address_that_filled_it(sqlite_url, background):
    with serve(sqlite_url, max_queue=2) as server, server.client() as alice:
        paths = [alice.create("/batailles", joueurs=["A", "B"]) for _ in range(3)]
        with server.writer_held():
            calls = [background(alice.send_to, path, "tour") for path in paths[:2]]
            server.until_queued(*paths[:2])
            assert problem(alice.send_to(paths[2], "tour")) == "indisponible"
            calls.append(background(alice.post, f"{paths[2]}/tour", headers={"X-Forwarded-For": "192.0.2.1"}))
            server.until_queued(paths[2])
        assert all(ok(call.result()) for call in calls)


def test_a_move_that_came_in_time_is_not_overtaken_by_its_forfeit(sqlite_url, background):
    """The sweep has a line of its own, which is shorter than that of a busy address."""
    with serve(sqlite_url) as server, server.client() as alice:
        path, *others = [alice.create("/parties", joueurs=["A", "B"], delai=delai) for delai in (60, None, None)]
        with server.writer_held():
            ahead = [background(alice.do, other, "codes", jetons="1122") for other in others]
            server.until_queued(*others)
            move = background(alice.send_to, path, "codes", jetons="1122")
            server.until_queued(path)
            server.clock.advance(61)
            sweep = background(server.step, "run_clocks")
            until(lambda: [command.partie_id for command in server.queued()].count(path[-27:]) == 2)
        sweep.result()
        assert all(call.result() for call in ahead)
        assert ok(move.result())["partie"]["statut"] == "en_cours"
