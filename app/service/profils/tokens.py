"""Replacing a token, which hands all that it holds to another."""

from sqlmodel import Session, select

from app.service.errors import TokenInUseError, TokenReplacedError
from app.service.identifiers import digest
from app.service.identity import first_token, replacement_topic, seal
from app.store.tables.concours import ConcoursRow, PlaceRow
from app.store.tables.parties import ParticipantRow
from app.store.tables.profils import OfferRow, TokenRow
from app.store.transaction import Transaction

_HOLDERS = (TokenRow.hash, ParticipantRow.token_hash, OfferRow.identity, PlaceRow.identity, ConcoursRow.organisateur)
"""Every column in which a token leaves its mark by holding something."""


def replace(transaction: Transaction, old: str, new: str) -> None:
    session, known = transaction.session, transaction.token(digest(old))
    if known and known.successor:
        if known.successor != digest(new):
            raise TokenReplacedError
        return  # an earlier call did it
    transaction.lock_name(digest(new))  # another worker may be giving it a seat, which no query sees yet
    if new == old or _holds_anything(session, digest(new)):
        raise TokenInUseError
    first, row = first_token(old, known), session.get(TokenRow, digest(old)) or TokenRow(hash=digest(old))
    session.add(TokenRow(hash=digest(new), origin=seal(first, new), profil=row.profil, generation=row.generation + 1))
    row.profil, row.successor = None, digest(new)
    session.add(row)
    # The old token's open calls are refused now, rather than when their time runs out.
    transaction.signal(replacement_topic(old))


def _holds_anything(session: Session, token_hash: str) -> bool:
    return any(session.exec(select(column).where(column == token_hash).limit(1)).first() for column in _HOLDERS)
