"""The one place where a change to a game is saved, and so where its end is noticed."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from pydantic_core import to_json

from app.jeux.evenements import EVENEMENTS_COMMUNS, PartieTerminee, RetirerJoueur
from app.jeux.vue import Issue, Statut
from app.service.parties import codec
from app.service.parties.room import Room, to_datetime
from app.store.tables.concours import fins
from app.store.tables.parties import INVITATION, REFUS, to_archive
from app.store.tables.profils import resultats
from app.store.transaction import Listing, Participant, Revision, Transaction

_COMMUNS = frozenset(EVENEMENTS_COMMUNS)
_JOIGNABLE = 3600


def save(transaction: Transaction, room: Room[Any]) -> None:
    """Hand the game and its new events to the transaction, unless the command left it as it was."""
    if not room.changed:
        return
    partie, meta, evenements = room.partie, room.meta, room.evenements
    kinds = {type(evenement) for evenement in evenements}
    # Only the shared events change what a listing shows, but for what has a column of its own.
    relist = room.relist or not _COMMUNS.isdisjoint(kinds)
    room.evenements, room.changed, room.relist = [], False, False
    transaction.save(
        Revision(
            id=room.id,
            jeu=partie.jeu,
            version=meta.version,
            tour=partie.tour,
            attendus=to_bits(partie.sieges_attendus()),
            echeance=meta.echeance,
            date=room.now,
            snapshot=codec.dump(room),
            evenements=codec.dump_evenements(evenements, meta.version),
            listing=_listing(room) if relist else None,
        )
    )
    if relist or not all(kind.detour for kind in kinds):  # a draft is nothing to a person's list of games
        kept = [garde["identity"] for garde in meta.gardes]
        transaction.signal(meta.createur, room.caller.identity or "", *meta.token_hashes.values(), *kept)
    if RetirerJoueur in kinds:
        transaction.retouch(room.id)
    if PartieTerminee in kinds:
        transaction.counted.append(("finished", partie.jeu))
        transaction.append(to_archive, {"date": room.now, "partie_id": room.id})
        _append_resultats(transaction, room)
        if board := meta.board:
            place = {"concours": board["concours"], "numero": board["numero"], "manche": board["manche"]}
            essais = partie.tour if partie.resultat.gagnants else None
            transaction.append(fins, {**place, "arrival": room.caller.arrival, "essais": essais})


def to_bits(sieges: Iterable[int]) -> int:
    return sum([1 << siege for siege in sieges])


def from_bits(bits: int | None) -> list[int]:
    return [siege for siege in range(bits.bit_length()) if bits >> siege & 1] if bits else []


def _listing(room: Room[Any]) -> Listing:
    partie, meta = room.partie, room.meta
    resume = {
        "regles": partie.options,
        "joueurs": partie.sieges,
        "resultat": partie.resultat,
        "entrainement": meta.entrainement,
        "delai": meta.delai,
        "date_creation": to_datetime(meta.date_creation),
        "revanche": meta.revanche,
    }
    rare = {"classee": meta.classee, "concours": meta.board and meta.board["concours"], "invites": room.invites()}
    resume |= {name: value for name, value in rare.items() if value}
    waiting = meta.token_hashes and room.sieges_ouverts and not any(garde["refus"] for garde in meta.gardes)
    people = {meta.createur, *meta.token_hashes.values(), *(g["identity"] for g in room.gardes if g["defi"])}
    return Listing(
        statut=partie.statut.value,
        publique=meta.publique,
        regles=partie.options["nom"],
        joignable=room.now + max(_JOIGNABLE, meta.delai or 0) if waiting else None,
        resume=to_json(resume).decode(),
        participants=[_participant(room, who) for who in people if who],
    )


def _participant(room: Room[Any], identity: str) -> Participant:
    meta, sieges = room.meta, room.sieges_of(identity)
    unplayed = room.partie.statut is Statut.EN_COURS and set(sieges).isdisjoint(meta.ont_joue)
    revanche = meta.revanche if identity in meta.invites else None
    statut, defi = room.partie.statut.value, None
    for garde in room.gardes:
        if garde["defi"] and garde["identity"] == identity and not sieges:
            statut, defi = REFUS if garde["refus"] else INVITATION, garde["defi"]
    pool = meta.pool if unplayed else None
    return Participant(identity, statut, int(room.now * 1e6), to_bits(sieges), revanche, pool, defi)


def _append_resultats(transaction: Transaction, room: Room[Any]) -> None:
    partie, meta = room.partie, room.meta
    if not meta.profils:
        return
    regles, resultat = partie.options["nom"], partie.resultat
    counts = not (meta.entrainement or meta.board) and partie.create({"nom": regles}, "").options == partie.options
    counts = counts and partie.est_entamee
    seats = Counter(meta.profils.values())
    for profil, siege in {profil: int(siege) for siege, profil in meta.profils.items()}.items():
        issue = resultat.issue if siege in resultat.gagnants else Issue.DEFAITE
        row = {"partie_id": room.id, "profil": profil, "date": room.now, "jeu": partie.jeu, "regles": regles}
        row |= {"issue": issue.value if counts and seats[profil] == 1 else None, "classee": meta.classee}
        transaction.append(resultats, row)
