"""A contest's background work: scoring boards, ending those that the close has caught, and deleting the contest."""

import asyncio
from collections.abc import Sequence
from functools import partial

from sqlalchemy import tuple_
from sqlmodel import Session, col, delete, select

from app.service.concours import scoring
from app.service.concours.places import forfeit_if_running, lock_of
from app.service.core import Core
from app.service.parties.games import GRACE
from app.store.tables.concours import ConcoursRow, fins, manches, places
from app.store.tables.profils import TallyRow
from app.store.transaction import Transaction

_FORFEITS, _DELETIONS = 32, 500  # in one transaction


class Closing:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._settling: dict[str, asyncio.Task[None]] = {}

    async def score_boards(
        self, concours_id: str | None = None, identity: str | None = None, rounds: int | None = None
    ) -> None:
        """Score the finished boards of every contest, or of one contest, or of the contests where a person has some."""
        pending = partial(scoring.with_finished_boards, concours_id=concours_id, identity=identity)
        await self._core.drain(pending, scoring.score_some, lock_of, rounds)

    async def settle(self, concours_id: str) -> None:
        """Make the ranking of a closed contest final, or remove a deleted contest. Callers share one run."""
        if concours_id not in self._settling:
            task = self._settling[concours_id] = asyncio.create_task(self._settle(concours_id))
            task.add_done_callback(lambda _: self._settling.pop(concours_id).cancelled() or task.exception())
        await asyncio.shield(self._settling[concours_id])

    async def settle_those_due(self) -> None:
        await asyncio.gather(*map(self.settle, await self._core.query(_due, self._core.clock() - GRACE)))

    async def delete_closed(self, before: float) -> None:
        old = select(ConcoursRow.id).filter_by(settled=True).where(ConcoursRow.date_fin < before).limit(1)
        await self._core.drain(lambda session: session.exec(old).all(), _delete_some, lock_of)

    async def _settle(self, concours_id: str) -> None:
        if concours := await self._core.query(lambda session: session.get(ConcoursRow, concours_id)):
            # Another worker may still be opening a board, or have in its queue a move that came in time.
            await asyncio.sleep(min(GRACE, concours.date_fin + GRACE - self._core.clock()))
            await self._core.drain(lambda _: [concours_id], self._settle_some, lock_of)

    def _settle_some(self, transaction: Transaction, concours_id: str) -> bool:
        if not (concours := transaction.session.get(ConcoursRow, concours_id)):
            return False
        if running := scoring.unfinished(transaction.session, concours_id, _FORFEITS):
            transaction.lock(locked := {board.partie_id for board in running})
            # Read them again, since a move may have ended some of these boards before they were locked.
            for board in scoring.unfinished(transaction.session, concours_id, _FORFEITS):
                if board.partie_id in locked and not self._core.games.edit_if_readable(
                    transaction, board.partie_id, forfeit_if_running
                ):
                    lost = board.model_dump(include={"concours", "numero", "manche"})  # its game is gone or corrupt
                    transaction.append(fins, {**lost, "arrival": concours.date_fin, "essais": None})
            return True
        if concours.deleted:
            return _delete_some(transaction, concours_id)
        if not (more := scoring.score_some(transaction, concours_id)):
            concours.settled = True
            transaction.signal(concours_id)
        return more


def mark_deleted(transaction: Transaction, concours: ConcoursRow, now: float) -> None:
    """Close the contest and hide it. Settling it then deletes its rows."""
    concours.deleted, concours.settled, concours.date_fin = True, False, min(concours.date_fin, now)
    transaction.signal(concours.id)


def _due(session: Session, now: float) -> Sequence[str]:
    due = select(ConcoursRow.id).filter_by(settled=False).where(ConcoursRow.date_fin <= now)
    return session.exec(due.order_by(col(ConcoursRow.date_fin)).limit(8)).all()


def _delete_some(transaction: Transaction, concours_id: str) -> bool:
    session = transaction.session
    if concours := session.get(ConcoursRow, concours_id):
        concours.deleted = True
        for table in manches, places, fins:
            some = select(*table.primary_key).filter_by(concours=concours_id).limit(_DELETIONS)
            if session.exec(table.delete().where(tuple_(*table.primary_key).in_(some))).rowcount:
                return True
        session.exec(delete(TallyRow).filter_by(ranking=concours_id))
        session.delete(concours)
    return True
