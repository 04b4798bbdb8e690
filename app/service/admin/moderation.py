"""The operator's deletions and renamings. If one is cut short, running it again finishes it."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from sqlmodel import select

from app.jeux.texte import pseudo_key
from app.service.admin.targets import Place, Target, places_of
from app.service.concours.closing import mark_deleted
from app.service.concours.places import Places, forfeit_if_running, lock_of
from app.service.identifiers import place_key
from app.service.names import erasure
from app.service.names.places import rename_boards, rename_place
from app.service.names.scrub import SCRUB_LOCK, forget_answers, names_of, rename, scrub
from app.service.parties.room import Room
from app.service.profils import pseudos
from app.service.profils.counting import PROFILS_LOCK
from app.service.profils.people import erase_profil
from app.service.service import Service
from app.store.tables.concours import ConcoursRow, MancheRow, PlaceRow
from app.store.tables.parties import receipts
from app.store.tables.profils import ProfilRow
from app.store.transaction import Transaction


class Moderation:
    def __init__(self, service: Service) -> None:
        self._service, self._games, self._run = service, service.games, service.writer.run_alone

    async def delete(self, target: Target) -> None:
        def delete_game(transaction: Transaction) -> None:
            self._delete_game(transaction, target.id)
            forget_answers(transaction, receipts.c.subject == target.id)

        def delete_contest(transaction: Transaction) -> None:
            if concours := transaction.session.get(ConcoursRow, target.id):
                mark_deleted(transaction, concours, self._service.clock())

        match target.type:
            case "partie":
                await self._run(delete_game, SCRUB_LOCK)
            case "place":
                await self._delete_place(target.places[0])
            case "concours":
                await self._run(delete_contest, lock_of(target.id))
                await self._service.closing.settle(target.id)
                await scrub(self._service, target.owner, self._delete_game)
            case "profil":
                # The profile is deleted after its games, so its id still works if the command must be run again.
                # Its owner may start more games meanwhile, so their games and places are then searched for once more.
                await self._delete_holdings(target)
                await self._run(lambda t: erase_profil(t.session, target.id, target.owner), PROFILS_LOCK)
                await self._delete_holdings(target)
                await erasure.finish(self._service, target.owner)
        await self._service.closing.score_boards()

    async def rename(self, target: Target, nom: str) -> None:
        def check(transaction: Transaction) -> None:
            self._service.people.check_pseudo(transaction.session, nom, target.id)

        def rename_profil(transaction: Transaction) -> None:
            check(transaction)
            if row := transaction.session.get(ProfilRow, target.id):
                row.pseudo, row.pseudo_key = nom, pseudo_key(nom)

        if target.type == "place":
            return await self._rename_place(target.places[0], lambda *_: nom)
        # The profile is renamed second, since only its old pseudo tells which names are its own.
        await self._run(check, PROFILS_LOCK)
        await self._rename_holdings(target, nom)
        await self._run(rename_profil, PROFILS_LOCK)
        return await self._rename_holdings(target, nom)

    def _delete_game(self, transaction: Transaction, partie_id: str, _jeu: str = "") -> bool:
        if _is_board(transaction, partie_id):  # a running board is scored as lost, and its player gets the next one
            self._games.edit_if_readable(transaction, partie_id, forfeit_if_running)
        self._games.delete(transaction, partie_id)
        return True

    async def _delete_place(self, place: Place) -> None:
        await self._edit_place(place, lambda places, _: places.remove(place[1]))
        await scrub(self._service, place_key(*place), self._delete_game)

    async def _delete_holdings(self, profil: Target) -> None:
        def leave(transaction: Transaction, partie_id: str, _jeu: str) -> bool:
            def anonymise_or_delete(room: Room[Any]) -> None:
                if room.meta.board or {room.meta.createur, *room.players} <= {"", profil.owner}:
                    self._games.delete(transaction, partie_id)
                else:
                    erasure.replace_names(transaction, room, profil.owner)

            readable = self._games.edit_if_readable(transaction, partie_id, anonymise_or_delete)
            return readable or self._delete_game(transaction, partie_id)

        for place in await self._service.query(places_of, profil.owner):
            await self._delete_place(place)
        await scrub(self._service, profil.owner, leave, profil.id)

    async def _rename_holdings(self, profil: Target, pseudo: str) -> None:
        def is_old_pseudo(nom: str) -> bool:
            return pseudo_key(profil.noms[0]) in (pseudo_key(nom), pseudo_key(re.sub(r" \d+$", "", nom)))

        def for_place(places: Places, place: PlaceRow) -> str | None:
            if places.concours.sur_invitation or not (place.profil == profil.id or is_old_pseudo(place.nom)):
                return None  # an organiser's name is their record, and one from before the profile may be an alias
            place.profil = profil.id
            return places.free_nom(place, pseudos.variants(pseudo))

        def for_game(transaction: Transaction, room: Room[Any]) -> dict[tuple[int, str], Iterator[str]]:
            """A board follows its place, if it still has one. Several seats at one table are several people."""
            names = [] if _is_board(transaction, room.id) else names_of(transaction, room, profil.owner)
            is_profil = [held for siege, _, held in names if siege] == [profil.id]
            return {
                (s, nom): pseudos.variants(pseudo) for s, nom, _ in names if (s and is_profil) or is_old_pseudo(nom)
            }

        for place in await self._service.query(places_of, profil.owner):
            await self._rename_place(place, for_place)
        await scrub(self._service, profil.owner, partial(self._rename_game, for_game), profil.id)

    async def _rename_place(self, place: Place, choose: Callable[[Places, PlaceRow], str | None]) -> None:
        def change(places: Places, row: PlaceRow) -> str | None:
            if nom := choose(places, row):
                rename_place(places, row, nom)
            return nom

        if await self._edit_place(place, change):
            await rename_boards(self._service, *place)

    def _rename_game(self, choose: Callable[..., Any], transaction: Transaction, partie_id: str, _jeu: str) -> bool:
        def rename_in(room: Room[Any]) -> None:
            rename(transaction, room, choose(transaction, room))

        return self._games.edit_if_readable(transaction, partie_id, rename_in)

    async def _edit_place(self, place: Place, change: Callable[[Places, PlaceRow], Any]) -> Any:
        def run(transaction: Transaction) -> Any:
            # Locking the row waits for any board that a worker is opening under the old name.
            if row := transaction.session.get(PlaceRow, place, with_for_update=True):
                return change(Places(transaction, self._games, transaction.session.get_one(ConcoursRow, place[0])), row)
            return None

        return await self._run(run, lock_of(place[0]))


def _is_board(transaction: Transaction, partie_id: str) -> bool:
    """Whether the game is a board of a place that still exists."""
    return bool(transaction.session.exec(select(MancheRow.manche).filter_by(partie_id=partie_id)).first())
