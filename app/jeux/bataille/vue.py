"""What may be seen of a game of Bataille."""

from dataclasses import dataclass

from app.jeux.bataille.evenements import Pli
from app.jeux.bataille.options import OptionsBataille, OptionsSimplifiee
from app.jeux.vue import Siege, Vue


@dataclass
class JoueurBataille(Siege):
    """A seat and how many cards it has."""

    pioche: int
    """The cards left to draw."""
    defausse: int
    """The cards won and set aside. Always 0 except in `simplifiee`."""


@dataclass
class VueBataille(Vue):
    """The whole public state of a game of Bataille."""

    regles: OptionsBataille | OptionsSimplifiee
    """The rules in force."""
    joueurs: list[JoueurBataille]
    """The seats that are taken, in order."""
    dernier_pli: Pli | None
    """The last trick played."""
    periode: int | None
    """If the game ended in a cycle, its length in tricks."""
