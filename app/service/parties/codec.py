"""Games and events to and from the text that the store keeps. Whatever is written here must stay readable."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pydantic_core import from_json, to_json

from app.jeux.contrat import Json, PartieCommune
from app.jeux.evenements import Evenement
from app.service.errors import NotFoundError, WrongJeuError
from app.service.identity import Caller
from app.service.parties.metadata import Metadata
from app.service.parties.room import P, Room, to_datetime
from app.store.archives import StoredEvents
from app.store.packing import unpacked
from app.store.tables.parties import EVENEMENTS_PER_ROW

_FORMAT = 1
"""Of what surrounds the game's own snapshot, which has a format of its own."""


class UnreadableSnapshotError(Exception):
    """Corrupt, or written by a newer release."""


def dump(room: Room[Any]) -> str:
    meta = {name: value for name, value in vars(room.meta).items() if value}  # every default is empty
    saved = {"format": _FORMAT, "jeu": room.partie.jeu, "dossier": meta, "partie": room.partie.snapshot()}
    return to_json(saved).decode()


def load(jeu: type[P], partie_id: str, snapshot: str | None, caller: Caller, now: float) -> Room[P]:
    if snapshot is None:
        raise NotFoundError
    try:
        saved = from_json(unpacked(snapshot))
        if saved["format"] != _FORMAT:
            raise ValueError("unknown format")
        if saved["jeu"] == jeu.jeu:
            return Room(partie_id, jeu.load(saved["partie"]), Metadata(**saved["dossier"]), caller, now, new=False)
    except Exception as error:  # even a refusal: it is not the caller's fault, and may quote what is hidden
        raise UnreadableSnapshotError(partie_id) from error
    raise WrongJeuError(partie_id, saved["jeu"])


def jeu_of(snapshot: str) -> str:
    try:
        return str(from_json(unpacked(snapshot))["jeu"])
    except (ValueError, LookupError, TypeError) as error:
        raise UnreadableSnapshotError from error


def createur(snapshot: str | None) -> str | None:
    """Of a game that cannot be loaded, if that much can be read. Empty if the server made it."""
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        return str(from_json(unpacked(snapshot or ""))["dossier"].get("createur", ""))
    return None


def dump_evenements(evenements: Sequence[Evenement], version: int) -> list[tuple[int, str]]:
    """As rows: the number of the last event, and a JSON list. `version` is the number of the last of all."""
    rows = []
    for start in range(0, len(evenements), EVENEMENTS_PER_ROW):
        records = [evenement.record() for evenement in evenements[start : start + EVENEMENTS_PER_ROW]]
        rows.append((version - len(evenements) + start + len(records), to_json(records).decode()))
    return rows


def load_evenements(jeu: type[PartieCommune], stored: StoredEvents, apres: int, limite: int) -> list[Json]:
    """Numbered and dated. Their schema fills in any field that was added since they were stored."""
    evenements = []
    for last, seconds, contenu in stored.rows:
        records, date = from_json(contenu), to_datetime(seconds)
        for numero, record in enumerate(records, last - len(records) + 1):
            if apres < numero <= apres + limite:
                evenements.append({"numero": numero, "date": date, **jeu.expand(record)})
    return evenements
