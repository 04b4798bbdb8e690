"""How a rated game moves two ratings. docs/people.md states these parameters: change them together."""

from typing import NamedTuple

from openskill.models import BradleyTerryFull

from app.jeux.vue import Issue
from app.store.tables.profils import RANKED_FROM

_MODEL = BradleyTerryFull(mu=1500, sigma=200, beta=200, tau=4)


class Rating(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    parties: int = 0


def rate(ratings: list[Rating], issues: list[str | None]) -> list[Rating]:
    """Two ratings after their game. Two who both lost have tied."""
    ranks = [1.0 if issue == Issue.VICTOIRE else 2.0 for issue in issues]
    teams = _MODEL.rate([[_MODEL.rating(rating.mu, rating.sigma)] for rating in ratings], ranks=ranks)
    has_newcomer = any(rating.parties < RANKED_FROM for rating in ratings)
    after = []
    for before, [moved] in zip(ratings, teams, strict=True):
        # Against a newcomer an established rating stays put, so that fresh profiles are not worth farming.
        kept = before if has_newcomer and before.parties >= RANKED_FROM else moved
        after.append(Rating(kept.mu, kept.sigma, before.parties + 1))
    return after
