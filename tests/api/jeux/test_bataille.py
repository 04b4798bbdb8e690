from tests.support.client import ok, problem

DONNE = [["QH", "7S", "2S", "AS"], ["3C", "7H", "3H", "KH", "4H"]]


def test_the_creators_first_call_takes_both_seats_and_plays(alice, bob):
    path = alice.create("/batailles", donne=DONNE)
    assert (alice.vue(path)["actions"], bob.vue(path)["actions"]) == (["joueurs", "tour"], ["joueurs"])
    assert problem(bob.send_to(path, "tour")) == "partie-non-commencee"
    assert problem(alice.send_to(path, "tour", tour=2)) == "coup-perime" and alice.vue(path)["joueurs"] == []
    answer = alice.do(path, "tour", tour=1)
    [pli] = answer["plis"]
    assert pli["tapis"][0] == [{"id": "QH", "valeur": "DAME", "couleur": "COEUR", "force": 12, "texte": "D♥"}]
    assert pli == answer["partie"]["dernier_pli"] and pli.items() <= alice.evenements(path)[-1].items()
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
    assert regles == {"nom": "simplifiee", "tours_max": 1000}
