"""Quick play: each open call is an offer, and two offers for the same game, rules and clock (a pool) make a game."""

import secrets
import time
from typing import Any, NamedTuple

from sqlmodel import Session, col, delete, select

from app.jeux.contrat import PartieCommune
from app.service.changes import Intent, once
from app.service.core import Core
from app.service.identifiers import digest, new_graine, new_id
from app.service.identity import Caller
from app.service.parties.clock import Clock
from app.service.parties.metadata import Metadata, QuickPlay
from app.service.parties.room import Room
from app.service.profils.pseudos import free_nom, pseudo_of, variants
from app.store.tables.outages import HeartbeatRow
from app.store.tables.parties import ParticipantRow, PartieRow
from app.store.tables.profils import OfferRow, RencontreRow
from app.store.transaction import Transaction
from app.store.wakeups import Watch

DELAI = 60
"""The seconds for a move by default, and in every rated game."""
PAIRING_LOCK = "pairing"

_LAPSE = 1.8  # seconds without a heartbeat, after which a worker's offers no longer stand
_RATED_A_DAY = 3  # between the same two profiles
_DAY = 24 * 3600


class Wish(NamedTuple):
    jeu: type[PartieCommune]
    regles: str
    delai: int
    nom: str | None

    @property
    def pool(self) -> str:
        return f"{self.jeu.jeu} {self.regles} {self.delai}"


class Pairing:
    def __init__(self, core: Core) -> None:
        self._core, self._clock, self._worker = core, core.clock, core.heartbeat.worker
        self._open: dict[str, Watch] = {}
        self._spent: set[str] = set()
        """The offers whose calls are over, and whose rows have yet to be deleted."""
        self._last_beat = 0.0

    async def seek(self, offer_id: str, wish: Wish, intent: Intent, watch: Watch, seconds: float) -> str | None:
        """Wait for an opponent, and return the game's id if one comes in time. `watch` listens on `offer_id`."""
        deadline = time.monotonic() + seconds

        async def look(stay: bool) -> str | None:
            def change(transaction: Transaction, caller: Caller) -> str | None:
                offer = transaction.session.get(OfferRow, offer_id) or OfferRow(
                    id=offer_id,
                    pool=wish.pool,
                    identity=str(caller.identity),
                    token_hash=digest(intent.token),
                    nom=wish.nom or pseudo_of(transaction.session, caller.profil) or "Joueur",
                    worker=self._worker,
                )
                return self._look(transaction, offer, wish, present=not watch.closed, stay=stay)

            # On a busy server, the call may stay in the writer's queue for as long as its caller offered to wait.
            patience = deadline - time.monotonic()
            return await once(self._core.writer, intent, change, lock=PAIRING_LOCK, patience=patience)

        self._open[offer_id] = watch
        try:
            found = await look(stay=seconds > 0)
            while seconds and not found:
                if not await watch.wait(deadline - time.monotonic()):
                    return await look(stay=False)
                if found := await self._core.query(_given, offer_id):  # a read, which saves waiting for the lock
                    self._spent.add(offer_id)
                    return found
                found = await look(stay=True)
            return found
        except BaseException:
            self._spent.add(offer_id)
            raise
        finally:
            del self._open[offer_id]

    def has_offers(self) -> bool:
        return bool(self._open)

    async def tidy(self) -> None:
        """Delete spent offers. If this worker has missed heartbeats, also make its callers look for opponents again."""
        before, self._last_beat = self._last_beat, self._core.heartbeat.last.date
        if self._last_beat - before > _LAPSE:
            for watch in self._open.values():
                watch.wake()
        if spent := list(self._spent)[:500]:
            over = delete(OfferRow).where(col(OfferRow.id).in_(spent))
            await self._core.writer.run_alone(lambda t: t.session.exec(over).rowcount, PAIRING_LOCK)
            self._spent.difference_update(spent)

    def _look(self, transaction: Transaction, offer: OfferRow, wish: Wish, present: bool, stay: bool) -> str | None:
        session = transaction.session
        stored, partie_id = offer in session, offer.partie_id or _unplayed(transaction, offer, wish, self._clock())
        if not partie_id and present and (other := self._opponent(transaction, offer, wish)):
            partie_id = self._pair(transaction, wish, [offer, other])
        if not partie_id and stay and present:
            if not stored:
                transaction.add(offer)
        elif stored:
            session.delete(offer)
        return partie_id

    def _opponent(self, transaction: Transaction, offer: OfferRow, wish: Wish) -> OfferRow | None:
        """The matching offer that has waited longest."""
        standing = (
            select(OfferRow)
            .join(HeartbeatRow, col(HeartbeatRow.worker) == OfferRow.worker)
            .where(HeartbeatRow.jeu == wish.jeu.jeu)
            .where(OfferRow.pool == offer.pool, OfferRow.identity != offer.identity, col(OfferRow.partie_id).is_(None))
            .where((col(HeartbeatRow.date) > self._clock() - _LAPSE) | (col(OfferRow.worker) == self._worker))
            .order_by(OfferRow.id)
        )
        others = transaction.session.exec(standing).all()
        return next((other for other in others if self._is_there(transaction, other)), None)

    def _is_there(self, transaction: Transaction, offer: OfferRow) -> bool:
        """Whether the offer still stands. Its row remains for a moment after its caller leaves or is revoked."""
        watch, known = self._open.get(offer.id), transaction.token(offer.token_hash)
        if known and known.successor:
            return False
        return offer.worker != self._worker or bool(watch and not watch.closed)

    def _pair(self, transaction: Transaction, wish: Wish, offers: list[OfferRow]) -> str:
        partie_id = new_id(now := self._clock())
        secrets.SystemRandom().shuffle(offers)
        profils = [known.profil if (known := transaction.token(offer.token_hash)) else None for offer in offers]
        rated = wish.jeu.classable and wish.delai == DELAI and _reserve_rated_game(transaction, partie_id, profils, now)
        meta = Metadata("", now, clock=Clock(wish.delai), quick_play=QuickPlay(wish.pool, rated))
        graine = transaction.command.memo.setdefault("graine", new_graine())  # a slow deal is then only made once
        room = Room(partie_id, wish.jeu.create({"nom": wish.regles}, graine), meta, Caller(), now)
        for offer, profil in zip(offers, profils, strict=True):
            room.caller = Caller(offer.identity, profil)
            noms = variants(offer.nom)
            nom = free_nom(transaction.session, noms, profil, lambda nom: room.partie.nom_libre(nom) != nom)
            room.sit(nom)
        self._core.games.add(transaction, room)
        transaction.metric_events.append(("paired", wish.jeu.jeu))
        # Either player may have several calls open, and each of those calls gets this game.
        theirs = select(OfferRow).where(col(OfferRow.identity).in_([offer.identity for offer in offers]))
        for offer in transaction.session.exec(theirs.filter_by(pool=wish.pool, partie_id=None)):
            offer.partie_id = room.id
            transaction.signal(offer.id)
        return room.id


def _given(session: Session, offer_id: str) -> str | None:
    return session.exec(select(OfferRow.partie_id).filter_by(id=offer_id)).first()


def _unplayed(transaction: Transaction, offer: OfferRow, wish: Wish, now: float) -> str | None:
    """A quick game in which the caller has made no move. The answer that announced it may have been lost."""
    mine = select(ParticipantRow.partie_id).filter_by(token_hash=offer.identity, pool=offer.pool)
    outages = (transaction.outages or {}).get(wish.jeu.jeu)
    resumed = outages[-1].ended if outages else 0  # a game saved before this may not have its time back yet
    running = (col(PartieRow.echeance) > now) | (col(PartieRow.date_activite) < resumed)
    query = mine.join(PartieRow, col(PartieRow.id) == ParticipantRow.partie_id).where(running)
    return transaction.session.exec(query.limit(1)).first()


def _reserve_rated_game(transaction: Transaction, partie_id: str, profils: list[str | None], now: float) -> bool:
    """Count the game among this pair's rated games of the day. Returns False if it may not be rated."""
    if not all(profils):
        return False
    pair: dict[str, Any] = {"jour": int(now // _DAY), "profils": " ".join(sorted(map(str, profils)))}
    if allowed := len(transaction.session.exec(select(RencontreRow).filter_by(**pair)).all()) < _RATED_A_DAY:
        transaction.add(RencontreRow(partie_id=partie_id, **pair))
    return allowed
