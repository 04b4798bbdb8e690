"""A contest's boards, which are ordinary games with one seat."""

import hmac
from contextlib import suppress
from typing import Any

import orjson
from sqlmodel import col, select

from app.jeux.contrat import PartieCommune
from app.jeux.vue import Statut
from app.service.concours.errors import ManchesEpuiseesError
from app.service.errors import NotFoundError
from app.service.identifiers import new_id
from app.service.identity import Caller
from app.service.parties import codec
from app.service.parties.commands import GRACE
from app.service.parties.room import Board, Metadata, Room
from app.service.parties.saving import save
from app.store.tables.concours import ConcoursRow, MancheRow, PlaceRow
from app.store.transaction import Transaction


def derive_graine(graine: str, numero: int, manche: int) -> str:
    """docs/contests.md promises this. `numero` is 0 when secrets are shared."""
    return hmac.digest(graine.encode(), f"manche:{numero}:{manche}".encode(), "sha256").hex()


class Boards:
    """Those of one contest, within a transaction that holds its lock."""

    def __init__(self, transaction: Transaction, concours: ConcoursRow, jeu: type[PartieCommune], now: float) -> None:
        self.transaction, self.concours, self._jeu, self._now = transaction, concours, jeu, now

    def current_or_next(self, place: PlaceRow, caller: Caller) -> tuple[int, Room[Any]]:
        manche, room = self._latest(place, caller)
        if room:
            return manche, room
        if manche == self.concours.manches:
            raise ManchesEpuiseesError
        return manche + 1, self._open(place, manche + 1, caller)

    def hand_over(self, place: PlaceRow, caller: Caller) -> None:
        if room := self._latest(place, caller)[1]:
            self.transaction.signal(*room.meta.token_hashes.values())
            room.hand_over()
            save(self.transaction, room)

    def forfeit(self, place: PlaceRow) -> None:
        if room := self._latest(place, Caller(arrival=self._now))[1]:
            room.expire()
            save(self.transaction, room)

    def _latest(self, place: PlaceRow, caller: Caller) -> tuple[int, Room[Any] | None]:
        """The number of the last board opened, and that board if it is running."""
        begun = select(MancheRow).filter_by(concours=place.concours, numero=place.numero)
        last = self.transaction.session.exec(begun.order_by(col(MancheRow.manche).desc()).limit(1)).first()
        if not last:
            return 0, None
        if last.score is None:
            with suppress(NotFoundError, codec.UnreadableSnapshotError):  # then it is lost, and scored at the close
                snapshot = self.transaction.snapshot(last.partie_id)
                room = codec.load(self._jeu, last.partie_id, snapshot, caller, self._now)
                if room.est_echue(self._now - GRACE):
                    room.expire()
                    save(self.transaction, room)
                if room.partie.statut is Statut.EN_COURS:
                    return last.manche, room
        return last.manche, None

    def _open(self, place: PlaceRow, manche: int, caller: Caller) -> Room[Any]:
        concours = self.concours
        graine = derive_graine(concours.graine, 0 if concours.secrets_communs else place.numero, manche)
        board = Board(
            concours=concours.id,
            numero=place.numero,
            manche=manche,
            organisateur=concours.organisateur,
            date_fin=concours.date_fin,
        )
        meta = Metadata("", self._now, delai=concours.delai, board=board)
        room = Room(new_id(self._now), self._jeu.create(orjson.loads(concours.regles), graine), meta, caller, self._now)
        room.sit(place.nom, None, {})
        save(self.transaction, room)
        self.transaction.session.add(
            MancheRow(concours=concours.id, numero=place.numero, manche=manche, partie_id=room.id)
        )
        return room
