"""Making a change exactly once: finding out who asks, and whether this request has been answered before."""

import zlib
from collections.abc import Awaitable, Callable, Collection
from typing import Any, NamedTuple, TypeVar

from app.service.errors import KeyReusedError, StaleViewError
from app.service.identifiers import digest
from app.service.identity import Caller, first_token, recognise
from app.store.transaction import Receipt, Transaction
from app.store.writer import Command, Writer

T = TypeVar("T")
TimeSource = Callable[[], float]
"""Gives the seconds since 1970, as `time.time` does."""


class Answer(NamedTuple):
    """An HTTP answer as it is stored under an idempotency key. It never holds a token."""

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
    """The method, path and body, which tell a retry from a different request under the same key."""
    record: Callable[[Any], Answer]
    """Turns the change's result into an answer. It runs in the transaction, so both are saved or neither is."""


class Intent(NamedTuple):
    """A request to change something, as it arrived."""

    token: str
    arrival: float
    key: Key | None = None
    if_match: Collection[str] | None = None
    """The ETags from `If-Match`. The change is refused unless the caller's view of the game has one of them."""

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
    """Make the change, unless its idempotency key has a receipt. The result is returned once the change is on disk."""
    token, key, token_hash = intent.token, intent.key, digest(intent.token)

    def make(transaction: Transaction, caller: Caller) -> T:
        if not partie_id:  # a game's own commands check both of these, since they depend on the game
            intent.require(lambda: None)
            transaction.quota.check_rate(transaction.command.address)
        return change(transaction, caller)

    def run(transaction: Transaction) -> T:
        known = transaction.token(token_hash)
        if not key:
            return make(transaction, recognise(token, token_hash, known, intent.arrival))
        # The token is hashed in, or somebody with the database could test guesses at the `secrets` in a request.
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
        subject = transaction.command.subject
        names = (subject, None if subject and "/" not in subject else caller.profil) if body else ()
        transaction.remember(Receipt(receipt_key, signed, intent.arrival, status, zlib.compress(body, level=1), *names))
        return result

    usual_key = key and digest(token, key.text)
    return writer.submit(Command(run, partie_id, usual_key, token_hash, alone or bool(lock), lock, patience))


def _is_repeat(receipt: Receipt, fingerprint: str, generation: int) -> bool:
    """A token may replay its own answers and those of the tokens that it replaced, but not those of later tokens."""
    asked, _, asker = receipt.fingerprint.partition(".")
    return asked == fingerprint and int(asker or 0) <= generation
