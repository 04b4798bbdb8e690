"""Who a token stands for.

Games and places know a person by the hash of the first token that they had, so nothing stored under it is ever
rewritten. Receipts are keyed by a token itself, so one that replaces another keeps the first of its line, sealed.
"""

import hashlib
from dataclasses import dataclass

from app.service.errors import TokenReplacedError
from app.service.identifiers import digest
from app.store.queries import KnownToken
from app.store.sessions import Sessions


@dataclass(slots=True)
class Caller:
    identity: str | None = None
    """The hash of their first token."""
    profil: str | None = None
    arrival: float = 0
    """When their request came, if it changes anything."""


def first_token(token: str, known: KnownToken | None) -> str:
    return _mask(bytes.fromhex(known.origin), token).decode() if known and known.origin else token


def seal(first: str, token: str) -> str:
    return _mask(first.encode(), token).hex()


def recognise(token: str | None, token_hash: str | None, known: KnownToken | None, arrival: float = 0) -> Caller:
    if not (token and known):
        return Caller(token_hash, None, arrival)
    if known.successor:
        raise TokenReplacedError
    return Caller(known.identity, known.profil, arrival)


async def identify(sessions: Sessions, token: str | None) -> Caller:
    token_hash = token and digest(token)
    return recognise(token, token_hash, (await sessions.look_up(None, token_hash))[1] if token else None)


def replacement_topic(token_hash: str) -> str:
    """What every open call also waits on, so that it is refused as soon as its token is shut out."""
    return digest("replaced", token_hash)


def _mask(data: bytes, token: str) -> bytes:
    """A one-time pad, since a token replaces another once at most. Masking twice gives the data back."""
    pad = hashlib.shake_256(f"origin\n{token}".encode()).digest(len(data))
    return bytes(a ^ b for a, b in zip(data, pad, strict=True))
