"""Which lines of a class list are pupils. Every other line is accounted for."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from statistics import median_low

from app.api.noms.columns import Row, find_header, guessed_from, most, named_by
from app.api.noms.words import has_code, is_caption
from app.jeux.exceptions import SaisieInvalideException
from app.jeux.message import Message
from app.jeux.texte import PARTICIPANT_MAX, appearance, check_encoding, parse_nom, quote

_HEADER = Message("This is a header.")
_ABOVE = Message("This comes before the list.")
_CAPTION = Message("This reads as a title, a total or a note.")
_NO_NAME = Message("There is no name where the other lines have theirs.")
_GARBLED = re.compile("Ã[\x80-\xbf‰ˆ‡]")  # UTF-8 that was opened as windows-1252, and saved again
_TITLES_MAX = 3


def find_noms(sheets: Mapping[str, Sequence[Row]]) -> tuple[list[str], dict[Row, str]]:
    """The names, and why each other row gave none."""
    reasons: dict[Row, str] = {}
    rows = _choose_sheet(sheets, reasons)
    header = find_header(rows)
    texts = dict(_under(header, rows, reasons) if header else _unheaded(rows, reasons))
    captions = set(filter(is_caption, texts.values()))
    coded = most(has_code(text) for text in texts.values() if text not in captions)  # then they are teams or logins
    usual = median_low([len(row.cells) for row in texts] or [0])
    noms = {}
    for row, text in texts.items():
        _check_accents(text)
        whole = len(row.cells) >= usual > 2 and len(row.wordings) > 1  # so a pupil may be called Total or List
        if not any(map(str.isalpha, text)) or re.fullmatch(r"[^ @]+@[^ @]+", text):
            reasons[row] = _NO_NAME
        elif not whole and (text in captions or (has_code(text) and not coded)):
            reasons[row] = _CAPTION
        else:
            try:
                noms[row] = parse_nom(text, PARTICIPANT_MAX)
            except SaisieInvalideException as refus:
                reasons[row] = refus.message
    return list(_told_apart(list(noms.values()))), reasons


def _choose_sheet(sheets: Mapping[str, Sequence[Row]], reasons: dict[Row, str]) -> Sequence[Row]:
    titles = [title for title, rows in sheets.items() if find_header(rows)] or list(sheets)
    if len(titles) > 1:
        message = Message(
            "The class could be on the sheet {one} or on {other}. Send its sheet alone, or paste it.",
            one=quote(titles[0]),
            other=quote(titles[1]),
        )
        raise SaisieInvalideException(message)
    for title in sheets.keys() - titles:
        reasons |= dict.fromkeys(sheets[title], Message("This is on another sheet, {title}.", title=quote(title)))
    return sheets[titles[0]] if titles else []


def _under(header: Row, rows: Sequence[Row], reasons: dict[Row, str]) -> Iterator[tuple[Row, str]]:
    columns, at = named_by(header), rows.index(header)
    above, below = rows[:at], rows[at + 1 :]
    pupils = [row for row in above if row.wordings >= set(columns) and not row.is_caption]
    if len(pupils) > min(_TITLES_MAX, len(below)):
        message = Message("Line {line} is a header, but has names above it. Move it to the top.", line=header.number)
        raise SaisieInvalideException(message)
    reasons |= dict.fromkeys(above, _ABOVE) | {header: _HEADER}
    if len(header.cells) == 1:  # it may be a title, or over names written `Martin, Léa`
        yield from _unheaded(below, reasons)
        return
    for row in below:
        if len(row.headings) > 1 or row.headings.keys() >= set(columns):  # of another page, or another class
            header, columns, reasons[row] = row, named_by(row), _HEADER
        elif max(row.cells) >= header.width:
            message = Message(
                "Line {line} has more cells than the header, so its name could be in any. Put quotation marks around "
                "a cell that holds a separator.",
                line=row.number,
            )
            raise SaisieInvalideException(message)
        else:
            yield row, row.join(columns)


def _unheaded(rows: Sequence[Row], reasons: dict[Row, str]) -> Iterator[tuple[Row, str]]:
    columns = guessed_from(rows)
    table, started = most(len(row.cells) > 1 for row in rows), False
    for n, row in enumerate(rows):
        if row.headings.keys() & columns:
            reasons[row] = _HEADER
        elif table and not started and len(row.cells) == 1:
            reasons[row] = _ABOVE
        elif not started and _has_words_over_numbers(row, rows[n + 1 : n + 4]):
            reasons[row], started = _HEADER, True
        else:
            # In a plain list, the odd line that has a separator is still one name.
            yield row, row.join(columns if table else sorted({*columns, *row.wordings}))
            started = True


def _has_words_over_numbers(row: Row, following: Sequence[Row]) -> bool:
    """That is how a header in unknown words shows."""
    return any(
        most(bool(re.search(r"[\d@]", other.cells.get(column, ""))) for other in following)
        and not any(column in other.wordings for other in following)
        for column in row.wordings
        if len(row.cells) > 1
    )


def _check_accents(text: str) -> None:
    check_encoding(text)
    if _GARBLED.search(text):
        message = Message("The accents of {text} were garbled on the way. Export the list again.", text=quote(text))
        raise SaisieInvalideException(message)


def _told_apart(noms: Sequence[str]) -> Iterator[str]:
    """A second `Léa` is `Léa 2`, unless the list has one already."""
    keys = list(map(appearance, noms))
    taken, seen = set(keys), set()
    numbers = defaultdict[str, Iterator[int]](lambda: count(2))
    for nom, key in zip(noms, keys, strict=True):
        if key in seen:
            stem = nom[: PARTICIPANT_MAX - 4].rstrip()
            prefix = appearance(stem)
            number = next(n for n in numbers[prefix] if f"{prefix} {n}" not in taken)
            nom = parse_nom(f"{stem} {number}", PARTICIPANT_MAX)
        seen.add(key)
        yield nom
