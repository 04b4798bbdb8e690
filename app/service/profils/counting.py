"""Folding results into statistics and ratings: in one order, and each exactly once."""

import time
from collections import Counter
from typing import Any

from sqlalchemy import func
from sqlmodel import Session, col, select

from app.jeux.vue import Issue
from app.service.profils.ratings import Rating, rate
from app.store import tallies
from app.store.batcher import SLICE
from app.store.tables.profils import RANKED_FROM, CoteRow, ProfilRow, ResultatRow, StatistiqueRow
from app.store.transaction import Transaction

PROFILS_LOCK = "profils"
"""Held by whatever writes tokens, profiles, statistics or ratings."""

_COLUMNS = {Issue.VICTOIRE: "victoires", Issue.EGALITE: "egalites", Issue.DEFAITE: "defaites"}
_PENDING = select(ResultatRow.partie_id).where(col(ResultatRow.ordre).is_(None))
_OLDEST = _PENDING.order_by(col(ResultatRow.date), col(ResultatRow.partie_id)).limit(1)


def oldest_pending(session: Session, profil: str | None = None) -> str | None:
    """The game that is to be counted next, of all or of that profile's."""
    return session.exec(_OLDEST.where(ResultatRow.profil == profil) if profil else _OLDEST).first()


def fold(transaction: Transaction, profil: str | None = None) -> bool:
    """Count the oldest games for half a slice of the writer's time, and say whether more may be left."""
    session, stop = transaction.session, time.monotonic() + SLICE / 2
    ordre = session.exec(select(func.max(ResultatRow.ordre)).where(col(ResultatRow.ordre).is_not(None))).one() or 0
    while partie_id := oldest_pending(session, profil):
        game, ordre = session.exec(select(ResultatRow).filter_by(partie_id=partie_id)).all(), ordre + 1
        if game[0].classee:
            ratings = rate([_rating(session, row) for row in game], [row.issue for row in game])
            for row, rating in zip(game, ratings, strict=True):
                row.mu, row.sigma, row.parties = rating
        for row in game:
            row.ordre = ordre
            _count(session, row)
        if time.monotonic() > stop:
            return True
    return False


def ranking(jeu: str, regles: str) -> str:
    return f"cotes:{jeu}:{regles}"


def remove_cote(session: Session, cote: CoteRow) -> None:
    if cote.parties >= RANKED_FROM:
        tallies.adjust(session, ranking(cote.jeu, cote.regles), Counter({-cote.cote: -1}))
    session.delete(cote)


def _rating(session: Session, row: ResultatRow) -> Rating:
    """From the results rather than the profile, which may have been erased while its opponent played on."""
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
            _show(session, key, Rating(row.mu, row.sigma, row.parties))


def _show(session: Session, key: dict[str, Any], rating: Rating) -> None:
    cote = session.get(CoteRow, key) or CoteRow(**key, cote=0, ecart=0, parties=0)
    moves: Counter[int] = Counter()
    moves[-cote.cote] -= cote.parties >= RANKED_FROM
    cote.cote, cote.ecart, cote.parties = round(rating.mu), round(rating.sigma), rating.parties
    moves[-cote.cote] += cote.parties >= RANKED_FROM
    session.add(cote)
    tallies.adjust(session, ranking(cote.jeu, cote.regles), moves)
