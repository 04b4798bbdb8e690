"""What may be seen of a contest, and the queries that give it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from pydantic_core import from_json
from sqlalchemy import ColumnElement, bindparam, tuple_
from sqlmodel import Session, col, select

from app.jeux.hasard import empreinte
from app.jeux.vue import Public
from app.service.concours.errors import NoSuchConcoursError, NoSuchPlaceError
from app.service.parties.room import to_datetime
from app.store import tallies
from app.store.tables.concours import ConcoursRow, MancheRow, PlaceRow, places


@dataclass
class Participant(Public):
    """A row of a contest's ranking."""

    rang: int
    """From 1. The lowest total leads, and equal totals share a rank."""
    numero: int
    """The place's number, which never changes and is never used again."""
    nom: str
    """Unique in the contest. Show it as text, never as markup."""
    profil: str | None
    """The id of the profile that its token had on entering, if any."""
    total: int
    """The guesses over every board. One that is not solved, or not yet, counts `tours_max` + 1."""
    manches_jouees: int
    """The boards that are finished."""
    manches_trouvees: int
    """Those that were solved."""
    moyenne: float | None
    """The mean score of the boards that are finished. Once the contest is closed, `total` over `manches`."""


@dataclass
class Manche(Public):
    """A board that was begun."""

    manche: int
    """Its number, from 1."""
    score: int | None
    """Null until it is finished."""
    id: str | None
    """The game's id. Until the close, only its player and the organiser see it."""


@dataclass
class ParticipantDetaille(Participant):
    """A row of the ranking, with its boards."""

    manches: list[Manche]
    """Those begun, in order."""


@dataclass
class Place(Public):
    """A place in a contest."""

    numero: int
    """The place's number."""
    nom: str
    """Whose place it is. Show it as text, never as markup."""


@dataclass
class Invitation(Public):
    """A place and its password."""

    numero: int
    """The place's number."""
    nom: str
    """Whom it is for."""
    invitation: str
    """Give it to that participant alone. It ignores case."""


@dataclass
class Concours(Public):
    """A contest: everyone solves the same number of boards, and the fewest guesses win."""

    id: str
    """The contest's id. A daily contest's is its date."""
    titre: str | None
    """Show it as text, never as markup."""
    regles: Any
    """The rules of every board."""
    manches: int
    """The number of boards."""
    delai: int | None
    """The seconds allowed for each move."""
    secrets_communs: bool
    """Whether everyone has the same secrets."""
    sur_invitation: bool
    """Whether entering needs an invitation."""
    statut: Literal["en_cours", "terminee"]
    """Open, or closed."""
    date_creation: datetime
    """When it opened."""
    date_fin: datetime
    """When it closes, or closed."""
    nb_participants: int
    """The number of places, invited or entered."""
    empreinte: str
    """The SHA-256 of `graine`."""
    graine: str | None
    """What every board's `graine` is derived from, shown once the contest is closed."""
    organisateur: bool
    """Whether that is you."""
    moi: Participant | None
    """Your row of the ranking, if you have a place."""


def find(session: Session, concours_id: str) -> ConcoursRow:
    row = session.get(ConcoursRow, concours_id)
    if not row or row.deleted:
        raise NoSuchConcoursError
    return row


def concours(session: Session, row: ConcoursRow, identity: str | None, now: float) -> Concours:
    closed, mine = row.settled or row.date_fin <= now, moi(session, row, identity)
    if closed and mine:  # the final mean, even while the last boards are still being scored
        mine.moyenne = _mean(mine.total, row.manches)
    return Concours(
        id=row.id,
        titre=row.titre,
        regles=from_json(row.regles),
        manches=row.manches,
        delai=row.delai,
        secrets_communs=row.secrets_communs,
        sur_invitation=row.sur_invitation,
        statut="terminee" if closed else "en_cours",
        date_creation=to_datetime(row.date_creation),
        date_fin=to_datetime(row.date_fin),
        nb_participants=row.nb_participants,
        empreinte=empreinte(row.graine),
        graine=row.graine if row.settled else None,
        organisateur=identity is not None and identity == row.organisateur,
        moi=mine,
    )


def of_person(
    session: Session, identity: str, before: str | None, limite: int, now: float
) -> tuple[list[Concours], str | None]:
    """The contests that a person organises or has entered, newest first, and the cursor of the next page."""
    live, before = select(ConcoursRow).where(~col(ConcoursRow.deleted)).limit(limite + 1), before or "~"
    organised = live.where(ConcoursRow.organisateur == identity, ConcoursRow.ordre < before)
    entered = live.join(PlaceRow, col(PlaceRow.concours) == ConcoursRow.id)
    entered = entered.where(PlaceRow.identity == identity, PlaceRow.ordre < before)
    queries = organised.order_by(col(ConcoursRow.ordre).desc()), entered.order_by(col(PlaceRow.ordre).desc())
    found = {row.ordre: row for query in queries for row in session.exec(query)}
    page = sorted(found, reverse=True)[:limite]
    return [concours(session, found[ordre], identity, now) for ordre in page], page[-1] if len(found) > limite else None


def classement(session: Session, row: ConcoursRow, after: tuple[int, int] | None, limite: int) -> list[Participant]:
    total, numero = after or (0, 0)
    return _ranked(session, _PAGE, row, total=total, numero=numero, limite=limite)


def moi(session: Session, row: ConcoursRow, identity: str | None) -> Participant | None:
    found = _ranked(session, _BY_IDENTITY, row, identity=identity, ordre=row.ordre, limite=1) if identity else []
    return found[0] if found else None


def participant(session: Session, row: ConcoursRow, numero: int, identity: str | None) -> ParticipantDetaille:
    place = session.get(PlaceRow, (row.id, numero))
    if not (place and (found := _ranked(session, _BY_NUMERO, row, numero=numero, limite=1))):
        raise NoSuchPlaceError
    public = row.settled and not place.anonymous
    shown = public or (identity is not None and identity in (place.identity, row.organisateur))
    begun = session.exec(select(MancheRow).filter_by(concours=row.id, numero=numero).order_by("manche"))
    return ParticipantDetaille(
        **vars(found[0]), manches=[Manche(m.manche, m.score, m.partie_id if shown else None) for m in begun]
    )


def invitations(session: Session, row: ConcoursRow) -> list[Invitation]:
    invited = select(PlaceRow.numero, PlaceRow.nom, PlaceRow.invitation).where(PlaceRow.concours == row.id)
    rows = sorted(session.exec(invited.where(col(PlaceRow.invitation).is_not(None))))
    return [Invitation(numero, nom, str(invitation)) for numero, nom, invitation in rows]


def by_numero(session: Session, concours_id: str, after: int, limite: int) -> Sequence[tuple[int, int, str, str]]:
    """Each place's total, number, name and scores. Paging by number misses no place while totals change."""
    query = select(PlaceRow.total, PlaceRow.numero, PlaceRow.nom, PlaceRow.scores).order_by(col(PlaceRow.numero))
    return session.exec(query.where(PlaceRow.concours == concours_id, PlaceRow.numero > after).limit(limite)).all()


def summary(row: ConcoursRow, total: int, scores: str) -> tuple[int, int, float | None]:
    """Boards finished, boards solved, and the mean score. Once closed, unplayed boards count in the mean too."""
    numbers = list(map(int, scores.split()))
    moyenne = _mean(total, row.manches) if row.settled else _mean(sum(numbers), len(numbers))
    return len(numbers), len(numbers) - numbers.count(row.penalite), moyenne


def _mean(total: int, manches: int) -> float | None:
    return round(total / manches, 3) if manches else None


def _ranked(session: Session, query: Any, row: ConcoursRow, **values: object) -> list[Participant]:
    found = session.connection().execute(query, {"concours": row.id, **values})
    return [
        Participant(rang, numero, nom, profil, total, *summary(row, total, scores))
        for rang, numero, nom, profil, total, scores in found
    ]


def _with_ranks(*which: ColumnElement[bool]) -> Any:
    """A query for places with their ranks. It is one statement, so both are read at the same instant."""
    rows = places.select().where(*which).order_by(places.c.total, places.c.numero).limit(bindparam("limite")).subquery()
    ranks = tallies.ranks(bindparam("concours"))
    return (
        select(ranks.c.rang)
        .add_columns(*(rows.c[name] for name in ("numero", "nom", "profil", "total", "scores")))
        .join_from(rows, ranks, ranks.c.score == rows.c.total)
        .order_by(rows.c.total, rows.c.numero)
    )


_HERE = places.c.concours == bindparam("concours")
_PAGE = _with_ranks(_HERE, tuple_(places.c.total, places.c.numero) > tuple_(bindparam("total"), bindparam("numero")))
_BY_NUMERO = _with_ranks(_HERE, places.c.numero == bindparam("numero"))
_BY_IDENTITY = _with_ranks(places.c.identity == bindparam("identity"), places.c.ordre == bindparam("ordre"))
