"""Turning a changed game into rows: its snapshot and events, what lists show of it, and how it ended."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from pydantic_core import to_json

from app.jeux.evenements import PartieTerminee, RetirerJoueur
from app.jeux.runner import RUNNER
from app.jeux.vue import Issue, Statut
from app.service.identifiers import place_key
from app.service.parties import codec
from app.service.parties.room import Room, to_datetime
from app.store.bulk import Row
from app.store.tables.concours import fins
from app.store.tables.parties import INVITATION, REFUS, mentions, to_archive
from app.store.tables.profils import rencontres, resultats
from app.store.transaction import Listing, Revision, Transaction

SECRET_BIT = 1
"""In `parties.attendus`, marks a turn in which each player may see only their own seats."""
JOINABLE_SECONDS = 3600
Outline = tuple[object, ...]


def outline(room: Room[Any]) -> Outline:
    """All that lists show of a game and that can change, except for the turn and the clock, which every move saves."""
    meta, sieges = room.meta, [(*vars(siege).values(),) for siege in room.partie.sieges]
    people = {**meta.holders}, meta.reservations, meta.rematch, meta.quick_play
    return room.partie.statut, sieges, people, meta.publique, meta.clock.held_until


def save(transaction: Transaction, room: Room[Any], before: Outline | None) -> Outline:
    """Save the game if it has changed. `before` is its outline when it was loaded, or None if the game is new."""
    partie, meta, evenements, after = room.partie, room.meta, room.evenements, outline(room)
    if not evenements and after == before:
        return after
    RUNNER.get().require_plans()
    shape = partie.shape and partie.shape.fingerprint
    is_relisted, meta.shape = after != before or meta.shape != shape, shape
    # A change without an event, such as a new name, keeps the date that retention counts from.
    date = room.now if evenements or before is None else transaction.last_change(room.id)
    columns = {
        "id": room.id,
        "version": meta.version,
        "tour": partie.tour,
        "attendus": to_bits(partie.sieges_attendus()) + SECRET_BIT * partie.tour_secret,
        "echeance": meta.clock.echeance,
        "date_activite": date,
        "snapshot": codec.dump(partie, meta),
    }
    listing = _listing(room, date) if is_relisted else None
    transaction.save(Revision(columns, codec.dump_evenements(evenements, meta.version), listing))
    room.evenements = []
    if listing or not all(evenement.is_reversible for evenement in evenements):  # a draft changes nobody's lists
        transaction.signal(meta.createur, *room.players, *[kept.identity for kept in meta.reservations])
    if listing:
        seated = [siege.nom for siege in partie.sieges]  # a player may only have been moved to another seat
        departures = [e.nom for e in evenements if isinstance(e, RetirerJoueur) and e.nom not in seated]
        _add_mentions(transaction, room, departures, is_new=before is None)
        if departures or (before and not evenements):
            transaction.notify_lists(room.id)
        if any(isinstance(evenement, PartieTerminee) for evenement in evenements):
            _record_end(transaction, room)
    return after


def to_bits(sieges: Iterable[int]) -> int:
    return sum([1 << siege for siege in sieges])


def from_bits(bits: int | None) -> list[int]:
    return [siege for siege in range(bits.bit_length()) if bits >> siege & 1] if bits else []


def _listing(room: Room[Any], date: float) -> Listing:
    partie, meta = room.partie, room.meta
    resume = {
        "regles": partie.options,
        "joueurs": partie.sieges,
        "resultat": partie.resultat,
        "entrainement": meta.entrainement,
        "delai": meta.clock.delai,
        "date_creation": to_datetime(meta.date_creation),
        "revanche": None if meta.rematch.withdrawn else meta.rematch.id,
    }
    rare = {
        "classee": meta.quick_play.classee,
        "concours": meta.board and meta.board.concours,
        "invites": room.invites(),
    }
    is_joinable = meta.holders and room.open_sieges and not any(kept.refus for kept in meta.reservations)
    columns = {
        "jeu": partie.jeu,
        "statut": partie.statut.value,
        "publique": meta.publique,
        "regles": partie.options["nom"],
        "shape": meta.shape,
        "joignable": date + max(JOINABLE_SECONDS, meta.clock.delai or 0) if is_joinable else None,
        "resume": to_json(resume | {name: value for name, value in rare.items() if value}).decode(),
    }
    people = {meta.createur, *room.players, *(kept.identity for kept in room.kept if kept.defi)}
    return Listing(columns, [_participant(room, identity, date) for identity in people if identity])


def _participant(room: Room[Any], identity: str, date: float) -> Row:
    meta, sieges = room.meta, room.sieges_of(identity)
    challenge = None if sieges else next((kept for kept in room.kept.of(identity) if kept.defi), None)
    has_not_played = room.partie.statut is Statut.EN_COURS and set(sieges).isdisjoint(meta.quick_play.ont_joue)
    return {
        "partie_id": room.id,
        "token_hash": identity,
        "jeu": room.partie.jeu,
        "statut": (REFUS if challenge.refus else INVITATION) if challenge else room.partie.statut.value,
        "activite": int(date * 1e6),
        "sieges": to_bits(sieges),
        "revanche": meta.rematch.id if identity in meta.rematch.offered_to else None,
        "pool": meta.quick_play.pool if has_not_played else None,
        "defi": challenge and challenge.defi,
    }


def _add_mentions(transaction: Transaction, room: Room[Any], departures: list[str], is_new: bool) -> None:
    meta = room.meta
    names: dict[str | None, str | None] = {room.caller.identity: departures[0]} if departures else {}
    if is_new:
        names |= dict.fromkeys(kept.identity for kept in meta.reservations)
    if is_new and meta.board:
        names[place_key(meta.board.concours, meta.board.numero)] = None
    for owner, nom in names.items():
        transaction.append(mentions, {"partie_id": room.id, "owner": owner, "numero": meta.version, "nom": nom})


def _record_end(transaction: Transaction, room: Room[Any]) -> None:
    partie, meta = room.partie, room.meta
    transaction.metric_events.append(("finished", partie.jeu))
    transaction.append(to_archive, {"date": room.now, "partie_id": room.id})
    if board := meta.board:
        place = {"concours": board.concours, "numero": board.numero, "manche": board.manche}
        transaction.append(fins, {**place, "arrival": room.caller.arrival, "essais": partie.score()})
    if meta.quick_play.pool and not meta.quick_play.ont_joue:  # it is not rated, so it is not one of the pair's three
        transaction.connection.execute(rencontres.delete().filter_by(partie_id=room.id))
    if profils := {siege: holder.profil for siege, holder in meta.holders.items() if holder.profil}:
        _append_resultats(transaction, room, profils)


def _append_resultats(transaction: Transaction, room: Room[Any], profils: dict[int, str]) -> None:
    partie, meta = room.partie, room.meta
    regles, resultat, seats = partie.options["nom"], partie.resultat, Counter(profils.values())
    is_standard = partie.create({"nom": regles}, "").options == partie.options
    counts = is_standard and partie.est_entamee and not (meta.entrainement or meta.board)
    for profil, siege in {profil: siege for siege, profil in profils.items()}.items():
        issue = resultat.issue if siege in resultat.gagnants else Issue.DEFAITE
        row = {"partie_id": room.id, "profil": profil, "date": room.now, "jeu": partie.jeu, "regles": regles}
        is_counted = counts and seats[profil] == 1 and partie.compte_pour(siege)
        row |= {"issue": issue.value if is_counted else None, "classee": meta.quick_play.classee}
        transaction.append(resultats, row)
