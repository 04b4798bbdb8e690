"""Contests against real servers: simultaneous calls on two workers, and a kill."""

import time
from collections import Counter
from concurrent.futures import wait
from contextlib import ExitStack
from functools import partial

import pytest

from app.service.jobs import JOBS
from app.service.parties import games
from app.service.parties.saving import save
from tests.support.classroom import play_class
from tests.support.client import Client, ok, problem, together
from tests.support.contests import Contest, forfeited
from tests.support.process import ServerProcess
from tests.support.server import serve, until


@pytest.fixture
def person(process):
    with ExitStack() as stack:
        yield lambda token=None: stack.enter_context(Client(process.url, token))


@pytest.fixture(scope="module")
def workers(new_database):
    """Two applications on one database, so that a test can say which of them gets each call."""
    url = new_database()
    with serve(url, clock=time.time, jobs=JOBS) as one, serve(url, clock=time.time, jobs=JOBS) as other:
        yield one, other


def test_a_class_that_starts_again_after_a_kill_is_ranked_as_it_counted(database_url, tmp_path):
    with ServerProcess(database_url, tmp_path, "--workers", "2", rate_limit="1") as server:
        assert set(play_class(server, size=6, manches=6)) - {503} == {200, 201, 409}


def test_simultaneous_calls_for_a_board_open_one(person):
    contest, bob = Contest(person(), manches=8), person()
    contest.enter(bob, "Bob")
    for _ in range(8):
        [board] = set(together([partial(contest.board, bob)] * 8))
        bob.do(board, "abandon")
    assert len(contest.boards_of(1)) == len(ok(bob.get("/moi/parties"))["parties"]) == 8


def test_simultaneous_entries_get_a_number_each_and_a_name_goes_to_one(person):
    contest = Contest(person())
    answers = together([partial(person().send_to, contest.path, "participants", nom=f"J{n // 2}") for n in range(24)])
    assert sorted(answer.json()["numero"] for answer in answers if answer.is_success) == list(range(1, 13))
    assert Counter(problem(answer) for answer in answers if answer.is_error) == {"nom-deja-pris": 12}
    assert person().vue(contest.path)["nb_participants"] == 12


def test_the_first_calls_of_a_day_make_one_contest(workers):
    with ExitStack() as stack:
        clients = [stack.enter_context(worker.client()) for worker in workers * 6]
        calls = [partial(c.send_to, "/concours/du-jour", "participants", nom=f"J{n}") for n, c in enumerate(clients)]
        places = [ok(answer, 201) for answer in together(calls)]
    assert len({place["concours"]["empreinte"] for place in places}) == 1
    assert sorted(place["numero"] for place in places) == list(range(1, 13))


@pytest.mark.parametrize("removed", [False, True])
def test_a_board_being_opened_as_its_place_changes_hands_or_goes_is_not_left_to_the_old_token(
    workers, background, monkeypatch, removed
):
    one, other = workers
    with one.client() as bob, other.client() as alice, other.client() as heir:
        contest = Contest(alice, participants=["Bob"])
        contest.enter(bob, "Bob")
        change = partial(heir.send_to, contest.path, "participants", invitation=contest.invitations()["Bob"])
        if removed:
            change = partial(alice.delete, f"{contest.path}/participants/1")
        changes = []

        def save_slowly(*arguments):
            """The other worker gets ample time to go first, if nothing stops it."""
            if not changes:
                changes.append(background(change))
                wait(changes, 0.3)
            return save(*arguments)

        monkeypatch.setattr(games, "save", save_slowly)
        board = contest.board(bob)
        assert changes[0].result().is_success
        assert ok(bob.get("/moi/parties"))["nb_a_jouer"] == 0
        assert forfeited(bob.vue(board)) if removed else heir.vue(board)["mes_sieges"] == [1]


def test_boards_that_end_on_both_workers_as_it_closes_are_each_scored_once(workers):
    with ExitStack() as stack:
        alice, *clients = [stack.enter_context(worker.client()) for worker in workers * 5]
        contest = Contest(alice, manches=200, regles={"taille_code": 3, "nb_couleurs": 2, "tours_max": 1})
        for n, client in enumerate(clients):
            contest.enter(client, f"J{n}")

        def play(client):
            while (opened := client.send_to(contest.path, "parties")).is_success:
                client.send_to(f"/parties/{opened.json()['id']}", "codes", jetons="111")
                client.vue(contest.path)  # a read scores what has ended
            assert problem(opened) == "concours-termine"

        def close():
            until(lambda: sum(jouees for (jouees,) in contest.ranking("manches_jouees")) > 60)
            contest.close()

        together([close, *(partial(play, client) for client in clients)])
        rows = contest.ranking("rang", "numero", "total", "manches_jouees")
        for rang, numero, total, jouees in rows:
            scores = [manche["score"] for manche in contest.boards_of(numero)]
            assert (total, jouees) == (400 - scores.count(1), len(scores))
            assert None not in scores
            assert rang == 1 + sum(row[2] < total for row in rows)
        assert len(rows) == 9
        assert not any(ok(client.get("/moi/parties"))["nb_a_jouer"] for client in clients)
