"""A game with all that surrounds it: who holds which seat or is kept one, the clock and the version."""

import math
from collections.abc import Callable, Hashable, Sequence
from datetime import UTC, datetime
from functools import cache, lru_cache
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from app.jeux.contrat import PartieCommune, Planifier, VueT, check_siege
from app.jeux.evenements import Evenement, Prolongation, RefuserSiege, RetirerJoueur
from app.jeux.exceptions import (
    AccesRefuseException,
    PartieCompleteException,
    PartieEnCoursException,
    PartieNonCommenceeException,
    PartieTermineeException,
)
from app.jeux.hasard import empreinte
from app.jeux.message import Message
from app.jeux.vue import Motif, SiegeGarde, Statut, Vue
from app.service.errors import TooManyEventsError
from app.service.identifiers import digest
from app.service.identity import Caller
from app.service.parties.metadata import Garde, Metadata
from app.store.heartbeat import Outage

EVENEMENTS_MAX = 10_000
"""From this many events on, a game takes only what brings it nearer its end."""

_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)
_RESPITE = 30  # the seconds that a clock has at least after an outage, for its player to find the server again

P = TypeVar("P", bound=PartieCommune)
_P_co = TypeVar("_P_co", bound=PartieCommune, covariant=True)
Move = Callable[[P, list[int]], list[Evenement]]
"""Given the game and the caller's seats, it makes a move and returns its events."""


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

    @property
    def gardes(self) -> list[Garde]:
        """The seats that are kept and not taken, declined or not."""
        return [garde for garde in self.meta.gardes if garde["siege"] in self.partie.sieges_libres()]

    @property
    def mes_gardes(self) -> list[Garde]:
        """Those that the caller may still take."""
        return [garde for garde in self.gardes if garde["identity"] == self.caller.identity and not garde["refus"]]

    @property
    def sieges_ouverts(self) -> list[int]:
        """The seats that anybody may take."""
        kept = [garde["siege"] for garde in self.meta.gardes]
        return [] if self.meta.reservee else [siege for siege in self.partie.sieges_libres() if siege not in kept]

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
            self.record([Prolongation(echeance=to_datetime(echeance))])

    def play(self, move: "Move[_P_co]", noms: Sequence[str] = ()) -> list[Evenement]:
        """The one way in for a game's own moves. At an empty table, the creator first sits down under `noms`."""
        if self.est_createur and not self.partie.sieges and not (self.meta.reservee or self.meta.gardes):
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
        return self.record(evenements)

    def record(self, evenements: list[Evenement]) -> list[Evenement]:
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
        """Seat the caller, or a bot of theirs: in the seat that is kept for them, or else the lowest that is open."""
        if self.meta.reservee and self.partie.sieges_libres():
            raise PartieCompleteException(
                Message(
                    "This is a rematch. Its seats are kept for the players of the game before, who take them "
                    "by calling /revanche on that game."
                )
            )
        if bot and self.partie.sieges_libres() and not (self.est_createur or self.mes_sieges):
            raise AccesRefuseException(Message("Only the creator or a player may add a bot."))
        sieges = [garde["siege"] for garde in self.mes_gardes if not bot] + self.sieges_ouverts if self.gardes else None
        if sieges == []:
            raise PartieCompleteException(Message("The seats that are left are kept for others, or were declined."))
        nom = nom or self.partie.nom_libre(bot or "Joueur")
        return self.sit(nom, bot, planifier, sieges[0] if sieges else None, secret)

    def sit(
        self,
        nom: str,
        bot: str | None = None,
        planifier: Planifier | None = None,
        reserved: int | None = None,
        secret: Any = None,
    ) -> int:
        siege, planifier = reserved or self.partie.prochain_siege(bot), planifier or _no_bot
        self.record(self.partie.ajouter_joueur(nom, bot, siege=reserved, secret=secret, planifier=planifier))
        if self.partie.statut is not Statut.EN_ATTENTE:
            self.meta.gardes = []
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

    def garder(self, garde: Garde) -> None:
        self.meta.gardes = sorted([*self.meta.gardes, garde], key=lambda garde: garde["siege"])
        self.changed = self.relist = True

    def refuser(self) -> None:
        """Decline the seats that are kept for the caller. Doing so again changes nothing."""
        self.partie.require(Statut.EN_ATTENTE)
        if all(garde["identity"] != self.caller.identity for garde in self.gardes):
            raise AccesRefuseException(Message("No seat is kept for you here, so there is nothing to decline."))
        for garde in self.mes_gardes:
            garde["refus"] = True
            self.record([RefuserSiege(siege=garde["siege"])])

    def abandonner(self, siege: int | None) -> None:
        """Resign, or before the start give the seat back."""
        if self.partie.statut is not Statut.EN_ATTENTE:
            self.partie.require(Statut.EN_COURS)
        miens = self.mes_sieges
        check_siege(miens, siege)
        siege = siege or (_among(miens, self.partie.sieges_attendus()) or self._en_lice() or miens)[0]
        if self.partie.statut is Statut.EN_COURS:
            self.record(self.partie.abandonner([siege]))
        else:
            self.record(self.partie.retirer_joueur(siege))
            del self.meta.token_hashes[str(siege)]
            self.meta.profils.pop(str(siege), None)

    def expire(self) -> None:
        self.record(self.partie.abandonner(self.partie.sieges_attendus(), Motif.DELAI))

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
            invites=self.invites() if meta.gardes and self._is_party() else [],
        )
        return partie.vue(commune)

    def invites(self) -> list[SiegeGarde]:
        return [SiegeGarde(garde["siege"], garde["profil"], garde["pseudo"], garde["refus"]) for garde in self.gardes]

    def tag(self) -> str:
        """It differs whenever the caller's view does, even if no event tells of it, as when a seat changes hands."""
        vue = self.vue()
        return f"{self.meta.version}-{digest(_adapter(type(vue)).dump_json(vue).decode())[:16]}"

    def _actions(self, miens: list[int]) -> list[str]:
        if self.partie.statut is Statut.TERMINEE:
            offered = ["refus"] if self.caller.identity in self.meta.invites else []
            willing = miens and self.caller.identity not in self.meta.refusants
            return ["revanche", *offered] if willing and not self.meta.board else []
        ouverte = self.partie.statut is Statut.EN_ATTENTE and not self.meta.reservee
        actions = ["joueurs", "refus"] if ouverte and self.mes_gardes else []
        actions = actions or (["joueurs"] if ouverte and self.sieges_ouverts else [])
        actions += self.partie.actions(miens, ouverte and self.est_createur and not self.meta.gardes)
        if _among(miens, self.partie.sieges_en_lice()):
            actions.append("abandon")
        if self.meta.version >= EVENEMENTS_MAX:
            leaving: list[type[Evenement]] = [RetirerJoueur] if self.partie.statut is Statut.EN_ATTENTE else []
            detours = {kind.detour for kind in (*self.partie.evenements, *leaving)}
            return [action for action in actions if action not in detours]
        return actions

    def _is_party(self) -> bool:
        kept = [garde["identity"] for garde in self.meta.gardes]
        return self.caller.identity in (self.meta.createur, *self.meta.token_hashes.values(), *kept)

    def _en_lice(self) -> list[int]:
        return _among(self.mes_sieges, self.partie.sieges_en_lice())


@lru_cache(maxsize=1024)  # every view of a game shows the same date of creation
def to_datetime(date: float) -> datetime:
    return datetime.fromtimestamp(round(date, 3), UTC)


def _no_bot(key: Hashable, planner: Callable[[], str]) -> str:
    raise AssertionError("a bot must not think in the writer's thread")


def _among(sieges: Sequence[int], others: Sequence[int]) -> list[int]:
    return [siege for siege in sieges if siege in others]
