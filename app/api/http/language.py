"""Choosing an answer's language from `Accept-Language`."""

import re
from functools import lru_cache

from starlette.types import Scope

from app.locale import ENGLISH, LANGUAGES, find_language

HEADER_MAX = 256
"""What follows is not read: those who list many languages put their own first."""

_RANGE = re.compile(r"(\*|[a-z]{1,8}(?:-[a-z0-9]{1,8})*)(?:[ \t]*;[ \t]*q=(0(?:\.[0-9]{0,3})?|1(?:\.0{0,3})?))?")


def language_of(scope: Scope) -> str:
    header = b",".join(value for name, value in scope.get("headers", ()) if name == b"accept-language")
    if len(header) > HEADER_MAX:
        header = header[: HEADER_MAX + 1].rpartition(b",")[0]
    return _negotiate(header) if header else ENGLISH


def language_headers(language: str) -> dict[str, str]:
    return {"Content-Language": language, "Vary": "Accept-Language"}


@lru_cache(maxsize=256)
def _negotiate(header: bytes) -> str:
    """The heaviest that we have, and of equals the first named. A header that is malformed gives English."""
    weights: dict[str, float] = {}
    others = 0.0
    for item in filter(None, (item.strip() for item in header.decode("latin-1").lower().split(","))):
        if not (asked := _RANGE.fullmatch(item)):
            return ENGLISH
        weight = float(asked[2] or 1)
        if asked[1] == "*":
            others = weight
        elif language := find_language(asked[1]):
            weights[language] = max(weight, weights.get(language, 0))
    weights |= {language: others for language in LANGUAGES if language not in weights}
    best = max(weights, key=weights.__getitem__)
    return best if weights[best] else ENGLISH
