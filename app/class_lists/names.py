"""Which lines of a class list are pupils. Every other line gets a reason."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from statistics import median_low

from app.class_lists.columns import ColumnsError, name_columns
from app.class_lists.rows import Row, always_filled, most
from app.class_lists.words import GARBLED, has_code, is_caption, is_full_name
from app.jeux.exceptions import SaisieInvalideException
from app.jeux.message import Message
from app.jeux.texte import PARTICIPANT_MAX, appearance, parse_nom, quote

_HEADER = Message("This is a header.")
_ABOVE = Message("This comes before the list.")
_CAPTION = Message("This reads as a title, a total or a note.")
_NO_NAME = Message("There is no name where the other lines have theirs.")
_UNLIKE = Message("This is not filled in like the pupils' lines. If it is a pupil, add the name yourself.")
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
        if header and not chosen and (wider := [row for row in group if max(row.cells) >= header.width]):
            message = Message(
                "Line {line} has more cells than the header, so its name could be in any. Put quotation marks around "
                "a cell that holds a separator.",
                line=wider[0].number,
            )
            raise SaisieInvalideException(message)
        columns = chosen or name_columns(header, group)
        found.columns.update(columns)
        complete = [row for row in group if row.word_columns >= set(columns)]
        pupils, above = [*_pupils_above(above, complete, bool(chosen), found), *group], []
        found.ignored |= dict.fromkeys(_unlike_pupils(group, complete, set(columns)), _UNLIKE)
        yield from ((row, row.join(columns)) for row in pupils if row not in found.ignored)


def _unlike_pupils(rows: Sequence[Row], complete: Sequence[Row], named: set[int]) -> Iterator[Row]:
    """Rows whose cells are in other columns, and rows such as `Date` that frame a table of marks."""
    full = [row for row in complete if len(named) > 1 or is_full_name(row.join(named))]
    if len(full) < (1 if len(named) > 1 else max(2, len(rows) / 2)):
        return
    shared = {cell for row in full for cell in row.cells.values() if any(map(str.isalpha, cell))}
    filled = always_filled(full)
    for row in set(rows).difference(full):
        others = {column: cell for column, cell in row.cells.items() if column not in named}
        # A pupil who has one name is known by a class, an e-mail address, or a number before the name.
        known = any(text in shared or "@" in text or (c < min(named) and text.isdigit()) for c, text in others.items())
        among = full[0].number < row.number < full[-1].number and others.keys() >= filled - named
        shifted = len(named) > 1 and any(map(str.isdigit, row.join(named - row.word_columns)))
        if shifted or (others and row.word_columns & named and not (known or among)):
            yield row


def _pupils_above(rows: Sequence[Row], complete: Sequence[Row], chosen: bool, found: ClassList) -> list[Row]:
    """Rows above the list are titles, unless several are written like its pupils: a group that was pasted first."""
    wordy, filled = [row for row in rows if row.word_columns and not row.is_caption], always_filled(complete)
    alike = [row for row in wordy if row.word_columns >= found.columns and row.cells.keys() >= filled]
    in_capitals = [most(bool(re.search("[A-Z]{2}", r.join(found.columns))) for r in part) for part in (alike, complete)]
    pupils = alike if len(alike) > 1 and len(alike[0].cells) > 1 and in_capitals[0] >= in_capitals[1] else []
    rest = [row for row in wordy if row not in pupils]
    headed = found.header and len(found.header.cells) > 1  # then a few lines of one cell are titles
    doubtful = [row for row in rest if len(row.cells) > 1 or (is_full_name(row.text) and not headed) or len(rest) > 4]
    if len(doubtful) > 1 and not chosen:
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


def _check_accents(text: str) -> None:
    if GARBLED.search(text):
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
