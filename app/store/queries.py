"""Every read. Each is a single statement, so it sees one state of the database and holds no lock."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import JSON, Integer, Text, and_, bindparam, cast, func, or_, type_coerce
from sqlmodel import Session, col, select

from app.store.bulk import ByKeys
from app.store.tables import EVENEMENTS_PER_ROW, EvenementsRow, ParticipantRow, PartieRow, parties

_SNAPSHOTS = ByKeys(parties.c.id, select(parties.c.id, parties.c.snapshot).where)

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


def snapshots(session: Session, ids: Sequence[str]) -> dict[str, str]:
    return dict(_SNAPSHOTS.execute(session.connection(), ids).all())


def journal(session: Session, partie_id: str, apres: int, limite: int) -> Journal | None:
    """The rows that hold the `limite` events after `apres`, and maybe a few more on either side."""
    bounds = {"id": partie_id, "apres": apres, "avant": apres + limite + EVENEMENTS_PER_ROW}
    rows = session.connection().execute(_JOURNAL, bounds).all()
    if not rows:
        return None
    jeu, statut, version = rows[0][:3]
    return Journal(jeu, statut, version, [(r.numero, r.date, r.contenu) for r in rows if r.numero])


def listing(
    session: Session, jeu: str, token_hash: str | None, statut: str | None, before: str | None, limite: int
) -> Sequence[tuple[str, str, int, str]]:
    """Newest first: the public games, or those of a token. Each case walks an index of its own."""
    query = select(PartieRow.id, PartieRow.statut, PartieRow.tour, PartieRow.resume)
    source: type[PartieRow | ParticipantRow]
    if token_hash:
        source, order = ParticipantRow, col(ParticipantRow.partie_id)
        query = query.join(ParticipantRow, order == PartieRow.id).where(ParticipantRow.token_hash == token_hash)
    else:
        source, order = PartieRow, col(PartieRow.id)
        query = query.where(col(PartieRow.publique))
    query = query.where(source.jeu == jeu)
    if statut:
        query = query.where(source.statut == statut)
    if before:
        query = query.where(order < before)
    return session.exec(query.order_by(order.desc()).limit(limite)).all()


def overdue(session: Session, now: float, limit: int) -> Sequence[str]:
    echeance = col(PartieRow.echeance)
    return session.exec(select(PartieRow.id).where(echeance <= now).order_by(echeance).limit(limit)).all()


def newer(session: Session, known: str) -> dict[str, int | None]:
    """Given a JSON object of ids and versions, the games that have moved on or (None) are gone.

    The database does the comparing, so thousands of idle games cost Python one string and no rows.
    """
    text = type_coerce(known, Text)
    is_sqlite = session.get_bind().dialect.name == "sqlite"
    pairs = func.json_each(text) if is_sqlite else func.json_each_text(cast(text, JSON))
    seen = pairs.table_valued("key", "value")
    query = (
        select(seen.c.key, col(PartieRow.version))
        .select_from(seen)
        .outerjoin(PartieRow, col(PartieRow.id) == seen.c.key)
        .where(or_(col(PartieRow.version).is_(None), col(PartieRow.version) > cast(seen.c.value, Integer)))
    )
    return dict(session.exec(query).all())


def ping(session: Session) -> None:
    session.exec(select(PartieRow.id).limit(1)).first()
