"""Making, showing and erasing profiles."""

from collections.abc import Callable
from functools import partial

from sqlmodel import Session, col, delete, select

from app.jeux.message import Message
from app.jeux.texte import pseudo_key, quote
from app.service.changes import Intent, T, once
from app.service.core import Core
from app.service.errors import PseudoTakenError
from app.service.identifiers import new_id
from app.service.identity import Caller, identify
from app.service.names import erasure
from app.service.profils import counting, devices, pseudos, vue
from app.service.profils.counting import PROFILS_LOCK
from app.store.tables.profils import CoteRow, ErasureRow, ProfilRow, StatistiqueRow
from app.store.transaction import Transaction

_OWN_ROUNDS = 16
"""Reading a profile first counts up to this many batches of its results. The background job counts any others."""


class People:
    def __init__(self, core: Core) -> None:
        self._core, self._sessions, self._jeux = core, core.sessions, tuple(core.games.jeux)
        self._bots = {pseudo_key(bot) for jeu in core.games.jeux.values() for bot in jeu.bots}

    async def profil(self, profil_id: str | None) -> vue.Profil | None:
        if not profil_id:
            return None
        await self._count_own(profil_id)
        return await self._sessions.query(vue.profil, profil_id, self._jeux)

    async def named(self, pseudo: str) -> vue.Profil | None:
        return await self.profil(await self._sessions.query(pseudos.owner, pseudo))

    async def classement(
        self, jeu: str, regles: str, caller: Caller, after: tuple[int, str] | None, limite: int
    ) -> tuple[list[vue.ProfilClasse], vue.ProfilClasse | None]:
        """A page of the leaderboard, and the caller's own row."""
        await self._count_own(caller.profil)
        return await self._sessions.query(vue.classement, jeu, regles, after, limite, caller.profil)

    async def name(self, intent: Intent, pseudo: str, reply: Callable[[vue.Profil | None], T]) -> T:
        """Make the caller's profile, or rename it."""

        def change(transaction: Transaction, caller: Caller) -> T:
            self.check_pseudo(session := transaction.session, pseudo, caller.profil)
            if caller.profil:
                row = session.get_one(ProfilRow, caller.profil)
                row.pseudo, row.pseudo_key = pseudo, pseudo_key(pseudo)
            else:
                caller.profil = new_id(caller.arrival)
                dates = {"date_creation": caller.arrival, "date_activite": caller.arrival}
                transaction.add(ProfilRow(id=caller.profil, pseudo=pseudo, pseudo_key=pseudo_key(pseudo), **dates))
                devices.give_profil(transaction, intent.token, caller.profil)
            return reply(vue.profil(session, caller.profil, self._jeux))

        await self._count_own((await identify(self._sessions, intent.token)).profil)
        return await once(self._core.writer, intent, change, lock=PROFILS_LOCK)

    def check_pseudo(self, session: Session, pseudo: str, profil_id: str | None) -> None:
        """Refuse a pseudo that is a bot's name or another profile's. The caller holds `PROFILS_LOCK`."""
        if pseudo_key(pseudo) in self._bots or pseudos.owner(session, pseudo) not in (None, profil_id):
            raise PseudoTakenError(Message("{pseudo} is taken. Choose another.", pseudo=quote(pseudo)), field="pseudo")

    async def erase(self, intent: Intent) -> None:
        def change(transaction: Transaction, caller: Caller) -> str | None:
            if caller.profil:
                erase_profil(transaction.session, caller.profil, caller.identity)
            return caller.identity

        await erasure.finish(self._core, await once(self._core.writer, intent, change, lock=PROFILS_LOCK))

    async def erase_idle(self, before: float) -> None:
        def erase(transaction: Transaction, profil_id: str) -> bool:
            if (row := transaction.session.get(ProfilRow, profil_id)) and row.date_activite < before:
                erase_profil(transaction.session, profil_id, devices.identity_of(transaction.session, profil_id))
            return True

        await self.count_results()  # a result that is not counted yet may show that a profile is in use
        idle = select(ProfilRow.id).where(ProfilRow.date_activite < before).limit(100)
        await self._core.drain(lambda session: session.exec(idle).all(), erase, PROFILS_LOCK)
        await erasure.finish(self._core)

    async def count_results(self, profil_id: str | None = None, rounds: int | None = None) -> None:
        pending = partial(counting.pending_batches, profil=profil_id)
        await self._core.drain(pending, counting.count_games, PROFILS_LOCK, rounds)

    async def _count_own(self, profil_id: str | None) -> None:
        """A game must show in a profile as soon as its player has seen it end, without waiting for the job."""
        if profil_id:
            await self.count_results(profil_id, _OWN_ROUNDS)


def erase_profil(session: Session, profil_id: str, identity: str | None) -> None:
    """Erase a profile, under `PROFILS_LOCK`. Its results stay, since its opponents' ratings follow from them.

    Its places and games have locks of their own, so a row of `erasures` leaves them to `erasure.finish`.
    """
    for cote in session.exec(select(CoteRow).where(CoteRow.profil == profil_id)).all():
        counting.remove_cote(session, cote)
    session.exec(delete(StatistiqueRow).where(col(StatistiqueRow.profil) == profil_id))
    if session.exec(delete(ProfilRow).where(col(ProfilRow.id) == profil_id)).rowcount and identity:
        session.add(ErasureRow(profil=profil_id, identity=identity))
    devices.take_profil(session, profil_id)
