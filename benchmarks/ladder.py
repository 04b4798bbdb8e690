"""Whether ratings put three bots in their true order, and after how many games."""

import random
import statistics
from collections.abc import Iterator
from itertools import combinations, permutations

from app.jeux.hasard import Hasard
from app.jeux.mastermind.bots import choisir_code
from app.jeux.mastermind.partie import Partie
from app.jeux.vue import Issue
from app.service.profils.ratings import Rating, rate
from benchmarks.bench import Bench, table

_BOTS = ("debutant", "logique", "optimal")
_LADDERS = 200
_STAGES = (10, 20, 50, 100, 200, 400)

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


def ladder(_: Bench) -> None:
    """Ladders draw from one stock of real games, since playing costs far more than rating."""
    outcomes, rng = play_pairs(games=1000), random.Random(0)
    ladders = [list(climb(outcomes, _STAGES[-1], rng)) for _ in range(_LADDERS)]
    rows = []
    for games in _STAGES:
        cotes = [[rounds[games // 2 - 1][bot].mu for bot in _BOTS] for rounds in ladders]
        means = (f"{statistics.mean(bot):.0f} ± {statistics.stdev(bot):.0f}" for bot in zip(*cotes, strict=True))
        last = statistics.mean(debutant < min(others) for debutant, *others in cotes)
        apart = statistics.mean(optimal > logique for _, logique, optimal in cotes)
        rows.append([games, *means, f"{last:.0%}", f"{apart:.0%}"])
    header = "Games each | `debutant` | `logique` | `optimal` | `debutant` is last | `optimal` is above `logique`"
    table(f"Ratings over {_LADDERS} ladders", header, rows)
