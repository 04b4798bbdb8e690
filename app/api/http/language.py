"""Choosing an answer's language from `Accept-Language`."""

from starlette.types import Scope
from werkzeug.http import parse_accept_header

from app.locale import ENGLISH, LANGUAGES, find_language

HEADER_MAX = 256
"""How many bytes of the header are read. A client that lists many languages puts its preferred ones first."""


def language_of(scope: Scope) -> str:
    """The supported language with the highest `q` weight. In a tie, the one that the client listed first wins."""
    header = b",".join(value for name, value in scope.get("headers", ()) if name == b"accept-language")
    whole_items = (header + b",")[: HEADER_MAX + 1].rpartition(b",")[0].decode("latin-1")
    asked = [(find_language(tag) or tag, q) for tag, q in parse_accept_header(whole_items)]
    asked += [(ours, q) for tag, q in asked if tag == "*" for ours in LANGUAGES if ours not in dict(asked)]
    return max((pair for pair in asked if pair[0] in LANGUAGES and pair[1]), key=lambda p: p[1], default=[ENGLISH])[0]


def language_headers(language: str) -> dict[str, str]:
    return {"Content-Language": language, "Vary": "Accept-Language"}
