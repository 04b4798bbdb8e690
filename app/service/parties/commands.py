"""Everything that changes a game. Each command runs under the game's lock, and answers once it is on disk."""

from __future__ import annotations  # or each request would build its closures' annotations

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from app.jeux.contrat import PartieCommune, Planifier
from app.jeux.evenements import Evenement
from app.jeux.exceptions import AccesRefuseException, PartieTermineeException, RefusException, SaisieInvalideException
from app.jeux.message import Message
from app.jeux.vue import Statut
from app.service.changes import Clock, Intent, T, once
from app.service.identifiers import new_graine, new_id
from app.service.identity import Caller
from app.service.parties import codec, defis, revanche
from app.service.parties.metadata import Metadata
from app.service.parties.recent import Recent
from app.service.parties.room import Move, P, Room
from app.service.parties.saving import save
from app.service.profils.counting import PROFILS_LOCK
from app.service.profils.people import pseudo_of
from app.store.database import LOCK_TIMEOUT
from app.store.errors import NotYetError
from app.store.transaction import Transaction
from app.store.turns import ADDRESS
from app.store.writer import Command, Writer

GRACE = 0.5
"""Seconds that a forfeit is put off by, since a move that came in time may be in another worker's queue."""


class Newcomer(NamedTuple):
    """Who is to take a seat: a person by name, a bot, a profile that is challenged, or else the caller's pseudo."""

    nom: str | None
    bot: str | None = None
    secret: Any = None
    pseudo: str | None = None
    profil: str | None = None

    @property
    def is_challenged(self) -> bool:
        return bool(self.pseudo or self.profil)


@dataclass(repr=False)
class Creation:
    regles: Mapping[str, Any] = field(default_factory=dict)
    joueurs: Sequence[Newcomer] = ()
    publique: bool = False
    delai: int | None = None
    graine: str | None = None
    tirage: Any = None


Think = Callable[[Callable[[], str]], Awaitable[str]]
"""Runs a bot's planner somewhere that holds up nobody."""


class _Plans:
    """Only under the lock is it known which seat and secret a bot gets, so a command stops for each plan it lacks."""

    def __init__(self, think: Think) -> None:
        self._think, self._known = think, dict[Hashable, str]()

    def __call__(self, key: Hashable, planner: Callable[[], str]) -> str:
        async def plan() -> None:
            self._known[key] = await self._think(planner)

        if key not in self._known:
            raise NotYetError(plan)
        return self._known[key]


class _Grace:
    """It remembers what has been waited out, in case the clock is set back meanwhile."""

    _waited = 0.0

    def wait_out(self, room: Room[Any]) -> None:
        async def wait() -> None:
            await asyncio.sleep(min(GRACE, until - room.now))
            self._waited = until

        if max(room.now, self._waited) < (until := (room.meta.echeance or 0) + GRACE):
            raise NotYetError(wait)


class Commands:
    """Each `move` and `reply` runs in the writer's thread, maybe more than once. A command gives what `reply` gave."""

    def __init__(self, writer: Writer, think: Think, clock: Clock, jeux: Sequence[type[PartieCommune]]) -> None:
        self._writer, self._think, self._clock = writer, think, clock
        self._jeux = {jeu.jeu: jeu for jeu in jeux}
        self._recent = Recent()
        self._arrivals: dict[str, list[float]] = {}  # by game, of the commands that are still to be answered

    def play(
        self,
        jeu: type[P],
        partie_id: str,
        intent: Intent,
        move: Move[P],
        reply: Callable[[Any, list[Evenement]], T],
        noms: Sequence[str] = (),
    ) -> Awaitable[T]:
        """The one path for a move. `reply` is given the caller's view and the move's events."""

        def action(_: Transaction, room: Room[P]) -> T:
            evenements = room.play(move, noms)
            return reply(room.vue(), evenements)

        return self._change(jeu, partie_id, intent, action)

    def abandonner(
        self, jeu: type[P], partie_id: str, intent: Intent, siege: int | None, reply: Callable[[Room[P]], T]
    ) -> Awaitable[T]:
        def action(_: Transaction, room: Room[P]) -> T:
            room.abandonner(siege)
            return reply(room)

        return self._change(jeu, partie_id, intent, action)

    def create(self, jeu: type[P], intent: Intent, creation: Creation, reply: Callable[[Room[P]], T]) -> Awaitable[T]:
        graine, plans = creation.graine or new_graine(), _Plans(self._think)
        entrainement = creation.graine is not None or creation.tirage is not None
        joueurs, address = list(enumerate(creation.joueurs)), ADDRESS.get()
        challenged = [(n, newcomer) for n, newcomer in joueurs if newcomer.is_challenged]

        def seat(transaction: Transaction, caller: Caller, planifier: Planifier) -> Room[P]:
            assert caller.identity
            partie = jeu.create(creation.regles, graine, creation.tirage)
            _check_seats(partie.nb_sieges, len(creation.joueurs))
            meta = Metadata(caller.identity, caller.arrival, creation.publique, entrainement, creation.delai)
            room = Room(new_id(caller.arrival), partie, meta, caller, self._clock())
            for n, newcomer in challenged:  # first, so that the others sit around their seats
                with _among_joueurs(n):
                    profil = defis.find(transaction, room, newcomer.pseudo, newcomer.profil)
                    defis.challenge(transaction, room, n + 1, profil, address, self._jeux)
            for n, newcomer in joueurs:
                with _among_joueurs(n):
                    if not newcomer.is_challenged:
                        _seat(transaction, room, newcomer, planifier)
            return room

        def change(transaction: Transaction, caller: Caller) -> T:
            try:
                room = seat(transaction, caller, plans)
            except NotYetError:
                seat(transaction, caller, lambda *_: "")  # no bot should think for a table that is then refused
                raise
            result = reply(room)
            save(transaction, room)
            return result

        return once(self._writer, intent, change, lock=PROFILS_LOCK if challenged else None)

    def join(
        self,
        jeu: type[P],
        partie_id: str,
        intent: Intent,
        newcomer: Newcomer,
        reply: Callable[[Room[P], int], T],
    ) -> Awaitable[T]:
        if newcomer.is_challenged:
            message = Message(
                'A seat is kept only among the joueurs of a new game. To sit down, give {"nom": "Alice"}.'
            )
            raise SaisieInvalideException(message, field="pseudo" if newcomer.pseudo else "profil")
        plans = _Plans(self._think)
        return self._change(jeu, partie_id, intent, lambda t, room: reply(room, _seat(t, room, newcomer, plans)))

    def revanche(
        self,
        jeu: type[P],
        partie_id: str,
        intent: Intent,
        secrets: Sequence[Any],
        reply: Callable[[Room[P]], T],
    ) -> Awaitable[T]:
        graine, plans, grace = new_graine(), _Plans(self._think), _Grace()

        def action(transaction: Transaction, avant: Room[P]) -> T:
            apres = self._open_revanche(transaction, avant, grace) or revanche.open_table(avant, graine)
            revanche.accept(avant, apres, plans, secrets)
            result = reply(apres)
            save(transaction, apres)
            return result

        # Alone, because it locks a second game: within a batch, that could break the order of locks.
        return self._change(jeu, partie_id, intent, action, alone=True)

    def refuser(self, jeu: type[P], partie_id: str, intent: Intent, reply: Callable[[Room[P]], T]) -> Awaitable[T]:
        """Decline a challenge, or a finished game's rematch."""
        grace = _Grace()

        def action(transaction: Transaction, room: Room[P]) -> T:
            if room.partie.statut is Statut.TERMINEE:
                apres = self._open_revanche(transaction, room, grace)
                if not room.meta.revanche:
                    raise PartieTermineeException(Message("The game is over, and nobody has asked for a rematch."))
                revanche.decline(room, apres)
                if apres:
                    save(transaction, apres)
            elif room.meta.reservee and room.partie.statut is Statut.EN_ATTENTE:
                raise AccesRefuseException(Message("This is a rematch. Decline it with /refus on the game before."))
            else:
                room.refuser()
            return reply(room)

        return self._change(jeu, partie_id, intent, action, alone=True)

    def delete(self, jeu: type[P], partie_id: str, intent: Intent) -> Awaitable[None]:
        def change(transaction: Transaction, caller: Caller) -> None:
            snapshot = transaction.snapshot(partie_id)
            try:
                room = codec.load(jeu, partie_id, snapshot, caller, caller.arrival)
                room.check_delete()
                intent.require(room.tag)
            except codec.UnreadableSnapshotError:
                # Nobody can play it, so it may go at any stage. If even its creator is lost, any player will do.
                createur = codec.createur(snapshot)
                if caller.identity not in (transaction.participants(partie_id) if createur is None else [createur]):
                    raise
            transaction.delete(partie_id)

        return once(self._writer, intent, change, partie_id)

    async def expire(self, partie_id: str, patience: float = LOCK_TIMEOUT) -> None:
        """Bring a game's clock up to date under the lock: make up for any outage, then save any forfeit."""
        caller, grace = Caller(arrival=self._clock()), _Grace()

        def run(transaction: Transaction) -> None:
            if snapshot := transaction.snapshot(partie_id):
                self._open(transaction, self._jeux[codec.jeu_of(snapshot)], partie_id, caller, grace)

        await self._writer.submit(Command(run, partie_id), patience)

    async def forfeit(self, partie_id: str) -> None:
        """End a game now, as if its clock had run out. One that is over, gone or corrupt is left as it is."""
        caller = Caller(arrival=self._clock())

        def run(transaction: Transaction) -> None:
            with suppress(codec.UnreadableSnapshotError):
                if snapshot := transaction.snapshot(partie_id):
                    room = codec.load(self._jeux[codec.jeu_of(snapshot)], partie_id, snapshot, caller, self._clock())
                    if room.partie.statut is Statut.EN_COURS:
                        room.expire()
                        save(transaction, room)

        await self._writer.submit(Command(run, partie_id))

    async def _change(
        self,
        jeu: type[P],
        partie_id: str,
        intent: Intent,
        action: Callable[[Transaction, Room[P]], T],
        *,
        alone: bool = False,
    ) -> T:
        """Load a game, let `action` change it, and save it unless `action` raises."""
        grace = _Grace()

        def change(transaction: Transaction, caller: Caller) -> T:
            room = self._open(transaction, jeu, partie_id, caller, grace)
            intent.require(room.tag)
            result = action(transaction, room)
            save(transaction, room)
            self._recent.keep(room, transaction.snapshot(partie_id))
            return result

        (arrivals := self._arrivals.setdefault(partie_id, [])).append(intent.arrival)
        try:
            return await once(self._writer, intent, change, partie_id, alone=alone)
        finally:
            arrivals.remove(intent.arrival)
            if not arrivals:
                del self._arrivals[partie_id]

    def _open_revanche(self, transaction: Transaction, avant: Room[P], grace: _Grace) -> Room[P] | None:
        revanche.check(avant)
        if (suite := avant.meta.revanche) and transaction.snapshot(suite):
            return self._open(transaction, type(avant.partie), suite, avant.caller, grace)
        return None

    def _open(self, transaction: Transaction, jeu: type[P], partie_id: str, caller: Caller, grace: _Grace) -> Room[P]:
        """A game as a request finds it. What its clock is due is saved here, whatever becomes of the command."""
        # Lateness goes by arrival, but the next turn starts now: time in the queue counts against nobody.
        room = self._recent.load(jeu, partie_id, transaction.snapshot(partie_id), caller, self._clock())
        room.prolong(transaction.outages.get(jeu.jeu, ()))
        save(transaction, room)
        if room.est_echue(caller.arrival):
            if not room.est_echue(min([caller.arrival, *self._arrivals.get(partie_id, ())])):
                raise NotYetError(partial(asyncio.sleep, 0.01))  # a move that came in time is still in its line
            grace.wait_out(room)
            room.expire()
            save(transaction, room)
        return room


def _seat(transaction: Transaction, room: Room[Any], newcomer: Newcomer, planifier: Planifier) -> int:
    nom = newcomer.nom
    if not (nom or newcomer.bot or (nom := pseudo_of(transaction, room.caller.profil))):
        message = Message('Give a name, as {"nom": "Alice"}, or a bot. Only a token with a profile needs neither.')
        raise SaisieInvalideException(message, field="nom")
    if nom and not room.meta.reservee and room.gardes and (room.mes_gardes or room.sieges_ouverts):
        defis.check_nom(transaction, room, nom := newcomer.nom or room.partie.nom_libre(nom))
    return room.join(nom, newcomer.bot, planifier, newcomer.secret)


@contextmanager
def _among_joueurs(n: int) -> Iterator[None]:
    try:
        yield
    except RefusException as refus:
        refus.field = f"joueurs/{n}/secret" if refus.field == "secret" else f"joueurs/{n}"
        raise


def _check_seats(seats: int, given: int) -> None:
    if given > seats:
        message = Message.plural(
            "These rules have {n} seat, not {given}.", "These rules have {n} seats, not {given}.", seats, given=given
        )
        raise SaisieInvalideException(message, field="joueurs")
