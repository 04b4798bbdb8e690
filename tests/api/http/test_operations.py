"""Limits, CORS, failures and retention."""

import logging
import threading

import pytest

from app.api.http.sharing import Sharing
from app.settings import Settings
from tests.support.client import ok, problem
from tests.support.server import serve

ORIGIN = {"Origin": "https://frontend.example"}


def test_cors_is_open_on_errors_too(alice):
    asked = {
        "Access-Control-Request-Method": "DELETE",
        "Access-Control-Request-Headers": "authorization,idempotency-key",
    }
    preflight = alice.options("/parties/x", headers=ORIGIN | asked)
    assert preflight.headers["access-control-allow-headers"] == "authorization,idempotency-key"
    for response in alice.post("/parties", headers=ORIGIN), alice.get("/nulle-part", headers=ORIGIN):
        assert response.headers["access-control-allow-origin"] == "*"
        exposed = set(response.headers["access-control-expose-headers"].split(", "))
        assert exposed >= {"Date", "ETag", "Location", "Retry-After", "Idempotent-Replayed"}


def test_a_page_on_another_origin_can_read_every_header_that_is_meant_for_it(alice, stranger):
    always_readable = {"cache-control", "content-language", "content-length", "content-type"}
    for_the_browser = {"connection", "server", "transfer-encoding", "vary"}
    made = alice.post("/concours", json={}, headers=ORIGIN)
    for response in (
        made,
        alice.get(f"{made.headers['location']}/classement.csv", headers=ORIGIN).raise_for_status(),
        alice.get(alice.create("/parties"), headers=ORIGIN),
        alice.patch("/parties", headers=ORIGIN),
        stranger.get("/moi/parties", headers=ORIGIN),
    ):
        exposed = set(response.headers["access-control-expose-headers"].lower().split(", "))
        sent = {name for name in response.headers if not name.startswith("access-control-")}
        assert sent - always_readable - for_the_browser <= exposed


@pytest.mark.parametrize("damage", ["'{ROUGE'", "replace(snapshot, '\"classique\"', '\"ROUGE\"')", "'{\"format\": 2}'"])
def test_a_corrupt_snapshot_fails_alone_with_a_request_id_and_no_secret_in_the_log(server, alice, caplog, damage):
    broken, sound = (alice.create("/parties", joueurs=["A", "B"], delai=60) for _ in range(2))
    with server.service.database.writes.begin() as connection:
        connection.exec_driver_sql(f"UPDATE parties SET snapshot = {damage} WHERE id = '{broken[-27:]}'")
    with caplog.at_level(logging.ERROR, "tapis"):
        response = alice.post(f"{broken}/codes", json={"jetons": "1111"}, headers=ORIGIN)
        assert (problem(response), response.headers["access-control-allow-origin"]) == ("erreur-interne", "*")
        assert response.json()["request_id"] == response.headers["x-request-id"]
        assert problem(alice.get(broken)) == "erreur-interne"
        assert len(ok(alice.get("/parties?miennes=true"))["parties"]) == 2
        server.clock.advance(61)
        server.step("run_clocks")
        assert "partie_terminee" in alice.types(sound)
    assert response.json()["request_id"] in caplog.text
    assert "ROUGE" not in caplog.text
    assert alice.token not in caplog.text
    with server.service.database.writes.begin() as connection:
        connection.exec_driver_sql(f"DELETE FROM parties WHERE id = '{broken[-27:]}'")


def test_only_the_origins_that_are_listed_are_allowed(sqlite_url):
    with serve(sqlite_url, cors_origins="https://a.example/, https://b.example") as server, server.client() as alice:
        for origin, status in ("https://a.example", 200), ("https://c.example", 403):
            headers = {"Origin": origin, "Access-Control-Request-Method": "POST"}
            assert alice.options("/parties", headers=headers).status_code == status


def test_an_ipv6_subscriber_is_one_address():
    def _network(address):
        return Sharing(None, Settings(), None).address(address)

    assert _network("2001:db8::1") == _network("2001:db8::2") != _network("2001:db8:0:1::1")
    assert _network("::ffff:192.0.2.1") == _network("192.0.2.1") != _network("192.0.2.2")


def test_past_the_limit_on_waiters_or_on_the_queue_the_refusal_is_immediate(sqlite_url, background):
    with serve(sqlite_url, max_waiters=1, max_queue=1) as server, server.client() as alice:
        path = alice.create("/batailles")
        with alice.stream("GET", f"{path}/flux"):
            response = alice.get(f"{path}?attendre=60")
            assert (problem(response), response.headers["retry-after"]) == ("indisponible", "1")
            assert alice.get(f"{path}/flux").text == "retry: 3000\n\n"

        with server.writer_held():
            queued = background(alice.do, path, "tour")
            server.until_queued(path)
            assert problem(alice.send_to(path, "tour")) == "indisponible"
            assert alice.vue(path)["tour"] == 0
        assert queued.result()["partie"]["tour"] == alice.vue(path)["tour"] == 2


def test_one_address_cannot_take_every_place_for_a_waiter():
    with serve("sqlite://", rate_limit=0.001) as server, server.client() as alice:
        path = alice.create("/parties")
        with alice.stream("GET", f"{path}/flux"):
            assert problem(alice.get(f"{path}?attendre=0.01")) == "trop-de-requetes"
            assert alice.get(f"{path}/flux").text == "retry: 3000\n\n"
            assert alice.get(f"{path}?attendre=0.01", headers={"X-Forwarded-For": "192.0.2.1"}).is_success
        server.until_waiters(0)
        assert alice.get(f"{path}?attendre=0.01").is_success


def test_health_answers_head_too(stranger):
    assert (stranger.head("/health").status_code, ok(stranger.get("/health"))["status"]) == (200, "ok")


def test_moves_are_answered_while_the_solver_is_busy(server, alice, background):
    release = threading.Event()

    async def think():
        await server.service.think(lambda: release.wait(20))

    background(server.run, think())
    with_bot = background(alice.create, "/parties", joueurs=["A", {"bot": "knuth"}])
    assert alice.do(alice.create("/batailles"), "tour")["plis"]
    release.set()
    assert alice.vue(with_bot.result())["statut"] == "en_cours"


def test_games_untouched_for_the_retention_period_are_deleted(database_url):
    with serve(database_url, retention_days=30) as server, server.client() as alice:
        touched, *_ = [alice.create("/batailles", joueurs=["A", "B"]) for _ in range(45)]
        server.clock.advance(2 * 24 * 3600)
        alice.do(touched, "tour")
        recent = alice.create("/batailles")
        server.clock.advance(29 * 24 * 3600)
        server.step("purge")
        assert sorted(server.sql("SELECT id FROM parties")) == [(touched[-27:],), (recent[-27:],)]
        assert server.sql("SELECT DISTINCT partie_id FROM evenements") == [(touched[-27:],)]


def test_by_default_games_are_kept_for_ever(server, alice):
    path = alice.create("/parties")
    server.clock.advance(3650 * 24 * 3600)
    server.step("purge")
    assert alice.get(path).status_code == 200
