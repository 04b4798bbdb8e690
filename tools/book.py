"""Writes the books: this is `make book`."""

import json
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from app.jeux.mastermind.code import Code, Jeton, to_digits
from app.jeux.mastermind.plateau import Ligne
from app.jeux.mastermind.solveur import livre
from app.jeux.mastermind.solveur.espace import Codes, Espace, espace_for
from app.jeux.mastermind.solveur.recherche import Recherche
from tools.anticipation import Anticipation, obvious


def livre_classique() -> dict[str, str]:
    """The proven best guess wherever more than two codes remain."""
    espace = espace_for(*livre.CLASSIQUE)
    recherche = Recherche(espace, espace.tous, espace.tous)
    ouverture = "1123"  # shown to be the best by Koyama and Lai in 1993
    return dict(_entries(espace, [], ouverture, lambda candidats: recherche.best(candidats)[0]))


def livre_super(lignes: Sequence[Ligne] = ()) -> dict[str, str]:
    """The best guess found from `lignes` on, but for those that a live move sees at a glance."""
    espace = espace_for(*livre.SUPER)

    def choose(candidats: Codes) -> int | None:
        if len(candidats) <= espace.nb_scores and obvious(espace.scores(candidats, candidats)) is not None:
            return None
        return Anticipation(espace, candidats).best()

    ouverture = "11234"  # looking two guesses further, it rates better than 11223 and 12345
    return dict(_entries(espace, lignes, ouverture, choose))


def branches(espace: Espace, candidats: Codes, essai: int) -> Iterator[tuple[Ligne, Codes]]:
    """Each ligne that a guess can make, with the codes that then remain."""
    code = Code(map(Jeton, espace.jetons(essai)))
    scores = espace.scores(np.array([essai]), candidats)[0]
    for score in np.unique(scores):
        part = candidats[scores == score]
        yield Ligne.of(code, Code(map(Jeton, espace.jetons(part[0]))).comparer(code)), part


def _entries(
    espace: Espace, start: Sequence[Ligne], ouverture: str, choose: Callable[[Codes], int | None]
) -> Iterator[tuple[str, str]]:
    def walk(lignes: Sequence[Ligne], candidats: Codes) -> Iterator[tuple[str, str]]:
        essai = choose(candidats) if lignes else espace.number(Code.from_digits(ouverture).couleurs())
        if essai is not None:
            yield livre.key(lignes), to_digits(espace.jetons(essai))
            for ligne, part in branches(espace, candidats, essai):
                if len(part) > 2:
                    yield from walk([*lignes, ligne], part)

    return walk(start, espace.candidats(start))


if __name__ == "__main__":
    for board, compute in ((livre.CLASSIQUE, livre_classique), (livre.SUPER, livre_super)):
        livre.PATHS[board].write_text(json.dumps(compute(), indent=0) + "\n")
