"""`tapis simulate mastermind` with a pupil's program."""

import json
import re

import pytest
from typer.testing import CliRunner

from app.cli.main import cli
from tests.support.tools import ROOT

pytestmark = pytest.mark.slow

SMALL = "-o taille_code=2 -o nb_couleurs=3"
IN_ORDER = """
from itertools import product

def jouer(regles, lignes):
    print("thinking")
    return list(product(range(1, regles["nb_couleurs"] + 1), repeat=regles["taille_code"]))[len(lignes)]
"""
FITTING = """
import os, random, numpy
from itertools import product
from pathlib import Path

CODES = list(product((1, 2, 3), repeat=2))

def fitting(lignes, codes=CODES):
    def score(a, b):
        places = sum(x == y for x, y in zip(a, b))
        return places, sum(min(a.count(c), b.count(c)) for c in set(b)) - places
    return [code for code in codes if all(score(code, jetons) == (p, c) for jetons, p, c in lignes)]
"""


def simulate(arguments):
    return CliRunner().invoke(cli, ["simulate", "mastermind", *arguments.split()], catch_exceptions=False)


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(source, arguments="--tous"):
        (tmp_path / "bot.py").write_text(source)
        return simulate(f"--programme bot.py {arguments}")

    return run


def test_a_program_gets_an_exact_total_whatever_it_prints(run):
    result = run(IN_ORDER, f"--tous --json {SMALL}")
    assert (result.exit_code, json.loads(result.stdout)["total"]) == (0, sum(range(1, 10)))
    assert "thinking" in result.stderr


def test_a_code_that_is_not_found_costs_one_more_than_the_last_round_and_is_shown(run):
    result = run(IN_ORDER, f"--tous --json {SMALL} -o tours_max=2")
    assert (result.exit_code, json.loads(result.stdout)["total"]) == (1, 1 + 2 + 7 * 3)
    assert "did not find 7 of the codes within 2 guesses.\n  secret: 13\n" in result.stderr
    assert "lignes: [((1, 1), 1, 0), ((1, 2), 1, 0)]" in result.stderr


@pytest.mark.parametrize("code", ["11", "'rouge red'", "[1, 'rouge']", "numpy.ones(2, int)"])
def test_a_code_may_have_any_form(run, code):
    result = run(f"import numpy\ndef jouer(regles, lignes): return {code}", f"--tous --json {SMALL}")
    assert json.loads(result.stdout)["tours"]["counts"] == {"1": 1, "12": 8}


@pytest.mark.parametrize("draw", ["random.choices([1, 2, 3], k=2)", "numpy.random.randint(1, 4, 2)"])
def test_a_graine_gives_a_random_program_the_same_games_again(run, draw):
    source = f"import random, numpy\ndef jouer(regles, lignes): return {draw}"
    assert len({run(source, f"-n 30 --graine 1 {SMALL}").stdout for _ in range(2)}) == 1


@pytest.mark.parametrize(
    ("setup", "count"),
    [
        ("calls = []", "calls.append(1); n = len(calls)"),
        ("", "n = jouer.calls = getattr(jouer, 'calls', 0) + 1"),
        ("import neighbour", "n = next(neighbour.calls)"),
        ("file = Path('calls'); file.write_text('')", "n = file.write_text(file.read_text() + '.')"),
    ],
    ids=["global", "attribute", "module", "file"],
)
def test_a_program_that_remembers_earlier_games_gets_no_total(run, tmp_path, setup, count):
    (tmp_path / "neighbour.py").write_text("import itertools\ncalls = itertools.count(1)")
    # The secrets come in order, so counting the games would find each at once.
    result = run(f"{FITTING}{setup}\ndef jouer(regles, lignes): {count}; return CODES[n - 1]", f"--tous {SMALL}")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "bot.py gets no total: it played 12 here, and 11 after the same lignes" in result.stderr
    assert result.stderr.endswith("  secret: 12\n  lignes: []\n")


def test_a_program_is_told_the_lignes_after_which_it_strayed(run):
    source = "played = set()\ndef jouer(regles, lignes):\n    if not lignes: return 11\n"
    source += "    played.add(code := next(c for c in fitting(lignes) if c not in played)); return code"
    result = run(FITTING + source, f"--tous --json {SMALL}")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "it played 13 here, and 12 after" in result.stderr
    assert result.stderr.endswith("  secret: 13\n  lignes: [((1, 1), 1, 0)]\n")


@pytest.mark.parametrize("draw", ["os.urandom(1)[0]", "random.Random().randrange(256)"])
def test_chance_that_cannot_be_seeded_may_play_but_gets_no_total(run, draw):
    source = f"{FITTING}def jouer(regles, lignes): codes = fitting(lignes); return codes[{draw} % len(codes)]"
    assert run(source, f"-n 30 {SMALL}").exit_code == 0
    result = run(source, f"--tous {SMALL}")  # nine first guesses agree once in 43 million
    assert (result.exit_code, result.stdout) == (1, "")
    assert "gets no total" in result.stderr


@pytest.mark.parametrize(
    "source",
    [
        "def jouer(regles, lignes): return random.choice(fitting(lignes))",
        "def jouer(regles, lignes): return numpy.random.permutation(fitting(lignes))[0]",
        "random.shuffle(CODES)\ndef jouer(regles, lignes): return fitting(lignes)[0]",
    ],
)
def test_a_program_that_draws_gets_the_same_total_every_time(run, source):
    results = [run(FITTING + source, f"--tous --json {SMALL} {graine}") for graine in ("", "", "--graine 1")]
    assert {(result.exit_code, result.stdout) for result in results} == {(0, results[0].stdout)}
    assert json.loads(results[0].stdout)["tours"]["counts"]["1"] == 1


def test_a_program_may_follow_a_game_from_call_to_call_and_is_loaded_once(run):
    source = """
print("loaded")
def jouer(regles, lignes):
    global left
    print("asked")
    left = fitting(lignes[-1:], left) if lignes else CODES
    return left[0]
"""
    result = run(FITTING + source, f"--tous --json {SMALL}")
    plain = run(f"{FITTING}def jouer(regles, lignes): return fitting(lignes)[0]", f"--tous --json {SMALL}")
    assert (result.exit_code, result.stdout) == (0, plain.stdout)
    assert result.stderr == "loaded\n" + "asked\n" * json.loads(result.stdout)["total"]


@pytest.mark.parametrize(
    ("then", "code", "said"),
    [
        ("return lignes[5]", 1, "bot.py failed at line 3 with IndexError: list index out of range"),
        ("raise SystemExit(0)", 1, "failed at line 3 with SystemExit"),
        ("raise ValueError('\\x1b[2J')", 1, "ValueError: \\x1b[2J"),
        ("raise KeyboardInterrupt", 130, "was interrupted at line 3"),
        ("pass", 1, "returned None. Return a code"),
        ("return {1, 2, 3, 4}", 1, "returned {1, 2, 3, 4}. Return a code"),
        ("return (0, 1, 2, 3)", 1, "returned (0, 1, 2, 3). '0' is not a colour"),
        ("return '123'", 1, "A code has 4 jetons"),
    ],
)
def test_a_fault_is_reported_with_the_position(run, then, code, said):
    result = run(f"def jouer(regles, lignes):\n    if not lignes: return 1122\n    {then}")
    assert result.exit_code == code
    assert said in result.stderr
    assert result.stderr.endswith("  secret: 1111\n  lignes: [((1, 1, 2, 2), 2, 0)]\n")


@pytest.mark.parametrize(
    ("source", "arguments", "said"),
    [
        ("\ndef jouer(:", "", "failed at line 2 with SyntaxError"),
        ("import absent", "", "failed at line 1 with ModuleNotFoundError"),
        ("def play(): pass", "", "has no function jouer"),
        ("", "--programme other.py", "There is no file other.py"),
        (IN_ORDER, "--bot knuth", "--programme or --bot"),
        (IN_ORDER, "--tous -n 5", "--tous or --parties"),
    ],
)
def test_what_cannot_be_run_is_named(run, source, arguments, said):
    result = run(source, arguments)
    assert result.exit_code == 2
    assert said in result.stderr


def test_the_manuals_program_finds_every_code(run):
    manual = (ROOT / "docs" / "cli.md").read_text(encoding="utf-8")
    source = re.search(r"<!-- test: programme -->\n```python\n(.*?)```", manual, re.S)[1]
    figures = json.loads(run(source, "--tous --json -o taille_code=3 -o nb_couleurs=4").stdout)
    assert figures["issues"] == {"victoire": 64}
