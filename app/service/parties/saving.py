"""The one place where a change to a game is saved."""

from typing import Any

import orjson

from app.jeux.evenements import EVENEMENTS_COMMUNS
from app.service.parties import codec
from app.service.parties.room import Room, to_datetime
from app.store.transaction import Listing, Revision, Transaction

_COMMUNS = frozenset(EVENEMENTS_COMMUNS)


def save(transaction: Transaction, room: Room[Any]) -> None:
    """Hand the game and its new events to the transaction, unless the command left it as it was."""
    if not room.changed:
        return
    evenements, room.evenements, room.changed = room.evenements, [], False
    partie, meta = room.partie, room.meta
    # Only the shared events change what a listing shows, but for `tour`, which has a column.
    relist = meta.version == len(evenements) or not _COMMUNS.isdisjoint(map(type, evenements))
    transaction.save(
        Revision(
            id=room.id,
            jeu=partie.jeu,
            version=meta.version,
            tour=partie.tour,
            echeance=meta.echeance,
            date=room.now,
            snapshot=codec.dump(room),
            evenements=codec.dump_evenements(evenements, meta.version),
            listing=_listing(room) if relist else None,
        )
    )


def _listing(room: Room[Any]) -> Listing:
    partie, meta = room.partie, room.meta
    resume = {
        "regles": partie.options,
        "joueurs": partie.sieges,
        "resultat": partie.resultat,
        "entrainement": meta.entrainement,
        "delai": meta.delai,
        "date_creation": to_datetime(meta.date_creation),
    }
    token_hashes = {meta.createur, *meta.token_hashes.values()}
    return Listing(partie.statut.value, meta.publique, orjson.dumps(resume).decode(), token_hashes)
