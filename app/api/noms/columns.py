"""Which columns of a class list hold the names."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from app.api.noms.words import FAMILY, GIVEN, WHOLE, heading, is_caption, is_wording
from app.jeux.exceptions import SaisieInvalideException
from app.jeux.message import Message
from app.jeux.texte import quote

_UNSEEN = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")  # they come with what is pasted
_AROUND = re.compile(r"^(\d{1,3} ?[.)-]? |\d{1,3}[.)](?=\D)|[-–•*] )| [<(]?[^ @]+@[^ @]+$")  # a bullet, an address


class Row:
    def __init__(self, number: int, cells: Sequence[str]) -> None:
        self.number, self.width = number, len(cells)
        tidy = {column: " ".join(_UNSEEN.sub("", cell).split()) for column, cell in enumerate(cells) if cell}
        self.text = " ; ".join(filter(None, tidy.values()))
        self.cells = {column: _AROUND.sub("", cell) for column, cell in tidy.items() if cell}
        self.is_caption = is_caption(self.text)
        self.wordings = {column for column, cell in self.cells.items() if is_wording(cell)}
        self.headings = {column: found for column, cell in tidy.items() if (found := heading(cell))}
        if len(self.headings) == 1 and {"first", "last", "nombre"} & {*self.headings.values()}:
            self.headings = {}  # alone, these are something else

    def join(self, columns: Iterable[int]) -> str:
        return " ".join(self.cells[column] for column in columns if column in self.cells)


def find_header(rows: Sequence[Row]) -> Row | None:
    """The first with the most headings. A column that says `Élève` on most lines gives a role, and is no heading."""
    counts = Counter(found for row in rows for found in row.headings.items())
    roles = {found for found, count in counts.items() if count > max(1, len(rows) / 2)}
    headers = [row for row in rows if row.headings.items() - roles]
    return max(headers, key=lambda row: len(row.headings), default=None)


def named_by(header: Row) -> list[int]:
    def best(headings: Sequence[str]) -> list[int]:
        first = next((heading for heading in headings if heading in header.headings.values()), None)
        return [column for column, heading in header.headings.items() if heading == first]

    family, given, whole = best(FAMILY), best(GIVEN), best(WHOLE)
    if not given and best(["name"]) != family:  # beside a surname
        given = best(["name"])
    if whole and not (family and given):
        rivals = whole + best(["nom", "name", "prenom"])
        columns = whole
    else:
        rivals = max(family, given, key=len)
        columns = family + given
    if len(rivals) > 1:
        raise _two_ways(header, rivals)
    return sorted(columns)


def guessed_from(rows: Sequence[Row]) -> list[int]:
    """With no header to go by, a name is one column of words, or two."""
    rows = [row for row in rows if not row.is_caption] or rows
    rows = [row for row in rows if len(row.cells) > 1] if most(len(row.cells) > 1 for row in rows) else rows
    wordings = Counter(column for row in rows for column in row.wordings)
    filled = Counter(column for row in rows for column in row.cells)
    columns = sorted(column for column in wordings if 2 * wordings[column] >= filled[column])
    cells = {column: [row.cells[column] for row in rows if column in row.cells] for column in columns}
    full_names = [column for column in columns if most(" " in cell for cell in cells[column])]
    if len(columns) > 2 or full_names:  # what repeats or is seldom filled is a group, an option or a remark
        varied = [column for column in columns if 2 * len(set(cells[column])) > len(rows)]
        columns = varied or columns
    full_names = [column for column in full_names if column in columns]
    if len(columns) > 2 or (len(columns) == 2 and len(full_names) > (len(rows) < 3)):
        raise _two_ways(max(rows, key=lambda row: len(row.wordings)), columns)
    return columns or [column for column, _ in filled.most_common(1)]


def most(truths: Iterable[bool]) -> bool:
    counts = Counter(truths)
    return counts[True] > counts[False]


def _two_ways(row: Row, columns: Sequence[int]) -> SaisieInvalideException:
    message = Message(
        "On line {line}, it is not clear which columns make a pupil's name: {text}. Put one pupil on each line, "
        "under a header that has Last name and First name once each, or Name alone.",
        line=row.number,
        text=quote(" ; ".join(row.cells.get(column, "") for column in sorted(columns))),
    )
    return SaisieInvalideException(message)
