"""Deleting through the writer and its locks, in short steps, so that servers play on and their waiters hear of it."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, exists
from sqlmodel import Session, col, delete, select

from app.service.admin import receipts, targets
from app.service.admin.batches import in_batches
from app.service.admin.seats import Jeux, open_room, rename_seats, seats_of
from app.service.admin.targets import Target
from app.service.concours import places
from app.service.concours.boards import Boards
from app.service.concours.closing import lock_of
from app.service.concours.contests import mark_deleted
from app.service.profils import pseudos
from app.service.profils.counting import PROFILS_LOCK
from app.service.profils.pairing import PAIRING_LOCK
from app.service.profils.people import erase_profil
from app.service.service import Service
from app.store.tables.concours import ConcoursRow, MancheRow, PlaceRow
from app.store.tables.parties import PartieRow
from app.store.tables.profils import OfferRow
from app.store.transaction import Transaction

_GAME_IS_GONE = col(OfferRow.partie_id).is_not(None) & ~exists().where(col(PartieRow.id) == OfferRow.partie_id)


class Deletion:
    def __init__(self, service: Service, jeux: Jeux) -> None:
        self._service, self._writer, self._jeux = service, service.writer, jeux
        self._gone: set[str] = set()  # the ids of all that has been deleted, or has lost a name

    async def delete(self, target: Target) -> None:
        """What was found is looked for again once nothing can be added to it, since its players may be playing."""
        # First as well as last: should this be cut short, what is gone by then can no longer be named.
        await self._forget({target.id, *target.parties, *(f"{concours}/{n}" for concours, n in target.places)})
        match target.type:
            case "partie":
                await self._forfeit_if_board(target.id)
            case "profil":
                await self._delete_profil(target)
            case "place":
                await self._remove(*target.places[0])
                await self._delete_boards(*target.places[0])
            case "concours":
                await self._delete_concours(target.id)
        await self._delete_parties(target.parties)
        await self._delete_offers(_GAME_IS_GONE)
        await self._service.closing.score_boards()
        await self._forget(self._gone | {target.id})

    async def _forget(self, ids: set[str]) -> None:
        await receipts.forget(self._service.database.reads, self._writer, ids)

    async def _forfeit_if_board(self, partie_id: str) -> None:
        with self._session() as session:
            is_board = session.exec(select(MancheRow).filter_by(partie_id=partie_id, score=None)).first()
        if is_board:  # so that it is scored now, and its player gets the next
            await self._service.commands.forfeit(partie_id)

    async def _delete_profil(self, profil: Target) -> None:
        await self._delete_holdings(profil)  # first, so that the profile can still be named if this is cut short
        await self._writer.run_alone(lambda t: erase_profil(t.session, profil.id, profil.identity), PROFILS_LOCK)
        await self._delete_offers(col(OfferRow.identity) == profil.identity)
        with self._session() as session:
            since = targets.person(session, profil)
        await self._delete_holdings(since)
        await self._service.erasures.finish()

    async def _delete_holdings(self, profil: Target) -> None:
        for place in profil.places:
            await self._remove(*place)

        def leave(transaction: Transaction, partie_id: str) -> None:
            room = open_room(transaction, self._jeux, partie_id)
            people = {room.meta.createur, *room.meta.token_hashes.values()} if room else set()
            if room and not room.meta.board and people - {"", profil.identity}:
                seats = seats_of(room, profil.identity)
                rename_seats(transaction, room, {siege: pseudos.numbered("Joueur", siege) for siege, *_ in seats})
            else:
                _delete(transaction, partie_id)

        await in_batches(self._writer, profil.parties - self._gone, leave)
        self._gone.update(profil.parties)

    async def _delete_concours(self, concours_id: str) -> None:
        def mark(transaction: Transaction) -> None:
            if concours := transaction.session.get(ConcoursRow, concours_id):
                mark_deleted(transaction, concours, self._service.clock())

        await self._writer.run_alone(mark, lock_of(concours_id))
        await self._service.closing.settle(concours_id)
        await self._delete_boards(concours_id)  # only now, since a worker may have been opening one

    async def _remove(self, concours_id: str, numero: int) -> None:
        def remove(transaction: Transaction) -> None:
            if transaction.session.get(PlaceRow, (concours_id, numero)):
                concours = transaction.session.get_one(ConcoursRow, concours_id)
                places.remove(Boards(transaction, concours, self._jeux[concours.jeu], self._service.clock()), numero)
                transaction.signal(concours_id)

        await self._writer.run_alone(remove, lock_of(concours_id))
        self._gone.add(f"{concours_id}/{numero}")

    async def _delete_boards(self, concours_id: str, numero: int | None = None) -> None:
        with self._session() as session:
            boards = targets.boards(session, concours_id, numero)
        await self._delete_parties(boards)

    async def _delete_parties(self, ids: Collection[str]) -> None:
        await in_batches(self._writer, left := set(ids) - self._gone, _delete)
        self._gone.update(left)

    async def _delete_offers(self, which: ColumnElement[bool]) -> None:
        await self._writer.run_alone(lambda t: t.session.exec(delete(OfferRow).where(which)).rowcount, PAIRING_LOCK)

    def _session(self) -> Session:
        return Session(self._service.database.reads)


def _delete(transaction: Transaction, partie_id: str) -> None:
    if transaction.snapshot(partie_id) is not None:
        transaction.delete(partie_id)
