"""What can be asked of a contest. A change holds the contest's lock, but opening or playing a board does not."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from typing import Any, Concatenate, ParamSpec

from pydantic_core import to_json
from sqlmodel import Session

from app.jeux.contrat import PartieCommune
from app.jeux.message import Message
from app.service.changes import AlreadyAnsweredError, Intent, T, once
from app.service.concours import vue
from app.service.concours.closing import Closing, mark_deleted
from app.service.concours.errors import NoSuchConcoursError, NotOrganisateurError, PrivateRankingError
from app.service.concours.opening import check_open, current_or_next
from app.service.concours.places import Places, invited_place, lock_of
from app.service.core import Core
from app.service.errors import TokenRequiredError
from app.service.identifiers import new_graine, new_id, place_key
from app.service.identity import Caller
from app.service.names.places import rename_boards, rename_place
from app.service.parties.room import Room
from app.store.errors import NotYetError
from app.store.tables.concours import ConcoursRow
from app.store.transaction import Transaction

_P = ParamSpec("_P")
_NEEDS_TOKEN = Message(
    "This contest is by invitation, so its marks are private. Send your token as `Authorization: Bearer …`."
)


@dataclass(frozen=True)
class Setup:
    partie: PartieCommune
    """A sample game, which has the rules of every board."""
    manches: int
    duree: float = 0
    titre: str | None = None
    delai: int | None = None
    participants: Sequence[str] | None = None
    secrets_communs: bool = False


class Contests:
    def __init__(self, core: Core, closing: Closing) -> None:
        self._core, self._closing, self._clock = core, closing, core.clock

    # Reads

    async def find(self, concours_id: str) -> ConcoursRow:
        """The contest, with its finished boards scored, and with its ranking final if it is closed."""
        await self._closing.score_boards(concours_id, rounds=1)
        row = await self._core.query(vue.find, concours_id)
        if row.settled or self._clock() < row.date_fin:
            return row
        await self._closing.settle(concours_id)
        return await self._core.query(vue.find, concours_id)

    async def ranking(
        self, concours_id: str, caller: Caller, after: tuple[int, int], limite: int
    ) -> tuple[ConcoursRow, list[vue.Participant], vue.Participant | None]:
        """The contest, a page of its ranking, and the caller's own row."""
        row = await self.find(concours_id)
        page = await self.read(vue.classement, row, after, limite)
        # Access is checked last, so that a caller who lost their place during the read does not get the page.
        return row, page, await self._check_may_see_marks(row, caller)

    async def find_ranked(self, concours_id: str, caller: Caller) -> ConcoursRow:
        """The contest, if the caller may see its participants' marks."""
        await self._check_may_see_marks(row := await self.find(concours_id), caller)
        return row

    async def _check_may_see_marks(self, row: ConcoursRow, caller: Caller) -> vue.Participant | None:
        moi = await self.read(vue.moi, row, caller.identity) if caller.identity else None
        if row.sur_invitation and not (moi or _organises(row, caller)):
            raise PrivateRankingError if caller.identity else TokenRequiredError(_NEEDS_TOKEN)
        return moi

    async def find_whole(self, concours_id: str, caller: Caller) -> ConcoursRow:
        """The contest, if the caller may download all of its marks."""
        row = await self.find(concours_id)
        if row.sur_invitation and not _organises(row, caller):
            raise NotOrganisateurError if caller.identity else TokenRequiredError(_NEEDS_TOKEN)
        return row

    async def preview(self, concours_id: str, invitation: str) -> vue.Place:
        """The place that an invitation is for."""
        place = await self.read(invited_place, await self._core.query(vue.find, concours_id), invitation)
        return vue.Place(place.numero, place.nom)

    def read(self, query: Callable[Concatenate[Session, _P], T], *args: _P.args, **_: _P.kwargs) -> Awaitable[T]:
        """Run one of the queries in `vue`. They take rows, which cannot be hashed, so no two callers share a result."""
        return self._core.query(lambda session: query(session, *args))  # type: ignore[call-arg]

    async def of_person(
        self, caller: Caller, curseur: str | None, limite: int
    ) -> tuple[list[vue.Concours], str | None]:
        await self._closing.score_boards(identity=caller.identity, rounds=1)
        return await self.read(vue.of_person, str(caller.identity), curseur, limite, self._clock())

    # The daily contest

    def today(self) -> str:
        return datetime.fromtimestamp(self._clock(), self._core.settings.timezone).date().isoformat()

    async def open_day(self, day: str, setup: Setup) -> None:
        # It runs from midnight to midnight, which is not 24 hours on the days when summer time begins or ends.
        dates = (date.fromisoformat(day) + timedelta(days) for days in (0, 1))
        start, end = (datetime.combine(each, time(), self._core.settings.timezone).timestamp() for each in dates)

        def run(transaction: Transaction) -> None:
            if not transaction.session.get(ConcoursRow, day):
                transaction.session.add(_new_row(day, replace(setup, duree=end - start), None, start))

        try:
            await self._core.query(vue.find, day)
        except NoSuchConcoursError:
            await self._core.writer.run_alone(run, lock_of(day))

    # Changes

    def create(self, intent: Intent, setup: Setup, reply: Callable[[vue.Concours], T]) -> Awaitable[T]:
        concours_id = new_id(intent.arrival)

        def change(transaction: Transaction, caller: Caller) -> T:
            transaction.add(row := _new_row(concours_id, setup, caller.identity, caller.arrival))
            (places := Places(transaction, self._core.games, row)).add(setup.participants or (), invited=True)
            return reply(self._vue(places, caller))

        return once(self._core.writer, intent, change, lock=lock_of(concours_id))

    def invite(self, concours_id: str, intent: Intent, nom: str) -> Awaitable[vue.Invitation]:
        return self._organise(concours_id, intent, lambda places, _: self._if_open(places).invite(nom))

    def invite_again(self, concours_id: str, intent: Intent, numero: int) -> Awaitable[vue.Invitation]:
        return self._organise(concours_id, intent, lambda places, _: self._if_open(places).invite_again(numero))

    async def rename(self, concours_id: str, intent: Intent, numero: int, nom: str) -> vue.Place:
        def action(places: Places, _: Caller) -> vue.Place:
            rename_place(places, places.lock(numero), nom)
            places.transaction.command.subject = place_key(concours_id, numero)
            return vue.Place(numero, nom)

        try:
            place = await self._organise(concours_id, intent, action)
        except AlreadyAnsweredError:  # the first request may have been cut short before it reached every board
            await rename_boards(self._core, concours_id, numero)
            raise
        await rename_boards(self._core, concours_id, numero)
        return place

    def remove(self, concours_id: str, intent: Intent, numero: int) -> Awaitable[None]:
        return self._organise(concours_id, intent, lambda places, _: places.remove(numero))

    async def enter(
        self,
        concours_id: str,
        intent: Intent,
        nom: str | None,
        invitation: str | None,
        reply: Callable[[vue.Concours, bool], T],
    ) -> T:
        """`reply` is also told whether the place has just become the caller's."""

        def action(places: Places, caller: Caller) -> T:
            is_new = self._if_open(places).enter(caller, nom, invitation)
            return reply(self._vue(places, caller), is_new)

        await self._closing.score_boards(concours_id, rounds=1)
        return await self._change(concours_id, intent, action)

    def board(self, concours_id: str, intent: Intent, reply: Callable[[int, Room[Any]], T]) -> Awaitable[T]:
        def change(transaction: Transaction, caller: Caller) -> T:
            return current_or_next(transaction, self._core.games, concours_id, caller, self._clock(), reply)

        return once(self._core.writer, intent, change)

    def close(self, concours_id: str, intent: Intent, reply: Callable[[vue.Concours], T]) -> Awaitable[T]:
        """The answer waits for the ranking to be final, so that a retry gets the final ranking too."""

        def end(places: Places, _: Caller) -> None:
            # The contest ends now, not when the call arrived: boards may have been scored while the call was queued.
            places.concours.date_fin = min(places.concours.date_fin, self._clock())

        async def end_and_settle() -> None:
            await self._organise(concours_id, intent._replace(key=None), end)
            await self._closing.settle(concours_id)

        def show(places: Places, caller: Caller) -> T:
            if not places.concours.settled:
                raise NotYetError(end_and_settle)
            return reply(self._vue(places, caller))

        return self._organise(concours_id, intent, show)

    async def delete(self, concours_id: str, intent: Intent) -> None:
        await self._organise(concours_id, intent, lambda p, _: mark_deleted(p.transaction, p.concours, self._clock()))
        await self._closing.settle(concours_id)

    def _organise(self, concours_id: str, intent: Intent, action: Callable[[Places, Caller], T]) -> Awaitable[T]:
        def checked(places: Places, caller: Caller) -> T:
            check_organisateur(places.concours, caller)
            return action(places, caller)

        return self._change(concours_id, intent, checked)

    def _change(self, concours_id: str, intent: Intent, action: Callable[[Places, Caller], T]) -> Awaitable[T]:
        def change(transaction: Transaction, caller: Caller) -> T:
            return action(Places(transaction, self._core.games, vue.find(transaction.session, concours_id)), caller)

        return once(self._core.writer, intent, change, lock=lock_of(concours_id))

    def _if_open(self, places: Places) -> Places:
        check_open(places.concours, self._clock())
        return places

    def _vue(self, places: Places, caller: Caller) -> vue.Concours:
        places.transaction.session.flush()
        shown = vue.concours(places.transaction.session, places.concours, caller.identity, self._clock())
        places.transaction.command.subject = place_key(shown.id, shown.moi.numero if shown.moi else None)
        return shown


def check_organisateur(concours: ConcoursRow, caller: Caller) -> None:
    if not _organises(concours, caller):
        raise NotOrganisateurError


def _organises(concours: ConcoursRow, caller: Caller) -> bool:
    return caller.identity is not None and caller.identity == concours.organisateur


def _new_row(concours_id: str, setup: Setup, organisateur: str | None, start: float) -> ConcoursRow:
    return ConcoursRow(
        id=concours_id,
        ordre=new_id(start),
        titre=setup.titre,
        jeu=setup.partie.jeu,
        regles=to_json(setup.partie.options).decode(),
        manches=setup.manches,
        penalite=setup.partie.penalite(),
        delai=setup.delai,
        secrets_communs=setup.secrets_communs,
        sur_invitation=setup.participants is not None,
        organisateur=organisateur,
        graine=new_graine(),
        date_creation=start,
        date_fin=round(start + setup.duree, 3),
    )
