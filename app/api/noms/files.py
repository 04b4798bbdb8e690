"""From a file's bytes to its lines of cells."""

import csv
import io
import json
import re
import subprocess
import sys
import zipfile
from collections.abc import Sequence

from app.api.http.body import decode
from app.api.noms import workbook
from app.jeux.exceptions import SaisieInvalideException
from app.jeux.message import Message

Lines = list[tuple[int, list[str]]]
"""Those that hold something, each with its number in the file."""

_LINES_MAX, _COLUMNS_MAX = 1_000, 500
_EXPANDED_MAX = 4_000_000
_SECONDS_MAX = 10
_SEPARATORS = "\t;,|"  # the earlier ones are less likely to be part of a cell
_OTHER_FORMATS = {
    rb"\xd0\xcf\x11\xe0": Message("an old .xls workbook, or a document with a password"),
    rb"(?s)PK.{28}mimetype.*opendocument": Message("an OpenDocument file (.ods or .odt)"),
    rb"(?s)PK\x03\x04.*word/document|\{\\rtf": Message("a word processor's document"),
    rb"%PDF": Message("a PDF"),
    rb"(?s)\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|....ftyp": Message("an image"),
    rb"(?i)(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)": Message("HTML or XML"),
}
_TOO_LARGE = Message("This file holds far more than a class list. Copy the columns of names, and send those alone.")
_UNREADABLE = Message("neither text nor a workbook that can be read")


def is_archive(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def read_sheets(data: bytes, content_type: str | None) -> dict[str, Lines]:
    """By title. A text is one sheet."""
    for signature, what in _OTHER_FORMATS.items():
        if re.match(signature, data):
            raise _other_format(what)
    if is_archive(data):
        return _read_workbook(data)
    text = decode(data, content_type).rstrip("\x1a") if data else ""
    if re.search("[\0-\x08]", text):
        raise _other_format(_UNREADABLE)
    if re.match(r'\s*(\{\s*"|\[\s*["{]|--\S+\s+Content-Disposition)', text):
        raise SaisieInvalideException(
            Message("Send the list itself as the body, not in JSON or in a form. With curl, use --data-binary @FILE.")
        )
    return {"": _split(re.sub("\r\n?|[\v\f\x85\u2028\u2029]", "\n", text))}


def _split(text: str) -> Lines:
    written = [line for line in text.split("\n") if line.strip(f" {_SEPARATORS}")]
    if len(written) > _LINES_MAX:
        raise SaisieInvalideException(_TOO_LARGE)
    reader = csv.reader(io.StringIO(text), delimiter=_separator(written), skipinitialspace=True, strict=True)
    lines, number = [], 1
    try:
        for cells in reader:
            if any(cells):
                lines.append((number, cells))
            number = reader.line_num + 1
    except csv.Error:
        message = Message("The quotation marks on line {line} do not enclose a whole cell. Remove them.", line=number)
        raise SaisieInvalideException(message) from None
    _check_size(lines)
    return lines


def _separator(lines: Sequence[str]) -> str:
    """The first that splits half of the lines, or else the most common. `csv.Sniffer` is misled by titles."""
    found = {}
    for separator in _SEPARATORS:
        rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
        if 2 * sum(len(cells) - cells.count("") > 1 for cells in rows) >= len(rows):
            return separator
        found[separator] = sum(len(cells) > 1 for cells in rows)
    return max(found, key=found.__getitem__)


def _read_workbook(data: bytes) -> dict[str, Lines]:
    _check_archive(data)
    command = [sys.executable, "-P", workbook.__file__]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=_SECONDS_MAX)
    except subprocess.TimeoutExpired:
        raise SaisieInvalideException(_TOO_LARGE) from None
    if done.returncode == workbook.TOO_LARGE:
        raise SaisieInvalideException(_TOO_LARGE)
    if done.returncode:
        raise _other_format(_UNREADABLE)
    sheets: dict[str, Lines] = json.loads(done.stdout)
    _check_size(lines := [line for sheet in sheets.values() for line in sheet])
    width = max((len(cells) for _, cells in lines), default=0)
    for _, cells in lines:
        cells += [""] * (width - len(cells))
    return sheets


def _check_size(lines: Lines) -> None:
    if len(lines) > _LINES_MAX or any(len(cells) > _COLUMNS_MAX for _, cells in lines):
        raise SaisieInvalideException(_TOO_LARGE)


def _check_archive(data: bytes) -> None:
    """From its table of contents alone."""
    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise _other_format(_UNREADABLE) from None
    if sum(part.file_size for part in parts) > _EXPANDED_MAX:
        raise SaisieInvalideException(_TOO_LARGE)
    # No workbook uses another method, and those can expand a millionfold whatever size they declare.
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise _other_format(_UNREADABLE)


def _other_format(what: Message) -> SaisieInvalideException:
    return SaisieInvalideException(
        Message("This is {what}. Save the list as .xlsx or CSV, or paste its names as text.", what=what)
    )
