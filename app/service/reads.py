"""Everything that looks at games: views, events and listings, at once or after a wait."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeVar

import orjson

from app.jeux.contrat import Json, PartieCommune
from app.jeux.vue import Statut
from app.service import codec
from app.service.commands import GRACE, Clock, Commands
from app.service.errors import NotFoundError, WrongJeuError
from app.service.salon import P, Salon
from app.store import queries
from app.store.reader import Reader
from app.store.wakeups import Watch

_T = TypeVar("_T")


class Page(NamedTuple):
    evenements: list[Json]
    version: int
    terminee: bool


class Reads:
    def __init__(self, reader: Reader, commands: Commands, clock: Clock) -> None:
        self._reader, self._commands, self._clock = reader, commands, clock

    async def salon(self, jeu: type[P], partie_id: str, caller: str | None) -> Salon[P]:
        now = self._clock()
        while True:
            saved = codec.parse(partie_id, await self._reader.snapshot(partie_id))
            salon = codec.load_salon(jeu, partie_id, saved, caller, now)
            if not salon.est_echue(now):
                return salon
            # Ahead of the sweep, so that no view offers a move that would be refused as late.
            await asyncio.sleep(max(0, (salon.dossier.echeance or 0) + GRACE - self._clock()))
            await self._commands.expire(partie_id)
            now = min(now, self._clock())

    async def wait_salon(
        self,
        jeu: type[P],
        partie_id: str,
        caller: str | None,
        watch: Watch,
        seconds: float,
        apres: int | None,
    ) -> Salon[P]:
        """Once `version` > `apres`; or without it, once the caller is expected or the game is over."""

        def pending(salon: Salon[P]) -> int | None:
            if apres is not None:
                ready = salon.dossier.version > apres
            else:
                attendu = any(siege in salon.mes_sieges for siege in salon.partie.sieges_attendus())
                ready = attendu or salon.partie.statut is Statut.TERMINEE
            return None if ready else salon.dossier.version

        return await _until(watch, seconds, lambda: self.salon(jeu, partie_id, caller), pending)

    async def page(self, jeu: type[PartieCommune], partie_id: str, apres: int, limite: int) -> Page:
        journal = await self._reader.query(queries.journal, partie_id, apres, limite)
        if journal is None:
            raise NotFoundError
        if journal.jeu != jeu.jeu:
            raise WrongJeuError(partie_id, journal.jeu)
        evenements = list(codec.load_evenements(jeu, journal, apres, limite))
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
        self, jeu: str, token_hash: str | None, statut: str | None, curseur: str | None, limite: int
    ) -> tuple[list[Json], str | None]:
        """A page of games, and the cursor of the next page if there is one."""
        rows = await self._reader.query(queries.listing, jeu, token_hash, statut, curseur, limite + 1)
        resumes = [
            {"id": partie_id, "jeu": jeu, "statut": stage, "tour": tour, **orjson.loads(resume)}
            for partie_id, stage, tour, resume in rows[:limite]
        ]
        return resumes, resumes[-1]["id"] if len(rows) > limite else None

    async def ping(self) -> None:
        await self._reader.query(queries.ping)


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
