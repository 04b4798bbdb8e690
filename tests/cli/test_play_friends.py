"""`tapis play --defier` and `--liaison`."""

import pytest

from tests.cli.test_play import complaint, said, tapis_play
from tests.support.people import challenge, liaison, mine, name, paths
from tests.support.server import serve


@pytest.fixture
def server():
    with serve("sqlite://") as server:
        yield server


@pytest.fixture
def play(server, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    return lambda *arguments, **options: tapis_play(*arguments, "--url", server.url, **options)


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
    assert declined.exit_code == 1 and "is taken" in declined.output and "Léa has declined." in declined.stderr
    answer("joueurs")
    text = said(play("bataille", "--defier", "lea", typed=["resign"]))
    assert "Léa against Noé" in text and "invite somebody" not in text and text.endswith("Léa wins!")


def test_a_linked_console_accepts_the_challenge_that_waits_for_it(play, alice, bob):
    name(alice, "Noé"), name(bob, "Léa")
    path = challenge(bob, "Noé", "/batailles")
    assert "wrong, used or too old" in complaint(play("mastermind", "--liaison", "0000", "--defier", "Léa"), 1)
    text = said(play("bataille", "--liaison", liaison(alice), "--defier", "Léa", typed=["quit"]))
    assert "Léa against Noé" in text and alice.vue(path)["mes_sieges"] == [2]
    assert "has a profile or a game under way" in complaint(play("mastermind", "--liaison", liaison(bob)), 2)


def test_a_new_challenge_withdraws_the_one_that_was_declined(play, answer, alice, bob):
    name(alice, "Noé")
    bob.do(earlier := challenge(alice, "Léa"), "refus"), answer("joueurs")
    assert "Léa against Noé" in said(play("bataille", "--liaison", liaison(alice), "--defier", "Léa", typed=["quit"]))
    assert alice.get(earlier).status_code == 404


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
