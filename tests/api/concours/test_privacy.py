"""Who sees a contest's names and marks."""

import pytest

from tests.support.client import ok
from tests.support.contests import Contest, solve

MARKS = ("classement", "classement?attendre=1&apres=x", "participants/1", "participants/9", "classement.csv")


def statuses(client, contest):
    return [client.get(f"{contest.path}/{route}").status_code for route in MARKS]


@pytest.mark.parametrize("closed", [False, True])
def test_a_class_keeps_its_names_and_marks_to_itself(server, alice, bob, carol, stranger, closed):
    contest = Contest(alice, participants=["Ann Absente", "Bob Brun"])
    contest.enter(bob, "Bob Brun")
    solve(server, bob, contest.board(bob))
    Contest(carol).enter(carol, "Carol")  # she organises and plays, but elsewhere
    if closed:
        contest.close()
    assert statuses(stranger, contest) == [401] * 5
    assert statuses(carol, contest) == [403] * 5
    assert statuses(bob, contest) == [200, 200, 200, 404, 403]
    assert statuses(alice, contest) == [200, 200, 200, 404, 200]
    assert "private" in alice.get(f"{contest.path}/classement.csv").headers["cache-control"]
    for outsider in stranger, carol:
        seen = [outsider.get(path).text for path in (contest.path, f"{contest.path}/invitations", "/parties")]
        assert "Absente" not in str(seen)
        assert "Brun" not in str(seen)
        for route in "participants", "invitations":  # a refusal does not tell whether a name is in the class
            known, unknown = (outsider.send_to(contest.path, route, nom=nom) for nom in ("Bob Brun", "Nobody"))
            assert known.is_client_error
            assert known.json() == unknown.json()


def test_an_open_contest_is_public(alice, bob, stranger):
    contest = Contest(alice)
    contest.enter(bob, "Bob")
    assert statuses(stranger, contest) == [200, 200, 200, 404, 200]


@pytest.mark.parametrize("how", ["removed", "invited again", "taken over"])
def test_a_wait_on_the_ranking_is_refused_once_its_place_is_lost(server, alice, bob, carol, background, how):
    contest = Contest(alice, participants=["Bob", "Ann"])
    contest.enter(bob, "Bob")
    path = f"{contest.path}/classement"
    waiting = background(bob.get, path, params={"attendre": 20, "apres": ok(bob.get(path))["marque"]})
    server.until_waiters(1)
    {
        "removed": lambda: alice.delete(f"{contest.path}/participants/1"),
        "invited again": lambda: alice.send_to(contest.path, "participants/1/invitation"),
        "taken over": lambda: contest.enter(carol, "Bob"),
    }[how]()
    assert waiting.result().status_code == 403
