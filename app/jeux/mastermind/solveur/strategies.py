"""Choosing the next guess from the lignes so far and the codes that still fit them."""

from collections.abc import Callable, Sequence
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from app.jeux.mastermind.code import Couleur
from app.jeux.mastermind.plateau import Ligne
from app.jeux.mastermind.solveur import livre
from app.jeux.mastermind.solveur.espace import SMALL, Codes, Espace, part_sizes
from app.jeux.mastermind.solveur.recherche import OverBudgetError, Recherche

Strategie = Callable[[Espace, Sequence[Ligne], Codes], list[Couleur]]

_BUDGET = 2_000_000  # scorings for one move
_FEW = 20  # codes from which `optimal` searches to the end
_SECRETS_MAX = 2_000  # enough to judge how evenly a guess splits any number of codes


def knuth(espace: Espace, lignes: Sequence[Ligne], candidats: Codes) -> list[Couleur]:
    """The smallest worst part. Ties go to a code that still fits, then to the lowest."""
    return _lowest(espace, candidats, lambda sizes: 2 * sizes.max(axis=1) - sizes[:, -1])


def optimal(espace: Espace, lignes: Sequence[Ligne], candidats: Codes) -> list[Couleur]:
    """The fewest guesses on average: from the book, by search once few codes remain, or by estimate."""
    if jetons := livre.lookup(espace, lignes):
        return jetons
    if 2 < len(candidats) <= _FEW:
        with suppress(OverBudgetError):
            return espace.jetons(_search(espace, candidats))
    return _lowest(espace, candidats, _estimate)


STRATEGIES: dict[str, Strategie] = {"knuth": knuth, "optimal": optimal}

_SIZES = np.arange(1, _SECRETS_MAX + 1)
# About what n codes cost to find, in thousandths of a guess: a fit to the optima of the classic board.
# Whole numbers, so that ties fall the same way on every machine.
_COSTS = np.array([0, *np.maximum(2 * _SIZES - 1, _SIZES * (1.15 + 0.445 * np.log(_SIZES))) * 1000], np.intp)


def _search(espace: Espace, candidats: Codes) -> int:
    # A guess that cannot win costs at least two for each code, so the others often need no look.
    essai, total = Recherche(espace, candidats, candidats, _BUDGET).best(candidats)
    if total <= 2 * len(candidats):
        return essai
    essais = _essais(espace, candidats, _BUDGET // len(candidats))
    return Recherche(espace, candidats, essais, 2 * _BUDGET).best(candidats)[0]


def _estimate(sizes: NDArray[np.intp]) -> NDArray[np.intp]:
    costs: NDArray[np.intp] = _COSTS[sizes[:, :-1]].sum(axis=1)
    return costs


def _lowest(espace: Espace, candidats: Codes, cost: Callable[[NDArray[np.intp]], NDArray[np.intp]]) -> list[Couleur]:
    """The lowest of the guesses whose part sizes have the lowest `cost`."""
    if len(candidats) <= 2:
        return espace.jetons(candidats[0])
    secrets = _sample(candidats, _SECRETS_MAX)
    if len(candidats) == len(espace.tous):
        essais = espace.ouvertures
    else:
        essais = _essais(espace, secrets, _BUDGET // max(len(secrets), espace.nb_scores))
    sizes = part_sizes(espace.scores(essais, secrets), espace.nb_scores)
    return espace.jetons(essais[cost(sizes).argmin()])


def _essais(espace: Espace, candidats: Codes, limit: int) -> Codes:
    """Every code if there is time for that; else up to half from `candidats`, and the rest from anywhere."""
    if len(espace.tous) <= max(limit, SMALL):
        return espace.tous
    coherents = _sample(candidats, limit // 2)
    return _distinct(np.concatenate([coherents, _sample(espace.tous, limit - len(coherents))]))


def _sample(codes: Codes, limit: int) -> Codes:
    """Spread by the golden ratio: a fixed stride would fall in step with the colours."""
    if len(codes) <= limit:
        return codes
    fractions = np.arange(limit, dtype=np.int64) * 0x9E3779B9 & 0xFFFFFFFF
    return _distinct(codes[fractions * len(codes) >> 32])


def _distinct(codes: Codes) -> Codes:
    return np.flatnonzero(np.bincount(codes))
