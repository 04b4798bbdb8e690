"""What an id that the operator has typed stands for."""

import re
from dataclasses import dataclass, field

from sqlmodel import Session, select

from app.service.admin.search import joueurs
from app.service.identifiers import place_key
from app.service.names.scrub import games_of
from app.service.profils.devices import identity_of
from app.store.tables.concours import ConcoursRow, PlaceRow
from app.store.tables.parties import PartieRow
from app.store.tables.profils import ProfilRow

_ID = re.compile(r"(?P<id>[0-9a-z-]{10,27})(?:/(?P<numero>[0-9]{1,9}))?")

Place = tuple[str, int]
"""A contest's id, and a place's number in that contest."""


@dataclass
class Target:
    id: str
    type: str
    """`partie`, `profil`, `concours` or `place`."""
    noms: list[str]
    owner: str = ""
    """What `scrub` knows a profile, a contest or a place by."""
    places: list[Place] = field(default_factory=list)
    parties: dict[str, str] = field(default_factory=dict)
    """The `jeu` of each game that shows its name."""
    identity: str | None = None
    """The person who has the profile, or who organises the contest."""


def find(session: Session, typed: str) -> Target | None:
    """A contest or a place that its organiser has deleted is still found, for as long as any of its boards is left."""
    if not (match := _ID.fullmatch(typed)):
        return None
    if partie := session.get(PartieRow, typed):
        return Target(typed, "partie", joueurs(partie.resume))
    row: ProfilRow | PlaceRow | ConcoursRow | None
    if row := session.get(ProfilRow, typed):
        identity = identity_of(session, typed) or ""
        target = Target(typed, "profil", [row.pseudo], identity, places_of(session, identity), identity=identity)
    elif match["numero"]:
        row = session.get(PlaceRow, place := (match["id"], int(match["numero"])))
        target = Target(place_key(*place), "place", [row.nom] if row else [], place_key(*place), [place])
    else:
        row = session.get(ConcoursRow, typed)
        places = list(session.exec(select(PlaceRow.concours, PlaceRow.numero).filter_by(concours=typed)))
        target = Target(typed, "concours", [row.titre] if row and row.titre else [], place_key(typed), places)
        target.identity = row.organisateur if row and not row.deleted else None
    target.parties = {partie_id: jeu for partie_id, jeu in games_of(session, target.owner).items() if jeu}
    return target if row or target.parties else None


def places_of(session: Session, identity: str) -> list[Place]:
    return list(session.exec(select(PlaceRow.concours, PlaceRow.numero).filter_by(identity=identity)))
