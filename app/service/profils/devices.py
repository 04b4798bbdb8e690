"""A person's tokens: linking another device, and revoking tokens. Every change here holds `PROFILS_LOCK`."""

import secrets
from collections.abc import Awaitable, Callable, Sequence

from sqlmodel import Session, delete, func, select

from app.jeux.exceptions import AccesRefuseException
from app.jeux.message import Message
from app.service.changes import Intent, T, once
from app.service.core import Core
from app.service.errors import TokenInUseError, TokenReplacedError, TooManyDevicesError
from app.service.identifiers import derive_liaison, derive_token, digest, new_invitation, new_token, read_invitation
from app.service.identity import Caller, first_token, revocation_topic, seal
from app.service.profils.counting import PROFILS_LOCK
from app.store.tables.concours import ConcoursRow, PlaceRow
from app.store.tables.parties import ParticipantRow
from app.store.tables.profils import LiaisonRow, OfferRow, TokenRow
from app.store.transaction import Transaction

DEVICES_MAX = 100
"""The most tokens and unused codes that a person may have, so that one command can revoke them all."""
_LIAISON_LIFE, _RECOVERY_LIFE = 600, 24 * 3600

_HOLDERS = (TokenRow.hash, ParticipantRow.token_hash, OfferRow.identity, PlaceRow.identity, ConcoursRow.organisateur)
"""Every column that records a token as the holder of something."""


class Devices:
    def __init__(self, core: Core) -> None:
        self._writer, self._clock = core.writer, core.clock

    def offer(self, intent: Intent, reply: Callable[[str, float], T]) -> Awaitable[T]:
        """Make a code that links another device. `reply` is given the code and when it expires."""

        def change(transaction: Transaction, caller: Caller) -> T:
            session, date_fin = transaction.session, round(intent.arrival + _LIAISON_LIFE, 3)
            identity = _row_of(transaction, intent.token).identity
            unused = select(func.count()).select_from(LiaisonRow).where(LiaisonRow.date_fin > intent.arrival)
            codes = session.exec(unused.filter_by(identity=identity, token_hash=None)).one()
            if codes + len(_live_tokens(session, identity)) >= DEVICES_MAX:
                message = Message("You have too many tokens and codes. Shut them out with PUT /moi/token.")
                raise TooManyDevicesError(message)
            while session.get(LiaisonRow, digest(liaison := derive_liaison(intent.token, date_fin))):
                date_fin = round(date_fin + 0.001, 3)
            _add_liaison(transaction, liaison, identity, date_fin)
            return reply(liaison, date_fin)

        return once(self._writer, intent, change, lock=PROFILS_LOCK)

    def link(self, typed: str, key: str | None) -> Awaitable[tuple[str, bool]]:
        """Exchange a code for a token. Also returns whether this is a retry under the same idempotency key."""
        liaison, now, key = read_invitation(typed) or "", self._clock(), key or new_token()

        def run(transaction: Transaction) -> tuple[str, bool]:
            session = transaction.session
            if (row := session.get(LiaisonRow, digest(liaison))) and now < row.date_fin:
                token = derive_token(row.salt, liaison, key)
                if row.token_hash == digest(token):
                    return token, True
                if not row.token_hash:
                    profil = session.get_one(TokenRow, row.identity).profil
                    transaction.add(TokenRow(hash=digest(token), identity=row.identity, profil=profil))
                    row.token_hash = digest(token)
                    return token, False
            message = Message("That code is wrong, used or too old. Check it, or get another from your other device.")
            raise AccesRefuseException(message, field="liaison")

        return self._writer.run_alone(run, PROFILS_LOCK)

    def replace(self, old: str, new: str) -> Awaitable[None]:
        """Give everything that the old token holds to the new token, and revoke all the person's other tokens."""

        def run(transaction: Transaction) -> None:
            session, known = transaction.session, transaction.token(digest(old))
            if known and known.successor:
                if known.successor != digest(new):
                    raise TokenReplacedError
                return  # this is a retry
            transaction.lock_name(digest(new))  # another worker may be giving the new token a seat, not yet committed
            if new == old or _holds_anything(session, digest(new)):
                raise TokenInUseError
            row, origin = _row_of(transaction, old), seal(first_token(old, known), new)
            replacement = TokenRow(hash=digest(new), identity=row.identity, profil=row.profil, origin=origin)
            replacement.generation = row.generation + 1
            _revoke_all(transaction, row.identity, replacement.hash)
            transaction.add(replacement)

        return self._writer.run_alone(run, PROFILS_LOCK)

    def recover(self, identity: str) -> Awaitable[str]:
        """Revoke all of a person's tokens, and return the one code that lets the person back in."""
        liaison = new_invitation()

        def run(transaction: Transaction) -> str:
            if not transaction.session.get(TokenRow, identity):  # an organiser with one token and no profile
                transaction.add(TokenRow(hash=identity, identity=identity))
            _revoke_all(transaction, identity, digest(liaison))
            _add_liaison(transaction, liaison, identity, self._clock() + _RECOVERY_LIFE)
            return liaison

        return self._writer.run_alone(run, PROFILS_LOCK)


def give_profil(transaction: Transaction, token: str, profil_id: str) -> None:
    session, identity = transaction.session, _row_of(transaction, token).identity
    for row in session.get_one(TokenRow, identity), *_live_tokens(session, identity):
        row.profil = profil_id


def take_profil(session: Session, profil_id: str) -> None:
    """Detach a profile from its tokens. A token that is its person's only one then needs no row."""
    rows = session.exec(select(TokenRow).filter_by(profil=profil_id)).all()
    for row in rows:
        row.profil = None
        linking = session.exec(select(LiaisonRow.hash).filter_by(identity=row.identity)).first()
        if not (rows[1:] or row.successor or linking):
            session.delete(row)


def identity_of(session: Session, profil_id: str) -> str | None:
    return session.exec(select(TokenRow.identity).filter_by(profil=profil_id).limit(1)).first()


def _row_of(transaction: Transaction, token: str) -> TokenRow:
    """A token that has no row yet is its person's first token, so its hash is their identity."""
    if not (row := transaction.session.get(TokenRow, digest(token))):
        transaction.add(row := TokenRow(hash=digest(token), identity=digest(token)))
    return row


def _live_tokens(session: Session, identity: str) -> Sequence[TokenRow]:
    return session.exec(select(TokenRow).filter_by(identity=identity, successor=None)).all()


def _add_liaison(transaction: Transaction, liaison: str, identity: str, date_fin: float) -> None:
    transaction.add(LiaisonRow(hash=digest(liaison), identity=identity, date_fin=date_fin, salt=secrets.token_hex(32)))


def _revoke_all(transaction: Transaction, identity: str, successor: str) -> None:
    for row in _live_tokens(transaction.session, identity):
        row.successor, row.profil = successor, row.profil if row.hash == identity else None
        transaction.signal(revocation_topic(row.hash))  # ends the token's open long polls and streams
    transaction.session.exec(delete(LiaisonRow).filter_by(identity=identity))


def _holds_anything(session: Session, token_hash: str) -> bool:
    return any(session.exec(select(column).where(column == token_hash).limit(1)).first() for column in _HOLDERS)
