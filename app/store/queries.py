"""Reads on the hot path. Each is a single statement, so it sees one state of the database and holds no lock."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, and_, bindparam, case
from sqlmodel import Session, col, select

from app.store.bulk import ByKeys
from app.store.tables.parties import EVENEMENTS_PER_ROW, EvenementsRow, PartieRow, SignalRow, parties
from app.store.tables.profils import tokens

_SNAPSHOTS = ByKeys(parties.c.id, select(parties.c.id, parties.c.snapshot).where)
_TOKENS = ByKeys(tokens.c.hash, tokens.select().where)

# No row holds more than EVENEMENTS_PER_ROW, so a page is a short range of the primary key wherever it starts.
_JOURNAL = (
    select(PartieRow.jeu, PartieRow.statut, PartieRow.version)
    .add_columns(col(EvenementsRow.numero), col(EvenementsRow.date), col(EvenementsRow.contenu))
    .outerjoin(
        EvenementsRow,
        and_(
            col(EvenementsRow.partie_id) == PartieRow.id,
            col(EvenementsRow.numero) > bindparam("apres"),
            col(EvenementsRow.numero) < bindparam("avant"),
        ),
    )
    .where(col(PartieRow.id) == bindparam("id"))
    .order_by(col(EvenementsRow.numero))
)


class Journal(NamedTuple):
    jeu: str
    statut: str
    version: int
    rows: list[tuple[int, float, str]]
    """The number of each row's last event, its date and its JSON list."""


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


def journal(session: Session, partie_id: str, apres: int, limite: int) -> Journal | None:
    """The rows that hold the `limite` events after `apres`, and maybe a few more on either side."""
    bounds = {"id": partie_id, "apres": apres, "avant": apres + limite + EVENEMENTS_PER_ROW}
    rows = session.connection().execute(_JOURNAL, bounds).all()
    if not rows:
        return None
    jeu, statut, version = rows[0][:3]
    return Journal(jeu, statut, version, [(r.numero, r.date, r.contenu) for r in rows if r.numero])


def overdue(session: Session, now: float, limit: int) -> Sequence[str]:
    echeance = col(PartieRow.echeance)
    return session.exec(select(PartieRow.id).where(echeance <= now).order_by(echeance).limit(limit)).all()


def signals(session: Session, me: str, since: float, heard: Mapping[str, float]) -> Sequence[tuple[str, float, str]]:
    """Other writers' signals, oldest first, without those up to the date `heard` from each."""
    query = select(SignalRow.writer, SignalRow.date, SignalRow.topics).order_by(col(SignalRow.date))
    if heard:
        query = query.where(SignalRow.date > case(dict(heard), value=SignalRow.writer, else_=since))
    return session.exec(query.where(SignalRow.date > since, SignalRow.writer != me)).all()


def ping(session: Session) -> None:
    session.exec(select(PartieRow.id).limit(1)).first()
