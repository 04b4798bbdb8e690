"""What may be seen of a game of Mastermind."""

from dataclasses import dataclass

from app.jeux.mastermind.code import Couleur
from app.jeux.mastermind.options import OptionsMastermind
from app.jeux.mastermind.plateau import Ligne
from app.jeux.vue import Public, Siege, Vue


@dataclass
class VuePlateau(Public):
    """A player's board."""

    lignes: list[Ligne]
    """The guesses so far, oldest first."""
    brouillon: list[Couleur]
    """The draft being built peg by peg."""
    victoire: bool
    """Whether this player has found their code."""
    secret: list[Couleur] | None
    """The code to find. Null, for everyone, until the game is over."""


@dataclass
class JoueurMastermind(Siege):
    """A seat and its board."""

    plateau: VuePlateau
    """This player's board."""


@dataclass
class VueMastermind(Vue):
    """The whole public state of a game of Mastermind."""

    regles: OptionsMastermind
    """The rules in force."""
    joueurs: list[JoueurMastermind]
    """The seats that are taken, in order."""
