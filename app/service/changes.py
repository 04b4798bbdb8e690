"""What every change goes through: who asks, when they asked, and whether they have asked before."""

import zlib
from collections.abc import Awaitable, Callable, Collection
from typing import NamedTuple

from app.service.errors import KeyReusedError, StaleViewError
from app.service.identifiers import digest
from app.service.identity import Caller, first_token, recognise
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
    """What the rates are to count, such as the tricks played."""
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
    if_match: Collection[str] | None = None
    """The change is made only to a view that has one of these tags. Only games have one."""

    def require(self, tag: Callable[[], str | None]) -> None:
        if self.if_match is not None and tag() not in self.if_match:
            raise StaleViewError


Change = Callable[[Transaction, Caller], Answer]


def once(
    writer: Writer,
    intent: Intent,
    change: Change,
    partie_id: str | None = None,
    *,
    alone: bool = False,
    lock: str | None = None,
) -> Awaitable[Answer]:
    """Make the change, unless its key has a receipt. Either way, the answer is on disk before it is given."""
    token, key = intent.token, intent.key
    token_hash = token and digest(token)

    def make(transaction: Transaction, caller: Caller) -> Answer:
        if not partie_id:
            intent.require(lambda: None)
        return change(transaction, caller)

    def run(transaction: Transaction) -> Answer:
        known = transaction.token(token_hash) if token_hash else None
        if not (token and key):
            return make(transaction, recognise(token, token_hash, known, intent.arrival))
        # Keyed by the token, so that a stored fingerprint cannot be tried against guessed `secrets`.
        first = first_token(token, known)
        receipt_key, fingerprint = digest(first, key), digest(first, intent.request)
        receipt = transaction.receipt(receipt_key)
        generation = known.generation if known else 0
        if receipt and _is_repeat(receipt, fingerprint, generation):
            return Answer(receipt.status, zlib.decompress(receipt.body), replayed=True)
        caller = recognise(token, token_hash, known, intent.arrival)
        if receipt:
            raise KeyReusedError
        answer = make(transaction, caller)
        body = zlib.compress(answer.body, level=1)
        signed = f"{fingerprint}.{generation}" if generation else fingerprint
        transaction.remember(Receipt(receipt_key, signed, intent.arrival, answer.status, body))
        return answer._replace(stored=len(body))

    usual_key = token and key and digest(token, key)
    command = Command(run, partie_id, usual_key, token_hash, alone or bool(lock), lock, intent.address)
    return writer.submit(command)


def _is_repeat(receipt: Receipt, fingerprint: str, generation: int) -> bool:
    """A token gets again what was answered to it and to those that it replaces, but not to its successors."""
    asked, _, asker = receipt.fingerprint.partition(".")
    return asked == fingerprint and int(asker or 0) <= generation
