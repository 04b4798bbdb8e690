"""A game as one caller finds it: the rules' state, with who holds which seat, the clock and the version."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import cache, lru_cache
from hashlib import sha256
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from app.jeux.contrat import PartieCommune, VueT, check_siege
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
from app.service.identity import Caller
from app.service.parties.metadata import Holder, Metadata, Reservations
from app.store.heartbeat import Outage

EVENEMENTS_MAX = 10_000
"""Once a game has this many events, it refuses reversible moves such as drafts."""

_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)

P = TypeVar("P", bound=PartieCommune)
_P_co = TypeVar("_P_co", bound=PartieCommune, covariant=True)
Move = Callable[[P, list[int]], list[Evenement]]
"""A function that takes the game and the caller's seats, makes a move, and returns the move's events."""


class Room(Generic[_P_co]):
    """A room is opened for one caller at one instant. To undo a refused change, it is simply not saved."""

    def __init__(self, partie_id: str, partie: _P_co, meta: Metadata, caller: Caller, now: float) -> None:
        self.id, self.partie, self.meta, self.caller, self.now = partie_id, partie, meta, caller, now
        self.evenements: list[Evenement] = []
        """The events that are not saved yet."""
        self._turn = (partie.tour, partie.sieges_attendus()) if meta.clock.is_timed else (0, [])
        self._show_profils()

    # Who is who

    @property
    def mes_sieges(self) -> list[int]:
        return self.sieges_of(self.caller.identity)

    def sieges_of(self, identity: str | None) -> list[int]:
        return sorted([siege for siege, holder in self.meta.holders.items() if holder.identity == identity])

    @property
    def players(self) -> set[str]:
        return {holder.identity for holder in self.meta.holders.values()}

    @property
    def est_createur(self) -> bool:
        return self.caller.identity == self.meta.createur

    @property
    def mon_tour(self) -> bool:
        return bool(_among(self.mes_sieges, self.partie.sieges_attendus()))

    @property
    def kept(self) -> Reservations:
        """The empty seats that are reserved for invited players, including players who have declined."""
        return self.meta.reservations.among(self.partie.sieges_libres())

    @property
    def kept_for_caller(self) -> Reservations:
        return self.kept.of(self.caller.identity).not_declined()

    @property
    def open_sieges(self) -> list[int]:
        """The seats that anybody may take."""
        kept = [reservation.siege for reservation in self.meta.reservations]
        return [] if self.meta.is_rematch else [siege for siege in self.partie.sieges_libres() if siege not in kept]

    # Changes

    def record(self, evenements: list[Evenement]) -> list[Evenement]:
        """Every event passes through here, which keeps the version and the clock in step with the game."""
        meta, partie = self.meta, self.partie
        if meta.version >= EVENEMENTS_MAX and any(evenement.is_reversible for evenement in evenements):
            raise TooManyEventsError
        self.evenements += evenements
        meta.version += len(evenements)
        if meta.quick_play.classee and partie.resultat and not meta.quick_play.ont_joue:
            meta.quick_play = meta.quick_play._replace(classee=False)  # a player may never have heard of the game
        if meta.clock.is_timed:
            (tour, attendus), self._turn = self._turn, (partie.tour, partie.sieges_attendus())
            if not self._turn[1]:
                meta.clock = meta.clock.stopped()
            elif self._turn[0] != tour or not set(self._turn[1]) <= set(attendus):
                meta.clock = meta.clock.started(self.now)
        return evenements

    def adjust_clock(self, outages: Sequence[Outage]) -> None:
        if (clock := self.meta.clock.adjusted(outages, self.now)) is not self.meta.clock and clock.echeance:
            self.meta.clock = clock
            self.record([Prolongation(echeance=to_datetime(clock.echeance))])

    def forfeit(self) -> None:
        self.record(self.partie.abandonner(self.partie.sieges_attendus(), Motif.DELAI))

    def play(self, move: "Move[_P_co]", noms: Sequence[str] = ()) -> list[Evenement]:
        """Make one of the game's own moves. If the table is empty, its creator first sits down under `noms`."""
        if self.est_createur and not (self.partie.sieges or self.meta.is_rematch or self.meta.reservations):
            for nom in noms:
                self.join(nom)
        miens, quick = self.mes_sieges, self.meta.quick_play
        if not miens and self.est_createur and "joueurs" in self._actions(miens):
            raise PartieNonCommenceeException(
                Message("The game has not started, and creating it gave you no seat. Take one by calling /joueurs.")
            )
        evenements = move(self.partie, miens)
        if quick.pool and miens[0] not in quick.ont_joue and not all(e.is_reversible for e in evenements):
            self.meta.quick_play = quick._replace(ont_joue=(*quick.ont_joue, *miens))
        return self.record(evenements)

    def join(self, nom: str | None, bot: str | None = None, **extras: Any) -> int:
        """Seat the caller or their bot: in the seat that is kept for the caller, or else in the lowest open seat."""
        if self.meta.is_rematch and self.partie.sieges_libres():
            raise PartieCompleteException(
                Message(
                    "This is a rematch. Its seats are kept for the players of the game before, who take them "
                    "by calling /revanche on that game."
                )
            )
        if bot and self.partie.sieges_libres() and not (self.est_createur or self.mes_sieges):
            raise AccesRefuseException(Message("Only the creator or a player may add a bot."))
        sieges = [kept.siege for kept in self.kept_for_caller if not bot] + self.open_sieges if self.kept else None
        if sieges == []:
            raise PartieCompleteException(Message("The seats that are left are kept for others, or were declined."))
        return self.sit(nom or self.partie.nom_libre(bot or "Joueur"), bot, sieges[0] if sieges else None, **extras)

    def sit(self, nom: str, bot: str | None = None, siege: int | None = None, **extras: Any) -> int:
        """`extras` go to the game's `ajouter_joueur`, as a duel's `secret` does. Returns the seat."""
        taken = siege or self.partie.prochain_siege(bot)
        self.record(self.partie.ajouter_joueur(nom, bot, siege=siege, **extras))
        if self.partie.statut is not Statut.EN_ATTENTE:
            self.meta.reservations = Reservations()
        if not bot:
            self.give_to_caller(taken)
        return taken

    def start(self) -> None:
        """Start with the players who are seated. They move up to fill any gap, since seats are numbered from 1."""
        partie, holders = self.partie, self.meta.holders
        partie.require(Statut.EN_ATTENTE)
        if not self.est_createur or self.meta.is_rematch:
            raise AccesRefuseException(Message("Only its creator may start a game early, and never a rematch."))
        for n, siege in enumerate(list(partie.sieges), 1):
            if siege.siege != n:
                self.record(partie.retirer_joueur(siege.siege) + partie.ajouter_joueur(siege.nom, siege.bot, siege=n))
                if siege.siege in holders:
                    holders[n] = holders.pop(siege.siege)
        self.record(partie.demarrer())
        self.meta.reservations = Reservations()
        self._show_profils()

    def give_to_caller(self, siege: int) -> None:
        """If the caller has no token, the seat becomes nobody's."""
        self.meta.holders.pop(siege, None)
        if self.caller.identity:
            self.meta.holders[siege] = Holder(self.caller.identity, self.caller.profil)
        self._show_profils()

    def decline(self, identity: str | None) -> None:
        """Decline the seats that are kept for that person. Declining again changes nothing."""
        self.partie.require(Statut.EN_ATTENTE)
        if not self.kept.of(identity):
            raise AccesRefuseException(Message("No seat is kept for you here, so there is nothing to decline."))
        for kept in self.kept.of(identity).not_declined():
            self.meta.reservations = self.meta.reservations.with_seat(kept._replace(refus=True))
            self.record([RefuserSiege(siege=kept.siege)])

    def abandonner(self, siege: int | None) -> None:
        """Resign, or give the seat back if the game has not started."""
        if self.partie.statut is not Statut.EN_ATTENTE:
            self.partie.require(Statut.EN_COURS)
        partie, miens = self.partie, self.mes_sieges
        check_siege(miens, siege)
        siege = siege or (_among(miens, partie.sieges_attendus()) or _among(miens, partie.sieges_en_lice()) or miens)[0]
        if partie.statut is Statut.EN_COURS:
            self.record(partie.abandonner([siege]))
        else:
            self.record(partie.retirer_joueur(siege))
            del self.meta.holders[siege]

    @property
    def _is_shared(self) -> bool:
        """Whether the game has started with somebody other than the caller in a seat."""
        return self.partie.statut is not Statut.EN_ATTENTE and bool(self.players - {self.caller.identity})

    def check_delete(self) -> None:
        if self.meta.board:
            raise AccesRefuseException(Message("A contest's board cannot be deleted."))
        if not self.est_createur:
            raise AccesRefuseException(Message("Only the token that created a game may delete it."))
        if self._is_shared:
            refus = PartieEnCoursException if self.partie.statut is Statut.EN_COURS else PartieTermineeException
            raise refus(Message("A game that has started with another token in a seat can never be deleted."))

    # What the caller sees

    def vue(self: "Room[PartieCommune[VueT]]") -> VueT:
        """Every answer that shows a game's state is made from this view."""
        partie, meta, miens, identity = self.partie, self.meta, self.mes_sieges, self.caller.identity
        attendus = partie.sieges_attendus()
        involved = identity and (miens or self.est_createur or meta.reservations.of(identity))
        in_contest = meta.board and identity and (miens or identity == meta.board.organisateur)
        commune = Vue(
            id=self.id,
            jeu=partie.jeu,
            statut=partie.statut,
            version=meta.version,
            tour=partie.tour,
            sieges_attendus=_among(attendus, miens) if partie.tour_secret else attendus,
            mes_sieges=miens,
            actions=self._actions(miens),
            delai=meta.clock.delai,
            echeance=None if meta.clock.echeance is None else to_datetime(meta.clock.echeance),
            resultat=partie.resultat,
            revanche=None if meta.rematch.withdrawn else meta.rematch.id,
            empreinte=None if meta.entrainement else empreinte(partie.graine),
            graine=partie.graine if partie.statut is Statut.TERMINEE else None,
            publique=meta.publique,
            entrainement=meta.entrainement,
            date_creation=to_datetime(meta.date_creation),
            classee=meta.quick_play.classee,
            precedente=meta.precedente,
            concours=meta.board.concours if meta.board and in_contest else None,
            invites=self.invites() if meta.reservations and involved else [],
            supprimable=self.est_createur and not meta.board and not self._is_shared,
        )
        return partie.vue(commune)

    def invites(self) -> list[SiegeGarde]:
        return [SiegeGarde(kept.siege, kept.profil, kept.pseudo, kept.refus) for kept in self.kept]

    def tagged_vue(self) -> tuple[bytes, str]:
        """The view as JSON, and its ETag. That changes even when there is no event, as when a seat is renamed."""
        text = _adapter(type(vue := self.vue())).dump_json(vue)
        return text, f"{self.meta.version}-{sha256(text).hexdigest()[:16]}"

    def tag(self) -> str:
        return self.tagged_vue()[1]

    def _actions(self, miens: list[int]) -> list[str]:
        partie, meta, identity = self.partie, self.meta, self.caller.identity
        if partie.statut is Statut.TERMINEE:
            if not miens or meta.board or identity in meta.rematch.declined_by:
                return []
            return ["revanche", "refus"] if identity in meta.rematch.offered_to else ["revanche"]
        joinable = partie.statut is Statut.EN_ATTENTE and not meta.is_rematch
        actions = ["joueurs", "refus"] if joinable and self.kept_for_caller else []
        actions = actions or (["joueurs"] if joinable and self.open_sieges else [])
        if joinable and self.est_createur and partie.peut_demarrer():
            actions.append("debut")
        actions += partie.actions(miens, joinable and self.est_createur and not meta.reservations)
        if _among(miens, partie.sieges_en_lice()):
            actions.append("abandon")
        if meta.version >= EVENEMENTS_MAX:
            leaving: list[type[Evenement]] = [RetirerJoueur] if partie.statut is Statut.EN_ATTENTE else []
            refused = {kind.action for kind in (*partie.evenements, *leaving)}
            return [action for action in actions if action not in refused]
        return actions

    def _show_profils(self) -> None:
        for siege in self.partie.sieges:
            siege.profil = holder.profil if (holder := self.meta.holders.get(siege.siege)) else None


@lru_cache(maxsize=1024)  # every view of a game shows the same date of creation
def to_datetime(date: float) -> datetime:
    return datetime.fromtimestamp(round(date, 3), UTC)


def _among(sieges: Sequence[int], others: Sequence[int]) -> list[int]:
    return [siege for siege in sieges if siege in others]
