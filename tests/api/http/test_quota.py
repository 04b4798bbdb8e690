"""What an address may store."""

from uuid import uuid4

import pytest

from app.store import quota
from app.store.errors import OverLimitError
from app.store.quota import BYTES_A_DAY, Quota
from app.store.turns import Address
from tests.support.client import ok, pointers, problem
from tests.support.people import name
from tests.support.server import serve

ALLOWED = 100_000


@pytest.fixture
def server(database_url, no_refill):
    with serve(database_url, rate_limit=ALLOWED / BYTES_A_DAY, rate_exempt="192.0.2.7") as server:
        yield server


def fill(person, call):
    for _ in range(500):
        if (response := call(person)).is_error:
            return response
    raise AssertionError("it was never refused")


def test_past_its_quota_an_address_opens_nothing_and_its_games_go_on(alice, bob):
    running, over = (alice.create("/parties", joueurs=["A", "B"]) for _ in range(2))
    contest = alice.create("/concours")
    alice.do(over, "abandon"), name(alice), ok(alice.send_to(contest, "participants"), 201)
    refused = fill(alice, lambda alice: alice.post("/concours", json={"participants": list(map(str, range(50)))}))
    assert problem(refused) == "trop-de-requetes"
    assert int(refused.headers["Retry-After"]) > 0
    for new in "/parties", "/batailles/rapide", f"{over}/revanche", f"{contest}/parties", f"{contest}/participants":
        sender, body = (bob, {"nom": "Zed"}) if new.endswith("participants") else (alice, None)
        assert problem(sender.post(new, json=body)) == "trop-de-requetes", new
    assert problem(bob.put("/moi", json={"pseudo": "Zed"})) == "trop-de-requetes"
    assert alice.vue(over)["revanche"] is None

    alice.do(running, "codes", key="k", jetons="1122"), alice.do(running, "abandon"), alice.do(contest, "cloture")
    assert alice.delete("/moi").status_code == 204
    for other in "192.0.2.1", "192.0.2.7":
        assert bob.post("/parties", headers={"X-Forwarded-For": other}).status_code == 201


@pytest.mark.parametrize(
    "body",
    [{"joueurs": ["A", "B"]}, {"participants": [f"{n}{'ㄱ' * 30}" for n in range(100)]}],
    ids=["games", "contests"],
)
def test_what_is_counted_is_about_what_the_database_grows_by(sqlite_url, no_refill, body):
    def size():
        [(pages,)], [(page,)] = server.sql("PRAGMA page_count"), server.sql("PRAGMA page_size")
        return pages * page

    with serve(sqlite_url, rate_limit=3 * ALLOWED / BYTES_A_DAY) as server, server.client() as alice:
        before = size()
        fill(alice, lambda alice: alice.post("/parties" if "joueurs" in body else "/concours", json=body))
        assert 0.4 < (size() - before) / (3 * ALLOWED) < 1.3


def test_past_its_quota_long_runs_are_refused_and_a_move_on_the_clock_never_waits(alice, bob, duel, monkeypatch):
    monkeypatch.setattr(quota, "_BYTES_A_SECOND", 10)
    clocked, untimed = (duel("/batailles", delai=delai, graine="long") for delai in (60, None))
    fill(alice, lambda alice: alice.post("/parties"))
    bob.do(untimed, "tour", key="past the rate", nombre=1000)
    alice.timeout = bob.timeout = 10
    for refused in alice.send_to(clocked, "tour", nombre=1000), alice.send_to(untimed, "tour"):
        assert problem(refused) == "trop-de-requetes"
    for _ in range(5):
        alice.do(clocked, "tour", key=str(uuid4()))
        assert bob.do(clocked, "tour")["plis"]
    assert alice.do(clocked, "abandon")["partie"]["statut"] == "terminee"


def seconds_refused(check, address):
    try:
        check(address)
    except OverLimitError as error:
        return error.seconds
    return 0


def test_it_comes_back_evenly_and_only_those_who_owe_are_remembered(no_refill):
    counted, heavy = Quota(), Address("heavy", 1)
    counted.charge(heavy, BYTES_A_DAY + BYTES_A_DAY // 24)
    for n in range(1000):
        counted.charge(Address(str(n), 1), 1000)
        no_refill.now += 1
    counted.charge(heavy, 3_000_000)  # as its games go on
    checks = counted.check_can_open, counted.check_rate
    assert len(counted._daily._paid_at) < 5
    assert [seconds_refused(check, heavy) for check in checks] == [2600, 20]
    no_refill.now += 2601
    assert [seconds_refused(check, heavy) for check in checks] == [0, 0]
    counted.charge(exempt := Address("exempt", 0), 10 * BYTES_A_DAY)
    assert [seconds_refused(check, exempt) for check in checks] == [0, 0]


def test_a_name_is_bounded_as_it_is_stored(alice):
    assert pointers(alice.post("/concours", json={"participants": ["\ufdfa" * 12]})) == ["#/participants/0"]
    assert alice.create("/concours", participants=["\ufdfa" * 11, "한" * 40])
