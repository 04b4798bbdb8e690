"""`tapis simulate` for a game from one file."""

import json
import signal
import subprocess

import psutil
import pytest

from app.cli.tournament import _sign_test
from tests.support.process import TAPIS

pytestmark = pytest.mark.slow

COURSE = """\
import sys
from typing import Annotated

from app.jeux import Entre, Jeu, Option, bot, coup

print("loading")


class Course(Jeu):
    nom = "course"
    nb_sieges: Option[Annotated[int, Entre(2, 4)]] = 2

    @coup
    def courir(self, siege: int, vite: bool) -> None:
        self.terminer(siege) if vite else self.passer()

    @bot
    def lievre(self, siege):
        print("running")
        self.courir(siege, True)

    @bot
    def tortue(self, siege):
        self.courir(siege, False)

    @bot
    def chanceux(self, siege):
        self.courir(siege, not self.hasard.tirer(3))

    @bot
    def fautif(self, siege):
        raise KeyError("lost")

    @bot
    def reveur(self, siege):
        print("dreaming", file=sys.stderr, flush=True)
        sum(range(10**15))
"""


@pytest.fixture
def command(tmp_path):
    (file := tmp_path / "course à pied.py").write_text(COURSE, "utf-8")
    return [TAPIS, "simulate", "course", "--jeu", str(file)]


@pytest.fixture
def simulate(command):
    return lambda words: subprocess.run([*command, *words.split()], capture_output=True, text=True, timeout=60)


def counts(result):
    return [(bot["victoires"], bot["egalites"], bot["defaites"]) for bot in json.loads(result.stdout)["bots"]]


def test_each_bot_plays_first_as_often_as_the_others(simulate):
    assert counts(simulate("-b lievre -b lievre -b lievre -o nb_sieges=3 -n 9 --json")) == [(3, 0, 6)] * 3


def test_a_bot_that_holds_several_seats_counts_once_in_each_game(simulate):
    assert counts(simulate("-b tortue -b LIEVRE -o nb_sieges=4 -n 6 --json")) == [(0, 0, 6), (6, 0, 0)]


def test_a_graine_gives_the_same_figures_again(simulate):
    one, same, other = (counts(simulate(f"-b chanceux -b lievre -n 300 --json --graine {g}")) for g in "aab")
    assert one == same
    assert one != other


def test_it_says_whether_the_gap_is_more_than_luck(simulate):
    assert "lievre beats tortue by more than luck (p = 0.031)" in simulate("-b tortue -b lievre -n 6").stdout
    assert "could be luck (p = 0.125)" in simulate("-b tortue -b lievre -n 4").stdout


def test_the_sign_test_matches_the_tables_and_ignores_ties():
    one = ("victoires",) * 60 + ("defaites",) * 40 + ("egalites",) * 50
    other = ("defaites",) * 60 + ("victoires",) * 40 + ("egalites",) * 50
    assert _sign_test(one, other) == pytest.approx(0.0569, abs=0.0001)


def test_an_endless_game_counts_as_a_tie(simulate):
    result = simulate("-b tortue -b tortue -n 2 --json")
    assert counts(result) == [(0, 2, 0)] * 2
    assert "2 of the games had not ended after 10,000 moves" in result.stderr


@pytest.mark.parametrize(
    ("words", "code", "reason"),
    [
        ("-b reveur -b tortue --delai 1", 1, "course à pied.py, line 37: a move had not ended after 1 s"),
        ("-b fautif --graine g", 1, "line 32: Course.fautif: KeyError: 'lost' (game 1, --graine g)"),
        ("", 2, "Give each bot with --bot. course has lievre, tortue"),
        ("-b knuth", 2, "There is no bot 'knuth'"),
        ("-b tortue -b tortue -b tortue", 2, "Give --option nb_sieges."),
        ("-b tortue -o nb_sieges=9", 2, "nb_sieges"),
    ],
)
def test_what_goes_wrong_is_named_with_no_figures(simulate, words, code, reason):
    result = simulate(words)
    assert reason in result.stderr
    assert "Traceback" not in result.stderr
    assert result.returncode == code
    assert not result.stdout


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_no_worker_outlives_the_command(command, number):
    endless = [*command, "-b", "chanceux", "-b", "lievre", "-n", "100000"]
    with subprocess.Popen(endless, stderr=subprocess.PIPE) as process:
        while b"running" not in (line := process.stderr.readline()):
            assert line
        assert psutil.Process(process.pid).children()
        process.send_signal(number)
        _, said = process.communicate(timeout=30)  # the pipe stays open while any worker lives
    assert b"Traceback" not in said
