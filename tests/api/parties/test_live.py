"""ETags, paging, long polling and streams."""

import socket
from contextlib import closing
from itertools import islice

import pytest

from app.api.parties import feed
from app.store.wakeups import POLL_INTERVAL
from tests.support.client import ok, pointers, problem, sse
from tests.support.server import serve, until


def test_an_etag_names_one_callers_view_at_one_version(alice, bob, duel):
    path = duel("/parties")
    response = alice.get(path)
    etag = response.headers["etag"]
    assert "Authorization" in response.headers["vary"]
    assert response.headers["cache-control"] == "private, no-cache"
    for header in etag, f'"x", W/{etag}':
        assert alice.get(path, headers={"If-None-Match": header}).status_code == 304
    assert bob.get(path, headers={"If-None-Match": etag}).status_code == 200
    alice.do(path, "jetons", couleur=1)
    assert alice.get(path, headers={"If-None-Match": etag}).status_code == 200


def test_pages_of_events_join_up_wherever_they_start(alice):
    path = alice.create("/batailles", graine="tapis")
    for nombre in 1, 120, 1, 50:
        version = alice.do(path, "tour", nombre=nombre)["partie"]["version"]
    tous = alice.evenements(path)
    assert [e["numero"] for e in tous] == list(range(1, 176))
    assert version == 175
    assert ok(alice.get(f"{path}/evenements"))["evenements"] == tous[:100]
    for apres in 0, 3, 4, 5, 53, 54, 55, 124, 174, 175, 900:
        for limite in 1, 50, 51:
            page = ok(alice.get(f"{path}/evenements", params={"apres": apres, "limite": limite}))
            assert page == {"evenements": tous[apres : apres + limite], "version": 175}


def test_waiting_for_your_turn_outlasts_the_other_players_draft(server, alice, bob, duel, background):
    path = duel("/parties")
    assert alice.vue(path, attendre=60)["sieges_attendus"] == [1]
    waiting = background(bob.vue, path, attendre=20)
    server.until_waiters(1)
    alice.do(path, "jetons", couleur=1)
    alice.do(path, "codes", jetons="1111")
    assert waiting.result()["sieges_attendus"] == [2]


def test_a_wait_that_runs_out_answers_all_the_same(bob, duel):
    path = duel("/parties")
    assert bob.vue(path, attendre=0.05) == bob.vue(path)
    assert ok(bob.get(f"{path}/evenements?apres=4&attendre=0.05")) == {"evenements": [], "version": 4}


def test_a_rematch_is_noticed_by_waiting_for_the_next_version(server, alice, bob, duel, background):
    path = duel("/batailles")
    version = alice.do(path, "abandon")["partie"]["version"]
    vue = background(bob.vue, path, attendre=20, apres=version)
    page = background(bob.get, f"{path}/evenements?attendre=20&apres={version}")
    server.until_waiters(2)
    suite = alice.do(path, "revanche")["id"]
    assert vue.result()["revanche"] == ok(page.result())["evenements"][0]["id"] == suite


def test_a_stream_follows_the_game_and_closes_at_its_end(alice, stranger, duel):
    path = duel("/batailles")
    with stranger.stream("GET", f"{path}/flux") as response:
        assert response.headers["content-type"].startswith("text/event-stream")
        evenements = sse(response)
        seen = list(islice(evenements, 3))
        alice.do(path, "tour")
        seen.append(next(evenements))
        alice.do(path, "abandon")
        assert seen + list(evenements) == alice.evenements(path)
    assert stranger.get(f"{path}/flux?apres=6").status_code == 204


def test_a_long_game_is_streamed_whole(alice):
    path = alice.create("/batailles", regles="nsi", graine="tapis")
    alice.finish(path)
    with alice.stream("GET", f"{path}/flux") as response:
        assert len(evenements := list(sse(response))) > 400
        assert evenements == alice.evenements(path)


def test_an_idle_stream_is_pinged(alice, monkeypatch):
    monkeypatch.setattr(feed, "PING_INTERVAL", 0.01)
    with alice.stream("GET", alice.create("/parties") + "/flux") as response:
        assert ": ping" in islice(response.iter_lines(), 4)


@pytest.mark.parametrize("value", ["abc", "-1", "1e99"])
def test_a_bad_last_event_id_is_a_422(alice, value):
    response = alice.get(alice.create("/parties") + "/flux", headers={"Last-Event-ID": value})
    assert (problem(response), pointers(response)) == ("requete-invalide", ["#/Last-Event-ID"])


def test_deleting_a_game_frees_its_waiters(server, alice, background):
    path = alice.create("/parties")
    # They would wait for longer than the client does.
    polls = [background(alice.get, f"{path}{route}?attendre=60") for route in ("", "/evenements")]
    with alice.stream("GET", f"{path}/flux") as stream:
        server.until_waiters(3)
        alice.delete(path)
        assert (stream.status_code, list(sse(stream))) == (200, [])
    assert [problem(poll.result()) for poll in polls] == ["introuvable"] * 2
    assert problem(alice.get(f"{path}/flux")) == "introuvable"


@pytest.mark.parametrize("route", ["?attendre=60", "/evenements?attendre=60", "/flux"])
def test_a_waiter_is_freed_when_its_client_goes_away(server, alice, route):
    path = alice.create("/parties")
    with closing(socket.create_connection(("127.0.0.1", alice.base_url.port))) as connection:
        connection.sendall(f"GET {path}{route} HTTP/1.1\r\nHost: tapis\r\n\r\n".encode())
        server.until_waiters(1)
    server.until_waiters(0)
    until(lambda: not server.service.wakeups._watches)


def test_a_worker_polls_often_only_just_after_a_wait_begins_and_only_if_it_has_company(sqlite_url):
    async def pause_once_waiting(wakeups):
        with wakeups.watch("topic"):
            await wakeups.poll()
        wakeups._poll_took = 0
        with wakeups.watch("topic"):
            at_first, wakeups._expecting_since = wakeups.pause(), wakeups._expecting_since - 1
            return at_first < POLL_INTERVAL, wakeups.pause()

    with serve(sqlite_url) as server, serve(sqlite_url) as other, other.client() as bob:
        assert server.run(pause_once_waiting(server.service.wakeups)) == (False, POLL_INTERVAL)
        bob.create("/parties")
        assert server.run(pause_once_waiting(server.service.wakeups)) == (True, POLL_INTERVAL)
