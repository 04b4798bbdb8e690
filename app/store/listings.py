"""Lists of games. Each walks an index from the cursor and stops at the page's end, however many games there are."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Executable, Row, Text, and_, bindparam, cast, func, select, union_all
from sqlmodel import Session

from app.store.sessions import freeze
from app.store.tables.concours import manches
from app.store.tables.parties import participants, parties

Rows = Sequence[Row[*tuple[Any, ...]]]

_STATUTS = ("en_attente", "en_cours", "terminee")
_COLUMNS = ("id", "jeu", "statut", "tour", "version", "attendus", "echeance", "publique", "date_activite", "resume")
_MINE = and_(participants.c.partie_id == parties.c.id, participants.c.token_hash == bindparam("identity"))
_MY_TURN = parties.c.attendus.bitwise_and(participants.c.sieges) != 0


class Search(NamedTuple):
    """Which games to list. An empty tuple is no filter."""

    jeux: tuple[str, ...]
    own: bool
    """The caller's games, rather than the public ones."""
    statuts: tuple[str, ...] = ()
    regles: tuple[str, ...] = ()
    joignable: bool = False
    a_jouer: bool = False
    revanche: bool = False


class Agenda(NamedTuple):
    """What waits for a person, in all their games."""

    a_jouer: list[str]
    """The id and the round of each game in which they are expected."""
    latest_revanche: str | None


def page(session: Session, search: Search, identity: str | None, before: str | None, limite: int, now: float) -> Rows:
    """Newest first."""
    if search.a_jouer:  # only a running game expects anybody, so the others need no look
        if search.statuts and "en_cours" not in search.statuts:
            return []
        search = search._replace(statuts=("en_cours",))
    values = {"identity": identity or "", "before": before or "~", "limite": limite, "now": now}
    return session.connection().execute(_page(search), values).all()


def overview(
    session: Session, jeux: tuple[str, ...], search: Search, identity: str, before: str | None, limite: int
) -> tuple[Rows, Agenda]:
    """A page of a person's games, and their agenda at the same instant."""
    # For somebody with many finished games, PostgreSQL expects many running ones, and would scan for them.
    freeze(session, by_key=True)
    return page(session, search, identity, before, limite, 0), _agenda(session, jeux, identity)


def older(session: Session, below_id: str, after: str, limite: int) -> Rows:
    """Oldest first: each game's id and `jeu`, the date of its last change, and whether a contest has it as a board."""
    # Not EXISTS, for which PostgreSQL may read every board to answer for one page.
    contest = select(manches.c.concours).where(manches.c.partie_id == parties.c.id).limit(1).scalar_subquery()
    query = select(parties.c.id, parties.c.jeu, parties.c.date_activite, contest.is_not(None))
    query = query.where(parties.c.id > after, parties.c.id < below_id).order_by(parties.c.id)
    return session.connection().execute(query.limit(limite)).all()


def _agenda(session: Session, jeux: tuple[str, ...], identity: str) -> Agenda:
    turns = session.connection().scalar(_A_JOUER, {"identity": identity, "jeux": jeux}) or ""
    latest = session.connection().scalar(_LATEST_REVANCHE, {"identity": identity})
    return Agenda(sorted(turns.split()), latest)


_A_JOUER = (  # as one value: a person may have thousands, and each row would cost more than the query does
    select(func.aggregate_strings(parties.c.id + ":" + cast(parties.c.tour, Text), " "))
    .join_from(participants, parties, _MINE)
    .where(participants.c.jeu.in_(bindparam("jeux", expanding=True)), participants.c.statut == "en_cours", _MY_TURN)
)
_LATEST_REVANCHE = select(func.max(participants.c.revanche)).where(
    participants.c.token_hash == bindparam("identity"), participants.c.revanche.is_not(None)
)


@lru_cache(maxsize=256)
def _page(search: Search) -> Executable:
    """An index gives the order for one value of each filter, so several values are several walks, merged."""
    statuts: Sequence[str | None] = search.statuts or (None,)
    regles: Sequence[str | None] = (None,)
    if search.regles and not search.own:
        statuts, regles = search.statuts or _STATUTS, search.regles
    walks = [_walk(search, *values) for values in product(search.jeux, statuts, regles)]
    if len(walks) == 1:
        return walks[0]  # type: ignore[no-any-return]
    merged = union_all(*(select(walk.subquery()) for walk in walks)).subquery()
    return select(merged).order_by(merged.c.id.desc()).limit(bindparam("limite"))


def _walk(search: Search, jeu: str, statut: str | None, regles: str | None) -> Any:
    query = select(*(parties.c[name] for name in _COLUMNS), participants.c.sieges)
    order: ColumnElement[str]
    if search.own:
        query, source, order = query.join_from(participants, parties, _MINE), participants, participants.c.partie_id
    else:
        query, source, order = query.outerjoin(participants, _MINE).where(parties.c.publique), parties, parties.c.id
    if search.joignable or search.revanche:
        order = order + ""  # few games pass these filters: have their own index found, and its rows sorted
    filters = [
        (True, source.c.jeu == jeu),
        (True, order < bindparam("before")),
        (statut, source.c.statut == statut),
        (regles, parties.c.regles == regles),
        (search.regles and not regles, parties.c.regles.in_(search.regles)),
        (search.joignable, parties.c.joignable > bindparam("now")),
        (search.a_jouer, _MY_TURN),
        (search.revanche, participants.c.revanche > ""),
    ]
    wanted = [condition for applies, condition in filters if applies]
    return query.where(*wanted).order_by(order.desc()).limit(bindparam("limite"))
