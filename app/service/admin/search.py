"""Finding anything that is stored, private or not. It reads whole tables, so no route may use it."""

import heapq
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import chain

import orjson
from sqlalchemy import Engine, select

from app.jeux.texte import appearance, normalize
from app.service.identifiers import id_date
from app.service.parties.room import to_datetime
from app.store.packing import decompress, unpacked
from app.store.scans import scan
from app.store.tables import metadata
from app.store.tables.concours import places
from app.store.tables.parties import archives, evenements, parties

_concours, _profils = metadata.tables["concours"], metadata.tables["profils"]
_DEPARTURE = re.compile(rb'"type":"retirer_joueur","siege":\d+,"nom":("(?:[^"\\]|\\.)*")')


@dataclass
class Entry:
    id: str
    """A place's is its contest's, a slash and its number."""
    type: str
    date_creation: datetime
    """A place has its contest's."""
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
    """Newest first."""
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
    """Empty if the row is corrupt, which must not keep it from being listed or deleted."""
    with suppress(ValueError, LookupError, TypeError):
        return [str(joueur["nom"]) for joueur in orjson.loads(unpacked(resume))["joueurs"]]
    return []


def _parties(engine: Engine, filters: Filters) -> Iterator[Entry]:
    left = _departures(engine) if filters.nom else {}
    query = select(parties.c.id, parties.c.resume, parties.c.jeu, parties.c.statut, parties.c.publique)
    for partie_id, resume, *facts in scan(engine, query):
        noms = list(dict.fromkeys([*joueurs(resume), *left.get(partie_id, ())]))
        yield Entry(partie_id, "partie", to_datetime(id_date(partie_id)), noms, *facts)


def _departures(engine: Engine) -> dict[str, list[str]]:
    """By game, those who gave a seat back before the start. Only its events still name them."""
    rows = select(*evenements.primary_key, evenements.c.contenu).where(evenements.c.contenu.contains("retirer_joueur"))
    packed = select(*archives.primary_key, archives.c.contenu)
    left = defaultdict(list)
    for partie_id, _, contenu in chain(scan(engine, rows, keys=2), scan(engine, packed, keys=2)):
        with suppress(ValueError):  # a corrupt game must not keep the others from being found
            for nom in _DEPARTURE.findall(contenu.encode() if isinstance(contenu, str) else decompress(contenu)):
                left[partie_id].append(orjson.loads(nom))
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
