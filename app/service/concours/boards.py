"""What becomes of a board in progress when its place changes hands, or goes."""

from contextlib import suppress
from typing import Any

from sqlmodel import col, select

from app.jeux.contrat import PartieCommune
from app.jeux.vue import Statut
from app.service.errors import NotFoundError
from app.service.identity import Caller
from app.service.parties import codec
from app.service.parties.room import Room
from app.service.parties.saving import save
from app.store.tables.concours import ConcoursRow, MancheRow, PlaceRow
from app.store.transaction import Transaction


class Boards:
    """Those of one contest, within a transaction that holds its lock."""

    def __init__(self, transaction: Transaction, concours: ConcoursRow, jeu: type[PartieCommune], now: float) -> None:
        self.transaction, self.concours, self._jeu, self._now = transaction, concours, jeu, now

    def hand_over(self, place: PlaceRow, caller: Caller) -> None:
        if room := self._running(place, caller):
            self.transaction.signal(*room.meta.token_hashes.values())
            room.hand_over()
            save(self.transaction, room)

    def forfeit(self, place: PlaceRow) -> None:
        if room := self._running(place, Caller(arrival=self._now)):
            room.expire()
            save(self.transaction, room)

    def _running(self, place: PlaceRow, caller: Caller) -> Room[Any] | None:
        session, key = self.transaction.session, {"concours": place.concours, "numero": place.numero}
        # Waits for a board that another worker is opening, and keeps any more from being opened.
        session.exec(select(PlaceRow.numero).filter_by(**key).with_for_update())
        begun = select(MancheRow.partie_id).filter_by(**key).order_by(col(MancheRow.manche).desc())
        if partie_id := session.exec(begun.limit(1)).first():
            with suppress(NotFoundError, codec.UnreadableSnapshotError):  # then it is lost, and scored at the close
                room = codec.load(self._jeu, partie_id, self.transaction.snapshot(partie_id), caller, self._now)
                if room.partie.statut is Statut.EN_COURS:
                    return room
        return None
