"""Every legal code of a board, numbered from the lowest, and scored many at a time."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from app.jeux.mastermind.code import COULEURS, Couleur
from app.jeux.mastermind.plateau import Ligne

Codes = NDArray[np.intp]
"""Codes by their numbers, in ascending order."""
Scores = NDArray[np.uint8]

SMALL = 1296
"""Boards up to this many codes keep a table of every score."""
_CHUNK = 2**16  # scorings at a time: stays in the processor's cache, and bounds memory


def score_id(bonne_place: int, bonne_couleur: int) -> int:
    """Numbers the scores from 0 with no gap, the winning one last."""
    total = bonne_place + bonne_couleur
    return total * (total + 1) // 2 + bonne_place


class Espace:
    def __init__(self, taille: int, nb_couleurs: int, doublons: bool) -> None:
        pegs = np.indices((nb_couleurs,) * taille, dtype=np.uint8).reshape(taille, -1)
        counts = np.array([(pegs == c).sum(axis=0, dtype=np.uint8) for c in range(nb_couleurs)])
        if not doublons:
            legal = counts.max(axis=0) == 1
            pegs, counts = pegs[:, legal], counts[:, legal]
        self.board = (taille, nb_couleurs, doublons)
        self.tous: Codes = np.arange(pegs.shape[1])
        self.nb_scores = score_id(taille, 0) + 1
        self._pegs, self._counts = pegs, counts
        # One byte for each position with the colour's bit set, and one for each colour with its count in
        # unary. Both halves of a score are then the number of bits that two codes have in common.
        self._places = _pack(1 << pegs)
        self._couleurs = _pack((1 << counts) - 1)

    def jetons(self, code: int) -> list[Couleur]:
        return [COULEURS[peg] for peg in self._pegs[:, code]]

    def number(self, jetons: Iterable[Couleur]) -> int:
        places = sum(1 << (8 * n + COULEURS.index(couleur)) for n, couleur in enumerate(jetons))
        return int(np.flatnonzero(self._places == places)[0])

    def scores(self, essais: Codes, secrets: Codes) -> Scores:
        """A row for each guess and a column for each secret."""
        if len(self.tous) > SMALL:
            return self._compute(essais, secrets)
        if len(essais) == len(self.tous):
            return self._table[secrets].T  # scoring is symmetric, and rows are quicker to pick
        return self._table[essais][:, secrets]

    def filter(self, candidats: Codes, ligne: Ligne) -> Codes:
        """Those of `candidats` that would have given `ligne` its score."""
        scores = self.scores(np.array([self.number(ligne.jetons)]), candidats)[0]
        restants: Codes = candidats[scores == score_id(ligne.bonne_place, ligne.bonne_couleur)]
        return restants

    def candidats(self, lignes: Iterable[Ligne]) -> Codes:
        candidats = self.tous
        for ligne in lignes:
            candidats = self.filter(candidats, ligne)
        return candidats

    @cached_property
    def ouvertures(self) -> Codes:
        """The lowest code of each shape (1111, 1112, 1122, …): any other first guess is one renamed."""
        sorted_pegs = (self._pegs[:-1] <= self._pegs[1:]).all(axis=0)
        return np.flatnonzero(sorted_pegs & (self._counts[:-1] >= self._counts[1:]).all(axis=0))

    @cached_property
    def _table(self) -> Scores:
        return self._compute(self.tous, self.tous)

    def _compute(self, essais: Codes, secrets: Codes) -> Scores:
        if len(essais) > len(secrets):
            return self._compute(secrets, essais).T  # NumPy is quick along long rows
        scores = np.empty((len(essais), len(secrets)), dtype=np.uint8)
        places, couleurs = self._places[secrets], self._couleurs[secrets]
        step = max(1, _CHUNK // max(1, len(secrets)))
        for start in range(0, len(essais), step):
            rows = essais[start : start + step, None]
            total = np.bitwise_count(self._couleurs[rows] & couleurs)
            bonne_place = np.bitwise_count(self._places[rows] & places)
            scores[start : start + step] = (total * (total + 1) >> 1) + bonne_place
        return scores


def part_sizes(scores: Scores, nb_scores: int) -> NDArray[np.intp]:
    """For each guess (a row of `scores`), how many secrets get each score."""
    sizes = np.empty((len(scores), nb_scores), dtype=np.intp)
    step = max(1, _CHUNK // max(scores.shape[1], nb_scores))
    for start in range(0, len(scores), step):
        rows = scores[start : start + step]
        bins = rows + np.arange(0, len(rows) * nb_scores, nb_scores)[:, None]
        counts = np.bincount(bins.ravel("K"), minlength=len(rows) * nb_scores)
        sizes[start : start + step] = counts.reshape(-1, nb_scores)
    return sizes


def _pack(rows: NDArray[np.integer]) -> NDArray[np.uint64]:
    """Each column of up to eight bytes as one number, the first byte lowest."""
    packed = np.zeros((rows.shape[1], 8), dtype=np.uint8)
    packed[:, : len(rows)] = rows.T
    return packed.view("<u8").ravel()


@lru_cache(maxsize=6)  # the largest takes 10 MB
def espace_for(taille: int, nb_couleurs: int, doublons: bool = True) -> Espace:
    return Espace(taille, nb_couleurs, doublons)
