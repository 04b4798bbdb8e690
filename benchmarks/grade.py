"""`tapis grade` on a class's folder, against a loop of `tapis simulate --tous`, then on one slow bot."""

import json
import subprocess
import time
from typing import Any

from benchmarks.bench import Bench, table
from tests.support.process import TAPIS

_WORKING = """\
import random
from collections import Counter
from functools import cache
from itertools import product


def score(secret, essai):
    places = sum(a == b for a, b in zip(secret, essai))
    return places, sum(min(secret.count(c), essai.count(c)) for c in set(essai)) - places


@cache
def fitting(lignes):
    if not lignes:
        return list(product(range(1, {couleurs} + 1), repeat={taille}))
    essai, *answer = lignes[-1]
    return [code for code in fitting(lignes[:-1]) if score(code, essai) == tuple(answer)]


def jouer(regles, lignes):
    codes = fitting(tuple(lignes))
    return {choice}
"""
_MINIMAX = "min(codes, key=lambda essai: max(Counter(score(code, essai) for code in codes).values()))"
_BROKEN = {
    "loops": "def jouer(regles, lignes):\n    while True: pass",
    "asks": "def jouer(regles, lignes):\n    return input('Code? ')",
    "grows": "import time\nkept = [b'x' * 2**20 for _ in range(400)]\ntime.sleep(60)",
}
_MEMOIRE = 256


def grade(bench: Bench) -> None:
    board = {"taille": 2, "couleurs": 3} if bench.quick else {"taille": 4, "couleurs": 6}
    # A time limit that is short enough to wait for could also stop a working bot on a slow machine.
    delai, broken = (600, {nom: _BROKEN[nom] for nom in ("asks", "grows")}) if bench.quick else (20, _BROKEN)
    choices = ["random.choice(codes)", *(f"codes[len(codes) * {n} // 29]" for n in range(1 if bench.quick else 29))]
    working = {f"pupil{n:02}": _WORKING.format(choice=choice, **board) for n, choice in enumerate(choices)}
    (folder := bench.folder / "bots").mkdir()
    for nom, source in (working | broken).items():
        (folder / f"{nom}.py").write_text(source)

    start = time.monotonic()
    marks = _tapis(board, "grade", folder, "--delai", delai, "--memoire", _MEMOIRE)
    graded = time.monotonic()
    totals = {
        nom: _tapis(board, "simulate", "mastermind", "--programme", folder / f"{nom}.py", "--tous")["total"]
        for nom in working
    }
    looped = time.monotonic()

    assert {mark["nom"]: mark["total"] for mark in marks} == totals | dict.fromkeys(broken), marks
    assert {mark["nom"] for mark in marks if mark["erreur"]} == set(broken), marks
    rows = [
        [f"`tapis grade --delai {delai}`", len(working), len(broken), f"{graded - start:.0f}"],
        ["A loop of `--tous`", len(working), 0, f"{looped - graded:.0f}"],
    ]
    title = f"Both give the same totals, from {min(totals.values()):,} to {max(totals.values()):,}"
    table(title, "Marked by | Working bots | Broken bots | Seconds", rows)
    _slow_bot(bench, board)


def _slow_bot(bench: Bench, board: dict[str, int]) -> None:
    """A minimax that works each guess out afresh, against the same bot with a cache of its guesses."""
    slow = _WORKING.format(choice=f"{_MINIMAX} if lignes else {(1, 1, 2, 2)[: board['taille']]}", **board)
    cached = f"{slow}\nguess = cache(jouer)\ndef jouer(regles, lignes): return guess(None, tuple(lignes))"
    rows = []
    for nom, source in {"slow": slow, "cached": cached}.items():
        (folder := bench.folder / nom).mkdir()
        (folder / "minimax.py").write_text(source)
        start = time.monotonic()
        [mark] = _tapis(board, "grade", folder)
        rows.append([nom, mark["total"], f"{time.monotonic() - start:.1f}"])
    assert rows[0][1], rows
    assert rows[0][1] == rows[1][1], rows
    table("A minimax gets the same total with and without a cache", "Minimax | Total | Seconds", rows)


def _tapis(board: dict[str, int], *arguments: object) -> Any:
    options = ["--option", f"taille_code={board['taille']}", "--option", f"nb_couleurs={board['couleurs']}", "--json"]
    return json.loads(subprocess.check_output([TAPIS, *map(str, arguments), *options]))
