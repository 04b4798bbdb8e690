"""Deleting what has expired, and what is older than the operator's retention period."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from sqlalchemy import Column, Select, select, tuple_
from sqlmodel import Session

from app.service.concours.closing import Closing
from app.service.core import Core
from app.service.identifiers import id_prefix
from app.service.profils.people import People
from app.store import listings
from app.store.system_clock import system_clock
from app.store.tables.parties import SIGNAL_LIFE, mentions, parties, receipts, retouches, signals
from app.store.tables.profils import liaisons, offers, rencontres
from app.store.transaction import Transaction

DAY = 24 * 3600
_ROWS, _GAMES = 500, 20  # in one transaction


async def delete_expired(core: Core) -> None:
    now = core.clock()
    limits: dict[Column[Any], object] = {
        receipts.c.date: now - DAY,
        mentions.c.deleted_at: now - DAY,
        liaisons.c.date_fin: now,
        offers.c.id: id_prefix(now - 300),  # no call stays open that long, so a dead worker left these
        rencontres.c.jour: int(now // DAY),
        signals.c.date: system_clock() - SIGNAL_LIFE,
        retouches.c.date: int((system_clock() - DAY) * 1e6),
    }
    for column, limit in limits.items():
        expired = select(*column.table.primary_key).where(column < limit).order_by(column).limit(_ROWS)
        await core.drain(partial(_if_any, query=expired), _delete_rows)
    await core.writer.run_alone(lambda transaction: core.heartbeat.purge(transaction.connection))


def _if_any(session: Session, query: Select[*tuple[Any, ...]]) -> list[Select[*tuple[Any, ...]]]:
    return [query] if session.connection().execute(query.limit(1)).first() else []


def _delete_rows(transaction: Transaction, keys: Select[*tuple[Any, ...]]) -> bool:
    """The keys stay in a subquery, since some PostgreSQL clusters round the dates that they send."""
    columns = list(keys.selected_columns)
    among = tuple_(*columns).in_(keys.with_for_update(skip_locked=True).correlate(None))
    return transaction.connection.execute(columns[0].table.delete().where(among)).rowcount == _ROWS


async def delete_old(core: Core, people: People, closing: Closing, days: float) -> None:
    before = core.clock() - days * DAY
    await people.erase_idle(min(before, core.clock() - 365 * DAY))
    await closing.delete_closed(before)
    after = ""

    def next_batches(session: Session) -> list[list[str]]:
        """A contest's boards are kept for as long as the contest is, since its marks rest on them."""
        nonlocal after
        page = listings.older(session, id_prefix(before), after, 25 * _GAMES)
        after = page[-1].id if page else after
        ids = [game for game, jeu, date, is_board in page if jeu in core.games.jeux and date < before and not is_board]
        return [ids[start : start + _GAMES] for start in range(0, len(ids), _GAMES)] or ([[]] if page else [])

    def delete(transaction: Transaction, ids: Sequence[str]) -> bool:
        untouched = select(parties.c.id).where(parties.c.id.in_(ids), parties.c.date_activite < before)
        transaction.lock(ids := transaction.connection.scalars(untouched.with_for_update(skip_locked=True)).all())
        for partie_id in ids:
            core.games.delete(transaction, partie_id)
        return True

    await core.drain(next_batches, delete)
