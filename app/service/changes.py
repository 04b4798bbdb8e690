"""What every change goes through: who asks, when they asked, and whether they have asked before."""

import zlib
from collections.abc import Awaitable, Callable, Collection
from typing import Any, NamedTuple, TypeVar

from app.service.errors import KeyReusedError, StaleViewError
from app.service.identifiers import digest
from app.service.identity import Caller, first_token, recognise
from app.store.transaction import Receipt, Transaction
from app.store.writer import Command, Writer

T = TypeVar("T")
Clock = Callable[[], float]
"""Seconds since 1970, like `time.time`."""


class Answer(NamedTuple):
    """As it is stored under an idempotency key. It never holds a token."""

    status: int
    body: bytes


class AlreadyAnsweredError(Exception):
    """The change was made by an earlier request, whose answer is to be given again."""

    def __init__(self, answer: Answer) -> None:
        super().__init__()
        self.answer = answer


class Key(NamedTuple):
    """An idempotency key."""

    text: str
    request: str
    """What tells a repeat of a request from another request under the same key."""
    record: Callable[[Any], Answer]
    """Called with the change's result inside the transaction, so that both are saved or neither."""


class Intent(NamedTuple):
    """A request to change something, as it arrived."""

    token: str
    arrival: float
    key: Key | None = None
    if_match: Collection[str] | None = None
    """The change is made only to a view that has one of these tags. Only games have one."""

    def require(self, tag: Callable[[], str | None]) -> None:
        if self.if_match is not None and tag() not in self.if_match:
            raise StaleViewError


def once(
    writer: Writer,
    intent: Intent,
    change: Callable[[Transaction, Caller], T],
    partie_id: str | None = None,
    *,
    alone: bool = False,
    lock: str | None = None,
    patience: float = 0,
) -> Awaitable[T]:
    """Make the change, unless its key has a receipt. Its result is given only once it is on disk."""
    token, key, token_hash = intent.token, intent.key, digest(intent.token)

    def make(transaction: Transaction, caller: Caller) -> T:
        if not partie_id:
            intent.require(lambda: None)
        return change(transaction, caller)

    def run(transaction: Transaction) -> T:
        known = transaction.token(token_hash)
        if not key:
            return make(transaction, recognise(token, token_hash, known, intent.arrival))
        # Keyed by the token, so that a stored fingerprint cannot be tried against guessed `secrets`.
        first = first_token(token, known)
        receipt_key, fingerprint = digest(first, key.text), digest(first, key.request)
        receipt = transaction.receipt(receipt_key)
        generation = known.generation if known else 0
        if receipt and _is_repeat(receipt, fingerprint, generation):
            raise AlreadyAnsweredError(Answer(receipt.status, zlib.decompress(receipt.body)))
        caller = recognise(token, token_hash, known, intent.arrival)
        if receipt:
            raise KeyReusedError
        status, body = key.record(result := make(transaction, caller))
        signed = f"{fingerprint}.{generation}" if generation else fingerprint
        transaction.remember(Receipt(receipt_key, signed, intent.arrival, status, zlib.compress(body, level=1)))
        return result

    usual_key = key and digest(token, key.text)
    return writer.submit(Command(run, partie_id, usual_key, token_hash, alone or bool(lock), lock, patience))


def _is_repeat(receipt: Receipt, fingerprint: str, generation: int) -> bool:
    """A token gets again what was answered to it and to those that it replaces, but not to its successors."""
    asked, _, asker = receipt.fingerprint.partition(".")
    return asked == fingerprint and int(asker or 0) <= generation
