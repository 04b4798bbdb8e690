import asyncio

import pytest

from app.api.jeux.bataille import replay
from app.jeux.bataille.partie import Partie
from tests.support.client import ok, pointers, problem

DONNE = [["QH", "7S", "2S", "AS"], ["3C", "7H", "3H", "KH", "4H"]]


def test_the_creators_first_call_takes_both_seats_and_plays(alice, bob):
    path = alice.create("/batailles", donne=DONNE)
    assert (alice.vue(path)["actions"], bob.vue(path)["actions"]) == (["joueurs", "tour"], ["joueurs"])
    assert problem(bob.send_to(path, "tour")) == "partie-non-commencee"
    assert problem(alice.send_to(path, "tour", tour=2)) == "coup-perime"
    assert alice.vue(path)["joueurs"] == []
    answer = alice.do(path, "tour", tour=1)
    [pli] = answer["plis"]
    assert pli["tapis"][0] == [{"id": "QH", "valeur": "DAME", "couleur": "COEUR", "force": 12, "texte": "D♥"}]
    assert pli == answer["partie"]["dernier_pli"]
    assert pli.items() <= alice.evenements(path)[-1].items()
    assert [(j["nom"], j["pioche"]) for j in answer["partie"]["joueurs"]] == [("Joueur 1", 5), ("Joueur 2", 4)]
    assert problem(alice.send_to(path, "tour", tour=1)) == "coup-perime"


def test_a_trick_waits_for_both_seats(alice, bob, carol, duel):
    path = duel("/batailles", donne=DONNE)
    waiting = ok(alice.send_to(path, "tour"), 202)
    assert (waiting["plis"], waiting["partie"]["sieges_attendus"]) == ([], [2])
    assert problem(carol.send_to(path, "tour")) == "acces-refuse"
    assert len(ok(bob.send_to(path, "tour", nombre=1000))["plis"]) == 1
    [pli] = ok(alice.send_to(path, "tour"))["plis"]
    assert (pli["batailles"], pli["tapis"][1][1]) == (1, None)
    assert alice.types(path)[3:] == ["joueur_pret", "pli", "joueur_pret", "pli"]
    assert "[ 7♠] [###] [ 1♠]  takes trick 2" in alice.get(f"{path}/texte").text


def test_the_bot_is_always_ready(alice):
    path = alice.create("/batailles", joueurs=[{"bot": "auto"}, "Alice"], donne=DONNE)
    assert alice.vue(path)["sieges_attendus"] == [2]
    assert len(alice.do(path, "tour", nombre=2)["plis"]) == 2


def test_a_cycle_shows_its_period(alice):
    partie = alice.finish(alice.create("/batailles", regles="nsi", donne=[["2♠", "4♠\ufe0f"], ["5h", "3h"]]))
    assert (partie["resultat"]["motif"], partie["periode"]) == ("cycle", 4)


def test_a_views_regles_create_the_same_rules(alice):
    for nom in "classique", "nsi", "simplifiee":
        regles = alice.vue(alice.create("/batailles", regles=nom))["regles"]
        assert alice.vue(alice.create("/batailles", regles=regles))["regles"] == regles
    assert regles == {"nom": "simplifiee", "tours_max": 1000, "melange": True}


def mains(client, path, **query):
    return ok(client.get(f"{path}/mains", params=query))["mains"]


def test_the_creator_of_an_entrainement_sees_the_hands_after_each_trick(alice, bob, stranger, duel):
    path = duel("/batailles", donne=DONNE)
    alice.do(path, "tour"), bob.do(path, "tour")
    assert mains(alice, path) == [
        {"tour": 0, "pioches": DONNE, "defausses": [[], []]},
        {"tour": 1, "pioches": [["7S", "2S", "AS", "QH", "3C"], ["7H", "3H", "KH", "4H"]], "defausses": [[], []]},
    ]
    assert [m["tour"] for m in mains(alice, path, apres=0)] == [1]
    assert mains(alice, path, apres=1) == []
    assert {problem(other.get(f"{path}/mains")) for other in (bob, stranger)} == {"partie-en-cours"}
    bob.do(path, "abandon")
    assert mains(stranger, path) == mains(alice, path)


def test_even_its_creator_cannot_see_the_hands_of_a_real_game(alice):
    for joueurs in [], ["A", "B"]:
        assert problem(alice.get(f"{alice.create('/batailles', joueurs=joueurs)}/mains")) == "partie-en-cours"


@pytest.mark.parametrize("regles", [{"ramassage": "aleatoire"}, {"nom": "simplifiee"}])
def test_pages_of_hands_agree_with_the_tricks_that_were_played(alice, regles):
    path = alice.create("/batailles", regles=regles | {"tours_max": 250}, graine="tapis")
    alice.finish(path)
    plis = [e for e in alice.evenements(path) if e["type"] == "pli"]
    pages = mains(alice, path) + mains(alice, path, apres=99, limite=7) + mains(alice, path, apres=106, limite=1000)
    assert len(plis) > 107
    assert [m["tour"] for m in pages] == list(range(len(plis) + 1))
    for avant, pli, apres in zip(pages, plis, pages[1:], strict=False):
        assert [pioche[0] for pioche in avant["pioches"]] == [cartes[0]["id"] for cartes in pli["tapis"]]
        assert [len(p + d) for p, d in zip(apres["pioches"], apres["defausses"], strict=True)] == pli[
            "cartes_restantes"
        ]


def test_a_replay_lets_the_event_loop_do_other_work_between_its_slices(alice, monkeypatch):
    path = alice.create("/batailles", graine="long")
    alice.finish(path)
    historique, done = Partie.historique, []

    def watched(partie):
        for step in historique(partie):
            asyncio.get_running_loop().call_soon(done.append, "other")
            done.append("trick")
            yield step

    monkeypatch.setattr(Partie, "historique", watched)
    monkeypatch.setattr(replay, "_SLICE", 1)
    assert mains(alice, path)
    assert done[:6] == ["trick", "other"] * 3


def test_cards_may_be_named_as_the_courses_do(alice):
    donne = [["Valet de pique", "as de cœur", "A♠", "7♣\ufe0e"], ["DIX DE TREFLE", "roi  carreau", "queen of hearts"]]
    path = alice.create("/batailles", donne=donne)
    assert mains(alice, path)[0]["pioches"] == [["JS", "AH", "AS", "7C"], ["10C", "KD", "QH"]]


@pytest.mark.parametrize("text", ["DC", "valet", "de pique", "15 de pique", "1 2♠", "as de", "roi de c"])
def test_a_card_that_is_ambiguous_or_half_named_is_refused(alice, text):
    assert pointers(alice.post("/batailles", json={"donne": [["2S"], [text]]})) == ["#/donne/1/0"]
