"""Correcting a participant's name, and seeing whose invitation one holds."""

from unittest import mock

import pytest

from app.store.errors import UnavailableError
from tests.support.client import ok, pointers, problem
from tests.support.contests import Contest, solve
from tests.support.operator import tables_that_hold
from tests.support.server import serve


@pytest.fixture(scope="module")
def url(new_database):
    return new_database()


@pytest.fixture(scope="module")
def server(url):
    with serve(url) as server:
        yield server


def rename(client, contest, numero, nom, key=None):
    headers = {"Idempotency-Key": key} if key else None
    return client.put(f"{contest.path}/participants/{numero}", json={"nom": nom}, headers=headers)


def seat_name(client, board):
    return client.vue(board)["joueurs"][0]["nom"]


@pytest.mark.parametrize("closed", [False, True])
def test_a_corrected_name_goes_from_the_ranking_the_boards_and_the_stored_answers(server, url, alice, bob, closed):
    contest = Contest(alice, participants=["Coquille", "Noé"])
    invitation = contest.invitations()["Coquille"]
    ok(bob.send_to(contest.path, "participants", key="enter", invitation=invitation), 201)
    solve(server, bob, finished := contest.board(bob))
    running = f"/parties/{bob.do(contest.path, 'parties', key='open')['id']}"
    if closed:
        contest.close()
    totals = contest.ranking("numero", "total")
    assert "receipts" in tables_that_hold(url, "Coquille")

    assert ok(rename(alice, contest, 1, " Camille ")) == {"numero": 1, "nom": "Camille"}
    assert tables_that_hold(url, "Coquille") == set()
    assert [seat_name(bob, board) for board in (finished, running)] == ["Camille", "Camille"]
    assert contest.invitations()["Camille"] == invitation
    assert contest.ranking("numero", "total") == totals


def test_only_the_organiser_corrects_a_name_and_only_to_a_free_one(alice, bob, stranger):
    contest = Contest(alice, participants=["lea", "Noé"])
    contest.enter(bob, "lea")
    assert problem(rename(stranger, contest, 1, "Zoé")) == "token-requis"
    assert problem(rename(bob, contest, 1, "Zoé")) == "acces-refuse"
    assert problem(rename(alice, contest, 3, "Zoé")) == "introuvable"
    assert problem(rename(alice, contest, 1, "NOÉ")) == "nom-deja-pris"
    assert pointers(rename(alice, contest, 1, "x" * 81)) == ["#/nom"]
    assert ok(rename(alice, contest, 1, "Léa"))["nom"] == "Léa"
    assert contest.ranking("nom") == [("Léa",), ("Noé",)]


def test_a_late_retry_does_not_undo_a_later_correction(url, alice):
    contest = Contest(alice, participants=["A"])
    first = ok(rename(alice, contest, 1, "Coquille", key="k"))
    assert ok(rename(alice, contest, 1, "Coquille", key="k")) == first
    ok(rename(alice, contest, 1, "Camille"))
    assert rename(alice, contest, 1, "Coquille", key="k").is_client_error
    assert tables_that_hold(url, "Coquille") == set()


def test_a_retry_finishes_a_correction_that_was_cut_short(alice, bob):
    contest = Contest(alice, participants=["Camile"])
    contest.enter(bob, "Camile")
    board = contest.board(bob)
    with mock.patch(
        "app.service.concours.contests.rename_boards", side_effect=UnavailableError("The database is away.")
    ):
        assert rename(alice, contest, 1, "Camille", key="k").status_code == 503
    assert rename(alice, contest, 1, "Camille", key="k").headers["idempotent-replayed"] == "true"
    assert seat_name(bob, board) == "Camille"


def test_a_preview_names_the_place_and_leaves_it_to_its_holder(alice, bob, stranger):
    contest = Contest(alice, participants=["Léa", "Noé"])
    contest.enter(bob, "Noé")
    typed = contest.invitations()["Noé"].upper().replace("-", " ")
    answer = stranger.send_to(contest.path, "apercu", invitation=typed)
    assert ok(answer) == {"numero": 2, "nom": "Noé"}
    assert answer.headers["cache-control"] == "no-store"
    assert bob.vue(contest.path)["moi"]["numero"] == 2


def test_a_preview_refuses_a_replaced_invitation_and_another_contests(alice, stranger):
    contest, other = Contest(alice, participants=["Léa"]), Contest(alice, participants=["Léa"])
    replaced = contest.invitations()["Léa"]
    ok(alice.send_to(contest.path, "participants/1/invitation"), 201)
    for invitation in replaced, other.invitations()["Léa"], "nonsense":
        assert problem(stranger.send_to(contest.path, "apercu", invitation=invitation)) == "acces-refuse"
