"""Everything that changes a game. Each command runs under the game's lock, and answers once it is on disk."""

import zlib
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from app.jeux.contrat import PartieCommune, check_siege
from app.jeux.evenements import Revanche
from app.jeux.exceptions import RefusException, SaisieInvalideException
from app.jeux.vue import Statut
from app.service import codec
from app.service.errors import KeyReusedError
from app.service.identifiers import new_graine, new_partie_id
from app.service.salon import Dossier, P, PlanKey, PlanNeededError, Plans, Salon
from app.store.transaction import Receipt, Transaction
from app.store.writer import Writer

GRACE = 0.5
"""Seconds that a forfeit is put off by, since a move that came in time may be in another worker's queue."""

Clock = Callable[[], float]
"""Seconds since 1970, like `time.time`."""


class Answer(NamedTuple):
    """Made inside the transaction, so that it can be stored with the change. It never holds a token."""

    status: int
    body: bytes
    replayed: bool = False


class Caller(NamedTuple):
    token_hash: str | None
    key: str | None = None
    """The idempotency key, hashed with the token."""
    fingerprint: str = ""
    """What tells a repeat of a request from another request under the same key."""


@dataclass(repr=False)
class Creation:
    regles: Mapping[str, Any] = field(default_factory=dict)
    joueurs: Sequence[tuple[str | None, str | None]] = ()
    """A name or a bot for each seat to fill."""
    publique: bool = False
    delai: int | None = None
    graine: str | None = None
    tirage: Any = None


Think = Callable[[Callable[[], str]], Awaitable[str]]
"""Runs a bot's planner somewhere that holds up nobody."""


class Commands:
    """`render` and `action` run in the writer's thread, maybe more than once."""

    def __init__(self, writer: Writer, clock: Clock, jeux: Sequence[type[PartieCommune]]) -> None:
        self._writer, self._clock = writer, clock
        self._jeux = {jeu.jeu: jeu for jeu in jeux}

    def act(
        self, jeu: type[P], partie_id: str, caller: Caller, action: Callable[[Salon[P]], Answer], *, slow: bool = False
    ) -> Awaitable[Answer]:
        """Load a game, let `action` change it, and save it unless `action` raises.

        Say `slow` of an action that takes many milliseconds, so that others do not queue behind a crowd of them.
        """

        def run(transaction: Transaction, arrival: float) -> Answer:
            salon = self._open(transaction, jeu, partie_id, caller.token_hash, arrival)
            answer = action(salon)
            transaction.save(codec.take_change(salon))
            return answer

        return self._submit(run, caller, partie_id, slow=slow)

    async def create(
        self,
        jeu: type[P],
        caller: Caller,
        creation: Creation,
        think: Think,
        render: Callable[[Salon[P]], Answer],
    ) -> Answer:
        graine = creation.graine or new_graine()
        entrainement = creation.graine is not None or creation.tirage is not None

        def run(transaction: Transaction, arrival: float, plans: Plans) -> Answer:
            assert caller.token_hash
            partie = jeu.create(creation.regles, graine, creation.tirage)
            if len(creation.joueurs) > partie.nb_sieges:
                message = f"These rules have {partie.nb_sieges} seat(s), not {len(creation.joueurs)}."
                raise SaisieInvalideException(message, field="joueurs")
            dossier = Dossier(caller.token_hash, arrival, creation.publique, entrainement, creation.delai)
            salon = Salon(new_partie_id(arrival), partie, dossier, caller.token_hash, self._clock())
            for n, (nom, bot) in enumerate(creation.joueurs):
                try:
                    salon.join(nom, bot, plans)
                except RefusException as refus:
                    refus.field = f"joueurs/{n}"
                    raise
            answer = render(salon)
            transaction.save(codec.take_change(salon))
            return answer

        return await _with_plans(think, lambda plans: self._submit(lambda t, arrival: run(t, arrival, plans), caller))

    async def join(
        self,
        jeu: type[P],
        partie_id: str,
        caller: Caller,
        arrivee: tuple[str | None, str | None],
        think: Think,
        render: Callable[[Salon[P], int], Answer],
    ) -> Answer:
        def submit(plans: Plans) -> Awaitable[Answer]:
            return self.act(jeu, partie_id, caller, lambda salon: render(salon, salon.join(*arrivee, plans)))

        return await _with_plans(think, submit)

    async def revanche(
        self, jeu: type[P], partie_id: str, caller: Caller, think: Think, render: Callable[[Salon[P]], Answer]
    ) -> Answer:
        graine = new_graine()

        def run(transaction: Transaction, arrival: float, plans: Plans) -> Answer:
            avant = self._open(transaction, jeu, partie_id, caller.token_hash, arrival)
            avant.partie.require(Statut.TERMINEE)
            check_siege(avant.mes_sieges)
            suite = avant.dossier.revanche
            if suite and transaction.snapshot(suite):
                apres = self._open(transaction, jeu, suite, caller.token_hash, arrival)
            else:
                apres = _new_revanche(avant, graine)
            for siege in avant.partie.sieges:
                if (siege.bot or siege.siege in avant.mes_sieges) and siege.siege in apres.partie.sieges_libres():
                    apres.sit(siege.siege, siege.nom, siege.bot, plans)
            answer = render(apres)
            for change in [codec.take_change(salon) for salon in (avant, apres) if salon.evenements]:
                transaction.save(change)
            return answer

        def submit(plans: Plans) -> Awaitable[Answer]:
            return self._submit(lambda t, arrival: run(t, arrival, plans), caller, partie_id, alone=True)

        return await _with_plans(think, submit)

    def delete(self, jeu: type[P], partie_id: str, caller: Caller, answer: Answer) -> Awaitable[Answer]:
        def run(transaction: Transaction, arrival: float) -> Answer:
            self._open(transaction, jeu, partie_id, caller.token_hash, arrival).check_delete()
            transaction.delete(partie_id)
            return answer

        return self._submit(run, caller, partie_id)

    def expire(self, partie_id: str) -> Awaitable[None]:
        """Save the forfeit, if under the lock the game's clock has still run out."""
        arrival = self._clock()

        def run(transaction: Transaction) -> None:
            if snapshot := transaction.snapshot(partie_id):
                self._open(transaction, self._jeux[codec.parse(partie_id, snapshot)["jeu"]], partie_id, None, arrival)

        return self._writer.submit(run, partie_id)

    def _submit(
        self,
        run: Callable[[Transaction, float], Answer],
        caller: Caller,
        partie_id: str | None = None,
        *,
        alone: bool = False,
        slow: bool = False,
    ) -> Awaitable[Answer]:
        arrival = self._clock()

        def once(transaction: Transaction) -> Answer:
            if caller.key and (receipt := transaction.receipt(caller.key)):
                if receipt.fingerprint != caller.fingerprint:
                    raise KeyReusedError
                return Answer(receipt.status, zlib.decompress(receipt.body), replayed=True)
            answer = run(transaction, arrival)
            if caller.key:
                body = zlib.compress(answer.body, level=1)
                transaction.remember(Receipt(caller.key, caller.fingerprint, arrival, answer.status, body))
            return answer

        if slow:
            return self._writer.submit_slow(once, partie_id, caller.key)
        return self._writer.submit(once, partie_id, caller.key, alone=alone)

    def _open(
        self, transaction: Transaction, jeu: type[P], partie_id: str, caller: str | None, arrival: float
    ) -> Salon[P]:
        """A game as a request finds it. A forfeit is saved here, whatever then becomes of the command."""
        saved = codec.parse(partie_id, transaction.snapshot(partie_id))
        # Lateness goes by arrival, but the next turn starts now: time in the queue counts against nobody.
        salon = codec.load_salon(jeu, partie_id, saved, caller, self._clock())
        if salon.est_echue(arrival):
            salon.expire()
            transaction.save(codec.take_change(salon))
        return salon


def _new_revanche(avant: Salon[P], graine: str) -> Salon[P]:
    assert avant.caller
    # Its id sorts after the old one even if clocks disagree, which keeps locks in id order.
    partie_id = new_partie_id(max(avant.now, avant.dossier.date_creation + 0.001))
    avant.dossier.revanche = partie_id
    avant.apply([Revanche(id=partie_id)])
    dossier = Dossier(avant.caller, avant.now, delai=avant.dossier.delai, reservee=True)
    return Salon(partie_id, avant.partie.create(avant.partie.options, graine), dossier, avant.caller, avant.now)


async def _with_plans(think: Think, submit: Callable[[Plans], Awaitable[Answer]]) -> Answer:
    """Only under the lock is it known which seat a bot gets, so the command says which plan it lacks."""
    plans: dict[PlanKey, str] = {}
    while True:
        try:
            return await submit(plans)
        except PlanNeededError as needed:
            plans[needed.key] = await think(needed.planner)
