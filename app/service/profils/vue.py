"""What may be seen of a person, and the queries that give it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, bindparam, literal_column, tuple_
from sqlmodel import Session, col, select

from app.jeux.vue import Public
from app.service.parties.room import to_datetime
from app.service.profils.counting import ranking
from app.store import tallies
from app.store.database import begin_read
from app.store.tables.profils import RANKED_FROM, CoteRow, ProfilRow, StatistiqueRow


@dataclass
class Statistique(Public):
    """A profile's finished games under one rule set."""

    jeu: str
    """Which game."""
    regles: str
    """The rule set's name. Games with modified options do not count."""
    parties: int
    """How many were finished."""
    victoires: int
    """How many were won outright."""
    egalites: int
    """How many were tied."""
    defaites: int
    """How many were lost."""


@dataclass
class Cote(Public):
    """A profile's rating under one rule set."""

    jeu: str
    """Which game."""
    regles: str
    """The rule set's name."""
    cote: int
    """The rating, which starts at 1500."""
    ecart: int
    """How far it may be off: one standard deviation."""
    parties: int
    """The rated games played."""


@dataclass
class Profil(Public):
    """A person, across games. It lists no game, since ids are invitations."""

    id: str
    """The profile's id, which is public."""
    pseudo: str
    """Its name, unique on this server. Show it as text, never as markup."""
    date_creation: datetime
    """When it was made."""
    statistiques: list[Statistique]
    """For each rule set that it has played."""
    cotes: list[Cote]
    """For each rule set that it has played a rated game of."""


@dataclass
class ProfilClasse(Public):
    """A row of the leaderboard."""

    rang: int
    """From 1. Equal ratings share a rank: 1, 2, 2, 4."""
    profil: str
    """The profile's id."""
    pseudo: str
    """Its name."""
    cote: int
    """Its rating."""
    parties: int
    """The rated games that it has played."""


def profil(session: Session, profil_id: str, jeux: tuple[str, ...]) -> Profil | None:
    """A profile, with its statistics and ratings in the games that this server has loaded."""
    if not (row := session.get(ProfilRow, profil_id)):
        return None
    statistiques = session.exec(select(StatistiqueRow).filter_by(profil=profil_id).order_by("jeu", "regles"))
    counts = [(s.jeu, s.regles, (s.victoires, s.egalites, s.defaites)) for s in statistiques if s.jeu in jeux]
    cotes = session.exec(select(CoteRow).filter_by(profil=profil_id).order_by("jeu", "regles"))
    return Profil(
        id=row.id,
        pseudo=row.pseudo,
        date_creation=to_datetime(row.date_creation),
        statistiques=[Statistique(jeu, regles, sum(issues), *issues) for jeu, regles, issues in counts],
        cotes=[Cote(c.jeu, c.regles, c.cote, c.ecart, c.parties) for c in cotes if c.jeu in jeux],
    )


def classement(
    session: Session, jeu: str, regles: str, after: tuple[int, str] | None, limite: int, moi: str | None
) -> tuple[list[ProfilClasse], ProfilClasse | None]:
    """A page of the leaderboard, and the row of the profile `moi`."""
    begin_read(session.connection())
    cote, profil_id = after or (2**31 - 1, "")
    page = _ranked(session, _PAGE, jeu, regles, cote=cote, profil=profil_id, limite=limite)
    mine = _ranked(session, _ONE, jeu, regles, profil=moi, limite=1) if moi else []
    return page, mine[0] if mine else None


def _ranked(session: Session, query: Any, jeu: str, regles: str, **values: object) -> list[ProfilClasse]:
    rows = session.connection().execute(
        query, {"jeu": jeu, "regles": regles, "ranking": ranking(jeu, regles), **values}
    )
    return [ProfilClasse(*row) for row in rows]


def _with_ranks(which: ColumnElement[bool]) -> Any:
    listed = CoteRow.parties >= literal_column(str(RANKED_FROM))  # a literal, to match the partial index
    best = select(CoteRow).filter_by(jeu=bindparam("jeu"), regles=bindparam("regles")).where(listed, which)
    rows = best.order_by(col(CoteRow.cote).desc(), col(CoteRow.profil).desc()).limit(bindparam("limite")).subquery()
    ranks = tallies.ranks(bindparam("ranking"))
    pseudo = select(ProfilRow.pseudo).where(ProfilRow.id == rows.c.profil).scalar_subquery()
    return (
        select(ranks.c.rang, rows.c.profil, pseudo, rows.c.cote)
        .add_columns(rows.c.parties)
        .select_from(rows)
        .join(ranks, ranks.c.score == -rows.c.cote)
        .order_by(rows.c.cote.desc(), rows.c.profil.desc())
    )


_PAGE = _with_ranks(tuple_(col(CoteRow.cote), col(CoteRow.profil)) < tuple_(bindparam("cote"), bindparam("profil")))
_ONE = _with_ranks(col(CoteRow.profil) == bindparam("profil"))
