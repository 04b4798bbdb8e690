"""Text as people type it."""

import codecs
import encodings.aliases
import json
import pkgutil
import re
import unicodedata
from contextlib import suppress

from app.jeux.exceptions import SaisieInvalideException
from app.jeux.message import Message

NOM_MAX = 40
PARTICIPANT_MAX = 80  # a contest takes names from a school's lists
_SPELT_MAX = 200  # a name's key is stored too, and one character can spell out as eighteen

# They draw nothing, but some are needed: joiners to spell Persian and Indic scripts, selectors and tags for emoji.
_INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164"
    "\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3\U0001d159\U0001d173-\U0001d17a"
    "\U000e0000-\U000e0fff]"
)
_NEEDED = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
# Cyrillic, then Greek letters that are drawn like a Latin one in either case, and the typographer's ' and -.
_LOOK_ALIKES = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχ’‐", "abekmhopctyxijsabezhikmnoptyx'-")

# Python's codecs include some that no file is saved in, and that can give text which cannot be encoded again.
# Latin-1 is left out because programs that declare it mean windows-1252.
_CHARSETS = {module.name for module in pkgutil.iter_modules(encodings.__path__)} - {
    *("unicode_escape", "raw_unicode_escape", "idna", "punycode", "utf_7", "charmap", "mbcs", "oem"),
    *("latin_1", "iso8859_1"),
}


def decode(data: bytes, charset: str = "") -> str:
    """Reads UTF-8 or UTF-16, with or without a byte order mark, or else `charset`, or else windows-1252.

    The declared `charset` comes second because HTTP libraries often put a wrong one on UTF-8.
    """
    with suppress(UnicodeError):
        return data.decode(json.detect_encoding(data))
    name = encodings.normalize_encoding(charset.lower())
    if (codec := encodings.aliases.aliases.get(name, name)) in _CHARSETS:
        with suppress(UnicodeError, LookupError):  # a codec such as zlib raises LookupError
            return data.decode(codec)
    return data.removeprefix(codecs.BOM_UTF8).decode("windows-1252", "replace")


def normalize(text: str) -> str:
    """`text` without case, accents, variation selectors or surrounding spaces."""
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if unicodedata.category(c) != "Mn")
    return text.strip().casefold()


def appearance(nom: str) -> str:
    """The same text for names that a reader cannot tell apart, whatever their case."""
    if not nom.isascii():
        letters = unicodedata.normalize("NFKD", _INVISIBLE.sub("", nom)).casefold().translate(_LOOK_ALIKES)
        nom = unicodedata.normalize("NFC", letters)
    return " ".join(nom.casefold().split())


def pseudo_key(pseudo: str) -> str:
    """Its `appearance` without accents. In other scripts than these three, a mark makes another letter or word.

    Keys are stored: a change here needs a migration.
    """
    kept, spelling = [], False
    for c in unicodedata.normalize("NFKD", _INVISIBLE.sub("", pseudo)):
        category = unicodedata.category(c)
        if category[0] != "M":
            spelling = c.isalpha() and not unicodedata.name(c, "").startswith(("LATIN", "GREEK", "CYRILLIC"))
        if spelling or category != "Mn":
            kept.append(c)
    return appearance("".join(kept))


def quote(value: object) -> str:
    """Somebody's input made fit for a message: short, with control characters escaped."""
    text = str(value)
    quoted = repr(text if len(text) <= NOM_MAX else text[:NOM_MAX] + "…")
    mark, text = quoted[0], quoted[1:-1]
    return Message("'{text}'", text=text) if mark == "'" else Message('"{text}"', text=text)


def is_printable(character: str) -> bool:
    if character.isprintable() or _NEEDED.match(character):
        return True
    category, number = unicodedata.category(character), ord(character)
    if category == "Cn":  # newer than Python's tables, unless it is one of those never to be assigned
        return not (_INVISIBLE.match(character) or number & 0xFFFE == 0xFFFE or 0xFDD0 <= number <= 0xFDEF)
    return category == "Zs"


def check_encoding(text: str) -> None:
    """U+FFFD is what a program puts in place of the bytes that it could not decode."""
    if "\ufffd" in text:
        message = Message(
            "{text} holds U+FFFD in place of a character: its encoding was lost on the way. "
            "Save it or send it as UTF-8.",
            text=quote(text),
        )
        raise SaisieInvalideException(message)


def parse_nom(text: str, most: int = NOM_MAX) -> str:
    """A player's name, trimmed and in NFC."""
    check_encoding(nom := text.strip())
    if len(nom) <= 4 * most:  # composing takes quadratic time, and never shortens a text more than this
        nom = unicodedata.normalize("NFC", nom)
    if not 1 <= len(nom) <= most:
        raise SaisieInvalideException(
            Message("A name has 1 to {max} characters; this one has {length}.", max=most, length=len(nom))
        )
    if len(unicodedata.normalize("NFKD", nom)) > _SPELT_MAX:
        message = Message("This name spells out as over {max} characters. Give a shorter one.", max=_SPELT_MAX)
        raise SaisieInvalideException(message)
    for c in nom:
        if not is_printable(c):
            raise SaisieInvalideException(
                Message("A name holds printable characters only, not {character}.", character=f"U+{ord(c):04X}")
            )
    if all(unicodedata.category(c)[0] in "MZ" for c in _INVISIBLE.sub("", nom)):
        raise SaisieInvalideException(Message("A name needs at least one visible character."))
    return nom
