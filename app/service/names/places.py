"""Renaming a participant in a contest: first the place, then each of its boards."""

from typing import Any

from app.service.concours.places import Places
from app.service.core import Core
from app.service.identifiers import place_key
from app.service.names.scrub import change_games, forget_answers, rename
from app.service.parties.room import Room
from app.service.profils import pseudos
from app.store.tables.concours import PlaceRow
from app.store.tables.parties import receipts
from app.store.transaction import Transaction


def rename_place(places: Places, place: PlaceRow, nom: str) -> None:
    """Also empties the stored answers that showed the place under its old name."""
    if nom != place.nom:
        places.rename(place, nom)
        forget_answers(places.transaction, receipts.c.subject == place_key(place.concours, place.numero))


async def rename_boards(core: Core, concours_id: str, numero: int) -> None:
    """Give each board the name that its place has now, so that two renamings at once leave them all alike."""

    def change(transaction: Transaction, partie_id: str, _jeu: str) -> bool:
        place, changed = transaction.session.get(PlaceRow, (concours_id, numero)), False

        def rename_seat(room: Room[Any]) -> None:
            nonlocal changed
            if place:
                changed = rename(transaction, room, {(1, room.partie.sieges[0].nom): pseudos.variants(place.nom)})

        core.games.edit_if_readable(transaction, partie_id, rename_seat)
        return changed

    await change_games(core, place_key(concours_id, numero), change)
