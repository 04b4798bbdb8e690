"""A person's agenda: how many moves and challenges wait for them, and a value that changes when their games do.

A counter of changes for each person would have to be locked by every move. The value is instead made from the turn
of each running game, and from the dates of the latest changes to the person's other games.
"""

from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

from sqlalchemy import Executable, Select, Text, bindparam, case, cast, func, select
from sqlmodel import Session

from app.store.listings import MINE, MY_TURN, STATUTS
from app.store.tables.parties import INVITATION, participants, parties, retouches

_LATEST = 8  # dates to read from each list: a worker may commit a change that is dated before the latest one
_IS_THE_PERSON = participants.c.token_hash == bindparam("identity")


class Agenda(NamedTuple):
    nb_a_jouer: int
    nb_invitations: int
    state: str
    """Text that differs after any change to the person's games, except a change to a draft."""


def agenda(session: Session, jeux: tuple[str, ...], with_drafts: tuple[str, ...], identity: str) -> Agenda:
    found = session.connection().execute(_query(jeux, with_drafts), {"identity": identity})
    a_jouer, running, invitations, *latest = found.one()
    words = " ".join(filter(None, [running, *latest])).split()
    return Agenda(a_jouer, invitations, f"{invitations} {' '.join(sorted(words))}")


@lru_cache
def _query(jeux: tuple[str, ...], with_drafts: tuple[str, ...]) -> Executable:
    """The query returns a single row, since fetching a row for each of thousands of running games would be slow."""
    loaded, turn = participants.c.jeu.in_(jeux), cast(parties.c.tour, Text) + ":" + cast(parties.c.attendus, Text)
    # Elsewhere the version is better: it changes with a move out of turn, and tells nothing of a secret turn.
    turn = case((parties.c.jeu.in_(with_drafts), turn), else_=cast(parties.c.version, Text))
    running = select(func.count().filter(MY_TURN), func.aggregate_strings(parties.c.id + ":" + turn, " "))
    running = running.join_from(participants, parties, MINE).where(loaded, participants.c.statut == "en_cours")
    invitations = select(func.count()).where(_IS_THE_PERSON, loaded, participants.c.statut == INVITATION)
    dates = [
        select(participants.c.activite).where(_IS_THE_PERSON).filter_by(jeu=jeu, statut=statut)
        for jeu, statut in product(jeux, (*STATUTS, INVITATION))
    ]
    dates.append(select(retouches.c.date).filter_by(token_hash=bindparam("identity")))
    return running.add_columns(invitations.correlate(None).scalar_subquery(), *map(_latest_dates, dates))


def _latest_dates(dates: Select[Any]) -> Any:
    latest = dates.order_by(dates.selected_columns[0].desc()).limit(_LATEST).correlate(None).subquery()
    return select(func.aggregate_strings(cast(latest.c[0], Text), " ")).scalar_subquery()
