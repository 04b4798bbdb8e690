"""The optimal strategy for 4 pegs and 6 colours. `make book` computes it again.

`livre.json` maps the lignes played so far to the next guess, wherever more than two codes remain.
"""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from app.jeux.mastermind.code import Code, Couleur, Jeton, to_digits
from app.jeux.mastermind.plateau import Ligne
from app.jeux.mastermind.solveur.espace import Codes, Espace, espace_for
from app.jeux.mastermind.solveur.recherche import Recherche

_BOARD = (4, 6, True)
_OUVERTURE = "1123"  # shown to be the best by Koyama and Lai in 1993
_PATH = Path(__file__).with_name("livre.json")


def lookup(espace: Espace, lignes: Sequence[Ligne]) -> list[Couleur] | None:
    digits = _load().get(_key(lignes)) if espace.board == _BOARD else None
    return Code.from_digits(digits).couleurs() if digits else None


def compute() -> dict[str, str]:
    espace = espace_for(*_BOARD)
    recherche = Recherche(espace, espace.tous, espace.tous)
    livre = {}

    def write(lignes: list[Ligne], candidats: Codes, essai: int) -> None:
        livre[_key(lignes)] = to_digits(espace.jetons(essai))
        code = Code(map(Jeton, espace.jetons(essai)))
        scores = espace.scores(np.array([essai]), candidats)[0]
        for score in np.unique(scores):
            part = candidats[scores == score]
            if len(part) > 2:
                secret = Code(map(Jeton, espace.jetons(part[0])))
                write([*lignes, Ligne.of(code, secret.comparer(code))], part, recherche.best(part)[0])

    write([], espace.tous, espace.number(Code.from_digits(_OUVERTURE).couleurs()))
    return livre


def _key(lignes: Sequence[Ligne]) -> str:
    return " ".join(ligne.save() for ligne in lignes)


@cache
def _load() -> dict[str, str]:
    return dict(json.loads(_PATH.read_text()))


if __name__ == "__main__":
    _PATH.write_text(json.dumps(compute(), indent=0) + "\n")
