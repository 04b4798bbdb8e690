"""Games and events to and from the text that the store keeps. Whatever is written here must stay readable."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import MISSING, Field, fields, is_dataclass
from functools import cache, lru_cache
from typing import Any

import orjson

from app.jeux.contrat import Json, PartieCommune
from app.jeux.evenements import EVENEMENTS_COMMUNS, Evenement
from app.service.errors import NotFoundError, WrongJeuError
from app.service.identity import Caller
from app.service.parties.room import Metadata, P, Room, to_datetime
from app.store.archives import Journal
from app.store.packing import unpacked
from app.store.tables.parties import EVENEMENTS_PER_ROW

_FORMAT = 1
"""Of what surrounds the game's own snapshot, which has a format of its own."""


class UnreadableSnapshotError(Exception):
    """Corrupt, or written by a newer release."""


def dump(room: Room[Any]) -> str:
    meta = {name: value for name, value in vars(room.meta).items() if value}  # every default is empty
    saved = {"format": _FORMAT, "jeu": room.partie.jeu, "dossier": meta, "partie": room.partie.snapshot()}
    return orjson.dumps(saved).decode()


def load(jeu: type[P], partie_id: str, snapshot: str | None, caller: Caller, now: float) -> Room[P]:
    if snapshot is None:
        raise NotFoundError
    try:
        saved = orjson.loads(unpacked(snapshot))
        if saved["format"] != _FORMAT:
            raise ValueError("unknown format")
        if saved["jeu"] == jeu.jeu:
            return Room(partie_id, jeu.load(saved["partie"]), Metadata(**saved["dossier"]), caller, now, new=False)
    except Exception as error:  # even a refusal: it is not the caller's fault, and may quote what is hidden
        raise UnreadableSnapshotError(partie_id) from error
    raise WrongJeuError(partie_id, saved["jeu"])


def jeu_of(snapshot: str) -> str:
    try:
        return str(orjson.loads(unpacked(snapshot))["jeu"])
    except (ValueError, LookupError, TypeError) as error:
        raise UnreadableSnapshotError from error


def createur(snapshot: str | None) -> str | None:
    """Of a game that cannot be loaded, if that much can be read. Empty if the server made it."""
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        return str(orjson.loads(unpacked(snapshot or ""))["dossier"].get("createur", ""))
    return None


def dump_evenements(evenements: Sequence[Evenement], version: int) -> list[tuple[int, str]]:
    """As rows: the number of the last event, and a JSON list. `version` is the number of the last of all."""
    rows = []
    for start in range(0, len(evenements), EVENEMENTS_PER_ROW):
        records = [evenement.record() for evenement in evenements[start : start + EVENEMENTS_PER_ROW]]
        rows.append((version - len(evenements) + start + len(records), orjson.dumps(records).decode()))
    return rows


def load_evenements(jeu: type[PartieCommune], journal: Journal, apres: int, limite: int) -> list[bytes]:
    """As the JSON that clients get. They were checked when they were made, and are not checked again."""
    evenements: list[bytes] = []
    for last, seconds, contenu in journal.rows:
        row = _render_row(jeu, last, seconds, contenu)
        before = last - len(row)
        evenements += row[max(0, apres - before) : max(0, apres + limite - before)]
    return evenements


@lru_cache(maxsize=512)  # about 10 MB. All who follow a game read the same rows
def _render_row(jeu: type[PartieCommune], last: int, seconds: float, contenu: str | bytes) -> list[bytes]:
    records, defaults = orjson.loads(contenu), _defaults(jeu)
    date = orjson.dumps(to_datetime(seconds), option=orjson.OPT_UTC_Z)
    row = []
    for numero, record in enumerate(records, last - len(records) + 1):
        evenement = jeu.expand(record)
        if not evenement.keys() >= (added := defaults[record["type"]]).keys():
            evenement = evenement | {name: default for name, default in added.items() if name not in evenement}
        fields = orjson.dumps(evenement, default=_render_part, option=orjson.OPT_PASSTHROUGH_DATACLASS)
        row.append(b'{"numero":%d,"date":%b,%b' % (numero, date, fields[1:]))
    return row


_PARTS: dict[int, tuple[object, orjson.Fragment]] = {}


def _render_part(part: Any) -> orjson.Fragment:
    """The same few objects, such as the 52 cards, make most of the events. Each is kept, so its id is never reused."""
    if id(part) in _PARTS:
        return _PARTS[id(part)][1]
    rendered = orjson.Fragment(orjson.dumps(part, default=dict))
    if len(_PARTS) < 256 and is_dataclass(part) and vars(type(part))["__dataclass_params__"].frozen:
        _PARTS[id(part)] = (part, rendered)
    return rendered


@cache
def _defaults(jeu: type[PartieCommune]) -> dict[str, Json]:
    """By type of event, the fields that have a default. An event stored before a field was added takes that."""
    return {
        vars(kind)["type"]: {f.name: value for f in fields(kind) if (value := _default(f)) is not MISSING}
        for kind in (*EVENEMENTS_COMMUNS, *jeu.evenements)
    }


def _default(field: Field[Any]) -> Any:
    if "exclude_if" in field.metadata:  # it is shown only where it has a value
        return MISSING
    return field.default if field.default_factory is MISSING else field.default_factory()
