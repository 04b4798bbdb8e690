"""Which lines of a class list are pupils. Every other line gets a reason."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from statistics import median_low

from app.class_lists.columns import ColumnsError, name_columns
from app.class_lists.rows import Row, most
from app.class_lists.words import has_code, is_caption, is_garbled
from app.jeux.exceptions import SaisieInvalideException
from app.jeux.message import Message
from app.jeux.texte import PARTICIPANT_MAX, appearance, parse_nom, quote

_HEADER = Message("This is a header.")
_ABOVE = Message("This comes before the list.")
_CAPTION = Message("This reads as a title, a total or a note.")
_NO_NAME = Message("There is no name where the other lines have theirs.")
_PARTIAL = Message("This has only part of a name, and lacks other cells that every pupil has.")
_HIDDEN = Message("This row is hidden in the workbook, by a filter or by hand.")


@dataclass
class ClassList:
    names: dict[Row, str] = field(default_factory=dict)
    ignored: dict[Row, str] = field(default_factory=dict)
    """Why each other row gave no name."""
    header: Row | None = None
    columns: set[int] = field(default_factory=set)
    """The columns that the names were taken from."""


def find_names(sheets: Mapping[str, Sequence[Row]], chosen: Sequence[int]) -> ClassList:
    """`chosen` has the columns that the person asked for, if any."""
    found = ClassList(ignored={row: _HIDDEN for rows in sheets.values() for row in rows if row.hidden})
    rows = _choose_sheet(sheets, found)
    if missing := set(chosen).difference(*(row.cells for row in rows)):
        raise ColumnsError(Message("This list has nothing in column {number}.", number=min(missing) + 1))
    texts = dict(_read_groups(rows, chosen, found))
    captions = set(filter(is_caption, texts.values()))
    coded = most(has_code(text) for text in texts.values() if text not in captions)  # then they are teams or logins
    usual = median_low([len(row.cells) for row in texts] or [0])
    for row, text in texts.items():
        _check_accents(text)
        filled = len(row.cells) >= usual > 2 and len(row.word_columns) > 1  # so a pupil may be called Total or List
        if not any(map(str.isalpha, text)) or re.fullmatch(r"[^ @]+@[^ @]+", text):
            found.ignored[row] = _NO_NAME
        elif not filled and (text in captions or (has_code(text) and not coded)):
            found.ignored[row] = _CAPTION
        else:
            try:
                found.names[row] = parse_nom(text, PARTICIPANT_MAX)
            except SaisieInvalideException as refusal:
                found.ignored[row] = refusal.message
    found.names = dict(zip(found.names, _number_namesakes(list(found.names.values())), strict=True))
    found.ignored = {row: found.ignored[row] for rows in sheets.values() for row in rows if row in found.ignored}
    return found


def _choose_sheet(sheets: Mapping[str, Sequence[Row]], found: ClassList) -> Sequence[Row]:
    visible = {title: shown for title, rows in sheets.items() if (shown := [row for row in rows if not row.hidden])}
    titles = [title for title, rows in visible.items() if _first_header(rows)] or list(visible)
    if len(titles) > 1:
        message = Message(
            "The class could be on the sheet {one} or on {other}. Send its sheet alone, or paste it.",
            one=quote(titles[0]),
            other=quote(titles[1]),
        )
        raise SaisieInvalideException(message)
    for title in visible.keys() - titles:
        reason = Message("This is on another sheet, {title}.", title=quote(title))
        found.ignored |= dict.fromkeys(visible[title], reason)
    return visible[titles[0]] if titles else []


def _first_header(rows: Sequence[Row]) -> Row | None:
    """The first row that heads a table, or else a heading alone. A column that mostly says `Élève` gives a role."""
    counts = Counter(heading for row in rows for heading in row.headings.items())
    roles = {heading for heading, n in counts.items() if n > max(1, len(rows) / 2)}
    headers = [row for row in rows if row.headings.items() - roles]
    wide = [row for row in headers if len(row.cells) > 1]
    certain = [row for row in wide if len(row.headings) > 1 or row.word_columns == row.cells.keys()]
    return next(iter(certain or wide or headers), None)


def _read_groups(rows: Sequence[Row], chosen: Sequence[int], found: ClassList) -> Iterator[tuple[Row, str]]:
    """The text in the name columns of each row that may be a pupil. Each header starts a group, with its columns."""
    table = [row for row in rows if len(row.cells) > 1] if most(len(row.cells) > 1 for row in rows) else rows
    first = found.header = _first_header(rows) or _header_in_unknown_words(table[:4])
    start = rows.index(first or table[0]) if rows else 0
    groups: list[tuple[Row | None, list[Row]]] = [(None, [])]
    for row in rows[start:]:
        if row is first or (first and (len(row.headings) > 1 or row.headings.keys() & first.headings.keys())):
            _check_accents(row.text)
            found.ignored[row] = _HEADER
            if len(row.cells) > 1:  # a heading alone may be a title, or stand over names written `Martin, Léa`
                groups.append((row, []))
        else:
            groups[-1][1].append(row)
    above = rows[:start]
    for header, group in [(header, group) for header, group in groups if group] or [(first, [])]:
        if header and not chosen:
            _check_widths(header, group)
        columns = chosen or name_columns(header, group)
        found.columns.update(columns)
        complete = [set(row.cells) for row in group if row.word_columns >= set(columns)]
        always_filled = set.intersection(*complete) if complete else set(columns)
        pupils, above = _pupils_above(above, always_filled, found), []
        for row in [*pupils, *group]:
            lacking, text = always_filled - row.cells.keys(), row.join(columns)
            if text and len(row.cells) > 1 and lacking & set(columns) and lacking - set(columns):
                found.ignored[row] = _PARTIAL
            else:
                yield row, text


def _pupils_above(rows: Sequence[Row], always_filled: set[int], found: ClassList) -> list[Row]:
    """Of the rows above the list, those that are filled in like its pupils are a group that was pasted first."""
    wordy = [row for row in rows if row.word_columns and not row.is_caption]
    alike = [row for row in wordy if row.word_columns >= found.columns and row.cells.keys() >= always_filled]
    pupils = [row for row in alike if len(row.cells) > 1]
    doubtful = [row for row in wordy if row not in pupils]
    if len(doubtful) > 1:  # one is a title
        message = Message(
            "Lines {one} and {other} come before the list, and could be pupils or titles. Delete the titles, and put "
            "every pupil under the header, in the same columns.",
            one=doubtful[0].number,
            other=doubtful[1].number,
        )
        raise SaisieInvalideException(message)
    found.ignored |= {row: _ABOVE for row in rows if row not in pupils}
    return pupils


def _header_in_unknown_words(rows: Sequence[Row]) -> Row | None:
    """The first row of a table is a header if it has words where the next rows have numbers or addresses."""
    for column in rows[0].word_columns if rows and len(rows[0].cells) > 1 else ():
        numbers = most(bool(re.search(r"[\d@]", row.cells.get(column, ""))) for row in rows[1:])
        if numbers and not any(column in row.word_columns for row in rows[1:]):
            return rows[0]
    return None


def _check_widths(header: Row, rows: Sequence[Row]) -> None:
    if wider := next((row for row in rows if max(row.cells) >= header.width), None):
        message = Message(
            "Line {line} has more cells than the header, so its name could be in any. Put quotation marks around "
            "a cell that holds a separator.",
            line=wider.number,
        )
        raise SaisieInvalideException(message)


def _check_accents(text: str) -> None:
    if is_garbled(text):
        message = Message(
            "The accents of {text} are garbled: the file's encoding was lost on the way, as in a Macintosh or MS-DOS "
            "CSV. Save the list as .xlsx, .ods or CSV UTF-8.",
            text=quote(text),
        )
        raise SaisieInvalideException(message)


def _number_namesakes(names: Sequence[str]) -> Iterator[str]:
    """A second `Léa` is `Léa 2`, unless the list has one already."""
    keys = list(map(appearance, names))
    taken, seen = set(keys), set()
    numbers = defaultdict[str, Iterator[int]](lambda: count(2))
    for name, key in zip(names, keys, strict=True):
        if key in seen:
            stem = name[: PARTICIPANT_MAX - 4].rstrip()
            prefix = appearance(stem)
            number = next(n for n in numbers[prefix] if f"{prefix} {n}" not in taken)
            name = parse_nom(f"{stem} {number}", PARTICIPANT_MAX)
        seen.add(key)
        yield name
