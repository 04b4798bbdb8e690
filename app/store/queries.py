"""Reads on the hot path. Each is a single statement, so it sees one state of the database and holds no lock."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, case
from sqlmodel import Session, col, select

from app.store.bulk import ByKeys
from app.store.tables.parties import PartieRow, SignalRow, parties
from app.store.tables.profils import tokens

SNAPSHOTS = select(PartieRow.id, PartieRow.snapshot)
"""The one query that loads a batch's games."""

_SNAPSHOTS = ByKeys(parties.c.id, SNAPSHOTS.where)
_TOKENS = ByKeys(tokens.c.hash, tokens.select().where)
ANY_CLOCK = select(parties.c.echeance).where(parties.c.echeance.is_not(None)).order_by(parties.c.echeance).limit(1)
_OVERDUE = (
    select(parties.c.id)
    .where(parties.c.echeance <= bindparam("now"))
    .order_by(parties.c.echeance)
    .limit(bindparam("limit"))
)


class KnownToken(NamedTuple):
    """A `TokenRow`, without the cost of one."""

    hash: str
    profil: str | None
    origin: str | None
    successor: str | None
    generation: int


def snapshots(connection: Connection, ids: Collection[str]) -> dict[str, str]:
    return dict(_SNAPSHOTS.execute(connection, ids).all()) if ids else {}


def known_tokens(connection: Connection, hashes: Collection[str]) -> dict[str, KnownToken]:
    return {row[0]: KnownToken(*row) for row in _TOKENS.execute(connection, hashes).all()} if hashes else {}


def any_clock(session: Session) -> bool:
    return session.connection().scalar(ANY_CLOCK) is not None


def overdue(session: Session, now: float, limit: int) -> Sequence[str]:
    return session.connection().scalars(_OVERDUE, {"now": now, "limit": limit}).all()


def untouched_clocks(session: Session, since: float, now: float) -> Sequence[str]:
    """The games whose clock is running and that have not been saved `since`, the most urgent first."""
    running = select(PartieRow.id).where(col(PartieRow.echeance) > now, PartieRow.date_activite < since)
    return session.exec(running.order_by(col(PartieRow.echeance))).all()


def signals(session: Session, me: str, since: float, heard: Mapping[str, float]) -> Sequence[tuple[str, float, str]]:
    """Other writers' signals, oldest first, without those up to the date `heard` from each."""
    query = select(SignalRow.writer, SignalRow.date, SignalRow.topics).order_by(col(SignalRow.date))
    if heard:
        query = query.where(SignalRow.date > case(dict(heard), value=SignalRow.writer, else_=since))
    return session.exec(query.where(SignalRow.date > since, SignalRow.writer != me)).all()


def ping(session: Session) -> None:
    session.exec(select(PartieRow.id).limit(1)).first()
