"""Scores, ranks and the CSV."""

import codecs
import random
from contextlib import ExitStack

import pytest

from app.api.concours import spreadsheet
from tests.support.client import ok, problem
from tests.support.contests import Contest, forfeited, miss, solve


def test_a_board_scores_its_guesses_and_any_other_end_one_more_than_the_rounds(server, alice, bob):
    contest = Contest(alice, manches=6, regles={"tours_max": 3}, delai=30)
    contest.enter(bob, "Bob")
    ends = [
        (lambda board: solve(server, bob, board, 1), (21, 1, 1, 1)),
        (lambda board: solve(server, bob, board, 3), (20, 2, 2, 2)),
        (lambda board: miss(server, bob, board, 3), (20, 3, 2, 2.667)),
        (lambda board: bob.do(board, "abandon"), (20, 4, 2, 3)),
        (lambda board: (server.clock.advance(31), bob.vue(board)), (20, 5, 2, 3.2)),
        (lambda board: miss(server, bob, board, 1), (20, 5, 2, 3.2)),
    ]
    for end, row in ends:
        end(contest.board(bob))
        assert contest.ranking("total", "manches_jouees", "manches_trouvees", "moyenne") == [row]
    assert [manche["score"] for manche in contest.boards_of(1)] == [1, 3, 4, 4, 4, None]


def test_once_closed_a_board_that_was_skipped_counts_in_the_mean(server, alice, bob):
    contest = Contest(alice, manches=3, duree=60, participants=["Bob", "Absent"])
    contest.enter(bob, "Bob")
    solve(server, bob, contest.board(bob), 5)
    bob.do(contest.board(bob), "abandon")
    assert contest.ranking("moyenne") == [(9,), (None,)]
    server.clock.advance(60.1)  # the close is not settled before its grace is over
    assert ok(bob.get("/concours"))["concours"][0]["moi"]["moyenne"] == 10.333
    assert contest.ranking("moyenne") == [(10.333,), (13,)]
    assert [line[6:] for line in contest.csv()[1:]] == [["10.333", "5", "13", "13"], ["13.0", "13", "13", "13"]]
    assert bob.vue(f"{contest.path}/participants/1")["moyenne"] == 10.333


def test_asking_just_after_a_boards_clock_has_run_out_gives_the_next(server, alice, bob):
    contest = Contest(alice, delai=30)
    contest.enter(bob, "Bob")
    late = contest.board(bob)
    server.clock.advance(30.45)  # within the grace, so no sweep has ended it
    assert bob.do(contest.path, "parties")["manche"] == 2
    assert forfeited(bob.vue(late))


def test_ranks_equal_a_plain_count_on_every_page_and_in_the_csv(server, alice, monkeypatch):
    monkeypatch.setattr(spreadsheet, "_CELLS", 30)  # three lines at a time
    contest, chance, totals = Contest(alice, manches=2, regles={"tours_max": 2}), random.Random(1), {}
    with ExitStack() as stack:
        clients = {n: stack.enter_context(server.client()) for n in range(1, 15)}
        for numero, client in clients.items():
            contest.enter(client, f"J{numero}")
            scores = chance.choices([1, 2], k=chance.randrange(3))
            for score in scores:
                solve(server, client, contest.board(client), score)
            totals[numero] = sum(scores) + 3 * (2 - len(scores))
        for numero in 4, 14:  # the last before its boards are scored
            alice.delete(f"{contest.path}/participants/{numero}")
            del totals[numero]
        expected = sorted((1 + sum(t < total for t in totals.values()), n, total) for n, total in totals.items())
        rows, query = [], {"limite": 5, "curseur": ""}
        while query["curseur"] is not None:
            page = ok(alice.get(f"{contest.path}/classement", params=query))
            rows, query["curseur"] = rows + page["classement"], page["curseur_suivant"]
        assert [(row["rang"], row["numero"], row["total"]) for row in rows] == expected
        assert [(int(line[0]), int(line[1]), int(line[3])) for line in contest.csv()[1:]] == expected
        assert 2 < len({rang for rang, *_ in expected}) < len(expected)
        for row in rows:
            client = clients[row["numero"]]
            assert (
                ok(client.get(f"{contest.path}/classement?limite=1"))["moi"] == client.vue(contest.path)["moi"] == row
            )


def test_waiting_for_the_ranking_ends_with_an_entry_a_score_the_close_or_its_deletion(server, alice, bob, background):
    contest = Contest(alice, duree=60)
    path = f"{contest.path}/classement"

    def woken_by(change):
        marque = ok(alice.get(path))["marque"]
        waiting = background(alice.get, path, params={"attendre": 25, "apres": marque})
        server.until_waiters(1)
        change()
        server.step("count_results", "close_contests")
        answer = waiting.result(10)
        assert answer.json().get("marque") != marque
        return answer

    assert ok(alice.get(path, params={"attendre": 60, "apres": "unknown"}))["classement"] == []
    assert ok(woken_by(lambda: contest.enter(bob, "Bob")))["classement"][0]["total"] == 65
    assert ok(woken_by(lambda: solve(server, bob, contest.board(bob))))["classement"][0]["total"] == 53
    assert ok(woken_by(lambda: server.clock.advance(61)))
    assert problem(woken_by(lambda: alice.delete(contest.path))) == "introuvable"


def test_the_csv_in_both_forms(server, alice, bob):
    contest = Contest(alice, manches=3, duree=60, participants=["=1+1", 'Zoé; "Z"', "李"])
    contest.enter(bob, "李")
    for score in 1, 2:
        solve(server, bob, contest.board(bob), score)
    response = alice.get(f"{contest.path}/classement.csv")
    assert response.headers["content-type"] == "text/csv; charset=utf-8"
    assert response.content.startswith(codecs.BOM_UTF8)
    assert response.content.decode("utf-8-sig").split("\r\n") == [
        "rang,numero,nom,total,manches_jouees,manches_trouvees,moyenne,manche_1,manche_2,manche_3",
        "1,3,李,16,2,2,1.5,1,2,",
        "2,1,'=1+1,39,0,0,,,,",
        '2,2,"Zoé; ""Z""",39,0,0,,,,',
        "",
    ]
    server.clock.advance(61)
    assert contest.csv(";")[1] == ["1", "3", "李", "16", "2", "2", "5,333", "1", "2", "13"]
    assert alice.get(f"{contest.path}/classement.csv?separateur=x").status_code == 422


@pytest.mark.parametrize("separateur", ",;")
def test_no_cell_can_run_as_a_formula_whichever_separator_the_spreadsheet_expects(alice, separateur):
    contest = Contest(alice, participants=["=A1", "+A1", "-A1", "@A1", "＝A2", "a;=A1", "a, =A1", 'a";"=A1', '"=A1'])
    text = alice.get(f"{contest.path}/classement.csv", params={"separateur": separateur}).text
    cells = text.replace(";", ",").replace("\r\n", ",").split(",")
    assert len(contest.csv(separateur)) == 10
    assert [cell for cell in cells if cell.lstrip('" ').startswith(tuple("=+-@＝"))] == []
