"""Which columns of a class list make the name. Where that is not clear, the person is asked."""

from collections import Counter
from collections.abc import Sequence

from app.class_lists.rows import Row, most
from app.class_lists.words import FAMILY, GIVEN, WHOLE, heads_no_name
from app.jeux.exceptions import SaisieInvalideException
from app.jeux.message import Message, all_of
from app.jeux.texte import quote

_ASKED_MAX = 8


class ColumnsError(SaisieInvalideException):
    """The person has to choose the columns, or to choose others."""


def name_columns(header: Row | None, rows: Sequence[Row]) -> list[int]:
    rows = [row for row in rows if not row.is_caption] or rows
    if not header or not header.headings:
        return _without_header(rows)

    def under(headings: Sequence[str]) -> list[int]:
        best = next((heading for heading in headings if heading in header.headings.values()), None)
        return [column for column, heading in header.headings.items() if heading == best]

    family, given, whole = under(FAMILY), under(GIVEN), under(WHOLE)
    if not given and under(["name"]) != family:  # beside `Surname`, `Name` is the given name
        given = under(["name"])
    if len(family) == len(given) == 1:
        return sorted(family + given)
    candidates = {*whole, *under(["nom", "name", "prenom"])} if whole else {*family, *given}
    cells = [row.cells.get(whole[0], "") for row in rows if whole]
    if not most("," in cell or len({word.isupper() for word in cell.split() if len(word) > 2}) > 1 for cell in cells):
        # Unlike `ROY Ana` or `Roy, Ana`, `DA SILVA` may be half of a name, with the rest under an unknown heading.
        candidates |= {column for column in _word_columns(rows) if not heads_no_name(header.cells.get(column, ""))}
    if len(candidates) > 1:
        raise _question(sorted(candidates), [header, *rows])
    return list(candidates)


def _without_header(rows: Sequence[Row]) -> list[int]:
    """One column of words is the name. Two are joined, unless one of them could be a whole name already."""
    columns = _word_columns(rows)
    full = [row for row in rows if row.cells.keys() >= set(columns)]
    spaced = [column for column in columns if most(" " in row.cells[column] for row in full)]
    surnames = [column for column in spaced if most(row.cells[column].isupper() for row in full)]
    if len(columns) > 2 or (len(columns) == 2 and len(spaced) > min(1, len(surnames))):
        raise _question(columns, [*full, *rows])
    return columns or [column for column, _ in Counter(c for row in rows for c in row.cells).most_common(1)]


def _word_columns(rows: Sequence[Row]) -> list[int]:
    """The columns that could hold part of a name. One that says the same for a whole class is a group or a role."""
    if most(len(row.cells) > 1 for row in rows):
        rows = [row for row in rows if len(row.cells) > 1]
    words = Counter(column for row in rows for column in row.word_columns)
    filled = Counter(column for row in rows for column in row.cells)
    columns = sorted(column for column in words if 2 * words[column] >= filled[column])
    varied = [column for column in columns if len({row.cells.get(column) for row in rows}) > 1]
    enough = len(varied) > 1 or most(" " in row.join(varied) for row in rows)  # siblings share a surname
    return varied if enough and len(rows) > 3 else columns


def _question(columns: Sequence[int], rows: Sequence[Row]) -> ColumnsError:
    shown = [
        Message("{number} ({text})", number=c + 1, text=quote(next(row.cells[c] for row in rows if c in row.cells)))
        for c in columns[:_ASKED_MAX]
    ]
    message = Message(
        "It is not clear which columns make a pupil's name, among {columns}. Put one pupil on each line, under a "
        "header that has Last name and First name once each, or keep only the names. With the API, you can instead "
        "choose the columns, as in ?colonnes={example}.",
        columns=all_of(shown),
        example=",".join(str(column + 1) for column in columns[:2]),
    )
    return ColumnsError(message)
