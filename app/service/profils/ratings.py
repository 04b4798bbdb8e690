"""How a rated game moves two ratings. docs/people.md states these parameters: change them together."""

from typing import NamedTuple

from openskill.models import BradleyTerryFull

from app.jeux.vue import Issue
from app.store.tables.profils import RANKED_FROM

_MODEL = BradleyTerryFull(mu=1500, sigma=200, beta=200, tau=4)
_CEILING = 1600
"""The most that games against newcomers lead to, since anybody can make as many of them as they like."""


class Rating(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    parties: int = 0


def rate(ratings: list[Rating], issues: list[str | None]) -> list[Rating]:
    """Two ratings after their game. Two who both lost have tied."""
    ranks = [1.0 if issue == Issue.VICTOIRE else 2.0 for issue in issues]
    teams = _MODEL.rate([[_MODEL.rating(rating.mu, rating.sigma)] for rating in ratings], ranks=ranks)
    after = []
    for before, opponent, [moved] in zip(ratings, reversed(ratings), teams, strict=True):
        mu, sigma = moved.mu, moved.sigma
        if opponent.parties < RANKED_FROM <= before.parties:  # an established rating stays put
            mu, sigma = before.mu, before.sigma
        elif opponent.parties < RANKED_FROM:
            mu = min(mu, max(before.mu, _CEILING))
        after.append(Rating(mu, sigma, before.parties + 1))
    return after
