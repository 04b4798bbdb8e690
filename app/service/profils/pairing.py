"""Quick play: each open call is an offer, and two offers of one pool make a game."""

import secrets
import time
from typing import Any, NamedTuple

from sqlmodel import Session, col, delete, select

from app.jeux.contrat import PartieCommune
from app.service.changes import Clock, Intent, once
from app.service.identifiers import digest, id_prefix, new_graine, new_id
from app.service.identity import Caller
from app.service.parties.metadata import Metadata
from app.service.parties.room import Room
from app.service.parties.saving import save
from app.service.profils.people import pseudo_of
from app.service.profils.pseudos import free_nom, variants
from app.store.heartbeat import Heartbeat
from app.store.sessions import Sessions
from app.store.tables.outages import HeartbeatRow
from app.store.tables.parties import ParticipantRow, PartieRow
from app.store.tables.profils import OfferRow, RencontreRow
from app.store.transaction import Transaction
from app.store.wakeups import Watch
from app.store.writer import Writer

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
    def __init__(self, sessions: Sessions, writer: Writer, heartbeat: Heartbeat, clock: Clock) -> None:
        self._sessions, self._writer, self._heartbeat, self._clock = sessions, writer, heartbeat, clock
        self._worker = heartbeat.worker
        self._open: dict[str, Watch] = {}
        self._spent: set[str] = set()  # offers whose calls are over, and that are still to be deleted
        self._beat = 0.0

    async def seek(self, offer_id: str, wish: Wish, intent: Intent, watch: Watch, seconds: float) -> str | None:
        """The game's id, if one was found in time. `watch` is on `offer_id`."""
        deadline = time.monotonic() + seconds

        async def look(stay: bool) -> str | None:
            def change(transaction: Transaction, caller: Caller) -> str | None:
                offer = transaction.session.get(OfferRow, offer_id) or OfferRow(
                    id=offer_id,
                    pool=wish.pool,
                    identity=str(caller.identity),
                    token_hash=digest(intent.token),
                    nom=wish.nom or pseudo_of(transaction, caller.profil) or "Joueur",
                    worker=self._worker,
                )
                return self._look(transaction, offer, wish, present=not watch.closed, stay=stay)

            # In a crowd, a caller queues for as long as they offered to wait.
            return await once(self._writer, intent, change, lock=PAIRING_LOCK, patience=deadline - time.monotonic())

        self._open[offer_id] = watch
        try:
            found = await look(stay=seconds > 0)
            while seconds and not found:
                if not await watch.wait(deadline - time.monotonic()):
                    return await look(stay=False)
                if found := await self._sessions.query(_given, offer_id):  # which spares a turn at the lock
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
        """Delete the offers that are spent. If ours had lapsed, look again: others may have come, and not seen them."""
        before, self._beat = self._beat, self._heartbeat.last.date
        if self._beat - before > _LAPSE:
            for watch in self._open.values():
                watch.wake()
        if spent := list(self._spent)[:500]:
            over = delete(OfferRow).where(col(OfferRow.id).in_(spent))
            await self._writer.run_alone(lambda transaction: transaction.session.exec(over).rowcount, PAIRING_LOCK)
            self._spent.difference_update(spent)

    async def purge(self) -> None:
        """Delete what dead workers and past days have left."""

        def run(transaction: Transaction) -> None:
            session, now = transaction.session, self._clock()
            session.exec(delete(OfferRow).where(col(OfferRow.id) < id_prefix(now - 300)))
            session.exec(delete(RencontreRow).where(col(RencontreRow.jour) < now // _DAY))

        await self._writer.run_alone(run, PAIRING_LOCK)

    def _look(self, transaction: Transaction, offer: OfferRow, wish: Wish, present: bool, stay: bool) -> str | None:
        session = transaction.session
        stored, partie_id = offer in session, offer.partie_id or _unplayed(transaction, offer, wish, self._clock())
        if not partie_id and present and (other := self._opponent(transaction, offer, wish)):
            partie_id = self._pair(transaction, wish, [offer, other])
        if not partie_id and stay and present:
            session.add(offer)
        elif stored:
            session.delete(offer)
        return partie_id

    def _opponent(self, transaction: Transaction, offer: OfferRow, wish: Wish) -> OfferRow | None:
        """Whoever has waited longest."""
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
        """An offer is void before it is withdrawn if its token is replaced, or this worker saw its caller leave."""
        watch, known = self._open.get(offer.id), transaction.token(offer.token_hash)
        if known and known.successor:
            return False
        return offer.worker != self._worker or bool(watch and not watch.closed)

    def _pair(self, transaction: Transaction, wish: Wish, offers: list[OfferRow]) -> str:
        now = self._clock()
        secrets.SystemRandom().shuffle(offers)
        profils = [known.profil if (known := transaction.token(offer.token_hash)) else None for offer in offers]
        rated = wish.jeu.classable and wish.delai == DELAI and _may_be_rated(transaction.session, profils, now)
        meta = Metadata("", now, delai=wish.delai, pool=wish.pool, classee=rated)
        room = Room(new_id(now), wish.jeu.create({"nom": wish.regles}, new_graine()), meta, Caller(), now)
        for offer, profil in zip(offers, profils, strict=True):
            room.caller = Caller(offer.identity, profil)
            noms = variants(offer.nom)
            nom = free_nom(transaction.session, noms, profil, lambda nom: room.partie.nom_libre(nom) != nom)
            room.sit(nom)
        save(transaction, room)
        transaction.counted.append(("paired", wish.jeu.jeu))
        # All the open calls of these two get this game.
        theirs = select(OfferRow).where(col(OfferRow.identity).in_([offer.identity for offer in offers]))
        for offer in transaction.session.exec(theirs.filter_by(pool=wish.pool, partie_id=None)):
            offer.partie_id = room.id
            transaction.signal(offer.id)
        return room.id


def _given(session: Session, offer_id: str) -> str | None:
    return session.exec(select(OfferRow.partie_id).filter_by(id=offer_id)).first()


def _unplayed(transaction: Transaction, offer: OfferRow, wish: Wish, now: float) -> str | None:
    """A game that the caller was given and has made no move in: they may never have heard of it."""
    mine = select(ParticipantRow.partie_id).filter_by(token_hash=offer.identity, pool=offer.pool)
    outages = transaction.outages.get(wish.jeu.jeu)
    resumed = outages[-1].ended if outages else 0  # its clock may have yet to be prolonged
    running = (col(PartieRow.echeance) > now) | (col(PartieRow.date_activite) < resumed)
    query = mine.join(PartieRow, col(PartieRow.id) == ParticipantRow.partie_id).where(running)
    return transaction.session.exec(query.limit(1)).first()


def _may_be_rated(session: Session, profils: list[str | None], now: float) -> bool:
    if not all(profils):
        return False
    key: dict[str, Any] = {"jour": int(now // _DAY), "profils": " ".join(sorted(map(str, profils)))}
    rencontre = session.get(RencontreRow, key) or RencontreRow(**key)
    rencontre.parties += 1
    session.add(rencontre)
    return rencontre.parties <= _RATED_A_DAY
