"""The most frequent reads. Each is a single statement, so it sees one state of the database and holds no lock."""

import math
from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from sqlalchemy import Connection, Double, Executable, Integer, bindparam, case, union_all
from sqlmodel import Session, col, select
from sqlmodel.sql.expression import Select

from app.store.bulk import ByKeys
from app.store.tables.parties import PartieRow, SignalRow, parties
from app.store.tables.profils import tokens

SNAPSHOTS = select(PartieRow.id, PartieRow.snapshot)

_SNAPSHOTS = ByKeys(parties.c.id, SNAPSHOTS.where)
_TOKENS = ByKeys(tokens.c.hash, tokens.select().where)
_LIMIT = bindparam("limit", type_=Integer)


class KnownToken(NamedTuple):
    """The columns of a `TokenRow` as a plain tuple, which is much quicker to build."""

    hash: str
    profil: str | None
    origin: str | None
    successor: str | None
    generation: int
    identity: str


def snapshots(connection: Connection, ids: Collection[str]) -> dict[str, str]:
    return dict(_SNAPSHOTS.execute(connection, ids).all()) if ids else {}


def known_tokens(connection: Connection, hashes: Collection[str]) -> dict[str, KnownToken]:
    return {row[0]: KnownToken(*row) for row in _TOKENS.execute(connection, hashes).all()} if hashes else {}


def clocks(jeu: str) -> Select[str, float | None]:
    """The games of one `jeu` whose clock is running, the earliest deadline first."""
    running = select(PartieRow.id, PartieRow.echeance).where(PartieRow.jeu == jeu, parties.c.echeance.is_not(None))
    return running.order_by(parties.c.echeance)


def any_clock(session: Session, jeux: tuple[str, ...]) -> bool:
    return bool(overdue(session, jeux, math.inf, 1))


def overdue(session: Session, jeux: tuple[str, ...], now: float, limit: int) -> Sequence[str]:
    return session.connection().scalars(_overdue(jeux), {"now": now, "limit": limit}).all()


@cache
def _overdue(jeux: tuple[str, ...]) -> Executable:
    """Each `jeu` gets its own index scan, so that games whose rules this worker has not loaded are never read."""
    scans = [clocks(jeu).where(parties.c.echeance <= bindparam("now")).limit(_LIMIT) for jeu in jeux]
    merged = union_all(*(scan.subquery().select() for scan in scans)).subquery()
    return select(merged.c.id).order_by(merged.c.echeance).limit(_LIMIT)


def clocks_to_adjust(session: Session, jeu: str, saved_before: float, now: float) -> Sequence[str]:
    """The games with a running clock that were last saved before `saved_before`, or at a date in the future."""
    outdated = (parties.c.date_activite < saved_before) | (parties.c.date_activite > now)
    return session.connection().scalars(clocks(jeu).where(parties.c.echeance > now, outdated)).all()


def signals(session: Session, me: str, since: float, heard: Mapping[str, float]) -> Sequence[tuple[str, float, str]]:
    """The other workers' new signals, oldest first. `heard` has the date of the last signal read from each worker."""
    dates = {f"heard{n}": date for n, date in enumerate(heard.values())}
    return session.connection().execute(_signals(tuple(heard)), {"me": me, "since": since, **dates}).all()


@lru_cache(maxsize=64)
def _signals(writers: tuple[str, ...]) -> Select[str, float, str]:
    since = bindparam("since", type_=Double)
    query = select(SignalRow.writer, SignalRow.date, SignalRow.topics).order_by(col(SignalRow.date))
    if dates := {writer: bindparam(f"heard{n}", type_=Double) for n, writer in enumerate(writers)}:
        query = query.where(col(SignalRow.date) > case(dates, value=SignalRow.writer, else_=since))
    return query.where(col(SignalRow.date) > since, col(SignalRow.writer) != bindparam("me"))


def ping(session: Session) -> None:
    session.exec(select(PartieRow.id).limit(1)).first()
