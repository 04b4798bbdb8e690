"""Tokens, ids, invitations and seeds: all the randomness that does not come from a game's `graine`."""

import base64
import hashlib
import re
import secrets

TOKEN = re.compile(r"tapis_[A-Za-z0-9_-]{43}")
"""A token's fixed prefix lets the log filter, and secret scanners, recognise it."""

_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"  # in ASCII order, without the letters that get misread
ID = re.compile(f"[{_ALPHABET}]{{27}}")


def new_token() -> str:
    return f"tapis_{secrets.token_urlsafe(32)}"


def derive_token(*parts: str) -> str:
    """A token computed from `parts`, which together must be as hard to guess as a random token."""
    return f"tapis_{base64.urlsafe_b64encode(_sha256(parts)).decode().rstrip('=')}"


def digest(*parts: str) -> str:
    """The hash that is stored in place of a secret. A token has 256 random bits, so a fast hash is enough."""
    return _sha256(parts).hex()[:32]


def _sha256(parts: tuple[str, ...]) -> bytes:
    return hashlib.sha256("\n".join(parts).encode()).digest()


def new_graine() -> str:
    # A seed must not pass 64 bytes: HMAC replaces a longer key by its SHA-256, which is the public `empreinte`.
    return secrets.token_hex(32)


def new_id(now: float) -> str:
    """An id is the time followed by 80 random bits, so ids sort by age and running games share database pages."""
    return id_prefix(now) + _base32(secrets.randbits(80), 16)


def new_invitation() -> str:
    """A code for people to type: 60 random bits, in three groups of four characters."""
    return _grouped(_base32(secrets.randbits(60), 12))


def derive_liaison(token: str, date_fin: float) -> str:
    """The code that links a device. It can be computed again from the token, so no stored answer has to hold it."""
    return _grouped(_base32(int(digest("liaison", token, f"{date_fin:.3f}"), 16), 12))


def read_invitation(typed: str) -> str | None:
    """Tidy a typed code: ignore case and separators, and read O as 0, and I or L as 1. None if it is malformed."""
    text = re.sub(r"[\W_]", "", typed.lower()).translate(str.maketrans("oil", "011"))
    return _grouped(text) if re.fullmatch(f"[{_ALPHABET}]{{12}}", text) else None


def _grouped(text: str) -> str:
    return "-".join([text[:4], text[4:8], text[8:]])


def id_prefix(date: float) -> str:
    """A text that sorts after the id of everything created before `date`."""
    return _base32(max(0, round(date * 1e6)), 11)


def id_date(identifier: str) -> float:
    """The date on which an id was made."""
    return sum(_ALPHABET.index(c) << 5 * n for n, c in enumerate(reversed(identifier[:11]))) / 1e6


def _base32(number: int, length: int) -> str:
    return "".join(_ALPHABET[number >> 5 * n & 31] for n in reversed(range(length)))


def place_key(concours_id: str, numero: int | None = None) -> str:
    """`CONTEST/NUMBER` for a place. Without a number it stands for the contest, and is a prefix of all its places."""
    return f"{concours_id}/{numero or ''}"
