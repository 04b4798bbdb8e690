"""Bataille's own events."""

from dataclasses import dataclass
from typing import Any, Literal

from app.jeux.bataille.carte import CARTES, VueCarte
from app.jeux.evenements import Evenement
from app.jeux.vue import Public


@dataclass(kw_only=True)
class Pli(Public):
    """One trick, batailles included."""

    tour: int
    """The trick's number, from 1."""
    tapis: list[list[VueCarte | None]]
    """For each seat in order, the cards as laid. A face-down card is null."""
    batailles: int
    """How many ties there were."""
    gagnant: int | None
    """The seat that took the trick, or null if the cards went back to their owners."""
    melange: list[int]
    """The seats that shuffled their discards into a new pile after it."""
    cartes_restantes: list[int]
    """Each seat's number of cards afterwards."""

    def record(self) -> dict[str, Any]:
        """With cards as ids, which makes a stored game less than half the size."""
        return {**vars(self), "tapis": [[carte and carte.id for carte in cartes] for cartes in self.tapis]}


def expand_pli(record: dict[str, Any]) -> dict[str, Any]:
    """The reverse of `Pli.record`."""
    tapis = [[carte and CARTES[carte].vue for carte in cartes] for cartes in record["tapis"]]
    return {**record, "tapis": tapis}


@dataclass(kw_only=True)
class NouveauPli(Pli, Evenement):
    """A trick was played."""

    type: Literal["pli"] = "pli"

    def pli(self) -> Pli:
        return Pli(**{name: value for name, value in vars(self).items() if name != "type"})


@dataclass(kw_only=True)
class JoueurPret(Evenement):
    """A seat is ready, and now waits for the other."""

    type: Literal["joueur_pret"] = "joueur_pret"
    siege: int
    """The seat that is ready."""
