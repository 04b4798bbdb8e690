"""The end of a contest: by its date, by its organiser, by deletion and by retention."""

import pytest

from app.service.concours import closing, scoring
from app.service.parties.games import GRACE
from tests.support.client import ok, problem
from tests.support.contests import Contest, forfeited, secret_of, solve
from tests.support.server import Clock, serve, until


@pytest.fixture(autouse=True)
def _real_grace(monkeypatch):
    monkeypatch.setattr(closing, "GRACE", GRACE)


def is_settled(server, contest):
    return server.sql(f"SELECT 1 FROM concours WHERE id = '{contest.id}' AND settled")


def rows_left(server, contest):
    columns = {"concours": "id", "places": "concours", "manches": "concours", "fins": "concours", "tallies": "ranking"}
    return [
        name for name, column in columns.items() if server.sql(f"SELECT 1 FROM {name} WHERE {column} = '{contest.id}'")
    ]


def test_closing_forfeits_the_boards_and_freezes_the_ranking(server, alice, bob, carol):
    contest = Contest(alice, manches=3)
    contest.enter(bob, "Bob")
    solve(server, bob, contest.board(bob), 2)
    board = contest.board(bob)
    closed = contest.close()
    assert closed["statut"] == "terminee"
    assert closed["graine"]
    assert forfeited(bob.vue(board))
    final = contest.ranking("total", "manches_jouees", "moyenne")
    assert final == [(2 + 13 + 13, 2, 9.333)]
    assert problem(bob.send_to(board, "codes", jetons=secret_of(server, board))) == "partie-terminee"
    refused = [
        bob.send_to(contest.path, "parties"),
        carol.send_to(contest.path, "participants", nom="Carol"),
        alice.send_to(contest.path, "invitations", nom="Carol"),
        alice.send_to(contest.path, "participants/1/invitation"),
    ]
    assert {problem(response) for response in refused} == {"concours-termine"}
    assert contest.close() == closed
    assert contest.ranking("total", "manches_jouees", "moyenne") == final
    assert alice.delete(f"{contest.path}/participants/1").status_code == 204  # a cheat may be found out later
    assert len(contest.ranking("total")) == len(final) - 1


def test_it_closes_with_nobody_connected_however_many_steps_that_takes(server, alice, monkeypatch):
    monkeypatch.setattr(closing, "_FORFEITS", 2)
    monkeypatch.setattr(scoring, "_BATCH", 2)
    contest, boards = Contest(alice, duree=60), []
    for n in range(7):
        with server.client() as client:
            contest.enter(client, f"J{n}")
            boards.append(contest.board(client))
    server.clock.advance(61)
    server.step("close_contests")
    assert is_settled(server, contest)
    assert {server.sql(f"SELECT statut FROM parties WHERE id = '{board[-27:]}'")[0][0] for board in boards} == {
        "terminee"
    }
    assert all(forfeited(alice.vue(board)) for board in boards)
    assert contest.ranking("manches_jouees") == [(1,)] * 7


def test_it_closes_across_a_restart(database_url):
    clock = Clock()
    with serve(database_url, clock=clock) as server, server.client() as alice:
        contest = Contest(alice, duree=60, manches=2)
        contest.enter(alice, "Alice")
        solve(server, alice, contest.board(alice), 3)
        board = contest.board(alice)
    clock.advance(3600)
    with serve(database_url, clock=clock) as server, server.client() as anyone:
        server.step("close_contests")
        assert server.sql("SELECT scores FROM places") == [("3 13",)]
        assert forfeited(anyone.vue(board))


def test_a_move_that_arrived_in_time_counts_though_played_late_and_a_later_one_does_not(
    server, alice, bob, carol, background
):
    contest = Contest(alice, duree=60, manches=1)
    contest.enter(bob, "Bob"), contest.enter(carol, "Carol")
    boards, moves = {client: contest.board(client) for client in (bob, carol)}, []
    with server.writer_held():
        for (client, board), seconds in zip(boards.items(), (59.9, 0.2), strict=True):
            server.clock.advance(seconds)
            moves.append(background(client.send_to, board, "codes", jetons=secret_of(server, board)))
            server.until_queued(board)
        server.clock.advance(5)
    assert ok(moves[0].result())["victoire"]
    assert problem(moves[1].result()) == "partie-terminee"
    assert contest.ranking("nom", "total") == [("Bob", 1), ("Carol", 13)]


def test_a_move_slipped_in_while_the_organiser_closes_does_not_count(server, alice, bob, background):
    contest = Contest(alice, manches=1)
    contest.enter(bob, "Bob")
    board = contest.board(bob)
    secret, closed = secret_of(server, board), background(contest.close)
    until(lambda: server.sql(f"SELECT 1 FROM concours WHERE id = '{contest.id}' AND date_fin < {server.clock()}"))
    bob.send_to(board, "codes", jetons=secret)
    assert closed.result()["graine"]
    assert contest.ranking("total", "manches_trouvees") == [(13, 0)]


def test_a_deleted_contest_leaves_only_its_boards(server, alice, bob, monkeypatch):
    monkeypatch.setattr(closing, "_DELETIONS", 1)
    contest = Contest(alice, participants=["Ann", "Bob"])
    contest.enter(bob, "Bob")
    won = solve(server, bob, first := contest.board(bob))
    board = contest.board(bob)
    assert alice.delete(contest.path).status_code == 204
    assert bob.vue(first) == won
    assert forfeited(bob.vue(board))
    assert ok(bob.get("/concours"))["concours"] == []
    for response in alice.get(contest.path), alice.delete(contest.path), bob.send_to(contest.path, "parties"):
        assert problem(response) == "introuvable"
    assert rows_left(server, contest) == []


def test_retention_goes_by_the_date_of_the_close(database_url):
    day = 86400
    with serve(database_url, retention_days=2) as server, server.client() as alice:
        short, long = (Contest(alice, duree=days * day, manches=3) for days in (1, 10))
        for contest in short, long:
            contest.enter(alice, "Alice")
            solve(server, alice, contest.board(alice), 2)
            board = contest.board(alice)

        def after(days):
            server.clock.advance(days * day)
            server.step("close_contests")
            server.step("purge")
            return [alice.get(contest.path).status_code for contest in (short, long)]

        assert after(2.9) == [200, 200]
        assert after(0.2) == [404, 200]
        assert rows_left(server, short) == []
        assert alice.vue(board)["statut"] == "en_cours"
        # A board whose game has gone is lost, and never dealt again.
        server.run(server.service.writer.run_alone(lambda transaction: transaction.delete(board[-27:], 0)))
        assert problem(alice.get(board)) == "introuvable"
        assert alice.do(long.path, "parties")["manche"] == 3
        assert after(8) == [404, 200]
        assert [manche["score"] for manche in long.boards_of(1)] == [2, 13, 13]
        assert after(1) == [404, 404]
