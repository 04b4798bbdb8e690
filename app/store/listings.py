"""Paged lists of games. A page is a short index scan from the cursor, however many games are stored."""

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
    """Whether to list the caller's games instead of the public games."""
    statuts: tuple[str, ...] = ()
    regles: tuple[str, ...] = ()
    joignable: bool = False
    a_jouer: bool = False
    revanche: bool = False
    invitation: bool = False
    """Whether to list the games that the caller is challenged to, instead of the games that the caller is in."""
    by_activite: bool = False
    """Whether to sort by the date of the last change instead of the date of creation. The newest come first."""


def page(session: Session, search: Search, identity: str | None, curseur: str | None, limite: int, now: float) -> Rows:
    """`curseur` is the id of the previous page's last game, or `ACTIVITE.ID` when sorting by activity."""
    # Only a running game expects a move, and only a waiting game has a challenge, so these filters imply a status.
    for asked, statut in (search.a_jouer, "en_cours"), (search.invitation, "en_attente"):
        if asked:
            if search.statuts and statut not in search.statuts:
                return []
            search = search._replace(statuts=(statut,))
    activite, _, before = (curseur or "~").rpartition(".")
    values = {"identity": identity or "", "before": before, "activite": int(activite or 2**62)}
    return session.connection().execute(_page(search), {**values, "limite": limite, "now": now}).all()


def older(session: Session, below_id: str, after: str, limite: int) -> Rows:
    """The games between two ids, oldest first: id, `jeu`, date of the last change, and whether it is in a contest."""
    # With EXISTS in place of this subquery, PostgreSQL may read every contest's boards for each page.
    contest = select(manches.c.concours).where(manches.c.partie_id == parties.c.id).limit(1).scalar_subquery()
    query = select(parties.c.id, parties.c.jeu, parties.c.date_activite, contest.is_not(None))
    query = query.where(parties.c.id > after, parties.c.id < below_id).order_by(parties.c.id)
    return session.connection().execute(query.limit(limite)).all()


@lru_cache(maxsize=256)
def _page(search: Search) -> Executable:
    """An index is sorted only within one value of each filter, so each combination is scanned and the scans merged."""
    statuts: Sequence[str | None] = search.statuts or (STATUTS if search.by_activite else (None,))
    regles: Sequence[str | None] = (None,)
    if search.invitation:
        statuts = (INVITATION,)
    if search.regles and not search.own:
        statuts, regles = search.statuts or STATUTS, search.regles
    scans = [_index_scan(search, *values) for values in product(search.jeux, statuts, regles)]
    if len(scans) == 1:
        return scans[0]  # type: ignore[no-any-return]
    merged = union_all(*(select(scan.subquery()) for scan in scans)).subquery()
    order = [merged.c.activite, merged.c.id] if search.by_activite else [merged.c.id]
    return select(merged).order_by(*(key.desc() for key in order)).limit(bindparam("limite"))


def _index_scan(search: Search, jeu: str, statut: str | None, regles: str | None) -> Any:
    # A move does not update `participants`, so the date of a running game's last change comes from `parties`.
    activite = cast(parties.c.date_activite * 1e6, BigInteger) if statut == "en_cours" else participants.c.activite
    query = select(*(parties.c[name] for name in _COLUMNS), participants.c.sieges, activite.label("activite"))
    order: list[Any]
    if search.own:
        query, source, order = query.join_from(participants, parties, MINE), participants, [participants.c.partie_id]
    else:
        query, source, order = query.outerjoin(participants, MINE).where(parties.c.publique), parties, [parties.c.id]
    if search.joignable or search.revanche:
        # Few games pass these filters. Sorting on an expression makes the planner use the filter's own index.
        order[0] += ""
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
