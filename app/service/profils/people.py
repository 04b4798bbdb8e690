"""Making, showing and erasing profiles."""

from collections.abc import Awaitable, Callable, Collection
from functools import partial

from sqlmodel import Session, col, delete, select

from app.jeux.message import Message
from app.jeux.texte import pseudo_key, quote
from app.service.changes import Clock, Intent, T, once
from app.service.errors import PseudoTakenError
from app.service.identifiers import new_id
from app.service.identity import Caller, identify
from app.service.profils import counting, devices, pseudos, vue
from app.service.profils.counting import PROFILS_LOCK
from app.service.sharing import then_rest
from app.store.sessions import Sessions
from app.store.tables.profils import CoteRow, ErasureRow, ProfilRow, StatistiqueRow, TokenRow
from app.store.transaction import Transaction
from app.store.writer import Writer

_OWN_SLICES = 32  # on a busy machine, a slice may count only one game


class People:
    def __init__(
        self,
        sessions: Sessions,
        writer: Writer,
        clock: Clock,
        jeux: tuple[str, ...],
        bots: Collection[str],
        finish_erasures: Callable[[str | None], Awaitable[None]],
    ) -> None:
        self._sessions, self._writer, self._clock, self._jeux = sessions, writer, clock, jeux
        self._bots = set(map(pseudo_key, bots))
        self._finish_erasures = finish_erasures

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
        """A page, and the caller's own row."""
        await self._count_own(caller.profil)
        return await self._sessions.query(vue.classement, jeu, regles, after, limite, caller.profil)

    async def name(self, intent: Intent, pseudo: str, reply: Callable[[vue.Profil | None], T]) -> T:
        """Make the caller's profile, or rename it."""

        def change(transaction: Transaction, caller: Caller) -> T:
            self.check_pseudo(session := transaction.session, pseudo, caller.profil)
            row = session.get_one(ProfilRow, caller.profil) if caller.profil else _new_profil(session, intent)
            row.pseudo, row.pseudo_key = pseudo, pseudo_key(pseudo)
            session.add(row)
            return reply(vue.profil(session, row.id, self._jeux))

        await self._count_own((await identify(self._sessions, intent.token)).profil)
        return await once(self._writer, intent, change, lock=PROFILS_LOCK)

    def check_pseudo(self, session: Session, pseudo: str, profil_id: str | None) -> None:
        """Under `PROFILS_LOCK`: refuse it if it is a bot's or another profile's."""
        if pseudo_key(pseudo) in self._bots or pseudos.owner(session, pseudo) not in (None, profil_id):
            raise PseudoTakenError(Message("{pseudo} is taken. Choose another.", pseudo=quote(pseudo)), field="pseudo")

    async def erase(self, intent: Intent) -> None:
        def change(transaction: Transaction, caller: Caller) -> str | None:
            if caller.profil:
                erase_profil(transaction.session, caller.profil, caller.identity)
            return caller.identity

        await self._finish_erasures(await once(self._writer, intent, change, lock=PROFILS_LOCK))

    async def erase_idle(self, before: float) -> None:
        def erase_some(transaction: Transaction) -> None:
            for profil_id, identity in idle:
                if (row := transaction.session.get(ProfilRow, profil_id)) and row.date_activite < before:
                    erase_profil(transaction.session, profil_id, identity)

        await self.count_results()
        while idle := await self._sessions.query(_idle, before):
            await self._writer.run_alone(erase_some, PROFILS_LOCK)
            await self._finish_erasures(None)

    async def count_results(self) -> None:
        if await self._sessions.query(counting.oldest_pending):
            while await then_rest(self._writer.run_alone(counting.fold, PROFILS_LOCK)):
                pass

    async def _count_own(self, profil_id: str | None) -> None:
        """So that a game counts as soon as its player has seen it end. A long backlog is left to the chore."""
        for _ in range(_OWN_SLICES if profil_id else 0):
            if not await self._sessions.query(counting.oldest_pending, profil_id):
                return
            await self._writer.run_alone(partial(counting.fold, profil=profil_id), PROFILS_LOCK)


def pseudo_of(transaction: Transaction, profil_id: str | None) -> str | None:
    row = profil_id and transaction.session.get(ProfilRow, profil_id)
    return row.pseudo if row else None


def erase_profil(session: Session, profil_id: str, identity: str | None) -> None:
    """Under `PROFILS_LOCK`. Its results stay, since its opponents' ratings follow from them.

    Its places and games have locks of their own, and are left to `Erasures`.
    """
    for cote in session.exec(select(CoteRow).where(CoteRow.profil == profil_id)).all():
        counting.remove_cote(session, cote)
    session.exec(delete(StatistiqueRow).where(col(StatistiqueRow.profil) == profil_id))
    if session.exec(delete(ProfilRow).where(col(ProfilRow.id) == profil_id)).rowcount and identity:
        session.add(ErasureRow(profil=profil_id, identity=identity))
    devices.take_profil(session, profil_id)


def identity_of(session: Session, profil_id: str) -> str | None:
    return session.exec(select(TokenRow.identity).filter_by(profil=profil_id).limit(1)).first()


def _idle(session: Session, before: float) -> list[tuple[str, str | None]]:
    """A few profiles, each with its identity."""
    ids = session.exec(select(ProfilRow.id).where(ProfilRow.date_activite < before).limit(5)).all()
    return [(profil_id, identity_of(session, profil_id)) for profil_id in ids]


def _new_profil(session: Session, intent: Intent) -> ProfilRow:
    now = intent.arrival
    devices.give_profil(session, intent.token, profil_id := new_id(now))
    return ProfilRow(id=profil_id, pseudo="", pseudo_key="", date_creation=now, date_activite=now)
