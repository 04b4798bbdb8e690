"""Mastermind: each player looks for a secret code of their own."""

from app.jeux.exceptions import PartieNonCommenceeException
from app.jeux.mastermind.code import Code, Couleur, Indicateur, Jeton
from app.jeux.mastermind.exceptions import (
    CodeCompletException,
    CodeIncompletException,
    CodeInvalideException,
    CodeVideException,
    GrilleCompleteException,
    IndiceCodeException,
    TailleCodeException,
    TailleGrilleException,
)
from app.jeux.mastermind.partie import Partie
from app.jeux.mastermind.plateau import Plateau
from app.jeux.mastermind.regles import IRegles, Joueur, ReglesClassiques

__all__ = [
    "Code",
    "CodeCompletException",
    "CodeIncompletException",
    "CodeInvalideException",
    "CodeVideException",
    "Couleur",
    "GrilleCompleteException",
    "IRegles",
    "Indicateur",
    "IndiceCodeException",
    "Jeton",
    "Joueur",
    "Partie",
    "PartieNonCommenceeException",
    "Plateau",
    "ReglesClassiques",
    "TailleCodeException",
    "TailleGrilleException",
]
