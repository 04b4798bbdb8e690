"""Chance that is the same in every release and can be redone in any language (see docs/rules.md)."""

import hashlib
import hmac
import secrets
import struct
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import count
from typing import TypeVar

_T = TypeVar("_T")
_WORDS = 2**32


def graine_ou_nouvelle(graine: str | None) -> str:
    """`graine`, or one that nobody can guess. It is the only chance in the rules that cannot be redone."""
    return secrets.token_hex(32) if graine is None else graine


@lru_cache(maxsize=1024)  # every view of a game shows it
def empreinte(graine: str) -> str:
    """The fingerprint that commits the server to `graine` without showing it."""
    return hashlib.sha256(graine.encode()).hexdigest()


def engagement(graine: str, text: str) -> str:
    """A commitment to `text`. Until `graine` is shown, nobody can try a guess against it."""
    return hmac.new(graine.encode(), text.encode(), "sha256").hexdigest()


class Hasard:
    """One stream of draws. Each use of chance has its own label, so no stream tells anything of another."""

    def __init__(self, graine: str | None = None, label: str = "") -> None:
        self._words = _words(graine_ou_nouvelle(graine).encode(), label)

    def tirer(self, n: int) -> int:
        """A whole number from 0 to n - 1, each as likely as the others."""
        limit = _WORDS - _WORDS % n
        while (word := next(self._words)) >= limit:
            pass
        return word % n

    def choisir(self, items: Sequence[_T]) -> _T:
        return items[self.tirer(len(items))]

    def melanger(self, items: Iterable[_T]) -> list[_T]:
        """A shuffled copy (Fisher–Yates, from the last position down)."""
        result = list(items)
        for i in range(len(result) - 1, 0, -1):
            j = self.tirer(i + 1)
            result[i], result[j] = result[j], result[i]
        return result


def _words(key: bytes, label: str) -> Iterator[int]:
    for counter in count():
        yield from struct.unpack(">8I", hmac.digest(key, f"{label}:{counter}".encode(), "sha256"))
