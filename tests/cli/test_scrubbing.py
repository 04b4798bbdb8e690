"""A name that was planted through every route is in no table once it is erased or changed."""

import pytest

from tests.released.test_games import verify
from tests.support.client import problem
from tests.support.club import board, name, pack, post
from tests.support.operator import tables_that_hold, tapis
from tests.support.people import beat, mine
from tests.support.server import serve

NAME = "Quasimodo"


@pytest.fixture
def server(database_url):
    with serve(database_url) as server:
        yield server


def game(who, **body):
    return f"/parties/{post(who, '/parties', **body)['id']}"


def challenge(who, pseudo, **body):
    return game(who, joueurs=[{}, {"pseudo": pseudo}], **body)


def plant_without_playing(alice, bob, carol):
    """Bob's pseudo gets into everything that he can erase himself. Returns the challenge that Alice has sent him."""
    withdrawn = challenge(alice, NAME)
    alice.delete(withdrawn)
    post(bob, f"{challenge(carol, NAME, publique=True)}/refus")
    challenge(bob, "Alice")
    post(bob, f"{alice.create('/concours')}/participants")
    for lost in "/participants/1", "":
        post(bob, f"{(concours := alice.create('/concours'))}/participants")
        alice.delete(concours + lost)
    bob.delete(game(bob, joueurs=[{}]))
    return challenge(alice, NAME)


def plant_by_playing(server, alice, bob, carol):
    """Returns the finished games that other people keep."""
    rated = f"/parties/{beat(alice, bob)['id']}"
    post(alice, f"{rated}/revanche")
    left = game(alice)
    for who, action in (bob, "joueurs"), (bob, "abandon"), (carol, "joueurs"), (alice, "joueurs"), (carol, "abandon"):
        post(who, f"{left}/{action}")
    game(bob, joueurs=[{}, {"bot": "debutant"}])
    for lost in None, "/participants/1", "":
        post(bob, f"{(concours := alice.create('/concours'))}/participants")
        post(bob, f"{board(bob, concours)}/abandon"), board(bob, concours)
        if lost is not None:
            alice.delete(concours + lost)
    post(bob, "/concours/du-jour/participants")
    pack(server)
    return rated, left


@pytest.mark.parametrize("command", [["delete", "--yes"], ["rename", "Phoebus"]], ids=["delete", "rename"])
def test_the_operator_leaves_the_name_in_no_table(server, database_url, alice, bob, carol, command):
    _, profil_id, _ = name(alice, "Alice"), name(bob, NAME), name(carol, "Carol")
    plant_without_playing(alice, bob, carol)
    kept = plant_by_playing(server, alice, bob, carol)
    planted = {"profils", "parties", "evenements", "archives", "receipts", "places"}
    assert tables_that_hold(database_url, NAME) >= planted
    assert tapis("admin", command[0], profil_id, command[1], url=database_url).exit_code == 0
    assert tables_that_hold(database_url, NAME) == set()
    for path in kept:
        verify("-", alice.get(f"{path}/export").content)


def test_its_owner_leaves_the_name_in_no_challenge_ranking_or_stored_answer(server, database_url, alice, bob, carol):
    name(alice, "Alice"), name(bob, NAME), name(carol, "Carol")
    plant_without_playing(alice, bob, carol)
    assert bob.delete("/moi").status_code == 204
    assert tables_that_hold(database_url, NAME) == set()
    assert mine(alice)["nb_invitations"] == 0


def test_a_challenger_hears_that_an_erased_profile_will_not_come(server, alice, bob, background):
    name(alice, "Alice"), name(bob, NAME)
    path = challenge(alice, NAME, publique=True)
    waiting = background(alice.vue, path, attendre=5, apres=alice.vue(path)["version"])
    server.until_waiters(1)
    bob.delete("/moi")
    assert waiting.result()["invites"] == [{"siege": 2, "profil": None, "pseudo": "Joueur 2", "refus": True}]
    assert waiting.result()["publique"]
    assert problem(bob.send_to(path, "joueurs", nom="Bob")) == "partie-complete"


def test_erasing_a_profile_spares_the_retries_of_games_that_go_on(server, alice, bob, duel):
    name(bob, NAME)
    path = duel("/parties", publique=True)
    first = alice.do(path, "codes", key="k", jetons="1122")
    bob.delete("/moi")
    assert alice.do(path, "codes", key="k", jetons="1122") == first
