"""Replacing a token."""

import pytest

from app.service.identifiers import new_token
from tests.api.http.test_openapi import DOCUMENT
from tests.support.client import ok, pointers, problem, sse
from tests.support.people import beat, mine, name, paths, profil, seek, unanswered
from tests.support.server import until

WITH_TOKEN = [
    (method, path, operation)
    for path, item in DOCUMENT["paths"].items()
    for method, operation in item.items()
    if any(operation.get("security", ()))
]


def replace(old, new):
    return old.put("/moi/token", json={"token": new.token})


def test_all_that_a_token_held_goes_down_a_line_of_tokens(server, alice, bob, carol):
    profil_id, seated, created = name(alice), alice.create("/parties", joueurs=["A", "B"]), alice.create("/batailles")
    assert [replace(alice, bob).status_code for _ in range(2)] == [204, 204]
    assert replace(bob, carol).status_code == replace(alice, bob).status_code == 204
    assert profil(carol)["id"] == profil_id
    assert paths(mine(carol)) == [created, seated]
    assert carol.do(seated, "codes", jetons="1122")["partie"]["mes_sieges"] == [1, 2]
    assert ok(carol.post("/parties"), 201)["token"] == carol.token
    assert carol.delete("/moi").status_code == carol.delete(created).status_code == 204
    assert carol.vue(seated)["mes_sieges"] == [1, 2]
    assert problem(bob.get("/moi")) == "token-remplace"
    assert problem(replace(alice, carol)) == "token-remplace"


def test_the_new_token_must_be_new(server, alice):
    name(alice)
    with server.client() as host, server.client() as named, server.client() as old, server.client() as heir:
        host.create("/parties"), name(named), replace(old, heir)
        for taken in alice, host, named, old, heir:
            response = replace(alice, taken)
            assert (response.status_code, problem(response)) == (409, "token-deja-utilise")
    with server.client() as seeker, unanswered(seeker, "POST", "/parties/rapide", {"delai": 77}):
        until(lambda: server.sql("SELECT id FROM offers WHERE pool = 'mastermind classique 77'"))
        assert problem(replace(alice, seeker)) == "token-deja-utilise"
    for text in "tapis_short", new_token() + "x", 7:
        response = alice.put("/moi/token", json={"token": text})
        assert pointers(response) == ["#/token"]
        assert "tapis_" not in response.text
    assert profil(alice)


def test_a_key_replays_for_the_token_that_used_it_and_its_successors_only(server, alice, bob, carol):
    path = alice.create("/batailles", joueurs=["A", "B"], graine="tapis")
    server.clock.advance(5)  # as on a worker whose clock is ahead of the one that replaces the token
    first = alice.do(path, "tour", key="first")
    server.clock.advance(-5)
    replace(alice, bob)
    second = bob.do(path, "tour", key="second")
    replace(bob, carol)
    carol.do(path, "tour", key="third")
    assert [person.do(path, "tour", key="first") for person in (alice, bob, carol)] == [first] * 3
    assert [person.do(path, "tour", key="second") for person in (bob, carol)] == [second] * 2
    for person, key in (alice, "second"), (bob, "third"), (alice, "unused"):
        assert problem(person.send_to(path, "tour", key)) == "token-remplace"
    assert problem(alice.send_to(path, "abandon", "first")) == "token-remplace"
    assert problem(carol.send_to(path, "abandon", "first")) == "cle-reutilisee"
    assert carol.types(path).count("pli") == 3


def test_every_operation_that_reads_a_token_refuses_a_replaced_one(alice, bob):
    ids = {prefix: alice.create(f"/{prefix}", joueurs=["A", "B"])[-27:] for prefix in ("parties", "batailles")}
    replace(alice, bob)
    before = mine(bob)
    assert len(WITH_TOKEN) > 30
    for method, path, operation in WITH_TOKEN:
        body = None
        if content := operation.get("requestBody", {}).get("content"):
            body = next(iter(content["application/json"]["examples"].values()))["value"]
        url = path.format(id=ids.get(path.split("/")[1], "0" * 27), numero=1)
        response = alice.request(method, url, json={"token": new_token()} if path == "/moi/token" else body)
        assert (response.status_code, problem(response)) == (401, "token-remplace"), (method, path)
        assert "`token-remplace`" in operation["responses"]["401"]["description"]
    assert mine(bob) == before
    assert profil(bob) is None


@pytest.mark.parametrize(
    "call",
    [
        "GET /moi/parties?a_jouer=true&",
        "POST /parties/rapide?",
        "GET {partie}?",
        "GET {partie}/texte?",
        "GET {partie}/evenements?",
        "GET {concours}/classement?apres={marque}&",
    ],
)
def test_an_open_call_of_the_old_token_is_refused_at_once(server, alice, bob, background, call):
    partie, concours = alice.create("/parties"), alice.create("/concours")
    marque = ok(alice.get(f"{concours}/classement"))["marque"]
    method, url = call.format(partie=partie, concours=concours, marque=marque).split()
    waiting = background(alice.request, method, f"{url}attendre=20")
    server.until_waiters(1)
    replace(alice, bob)
    assert problem(waiting.result(15)) == "token-remplace"


def test_an_offer_of_the_old_token_is_not_taken(server, alice, bob, carol, background):
    background(seek, alice, delai=78)
    until(lambda: server.sql("SELECT id FROM offers WHERE pool = 'mastermind classique 78'"))
    with server.writer_held():  # so that Carol comes before Alice's call has heard of the change
        replaced = background(replace, alice, bob)
        until(lambda: any(command.lock == "profils" for command in server.queued()))
        answer = background(seek, carol, attendre=0, delai=78)
        server.until_waiters(2)
    assert (replaced.result().status_code, answer.result().status_code, paths(mine(bob))) == (204, 202, [])


def test_a_stream_of_the_old_token_ends(alice, bob):
    path = alice.create("/batailles", joueurs=["A", "B"])
    with alice.stream("GET", f"{path}/flux?apres=3") as stream:
        replace(alice, bob)
        assert not list(sse(stream))


def test_a_rating_goes_on_under_the_new_token(alice, bob, carol):
    name(alice), name(carol)
    beat(alice, carol), replace(alice, bob), beat(bob, carol)
    assert profil(bob)["cotes"][0]["parties"] == 2
