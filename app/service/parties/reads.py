"""Looking at one game: its state, or a page of its events."""

from typing import NamedTuple

from app.jeux.contrat import Json, PartieCommune
from app.jeux.vue import Statut
from app.service.changes import Clock
from app.service.errors import NotFoundError, WrongJeuError
from app.service.identifiers import digest
from app.service.identity import identify, recognise
from app.service.parties import codec
from app.service.parties.commands import Commands
from app.service.parties.room import P, Room
from app.store import archives
from app.store.heartbeat import Heartbeat
from app.store.sessions import Sessions


class Page(NamedTuple):
    evenements: list[Json]
    """In order and without gaps."""
    version: int
    terminee: bool


class Reads:
    def __init__(self, sessions: Sessions, commands: Commands, heartbeat: Heartbeat, clock: Clock) -> None:
        self._sessions, self._commands, self._heartbeat, self._clock = sessions, commands, heartbeat, clock

    async def room(self, jeu: type[P], partie_id: str, token: str | None) -> Room[P]:
        now, token_hash = self._clock(), token and digest(token)
        while True:
            snapshot, known = await self._sessions.look_up(partie_id, token_hash)
            room = codec.load(jeu, partie_id, snapshot, recognise(token, token_hash, known), now)
            outages = self._heartbeat.last.outages.get(jeu.jeu, ())
            if not room.est_echue(now) and room.prolonged(outages) == room.meta.echeance:
                return room
            # Ahead of the sweep, so that no view shows a deadline that does not hold.
            await self._commands.expire(partie_id)
            now = min(now, self._clock())

    async def page(
        self, jeu: type[PartieCommune], partie_id: str, apres: int, limite: int, token: str | None = None
    ) -> Page:
        await identify(self._sessions, token)  # events are public, but a replaced token is refused everywhere
        journal = await self._sessions.query(archives.journal, partie_id, apres, limite)
        if journal is None:
            raise NotFoundError
        if journal.jeu != jeu.jeu:
            raise WrongJeuError(partie_id, journal.jeu)
        evenements = codec.load_evenements(jeu, journal, apres, limite)
        return Page(evenements, journal.version, journal.statut == Statut.TERMINEE)
