import pytest

from app.jeux.bataille.partie import Partie
from app.jeux.exceptions import CoupPerimeException
from app.service.changes import Intent
from tests.support.client import ok, pointers, problem
from tests.support.people import name
from tests.support.server import serve


def twice(client, method, path, key, **body):
    first, second = (client.request(method, path, json=body or None, headers={"Idempotency-Key": key}) for _ in "12")
    assert first.is_success, first.text
    assert (second.status_code, second.content) == (first.status_code, first.content)
    assert second.headers.get("location") == first.headers.get("location")
    assert (first.headers.get("idempotent-replayed"), second.headers.get("idempotent-replayed")) == (None, "true")
    return first


def test_every_request_that_changes_a_game_can_be_repeated(alice):
    path = twice(alice, "POST", "/parties", "create", joueurs=["A"]).headers["location"]
    assert twice(alice, "POST", f"{path}/joueurs", "join", nom="B").json()["token"] == alice.token
    twice(alice, "POST", f"{path}/jetons", "peg", couleur=1)
    twice(alice, "DELETE", f"{path}/jetons/dernier", "undo")
    twice(alice, "POST", f"{path}/codes", "code", jetons="1122")
    twice(alice, "POST", f"{path}/abandon", "resign")
    twice(alice, "POST", f"{path}/revanche", "again")
    types = alice.types(path)
    assert [types.count(kind) for kind in ("nouveau_jeton", "supprimer_jeton", "nouveau_code", "abandon")] == [1] * 4
    twice(alice, "DELETE", path, "delete")
    assert len(ok(alice.get("/parties?miennes=true"))["parties"]) == 1


def test_a_key_is_the_same_bare_or_quoted_and_a_body_however_it_is_spelt(alice):
    first = alice.post("/parties", content='{"delai":9,"publique":false}', headers={"Idempotency-Key": "k"})
    again = alice.post("/parties", content='{ "publique": false, "delai": 9 }', headers={"Idempotency-Key": '"k"'})
    assert ok(again, 201) == ok(first, 201)


def test_a_key_belongs_to_one_token_and_one_request(alice, bob, stranger, duel):
    path = duel("/batailles")
    assert [client.send_to(path, "tour", key="k").status_code for client in (alice, bob)] == [202, 200]
    assert problem(alice.send_to(path, "tour", key="k", nombre=2)) == "cle-reutilisee"
    assert problem(alice.send_to(duel("/batailles"), "tour", key="k")) == "cle-reutilisee"
    response = stranger.post("/parties", headers={"Idempotency-Key": "k"})
    assert problem(response) == "token-requis"
    assert "POST /tokens" in response.json()["detail"]


def test_a_refusal_is_not_stored(alice, bob, duel):
    path = duel("/parties")
    assert problem(bob.send_to(path, "codes", key="k", jetons="1111")) == "pas-votre-tour"
    alice.do(path, "codes", jetons="1111")
    assert ok(bob.send_to(path, "codes", key="k", jetons="1111"))["siege"] == 2


@pytest.mark.parametrize("key", [b"", b'""', b"x" * 256, b"cl\xe9"])
def test_a_bad_key_is_a_422(alice, key):
    response = alice.post("/parties", headers={b"Idempotency-Key": key})
    assert (problem(response), pointers(response)) == ("requete-invalide", ["#/Idempotency-Key"])


def test_a_key_is_kept_for_a_day(server, alice):
    first = ok(alice.post("/parties", headers={"Idempotency-Key": "x" * 255}), 201)
    for seconds, kept in (24 * 3600 - 1, True), (2, False):
        server.clock.advance(seconds)
        server.step("purge")
        assert (ok(alice.post("/parties", headers={"Idempotency-Key": "x" * 255}), 201) == first) is kept


def test_a_game_kept_in_memory_gives_way_to_the_database_and_forgets_a_refused_move(database_url):
    with serve(database_url) as un, serve(database_url) as deux, un.client() as here, deux.client(here.token) as there:
        path = here.create("/batailles", graine="tapis")
        assert problem(here.send_to(path, "tour", tour=2)) == "coup-perime"  # after it has seated two players
        assert [client.do(path, "tour")["plis"][0]["tour"] for client in (here, here, there, here)] == [1, 2, 3, 4]

        def move_then_fail(partie, sieges):
            partie.jouer_tour(sieges)
            raise CoupPerimeException

        with pytest.raises(CoupPerimeException):
            un.run(un.service.commands.play(Partie, path[-27:], Intent(here.token, 0), move_then_fail, None))
        assert here.do(path, "tour")["plis"][0]["tour"] == 5


def test_a_change_is_made_only_to_the_view_that_if_match_names(alice):
    path = alice.create("/parties", joueurs=["A", "B"])
    alice.do(path, "jetons", couleur=1), alice.do(path, "jetons", couleur=2)
    seen = {"If-Match": alice.get(path).headers["ETag"]}
    assert alice.delete(f"{path}/jetons/dernier", headers=seen).status_code == 200
    version = alice.vue(path)["version"]
    for method, url in ("DELETE", f"{path}/jetons/dernier"), ("POST", f"{path}/abandon"), ("DELETE", path):
        response = alice.request(method, url, headers=seen)
        assert (response.status_code, problem(response)) == (412, "vue-perimee")
    assert alice.vue(path)["version"] == version
    assert alice.delete(path, headers={"If-Match": f'"other", W/{alice.get(path).headers["ETag"]}'}).status_code == 204


def test_what_has_no_etag_matches_only_a_star(alice):
    path = alice.create("/concours")
    assert problem(alice.delete(path, headers={"If-Match": '"1"'})) == "vue-perimee"
    assert alice.delete(path, headers={"If-Match": "*"}).status_code == 204


def test_a_view_is_not_fresh_once_a_seat_has_changed_hands(alice, bob, carol, stranger):
    concours = alice.create("/concours", participants=["A"])
    invitation = ok(alice.get(f"{concours}/invitations"))["invitations"][0]["invitation"]
    ok(bob.send_to(concours, "participants", invitation=invitation), 201)
    path = f"/parties/{bob.do(concours, 'parties')['id']}"
    seen = {"If-None-Match": stranger.get(path).headers["ETag"]}
    assert stranger.get(path, headers=seen).status_code == 304
    profil = name(carol)
    ok(carol.send_to(concours, "participants", invitation=invitation), 201)
    assert ok(stranger.get(path, headers=seen))["joueurs"][0]["profil"] == profil
