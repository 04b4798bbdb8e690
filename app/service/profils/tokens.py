"""Replacing a token, which hands all that it holds to another."""

from sqlmodel import Session, select

from app.service.errors import TokenInUseError, TokenReplacedError
from app.service.identifiers import digest
from app.service.identity import first_token, seal
from app.store.tables.concours import ConcoursRow, PlaceRow
from app.store.tables.parties import ParticipantRow
from app.store.tables.profils import OfferRow, TokenRow
from app.store.transaction import Transaction

_HOLDERS = (TokenRow.hash, ParticipantRow.token_hash, OfferRow.identity, PlaceRow.identity, ConcoursRow.organisateur)
"""Every column in which a token leaves its mark by holding something."""


def replace(transaction: Transaction, old: str, new: str, now: float) -> bool:
    """Whether it was done by this call, rather than by an earlier one."""
    session, known = transaction.session, transaction.token(digest(old))
    if known and known.successor:
        if known.successor != digest(new):
            raise TokenReplacedError
        return False
    if new == old or _holds_anything(session, digest(new)):
        raise TokenInUseError
    session.add(TokenRow(hash=digest(new), origin=seal(first_token(old, known), new), profil=known and known.profil))
    row = session.get(TokenRow, digest(old)) or TokenRow(hash=digest(old))
    row.profil, row.successor, row.date_replaced = None, digest(new), now
    session.add(row)
    return True


def _holds_anything(session: Session, token_hash: str) -> bool:
    return any(session.exec(select(column).where(column == token_hash).limit(1)).first() for column in _HOLDERS)
