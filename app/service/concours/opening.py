"""Giving a participant their next board. This shares a batch with moves, so it takes no named lock.

It locks the place's row instead, which keeps the place from changing hands meanwhile. If two workers open the same
board, one fails on the primary key of `manches`, runs again, and finds the other's board.
"""

import hmac
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NoReturn

from pydantic_core import from_json
from sqlalchemy import Row, and_, bindparam, func, select

from app.jeux.exceptions import AccesRefuseException
from app.jeux.message import Message
from app.jeux.vue import Statut
from app.service.changes import T
from app.service.concours import vue
from app.service.concours.errors import ConcoursTermineError, ManchesEpuiseesError
from app.service.concours.places import place_of
from app.service.errors import NotFoundError
from app.service.identifiers import new_id
from app.service.identity import Caller
from app.service.parties.clock import Clock
from app.service.parties.codec import UnreadableSnapshotError
from app.service.parties.games import Games
from app.service.parties.metadata import Board, Metadata
from app.service.parties.room import Room
from app.store.errors import BusyError
from app.store.tables import concours as tables
from app.store.tables.parties import parties
from app.store.transaction import Transaction


def derive_graine(graine: str, numero: int, manche: int) -> str:
    """docs/contests.md promises this formula. `numero` is 0 when everybody has the same secrets."""
    return hmac.digest(graine.encode(), f"manche:{numero}:{manche}".encode(), "sha256").hex()


def check_open(concours: tables.ConcoursRow | Row[Any], now: float) -> None:
    if concours.settled or concours.date_fin <= now:
        raise ConcoursTermineError


def current_or_next(
    transaction: Transaction,
    games: Games,
    concours_id: str,
    caller: Caller,
    now: float,
    reply: Callable[[int, Room[Any]], T],
) -> T:
    """Call `reply` with the caller's running board and its number, opening the next board if none is running."""
    found = transaction.connection.execute(_PLACE, {"id": concours_id, "identity": caller.identity}).first()
    if not found:
        _refuse(transaction, concours_id, caller, now)
    check_open(found, now)
    manche, running = found.manche or 0, found.running
    for row in transaction.appended(tables.manches):  # the boards opened by earlier commands of this batch
        if (row["concours"], row["numero"]) == (concours_id, found.numero):
            manche, running = row["manche"], row["partie_id"]
    if running:  # a board that is deleted or corrupt counts as lost
        transaction.command.subject = running
        with suppress(NotFoundError, UnreadableSnapshotError), games.edit(transaction, running, caller) as room:
            if room.partie.statut is Statut.EN_COURS:
                return reply(manche, room)
    if manche == found.manches:
        raise ManchesEpuiseesError
    board = Board(found.id, found.numero, manche + 1, found.organisateur, found.date_fin)
    graine = derive_graine(found.graine, 0 if found.secrets_communs else found.numero, board.manche)
    meta = Metadata("", now, clock=Clock(found.delai, closes_at=found.date_fin), board=board)
    room = Room(new_id(now), games.jeux[found.jeu].create(from_json(found.regles), graine), meta, caller, now)
    room.sit(found.nom)
    games.add(transaction, room)
    row = {"concours": found.id, "numero": found.numero, "manche": board.manche, "partie_id": room.id}
    transaction.append(tables.manches, row)
    return reply(board.manche, room)


def _refuse(transaction: Transaction, concours_id: str, caller: Caller, now: float) -> NoReturn:
    check_open(concours := vue.find(transaction.session, concours_id), now)
    if place_of(transaction.session, concours, caller.identity):
        raise BusyError  # another worker has locked this participant's row, to give the place to a new token
    raise AccesRefuseException(Message("Your token has no place in this contest. Enter it first, with /participants."))


def _place_query() -> Any:
    """The contest, the caller's place, the number of its last board, and that board's id if it is running."""
    concours, place, board, begun = tables.concours, tables.places, tables.manches, tables.manches.alias()
    last = select(func.max(begun.c.manche)).where(
        begun.c.concours == place.c.concours, begun.c.numero == place.c.numero
    )
    is_last = and_(
        board.c.concours == place.c.concours, board.c.numero == place.c.numero, board.c.manche == last.scalar_subquery()
    )
    return (
        select(concours, place.c.numero, place.c.nom, board.c.manche, parties.c.id.label("running"))
        .join_from(concours, place, and_(place.c.identity == bindparam("identity"), place.c.ordre == concours.c.ordre))
        .outerjoin(board, is_last)
        .outerjoin(parties, and_(parties.c.id == board.c.partie_id, parties.c.statut == Statut.EN_COURS.value))
        .where(concours.c.id == bindparam("id"), ~concours.c.deleted)
        .with_for_update(read=True, key_share=True, skip_locked=True, of=place)
    )


_PLACE = _place_query()
