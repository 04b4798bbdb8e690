"""Reading a deal of Bataille, however a pupil's program printed it."""

import json
import re
from collections.abc import Iterator
from typing import Any

from app.cli.errors import warn
from app.jeux.bataille.carte import find_carte

_WORD = re.compile(r"""[^\s,;|()\[\]{}<>'"‘’“”]+""")
_LABEL = re.compile(r"\b(?:joueur|player|jeu|main|hand|paquet|deck|seat|si[eè]ge|j|p)[ _]?([12])\b", re.I)
_LIST = re.compile(r"\[([^\[\]]*)\]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_LONGEST_NAME = 3  # words, as in "valet de pique"


def read_mains(text: str) -> list[list[str]]:
    """The text of each card in each hand. There should be two."""
    text = _TERMINAL_COLOUR.sub("", text)
    mains = _from_json(text) or _from_lists(text) or _from_lines(text)
    return mains[::-1] if _LABEL.findall(text) == ["2", "1"] else mains


def _from_json(text: str) -> list[list[str]] | None:
    """The `donne` of a request or an export, or two lists, named or not."""
    try:
        found: Any = json.loads(text)
    except (ValueError, RecursionError):
        return None
    donne = found.get("donne", list(found.values())) if isinstance(found, dict) else found
    if isinstance(donne, list) and all(isinstance(main, list) for main in donne):
        return [list(_cartes(", ".join(map(str, main)))) for main in donne]
    return None


def _from_lists(text: str) -> list[list[str]] | None:
    """Two lists that hold all the cards, whatever is printed around them."""
    lists = _LIST.findall(text.replace("<Carte ", "<"))  # as Python shows our own
    if len(lists) == 2 and not any(map(find_carte, _cartes(_LIST.sub(" ", text)))):
        return [list(_cartes(main)) for main in lists]
    return None


def _from_lines(text: str) -> list[list[str]]:
    """A line for each hand, a paragraph for each, or a column for each."""
    blocks: list[list[str]] = [[]]
    header = ""
    for number, written in enumerate(all_lines := text.splitlines(), 1):
        *label, rest = re.split("[:=]", written)
        line = _LABEL.sub("", written if any(map(find_carte, _cartes(" ".join(label)))) else rest)
        # Where the first hand has a title, the second hand's title needs no blank line before it.
        may_be_title = not blocks[-1] or (header and not any(blocks[:-1]) and _has_card(all_lines[number : number + 2]))
        if not _WORD.search(line) or (may_be_title and _is_title(line)):
            header = written if _WORD.search(written) and not any(blocks) else header
            blocks.append([])
            if _WORD.search(line):
                warn(f"This line holds no card, and is skipped: {written[:80]}")
        else:
            blocks[-1].append(line)
    blocks = [block for block in blocks if block]
    lines = [line for block in blocks for line in block]
    separator = next((mark for mark in ";\t,|" if any(mark in line for line in lines)), None)
    headed = len(_LABEL.findall(header)) == 2 or bool(separator and len(_cells(header, separator)) == 2)
    if (headed or (len(blocks) == 1 and len(lines) > 2)) and (columns := _from_columns(lines, separator)):
        return columns
    hands = map(" , ".join, blocks) if len(blocks) == 2 else (part for line in lines for part in line.split("|"))
    return [main for hand in hands if (main := list(_cartes(hand)))]


def _from_columns(lines: list[str], separator: str | None) -> list[list[str]] | None:
    rows = [_cells(line, separator) if separator else [[carte] for carte in _cartes(line)] for line in lines]
    # Without separators, a line of one card does not say whose it is.
    widths = {len(row) for row in rows} - ({1} if separator else set())
    if widths != {2} or any(len(cell) > 1 and all(map(find_carte, cell)) for row in rows for cell in row):
        return None
    return [[carte for row in rows for cell in row[n : n + 1] for carte in cell] for n in (0, 1)]


def _cells(line: str, separator: str) -> list[list[str]]:
    return [list(_cartes(cell)) for cell in line.rstrip(f" {separator}").split(separator)]


def _has_card(following: list[str]) -> bool:
    """Whether the next line holds a card. An underline is passed over, but not a blank line."""
    line = next((line for line in following if not re.fullmatch(r"\s*[-=_*#]+\s*", line)), "")
    return any(map(find_carte, _cartes(line)))


def _is_title(line: str) -> bool:
    """Words, with nothing that might be a misspelt card."""
    words = _WORD.findall(line)
    attempts = [f"{words[0]} pique", *(f"2 {word}" for word in words), *_cartes(line)]
    return bool(re.search(r"[^\W\d]{3}|^[-_*#\s]+$", line)) and not any(map(find_carte, attempts))


def _cartes(line: str) -> Iterator[str]:
    """The text of each card. A misspelt card is given whole, so that the refusal quotes the word at fault."""
    words, start = _WORD.findall(line), 0
    while start < len(words):
        size = _card_length(ahead := words[start : start + _LONGEST_NAME + 1]) or _mistake_length(ahead)
        yield " ".join(ahead[:size])
        start += size


def _card_length(words: list[str]) -> int:
    """How many of the first words name a card, or 0."""
    return next((n for n in range(_LONGEST_NAME, 0, -1) if find_carte(" ".join(words[:n]))), 0)


def _mistake_length(words: list[str]) -> int:
    """How many of the first words were meant as one card, as in `Valet de Treffle` or `Valet Treffle`."""
    if words[2:] and words[1].lower() in ("de", "of") and not _card_length(words[2:]):
        return 3
    return 2 if find_carte(f"{words[0]} pique") and not _card_length(words[1:]) else 1
