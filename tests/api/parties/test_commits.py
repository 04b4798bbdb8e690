"""What the poll and the sweep would otherwise hide: the wake-up on commit, and the grace before a forfeit."""

import asyncio
import threading
from contextlib import contextmanager

import pytest

from tests.support.client import sse
from tests.support.server import Clock, serve, until


def test_a_commit_wakes_its_own_workers_waiters_with_no_poll(server):
    with server.client() as alice:
        path = alice.create("/batailles", joueurs=["A", "B"])
        # Once a stream has sent what there was, only a wake-up makes it read again.
        with alice.stream("GET", f"{path}/flux?apres=2") as response:
            evenements = sse(response)
            assert next(evenements)["type"] == "debut_partie"
            alice.do(path, "tour")
            assert next(evenements)["type"] == "pli"
            alice.delete(path)
            assert list(evenements) == []


@pytest.mark.parametrize("early", ["read", "command"])
def test_no_request_forfeits_a_move_that_came_in_time_to_another_worker(database_url, background, monkeypatch, early):
    clock = Clock()
    with (
        serve(database_url, clock=clock) as busy,
        serve(database_url, clock=clock) as idle,
        busy.client() as alice,
        idle.client() as bob,
    ):
        path = alice.create("/parties", joueurs=["Alice"], delai=60, secrets=["1234", "1234"])
        bob.join(path, "Bob")
        tried, submit = [], idle.service.writer.queue.submit

        async def noted(queued, *args, **kwargs):
            command, *_ = queued
            if command.partie_id and tried:  # the grace passes in real time, which a slow machine could outlast
                await asyncio.wrap_future(move)
            try:
                return await submit(queued, *args, **kwargs)
            finally:
                if command.partie_id:
                    tried.append(command)

        # Held on its way to the writer: a writer held inside its transaction would lock all of SQLite.
        with held(busy) as waiting:
            move = background(alice.send_to, path, "codes", jetons="1111")
            until(lambda: waiting)
            clock.advance(60.01)
            monkeypatch.setattr(idle.service.writer.queue, "submit", noted)
            other = background(bob.get, path) if early == "read" else background(bob.send_to, path, "jetons", couleur=1)
            until(lambda: tried)
        assert (move.result().status_code, other.result().status_code) == (200, 200)
        assert "abandon" not in alice.types(path)
        assert bob.vue(path)["sieges_attendus"] == [2]


@contextmanager
def held(server):
    """Meanwhile, commands on games stop short of this server's writer. Gives the list of them."""
    release, waiting, submit = threading.Event(), [], server.service.writer.submit

    async def later(command, *args, **kwargs):
        if command.partie_id:
            waiting.append(command)
            await asyncio.to_thread(release.wait, 20)
        return await submit(command, *args, **kwargs)

    server.service.writer.submit = later
    try:
        yield waiting
    finally:
        release.set()
