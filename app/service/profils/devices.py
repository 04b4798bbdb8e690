"""A person's tokens: linking one more, and shutting the others out. All of it is done under `PROFILS_LOCK`."""

import secrets
from collections.abc import Awaitable, Callable, Sequence

from sqlmodel import Session, col, delete, func, select

from app.jeux.exceptions import AccesRefuseException
from app.jeux.message import Message
from app.service.changes import Clock, Intent, T, once
from app.service.errors import TokenInUseError, TokenReplacedError, TooManyDevicesError
from app.service.identifiers import derive_liaison, derive_token, digest, new_invitation, new_token, read_invitation
from app.service.identity import Caller, first_token, replacement_topic, seal
from app.service.profils.counting import PROFILS_LOCK
from app.store.tables.concours import ConcoursRow, PlaceRow
from app.store.tables.parties import ParticipantRow
from app.store.tables.profils import LiaisonRow, OfferRow, TokenRow
from app.store.transaction import Transaction
from app.store.writer import Writer

DEVICES_MAX = 100
"""A person's tokens and unused codes, which one command must be able to shut out."""
_LIAISON_LIFE, _RECOVERY_LIFE = 600, 24 * 3600

_HOLDERS = (TokenRow.hash, ParticipantRow.token_hash, OfferRow.identity, PlaceRow.identity, ConcoursRow.organisateur)
"""Every column in which a token leaves its mark by holding something."""


class Devices:
    def __init__(self, writer: Writer, clock: Clock) -> None:
        self._writer, self._clock = writer, clock

    def offer(self, intent: Intent, reply: Callable[[str, float], T]) -> Awaitable[T]:
        """`reply` is given a code, and the end of its life."""

        def change(transaction: Transaction, caller: Caller) -> T:
            session, date_fin = transaction.session, round(intent.arrival + _LIAISON_LIFE, 3)
            identity = _row_of(session, intent.token).identity
            unused = select(func.count()).select_from(LiaisonRow).where(LiaisonRow.date_fin > intent.arrival)
            codes = session.exec(unused.filter_by(identity=identity, token_hash=None)).one()
            if codes + len(_live_tokens(session, identity)) >= DEVICES_MAX:
                message = Message("You have too many tokens and codes. Shut them out with PUT /moi/token.")
                raise TooManyDevicesError(message)
            while session.get(LiaisonRow, digest(liaison := derive_liaison(intent.token, date_fin))):
                date_fin = round(date_fin + 0.001, 3)
            _add_liaison(session, liaison, identity, date_fin)
            return reply(liaison, date_fin)

        return once(self._writer, intent, change, lock=PROFILS_LOCK)

    def link(self, typed: str, key: str | None) -> Awaitable[tuple[str, bool]]:
        """The token that a code gives, and whether an earlier call with that idempotency key was given it."""
        liaison, now, key = read_invitation(typed) or "", self._clock(), key or new_token()

        def run(transaction: Transaction) -> tuple[str, bool]:
            session = transaction.session
            if (row := session.get(LiaisonRow, digest(liaison))) and now < row.date_fin:
                token = derive_token(row.salt, liaison, key)
                if row.token_hash == digest(token):
                    return token, True
                if not row.token_hash:
                    profil = session.get_one(TokenRow, row.identity).profil
                    session.add(TokenRow(hash=digest(token), identity=row.identity, profil=profil))
                    row.token_hash = digest(token)
                    return token, False
            message = Message("That code is wrong, used or too old. Check it, or get another from your other device.")
            raise AccesRefuseException(message, field="liaison")

        return self._writer.run_alone(run, PROFILS_LOCK)

    def replace(self, old: str, new: str) -> Awaitable[None]:
        """Hand all that a token holds to another, which is then its person's only one."""

        def run(transaction: Transaction) -> None:
            session, known = transaction.session, transaction.token(digest(old))
            if known and known.successor:
                if known.successor != digest(new):
                    raise TokenReplacedError
                return  # an earlier call did it
            transaction.lock_name(digest(new))  # another worker may be giving it a seat, which no query sees yet
            if new == old or _holds_anything(session, digest(new)):
                raise TokenInUseError
            row, origin = _row_of(session, old), seal(first_token(old, known), new)
            heir = TokenRow(hash=digest(new), identity=row.identity, profil=row.profil, origin=origin)
            heir.generation = row.generation + 1
            _shut_out(transaction, row.identity, heir.hash)
            session.add(heir)

        return self._writer.run_alone(run, PROFILS_LOCK)

    def recover(self, identity: str) -> Awaitable[str]:
        """Shut out all of a person's tokens, and give the one code that lets them back in."""
        liaison = new_invitation()

        def run(transaction: Transaction) -> str:
            _shut_out(transaction, identity, digest(liaison))
            _add_liaison(transaction.session, liaison, identity, self._clock() + _RECOVERY_LIFE)
            return liaison

        return self._writer.run_alone(run, PROFILS_LOCK)


def give_profil(session: Session, token: str, profil_id: str) -> None:
    identity = _row_of(session, token).identity
    for row in session.get_one(TokenRow, identity), *_live_tokens(session, identity):
        row.profil = profil_id


def take_profil(session: Session, profil_id: str) -> None:
    """A token that is its person's only one then needs no row."""
    rows = session.exec(select(TokenRow).filter_by(profil=profil_id)).all()
    for row in rows:
        row.profil = None
        linking = session.exec(select(LiaisonRow.hash).filter_by(identity=row.identity)).first()
        if not (rows[1:] or row.successor or linking):
            session.delete(row)


def purge(transaction: Transaction, now: float, limit: int) -> int:
    old = select(LiaisonRow.hash).where(LiaisonRow.date_fin < now).limit(limit)
    among = col(LiaisonRow.hash).in_(old.with_for_update(skip_locked=True).correlate(None))
    return transaction.connection.execute(delete(LiaisonRow).where(among)).rowcount


def _row_of(session: Session, token: str) -> TokenRow:
    """One that has none is its person's first."""
    session.add(row := session.get(TokenRow, digest(token)) or TokenRow(hash=digest(token), identity=digest(token)))
    return row


def _live_tokens(session: Session, identity: str) -> Sequence[TokenRow]:
    return session.exec(select(TokenRow).filter_by(identity=identity, successor=None)).all()


def _add_liaison(session: Session, liaison: str, identity: str, date_fin: float) -> None:
    session.add(LiaisonRow(hash=digest(liaison), identity=identity, date_fin=date_fin, salt=secrets.token_hex(32)))


def _shut_out(transaction: Transaction, identity: str, successor: str) -> None:
    for row in _live_tokens(transaction.session, identity):
        row.successor, row.profil = successor, row.profil if row.hash == identity else None
        transaction.signal(replacement_topic(row.hash))  # its open calls are refused now, not when their time is up
    transaction.session.exec(delete(LiaisonRow).filter_by(identity=identity))


def _holds_anything(session: Session, token_hash: str) -> bool:
    return any(session.exec(select(column).where(column == token_hash).limit(1)).first() for column in _HOLDERS)
