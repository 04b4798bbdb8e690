"""Looking ahead over the best few guesses, on a board too large to search to the end. Too slow for a live move.

Every guess is rated by the sizes of its parts. The best of them are rated again by the best guess in each part, the
best of those one guess deeper still, and so on. Costs are whole thousandths of a guess and sorts are stable, so ties
fall the same way on every machine.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.jeux.mastermind.solveur.espace import Codes, Espace, Scores, part_sizes

_GUESS = 1000
# How many guesses are rated again at each further depth: where a guess is to be chosen, and in the parts below.
_WIDE = (100, 14, 4)
_NARROW = (6, 2)
_FEW = 120  # up to this many codes, a good guess is among those that make the most parts
_SHORTLIST = 12  # how many of those to rate, for each code
_ROWS = 12  # as many rows of scores as stay in the processor's cache
# The mean number of guesses that sets of these sizes were found to need on `super`.
_MEANS = {1: 1, 2: 1.5, 3: 1.7, 4: 1.8, 10: 2.05, 25: 2.42, 50: 2.68, 120: 2.99, 500: 3.6, 1500: 4.15, 7000: 4.7}


class _Rated(NamedTuple):
    cost: int
    essai: int


class Anticipation:
    """Chooses a guess for `candidats`. Inside, a set is an array of rows of the score matrix, and a guess a column."""

    def __init__(self, espace: Espace, candidats: Codes) -> None:
        self._espace, self._candidats = espace, candidats
        self._scores = espace.scores(candidats, espace.tous)
        sizes = np.arange(1, len(candidats) + 1)
        means = np.interp(np.log(sizes), np.log(list(_MEANS)), list(_MEANS.values()))
        self._estimates = np.array([0, *np.rint(_GUESS * sizes * means)], np.intp)
        self._known: dict[tuple[bytes, int], list[_Rated]] = {}

    def best(self) -> int:
        rows = np.arange(len(self._candidats))
        rated = self._by_sizes(rows, _WIDE[0])
        for depth, width in enumerate(_WIDE):
            rated = self._deepen(rows, rated[:width], depth)
        return rated[0].essai

    def _rate(self, rows: Codes, depth: int) -> list[_Rated]:
        """The best few guesses, best first, as they look with `depth` more guesses chosen after them."""
        key = rows.tobytes(), depth
        if key not in self._known:
            if depth:
                rated = self._deepen(rows, self._rate(rows, depth - 1)[: _NARROW[depth - 1]], depth - 1)
            else:
                rated = self._obvious(rows) or self._by_sizes(rows, min(_NARROW[0], len(rows) // 2))
            self._known[key] = rated
        return self._known[key]

    def _deepen(self, rows: Codes, rated: list[_Rated], depth: int) -> list[_Rated]:
        return sorted(_Rated(self._cost(rows, essai, depth), essai) for _, essai in rated)

    def _cost(self, rows: Codes, essai: int, depth: int) -> int:
        scores = self._scores[rows, essai]
        cost = _GUESS * len(rows)
        for score, size in enumerate(np.bincount(scores)[: self._espace.nb_scores - 1].tolist()):
            if size > 2:
                cost += self._rate(rows[scores == score], depth)[0].cost
            elif size:
                cost += _GUESS * (2 * size - 1)
        return cost

    def _obvious(self, rows: Codes) -> list[_Rated]:
        if len(rows) > self._espace.nb_scores:
            return []
        codes = self._candidats[rows]
        found = obvious(self._scores[rows[:, None], codes])
        return [] if found is None else [_Rated(self._cost(rows, codes[found], 0), int(codes[found]))]

    def _by_sizes(self, rows: Codes, width: int) -> list[_Rated]:
        """Guesses whose parts have the very same sizes are mostly one guess renamed, so only the first is kept."""
        if len(rows) <= _FEW:
            essais = self._shortlist(rows)
            sizes = part_sizes(self._scores[rows[:, None], essais].T, self._espace.nb_scores).T
        else:
            essais, sizes = self._espace.tous, self._all_sizes(rows)
        costs = np.full(len(essais), _GUESS * len(rows))
        for of_one_score in sizes[:-1]:
            costs += self._estimates[of_one_score]
        rated: dict[bytes, _Rated] = {}
        for n in np.argsort(costs, kind="stable"):
            rated.setdefault(sizes[:, n].tobytes(), _Rated(int(costs[n]), int(essais[n])))
            if len(rated) == width:
                break
        return list(rated.values())

    def _shortlist(self, rows: Codes) -> Codes:
        seen = np.zeros(len(self._espace.tous), np.uint32)  # a bit for each score
        for row in rows:
            seen |= np.uint32(1) << self._scores[row]
        parts = np.bitwise_count(seen)
        parts[self._candidats[rows]] += 1  # a chance to win is worth one more part
        return np.argsort(self._espace.nb_scores + 1 - parts, kind="stable")[: _SHORTLIST * len(rows)]

    def _all_sizes(self, rows: Codes) -> NDArray[np.intp]:
        """A row for each score and a column for each guess. On so many, adding up bytes beats `part_sizes`."""
        sizes = np.zeros((self._espace.nb_scores, len(self._espace.tous)), np.uint16)
        for start in range(0, len(rows), _ROWS):
            scores = self._scores[rows[start : start + _ROWS]]
            for score, of_one_score in enumerate(sizes):
                of_one_score += (scores == score).view(np.uint8).sum(axis=0, dtype=np.uint8)
        return sizes.astype(np.intp)


def obvious(scores: Scores) -> int | None:
    """Given some codes' scores against each other, one that tells them all apart, or all but two: nothing beats it."""
    parts = [len(set(row)) for row in scores.tolist()]
    return parts.index(max(parts)) if max(parts) >= len(parts) - 1 else None
