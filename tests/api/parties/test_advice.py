"""A refusal's advice must be something that works."""

import pytest

from tests.support.client import pointers, problem

MOVES = [("/parties", "codes", {"jetons": "1122"}), ("/parties", "jetons", {"couleur": 1}), ("/batailles", "tour", {})]


@pytest.mark.parametrize("prefix", ["/parties", "/batailles"])
def test_a_game_that_can_never_be_deleted_says_so_before_and_after_its_end(alice, duel, prefix):
    path = duel(prefix)
    during = alice.delete(path)
    alice.do(path, "abandon")
    for response, slug in (during, "partie-en-cours"), (alice.delete(path), "partie-terminee"):
        assert problem(response) == slug
        assert "never be deleted" in response.json()["detail"]


@pytest.mark.parametrize(
    ("prefix", "regles", "count", "advice"),
    [
        ("/batailles", "classique", 3, "at most 2"),
        ("/parties", "classique", 3, "have 2 seats, not 3"),
        ("/parties", "solo", 2, "have 1 seat, not 2"),
        ("/parties", "classique", 9, "not 9"),
    ],
)
def test_too_many_joueurs_are_told_how_many_fit(alice, prefix, regles, count, advice):
    response = alice.post(prefix, json={"regles": regles, "joueurs": list("ABCDEFGHI"[:count])})
    assert pointers(response) == ["#/joueurs"]
    assert advice in response.json()["detail"]


@pytest.mark.parametrize(("prefix", "action", "body"), MOVES)
def test_a_creator_with_no_seat_is_sent_to_joueurs_while_one_is_free(alice, bob, carol, prefix, action, body):
    path = alice.create(prefix)
    bob.join(path, "Bob")
    response = alice.send_to(path, action, **body)
    assert problem(response) == "partie-non-commencee"
    assert "/joueurs" in response.json()["detail"]
    assert "/joueurs" not in bob.send_to(path, action, **body).json()["detail"]
    carol.join(path, "Carol")
    response = alice.send_to(path, action, **body)
    assert problem(response) == "acces-refuse"
    assert "/joueurs" not in response.json()["detail"]
