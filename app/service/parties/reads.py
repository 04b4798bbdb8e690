"""Everything that looks at games: views, events and listings, at once or after a wait."""

import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeVar

import orjson

from app.jeux.contrat import Json, PartieCommune
from app.jeux.vue import Statut
from app.service.changes import Clock
from app.service.errors import NotFoundError, WrongJeuError
from app.service.identifiers import digest
from app.service.parties import codec
from app.service.parties.commands import Commands
from app.service.parties.room import P, Room
from app.store import queries
from app.store.sessions import Sessions
from app.store.wakeups import Watch

_T = TypeVar("_T")


class Page(NamedTuple):
    evenements: list[Json]
    version: int
    terminee: bool


class Reads:
    def __init__(self, sessions: Sessions, commands: Commands, clock: Clock) -> None:
        self._sessions, self._commands, self._clock = sessions, commands, clock

    async def room(self, jeu: type[P], partie_id: str, token: str | None) -> Room[P]:
        now = self._clock()
        while True:
            room = codec.load(jeu, partie_id, await self._sessions.snapshot(partie_id), token and digest(token), now)
            if not room.est_echue(now):
                return room
            # Ahead of the sweep, so that no view offers a move that would be refused as late.
            await self._commands.expire(partie_id)
            now = min(now, self._clock())

    async def wait_room(
        self,
        jeu: type[P],
        partie_id: str,
        token: str | None,
        watch: Watch,
        seconds: float,
        apres: int | None,
    ) -> Room[P]:
        """Once `version` > `apres`; or without it, once the caller is expected or the game is over."""

        def pending(room: Room[P]) -> int | None:
            if apres is not None:
                ready = room.meta.version > apres
            else:
                attendu = any(siege in room.mes_sieges for siege in room.partie.sieges_attendus())
                ready = attendu or room.partie.statut is Statut.TERMINEE
            return None if ready else room.meta.version

        return await _until(watch, seconds, lambda: self.room(jeu, partie_id, token), pending)

    async def page(self, jeu: type[PartieCommune], partie_id: str, apres: int, limite: int) -> Page:
        journal = await self._sessions.query(queries.journal, partie_id, apres, limite)
        if journal is None:
            raise NotFoundError
        if journal.jeu != jeu.jeu:
            raise WrongJeuError(partie_id, journal.jeu)
        evenements = codec.load_evenements(jeu, journal, apres, limite)
        return Page(evenements, journal.version, journal.statut == Statut.TERMINEE)

    async def wait_page(
        self, jeu: type[PartieCommune], partie_id: str, apres: int, limite: int, watch: Watch, seconds: float
    ) -> Page:
        return await _until(
            watch,
            seconds,
            lambda: self.page(jeu, partie_id, apres, limite),
            lambda page: None if page.evenements else page.version,
        )

    async def listing(
        self, jeu: str, token: str | None, statut: str | None, curseur: str | None, limite: int
    ) -> tuple[list[Json], str | None]:
        """A page of games, and the cursor of the next page if there is one."""
        rows = await self._sessions.query(queries.listing, jeu, token and digest(token), statut, curseur, limite + 1)
        resumes = [
            {"id": partie_id, "jeu": jeu, "statut": stage, "tour": tour, **orjson.loads(resume)}
            for partie_id, stage, tour, resume in rows[:limite]
        ]
        return resumes, resumes[-1]["id"] if len(rows) > limite else None


async def _until(
    watch: Watch, seconds: float, read: Callable[[], Awaitable[_T]], pending: Callable[[_T], int | None]
) -> _T:
    """Read again at each change, for as long as `pending` names a version to wait past."""
    deadline = time.monotonic() + seconds
    while True:
        state = await read()
        version, left = pending(state), deadline - time.monotonic()
        if version is None or left <= 0 or not await watch.wait(version, left):
            return state
