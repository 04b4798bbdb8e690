"""The books of `optimal`, one for each named board. `make book` computes them again.

A book maps the lignes played so far to the next guess.
"""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from app.jeux.mastermind.code import Code, Couleur
from app.jeux.mastermind.plateau import Ligne
from app.jeux.mastermind.solveur.espace import Espace

CLASSIQUE, SUPER = (4, 6, True), (5, 8, True)
PATHS = {CLASSIQUE: Path(__file__).with_name("livre.json"), SUPER: Path(__file__).with_name("livre_super.json")}


def lookup(espace: Espace, lignes: Sequence[Ligne]) -> list[Couleur] | None:
    digits = load(espace.board).get(key(lignes)) if espace.board in PATHS else None
    return Code.from_digits(digits).couleurs() if digits else None


def key(lignes: Sequence[Ligne]) -> str:
    return " ".join(ligne.save() for ligne in lignes)


@cache
def load(board: tuple[int, int, bool]) -> dict[str, str]:
    return dict(json.loads(PATHS[board].read_text()))
