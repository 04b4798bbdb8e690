"""What contests need with nobody asking: scoring boards, ending those that the close caught, and deleting.

Each step is short and can be made again, so moves get their turn in between, and any worker can finish what a dead
one began.
"""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from sqlalchemy import tuple_
from sqlmodel import Session, col, delete, select

from app.service.changes import Clock
from app.service.concours import scoring
from app.service.parties.commands import GRACE, Commands
from app.service.sharing import then_rest
from app.store.sessions import Sessions
from app.store.tables.concours import ConcoursRow, manches, places
from app.store.tables.profils import TallyRow
from app.store.transaction import Transaction
from app.store.writer import Writer

_FORFEITS = 32
_DELETIONS = 500


def lock_of(concours_id: str) -> str:
    return f"concours {concours_id}"


class Closing:
    def __init__(self, sessions: Sessions, writer: Writer, commands: Commands, clock: Clock) -> None:
        self._sessions, self._writer, self._commands, self._clock = sessions, writer, commands, clock
        self._settling: dict[str, asyncio.Task[None]] = {}

    async def settle(self, concours_id: str) -> None:
        """Of a contest that is past its `date_fin`: make its ranking final, or remove it if it is deleted."""
        if concours_id not in self._settling:
            task = self._settling[concours_id] = asyncio.create_task(self._settle(concours_id))
            task.add_done_callback(lambda _: self._settling.pop(concours_id).cancelled() or task.exception())
        await asyncio.shield(self._settling[concours_id])

    async def settle_those_due(self) -> None:
        await asyncio.gather(*map(self.settle, await self._sessions.query(_due, self._clock() - GRACE)))

    async def delete_closed(self, before: float) -> None:
        while old := await self._sessions.query(_closed, before):
            await self._repeat(old, partial(_delete_some, concours_id=old))

    async def score_some(self, concours_id: str | None = None, identity: str | None = None) -> None:
        """Before a read of a contest, or of a person's: a board then counts as soon as its player has seen it end."""
        for found in await self._sessions.query(scoring.with_news, concours_id, identity):
            await self._writer.run_alone(partial(scoring.fold, concours_id=found), lock_of(found))

    async def score_boards(self) -> None:
        for concours_id in await self._sessions.query(scoring.with_news):
            await self._repeat(concours_id, partial(scoring.fold, concours_id=concours_id))

    async def _settle(self, concours_id: str) -> None:
        if not (concours := await self._sessions.query(_find, concours_id)):
            return
        # Another worker may be opening a board, or have in its queue a move that came in time.
        await asyncio.sleep(min(GRACE, concours.date_fin + GRACE - self._clock()))
        after = ""
        while running := await self._sessions.query(scoring.running, concours_id, after, _FORFEITS):
            await then_rest(asyncio.gather(*map(self._commands.forfeit, running)))
            after = running[-1]
        await self._repeat(concours_id, partial(_conclude, concours_id=concours_id))

    async def _repeat(self, concours_id: str, step: Callable[[Transaction], bool]) -> None:
        run = partial(self._writer.run_alone, step, lock_of(concours_id))
        more = await run()  # there is seldom more, and a read may be waiting
        while more:
            more = await then_rest(run())


def _find(session: Session, concours_id: str) -> ConcoursRow | None:
    return session.get(ConcoursRow, concours_id)


def _due(session: Session, now: float) -> Sequence[str]:
    due = select(ConcoursRow.id).filter_by(settled=False).where(ConcoursRow.date_fin <= now)
    return session.exec(due.order_by(col(ConcoursRow.date_fin)).limit(8)).all()


def _closed(session: Session, before: float) -> str | None:
    return session.exec(
        select(ConcoursRow.id).filter_by(settled=True).where(ConcoursRow.date_fin < before).limit(1)
    ).first()


def _conclude(transaction: Transaction, concours_id: str) -> bool:
    """Every board has ended by now. Says whether there is more to do."""
    if not (concours := transaction.session.get(ConcoursRow, concours_id)):
        return False
    if concours.deleted:
        return _delete_some(transaction, concours_id)
    if scoring.fold(transaction, concours_id) or scoring.write_off(transaction, concours):
        return True
    concours.settled = True
    transaction.signal(concours_id)
    return False


def _delete_some(transaction: Transaction, concours_id: str) -> bool:
    session = transaction.session
    if not (concours := session.get(ConcoursRow, concours_id)):
        return False
    concours.deleted = True
    for table in manches, places:
        some = select(*table.primary_key).filter_by(concours=concours_id).limit(_DELETIONS)
        if session.exec(table.delete().where(tuple_(*table.primary_key).in_(some))).rowcount:
            return True
    session.exec(delete(TallyRow).filter_by(ranking=concours_id))
    session.delete(concours)
    return False
