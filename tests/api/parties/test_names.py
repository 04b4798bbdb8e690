import pytest

from tests.support.client import problem


@pytest.mark.parametrize("nom", ["Lou\U0001fa77", "\U0001fae9", "👩\u200d🚀", "❤\ufe0f", "Lou\u00a0B"])
def test_a_name_may_hold_any_emoji_however_new(alice, nom):
    assert alice.join(alice.create("/parties"), nom)["nom"] == nom


@pytest.mark.parametrize(
    "nom", ["\u3164", "\u2800", "\uffa0 \u115f", "\u0301", "\ufe0f", "\U000e0041", "\U0001d159", "a\uffff", "a\ue000"]
)
def test_a_name_must_show_something(alice, nom):
    assert problem(alice.send_to(alice.create("/parties"), "joueurs", nom=nom)) == "requete-invalide"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        *(("Lou", twin) for twin in ("Lou\u200d", "L\u200cou", "Lou\ufe0f", "Lou \u3164", "LOU", "Ｌｏｕ", "L\u043eu")),
        ("Zoé", "Zoe\u200d\u0301"),
        ("Lou B", "Lou \u00a0B"),
        ("D'Arc", "D\u2019Arc"),
    ],
)
def test_names_that_cannot_be_told_apart_are_one_name(alice, first, second):
    assert problem(alice.post("/batailles", json={"joueurs": [second, first]})) == "nom-deja-pris"
    assert problem(alice.send_to(alice.create("/parties", joueurs=[first]), "joueurs", nom=second)) == "nom-deja-pris"


@pytest.mark.parametrize("joueurs", [["Zoé", "Zoe"], ["Вера", "Vera"], ["Lou\U0001fa77", "Lou\U0001fa75"]])
def test_names_that_differ_to_the_eye_share_a_table(alice, joueurs):
    assert alice.vue(alice.create("/parties", joueurs=joueurs))["statut"] == "en_cours"
