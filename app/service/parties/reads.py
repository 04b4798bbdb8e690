"""Looking at one game: its state, or a page of its events."""

from contextlib import suppress
from typing import Any, NamedTuple

from sqlmodel import col, select, update

from app.jeux.contrat import Json, PartieCommune
from app.jeux.vue import Statut
from app.service.core import Core
from app.service.errors import NotFoundError, WrongJeuError
from app.service.identifiers import digest
from app.service.identity import identify, recognise
from app.service.parties import codec
from app.service.parties.deadlines import Deadlines
from app.service.parties.room import P, Room
from app.service.parties.saving import JOINABLE_SECONDS
from app.store import archives
from app.store.errors import UnavailableError
from app.store.tables.parties import PartieRow
from app.store.writer import Command


class Page(NamedTuple):
    evenements: list[Json]
    """Consecutive events, oldest first."""
    version: int
    terminee: bool


class Reads:
    def __init__(self, core: Core, deadlines: Deadlines) -> None:
        self._core, self._deadlines = core, deadlines

    async def room(self, jeu: type[P], partie_id: str, token: str | None) -> Room[P]:
        """If the clock is out of date, it is updated first, so that no view shows a deadline that no longer holds."""
        room = await self._load(jeu, partie_id, token)
        clock, outages = room.meta.clock, self._core.heartbeat.last.outages.get(jeu.jeu, ())
        if clock.has_run_out(room.now) or clock.adjusted(outages, room.now) is not clock:
            await self._deadlines.update(partie_id)
            room = await self._load(jeu, partie_id, token)
        if jeu.shape:
            await self._core.thinking.read(room.partie.prepare)
        if room.meta.publique and room.partie.statut is Statut.EN_ATTENTE and room.mes_sieges:
            await self._keep_listed(room)
        return room

    async def _keep_listed(self, room: Room[Any]) -> None:
        """A player who looks at their waiting table is still there. This writes at most twice an hour."""
        fading = col(PartieRow.id) == room.id, col(PartieRow.joignable) < room.now + JOINABLE_SECONDS / 2
        if await self._core.query(lambda session: session.exec(select(PartieRow.id).where(*fading)).first()):
            renewal = update(PartieRow).where(*fading).values(joignable=room.now + JOINABLE_SECONDS)
            with suppress(UnavailableError):  # the next look will try again
                await self._core.writer.submit(Command(lambda t: t.session.exec(renewal).rowcount, room.id))

    async def _load(self, jeu: type[P], partie_id: str, token: str | None) -> Room[P]:
        now, token_hash = self._core.clock(), token and digest(token)
        snapshot, known = await self._core.sessions.look_up(partie_id, token_hash)
        caller = recognise(token, token_hash, known)
        return Room(partie_id, *codec.load({jeu.jeu: jeu}, partie_id, snapshot), caller, now)

    async def page(
        self,
        jeu: type[PartieCommune],
        partie_id: str,
        apres: int,
        limite: int,
        token: str | None = None,
        *,
        complete: bool = False,
    ) -> Page:
        await identify(self._core.sessions, token)  # events are public, but a replaced token is refused everywhere
        journal = await self._core.query(archives.journal, partie_id, apres, limite)
        if journal is None:
            raise NotFoundError
        if journal.jeu != jeu.jeu:
            raise WrongJeuError(partie_id, journal.jeu)
        evenements = codec.load_evenements(jeu, journal, apres, limite, complete)
        return Page(evenements, journal.version, journal.statut == Statut.TERMINEE)
