"""Games and events to and from the text that the store keeps. Whatever is written here must stay readable for ever."""

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress

from pydantic_core import from_json, to_json

from app.jeux.contrat import Json, PartieCommune
from app.jeux.evenements import Evenement
from app.service.errors import NotFoundError, WrongJeuError
from app.service.parties.clock import Clock
from app.service.parties.metadata import Board, Holder, Metadata, QuickPlay, Rematch, Reservation, Reservations
from app.service.parties.room import P, to_datetime
from app.store.archives import StoredEvents
from app.store.packing import unpacked
from app.store.tables.parties import EVENEMENTS_PER_ROW

_FORMAT = 1
"""The format of the envelope. The game's own snapshot, inside it, has a separate format number."""


class UnreadableSnapshotError(Exception):
    """The snapshot is corrupt, or was written by a newer release."""


def dump(partie: PartieCommune, meta: Metadata) -> str:
    dossier = {name: value for name, value in _flatten(meta).items() if value}  # empty values are not stored
    return to_json({"format": _FORMAT, "jeu": partie.jeu, "dossier": dossier, "partie": partie.snapshot()}).decode()


def load(jeux: Mapping[str, type[P]], partie_id: str, snapshot: str | None) -> tuple[P, Metadata]:
    """The game must be of one of the kinds in `jeux`."""
    if snapshot is None:
        raise NotFoundError
    try:
        saved = from_json(unpacked(snapshot))
        if saved["format"] != _FORMAT:
            raise ValueError("unknown format")
        if saved["jeu"] in jeux:
            return jeux[saved["jeu"]].load(saved["partie"]), _unflatten(saved["dossier"])
    except Exception as error:  # even a refusal: it is not the caller's fault, and may quote what is hidden
        raise UnreadableSnapshotError(partie_id) from error
    raise WrongJeuError(partie_id, saved["jeu"])


def _flatten(meta: Metadata) -> Json:
    return {
        "createur": meta.createur,
        "date_creation": meta.date_creation,
        "publique": meta.publique,
        "entrainement": meta.entrainement,
        "delai": meta.clock.delai,
        "reservee": meta.is_rematch,
        "version": meta.version,
        "echeance": meta.clock.echeance,
        "wound": meta.clock.started_at,
        "held": meta.clock.held_until,
        "shape": meta.shape,
        "revanche": meta.rematch.id,
        "token_hashes": {siege: holder.identity for siege, holder in meta.holders.items()},
        "profils": {siege: holder.profil for siege, holder in meta.holders.items() if holder.profil},
        "precedente": meta.precedente,
        "invites": meta.rematch.offered_to,
        "refusants": meta.rematch.declined_by,
        "retiree": meta.rematch.withdrawn,
        "pool": meta.quick_play.pool,
        "classee": meta.quick_play.classee,
        "ont_joue": meta.quick_play.ont_joue,
        "board": meta.board and meta.board._asdict(),
        "gardes": [kept._asdict() for kept in meta.reservations],
    }


def _unflatten(stored: Json) -> Metadata:
    get, board = stored.get, Board(**stored["board"]) if "board" in stored else None
    closes_at = board.date_fin if board else math.inf
    return Metadata(
        createur=get("createur", ""),
        date_creation=get("date_creation", 0),
        publique=get("publique", False),
        entrainement=get("entrainement", False),
        clock=Clock(get("delai"), get("echeance"), get("wound", 0), closes_at, get("held", 0)),
        version=get("version", 0),
        holders={int(n): Holder(who, get("profils", {}).get(n)) for n, who in get("token_hashes", {}).items()},
        reservations=Reservations(Reservation(**kept) for kept in get("gardes", ())),
        is_rematch=get("reservee", False),
        precedente=get("precedente"),
        rematch=Rematch(get("revanche"), tuple(get("invites", ())), tuple(get("refusants", ())), get("retiree", False)),
        quick_play=QuickPlay(get("pool"), get("classee", False), tuple(get("ont_joue", ()))),
        board=board,
        shape=get("shape"),
    )


def createur(snapshot: str | None) -> str | None:
    """The creator of a game that cannot be loaded, if that much can be read. Empty if the server made the game."""
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        return str(from_json(unpacked(snapshot or ""))["dossier"].get("createur", ""))
    return None


def dump_evenements(evenements: Sequence[Evenement], version: int) -> list[tuple[int, str]]:
    """Rows of events, each as the number of its last event and a JSON list. The very last event is number `version`."""
    rows = []
    for start in range(0, len(evenements), EVENEMENTS_PER_ROW):
        records = [evenement.record() for evenement in evenements[start : start + EVENEMENTS_PER_ROW]]
        rows.append((version - len(evenements) + start + len(records), to_json(records).decode()))
    return rows


def load_evenements(
    jeu: type[PartieCommune], stored: StoredEvents, apres: int, limite: int, complete: bool = False
) -> list[Json]:
    """The events with their numbers and dates. The API's schema fills in any field added since they were stored."""
    evenements = []
    for last, seconds, contenu in stored.rows:
        records, date = from_json(contenu), to_datetime(seconds)
        for numero, record in enumerate(records, last - len(records) + 1):
            if apres < numero <= apres + limite:
                evenements.append({"numero": numero, "date": date, **jeu.expand(record, complete=complete)})
    return evenements
