"""What an id names, and all that must go with it for no row to keep its names."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime

from pydantic_core import from_json
from sqlalchemy import or_
from sqlmodel import Session, col, select

from app.service.admin.search import joueurs
from app.service.identifiers import ID, id_date, id_prefix
from app.service.profils.people import identity_of
from app.store.packing import unpacked
from app.store.scans import scan
from app.store.tables.concours import ConcoursRow, MancheRow, PlaceRow
from app.store.tables.parties import ParticipantRow, PartieRow
from app.store.tables.profils import ProfilRow

_ID = re.compile(r"(?P<id>[0-9a-z-]{10,27})(?:/(?P<numero>[0-9]{1,9}))?")
_DAY = 24 * 3600

Place = tuple[str, int]
"""A contest's id, and a number in it."""


@dataclass
class Target:
    id: str
    type: str
    """`partie`, `profil`, `concours` or `place`."""
    noms: list[str]
    parties: set[str] = field(default_factory=set)
    places: list[Place] = field(default_factory=list)
    identity: str | None = None
    """A profile's."""
    jeux: set[str] = field(default_factory=set)
    """The kinds of game that a profile has played."""


def find(session: Session, typed: str) -> Target | None:
    """A contest or a place that its organiser deleted is still found, for as long as some of its boards are left."""
    if not (match := _ID.fullmatch(typed)):
        return None
    if match["numero"]:
        return _place(session, match["id"], int(match["numero"]))
    if partie := session.get(PartieRow, typed):
        return Target(typed, "partie", joueurs(partie.resume), {typed})
    if profil := session.get(ProfilRow, typed):
        return person(session, Target(typed, "profil", [profil.pseudo], identity=identity_of(session, typed)))
    return _contest(session, typed)


def person(session: Session, profil: Target) -> Target:
    """With what its token holds now, from before the profile was made too."""
    theirs = or_(col(PlaceRow.profil) == profil.id, col(PlaceRow.identity) == (profil.identity or ""))
    places = list(session.exec(select(PlaceRow.concours, PlaceRow.numero).where(theirs)))
    named = select(ParticipantRow.partie_id, ParticipantRow.jeu).filter_by(token_hash=profil.identity)
    # With no seat, it may be challenged, or have sent a challenge.
    challenges = (col(ParticipantRow.statut) == "en_attente") & col(PartieRow.resume).contains('"invites":')
    unseated = col(ParticipantRow.defi).is_not(None) | challenges
    named = named.where((col(ParticipantRow.sieges) != 0) | unseated)
    resumes = named.add_columns(col(PartieRow.resume)).join(PartieRow, col(PartieRow.id) == ParticipantRow.partie_id)
    parties, jeux = set[str]().union(*(_opened(session, *place) for place in places)), set[str]()
    for partie_id, jeu, resume in session.connection().execute(resumes):
        jeux.add(jeu)
        parties.add(partie_id)
        with suppress(ValueError, LookupError, TypeError):
            if revanche := from_json(unpacked(resume))["revanche"]:  # until it starts, it names those that it waits for
                parties.update(session.exec(select(PartieRow.id).filter_by(id=revanche, statut="en_attente")))
    return Target(profil.id, profil.type, profil.noms, parties, places, profil.identity, jeux)


def boards(session: Session, concours_id: str, numero: int | None = None) -> set[str]:
    """Only a board's own snapshot ties it to a place that is gone, so then the games of those days are read."""
    found, concours = _opened(session, concours_id, numero), session.get(ConcoursRow, concours_id)
    if concours and not concours.deleted and concours.nb_participants == concours.dernier_numero:
        return found
    start, end = _days_open(concours_id)
    maybe = select(PartieRow.id, PartieRow.snapshot).filter_by(publique=False)
    maybe = maybe.where(PartieRow.id >= id_prefix(start), PartieRow.id <= id_prefix(end))
    for row in scan(session.get_bind().engine, maybe):
        with suppress(ValueError, LookupError, TypeError):  # not a board, or corrupt: the others must still be deleted
            board = from_json(unpacked(row.snapshot))["dossier"]["board"]
            if board["concours"] == concours_id and numero in (None, board["numero"]):
                found.add(row.id)
    return found


def _days_open(concours_id: str) -> tuple[float, float]:
    """With a day to spare on each side, for time zones and hosts' clocks."""
    if ID.fullmatch(concours_id):
        return id_date(concours_id) - _DAY, id_date(concours_id) + 32 * _DAY
    with suppress(ValueError):
        midnight = datetime.fromisoformat(concours_id).replace(tzinfo=UTC).timestamp()
        return midnight - _DAY, midnight + 2 * _DAY
    return 0, 0


def _opened(session: Session, concours_id: str, numero: int | None) -> set[str]:
    query = select(MancheRow.partie_id).filter_by(concours=concours_id)
    query = query if numero is None else query.filter_by(numero=numero)
    return set(session.exec(query.join(PartieRow, col(PartieRow.id) == MancheRow.partie_id)))


def _place(session: Session, concours_id: str, numero: int) -> Target | None:
    row, parties = session.get(PlaceRow, (concours_id, numero)), boards(session, concours_id, numero)
    target = Target(f"{concours_id}/{numero}", "place", [row.nom] if row else [], parties, [(concours_id, numero)])
    return target if row or parties else None


def _contest(session: Session, concours_id: str) -> Target | None:
    row, parties = session.get(ConcoursRow, concours_id), boards(session, concours_id)
    places = list(session.exec(select(PlaceRow.concours, PlaceRow.numero).filter_by(concours=concours_id)))
    target = Target(concours_id, "concours", [row.titre] if row and row.titre else [], parties, places)
    return target if row or parties else None
