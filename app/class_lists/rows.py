"""One line of a class list, tidied."""

import re
from collections.abc import Iterable, Sequence

from app.class_lists.words import heading, is_caption, is_words

# Characters that draw nothing, and come along with pasted text.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_BULLET_OR_ADDRESS = re.compile(r"^(\d{1,3} ?[.)-]? |\d{1,3}[.)](?=\D)|[-–•*] )| [<(]?[^ @]+@[^ @]+$")


class Row:
    """`number` counts from 1, and columns from 0. `width` includes empty cells."""

    def __init__(self, number: int, cells: Iterable[tuple[int, str]], width: int, hidden: bool = False) -> None:
        self.number, self.width, self.hidden = number, width, hidden
        tidy = {column: " ".join(_INVISIBLE.sub("", cell).split()) for column, cell in cells if cell}
        self.text = " ; ".join(filter(None, tidy.values()))
        self.cells = {column: _BULLET_OR_ADDRESS.sub("", cell) for column, cell in tidy.items() if cell}
        self.is_caption = is_caption(self.text)
        self.word_columns = {column for column, cell in self.cells.items() if is_words(cell)}
        self.headings = {column: found for column, cell in tidy.items() if (found := heading(cell))}
        if len(self.headings) == 1 and {"first", "last", "nombre"} & {*self.headings.values()}:
            self.headings = {}  # with no other heading beside it, such a word is a surname or a count

    def join(self, columns: Iterable[int]) -> str:
        return " ".join(self.cells[column] for column in columns if column in self.cells)


def most(truths: Iterable[bool]) -> bool:
    return sum(1 if truth else -1 for truth in truths) > 0


def always_filled(rows: Sequence[Row]) -> set[int]:
    return set.intersection(*(set(row.cells) for row in rows)) if rows else set()
