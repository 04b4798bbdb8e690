"""Giving a profile or a place another name, wherever it shows."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any

from sqlmodel import Session, col, delete

from app.jeux.texte import pseudo_key
from app.service.admin import receipts
from app.service.admin.batches import in_batches
from app.service.admin.seats import Jeux, open_room, rename_seats, seats_of
from app.service.admin.targets import Place, Target, boards, person
from app.service.concours import places
from app.service.concours.closing import lock_of
from app.service.parties.room import Room
from app.service.profils import pseudos
from app.service.profils.counting import PROFILS_LOCK
from app.service.profils.pairing import PAIRING_LOCK
from app.service.service import Service
from app.store.tables.concours import ConcoursRow, PlaceRow
from app.store.tables.profils import OfferRow, ProfilRow
from app.store.transaction import Transaction


class Renaming:
    """Every step can be made again, so one that is cut short is finished by running it once more."""

    def __init__(self, service: Service, jeux: Jeux) -> None:
        self._service, self._writer, self._jeux = service, service.writer, jeux

    async def rename(self, target: Target, nom: str) -> None:
        if target.type == "profil":
            target = await self._rename_profil(target, nom)
        else:
            await self._rename_place(*target.places[0], lambda *_: nom)
        renamed = {target.id, *target.parties, *(f"{concours}/{numero}" for concours, numero in target.places)}
        await receipts.forget(self._service.database.reads, self._writer, renamed)

    async def _rename_profil(self, profil: Target, pseudo: str) -> Target:
        """Gives all that it holds by the end."""

        def check(transaction: Transaction) -> None:
            self._service.people.check_pseudo(transaction.session, pseudo, profil.id)

        def rename(transaction: Transaction) -> None:
            check(transaction)
            if row := transaction.session.get(ProfilRow, profil.id):
                row.pseudo, row.pseudo_key = pseudo, pseudo_key(pseudo)

        def withdraw_offers(transaction: Transaction) -> None:
            theirs = delete(OfferRow).filter_by(identity=profil.identity, partie_id=None).returning(col(OfferRow.id))
            transaction.signal(*transaction.connection.scalars(theirs))  # their calls then offer again

        def shows(nom: str) -> bool:
            """Whether that is the pseudo, as in `Léa` or `Léa 2`."""
            return pseudo_key(profil.noms[0]) in (pseudo_key(nom), pseudo_key(re.sub(r" \d+$", "", nom)))

        def of_place(session: Session, concours: ConcoursRow, place: PlaceRow) -> str | None:
            if concours.sur_invitation or not (place.profil == profil.id or shows(place.nom)):
                return None  # a name that the organiser gave is their record, and one from before may be a secret
            place.profil = profil.id
            return places.free_nom(session, concours, place, pseudos.variants(pseudo), profil.id)

        def of_seats(room: Room[Any]) -> dict[int, Iterator[str]]:
            # Several seats at one table are several people at one keyboard.
            theirs = [] if room.meta.board else seats_of(room, profil.identity)
            alone = len(theirs) == 1 and theirs[0][2] == profil.id
            return {siege: pseudos.variants(pseudo) for siege, nom, _ in theirs if alone or shows(nom)}

        async def rename_holdings(held: Iterable[Place], parties: Collection[str]) -> None:
            for place in held:
                await self._rename_place(*place, of_place)
            await self._rename_seats(parties, of_seats)

        await self._writer.run_alone(check, PROFILS_LOCK)
        await rename_holdings(profil.places, profil.parties)  # first: only the old pseudo tells which names are its
        await self._writer.run_alone(rename, PROFILS_LOCK)
        await self._writer.run_alone(withdraw_offers, PAIRING_LOCK)
        with Session(self._service.database.reads) as session:
            since = person(session, profil)
        await rename_holdings(set(since.places) - set(profil.places), since.parties - profil.parties)
        return since

    async def _rename_place(
        self, concours_id: str, numero: int, choose: Callable[[Session, ConcoursRow, PlaceRow], str | None]
    ) -> None:
        def rename(transaction: Transaction) -> str | None:
            session = transaction.session
            # The lock waits for a board that a worker is opening under the old name.
            if not (place := session.get(PlaceRow, (concours_id, numero), with_for_update=True)):
                return None
            if nom := choose(session, concours := session.get_one(ConcoursRow, concours_id), place):
                places.rename(transaction, concours, place, nom)
            return nom

        if nom := await self._writer.run_alone(rename, lock_of(concours_id)):
            with Session(self._service.database.reads) as session:
                opened = boards(session, concours_id, numero)
            await self._rename_seats(opened, lambda _: {1: pseudos.variants(nom)})

    async def _rename_seats(
        self, ids: Collection[str], choose: Callable[[Room[Any]], dict[int, Iterator[str]]]
    ) -> None:
        def rename(transaction: Transaction, partie_id: str) -> None:
            if room := open_room(transaction, self._jeux, partie_id):
                rename_seats(transaction, room, choose(room))

        await in_batches(self._writer, ids, rename)
