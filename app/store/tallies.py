"""Computing ranks from how many entries have each score. Update the counts in the transaction that changes scores."""

from collections import Counter

from sqlalchemy import BindParameter, Integer, Subquery, cast, func
from sqlmodel import Session, col, select

from app.store.tables.profils import TallyRow


def adjust(session: Session, ranking: str, changes: Counter[int]) -> None:
    """`changes` maps a score to the number of entries that it gains, which is negative if it loses some."""
    scores = [score for score, change in changes.items() if change]
    known = select(TallyRow).where(TallyRow.ranking == ranking, col(TallyRow.score).in_(scores))
    tallies = {tally.score: tally for tally in session.exec(known)} if scores else {}
    for score in scores:
        tally = tallies.get(score) or TallyRow(ranking=ranking, score=score, count=0)
        tally.count += changes[score]
        session.add(tally) if tally.count else session.delete(tally)


def ranks(ranking: BindParameter[str]) -> Subquery:
    """A subquery of each `score` with its rank, `rang`. Equal scores share a rank, as in 1, 2, 2, 4."""
    ahead = func.sum(TallyRow.count).over(order_by=col(TallyRow.score)) - TallyRow.count
    return select(TallyRow.score, cast(ahead + 1, Integer).label("rang")).where(TallyRow.ranking == ranking).subquery()
