"""Finding an opponent. Crowds, crashes and two workers are in tests/server/test_people.py."""

from datetime import datetime

import pytest

from app.jeux.verification import verify
from app.main import JEUX
from tests.support.client import ok, pointers, problem
from tests.support.people import meet, mine, name, paths, seek
from tests.support.server import until


def until_offers(server, number):
    until(lambda: server.sql("SELECT count(*) FROM offers WHERE partie_id IS NULL") == [(number,)])


def noms(person, path):
    return [joueur["nom"] for joueur in person.vue(path)["joueurs"]]


@pytest.mark.parametrize(("jeu", "regles"), [(jeu, regles) for jeu in JEUX for regles in jeu.regles_rapides])
def test_two_callers_get_one_unlisted_game_whose_clock_has_started(server, alice, bob, jeu, regles):
    name(alice)
    path, first, second = meet(alice, bob, jeu.prefix, regles=regles.upper())
    vue = first.vue(path)
    assert (vue["statut"], vue["regles"]["nom"], vue["delai"], vue["publique"]) == ("en_cours", regles, 60, False)
    assert datetime.fromisoformat(vue["echeance"]).timestamp() == pytest.approx(server.clock.now + 60, abs=1)
    assert (vue["mes_sieges"], second.vue(path)["mes_sieges"]) == ([1], [2])
    assert vue["empreinte"]
    assert not vue["graine"]
    assert problem(first.delete(path)) == "acces-refuse"
    first.do(path, "abandon")
    assert verify(jeu.partie, ok(second.get(f"{path}/export")))


def test_seats_are_drawn_at_random(server, alice, bob, background):
    seats = set()
    for _ in range(40):
        waiting = background(seek, alice)
        until_offers(server, 1)
        partie = ok(seek(bob))["partie"]
        assert ok(waiting.result())["id"] == bob.do(f"/parties/{partie['id']}", "abandon")["partie"]["id"]
        seats.update(partie["mes_sieges"])
        if len(seats) == 2:
            break
    assert seats == {1, 2}


@pytest.mark.parametrize(
    ("nom", "second"),
    [
        (None, "Joueur 2"),
        ("Maëlys", "Maëlys 2"),
        ("x" * 37 + " yz", "x" * 37 + " 2"),
        ("x" * 38 + " 2", "x" * 38 + " 3"),
    ],
)
def test_equal_names_are_told_apart(alice, bob, nom, second):
    assert noms(alice, meet(alice, bob, nom=nom)[0]) == [nom or "Joueur", second]


def test_the_name_is_by_default_the_pseudo(alice, bob):
    name(alice, "Rapide")
    assert sorted(noms(alice, meet(alice, bob)[0])) == ["Joueur", "Rapide"]


def test_an_offer_lapses_with_its_answer(alice, bob):
    for person, attendre in (alice, 0.02), (bob, 0), (alice, 0):
        response = person.post(f"/parties/rapide?attendre={attendre}", headers={"Idempotency-Key": "ignored"})
        assert ok(response, 202) == {"id": None, "partie": None}
        assert "idempotent-replayed" not in response.headers


def test_only_the_same_wish_is_met_and_never_by_oneself(server, alice, bob, background):
    calls = [background(seek, alice) for _ in range(2)]
    until_offers(server, 2)
    for prefix, body in ("/batailles", {}), ("/parties", {"regles": "super"}), ("/parties", {"delai": 61}):
        assert seek(bob, prefix, attendre=0, **body).status_code == 202
    found = ok(seek(bob, attendre=0, regles="classique", delai=60))["id"]
    assert [ok(call.result(15))["id"] for call in calls] == [found, found]
    assert len(paths(mine(alice))) == 1


def test_an_offer_stands_for_as_long_as_its_call_is_open(server, alice, bob, background):
    waiting = background(seek, alice)
    until_offers(server, 1)
    server.clock.advance(20)
    assert ok(seek(bob, attendre=0))["id"] == ok(waiting.result(15))["id"]


def test_a_game_is_given_again_until_a_move_is_made_in_it_or_it_ends(server, alice, bob):
    def again(person, prefix="/parties", **body):
        return seek(person, prefix, attendre=0, **body).json()["id"]

    path, first, second = meet(alice, bob)
    first.do(path, "jetons", couleur=1)
    assert again(first) == again(second) == path[-27:]
    assert not again(first, delai=61)
    first.do(path, "codes", jetons="1122")
    assert (again(first), again(second)) == (None, path[-27:])
    server.clock.advance(61)
    assert not again(second)
    path, first, second = meet(alice, bob, "/batailles")
    second.do(path, "tour")
    assert (again(first, "/batailles"), again(second, "/batailles")) == (path[-27:], None)


@pytest.mark.parametrize("body", [{"regles": "solo"}, {"regles": "duel"}, {"delai": 0}, {"nom": ""}, {"graine": "7"}])
def test_a_bad_wish_is_named(alice, body):
    response = seek(alice, **body)
    assert (problem(response), pointers(response)) == ("requete-invalide", [f"#/{next(iter(body))}"])
