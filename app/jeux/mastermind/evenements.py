"""Mastermind's own events."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from app.jeux.evenements import Evenement
from app.jeux.mastermind.code import Couleur, Indicateur


@dataclass(kw_only=True)
class NouveauTour(Evenement):
    """A player's turn opened."""

    type: Literal["nouveau_tour"] = "nouveau_tour"
    siege: int
    """The seat now expected."""
    tour: int
    """The round."""


@dataclass(kw_only=True)
class NouveauJeton(Evenement):
    """A peg was added to a draft."""

    is_reversible: ClassVar = True
    action: ClassVar = "jetons"
    type: Literal["nouveau_jeton"] = "nouveau_jeton"
    siege: int
    """The seat whose draft it is."""
    couleur: Couleur
    """The peg added."""


@dataclass(kw_only=True)
class SupprimerJeton(Evenement):
    """The last peg of a draft was taken back."""

    is_reversible: ClassVar = True
    action: ClassVar = "jetons"
    type: Literal["supprimer_jeton"] = "supprimer_jeton"
    siege: int
    """The seat whose draft it is."""
    couleur: Couleur
    """The peg taken back."""


@dataclass(kw_only=True)
class NouveauCode(Evenement):
    """A code was played and scored."""

    type: Literal["nouveau_code"] = "nouveau_code"
    siege: int
    """The seat that played."""
    tour: int
    """The round."""
    jetons: tuple[Couleur, ...]
    """The guess."""
    indicateurs: tuple[Indicateur, ...]
    """Every BONNE_PLACE, then every BONNE_COULEUR."""
    bonne_place: int
    """How many pegs have the right colour in the right place."""
    bonne_couleur: int
    """How many others have a right colour in the wrong place."""


@dataclass(kw_only=True)
class PasserMain(Evenement):
    """After a code that did not end the game, the turn passed."""

    type: Literal["passer_main"] = "passer_main"
    siege: int
    """The seat that plays next."""
