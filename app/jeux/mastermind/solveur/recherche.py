"""Branch and bound: the guess that finds a set of codes in the fewest guesses in total."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from app.jeux.mastermind.solveur.espace import Codes, Espace, Scores, part_sizes

_OVERHEAD = 4_000  # what one round of NumPy calls costs, in scorings


class OverBudgetError(Exception):
    pass


@dataclass
class _Bound:
    """What is known of a set: it costs at least `total`, and exactly that if there is an `essai`."""

    total: int
    essai: int | None = None


class Recherche:
    """Searches subsets of `candidats`, guessing among `essais`, which must include them.

    Inside, a set is an array of columns of the score matrix, and a guess is one of its rows.
    """

    def __init__(self, espace: Espace, candidats: Codes, essais: Codes, budget: float = math.inf) -> None:
        scores = espace.scores(essais, candidats)
        distinct = _distinct_rows(scores)
        self._espace, self._candidats, self._essais = espace, candidats, essais[distinct]
        self._columns = np.ascontiguousarray(scores[distinct].T)
        self._own_rows = np.searchsorted(self._essais, candidats)
        self._floors = _floors(len(candidats), espace.nb_scores)
        self._known: dict[bytes, _Bound] = {}
        self._budget = budget

    def best(self, candidats: Codes, among: Codes | None = None) -> tuple[int, int]:
        """The best guess (`among` some, if given) and the total number of guesses that it leads to."""
        columns = np.searchsorted(self._candidats, candidats)
        if among is None:
            bound = self._solve(columns, math.inf)
        else:
            bound = self._branch(columns, np.searchsorted(self._essais, among), math.inf)
        assert bound.essai is not None
        return int(self._essais[bound.essai]), bound.total

    def _solve(self, columns: Codes, limit: float) -> _Bound:
        """Exact if the set costs less than `limit`, and otherwise maybe just a proof that it does not."""
        bound = self._glance(columns)
        if bound.essai is None and bound.total < limit:
            bound = self._known[columns.tobytes()] = self._branch(columns, None, limit)
        return bound

    def _glance(self, columns: Codes) -> _Bound:
        """What one guess of lookahead tells."""
        n = len(columns)
        if n <= 2:
            return _Bound(2 * n - 1, int(self._own_rows[columns[0]]))
        key = columns.tobytes()
        if key not in self._known:
            self._known[key] = self._perfect(columns) or _Bound(int(self._totals(columns, None).min()))
        return self._known[key]

    def _perfect(self, columns: Codes) -> _Bound | None:
        """A candidate that tells all the others apart, or all but two, cannot be beaten."""
        if len(columns) > self._espace.nb_scores:
            return None
        totals = self._totals(columns, self._own_rows[columns])
        best = int(totals.argmin())
        if totals[best] > 2 * len(columns):
            return None
        return _Bound(int(totals[best]), int(self._own_rows[columns[best]]))

    def _totals(self, columns: Codes, rows: Codes | None) -> NDArray[np.intp]:
        """For each guess, the least that it could cost."""
        scores = self._columns[columns] if rows is None else self._columns[columns[:, None], rows]
        self._spend(scores.shape[1] * max(len(columns), self._espace.nb_scores))
        sizes = part_sizes(scores.T, self._espace.nb_scores)
        totals: NDArray[np.intp] = len(columns) + self._floors[sizes[:, :-1]].sum(axis=1)
        return totals

    def _branch(self, columns: Codes, rows: Codes | None, limit: float) -> _Bound:
        totals = self._totals(columns, rows)
        best: _Bound | None = None
        tried = set()
        for index in np.argsort(totals, kind="stable"):
            if totals[index] >= limit:
                break
            row = int(index if rows is None else rows[index])
            scores = self._columns[columns, row]
            self._spend(0)
            if scores.tobytes() in tried:
                continue
            tried.add(scores.tobytes())
            total = self._cost(columns, scores, int(totals[index]), limit)
            if total < limit:
                best, limit = _Bound(int(total), row), total
        return best or _Bound(int(limit))

    def _cost(self, columns: Codes, scores: Scores, total: int, limit: float) -> float:
        """The cost of one guess, raised part by part from its floor `total` until it is exact or too high."""
        sizes = np.bincount(scores)
        if sizes.max() == len(columns):
            return math.inf
        parts = [columns[scores == score] for score in np.argsort(-sizes, kind="stable") if sizes[score] > 2]
        floors = [int(self._floors[len(part)]) for part in parts]
        for exact in (False, True):
            for n, part in enumerate(parts):
                total -= floors[n]
                floors[n] = (self._solve(part, limit - total) if exact else self._glance(part)).total
                total += floors[n]
                if total >= limit:
                    return math.inf
        return total

    def _spend(self, scorings: int) -> None:
        self._budget -= scorings + _OVERHEAD
        if self._budget < 0:
            raise OverBudgetError


def _floors(n: int, nb_scores: int) -> NDArray[np.intp]:
    """The least that 0, 1, … n codes can cost: one found by the first guess, one per score by the next, …"""
    branches = nb_scores - 2  # neither the win, nor the impossible "all but one in place, that one elsewhere"
    depths = [0]
    while len(depths) <= n:
        depths += [depths[-1] + 1] * min(branches ** depths[-1], n)
    return np.cumsum(depths[: n + 1])


def _distinct_rows(scores: Scores) -> Codes:
    """The first of each group of guesses that score every candidate alike. Only worth it on few codes."""
    if scores.shape[1] > 24:
        return np.arange(len(scores))
    halves = np.zeros((2, len(scores)), dtype=np.uint64)
    for n, column in enumerate(scores.T):
        halves[n % 2] = halves[n % 2] << 5 | column
    # Any order that brings equal rows together will do, and one number sorts far quicker than two.
    hashes = (halves[0] * 0x9E3779B97F4A7C15 + halves[1]) * 0xC2B2AE3D27D4EB4F
    order = (np.sort(hashes >> 20 << 20 | np.arange(len(scores), dtype=np.uint64)) & 0xFFFFF).astype(np.intp)
    first = np.ones(len(order), dtype=bool)
    first[1:] = (halves[:, order[1:]] != halves[:, order[:-1]]).any(axis=0)
    return np.sort(order[first])
