"""The operator's search of everything stored, private or not. It reads whole tables, so no route may use it."""

import heapq
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime

from pydantic_core import from_json
from sqlalchemy import Engine, select

from app.jeux.texte import appearance, normalize
from app.service.identifiers import id_date
from app.service.parties.room import to_datetime
from app.store.packing import unpacked
from app.store.scans import scan
from app.store.tables import metadata
from app.store.tables.concours import places
from app.store.tables.parties import mentions, parties

_concours, _profils = metadata.tables["concours"], metadata.tables["profils"]


@dataclass
class Entry:
    id: str
    """For a place, `CONTEST/NUMBER`."""
    type: str
    date_creation: datetime
    """For a place, the date of its contest."""
    noms: list[str]
    """The players, the pseudo or the title."""
    jeu: str | None = None
    statut: str | None = None
    publique: bool | None = None


@dataclass
class Filters:
    types: Collection[str]
    nom: str | None = None
    """Part of a name, whatever its case and accents."""
    jeu: str | None = None
    statut: str | None = None
    publique: bool | None = None


def search(engine: Engine, filters: Filters) -> Iterator[Entry]:
    """The entries that match, newest first."""
    kinds = {"partie": _parties(engine, filters), "profil": _people(engine)}
    kinds |= {"concours": _contests(engine), "place": _places(engine)}
    chosen = [entries for kind, entries in kinds.items() if kind in filters.types]
    part = _plain(filters.nom or "")
    for entry in heapq.merge(*chosen, key=lambda entry: entry.date_creation, reverse=True):
        asked = (filters.jeu, entry.jeu), (filters.statut, entry.statut), (filters.publique, entry.publique)
        named = filters.nom is None or any(part in _plain(nom) for nom in entry.noms)
        if named and all(wanted in (None, value) for wanted, value in asked):
            yield entry


def joueurs(resume: str) -> list[str]:
    """The names in a game's summary. A corrupt summary has none, so that the game can still be listed and deleted."""
    with suppress(ValueError, LookupError, TypeError):
        row = from_json(unpacked(resume))
        return [str(j["nom"]) for j in row["joueurs"]] + [str(invite["pseudo"]) for invite in row.get("invites", ())]
    return []


def _parties(engine: Engine, filters: Filters) -> Iterator[Entry]:
    left = _departures(engine) if filters.nom else {}
    query = select(parties.c.id, parties.c.resume, parties.c.jeu, parties.c.statut, parties.c.publique)
    for partie_id, resume, *facts in scan(engine, query):
        noms = list(dict.fromkeys([*joueurs(resume), *left.get(partie_id, ())]))
        yield Entry(partie_id, "partie", to_datetime(id_date(partie_id)), noms, *facts)


def _departures(engine: Engine) -> dict[str, list[str]]:
    """For each game, the names of the players who gave a seat back before the start."""
    left = defaultdict(list)
    for row in scan(engine, select(*mentions.primary_key, mentions.c.nom).where(mentions.c.nom.is_not(None)), keys=3):
        left[row.partie_id].append(row.nom)
    return left


def _people(engine: Engine) -> Iterator[Entry]:
    for row in scan(engine, select(_profils.c.id, _profils.c.date_creation, _profils.c.pseudo)):
        yield Entry(row.id, "profil", to_datetime(row.date_creation), [row.pseudo])


def _contests(engine: Engine) -> Iterator[Entry]:
    query = select(*_concours.c["ordre", "id", "date_creation", "titre", "jeu", "settled"])
    for row in scan(engine, query):
        noms, statut = [row.titre] if row.titre else [], "terminee" if row.settled else "en_cours"
        yield Entry(row.id, "concours", to_datetime(row.date_creation), noms, row.jeu, statut)


def _places(engine: Engine) -> Iterator[Entry]:
    for concours in _contests(engine):
        for numero, nom in scan(engine, select(places.c.numero, places.c.nom).filter_by(concours=concours.id)):
            yield replace(concours, id=f"{concours.id}/{numero}", type="place", noms=[nom])


def _plain(nom: str) -> str:
    return appearance(normalize(nom).replace("œ", "oe").replace("æ", "ae"))
