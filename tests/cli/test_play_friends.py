"""`tapis play --defier` and `--liaison`."""

import pytest

from tests.cli.test_play import complaint, said
from tests.support.people import challenge, liaison, mine, name, paths
from tests.support.server import serve


@pytest.fixture
def server():
    with serve("sqlite://") as server:
        yield server


@pytest.fixture
def answer(bob, background):
    """Léa answers the next challenge, once its author has sat down."""
    name(bob, "Léa")

    def answer(action):
        [path] = paths(mine(bob, invitation=True, attendre=20))
        bob.vue(path, attendre=20, apres=0)
        return bob.send_to(path, action)

    return lambda action: background(answer, action)


def test_a_challenge_is_declined_then_accepted(play, answer, bob):
    answer("refus")
    declined = play("bataille", "--defier", "lea", typed=["LÉA", "Noé"])
    assert declined.exit_code == 1
    assert "is taken" in declined.output
    assert "Léa has declined." in declined.stderr
    answer("joueurs")
    text = said(play("bataille", "--defier", "lea", typed=["resign"]))
    assert "Léa against Noé" in text
    assert "invite somebody" not in text
    assert text.endswith("Léa wins!")


def test_a_linked_console_accepts_the_challenge_that_waits_for_it(play, alice, bob):
    name(alice, "Noé"), name(bob, "Léa")
    path = challenge(bob, "Noé", "/batailles")
    assert "wrong, used or too old" in complaint(play("mastermind", "--liaison", "0000", "--defier", "Léa"), 1)
    text = said(play("bataille", "--liaison", liaison(alice), "--defier", "Léa", typed=["quit"]))
    assert "Léa against Noé" in text
    assert alice.vue(path)["mes_sieges"] == [2]
    assert "has a profile or games of its own" in complaint(play("mastermind", "--liaison", liaison(bob)), 2)


def test_a_new_challenge_withdraws_the_one_that_was_declined(play, answer, alice, bob):
    name(alice, "Noé")
    bob.join(played := challenge(alice, "Léa"), "Léa"), bob.do(played, "abandon")
    bob.do(earlier := challenge(alice, "Léa"), "refus")
    rematch = f"/parties/{alice.do(played, 'revanche')['id']}"
    assert "no bot" in complaint(play("bataille", "--liaison", liaison(alice), "--defier", "Léa", "--bot", "x"), 2)
    assert alice.vue(earlier)["invites"]
    assert answer("joueurs")
    text = said(play("bataille", "--defier", "Léa", typed=["quit"]))
    assert "Léa against Noé" in text
    assert "is withdrawn" in text
    assert [alice.get(path).status_code for path in (earlier, rematch)] == [404, 200]


def test_two_people_who_name_each_other_with_the_same_rules_meet(play, alice, bob):
    name(alice, "Noé"), name(bob, "Léa")
    path = challenge(bob, "Noé", "/batailles", regles="nsi", delai=600)
    asked = ["--regles", "NSI", "--delai", "600", "--defier", "Léa"]
    said(play("bataille", "--liaison", liaison(alice), *asked, typed=["quit"]))
    assert alice.vue(path)["mes_sieges"] == [2]


def test_a_stranger_is_told_that_the_seat_is_kept_before_any_question(play, alice, bob):
    name(alice, "Noé"), name(bob, "Léa")
    assert "kept for others" in complaint(play("mastermind", "--rejoindre", challenge(alice, "Léa")[-27:]), 1)


def test_linking_does_not_cost_a_console_its_finished_games(play, alice):
    said(play("bataille", "--nom", "A", "--bot", "auto", typed=["resign"]))
    assert "games of its own" in complaint(play("bataille", "--liaison", liaison(alice)), 2)


def test_a_console_that_is_shut_out_says_how_to_come_back(play, alice, bob):
    said(play("bataille", "--liaison", liaison(alice), "--nom", "A", "--bot", "auto", typed=["quit"]))
    alice.put("/moi/token", json={"token": bob.token})
    assert "shut out" in play("bataille", "--reprendre").output
    assert "A against auto" in said(play("bataille", "--liaison", liaison(bob), "--reprendre", typed=["quit"]))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["--defier", "Personne"], "Nobody has the pseudo"), (["--defier", "Léa", "--rapide"], "Give only one")],
)
def test_a_challenge_that_cannot_be_made_is_a_usage_error(play, arguments, cause):
    assert cause in complaint(play("bataille", *arguments), 2)
