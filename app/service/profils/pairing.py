"""Quick play: each open call is an offer, and two offers of one pool make a game."""

import secrets
import time
from typing import Any, NamedTuple

from sqlmodel import Session, col, delete, select

from app.jeux.contrat import PartieCommune
from app.service.changes import Answer, Clock, Intent, once
from app.service.identifiers import digest, id_prefix, new_graine, new_id
from app.service.identity import Caller
from app.service.parties.room import Metadata, Room
from app.service.parties.saving import save
from app.service.profils.people import pseudo_of
from app.service.profils.pseudos import free_nom, variants
from app.store.batcher import TIMEOUT
from app.store.lane import Lane
from app.store.sessions import Sessions
from app.store.tables.parties import ParticipantRow, PartieRow
from app.store.tables.profils import LeaseRow, OfferRow, RencontreRow
from app.store.transaction import Transaction
from app.store.wakeups import Watch
from app.store.writer import Writer

DELAI = 60
"""The seconds for a move by default, and in every rated game."""
RENEWAL_INTERVAL = 0.4
PAIRING_LOCK = "pairing"

_LEASE = 1.8  # so that the offers of a worker that dies lapse within two seconds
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
    def __init__(self, sessions: Sessions, writer: Writer, clock: Clock, worker: str) -> None:
        self._sessions, self._writer, self._clock, self._worker = sessions, writer, clock, worker
        self._line = Lane(timeout=TIMEOUT)  # in a crowd, a caller queues for as long as they offered to wait
        self._open: dict[str, Watch] = {}
        self._spent: set[str] = set()  # offers whose calls are over, and that are still to be deleted

    async def seek(self, offer_id: str, wish: Wish, intent: Intent, watch: Watch, seconds: float) -> Answer:
        """`created` is the game's id, if one was found in time. `watch` is on `offer_id`."""
        deadline = time.monotonic() + seconds

        async def look(stay: bool) -> Answer:
            def change(transaction: Transaction, caller: Caller) -> Answer:
                offer = transaction.session.get(OfferRow, offer_id) or OfferRow(
                    id=offer_id,
                    pool=wish.pool,
                    identity=str(caller.identity),
                    token_hash=digest(str(intent.token)),
                    nom=wish.nom or pseudo_of(transaction, caller.profil) or "Joueur",
                    worker=self._worker,
                )
                return self._look(transaction, offer, wish, present=not watch.closed, stay=stay)

            async with self._line.turn(intent.address, patience=deadline - time.monotonic()):
                return await once(self._writer, intent, change, lock=PAIRING_LOCK)

        self._open[offer_id] = watch
        try:
            found = await look(stay=seconds > 0)
            while seconds and not found.created:
                if not await watch.wait(deadline - time.monotonic()):
                    return await look(stay=False)
                if partie_id := await self._sessions.query(_given, offer_id):  # which spares a turn at the lock
                    self._spent.add(offer_id)
                    return Answer(200, created=partie_id)
                found = await look(stay=True)
            return found
        except BaseException:
            self._spent.add(offer_id)
            raise
        finally:
            del self._open[offer_id]

    async def renew(self) -> None:
        """Keep this worker's offers standing, and delete those that are spent."""
        spent = list(self._spent)[:500]

        def run(transaction: Transaction) -> bool:
            if spent:
                transaction.session.exec(delete(OfferRow).where(col(OfferRow.id).in_(spent)))
            return self._extend_lease(transaction.session)

        if self._open or spent:
            if await self._writer.run_alone(run, PAIRING_LOCK):
                for watch in self._open.values():  # others may have come, and not seen them
                    watch.wake()
            self._spent.difference_update(spent)

    async def purge(self) -> None:
        """Delete what dead workers and past days have left."""

        def run(transaction: Transaction) -> None:
            session, now = transaction.session, self._clock()
            session.exec(delete(OfferRow).where(col(OfferRow.id) < id_prefix(now - 300)))
            session.exec(delete(LeaseRow).where(col(LeaseRow.until) < time.time() - 300))
            session.exec(delete(RencontreRow).where(col(RencontreRow.jour) < now // _DAY))

        await self._writer.run_alone(run, PAIRING_LOCK)

    def _look(self, transaction: Transaction, offer: OfferRow, wish: Wish, present: bool, stay: bool) -> Answer:
        session = transaction.session
        stored = offer in session
        partie_id, made = offer.partie_id or _unplayed(transaction, offer, self._clock()), False
        if not partie_id and present and (other := self._opponent(transaction, offer)):
            partie_id, made = self._pair(transaction, wish, [offer, other]), True
        if partie_id or not (stay and present):
            if stored:
                session.delete(offer)
        elif not stored:
            session.add(offer)
            if self._extend_lease(session):
                transaction.signal(*(other for other in self._open.copy() if other != offer.id))
        return Answer(200, created=partie_id, cost=made)

    def _opponent(self, transaction: Transaction, offer: OfferRow) -> OfferRow | None:
        """Whoever has waited longest."""
        standing = (
            select(OfferRow)
            .join(LeaseRow, col(LeaseRow.worker) == OfferRow.worker)
            .where(OfferRow.pool == offer.pool, OfferRow.identity != offer.identity, col(OfferRow.partie_id).is_(None))
            .where(LeaseRow.until > time.time())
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
            room.sit(nom, None, {})
        save(transaction, room)
        transaction.counted.append(("paired", wish.jeu.jeu))
        # All the open calls of these two get this game.
        theirs = select(OfferRow).where(col(OfferRow.identity).in_([offer.identity for offer in offers]))
        for offer in transaction.session.exec(theirs.filter_by(pool=wish.pool, partie_id=None)):
            offer.partie_id = room.id
            transaction.signal(offer.id)
        return room.id

    def _extend_lease(self, session: Session) -> bool:
        """Whether it had lapsed."""
        lease = session.get(LeaseRow, self._worker) or LeaseRow(worker=self._worker, until=0)
        lapsed, lease.until = lease.until <= time.time(), time.time() + _LEASE
        session.add(lease)
        return lapsed


def _given(session: Session, offer_id: str) -> str | None:
    return session.exec(select(OfferRow.partie_id).filter_by(id=offer_id)).first()


def _unplayed(transaction: Transaction, offer: OfferRow, now: float) -> str | None:
    """A game that the caller was given and has made no move in: they may never have heard of it."""
    mine = select(ParticipantRow.partie_id).filter_by(token_hash=offer.identity, pool=offer.pool)
    resumed = transaction.outages[-1].ended if transaction.outages else 0  # its clock may have yet to be prolonged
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
