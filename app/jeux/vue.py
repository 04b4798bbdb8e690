"""What may be seen of any game. Attribute docstrings become the descriptions of the OpenAPI file."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum, nonmember
from operator import attrgetter
from typing import Any, ClassVar


class Public:
    """Marks a dataclass that is sent to clients as it stands, and so never holds anything hidden."""

    __pydantic_config__: ClassVar[dict[str, Any]] = {"json_schema_serialization_defaults_required": True}


class Mot(StrEnum):
    """A word from a fixed list. A view holds a hundred, so Pydantic writes each as the text that it already is."""

    value = nonmember(property(attrgetter("_value_")))  # read for each word of a stored event; Enum's own is slow

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        handler.resolve_ref_schema(schema := handler(source))["serialization"] = {"type": "str"}
        return schema


class Statut(Mot):
    """The stage of a game: waiting for players, being played, or over."""

    EN_ATTENTE = "en_attente"
    EN_COURS = "en_cours"
    TERMINEE = "terminee"


class Issue(Mot):
    """Whether one player or team won, several tied, or nobody won."""

    VICTOIRE = "victoire"
    EGALITE = "egalite"
    DEFAITE = "defaite"


class Motif(Mot):
    """Why a game ended, or why a player left it. More values may be added."""

    CODE_TROUVE = "code_trouve"
    PLUS_DE_CARTES = "plus_de_cartes"
    TOURS_MAX = "tours_max"
    CYCLE = "cycle"
    ABANDON = "abandon"
    DELAI = "delai"

    @classmethod
    def _missing_(cls, value: object) -> "Motif":
        """Any other word is an ending of a game from one file. A stored game may have one that its file has dropped."""
        motif = str.__new__(cls, value)
        motif._name_, motif._value_ = str(value).upper(), str(value)
        return _ADDED.setdefault(str(value), motif)

    def __reduce_ex__(self, protocol: object) -> tuple[type["Motif"], tuple[str]]:
        """Copy it by value. Python 3.11.2 copies an enum by name, which an added ending does not have in the class."""
        return Motif, (self.value,)


_ADDED: dict[str, Motif] = {}


@dataclass(frozen=True)
class Resultat(Public):
    """How a game ended."""

    issue: Issue
    """Whether one player or team won, several tied, or nobody won."""
    motif: Motif
    """Why it ended."""
    gagnants: list[int]
    """The seats that won or tied."""
    perdants: list[int]
    """The other seats."""
    rangs: list[list[int]] | None = field(default=None, kw_only=True)
    """Groups of seats, best first. Null in the built-in games."""
    equipes: list[list[int]] | None = field(default=None, kw_only=True)
    """The seats of each team. Null in a game that has no teams."""


@dataclass
class Siege(Public):
    """A seat that is taken."""

    siege: int
    """The seat's number, from 1."""
    nom: str
    """The player's name. Show it as text, never as markup."""
    bot: str | None
    """The kind of bot that plays here, or null for a person."""
    abandon: bool
    """Whether this player resigned or ran out of time."""
    profil: str | None = field(default=None, kw_only=True)
    """The id of the profile that this player had on sitting down, if any."""
    elimine: bool = field(default=False, kw_only=True)
    """Whether this seat is out of the game. Never in the built-in games."""


@dataclass
class SiegeGarde(Public):
    """A seat that is kept for somebody, who is challenged or offered a rematch."""

    siege: int
    """The seat's number."""
    profil: str | None
    """The id of their profile. In a rematch they may have none."""
    pseudo: str
    """Their pseudo when they were challenged, or in a rematch their name. Show it as text, never as markup."""
    refus: bool
    """Whether they have declined. The seat then stays closed."""


@dataclass
class Vue(Public):
    """The part of a view that every game has."""

    id: str
    """The game's id, which is also the invitation to it."""
    jeu: str
    """Which game this is."""
    statut: Statut
    """The game's stage."""
    version: int
    """The number of the last event. It grows whenever the view changes."""
    tour: int
    """The round being played: 0 before the start, the last one begun once over."""
    sieges_attendus: list[int]
    """The seats that the game is waiting for. During a secret turn, only those of them that are yours."""
    mes_sieges: list[int]
    """The seats that your token holds."""
    actions: list[str]
    """The last path segments of the POST routes that you may use now. More values may be added."""
    delai: int | None
    """The seconds allowed for each move, or null without a clock."""
    echeance: datetime | None
    """When the seats expected will forfeit."""
    resultat: Resultat | None
    """How the game ended, once it has."""
    revanche: str | None
    """The id of the rematch, once somebody has asked for one."""
    empreinte: str | None
    """The SHA-256 of `graine`, shown from the start. Null in `entrainement`."""
    graine: str | None
    """The seed of every secret and shuffle, shown once the game is over."""
    publique: bool
    """Whether the game is listed to strangers."""
    entrainement: bool
    """Whether the creator chose the chance, and so may know what is hidden."""
    date_creation: datetime
    """When the game was created."""
    classee: bool = field(default=False, kw_only=True)
    """Whether it moves its players' ratings. It turns false if the game ends with no move played."""
    precedente: str | None = field(default=None, kw_only=True)
    """For a rematch, the game before: its players take their seats here by calling /revanche on it."""
    concours: str | None = field(default=None, kw_only=True)
    """For a contest's board, the contest's id. Only its player and the organiser see it."""
    invites: list[SiegeGarde] = field(default_factory=list, kw_only=True)
    """The seats that are kept. Only the creator, the players and those invited see them."""
    supprimable: bool = field(default=False, kw_only=True)
    """Whether your token may delete the game now."""
