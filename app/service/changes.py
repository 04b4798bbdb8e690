"""What every change goes through: who asks, when they asked, and whether they have asked before."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, cast

from app.service.errors import KeyReusedError
from app.service.identifiers import digest
from app.store.transaction import Receipt, Transaction
from app.store.writer import Command, Writer

Clock = Callable[[], float]
"""Seconds since 1970, like `time.time`."""


class Answer(NamedTuple):
    """Made inside the transaction, so that it can be stored with the change. It never holds a token."""

    status: int
    body: bytes = b""
    created: str | None = None
    """The id of what the change made. A replay has it only in its body."""
    replayed: bool = False
    cost: int = 0
    """The events that it caused."""
    stored: int = 0
    """The bytes of its receipt."""


class Intent(NamedTuple):
    """A request to change something, as it arrived."""

    token: str | None
    arrival: float
    address: str = ""
    key: str | None = None
    """The idempotency key."""
    request: str = ""
    """What tells a repeat of a request from another request under the same key."""


@dataclass(slots=True)
class Caller:
    """Who is asking, as the transaction knows them."""

    identity: str | None
    """What games store in place of their token."""
    arrival: float


Change = Callable[[Transaction, Caller], Answer]


async def once(
    writer: Writer, intent: Intent, change: Change, partie_id: str | None = None, *, alone: bool = False
) -> Answer:
    """Make the change, unless its key has a receipt. Either way, the answer is on disk before it is given."""
    token = intent.token
    key = token and intent.key and digest(token, intent.key)

    def run(transaction: Transaction) -> Answer:
        caller = Caller(token and digest(token), intent.arrival)
        if not (token and key):
            return change(transaction, caller)
        # Keyed by the token, so that a stored fingerprint cannot be tried against guessed `secrets`.
        fingerprint = digest(token, intent.request)
        if receipt := transaction.receipt(key):
            if receipt.fingerprint != fingerprint:
                raise KeyReusedError
            return Answer(receipt.status, zlib.decompress(receipt.body), replayed=True)
        answer = change(transaction, caller)
        body = zlib.compress(answer.body, level=1)
        transaction.remember(Receipt(key, fingerprint, intent.arrival, answer.status, body))
        return answer._replace(stored=len(body))

    return cast(Answer, await writer.submit(Command(run, partie_id, key, alone, intent.address)))
