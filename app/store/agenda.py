"""What waits for a person in all their games, and what tells that any of them has changed.

No row counts a person's changes, since every move would have to lock it. Their running games are read instead, and of
the others the few that changed last.
"""

from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

from sqlalchemy import Executable, Select, Text, bindparam, cast, func, select
from sqlmodel import Session

from app.store.listings import MINE, MY_TURN, STATUTS
from app.store.tables.parties import INVITATION, participants, parties, retouches

_LATEST = 8  # not just one, since workers do not commit in the order of their dates
_THEIRS = participants.c.token_hash == bindparam("identity")


class Agenda(NamedTuple):
    nb_a_jouer: int
    nb_invitations: int
    state: str
    """It differs after any change but a draft."""


def agenda(session: Session, jeux: tuple[str, ...], identity: str) -> Agenda:
    a_jouer, running, invitations, *latest = session.connection().execute(_query(jeux), {"identity": identity}).one()
    words = " ".join(filter(None, [running, *latest])).split()
    return Agenda(a_jouer, invitations, f"{invitations} {' '.join(sorted(words))}")


@lru_cache
def _query(jeux: tuple[str, ...]) -> Executable:
    """As one row: a person may have thousands of running games, and a row for each would cost more than the query."""
    loaded, turn = participants.c.jeu.in_(jeux), cast(parties.c.tour, Text) + ":" + cast(parties.c.attendus, Text)
    running = select(func.count().filter(MY_TURN), func.aggregate_strings(parties.c.id + ":" + turn, " "))
    running = running.join_from(participants, parties, MINE).where(loaded, participants.c.statut == "en_cours")
    invitations = select(func.count()).where(_THEIRS, loaded, participants.c.statut == INVITATION)
    dates = [
        select(participants.c.activite).where(_THEIRS).filter_by(jeu=jeu, statut=statut)
        for jeu, statut in product(jeux, (*STATUTS, INVITATION))
    ]
    dates.append(select(retouches.c.date).filter_by(token_hash=bindparam("identity")))
    return running.add_columns(invitations.correlate(None).scalar_subquery(), *map(_latest, dates))


def _latest(dates: Select[Any]) -> Any:
    latest = dates.order_by(dates.selected_columns[0].desc()).limit(_LATEST).correlate(None).subquery()
    return select(func.aggregate_strings(cast(latest.c[0], Text), " ")).scalar_subquery()
