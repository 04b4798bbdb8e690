"""The events that every game shares. All events are public: none holds anything hidden."""

from dataclasses import MISSING, dataclass, fields
from datetime import datetime
from typing import Any, ClassVar, Literal

from app.jeux.vue import Motif, Public, Resultat

EXPORT_FORMAT: Literal[1] = 1


@dataclass(kw_only=True)
class Evenement(Public):
    type: str
    """What kind of event this is."""
    is_reversible: ClassVar[bool] = False
    """Whether the event brings the game no nearer its end, as with a draft, and so could be repeated for ever."""
    action: ClassVar[str | None] = None
    """For a reversible event, the action that causes it."""
    complete: ClassVar[Any] = None
    """A subclass with the fields that are stored too, but shown only in the export of a finished game."""

    def record(self) -> dict[str, Any]:
        """The fields to store. `PartieCommune.expand` undoes any shortening done here."""
        return dict(vars(self))

    @classmethod
    def defaults(cls) -> dict[str, Any]:
        """What stands for each field that a stored or exported event lacks."""
        found = {f.name: f.default if f.default_factory is MISSING else f.default_factory() for f in fields(cls)}
        return {name: value for name, value in found.items() if value is not MISSING}


@dataclass(kw_only=True)
class AjouterJoueur(Evenement):
    """A player took a seat."""

    type: Literal["ajouter_joueur"] = "ajouter_joueur"
    siege: int
    """The seat taken."""
    nom: str
    """The player's name."""
    bot: str | None
    """The kind of bot, or null for a person."""
    empreinte: str | None = None
    """In a duel, a commitment to the code that this player chose, which `tapis verify` checks. Otherwise null."""


@dataclass(kw_only=True)
class RetirerJoueur(Evenement):
    """A player left before the start, and the seat is free again."""

    is_reversible: ClassVar = True
    action: ClassVar = "abandon"
    type: Literal["retirer_joueur"] = "retirer_joueur"
    siege: int
    """The seat freed."""
    nom: str
    """The name of the player who left."""


@dataclass(kw_only=True)
class RefuserSiege(Evenement):
    """Somebody declined the seat that was kept for them, so the game will not start."""

    type: Literal["refus"] = "refus"
    siege: int
    """The seat declined."""


@dataclass(kw_only=True)
class DebutPartie(Evenement):
    """The game started."""

    type: Literal["debut_partie"] = "debut_partie"


@dataclass(kw_only=True)
class Abandon(Evenement):
    """A player resigned or ran out of time."""

    type: Literal["abandon"] = "abandon"
    siege: int
    """The seat that lost."""
    motif: Motif
    """`abandon` or `delai`."""


@dataclass(kw_only=True)
class Prolongation(Evenement):
    """The server was out of service, and gave the clock back the time that this took."""

    type: Literal["prolongation"] = "prolongation"
    echeance: datetime
    """The new deadline."""

    def record(self) -> dict[str, Any]:
        return {"type": self.type, "echeance": self.echeance.isoformat().replace("+00:00", "Z")}


@dataclass(kw_only=True)
class PartieTerminee(Evenement):
    """The game ended."""

    type: Literal["partie_terminee"] = "partie_terminee"
    resultat: Resultat
    """How it ended."""


@dataclass(kw_only=True)
class Revanche(Evenement):
    """A player opened a rematch."""

    type: Literal["revanche"] = "revanche"
    id: str
    """The new game's id."""


EVENEMENTS_COMMUNS: tuple[type[Evenement], ...] = (
    AjouterJoueur,
    RetirerJoueur,
    RefuserSiege,
    DebutPartie,
    Abandon,
    Prolongation,
    PartieTerminee,
    Revanche,
)
