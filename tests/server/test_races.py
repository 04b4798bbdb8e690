"""Simultaneous requests, against a real server with two workers."""

import asyncio
import json
from collections import Counter
from functools import partial
from itertools import islice

import pytest

from tests.support.client import Client, ok, problem, sse, together


def one_answer(responses, status):
    assert {(response.status_code, response.content) for response in responses} == {(status, responses[0].content)}
    assert sum("idempotent-replayed" not in response.headers for response in responses) == 1
    return responses[0].json()


def test_twenty_requests_with_one_key_act_once(process):
    with Client(process.url) as alice:

        def twenty(path, key, **body):
            return together([lambda: alice.post(path, json=body, headers={"Idempotency-Key": key})] * 20)

        path = "/batailles/" + one_answer(twenty("/batailles", "create", joueurs=["A"]), 201)["id"]
        one_answer(twenty(f"{path}/joueurs", "join", nom="B"), 201)
        one_answer(twenty(f"{path}/tour", "play"), 200)
        assert alice.types(path) == ["ajouter_joueur", "ajouter_joueur", "debut_partie", "pli"]
        assert len(ok(alice.get("/batailles?miennes=true"))["parties"]) == 1


def test_twelve_joins_fill_exactly_the_free_seats(process):
    with Client(process.url, token=False) as anyone:
        path = anyone.create("/parties", regles={"nb_joueurs": 4}, joueurs=["Alice"])
        responses = together([lambda n=n: anyone.send_to(path, "joueurs", nom=f"J{n}") for n in range(12)])
    assert sorted(r.json()["siege"] for r in responses if r.is_success) == [2, 3, 4]
    assert [problem(r) for r in responses if r.is_error] == ["partie-complete"] * 9


def test_two_calls_for_a_trick_or_a_rematch_give_one(process):
    with Client(process.url) as alice, Client(process.url) as bob:
        path = alice.create("/batailles", joueurs=["Alice"])
        bob.join(path, "Bob")
        for _ in range(5):
            responses = together([partial(client.send_to, path, "tour") for client in (alice, bob)])
            assert sorted(response.status_code for response in responses) == [200, 202]
            assert alice.do(path, "abandon")["partie"]["tour"] == 2
            [suite] = {a["id"] for a in together([partial(c.do, path, "revanche") for c in (alice, bob) * 4])}
            path = f"/batailles/{suite}"
        assert len(ok(alice.get("/batailles?miennes=true"))["parties"]) == 6


def test_a_stream_cut_and_resumed_at_any_event_has_no_gap_and_no_repeat(process):
    with Client(process.url) as alice:
        path = alice.create("/batailles", regles={"tours_max": 12}, joueurs=["A", "B"], graine="tapis")
        seen = []
        while True:
            if len(seen) in (3, 6, 9):
                alice.do(path, "tour", nombre=4)
            headers = {"Last-Event-ID": str(seen[-1]["numero"])} if seen else {}
            with alice.stream("GET", f"{path}/flux?apres=0", headers=headers) as response:
                if response.status_code == 204:
                    break
                seen += islice(sse(response), 1)
        assert seen == alice.evenements(path)
        assert len(seen) == 16


@pytest.mark.parametrize("parties", [500, 1])
def test_five_hundred_connections_at_once(process, parties):
    async def post(connection, path, body):
        reader, writer = connection
        head = f"POST {path} HTTP/1.1\r\nHost: tapis\r\nAuthorization: Bearer {alice.token}\r\n"
        writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
        head = await reader.readuntil(b"\r\n\r\n")
        length = int(head.lower().partition(b"content-length:")[2].split()[0])
        return int(head.split()[1]), json.loads(await reader.readexactly(length))

    async def storm():
        connections = [await asyncio.open_connection("127.0.0.1", process.port) for _ in range(500)]
        body = '{"regles": "simplifiee", "graine": "11"}'  # a game of over 500 tricks
        created = await asyncio.gather(*(post(c, "/batailles", body) for c in connections[:parties]))
        paths = [f"/batailles/{answer['id']}/tour" for _, answer in created]
        played = await asyncio.gather(*(post(c, paths[n % parties], "") for n, c in enumerate(connections)))
        for _, writer in connections:
            writer.close()
        return played

    with Client(process.url) as alice:
        played = asyncio.run(asyncio.wait_for(storm(), 60))
    assert Counter(status for status, _ in played) == {200: 500}
    tours = sorted(answer["plis"][0]["tour"] for _, answer in played)
    assert tours == ([1] * 500 if parties == 500 else list(range(1, 501)))
