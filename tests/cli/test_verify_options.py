"""Exports with an option that older ones lack, or a name longer than theirs."""

from tests.cli.test_verify import verify
from tests.support.client import ok
from tests.support.contests import Contest


def export(alice, **regles):
    path = alice.create("/batailles", regles={"nom": "simplifiee", "tours_max": 60, **regles}, graine="tapis")
    alice.do(path, "tour", nombre=20)
    alice.finish(path)
    return ok(alice.get(f"{path}/export"))


def test_an_export_without_melange_was_played_with_it(alice):
    shuffled, as_it_lies = export(alice), export(alice, melange=False)
    assert verify(as_it_lies)[0] == 0
    assert not any(evenement.get("melange") for evenement in as_it_lies["evenements"])
    del shuffled["partie"]["regles"]["melange"], as_it_lies["partie"]["regles"]["melange"]
    assert (verify(shuffled)[0], verify(as_it_lies)[0]) == (0, 1)


def test_a_board_under_a_long_name_checks_out(alice, bob):
    contest = Contest(alice)
    contest.enter(bob, "é" * 80)
    bob.do(board := contest.board(bob), "abandon")
    assert verify(ok(bob.get(f"{board}/export")))[0] == 0
