"""What can be asked of a contest. Changes hold the contest's lock, which opening and playing a board never need."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta, tzinfo
from typing import Any, Concatenate, ParamSpec

from pydantic_core import to_json
from sqlmodel import Session

from app.jeux.contrat import PartieCommune
from app.jeux.message import Message
from app.service.changes import Clock, Intent, T, once
from app.service.concours import places, vue
from app.service.concours.boards import Boards
from app.service.concours.closing import Closing, lock_of
from app.service.concours.errors import (
    ConcoursTermineError,
    NoSuchConcoursError,
    NotOrganisateurError,
    PrivateRankingError,
)
from app.service.concours.opening import current_or_next
from app.service.errors import TokenRequiredError
from app.service.identifiers import new_graine, new_id
from app.service.identity import Caller
from app.service.parties.commands import Commands
from app.service.parties.room import Room
from app.store.errors import NotYetError
from app.store.sessions import Sessions
from app.store.tables.concours import ConcoursRow
from app.store.transaction import Transaction
from app.store.writer import Writer

_P = ParamSpec("_P")


@dataclass(frozen=True)
class Setup:
    partie: PartieCommune
    """A game under the rules of every board."""
    manches: int
    duree: float = 0
    titre: str | None = None
    delai: int | None = None
    participants: Sequence[str] | None = None
    secrets_communs: bool = False


class Contests:
    def __init__(
        self,
        sessions: Sessions,
        writer: Writer,
        commands: Commands,
        closing: Closing,
        clock: Clock,
        timezone: tzinfo,
        jeux: Sequence[type[PartieCommune]],
    ) -> None:
        self._sessions, self._writer, self._commands, self._closing = sessions, writer, commands, closing
        self._clock, self._timezone = clock, timezone
        self._jeux = {jeu.jeu: jeu for jeu in jeux}

    # Reads

    async def find(self, concours_id: str) -> ConcoursRow:
        """With its ranking up to date, and final if it is closed."""
        await self._closing.score_some(concours_id)
        row = await self._sessions.query(vue.find, concours_id)
        if row.settled or self._clock() < row.date_fin:
            return row
        await self._closing.settle(concours_id)
        return await self._sessions.query(vue.find, concours_id)

    async def ranking(
        self, concours_id: str, caller: Caller, after: tuple[int, int], limite: int
    ) -> tuple[ConcoursRow, list[vue.Participant], vue.Participant | None]:
        """The contest, a page of its ranking, and the caller's own row."""
        row = await self.find(concours_id)
        page = await self.read(vue.classement, row, after, limite)
        return row, page, await self._admit(row, caller)  # last, or a place lost meanwhile would still get the page

    async def find_ranked(self, concours_id: str, caller: Caller) -> ConcoursRow:
        """For a caller who is to see a participant's marks."""
        await self._admit(row := await self.find(concours_id), caller)
        return row

    async def _admit(self, row: ConcoursRow, caller: Caller) -> vue.Participant | None:
        """The caller's own row, if they may see the others."""
        moi = await self.read(vue.moi, row, caller.identity) if caller.identity else None
        if row.sur_invitation and not (moi or _organises(row, caller)):
            raise PrivateRankingError if caller.identity else _no_token()
        return moi

    async def find_whole(self, concours_id: str, caller: Caller) -> ConcoursRow:
        """For a caller who is to take all of its marks away."""
        row = await self.find(concours_id)
        if row.sur_invitation and not _organises(row, caller):
            raise NotOrganisateurError if caller.identity else _no_token()
        return row

    def read(self, query: Callable[Concatenate[Session, _P], T], *args: _P.args, **_: _P.kwargs) -> Awaitable[T]:
        """One of `vue`'s queries."""
        return self._sessions.query(lambda session: query(session, *args))  # type: ignore[call-arg]

    async def of_person(
        self, caller: Caller, curseur: str | None, limite: int
    ) -> tuple[list[vue.Concours], str | None]:
        await self._closing.score_some(identity=caller.identity)
        return await self.read(vue.of_person, str(caller.identity), curseur, limite, self._clock())

    # The daily contest

    def today(self) -> str:
        return datetime.fromtimestamp(self._clock(), self._timezone).date().isoformat()

    async def open_day(self, day: str, setup: Setup) -> None:
        # Midnight to midnight by the calendar, which is not 24 hours when the clocks change.
        midnights = (date.fromisoformat(day) + timedelta(days) for days in (0, 1))
        start, end = (datetime.combine(midnight, time(), self._timezone).timestamp() for midnight in midnights)

        def run(transaction: Transaction) -> None:
            if not transaction.session.get(ConcoursRow, day):
                transaction.session.add(_new_row(day, replace(setup, duree=end - start), None, start))

        try:
            await self._sessions.query(vue.find, day)
        except NoSuchConcoursError:
            await self._writer.run_alone(run, lock_of(day))

    # Changes

    def create(self, intent: Intent, setup: Setup, reply: Callable[[vue.Concours], T]) -> Awaitable[T]:
        concours_id = new_id(intent.arrival)

        def change(transaction: Transaction, caller: Caller) -> T:
            row = _new_row(concours_id, setup, caller.identity, caller.arrival)
            transaction.session.add(row)
            places.add(transaction.session, row, setup.participants or (), invited=True)
            return reply(self._vue(transaction, row, caller))

        return once(self._writer, intent, change, lock=lock_of(concours_id))

    def invite(self, concours_id: str, intent: Intent, nom: str) -> Awaitable[vue.Invitation]:
        return self._invite(concours_id, intent, lambda boards: places.invite(boards, nom))

    def invite_again(self, concours_id: str, intent: Intent, numero: int) -> Awaitable[vue.Invitation]:
        return self._invite(concours_id, intent, lambda boards: places.invite_again(boards, numero))

    def _invite(self, concours_id: str, intent: Intent, invite: Callable[[Boards], T]) -> Awaitable[T]:
        def action(boards: Boards, caller: Caller) -> T:
            check_organisateur(boards.concours, caller)
            self._check_open(boards.concours)
            boards.transaction.signal(concours_id)
            return invite(boards)

        return self._change(concours_id, intent, action)

    async def enter(
        self,
        concours_id: str,
        intent: Intent,
        nom: str | None,
        invitation: str | None,
        reply: Callable[[vue.Concours, bool], T],
    ) -> T:
        """`reply` is told whether the place has just become the caller's."""

        def action(boards: Boards, caller: Caller) -> T:
            self._check_open(boards.concours)
            if new := places.enter(boards, caller, nom, invitation):
                boards.transaction.signal(concours_id)
            return reply(self._vue(boards.transaction, boards.concours, caller), new)

        await self._closing.score_some(concours_id)
        return await self._change(concours_id, intent, action)

    def board(self, concours_id: str, intent: Intent, reply: Callable[[int, Room[Any]], T]) -> Awaitable[T]:
        def change(transaction: Transaction, caller: Caller) -> T:
            now, expire = self._clock(), self._commands.expire
            return reply(*current_or_next(transaction, self._jeux, concours_id, caller, now, expire))

        return once(self._writer, intent, change)

    def remove(self, concours_id: str, intent: Intent, numero: int) -> Awaitable[None]:
        def action(boards: Boards, caller: Caller) -> None:
            check_organisateur(boards.concours, caller)
            places.remove(boards, numero)
            boards.transaction.signal(concours_id)

        return self._change(concours_id, intent, action)

    def close(self, concours_id: str, intent: Intent, reply: Callable[[vue.Concours], T]) -> Awaitable[T]:
        """The answer waits for the ranking to be final, and only that answer is stored under the key."""

        def end(boards: Boards, _: Caller) -> None:
            # Now rather than on arrival: boards may have been scored while this call was in the queue.
            boards.concours.date_fin = min(boards.concours.date_fin, self._clock())

        async def settle() -> None:
            await self._change(concours_id, intent._replace(key=None), end)
            await self._closing.settle(concours_id)

        def show(boards: Boards, caller: Caller) -> T:
            check_organisateur(boards.concours, caller)
            if not boards.concours.settled:
                raise NotYetError(settle)
            return reply(self._vue(boards.transaction, boards.concours, caller))

        return self._change(concours_id, intent, show)

    async def delete(self, concours_id: str, intent: Intent) -> None:
        def action(boards: Boards, caller: Caller) -> None:
            check_organisateur(boards.concours, caller)
            mark_deleted(boards.transaction, boards.concours, self._clock())

        await self._change(concours_id, intent, action)
        await self._closing.settle(concours_id)

    def _change(self, concours_id: str, intent: Intent, action: Callable[[Boards, Caller], T]) -> Awaitable[T]:
        def change(transaction: Transaction, caller: Caller) -> T:
            row = vue.find(transaction.session, concours_id)
            return action(Boards(transaction, row, self._jeux[row.jeu], self._clock()), caller)

        return once(self._writer, intent, change, lock=lock_of(concours_id))

    def _check_open(self, concours: ConcoursRow) -> None:
        if concours.settled or concours.date_fin <= self._clock():
            raise ConcoursTermineError

    def _vue(self, transaction: Transaction, row: ConcoursRow, caller: Caller) -> vue.Concours:
        transaction.session.flush()
        return vue.concours(transaction.session, row, caller.identity, self._clock())


def check_organisateur(concours: ConcoursRow, caller: Caller) -> None:
    if not _organises(concours, caller):
        raise NotOrganisateurError


def _organises(concours: ConcoursRow, caller: Caller) -> bool:
    return caller.identity is not None and caller.identity == concours.organisateur


def _no_token() -> TokenRequiredError:
    return TokenRequiredError(
        Message(
            "This contest is by invitation, so its marks are private. Send your token as `Authorization: Bearer …`."
        )
    )


def mark_deleted(transaction: Transaction, concours: ConcoursRow, now: float) -> None:
    """Settling it then does the rest."""
    concours.deleted, concours.settled, concours.date_fin = True, False, min(concours.date_fin, now)
    transaction.signal(concours.id)


def _new_row(concours_id: str, setup: Setup, organisateur: str | None, start: float) -> ConcoursRow:
    return ConcoursRow(
        id=concours_id,
        ordre=new_id(start),
        titre=setup.titre,
        jeu=setup.partie.jeu,
        regles=to_json(setup.partie.options).decode(),
        manches=setup.manches,
        penalite=setup.partie.options["tours_max"] + 1,
        delai=setup.delai,
        secrets_communs=setup.secrets_communs,
        sur_invitation=setup.participants is not None,
        organisateur=organisateur,
        graine=new_graine(),
        date_creation=start,
        date_fin=round(start + setup.duree, 3),
    )
