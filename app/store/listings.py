"""Lists of games. Each walks an index from the cursor and stops at the page's end, however many games there are."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

from sqlalchemy import BigInteger, Executable, Row, and_, bindparam, cast, select, tuple_, union_all
from sqlmodel import Session

from app.store.tables.concours import manches
from app.store.tables.parties import INVITATION, REFUS, participants, parties

Rows = Sequence[Row[*tuple[Any, ...]]]

STATUTS = ("en_attente", "en_cours", "terminee")
MINE = and_(participants.c.partie_id == parties.c.id, participants.c.token_hash == bindparam("identity"))
MY_TURN = parties.c.attendus.bitwise_and(participants.c.sieges) != 0
_COLUMNS = ("id", "jeu", "statut", "tour", "version", "attendus", "echeance", "publique", "date_activite", "resume")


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
    invitation: bool = False
    """The games that the caller is challenged to, in place of theirs."""
    by_activite: bool = False
    """The last changed first, rather than the last created."""


def page(session: Session, search: Search, identity: str | None, curseur: str | None, limite: int, now: float) -> Rows:
    """The `curseur` is a row's id, after its `activite` and a dot if that is the order."""
    # Only a running game expects anybody, and only a waiting one keeps a seat, so the others need no look.
    for asked, statut in (search.a_jouer, "en_cours"), (search.invitation, "en_attente"):
        if asked:
            if search.statuts and statut not in search.statuts:
                return []
            search = search._replace(statuts=(statut,))
    activite, _, before = (curseur or "~").rpartition(".")
    values = {"identity": identity or "", "before": before, "activite": int(activite or 2**62)}
    return session.connection().execute(_page(search), {**values, "limite": limite, "now": now}).all()


def older(session: Session, below_id: str, after: str, limite: int) -> Rows:
    """Oldest first: each game's id and `jeu`, the date of its last change, and whether a contest has it as a board."""
    # Not EXISTS, for which PostgreSQL may read every board to answer for one page.
    contest = select(manches.c.concours).where(manches.c.partie_id == parties.c.id).limit(1).scalar_subquery()
    query = select(parties.c.id, parties.c.jeu, parties.c.date_activite, contest.is_not(None))
    query = query.where(parties.c.id > after, parties.c.id < below_id).order_by(parties.c.id)
    return session.connection().execute(query.limit(limite)).all()


@lru_cache(maxsize=256)
def _page(search: Search) -> Executable:
    """An index gives the order for one value of each filter, so several values are several walks, merged."""
    statuts: Sequence[str | None] = search.statuts or (STATUTS if search.by_activite else (None,))
    regles: Sequence[str | None] = (None,)
    if search.invitation:
        statuts = (INVITATION,)
    if search.regles and not search.own:
        statuts, regles = search.statuts or STATUTS, search.regles
    walks = [_walk(search, *values) for values in product(search.jeux, statuts, regles)]
    if len(walks) == 1:
        return walks[0]  # type: ignore[no-any-return]
    merged = union_all(*(select(walk.subquery()) for walk in walks)).subquery()
    order = [merged.c.activite, merged.c.id] if search.by_activite else [merged.c.id]
    return select(merged).order_by(*(key.desc() for key in order)).limit(bindparam("limite"))


def _walk(search: Search, jeu: str, statut: str | None, regles: str | None) -> Any:
    # A move writes no row of `participants`, so a person's running games are read and sorted.
    activite = cast(parties.c.date_activite * 1e6, BigInteger) if statut == "en_cours" else participants.c.activite
    query = select(*(parties.c[name] for name in _COLUMNS), participants.c.sieges, activite.label("activite"))
    order: list[Any]
    if search.own:
        query, source, order = query.join_from(participants, parties, MINE), participants, [participants.c.partie_id]
    else:
        query, source, order = query.outerjoin(participants, MINE).where(parties.c.publique), parties, [parties.c.id]
    if search.joignable or search.revanche:
        order[0] += ""  # few games pass these filters: have their own index found, and its rows sorted
    after_cursor = order[0] < bindparam("before")
    if search.by_activite:
        order.insert(0, activite + 0 if search.revanche else activite)
        after_cursor = tuple_(*order) < tuple_(bindparam("activite", type_=BigInteger), bindparam("before"))
    filters = [
        (True, source.c.jeu == jeu),
        (True, after_cursor),
        (statut, source.c.statut == statut),
        (search.own and not statut, and_(source.c.statut != INVITATION, source.c.statut != REFUS)),
        (regles, parties.c.regles == regles),
        (search.regles and not regles, parties.c.regles.in_(search.regles)),
        (search.joignable, parties.c.joignable > bindparam("now")),
        (search.a_jouer, MY_TURN),
        (search.revanche, participants.c.revanche > ""),
    ]
    wanted = [condition for applies, condition in filters if applies]
    return query.where(*wanted).order_by(*(key.desc() for key in order)).limit(bindparam("limite"))
