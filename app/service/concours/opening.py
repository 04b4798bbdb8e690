"""Giving a participant their board. This shares a batch with moves, and so takes no named lock.

It holds the place's row instead, which keeps the place from changing hands meanwhile. Two workers that open the same
board meet on the primary key of `manches`: one backs off, runs again, and finds the other's.
"""

import hmac
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, NoReturn

from pydantic_core import from_json
from sqlalchemy import Row, and_, bindparam, func, select

from app.jeux.contrat import PartieCommune
from app.jeux.exceptions import AccesRefuseException
from app.jeux.message import Message
from app.jeux.vue import Statut
from app.service.concours import places, vue
from app.service.concours.errors import ConcoursTermineError, ManchesEpuiseesError
from app.service.identifiers import new_id
from app.service.identity import Caller
from app.service.parties import codec
from app.service.parties.metadata import Board, Metadata
from app.service.parties.room import Room
from app.service.parties.saving import save
from app.store.errors import BusyError, NotYetError
from app.store.tables import concours as tables
from app.store.tables.parties import parties
from app.store.transaction import Transaction


def derive_graine(graine: str, numero: int, manche: int) -> str:
    """docs/contests.md promises this. `numero` is 0 when secrets are shared."""
    return hmac.digest(graine.encode(), f"manche:{numero}:{manche}".encode(), "sha256").hex()


def current_or_next(
    transaction: Transaction,
    jeux: Mapping[str, type[PartieCommune]],
    concours_id: str,
    caller: Caller,
    now: float,
    expire: Callable[[str], Awaitable[None]],
) -> tuple[int, Room[Any]]:
    """The caller's board and its number."""
    found = transaction.connection.execute(_PLACE, {"id": concours_id, "identity": caller.identity}).first()
    if not found:
        _refuse(transaction, concours_id, caller, now)
    if found.settled or found.date_fin <= now:
        raise ConcoursTermineError
    manche, partie_id, snapshot = found.manche or 0, found.partie_id, found.snapshot
    for row in transaction.appended(tables.manches):  # by an earlier command of this batch
        if (row["concours"], row["numero"]) == (concours_id, found.numero):
            manche, partie_id, snapshot = row["manche"], row["partie_id"], transaction.snapshot(row["partie_id"])
    if snapshot:
        with suppress(codec.UnreadableSnapshotError):  # then it is lost, like one that retention has deleted
            room = codec.load(jeux[found.jeu], partie_id, snapshot, caller, now)
            if room.est_echue(min(now, caller.arrival)):
                raise NotYetError(partial(expire, partie_id))  # it must forfeit before the next is opened
            return manche, room
    if manche == found.manches:
        raise ManchesEpuiseesError
    return manche + 1, _open(transaction, jeux[found.jeu], found, manche + 1, caller, now)


def _open(
    transaction: Transaction, jeu: type[PartieCommune], found: Row[Any], manche: int, caller: Caller, now: float
) -> Room[Any]:
    graine = derive_graine(found.graine, 0 if found.secrets_communs else found.numero, manche)
    board = Board(
        concours=found.id, numero=found.numero, manche=manche, organisateur=found.organisateur, date_fin=found.date_fin
    )
    meta = Metadata("", now, delai=found.delai, board=board)
    room = Room(new_id(now), jeu.create(from_json(found.regles), graine), meta, caller, now)
    room.sit(found.nom)
    save(transaction, room)
    row = {"concours": found.id, "numero": found.numero, "manche": manche, "partie_id": room.id}
    transaction.append(tables.manches, row)
    return room


def _refuse(transaction: Transaction, concours_id: str, caller: Caller, now: float) -> NoReturn:
    concours = vue.find(transaction.session, concours_id)
    if concours.settled or concours.date_fin <= now:
        raise ConcoursTermineError
    if places.of(transaction.session, concours, caller):
        raise BusyError  # another worker is handing it over
    raise AccesRefuseException(Message("Your token has no place in this contest. Enter it first, with /participants."))


def _place_query() -> Any:
    """The contest, the caller's place, its last board, and that board's snapshot if it is running."""
    concours, place, board, begun = tables.concours, tables.places, tables.manches, tables.manches.alias()
    last = select(func.max(begun.c.manche)).where(
        begun.c.concours == place.c.concours, begun.c.numero == place.c.numero
    )
    is_last = and_(
        board.c.concours == place.c.concours, board.c.numero == place.c.numero, board.c.manche == last.scalar_subquery()
    )
    return (
        select(concours, place.c.numero, place.c.nom, board.c.manche, board.c.partie_id, parties.c.snapshot)
        .join_from(concours, place, and_(place.c.identity == bindparam("identity"), place.c.ordre == concours.c.ordre))
        .outerjoin(board, is_last)
        .outerjoin(parties, and_(parties.c.id == board.c.partie_id, parties.c.statut == Statut.EN_COURS.value))
        .where(concours.c.id == bindparam("id"), ~concours.c.deleted)
        .with_for_update(read=True, key_share=True, skip_locked=True, of=place)
    )


_PLACE = _place_query()
