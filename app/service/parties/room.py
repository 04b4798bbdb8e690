"""A game with all that surrounds it: who holds which seat, the clock, the version and the rematch."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache, lru_cache
from typing import Any, Generic, TypedDict, TypeVar

from pydantic import TypeAdapter

from app.jeux.contrat import PartieCommune, Planifier, VueT, check_siege
from app.jeux.evenements import Evenement, Prolongation, RetirerJoueur, Revanche
from app.jeux.exceptions import (
    AccesRefuseException,
    PartieCompleteException,
    PartieEnCoursException,
    PartieNonCommenceeException,
    PartieTermineeException,
    RefusException,
    SaisieInvalideException,
)
from app.jeux.hasard import empreinte
from app.jeux.message import Message
from app.jeux.vue import Motif, Statut, Vue
from app.service.errors import TooManyEventsError
from app.service.identifiers import digest, new_id
from app.service.identity import Caller
from app.store.heartbeat import Outage

EVENEMENTS_MAX = 10_000
"""From this many events on, a game takes only what brings it nearer its end."""

_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)
_RESPITE = 30  # the seconds that a clock has at least after an outage, for its player to find the server again

P = TypeVar("P", bound=PartieCommune)
_P_co = TypeVar("_P_co", bound=PartieCommune, covariant=True)
Move = Callable[[P, list[int]], list[Evenement]]
"""Given the game and the caller's seats, it makes a move and returns its events."""


class Board(TypedDict):
    """What a contest's board knows of its contest, so that a move need not read it."""

    concours: str
    numero: int
    manche: int
    organisateur: str | None
    date_fin: float


@dataclass(repr=False)
class Metadata:
    """What is saved beside the game's own state."""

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
    pool: str | None = None
    """For a quick game, what its players had asked for."""
    classee: bool = False
    ont_joue: list[int] = field(default_factory=list)
    """In a quick game, the seats that have made a move."""
    board: Board | None = None


class Room(Generic[_P_co]):
    """Opened for one caller at one instant, and thrown away after: a refused command is simply not saved."""

    def __init__(
        self, partie_id: str, partie: _P_co, meta: Metadata, caller: Caller, now: float, *, new: bool = True
    ) -> None:
        self.id = partie_id
        self.partie = partie
        self.meta = meta
        self.caller = caller
        self.now = now
        self.evenements: list[Evenement] = []
        """Those not saved yet."""
        self.changed = new
        self.relist = new
        """Whether lists must show something new that no shared event tells of."""
        for siege in partie.sieges if meta.profils else ():
            siege.profil = meta.profils.get(str(siege.siege))
        self._turn = (partie.tour, partie.sieges_attendus()) if meta.delai else (0, [])

    @property
    def mes_sieges(self) -> list[int]:
        return self.sieges_of(self.caller.identity)

    def sieges_of(self, identity: str | None) -> list[int]:
        return sorted([int(siege) for siege, held in self.meta.token_hashes.items() if held == identity])

    @property
    def est_createur(self) -> bool:
        return self.caller.identity == self.meta.createur

    @property
    def mon_tour(self) -> bool:
        return bool(_among(self.mes_sieges, self.partie.sieges_attendus()))

    @property
    def concours(self) -> str | None:
        """For a board's player and its contest's organiser only."""
        board, identity = self.meta.board, self.caller.identity
        return (
            board["concours"] if board and identity and (self.mes_sieges or identity == board["organisateur"]) else None
        )

    def est_echue(self, at: float) -> bool:
        return self.meta.echeance is not None and self.meta.echeance <= at

    def prolonged(self, outages: Sequence[Outage]) -> float | None:
        """The deadline once these are made up for. One that passed before an outage stands, as a contest's end does."""
        echeance, delai = self.meta.echeance, self.meta.delai
        if not (echeance and delai):
            return echeance
        for began, ended in outages:
            if self.meta.wound < ended and began < echeance:
                echeance = round(ended + min(delai, max(echeance - began, _RESPITE)), 3)
        return min(echeance, self.meta.board["date_fin"]) if self.meta.board else echeance

    def prolong(self, outages: Sequence[Outage]) -> None:
        if (echeance := self.prolonged(outages)) and echeance != self.meta.echeance:
            self.meta.echeance, self.meta.wound = echeance, outages[-1].ended
            self._record([Prolongation(echeance=to_datetime(echeance))])

    def play(self, move: "Move[_P_co]", noms: Sequence[str] = ()) -> list[Evenement]:
        """The one way in for a game's own moves. At an empty table, the creator first sits down under `noms`."""
        if self.est_createur and not self.partie.sieges and not self.meta.reservee:
            for nom in noms:
                self.join(nom, None, _no_bot)
        miens = self.mes_sieges
        if not miens and self.est_createur and "joueurs" in self._actions(miens):
            raise PartieNonCommenceeException(
                Message("The game has not started, and creating it gave you no seat. Take one by calling /joueurs.")
            )
        evenements = move(self.partie, miens)
        if self.meta.pool and miens[0] not in self.meta.ont_joue and not all(e.detour for e in evenements):
            self.meta.ont_joue += miens
            self.relist = True
        return self._record(evenements)

    def _record(self, evenements: list[Evenement]) -> list[Evenement]:
        if self.meta.version >= EVENEMENTS_MAX and any(evenement.detour for evenement in evenements):
            raise TooManyEventsError
        self.evenements += evenements
        self.changed = True
        self.meta.version += len(evenements)
        if self.meta.classee and self.partie.resultat and not self.meta.ont_joue:
            self.meta.classee = False  # nobody played, and the one who never came may not have heard of the game
        if self.meta.delai:
            tour, attendus = self._turn
            self._turn = (self.partie.tour, self.partie.sieges_attendus())
            if not self._turn[1]:
                self.meta.echeance = None
            elif self._turn[0] != tour or not set(self._turn[1]) <= set(attendus):
                self.meta.echeance, self.meta.wound = round(self.now + self.meta.delai, 3), round(self.now, 3)
        if board := self.meta.board:
            self.meta.echeance = (
                None if self.partie.resultat else min(self.meta.echeance or math.inf, board["date_fin"])
            )
        return evenements

    def join(self, nom: str | None, bot: str | None, planifier: Planifier, secret: Any = None) -> int:
        """Seat the caller, or a bot of theirs, in the lowest free seat."""
        if self.meta.reservee and self.partie.sieges_libres():
            raise PartieCompleteException(
                Message(
                    "This is a rematch. Its seats are kept for the players of the game before, who take them "
                    "by calling /revanche on that game."
                )
            )
        if bot and self.partie.sieges_libres() and not (self.est_createur or self.mes_sieges):
            raise AccesRefuseException(Message("Only the creator or a player may add a bot."))
        return self.sit(nom or self.partie.nom_libre(bot or "Joueur"), bot, planifier, secret=secret)

    def sit(
        self,
        nom: str,
        bot: str | None = None,
        planifier: Planifier | None = None,
        reserved: int | None = None,
        secret: Any = None,
    ) -> int:
        siege, planifier = reserved or self.partie.prochain_siege(bot), planifier or _no_bot
        self._record(self.partie.ajouter_joueur(nom, bot, siege=reserved, secret=secret, planifier=planifier))
        if self.caller.identity and not bot:
            self.meta.token_hashes[str(siege)] = self.caller.identity
            if self.caller.profil:
                self.meta.profils[str(siege)] = self.caller.profil
                next(s for s in self.partie.sieges if s.siege == siege).profil = self.caller.profil
        return siege

    def hand_over(self) -> None:
        """Give a board's seat to the caller, or with no token to nobody."""
        self.meta.token_hashes = {"1": self.caller.identity} if self.caller.identity else {}
        self.meta.profils = {"1": self.caller.profil} if self.caller.profil else {}
        self.partie.sieges[0].profil = self.caller.profil
        self.changed = self.relist = True

    def check_revanche(self) -> None:
        if self.meta.board:
            raise AccesRefuseException(Message("A contest's board has no rematch. Ask the contest for your next one."))
        self.partie.require(Statut.TERMINEE)
        check_siege(self.mes_sieges)

    def new_revanche(self, graine: str) -> "Room[_P_co]":
        """An empty table with the same rules and clock."""
        assert self.caller.identity
        if self.meta.revanche and self.meta.version >= EVENEMENTS_MAX:  # it was opened before, and deleted
            raise TooManyEventsError
        # Its id sorts after this one's even if clocks disagree, which keeps locks in id order.
        self.meta.revanche = new_id(max(self.now, self.meta.date_creation + 0.001))
        self._record([Revanche(id=self.meta.revanche)])
        meta = Metadata(self.caller.identity, self.now, delai=self.meta.delai, reservee=True, precedente=self.id)
        return Room(self.meta.revanche, self.partie.create(self.partie.options, graine), meta, self.caller, self.now)

    def sit_again(self, avant: "Room[_P_co]", planifier: Planifier, secrets: Sequence[Any] = ()) -> None:
        """Give the caller and the bots the seats that they had in the game before."""
        choisis = avant.match_secrets(secrets)
        for siege in avant.partie.sieges:
            if (siege.bot or siege.siege in avant.mes_sieges) and siege.siege in self.partie.sieges_libres():
                self.sit(siege.nom, siege.bot, planifier, siege.siege, choisis.get(siege.siege))
        absent = set(avant.meta.token_hashes.values()) - set(self.meta.token_hashes.values())
        if sorted(absent) != avant.meta.invites:
            avant.meta.invites, avant.changed, avant.relist = sorted(absent), True, True

    def match_secrets(self, secrets: Sequence[Any]) -> dict[int, Any]:
        """By seat, if there are none or as many as the caller has seats."""
        for n, secret in enumerate(secrets):
            if secret is not None:
                try:  # at a spare table, since a caller who asks again is already seated
                    self.partie.create(self.partie.options, "").ajouter_joueur("Joueur", secret=secret)
                except RefusException as refus:
                    refus.field = f"secret/{n}" if secrets[1:] else "secret"
                    raise
        if secrets and len(secrets) != len(self.mes_sieges):
            message = Message(
                "Give one secret for each of your seats: {seats}, not {given}.",
                seats=len(self.mes_sieges),
                given=len(secrets),
            )
            raise SaisieInvalideException(message, field="secret")
        return dict(zip(self.mes_sieges, secrets, strict=False))

    def abandonner(self, siege: int | None) -> None:
        """Resign, or before the start give the seat back."""
        if self.partie.statut is not Statut.EN_ATTENTE:
            self.partie.require(Statut.EN_COURS)
        miens = self.mes_sieges
        check_siege(miens, siege)
        siege = siege or (_among(miens, self.partie.sieges_attendus()) or self._en_lice() or miens)[0]
        if self.partie.statut is Statut.EN_COURS:
            self._record(self.partie.abandonner([siege]))
        else:
            self._record(self.partie.retirer_joueur(siege))
            del self.meta.token_hashes[str(siege)]
            self.meta.profils.pop(str(siege), None)

    def expire(self) -> None:
        self._record(self.partie.abandonner(self.partie.sieges_attendus(), Motif.DELAI))

    def check_delete(self) -> None:
        if self.meta.board:
            raise AccesRefuseException(Message("A contest's board cannot be deleted."))
        if not self.est_createur:
            raise AccesRefuseException(Message("Only the token that created a game may delete it."))
        shared = any(held != self.caller.identity for held in self.meta.token_hashes.values())
        if shared and self.partie.statut is not Statut.EN_ATTENTE:
            refus = PartieEnCoursException if self.partie.statut is Statut.EN_COURS else PartieTermineeException
            raise refus(Message("A game that has started with another token in a seat can never be deleted."))

    def vue(self: "Room[PartieCommune[VueT]]") -> VueT:
        """The one way out for a game's state."""
        partie, meta, miens = self.partie, self.meta, self.mes_sieges
        commune = Vue(
            id=self.id,
            jeu=partie.jeu,
            statut=partie.statut,
            version=meta.version,
            tour=partie.tour,
            sieges_attendus=partie.sieges_attendus(),
            mes_sieges=miens,
            actions=self._actions(miens),
            delai=meta.delai,
            echeance=None if meta.echeance is None else to_datetime(meta.echeance),
            resultat=partie.resultat,
            revanche=meta.revanche,
            empreinte=None if meta.entrainement else empreinte(partie.graine),
            graine=partie.graine if partie.statut is Statut.TERMINEE else None,
            publique=meta.publique,
            entrainement=meta.entrainement,
            date_creation=to_datetime(meta.date_creation),
            classee=meta.classee,
            precedente=meta.precedente,
            concours=self.concours,
        )
        return partie.vue(commune)

    def tag(self) -> str:
        """It differs whenever the caller's view does, even if no event tells of it, as when a seat changes hands."""
        vue = self.vue()
        return f"{self.meta.version}-{digest(_adapter(type(vue)).dump_json(vue).decode())[:16]}"

    def _actions(self, miens: list[int]) -> list[str]:
        if self.partie.statut is Statut.TERMINEE:
            return ["revanche"] if miens and not self.meta.board else []
        ouverte = self.partie.statut is Statut.EN_ATTENTE and not self.meta.reservee
        actions = ["joueurs"] if ouverte else []
        actions += self.partie.actions(miens, ouverte and self.est_createur)
        if _among(miens, self.partie.sieges_en_lice()):
            actions.append("abandon")
        if self.meta.version >= EVENEMENTS_MAX:
            leaving: list[type[Evenement]] = [RetirerJoueur] if self.partie.statut is Statut.EN_ATTENTE else []
            detours = {kind.detour for kind in (*self.partie.evenements, *leaving)}
            return [action for action in actions if action not in detours]
        return actions

    def _en_lice(self) -> list[int]:
        return _among(self.mes_sieges, self.partie.sieges_en_lice())


@lru_cache(maxsize=1024)  # every view of a game shows the same date of creation
def to_datetime(date: float) -> datetime:
    return datetime.fromtimestamp(round(date, 3), UTC)


def _no_bot(key: Hashable, planner: Callable[[], str]) -> str:
    raise AssertionError("a bot must not think in the writer's thread")


def _among(sieges: Sequence[int], others: Sequence[int]) -> list[int]:
    return [siege for siege in sieges if siege in others]
