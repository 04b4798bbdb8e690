"""Changing the names at one table: in its state, in its lists and in its events."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from pydantic_core import from_json, to_json
from sqlmodel import select

from app.jeux.contrat import PartieCommune
from app.jeux.texte import appearance
from app.service.identity import Caller
from app.service.parties import codec
from app.service.parties.room import Room
from app.service.parties.saving import save
from app.store import archives
from app.store.tables.parties import PartieRow
from app.store.transaction import Transaction

Jeux = Mapping[str, type[PartieCommune]]


def open_room(transaction: Transaction, jeux: Jeux, partie_id: str) -> Room[Any] | None:
    """At the date of its last change, which retention counts from. None if it is gone or corrupt."""
    if snapshot := transaction.snapshot(partie_id):
        stored = select(PartieRow.jeu, PartieRow.date_activite).filter_by(id=partie_id)
        jeu, date = transaction.connection.execute(stored).one()
        with suppress(codec.UnreadableSnapshotError):
            return codec.load(jeux[jeu], partie_id, snapshot, Caller(), date)
    return None


def seats_of(room: Room[Any], identity: str | None) -> list[tuple[int, str, str | None]]:
    """Those that a person holds or is kept, each with the name and the profile that it shows."""
    held = [(s.siege, s.nom, s.profil) for s in room.partie.sieges if s.siege in room.sieges_of(identity)]
    return held + [(g["siege"], g["pseudo"], g["profil"]) for g in room.gardes if g["identity"] == identity]


def rename_seats(transaction: Transaction, room: Room[Any], noms: Mapping[int, Iterator[str]]) -> None:
    """Each takes the first of its names that nobody else has had at this table, so that the export still replays."""
    if not noms:
        return
    shown = {s.siege: s.nom for s in room.partie.sieges} | {garde["siege"]: garde["pseudo"] for garde in room.gardes}
    stored = archives.journal(transaction.session, room.id, 0, room.meta.version)
    named = [e["nom"] for *_, contenu in (stored.rows if stored else ()) for e in _arrivals(_read(contenu))]
    taken, before = set(map(appearance, [*shown.values(), *named])), dict(shown)
    for siege, candidates in noms.items():
        old = shown[siege]
        shown[siege] = next(nom for nom in candidates if appearance(nom) not in taken - {appearance(old)})
        taken.add(appearance(shown[siege]))
    for joueur in room.partie.sieges:
        joueur.nom = shown[joueur.siege]
    for garde in room.meta.gardes:
        garde["pseudo"] = shown[garde["siege"]] if garde["siege"] in noms else garde["pseudo"]

    def renamed(siege: int, nom: str) -> str:
        """By seat first, since two may show one name. One who changed seats before the start is found by name."""
        if before.get(siege) == nom:
            return shown[siege]
        return next((shown[other] for other in noms if before[other] == nom), nom)

    archives.rewrite(transaction.connection, room.id, partial(_rename_in_events, renamed))
    room.changed = room.relist = True
    save(transaction, room)
    transaction.retouch(room.id)


def _rename_in_events(renamed: Callable[[int, str], str], contenu: bytes) -> bytes:
    if not (arrivals := _arrivals(evenements := _read(contenu))):
        return contenu
    for evenement in arrivals:
        evenement["nom"] = renamed(evenement["siege"], evenement["nom"])
    return to_json(evenements)


def _read(contenu: str | bytes) -> Any:
    with suppress(ValueError):  # a corrupt row must not keep the others from being renamed
        return from_json(contenu)
    return []


def _arrivals(evenements: Any) -> list[dict[str, Any]]:
    return [evenement for evenement in evenements if evenement["type"] in ("ajouter_joueur", "retirer_joueur")]
