"""What the server keeps about a game beside its rules: who sits where, kept seats, the rematch and so on."""

from dataclasses import dataclass, field
from typing import NamedTuple

from app.service.parties.clock import Clock


class Holder(NamedTuple):
    """The person in a seat, and the profile that they had when they sat down."""

    identity: str
    profil: str | None = None


class Reservation(NamedTuple):
    """A seat that is kept for somebody who is challenged, or offered a rematch."""

    siege: int
    identity: str
    profil: str | None
    pseudo: str
    refus: bool = False
    defi: str | None = None
    """Identifies the challenger and their address, to limit pending challenges. None in a rematch."""


class Reservations(tuple[Reservation, ...]):
    """A waiting game's kept seats. One that is taken stays here, so that it is kept again if its player leaves."""

    def among(self, sieges: list[int]) -> "Reservations":
        return Reservations(kept for kept in self if kept.siege in sieges)

    def of(self, identity: str | None) -> "Reservations":
        return Reservations(kept for kept in self if kept.identity == identity)

    def not_declined(self) -> "Reservations":
        return Reservations(kept for kept in self if not kept.refus)

    def with_seat(self, reservation: Reservation) -> "Reservations":
        """Adds the reservation, in place of any other for that seat."""
        return Reservations(sorted([*(kept for kept in self if kept.siege != reservation.siege), reservation]))


class Rematch(NamedTuple):
    """A finished game's summary of its rematch, so that its view and its lists need not load the other game."""

    id: str | None = None
    offered_to: tuple[str, ...] = ()
    declined_by: tuple[str, ...] = ()
    withdrawn: bool = False
    """Whether the rematch was deleted before it started."""


class QuickPlay(NamedTuple):
    pool: str | None = None
    """What the players of a quick game had asked for. None for any other game."""
    classee: bool = False
    ont_joue: tuple[int, ...] = ()
    """The seats that have made a move."""


class Board(NamedTuple):
    """What a contest's board knows of its contest, so that a move need not read the contest."""

    concours: str
    numero: int
    manche: int
    organisateur: str | None
    date_fin: float


@dataclass(repr=False)
class Metadata:
    createur: str = ""
    """Empty if the server made the game."""
    date_creation: float = 0
    publique: bool = False
    entrainement: bool = False
    clock: Clock = field(default_factory=Clock)
    version: int = 0
    holders: dict[int, Holder] = field(default_factory=dict)
    reservations: Reservations = field(default_factory=Reservations)
    is_rematch: bool = False
    precedente: str | None = None
    """For a rematch, the id of the game before."""
    rematch: Rematch = field(default_factory=Rematch)
    quick_play: QuickPlay = field(default_factory=QuickPlay)
    board: Board | None = None
    shape: str | None = None
    """For a game from one file, the version of the file that last saved it."""
