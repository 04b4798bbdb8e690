"""From a file's bytes to its rows."""

import csv
import io
import json
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence

from app.class_lists import workbook
from app.class_lists.rows import Row
from app.class_lists.workbook import COLUMNS_MAX, LINES_MAX
from app.jeux.exceptions import SaisieInvalideException
from app.jeux.message import Message
from app.jeux.texte import decode

_SECONDS_MAX = 10
_SEPARATORS = "\t;,|"  # the earlier ones are less likely to be part of a cell
_OTHER_FORMATS = {
    rb"\xd0\xcf\x11\xe0": Message("an old .xls workbook, or a document with a password"),
    rb"(?s)PK.{28}mimetype.{,99}opendocument\.text|PK\x03\x04.*word/document|\{\\rtf": Message(
        "a word processor's document"
    ),
    rb"%PDF": Message("a PDF"),
    rb"(?s)\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|....ftyp": Message("an image"),
    rb"(?i)(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)": Message("HTML or XML"),
}
_TOO_LARGE = Message("This file holds far more than a class list. Copy the columns of names, and send those alone.")
_WRAPPED = Message("Send the list itself as the body, not in JSON or in a form. With curl, use --data-binary @FILE.")
_UNREADABLE = Message("neither text nor a workbook that can be read")


def is_archive(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def read_sheets(data: bytes, charset: str) -> dict[str, list[Row]]:
    """The rows of each sheet, by its title. A text is one sheet."""
    for signature, what in _OTHER_FORMATS.items():
        if re.match(signature, data):
            raise _other_format(what)
    if is_archive(data):
        return _read_workbook(data)
    text = decode(data, charset).rstrip("\x1a")
    if re.search("[\0-\x08]", text):
        raise _other_format(_UNREADABLE)
    if re.match(r'\s*(\{\s*"|\[\s*["{]|--\S+\s+Content-Disposition)', text):
        raise SaisieInvalideException(_WRAPPED)
    return {"": list(_split(re.sub("\r\n?|[\v\f\x85\u2028\u2029]", "\n", text)))}


def _split(text: str) -> Iterator[Row]:
    written = [line for line in text.split("\n") if line.strip(f" {_SEPARATORS}")]
    if len(written) > LINES_MAX:
        raise SaisieInvalideException(_TOO_LARGE)
    reader = csv.reader(io.StringIO(text), delimiter=_separator(written), skipinitialspace=True, strict=True)
    number = 1
    try:
        for cells in reader:
            if any(cells):
                if len(cells) > COLUMNS_MAX:
                    raise SaisieInvalideException(_TOO_LARGE)
                yield Row(number, enumerate(cells), len(cells))
            number = reader.line_num + 1
    except csv.Error:
        message = Message("The quotation marks on line {line} do not enclose a whole cell. Remove them.", line=number)
        raise SaisieInvalideException(message) from None


def _separator(lines: Sequence[str]) -> str:
    """The first that splits half of the lines, or else the most common. `csv.Sniffer` is misled by titles."""
    found = {}
    for separator in _SEPARATORS:
        rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
        if 2 * sum(len(cells) - cells.count("") > 1 for cells in rows) >= len(rows):
            return separator
        found[separator] = sum(len(cells) > 1 for cells in rows)
    return max(found, key=found.__getitem__)


def _read_workbook(data: bytes) -> dict[str, list[Row]]:
    command = [sys.executable, "-P", workbook.__file__]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=_SECONDS_MAX)
    except subprocess.TimeoutExpired:
        raise SaisieInvalideException(_TOO_LARGE) from None
    if done.returncode:
        too_large = done.returncode == workbook.TOO_LARGE
        raise SaisieInvalideException(_TOO_LARGE) if too_large else _other_format(_UNREADABLE)
    return {
        title: [Row(number, cells, COLUMNS_MAX, hidden) for number, cells, hidden in lines]
        for title, lines in json.loads(done.stdout).items()
    }


def _other_format(what: Message) -> SaisieInvalideException:
    message = Message("This is {what}. Save the list as .xlsx, .ods or CSV, or paste its names as text.", what=what)
    return SaisieInvalideException(message)
