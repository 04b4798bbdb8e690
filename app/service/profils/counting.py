"""Adding the results of finished games to statistics and ratings: in one order, and each exactly once."""

from collections import Counter
from typing import Any

from sqlalchemy import func
from sqlmodel import Session, col, select

from app.jeux.vue import Issue
from app.service.profils.ratings import Rating, rate
from app.store import tallies
from app.store.tables.profils import RANKED_FROM, CoteRow, ProfilRow, ResultatRow, StatistiqueRow
from app.store.transaction import Transaction

PROFILS_LOCK = "profils"
"""The lock held by every command that writes tokens, profiles, statistics or ratings."""

_COLUMNS = {Issue.VICTOIRE: "victoires", Issue.EGALITE: "egalites", Issue.DEFAITE: "defaites"}
_PENDING = select(ResultatRow.partie_id).where(col(ResultatRow.ordre).is_(None))
_OLDEST = _PENDING.order_by(col(ResultatRow.date), col(ResultatRow.partie_id)).limit(4)


def pending_batches(session: Session, profil: str | None = None) -> list[list[str]]:
    """The next batch of games to count, if there is one: the oldest of all, or the oldest of that profile."""
    ids = session.exec(_OLDEST.where(ResultatRow.profil == profil) if profil else _OLDEST).all()
    return [list(dict.fromkeys(ids))] if ids else []


def count_games(transaction: Transaction, ids: list[str]) -> bool:
    """Under `PROFILS_LOCK`, count those of these games that another worker has not counted meanwhile."""
    session = transaction.session
    ordre = session.exec(select(func.max(ResultatRow.ordre)).where(col(ResultatRow.ordre).is_not(None))).one() or 0
    for partie_id in ids:
        if not (game := session.exec(select(ResultatRow).filter_by(partie_id=partie_id, ordre=None)).all()):
            continue
        if game[0].classee:
            ratings = rate([_rating(session, row) for row in game], [row.issue for row in game])
            for row, rating in zip(game, ratings, strict=True):
                row.mu, row.sigma, row.parties = rating
        ordre += 1
        for row in game:
            row.ordre = ordre
            _count(session, row)
    return True


def ranking(jeu: str, regles: str) -> str:
    return f"cotes:{jeu}:{regles}"


def remove_cote(session: Session, cote: CoteRow) -> None:
    if cote.parties >= RANKED_FROM:
        tallies.adjust(session, ranking(cote.jeu, cote.regles), Counter({-cote.cote: -1}))
    session.delete(cote)


def _rating(session: Session, row: ResultatRow) -> Rating:
    """The rating before this game. It is read from earlier results, since the profile may have been erased."""
    latest = (
        select(ResultatRow.mu, ResultatRow.sigma, ResultatRow.parties)
        .filter_by(profil=row.profil, jeu=row.jeu, regles=row.regles)
        .where(col(ResultatRow.mu).is_not(None))
        .order_by(col(ResultatRow.ordre).desc())
    )
    return Rating._make(found) if (found := session.exec(latest.limit(1)).first()) else Rating()


def _count(session: Session, row: ResultatRow) -> None:
    if profil := session.get(ProfilRow, row.profil):
        profil.date_activite = max(profil.date_activite, row.date)
    if row.issue is None:
        session.delete(row)
    elif profil:
        key: dict[str, Any] = {"profil": row.profil, "jeu": row.jeu, "regles": row.regles}
        statistique, column = session.get(StatistiqueRow, key) or StatistiqueRow(**key), _COLUMNS[Issue(row.issue)]
        setattr(statistique, column, getattr(statistique, column) + 1)
        session.add(statistique)
        if row.mu is not None and row.sigma and row.parties:
            _update_cote(session, key, Rating(row.mu, row.sigma, row.parties))


def _update_cote(session: Session, key: dict[str, Any], rating: Rating) -> None:
    cote = session.get(CoteRow, key) or CoteRow(**key, cote=0, ecart=0, parties=0)
    moves: Counter[int] = Counter()
    moves[-cote.cote] -= cote.parties >= RANKED_FROM
    cote.cote, cote.ecart, cote.parties = round(rating.mu), round(rating.sigma), rating.parties
    moves[-cote.cote] += cote.parties >= RANKED_FROM
    session.add(cote)
    tallies.adjust(session, ranking(cote.jeu, cote.regles), moves)
