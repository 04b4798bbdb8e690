"""Text as people type it."""

import unicodedata

from app.jeux.exceptions import SaisieInvalideException

NOM_MAX = 40
_JOINERS = "\u200c\u200d"  # invisible, but needed to spell Persian, Indic scripts and some emoji


def normalize(text: str) -> str:
    """`text` without case, accents, variation selectors or surrounding spaces."""
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if unicodedata.category(c) != "Mn")
    return text.strip().casefold()


def quote(value: object) -> str:
    """Somebody's input made fit for a message: short, with control characters escaped."""
    text = str(value)
    return repr(text if len(text) <= NOM_MAX else text[:NOM_MAX] + "…")


def is_printable(character: str) -> bool:
    return character.isprintable() or character in _JOINERS or unicodedata.category(character) == "Zs"


def parse_nom(text: str) -> str:
    """A player's name, trimmed and in NFC."""
    nom = unicodedata.normalize("NFC", text).strip()
    if not 1 <= len(nom) <= NOM_MAX:
        raise SaisieInvalideException(f"A name has 1 to {NOM_MAX} characters; this one has {len(nom)}.")
    for c in nom:
        if not is_printable(c):
            raise SaisieInvalideException(f"A name holds printable characters only, not U+{ord(c):04X}.")
    if all(unicodedata.category(c)[0] in "CMZ" for c in nom):
        raise SaisieInvalideException("A name needs at least one visible character.")
    return nom
