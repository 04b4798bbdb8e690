"""Everything that changes a game. Each command runs under the game's lock, and answers once it is on disk."""

from __future__ import annotations  # or each request would build its closures' annotations

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from app.jeux.contrat import PartieCommune
from app.jeux.evenements import Evenement
from app.jeux.exceptions import RefusException, SaisieInvalideException
from app.jeux.message import Message
from app.jeux.vue import Statut
from app.service.changes import Answer, Clock, Intent, once
from app.service.identifiers import new_graine, new_id
from app.service.identity import Caller
from app.service.parties import codec
from app.service.parties.recent import Recent
from app.service.parties.room import Metadata, Move, P, PlanKey, PlanNeededError, Plans, Room
from app.service.parties.saving import save
from app.service.profils.people import pseudo_of
from app.store.database import LOCK_TIMEOUT
from app.store.transaction import Transaction
from app.store.writer import Command, Writer

GRACE = 0.5
"""Seconds that a forfeit is put off by, since a move that came in time may be in another worker's queue."""


class Newcomer(NamedTuple):
    """Who is to take a seat: a person by name, a bot, or with neither the caller under their pseudo."""

    nom: str | None
    bot: str | None = None
    secret: Any = None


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
Render = Callable[[Room[P]], Answer]


class _TooSoonError(Exception):
    """The clock has run out, but the grace has not."""

    def __init__(self, room: Room[Any]) -> None:
        self.until = (room.meta.echeance or 0) + GRACE


class Commands:
    """Each `move` and `render` runs in the writer's thread, maybe more than once."""

    def __init__(self, writer: Writer, clock: Clock, jeux: Sequence[type[PartieCommune]]) -> None:
        self._writer, self._clock = writer, clock
        self._jeux = {jeu.jeu: jeu for jeu in jeux}
        self._recent = Recent()

    def play(
        self,
        jeu: type[P],
        partie_id: str,
        intent: Intent,
        move: Move[P],
        render: Callable[[Room[P], list[Evenement]], Answer],
    ) -> Awaitable[Answer]:
        return self._change(jeu, partie_id, intent, lambda _, room: render(room, room.play(move)))

    def abandonner(
        self, jeu: type[P], partie_id: str, intent: Intent, siege: int | None, render: Render[P]
    ) -> Awaitable[Answer]:
        def action(_: Transaction, room: Room[P]) -> Answer:
            room.abandonner(siege)
            return render(room)

        return self._change(jeu, partie_id, intent, action)

    async def create(self, jeu: type[P], intent: Intent, creation: Creation, think: Think, render: Render[P]) -> Answer:
        graine = creation.graine or new_graine()
        entrainement = creation.graine is not None or creation.tirage is not None
        plans: dict[PlanKey, str] = {}

        def seat(transaction: Transaction, caller: Caller, *, rehearsal: bool = False) -> Room[P]:
            assert caller.identity
            partie = jeu.create(creation.regles, graine, creation.tirage)
            if entrainement and partie.secrets_choisis:
                message = Message("Here the players choose what is hidden, so graine cannot be given. Leave it out.")
                raise SaisieInvalideException(message, field="graine")
            _check_seats(partie.nb_sieges, len(creation.joueurs))
            meta = Metadata(caller.identity, caller.arrival, creation.publique, entrainement, creation.delai)
            room = Room(new_id(caller.arrival), partie, meta, caller, self._clock())
            for n, newcomer in enumerate(creation.joueurs):
                stand_in = Newcomer(partie.nom_libre(newcomer.bot)) if rehearsal and newcomer.bot else None
                try:
                    _seat(transaction, room, stand_in or newcomer, plans)
                except RefusException as refus:
                    refus.field = f"joueurs/{n}/secret" if refus.field == "secret" else f"joueurs/{n}"
                    raise
            return room

        def change(transaction: Transaction, caller: Caller) -> Answer:
            try:
                room = seat(transaction, caller)
            except PlanNeededError:
                seat(transaction, caller, rehearsal=True)  # no bot should think for a table that is then refused
                raise
            answer = render(room)
            save(transaction, room)
            return answer

        return await _with_plans(think, plans, lambda: once(self._writer, intent, change))

    async def join(
        self,
        jeu: type[P],
        partie_id: str,
        intent: Intent,
        newcomer: Newcomer,
        think: Think,
        render: Callable[[Room[P], int], Answer],
    ) -> Answer:
        plans: dict[PlanKey, str] = {}

        def action(transaction: Transaction, room: Room[P]) -> Answer:
            return render(room, _seat(transaction, room, newcomer, plans))

        return await _with_plans(think, plans, lambda: self._change(jeu, partie_id, intent, action))

    async def revanche(
        self, jeu: type[P], partie_id: str, intent: Intent, secrets: Sequence[Any], think: Think, render: Render[P]
    ) -> Answer:
        graine = new_graine()
        plans: dict[PlanKey, str] = {}

        def action(transaction: Transaction, avant: Room[P]) -> Answer:
            avant.check_revanche()
            if (suite := avant.meta.revanche) and transaction.snapshot(suite):
                apres = self._open(transaction, jeu, suite, avant.caller, self._clock())
            else:
                apres = avant.new_revanche(graine)
            apres.sit_again(avant, plans, secrets)
            answer = render(apres)
            save(transaction, apres)
            return answer

        # Alone, because it locks a second game: within a batch, that could break the order of locks.
        return await _with_plans(think, plans, lambda: self._change(jeu, partie_id, intent, action, alone=True))

    def delete(self, jeu: type[P], partie_id: str, intent: Intent) -> Awaitable[Answer]:
        def change(transaction: Transaction, caller: Caller) -> Answer:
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
            return Answer(204)

        return once(self._writer, intent, change, partie_id)

    async def expire(self, partie_id: str, patience: float = LOCK_TIMEOUT) -> None:
        """Bring a game's clock up to date under the lock: make up for any outage, then save any forfeit."""
        caller = Caller(arrival=self._clock())

        def submit(waited: float) -> Awaitable[Answer]:
            def run(transaction: Transaction) -> None:
                if snapshot := transaction.snapshot(partie_id):
                    self._open(transaction, self._jeux[codec.jeu_of(snapshot)], partie_id, caller, waited)

            return self._writer.submit(Command(run, partie_id), patience)

        await self._after_grace(submit)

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

    def _change(
        self,
        jeu: type[P],
        partie_id: str,
        intent: Intent,
        action: Callable[[Transaction, Room[P]], Answer],
        *,
        alone: bool = False,
    ) -> Awaitable[Answer]:
        """Load a game, let `action` change it, and save it unless `action` raises."""

        def submit(waited: float) -> Awaitable[Answer]:
            def change(transaction: Transaction, caller: Caller) -> Answer:
                room = self._open(transaction, jeu, partie_id, caller, waited)
                intent.require(room.tag)
                answer = action(transaction, room)
                save(transaction, room)
                self._recent.keep(room, transaction.snapshot(partie_id))
                return answer

            return once(self._writer, intent, change, partie_id, alone=alone)

        return self._after_grace(submit)

    def _open(self, transaction: Transaction, jeu: type[P], partie_id: str, caller: Caller, waited: float) -> Room[P]:
        """A game as a request finds it. What its clock is due is saved here, whatever becomes of the command."""
        # Lateness goes by arrival, but the next turn starts now: time in the queue counts against nobody.
        room = self._recent.load(jeu, partie_id, transaction.snapshot(partie_id), caller, self._clock())
        room.prolong(transaction.outages)
        save(transaction, room)
        if room.est_echue(caller.arrival):
            if max(room.now, waited) < (too_soon := _TooSoonError(room)).until:
                raise too_soon
            room.expire()
            save(transaction, room)
        return room

    async def _after_grace(self, submit: Callable[[float], Awaitable[Answer]]) -> Answer:
        """`submit` is told until when it has waited, in case the clock has been set back meanwhile."""
        waited = 0.0
        while True:
            try:
                return await submit(waited)
            except _TooSoonError as too_soon:
                waited = too_soon.until
            await asyncio.sleep(min(GRACE, waited - self._clock()))


def _seat(transaction: Transaction, room: Room[Any], newcomer: Newcomer, plans: Plans) -> int:
    nom = newcomer.nom
    if not (nom or newcomer.bot or (nom := pseudo_of(transaction, room.caller.profil))):
        message = Message('Give a name, as {"nom": "Alice"}, or a bot. Only a token with a profile needs neither.')
        raise SaisieInvalideException(message, field="nom")
    return room.join(nom, newcomer.bot, plans, newcomer.secret)


def _check_seats(seats: int, given: int) -> None:
    if given > seats:
        message = Message.plural(
            "These rules have {n} seat, not {given}.", "These rules have {n} seats, not {given}.", seats, given=given
        )
        raise SaisieInvalideException(message, field="joueurs")


async def _with_plans(think: Think, plans: dict[PlanKey, str], submit: Callable[[], Awaitable[Answer]]) -> Answer:
    """Only under the lock is it known which seat and secret a bot gets, so the command says which plan it lacks."""
    while True:
        try:
            return await submit()
        except PlanNeededError as needed:
            plans[needed.key] = await think(needed.planner)
