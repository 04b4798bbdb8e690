import pytest

from tests.support.client import ok, pointers, problem
from tests.support.server import serve


def test_a_code_is_scored_and_the_secrets_show_only_at_the_end(alice, bob, duel):
    path = duel("/parties", secrets=["1234", "6543"])
    first = alice.do(path, "codes", jetons="1234")
    assert (first["victoire"], first["siege"], first["tour"], first["bonne_place"]) == (True, 1, 1, 4)
    assert [joueur["plateau"]["secret"] for joueur in first["partie"]["joueurs"]] == [None, None]
    partie = bob.do(path, "codes", jetons="1234")["partie"]
    assert partie["joueurs"][1]["plateau"]["secret"] == ["BLANC", "NOIR", "JAUNE", "BLEU"]
    assert alice.types(path)[2:] == [
        *("debut_partie", "nouveau_tour", "nouveau_code", "passer_main"),
        *("nouveau_tour", "nouveau_code", "partie_terminee"),
    ]


def test_a_move_is_checked_in_the_documented_order(alice, bob, carol, stranger):
    path = alice.create("/parties", joueurs=["Alice"])

    def refusal(client, **body):
        return problem(client.send_to(path, "codes", jetons="rose", **body))

    assert (refusal(stranger, tour=9), refusal(carol, tour=9)) == ("token-requis", "partie-non-commencee")
    bob.join(path, "Bob")
    assert refusal(carol, tour=9) == refusal(bob, siege=1) == "acces-refuse"
    assert refusal(bob, tour=9) == refusal(bob, siege=2) == "coup-perime"
    assert (refusal(bob, tour=1), refusal(alice, tour=1, siege=1)) == ("pas-votre-tour", "code-invalide")
    bob.do(path, "abandon")
    assert refusal(carol, tour=9) == "partie-terminee"


def test_a_double_click_at_one_keyboard_plays_once(alice):
    path = alice.create("/parties", joueurs=["A", "B"])
    alice.do(path, "codes", jetons="1122", tour=1, siege=1)
    assert problem(alice.send_to(path, "codes", jetons="1122", tour=1, siege=1)) == "coup-perime"


def test_a_draft_is_built_taken_back_and_played(alice, bob, duel):
    path = duel("/parties", regles={"taille_code": 2, "doublons": False})

    def draft(partie):
        return partie["joueurs"][0]["plateau"]["brouillon"]

    assert problem(alice.delete(f"{path}/jetons/dernier")) == "code-vide"
    assert problem(bob.send_to(path, "jetons", couleur="vert")) == "pas-votre-tour"
    alice.do(path, "jetons", couleur="vert")
    assert problem(alice.send_to(path, "codes")) == "code-incomplet"
    for couleur in "vert", "violet":
        assert problem(alice.send_to(path, "jetons", couleur=couleur)) == "code-invalide"
    assert alice.do(path, "jetons", couleur=1)["partie"]["actions"] == ["codes", "abandon"]
    assert problem(alice.send_to(path, "jetons", couleur="vert")) == "code-complet"
    assert draft(ok(alice.delete(f"{path}/jetons/dernier"))["partie"]) == draft(bob.vue(path)) == ["VERT"]
    alice.do(path, "jetons", couleur="noir")
    played = alice.do(path, "codes")
    assert (played["jetons"], draft(played["partie"])) == (["VERT", "NOIR"], [])


def test_a_bot_has_played_by_the_time_the_answer_comes(alice):
    path = alice.create("/parties", joueurs=["Alice", {"bot": "knuth"}], secrets=["6666", "3632"])
    for _ in range(5):
        partie = alice.do(path, "codes", jetons="1111")["partie"]
    assert (partie["resultat"]["gagnants"], partie["tour"]) == ([2], 5)


def test_bots_finish_the_game_when_the_only_person_resigns(alice):
    path = alice.create("/parties", regles={"nb_joueurs": 3}, joueurs=["A", {"bot": "knuth"}, {"bot": "optimal"}])
    resultat = alice.do(path, "abandon")["partie"]["resultat"]
    assert resultat["motif"] == "code_trouve"
    assert 1 in resultat["perdants"]


def test_the_review_tells_how_each_guess_narrowed_the_search(alice, stranger):
    path = alice.create("/parties", regles="solo", joueurs=["Alice"], secrets=["3632"])
    assert problem(stranger.get(f"{path}/analyse")) == "partie-en-cours"
    for jetons in "1122", "1122", "1344", "3526", "1462", "3632":
        alice.do(path, "codes", jetons=jetons)
    [joueur] = ok(stranger.get(f"{path}/analyse"))["joueurs"]
    assert [(r["candidats_avant"], r["candidats_apres"], r["coherent"]) for r in joueur["lignes"]] == [
        *((1296, 256, True), (256, 256, False), (256, 44, True)),
        *((44, 7, True), (7, 1, False), (1, 1, True)),
    ]
    assert joueur["lignes"][0]["suggestion"] == ["ROUGE", "ROUGE", "VERT", "BLEU"]
    assert joueur["lignes"][-1]["suggestion"] == joueur["lignes"][-1]["jetons"]


@pytest.mark.parametrize("strategie", ["knuth", "optimal"])
def test_the_solver_takes_a_views_regles_and_lignes_as_they_are(alice, strategie):
    path = alice.create("/parties", regles={"nom": "solo", "doublons": False}, joueurs=["Alice"])
    while (vue := alice.vue(path))["statut"] == "en_cours":
        question = {"regles": vue["regles"], "strategie": strategie, "lignes": vue["joueurs"][0]["plateau"]["lignes"]}
        alice.do(path, "codes", jetons=ok(alice.post("/solveur", json=question))["suggestion"])
    assert vue["resultat"]["issue"] == "victoire"
    assert vue["tour"] <= 6


@pytest.mark.parametrize(
    ("ligne", "slug", "pointer"),
    [
        ({"jetons": "1111", "bonne_place": 1, "bonne_couleur": 0}, "requete-invalide", "#/lignes/1"),
        ({"jetons": "3456", "bonne_place": 3, "bonne_couleur": 1}, "requete-invalide", "#/lignes/1"),
        ({"jetons": "3456", "bonne_place": 6, "bonne_couleur": 6}, "requete-invalide", "#/lignes/1"),
        ({"jetons": "3456", "bonne_place": 1, "indicateurs": []}, "requete-invalide", "#/lignes/1"),
        ({"jetons": "3456", "bonne_place": 1}, "requete-invalide", "#/lignes/1"),
        ({"jetons": "345", "indicateurs": []}, "code-incomplet", "#/lignes/1/jetons"),
    ],
)
def test_the_solver_points_at_the_first_ligne_that_cannot_be(alice, ligne, slug, pointer):
    sound = {"jetons": "1122", "bonne_place": 0, "bonne_couleur": 0}
    response = alice.post("/solveur", json={"lignes": [sound, ligne, sound]})
    assert (problem(response), pointers(response)) == (slug, [pointer])


def test_the_board_is_drawn_for_a_terminal(alice, duel):
    path = duel("/parties", secrets=["1234", "1234"])
    alice.do(path, "codes", jetons="1122")
    assert alice.get(f"{path}/texte").text.splitlines()[2:7] == [
        "Seat 1: Alice (you)",
        "       1  ROUGE  ROUGE  VERT   VERT    ●○",
        "",
        "Seat 2: Bob",
        "       >  .      .      .      .",
    ]


def test_colours_may_be_feminine_or_english(stranger):
    for jetons in "verte bleue noire blanche violette", "Green, BLUE, black, white, purple":
        assert ok(stranger.post("/comparer", json={"secret": "23568", "jetons": jetons}))["bonne_place"] == 5
    assert ok(stranger.post("/comparer", json={"secret": "147", "jetons": "red yellow orange"}))["bonne_place"] == 3


def test_with_the_solver_off_bots_still_play_and_games_are_still_reviewed():
    with serve("sqlite://", solver="off") as server, server.client() as alice:
        assert problem(alice.post("/solveur", json={"lignes": []})) == "solveur-desactive"
        path = alice.create("/parties", joueurs=[{"bot": "knuth"}, "Alice"])
        alice.do(path, "abandon")
        assert ok(alice.get(f"{path}/analyse"))["joueurs"][0]["lignes"]


def test_a_suggestion_says_whether_it_could_be_the_secret(alice):
    path = alice.create("/parties", regles="solo", joueurs=["Alice"], secrets=["3113"])
    for jetons in "4562", "1133", "1313", "3113":
        lignes = alice.do(path, "codes", jetons=jetons)["partie"]["joueurs"][0]["plateau"]["lignes"]
    analyse = ok(alice.get(f"{path}/analyse"))["joueurs"][0]["lignes"]
    for n, ligne in enumerate(analyse):
        conseil = ok(alice.post("/solveur", json={"lignes": lignes[:n]}))
        scores = [
            ok(alice.post("/comparer", json={"secret": conseil["suggestion"], "jetons": x["jetons"]}))
            for x in lignes[:n]
        ]
        assert conseil["suggestion_coherente"] == ligne["suggestion_coherente"] == (scores == lignes[:n])
    assert {ligne["suggestion_coherente"] for ligne in analyse} == {True, False}
