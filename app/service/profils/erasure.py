"""Taking from strangers' sight what is left of a profile that has been erased.

Each step holds one contest or a few games and can be made again, so moves get their turn in between, and any worker can
finish what a dead one began. A game whose rules are not loaded is left to the first worker that has them.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from sqlmodel import Session, col, delete, select

from app.jeux.contrat import PartieCommune
from app.service.concours import places
from app.service.concours.closing import lock_of
from app.service.identity import Caller
from app.service.parties import codec
from app.service.parties.saving import save
from app.service.profils.counting import PROFILS_LOCK
from app.service.sharing import then_rest
from app.store.sessions import Sessions
from app.store.tables.concours import ConcoursRow, PlaceRow
from app.store.tables.parties import ParticipantRow, PartieRow, parties
from app.store.tables.profils import ErasureRow, ToUnlistRow
from app.store.transaction import Transaction
from app.store.writer import Command, Writer

_GAMES = 32  # at a time


class Erasures:
    def __init__(self, sessions: Sessions, writer: Writer, jeux: Sequence[type[PartieCommune]]) -> None:
        self._sessions, self._writer = sessions, writer
        self._jeux = {jeu.jeu: jeu for jeu in jeux}

    async def finish(self, only: str | None = None) -> None:
        """That of one identity, or all."""
        while pending := await self._sessions.query(_pending, only):
            profil_id, identity = pending
            for concours_id in await self._sessions.query(_open_contests, identity):
                rename = partial(places.anonymise, concours_id=concours_id, identity=identity)
                await then_rest(self._writer.run_alone(rename, lock_of(concours_id)))
            games = await self._sessions.query(_public_games, identity)
            for start in range(0, len(games), _GAMES):
                batch = games[start : start + _GAMES]
                await self._unlist_all([partie_id for jeu, partie_id in batch if jeu in self._jeux])
                if absent := [(jeu, partie_id) for jeu, partie_id in batch if jeu not in self._jeux]:
                    await then_rest(self._writer.run_alone(partial(_put_off, games=absent), PROFILS_LOCK))
            await self._writer.run_alone(partial(_conclude, profil_id=profil_id), PROFILS_LOCK)

    async def catch_up(self) -> None:
        """Unlist the games that were put off for want of their rules."""
        while ids := await self._sessions.query(_waiting, tuple(self._jeux)):
            await self._unlist_all(ids)
            await self._writer.run_alone(partial(_strike_off, ids=ids), PROFILS_LOCK)

    async def _unlist_all(self, ids: Sequence[str]) -> None:
        commands = (Command(partial(self._unlist, partie_id=i), i) for i in ids)
        await then_rest(asyncio.gather(*map(self._writer.submit, commands)))

    def _unlist(self, transaction: Transaction, partie_id: str) -> None:
        if not (snapshot := transaction.snapshot(partie_id)):
            return
        unlist = parties.update().filter_by(id=partie_id).values(publique=False)
        jeu, date = transaction.connection.execute(unlist.returning(parties.c.jeu, parties.c.date_activite)).one()
        with suppress(codec.UnreadableSnapshotError):  # a corrupt game has no view
            # At the date of its last change, which retention counts from.
            room = codec.load(self._jeux[jeu], partie_id, snapshot, Caller(), date)
            room.meta.publique, room.changed, room.relist = False, True, True
            save(transaction, room)
            transaction.retouch(partie_id)


def _pending(session: Session, identity: str | None) -> tuple[str, str] | None:
    first = select(ErasureRow.profil, ErasureRow.identity).limit(1)
    return session.exec(first.filter_by(identity=identity) if identity else first).first()


def _open_contests(session: Session, identity: str) -> Sequence[str]:
    """Those open to all, closed or not, that still show a name of theirs."""
    theirs = select(PlaceRow.concours).filter_by(identity=identity, anonymous=False)
    theirs = theirs.join(ConcoursRow, col(ConcoursRow.id) == PlaceRow.concours)
    return session.exec(theirs.where(~col(ConcoursRow.sur_invitation))).all()


def _public_games(session: Session, identity: str) -> Sequence[tuple[str, str]]:
    theirs = select(ParticipantRow.jeu, ParticipantRow.partie_id).filter_by(token_hash=identity, defi=None)
    theirs = theirs.join(PartieRow, col(PartieRow.id) == ParticipantRow.partie_id)
    return session.exec(theirs.where(col(PartieRow.publique))).all()


def _put_off(transaction: Transaction, games: Sequence[tuple[str, str]]) -> None:
    for jeu, partie_id in games:
        transaction.session.merge(ToUnlistRow(jeu=jeu, partie_id=partie_id))


def _waiting(session: Session, jeux: tuple[str, ...]) -> Sequence[str]:
    return session.exec(select(ToUnlistRow.partie_id).where(col(ToUnlistRow.jeu).in_(jeux)).limit(_GAMES)).all()


def _strike_off(transaction: Transaction, ids: Sequence[str]) -> None:
    transaction.session.exec(delete(ToUnlistRow).where(col(ToUnlistRow.partie_id).in_(ids)))


def _conclude(transaction: Transaction, profil_id: str) -> None:
    transaction.session.exec(delete(ErasureRow).filter_by(profil=profil_id))
