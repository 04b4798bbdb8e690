"""Games between three bots of known strength, and the ratings that follow from them."""

import random
from collections.abc import Iterator
from itertools import combinations, permutations

from app.jeux.hasard import Hasard
from app.jeux.mastermind.bots import choisir_code
from app.jeux.mastermind.partie import Partie
from app.jeux.vue import Issue
from app.service.profils.ratings import Rating, rate

_BOTS = ("debutant", "logique", "optimal")

Outcomes = dict[tuple[str, str], list[list[str | None]]]
"""For each two bots in the order of their seats, how each of their games ended for each."""


def _play(bots: tuple[str, str], graine: str) -> list[str | None]:
    partie, hasard = Partie.create({}, graine), Hasard(graine, "ladder")
    for bot in bots:
        partie.ajouter_joueur(bot)
    while not (resultat := partie.resultat):
        [siege] = partie.sieges_attendus()
        lignes = tuple(partie.regles.joueurs[siege - 1].plateau.lignes)
        code = choisir_code(bots[siege - 1], partie.regles.options, lignes, hasard)
        partie.jouer_code([siege], [jeton.couleur for jeton in code.jetons()])
    return [resultat.issue if siege in resultat.gagnants else Issue.DEFAITE for siege in (1, 2)]


def play_pairs(games: int) -> Outcomes:
    return {bots: [_play(bots, f"{bots} {n}") for n in range(games)] for bots in permutations(_BOTS, 2)}


def climb(outcomes: Outcomes, games: int, rng: random.Random) -> Iterator[dict[str, Rating]]:
    """The ratings after each round, in which every bot meets the two others, until each has had that many games."""
    ratings = dict.fromkeys(_BOTS, Rating())
    for _ in range(games // 2):
        for un, deux in rng.sample(list(combinations(_BOTS, 2)), 3):
            bots = rng.choice([(un, deux), (deux, un)])
            ratings.update(zip(bots, rate([ratings[bot] for bot in bots], rng.choice(outcomes[bots])), strict=True))
        yield dict(ratings)
