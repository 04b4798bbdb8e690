"""The manual's example games, each played over HTTP with a departure and a timeout."""

import pytest

from app.jeux import Essai, Refus, check_jeu
from app.jeux.bataille.carte import CARTES
from app.jeux.custom.adapting import adapt
from app.jeux.verification import verify
from app.main import all_jeux
from tests.support.client import ok, play_on, pointers, problem
from tests.support.manual import BATAILLE, PUISSANCE4, WHIST, jeu_in
from tests.support.server import serve


@pytest.fixture(scope="module")
def server(new_database):
    with serve(new_database(), jeux=all_jeux([PUISSANCE4, BATAILLE, WHIST])) as server:
        yield server


def verified(file, who, path):
    return verify(adapt(jeu_in(file)), ok(who.get(f"{path}/export")))


@pytest.mark.parametrize("file", [PUISSANCE4, BATAILLE, WHIST], ids=lambda file: file.stem)
def test_each_is_short_and_sound(file):
    assert len(file.read_text(encoding="utf-8").splitlines()) <= 120
    assert check_jeu(jeu_in(file), 4) == 4


def test_connect_four_ends_with_a_departure_or_a_timeout(server, duel, alice, bob):
    left, late = duel("/puissance4"), duel("/puissance4", delai=60)
    for path in left, late:
        play_on(path, alice, bob, moves=3)
    alice.do(left, "abandon")
    server.clock.advance(61)
    results = [bob.vue(path)["resultat"] for path in (left, late)]
    assert [(r["motif"], r["rangs"]) for r in results] == [("abandon", [[2], [1]]), ("delai", [[1], [2]])]
    assert verified(PUISSANCE4, bob, left)
    assert verified(PUISSANCE4, bob, late)


def test_war_goes_on_without_those_who_leave_or_run_out_of_time(server, alice, bob, carol):
    path = alice.create("/grande_bataille", joueurs=["Alice", {"bot": "automate"}], delai=60, graine="a")
    bob.join(path, "Bob"), carol.join(path, "Carol")
    play_on(path, alice, bob, carol, moves=4)
    vue = bob.do(path, "abandon")["partie"]
    assert (vue["statut"], vue["sieges_attendus"], vue["nb_cartes"]["3"], vue["actions"]) == ("en_cours", [4], 0, [])
    server.clock.advance(61)
    vue = alice.vue(path)
    assert (vue["sieges_attendus"], [j["elimine"] for j in vue["joueurs"]]) == ([1], [False, False, True, True])
    assert vue["echeance"]
    resultat = play_on(path, alice)["resultat"]
    assert resultat["rangs"][-2:] == [[4], [3]]
    assert verified(BATAILLE, alice, path)


def test_war_starts_with_those_who_are_seated(alice, bob, carol):
    path = alice.create("/grande_bataille", regles={"nb_sieges": 6}, joueurs=["Alice"])
    assert problem(alice.send_to(path, "debut")) == "partie-non-commencee"
    assert "debut" not in alice.vue(path)["actions"]
    bob.join(path, "Bob"), carol.join(path, "Carol"), bob.do(path, "abandon")
    assert ("debut" in alice.vue(path)["actions"], "debut" in carol.vue(path)["actions"]) == (True, False)
    assert problem(carol.send_to(path, "debut")) == "acces-refuse"
    vue = alice.do(path, "debut")["partie"]
    assert ([j["nom"] for j in vue["joueurs"]], vue["nb_cartes"]) == (["Alice", "Carol"], {"1": 16, "2": 16})
    assert carol.vue(path)["mes_sieges"] == [2]
    assert problem(bob.post(f"{path}/joueurs", json={"nom": "Bob"})) == "partie-complete"
    assert play_on(path, alice, carol)["statut"] == "terminee"
    assert verified(BATAILLE, alice, path)
    alice.do(path, "revanche")
    assert carol.do(path, "revanche")["partie"]["statut"] == "en_cours"


def test_a_challenge_leaves_its_list_when_the_game_starts_without_it(alice, bob, carol):
    ok(alice.put("/moi", json={"pseudo": "Alice"})), ok(bob.put("/moi", json={"pseudo": "Bob"}))
    path = alice.create("/grande_bataille", joueurs=[{}, {"pseudo": "Bob"}])
    carol.join(path, "Carol")
    assert bob.vue("/moi/parties")["nb_invitations"] == 1
    assert alice.do(path, "debut")["partie"]["invites"] == []
    assert bob.vue("/moi/parties")["nb_invitations"] == 0


def test_a_team_wins_at_whist_and_bots_play_on_for_those_who_left(server, alice, bob, carol, stranger):
    path = alice.create("/whist", joueurs=["Alice", {"bot": "simple"}], delai=60, graine="b")
    bob.join(path, "Bob"), carol.join(path, "Carol")
    assert [list(who.vue(path)["mains"]) for who in (alice, bob, stranger)] == [["1"], ["3"], []]
    assert not any(carte in stranger.get(f"{path}/dessin").text for carte in alice.vue(path)["mains"]["1"])
    assert pointers(alice.send_to(path, "cartes", carte="pique")) == ["#/carte"]
    assert problem(alice.send_to(path, "cartes", carte=bob.vue(path)["mains"]["3"][0])) == "coup-illegal"
    alice.do(path, "cartes", carte=CARTES[alice.vue(path)["mains"]["1"][0]].vue.texte)
    server.clock.advance(61)
    vue = carol.do(path, "abandon")["partie"]
    assert [(j["bot"], j["abandon"]) for j in vue["joueurs"][2:]] == [("simple", True)] * 2
    assert (bob.vue(f"{path}/coups")["coups"], bob.vue(path)["actions"]) == ([], [])
    vue = play_on(path, alice)
    gagnants = [1] if vue["plis"]["1 and 3"] == 7 else [2]
    assert (vue["resultat"]["issue"], vue["resultat"]["gagnants"]) == ("victoire", gagnants)
    assert vue["resultat"]["equipes"] == [[1, 3], [2, 4]]
    assert verified(WHIST, alice, path)
    assert [j["bot"] for j in bob.do(path, "revanche")["partie"]["joueurs"]] == ["simple", None]


def test_bots_finish_the_game_once_the_last_person_has_left(alice):
    path = alice.create("/whist", joueurs=["Alice", *[{"bot": "simple"}] * 3])
    resultat = alice.do(path, "abandon")["partie"]["resultat"]
    assert (resultat["motif"], resultat["gagnants"] in ([3], [2, 4])) == ("sept_plis", True)
    assert verified(WHIST, alice, path)


def test_a_test_starts_from_a_chosen_position():
    essai = Essai(jeu_in(PUISSANCE4), colonnes=[[2, 2, 2], [1, 1, 1], [], [], [], [], []], attendus=[2])
    with pytest.raises(Refus, match="seat 2's turn"):
        essai.pions(1, 2)
    copy = Essai(essai)
    copy.pions(2, colonne=1)
    assert (copy.resultat.gagnants, essai.resultat, essai.colonnes[0]) == ([2], None, [2, 2, 2])
