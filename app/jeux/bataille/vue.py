"""What may be seen of a game of Bataille."""

from dataclasses import dataclass

from app.jeux.bataille.evenements import Pli
from app.jeux.bataille.options import OptionsBataille, OptionsSimplifiee
from app.jeux.vue import Public, Siege, Vue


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


@dataclass
class VueMains(Public):
    """Where every card is, between two tricks. Nobody who could gain by it sees this before the game is over."""

    tour: int
    """The trick just played, or 0 for the deal."""
    pioches: list[list[str]]
    """For each seat in order, the ids of its cards left to draw, from the top."""
    defausses: list[list[str]]
    """Likewise, its cards won and set aside. Always empty except in `simplifiee`."""
