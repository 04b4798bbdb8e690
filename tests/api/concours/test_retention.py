"""A contest's boards last as long as it does."""

from app.service import retention
from tests.support.contests import Contest, solve
from tests.support.server import serve

DAY = 24 * 3600


def test_retention_spares_boards_until_their_contest_goes(database_url, monkeypatch):
    monkeypatch.setattr(retention, "_GAMES", 2)
    with serve(database_url, retention_days=2) as server, server.client() as alice, server.client() as bob:
        contest = Contest(alice, participants=["Bob"])
        contest.enter(bob, "Bob")
        paths = []
        for _ in range(3):
            paths.append(contest.board(bob))
            solve(server, bob, paths[-1])
        paths += [contest.board(bob), contest.path, alice.create("/parties")]

        def left_after(days):
            server.clock.advance(days * DAY)
            server.step("purge")
            return [path for path in paths if alice.get(path).is_success]

        assert left_after(3) == paths[:-1]
        contest.close()
        assert left_after(1) == paths[:-1]
        assert left_after(2) == []
