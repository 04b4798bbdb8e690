"""Games and events to and from the text that the store keeps. Whatever is written here must stay readable."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import MISSING, Field, fields
from functools import cache
from typing import Any

import orjson

from app.jeux.contrat import Json, PartieCommune
from app.jeux.evenements import EVENEMENTS_COMMUNS, Evenement
from app.service.errors import NotFoundError, WrongJeuError
from app.service.identity import Caller
from app.service.parties.room import Metadata, P, Room, to_datetime
from app.store.archives import Journal
from app.store.tables.parties import EVENEMENTS_PER_ROW

_FORMAT = 1
"""Of what surrounds the game's own snapshot, which has a format of its own."""


class UnreadableSnapshotError(Exception):
    """Corrupt, or written by a newer release."""


def dump(room: Room[Any]) -> str:
    saved = {"format": _FORMAT, "jeu": room.partie.jeu, "dossier": room.meta, "partie": room.partie.snapshot()}
    return orjson.dumps(saved).decode()


def load(jeu: type[P], partie_id: str, snapshot: str | None, caller: Caller, now: float) -> Room[P]:
    if snapshot is None:
        raise NotFoundError
    try:
        saved = orjson.loads(snapshot)
        if saved["format"] != _FORMAT:
            raise ValueError("unknown format")
        if saved["jeu"] == jeu.jeu:
            return Room(partie_id, jeu.load(saved["partie"]), Metadata(**saved["dossier"]), caller, now, new=False)
    except Exception as error:  # even a refusal: it is not the caller's fault, and may quote what is hidden
        raise UnreadableSnapshotError(partie_id) from error
    raise WrongJeuError(partie_id, saved["jeu"])


def jeu_of(snapshot: str) -> str:
    try:
        return str(orjson.loads(snapshot)["jeu"])
    except (ValueError, LookupError, TypeError) as error:
        raise UnreadableSnapshotError from error


def createur(snapshot: str | None) -> str | None:
    """Of a game that cannot be loaded, if that much can be read."""
    with suppress(ValueError, LookupError, TypeError):
        return str(orjson.loads(snapshot or "")["dossier"]["createur"])
    return None


def dump_evenements(evenements: Sequence[Evenement], version: int) -> list[tuple[int, str]]:
    """As rows: the number of the last event, and a JSON list. `version` is the number of the last of all."""
    rows = []
    for start in range(0, len(evenements), EVENEMENTS_PER_ROW):
        records = [evenement.record() for evenement in evenements[start : start + EVENEMENTS_PER_ROW]]
        rows.append((version - len(evenements) + start + len(records), orjson.dumps(records).decode()))
    return rows


def load_evenements(jeu: type[PartieCommune], journal: Journal, apres: int, limite: int) -> list[Json]:
    """As clients see them. They were checked when they were made, and are not checked again."""
    evenements, defaults = [], _defaults(jeu)
    for last, seconds, contenu in journal.rows:
        records, date = orjson.loads(contenu), to_datetime(seconds)
        for numero, record in enumerate(records, last - len(records) + 1):
            if apres < numero <= apres + limite:
                evenement = {"numero": numero, "date": date, **jeu.expand(record)}
                for name, default in defaults[record["type"]].items():
                    evenement.setdefault(name, default)
                evenements.append(evenement)
    return evenements


@cache
def _defaults(jeu: type[PartieCommune]) -> dict[str, Json]:
    """By type of event, the fields that have a default. An event stored before a field was added takes that."""
    return {
        vars(kind)["type"]: {f.name: value for f in fields(kind) if (value := _default(f)) is not MISSING}
        for kind in (*EVENEMENTS_COMMUNS, *jeu.evenements)
    }


def _default(field: Field[Any]) -> Any:
    return field.default if field.default_factory is MISSING else field.default_factory()
