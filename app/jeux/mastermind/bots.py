"""Mastermind's bots. A bot is given the rules, the lignes of its board and a generator, and nothing else."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from app.jeux.hasard import Hasard
from app.jeux.mastermind.code import Code, Couleur, Jeton
from app.jeux.mastermind.options import OptionsMastermind
from app.jeux.mastermind.plateau import Ligne, Plateau
from app.jeux.mastermind.solveur.espace import Espace, espace_for
from app.jeux.mastermind.solveur.strategies import STRATEGIES


def choisir_code(bot: str, options: OptionsMastermind, lignes: Sequence[Ligne], hasard: Hasard) -> Code:
    espace = espace_for(options.taille_code, options.nb_couleurs, options.doublons)
    if bot == "debutant":
        jetons = _debutant(espace, lignes, hasard)
    elif bot == "logique":
        candidats = espace.candidats(lignes)
        jetons = espace.jetons(candidats[hasard.tirer(len(candidats))])
    else:
        jetons = _expert(bot, espace.board, tuple(lignes))
    return Code(map(Jeton, jetons))


def jouer_plateau(bot: str, options: OptionsMastermind, plateau: Plateau, hasard: Hasard) -> list[Code]:
    """Have a bot play a board until it wins or the board is full."""
    codes = []
    while not (plateau.victoire or plateau.est_complet()):
        codes.append(choisir_code(bot, options, tuple(plateau.lignes), hasard))
        plateau.ajouter_code(codes[-1])
    return codes


@lru_cache(maxsize=4096)  # the early positions, which cost the most, come up in game after game
def _expert(bot: str, board: tuple[int, int, bool], lignes: tuple[Ligne, ...]) -> list[Couleur]:
    espace = espace_for(*board)
    return STRATEGIES[bot](espace, lignes, espace.candidats(lignes))


def _debutant(espace: Espace, lignes: Sequence[Ligne], hasard: Hasard) -> list[Couleur]:
    """Heeds only its last two lignes, though it never plays the same code twice."""
    joues = [espace.number(ligne.jetons) for ligne in lignes]
    candidats = espace.candidats(lignes[-2:])
    candidats = candidats[~np.isin(candidats, joues)]
    return espace.jetons(candidats[hasard.tirer(len(candidats))])
