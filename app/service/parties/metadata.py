"""What is saved beside a game's own state. Each default is empty, since empty values are not stored."""

from dataclasses import dataclass, field
from typing import TypedDict


class Board(TypedDict):
    """What a contest's board knows of its contest, so that a move need not read it."""

    concours: str
    numero: int
    manche: int
    organisateur: str | None
    date_fin: float


class Garde(TypedDict):
    """A seat that is kept for somebody, until the game starts."""

    siege: int
    identity: str
    profil: str | None
    pseudo: str
    refus: bool
    defi: str | None
    """For a challenge, what tells by whom and from where. A rematch has none."""


@dataclass(repr=False)
class Metadata:
    createur: str = ""
    """Empty if the server made the game."""
    date_creation: float = 0
    publique: bool = False
    entrainement: bool = False
    delai: int | None = None
    reservee: bool = False
    """A rematch, whose seats are kept for the players of the game before."""
    version: int = 0
    echeance: float | None = None
    wound: float = 0
    """When `echeance` was set. An outage that ended later has yet to be made up for."""
    revanche: str | None = None
    token_hashes: dict[str, str] = field(default_factory=dict)
    """By seat number, as text since it is saved as JSON."""
    profils: dict[str, str] = field(default_factory=dict)
    """By seat number too: the profile that its token had on sitting down."""
    precedente: str | None = None
    invites: list[str] = field(default_factory=list)
    """Those who are offered the rematch, and have yet to take it."""
    refusants: list[str] = field(default_factory=list)
    """Who has declined its rematch."""
    pool: str | None = None
    """For a quick game, what its players had asked for."""
    classee: bool = False
    ont_joue: list[int] = field(default_factory=list)
    """In a quick game, the seats that have made a move."""
    board: Board | None = None
    gardes: list[Garde] = field(default_factory=list)
