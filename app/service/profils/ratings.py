"""How a rated game moves two ratings. docs/people.md states these parameters: change them together."""

from typing import NamedTuple

from openskill.models import BradleyTerryFull

from app.jeux.vue import Issue
from app.store.tables.profils import RANKED_FROM

_MODEL = BradleyTerryFull(mu=1500, sigma=200, beta=200, tau=4)
_CEILING = 1600
"""The highest rating that games against newcomers can give, since anybody can make new profiles to beat."""


class Rating(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    parties: int = 0


def rate(ratings: list[Rating], issues: list[str | None]) -> list[Rating]:
    """The two players' ratings after their game. If both lost, the game counts as a tie."""
    ranks = [1.0 if issue == Issue.VICTOIRE else 2.0 for issue in issues]
    teams = _MODEL.rate([[_MODEL.rating(rating.mu, rating.sigma)] for rating in ratings], ranks=ranks)
    after = []
    for before, opponent, [moved] in zip(ratings, reversed(ratings), teams, strict=True):
        mu, sigma = moved.mu, moved.sigma
        if opponent.parties < RANKED_FROM <= before.parties:  # a newcomer does not move an established rating
            mu, sigma = before.mu, before.sigma
        elif opponent.parties < RANKED_FROM:
            mu = min(mu, max(before.mu, _CEILING))
        after.append(Rating(mu, sigma, before.parties + 1))
    return after
