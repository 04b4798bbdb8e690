"""What the solver has to say about a board: the next guess, or a review of those played."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.jeux.exceptions import SaisieInvalideException
from app.jeux.mastermind.code import Couleur
from app.jeux.mastermind.options import OptionsMastermind
from app.jeux.mastermind.plateau import Ligne
from app.jeux.mastermind.solveur.espace import espace_for
from app.jeux.mastermind.solveur.strategies import STRATEGIES, optimal
from app.jeux.message import Message
from app.jeux.vue import Public


@dataclass
class Conseil(Public):
    """The solver's advice."""

    candidats: int
    """How many codes still fit the lignes."""
    suggestion: list[Couleur]
    """What to play next."""
    suggestion_coherente: bool
    """False when the suggestion cannot be the secret, and is played only for what its score will tell."""


@dataclass
class LigneAnalysee(Public):
    """One guess, reviewed."""

    jetons: tuple[Couleur, ...]
    """The guess."""
    candidats_avant: int
    """How many codes still fitted before it."""
    candidats_apres: int
    """How many still fitted after it."""
    coherent: bool
    """Whether the guess could still have been the secret."""
    suggestion: list[Couleur]
    """What `optimal` would have played instead."""
    suggestion_coherente: bool
    """False when the suggestion cannot be the secret, and is played only for what its score will tell."""


def conseiller(options: OptionsMastermind, lignes: Sequence[Ligne], strategie: str = "optimal") -> Conseil:
    espace = espace_for(options.taille_code, options.nb_couleurs, options.doublons)
    candidats = espace.tous
    for n, ligne in enumerate(lignes):
        candidats = espace.filter(candidats, ligne)
        if not len(candidats):
            message = Message(
                "No code fits ligne {ligne} together with those before it. Check their scores.", ligne=n + 1
            )
            raise SaisieInvalideException(message, field=f"lignes/{n}")
    suggestion = STRATEGIES[strategie](espace, lignes, candidats)
    return Conseil(len(candidats), suggestion, espace.number(suggestion) in candidats)


def analyser(options: OptionsMastermind, lignes: Sequence[Ligne]) -> list[LigneAnalysee]:
    espace = espace_for(options.taille_code, options.nb_couleurs, options.doublons)
    analyse: list[LigneAnalysee] = []
    avant, suggestion = espace.tous, None
    for n, ligne in enumerate(lignes):
        suggestion = suggestion or optimal(espace, lignes[:n], avant)
        apres = espace.filter(avant, ligne)
        coherent, possible = espace.number(ligne.jetons) in avant, espace.number(suggestion) in avant
        analyse.append(LigneAnalysee(ligne.jetons, len(avant), len(apres), coherent, suggestion, possible))
        if len(apres) < len(avant):  # a guess that taught nothing leaves the advice as it was
            avant, suggestion = apres, None
    return analyse
