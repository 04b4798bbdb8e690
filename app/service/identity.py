"""Who a token stands for.

A person's identity is the hash of their first token. Games and places store that, so replacing a token rewrites none
of them. Receipts are keyed by the first token itself, so the row of a replacement token keeps it, encrypted.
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
    """The hash of the caller's first token, or None if the request has no token."""
    profil: str | None = None
    arrival: float = 0
    """When the request arrived, if it is a change."""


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


def revocation_topic(token_hash: str) -> str:
    """Every long poll and stream also waits on this topic, so that it ends as soon as its token is revoked."""
    return digest("replaced", token_hash)


def _mask(data: bytes, token: str) -> bytes:
    """Encrypts or decrypts with a one-time pad made from the token, which is safe since a token is used for one row."""
    pad = hashlib.shake_256(f"origin\n{token}".encode()).digest(len(data))
    return bytes(a ^ b for a, b in zip(data, pad, strict=True))
