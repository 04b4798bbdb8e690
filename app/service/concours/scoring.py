"""Adding finished boards to a contest's ranking."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from sqlalchemy import tuple_
from sqlmodel import Session, select

from app.store import tallies
from app.store.bulk import Write, write_all
from app.store.tables.concours import ConcoursRow, MancheRow, fins, manches, places
from app.store.transaction import Transaction

_BATCH = 100


def with_finished_boards(session: Session, concours_id: str | None, identity: str | None) -> Sequence[str]:
    """The contests that have boards to score. A `concours_id` or a player's `identity` narrows the search."""
    query = select(fins.c.concours).distinct()
    if concours_id:
        query = query.filter_by(concours=concours_id).limit(1)
    if identity:
        theirs = places.c.concours == fins.c.concours, places.c.numero == fins.c.numero, places.c.identity == identity
        query = query.where(*theirs)
    return session.connection().scalars(query).all()


def unfinished(session: Session, concours_id: str, limit: int) -> Sequence[MancheRow]:
    """The first boards of the contest that have not ended, in the order in which games are locked."""
    ended = fins.select().where(*(key == manches.c[key.name] for key in fins.primary_key)).exists()
    query = select(MancheRow).filter_by(concours=concours_id, score=None).where(~ended)
    return session.exec(query.order_by(MancheRow.partie_id).limit(limit)).all()


def score_some(transaction: Transaction, concours_id: str) -> bool:
    """Under the contest's lock, score a batch of finished boards. Returns whether more may be left."""
    pending = fins.select().filter_by(concours=concours_id).order_by(fins.c.numero, fins.c.manche).limit(_BATCH)
    ended = transaction.connection.execute(pending).all()
    if not ended:  # another worker has scored these boards meanwhile
        return False
    concours = transaction.session.get(ConcoursRow, concours_id)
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


def _score(transaction: Transaction, concours: ConcoursRow, scores: dict[tuple[int, int], int]) -> None:
    """This avoids the ORM, which is too slow for something that a busy contest does for every board."""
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
