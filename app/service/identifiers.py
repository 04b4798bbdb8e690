"""Tokens, ids, invitations and seeds: all the randomness that does not flow from a `graine`."""

import base64
import hashlib
import re
import secrets

TOKEN = re.compile(r"tapis_[A-Za-z0-9_-]{43}")
"""The prefix lets logs, and secret scanners, recognise one."""

_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"  # in ASCII order, without the letters that get misread
ID = re.compile(f"[{_ALPHABET}]{{27}}")


def new_token() -> str:
    return f"tapis_{secrets.token_urlsafe(32)}"


def derive_token(*parts: str) -> str:
    """The same for the same parts, which must hold as much chance as a token does."""
    return f"tapis_{base64.urlsafe_b64encode(_sha256(parts)).decode().rstrip('=')}"


def digest(*parts: str) -> str:
    """What is stored in place of a secret. A token has 256 random bits, so a quick hash is enough."""
    return _sha256(parts).hex()[:32]


def _sha256(parts: tuple[str, ...]) -> bytes:
    return hashlib.sha256("\n".join(parts).encode()).digest()


def new_graine() -> str:
    # No longer than 64 bytes: HMAC replaces a longer key by its SHA-256, which is the public `empreinte`.
    return secrets.token_hex(32)


def new_id(now: float) -> str:
    """The time, then 80 random bits. Ids thus sort by age, and the games in play share database pages."""
    return id_prefix(now) + _base32(secrets.randbits(80), 16)


def new_invitation() -> str:
    """60 random bits, in three groups of four characters."""
    return _grouped(_base32(secrets.randbits(60), 12))


def derive_liaison(token: str, date_fin: float) -> str:
    """Typed like an invitation. Only that token can work it out, so a stored answer need not hold it."""
    return _grouped(_base32(int(digest("liaison", token, f"{date_fin:.3f}"), 16), 12))


def read_invitation(typed: str) -> str | None:
    """As `new_invitation` writes it, whatever its case and separators, and with O, I or L for 0 and 1."""
    text = re.sub(r"[\W_]", "", typed.lower()).translate(str.maketrans("oil", "011"))
    return _grouped(text) if re.fullmatch(f"[{_ALPHABET}]{{12}}", text) else None


def _grouped(text: str) -> str:
    return "-".join([text[:4], text[4:8], text[8:]])


def id_prefix(date: float) -> str:
    """Sorts after the id of everything created before `date`."""
    return _base32(max(0, round(date * 1e6)), 11)


def id_date(identifier: str) -> float:
    """When it was made."""
    return sum(_ALPHABET.index(c) << 5 * n for n, c in enumerate(reversed(identifier[:11]))) / 1e6


def _base32(number: int, length: int) -> str:
    return "".join(_ALPHABET[number >> 5 * n & 31] for n in reversed(range(length)))


def place_key(concours_id: str, numero: int | None = None) -> str:
    """`CONTEST/NUMBER` for a place. Without a number it stands for the contest, and is a prefix of all its places."""
    return f"{concours_id}/{numero or ''}"
