"""Results from outside the project, and mistakes that other implementations shipped."""

import csv
import json

import pytest

from tests.support.client import ok, problem, resultat
from tests.support.databases import on_sqlite
from tests.support.tools import reference


def score(answer):
    assert (
        answer["indicateurs"] == ["BONNE_PLACE"] * answer["bonne_place"] + ["BONNE_COULEUR"] * answer["bonne_couleur"]
    )
    return answer["bonne_place"], answer["bonne_couleur"]


@on_sqlite
def test_every_published_score(alice):
    rows = list(csv.DictReader(reference("mastermind_scores.csv").splitlines()))
    assert rows
    for row in rows:
        expected = int(row["bonne_place"]), int(row["bonne_couleur"])
        assert score(ok(alice.post("/comparer", json={"secret": row["secret"], "jetons": row["jetons"]}))) == expected
        regles = {"nom": "solo", "nb_couleurs": 8, "taille_code": len(row["secret"])}
        path = alice.create("/parties", regles=regles, joueurs=["Alice"], secrets=[row["secret"]])
        assert score(alice.do(path, "codes", jetons=row["jetons"])) == expected, row


@on_sqlite
def test_every_published_deal(alice):
    deals = json.loads(reference("bataille_deals.json"))
    assert deals
    for deal in deals:
        partie = alice.finish(alice.create("/batailles", regles=deal["regles"], donne=deal["donne"]))
        found = {"tour": partie["tour"], **partie["resultat"]}
        assert {key: found[key] for key in deal["expected"]} == deal["expected"], deal["id"]


@pytest.mark.parametrize(("jetons", "expected"), [("1122", (1, 1)), ("1111", (1, 0)), ("2255", (1, 0))])
def test_a_repeated_colour_counts_once(alice, jetons, expected):
    assert score(ok(alice.post("/comparer", json={"secret": "1234", "jetons": jetons}))) == expected


@pytest.mark.parametrize("siege", [1, 2])
def test_the_right_code_on_the_twelfth_turn_wins(alice, siege):
    path = alice.create("/parties", joueurs=["A", "B"], secrets=["1234", "1234"])
    for jetons in ["5555"] * 22 + ["1234" if n == siege else "5555" for n in (1, 2)]:
        partie = alice.do(path, "codes", jetons=jetons)["partie"]
    assert partie["tour"] == 12
    assert partie["resultat"] == resultat("victoire", "code_trouve", [siege], [3 - siege])


def test_a_short_guess_or_a_forbidden_repeat_is_refused_and_uses_no_turn(alice):
    path = alice.create("/parties", regles={"nom": "solo", "doublons": False}, joueurs=["Alice"])
    before = alice.vue(path)
    assert problem(alice.send_to(path, "codes", jetons="123")) == "code-incomplet"
    repeat = alice.send_to(path, "codes", jetons="1231")
    assert (problem(repeat), repeat.status_code) == ("code-invalide", 422)
    assert "ROUGE is repeated" in repeat.json()["detail"]
    assert alice.vue(path) == before


@pytest.mark.parametrize("short", [1, 2])
def test_the_short_hand_loses_and_is_not_also_a_winner(alice, short):
    donne = [["7S", "3S"], ["7H", "4H", "5H"]][:: 1 if short == 1 else -1]
    partie = alice.finish(alice.create("/batailles", donne=donne))
    assert (partie["resultat"]["gagnants"], partie["resultat"]["perdants"]) == ([3 - short], [short])
    assert partie["joueurs"][2 - short]["pioche"] == 5


def test_ace_against_ace_is_a_tie(alice):
    partie = alice.do(alice.create("/batailles", donne=[["AS"], ["AH"]]), "tour")["partie"]
    assert partie["resultat"] == resultat("egalite", "plus_de_cartes", [1, 2], [])


def test_no_trick_makes_a_card_appear_or_vanish(alice):
    plis = alice.do(alice.create("/batailles", graine="1"), "tour", nombre=1000)["plis"]
    assert any(pli["batailles"] for pli in plis)
    assert {sum(pli["cartes_restantes"]) for pli in plis} == {52}


def test_two_draws_in_the_same_millisecond_are_two_tricks_and_two_games_two_deals(alice):
    path, other = alice.create("/batailles"), alice.create("/batailles")
    un, deux = (alice.do(path, "tour")["plis"][0] for _ in range(2))
    assert (un["tour"], deux["tour"]) == (1, 2)
    assert un["tapis"] != deux["tapis"]
    assert alice.vue(path)["empreinte"] != alice.vue(other)["empreinte"]
