"""Folding the ends of boards into a contest's ranking. Everything here runs under the contest's lock."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from sqlalchemy import tuple_
from sqlmodel import Session, select

from app.store import tallies
from app.store.bulk import Write, write_all
from app.store.tables.concours import ConcoursRow, MancheRow, fins, manches, places
from app.store.transaction import Transaction

_BATCH = 100
_WITH_NEWS = select(fins.c.concours).distinct()


def with_news(session: Session, concours_id: str | None = None, identity: str | None = None) -> Sequence[str]:
    """The contests that have boards to score: of them all, of that one, or of those where the boards are theirs."""
    query = _WITH_NEWS.filter_by(concours=concours_id).limit(1) if concours_id else _WITH_NEWS
    if identity:
        theirs = places.c.concours == fins.c.concours, places.c.numero == fins.c.numero, places.c.identity == identity
        query = query.where(*theirs)
    return session.connection().scalars(query).all()


def running(session: Session, concours_id: str, after: str, limit: int) -> Sequence[str]:
    """The boards that have not ended, by id."""
    ended = fins.select().where(*(key == manches.c[key.name] for key in fins.primary_key)).exists()
    query = select(MancheRow.partie_id).filter_by(concours=concours_id, score=None).where(~ended)
    return session.exec(query.where(MancheRow.partie_id > after).order_by(MancheRow.partie_id).limit(limit)).all()


def fold(transaction: Transaction, concours_id: str) -> bool:
    """Score some of the boards that have ended, and say whether more may be left."""
    session = transaction.session
    pending = fins.select().filter_by(concours=concours_id).order_by(fins.c.numero, fins.c.manche).limit(_BATCH)
    ended = transaction.connection.execute(pending).all()
    if not ended:  # another worker was first
        return False
    concours = session.get(ConcoursRow, concours_id)
    if concours and not concours.settled:
        scores = {
            (fin.numero, fin.manche): fin.essais
            if fin.essais and fin.arrival < concours.date_fin
            else concours.penalite
            for fin in ended
        }
        _score(transaction, concours, scores)
    scored = tuple_(fins.c.numero, fins.c.manche).in_([(fin.numero, fin.manche) for fin in ended])
    transaction.connection.execute(fins.delete().filter_by(concours=concours_id).where(scored))
    return len(ended) == _BATCH


def write_off(transaction: Transaction, concours: ConcoursRow) -> bool:
    """Score as lost some boards that will never end, as their game is gone. Says whether more may be left."""
    lost = select(MancheRow.numero, MancheRow.manche).filter_by(concours=concours.id, score=None).limit(_BATCH)
    scores = dict.fromkeys(transaction.session.exec(lost), concours.penalite)
    _score(transaction, concours, scores)
    return len(scores) == _BATCH


def _score(transaction: Transaction, concours: ConcoursRow, scores: dict[tuple[int, int], int]) -> None:
    """With Core statements, since a busy contest does this for every board."""
    connection = transaction.connection
    by_place: dict[int, dict[int, int]] = defaultdict(dict)
    for (numero, manche), score in scores.items():
        by_place[numero][manche] = score
    known = select(places.c.numero, places.c.total, places.c.scores).filter_by(concours=concours.id)
    moves: Counter[int] = Counter()
    changed = []
    for numero, before, text in connection.execute(known.where(places.c.numero.in_(by_place))).all():
        line = dict(enumerate(map(int, text.split()), 1)) | by_place[numero]
        row = [line.get(manche, concours.penalite) for manche in range(1, max(line) + 1)]
        total = sum(row) + (concours.manches - len(row)) * concours.penalite
        moves[before] -= 1
        moves[total] += 1
        changed.append({"concours": concours.id, "numero": numero, "total": total, "scores": " ".join(map(str, row))})
    boards = [{"concours": concours.id, "numero": n, "manche": m, "score": score} for (n, m), score in scores.items()]
    write_all(connection, [Write(places, changed, update=True), Write(manches, boards, update=True)])
    tallies.adjust(transaction.session, concours.id, moves)
    transaction.signal(concours.id)
