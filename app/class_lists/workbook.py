"""A program that reads an .xlsx or .ods workbook on standard input, and writes its visible sheets as JSON.

It runs in a process of its own, so that a slow file holds up no other request and can be stopped. It reads the XML
itself: the spreadsheet libraries that report hidden rows also expand merged or repeated cells without a limit.
"""

import io
import json
import posixpath
import re
import sys
import zipfile
from collections.abc import Iterator
from typing import NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

TOO_LARGE = 3
"""The exit code for a workbook that is past one of the limits below."""
LINES_MAX, COLUMNS_MAX = 1_000, 500
EXCERPT_MAX = 200
"""The characters that an answer repeats from one line or cell."""

_HIDDEN_MAX = 5_000  # a filter may pick one class out of a whole school
_TEXT_MAX = 200_000
_XML_MAX, _MARKUP_MAX = 10_000_000, 750_000  # bytes, then tags and attributes

_Line = tuple[str, int, dict[int, str], bool]
"""The sheet's title, the row's number, the text by column, and whether the row is hidden."""


class _Archive:
    """Only the parts that are read count towards the limits, so a logo costs nothing."""

    def __init__(self, data: bytes) -> None:
        self.zip = zipfile.ZipFile(io.BytesIO(data))
        self._size = self._markup = 0

    def parse(self, path: str) -> Element:
        """The part's XML, with no namespace prefixes."""
        # No workbook uses another method, and zipfile cannot stop the others from expanding a millionfold.
        if self.zip.getinfo(path).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            _unreadable()
        xml = self.zip.open(path).read(_XML_MAX + 1)
        self._size += len(xml)
        self._markup += xml.count(b"<") + xml.count(b"=")
        if self._size > _XML_MAX or self._markup > _MARKUP_MAX:
            sys.exit(TOO_LARGE)
        parser, tree = expat.ParserCreate(), TreeBuilder()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = _unreadable  # its entities could expand without end
        parser.StartElementHandler = lambda tag, more: tree.start(_local(tag), {_local(k): more[k] for k in more})
        parser.EndElementHandler, parser.CharacterDataHandler = tree.end, tree.data
        parser.Parse(xml, True)
        return tree.close()

    def links(self, path: str) -> Iterator[tuple[str, str, str]]:
        """The id, kind and path of each part that a part of an .xlsx refers to."""
        folder, name = posixpath.split(path)
        for link in self.parse(posixpath.join(folder, "_rels", f"{name}.rels")):
            target = posixpath.normpath(posixpath.join(folder, link.attrib["Target"]))
            yield link.attrib["Id"], posixpath.basename(link.attrib["Type"]), target.lstrip("/")


def _local(name: str) -> str:
    return sys.intern(name.rpartition(":")[2])


def _unreadable(*_: object) -> NoReturn:
    sys.exit(1)


def _xlsx_lines(archive: _Archive) -> Iterator[_Line]:
    book = next(path for _, kind, path in archive.links("") if kind == "officeDocument")
    links = list(archive.links(book))
    paths = {id: path for id, _, path in links}
    strings = [_xlsx_text(item) for _, kind, path in links if kind == "sharedStrings" for item in archive.parse(path)]
    for sheet in archive.parse(book).iterfind("sheets/sheet"):
        if sheet.get("state", "visible") != "visible":
            continue
        number = 0
        for row in archive.parse(paths[sheet.attrib["id"]]).iterfind("sheetData/row"):
            number, column, cells = int(row.get("r", number + 1)), -1, {}
            for cell in row.iterfind("c"):
                column = _column_index(cell.attrib["r"]) if "r" in cell.attrib else column + 1
                value = cell.findtext("v")
                text = strings[int(value)] if value and cell.get("t") == "s" else value or _xlsx_text(cell)
                if text and not text.isspace():
                    cells[column] = text
            if cells:
                yield sheet.attrib["name"], number, cells, row.get("hidden") in ("1", "true")


def _xlsx_text(item: Element) -> str:
    """Joins the runs of a formatted text, without its phonetic guide. Excel writes a carriage return as `_x000D_`."""
    runs = (run.text or "" for path in ("t", "r/t", "is/t", "is/r/t") for run in item.iterfind(path))
    return re.sub("_x000[9AD]_", " ", "".join(runs))


def _column_index(reference: str) -> int:
    """0 for `A7`, and 26 for `AA7`."""
    letters = reference.rstrip("0123456789")
    return sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters))) - 1


def _ods_lines(archive: _Archive) -> Iterator[_Line]:
    content = archive.parse("content.xml")
    hidden = {style.get("name") for style in content.iterfind(".//style/table-properties[@display='false']/..")}
    for element in content.iter():
        if element.tag in ("s", "tab", "line-break"):
            element.text = " "
    for sheet in content.iterfind("body/spreadsheet/table"):
        if sheet.get("style-name") in hidden:
            continue
        number = 1
        for row in sheet.iter("table-row"):
            repeats = int(row.get("number-rows-repeated", 1))
            if cells := _ods_cells(row):
                for n in range(number, number + repeats):
                    yield sheet.attrib["name"], n, cells, row.get("visibility", "visible") != "visible"
            number += repeats


def _ods_cells(row: Element) -> dict[int, str]:
    cells, column = {}, 0
    for cell in row:
        repeats = int(cell.get("number-columns-repeated", 1))
        text = " ".join("".join(paragraph.itertext()) for paragraph in cell.iterfind("p"))
        if text.strip() and cell.tag == "table-cell":  # a merged cell covers the others
            if not 0 <= column <= COLUMNS_MAX - repeats:
                sys.exit(TOO_LARGE)
            cells.update(dict.fromkeys(range(column, column + repeats), text))
        column += repeats
    return cells


def main() -> None:
    archive = _Archive(sys.stdin.buffer.read())
    read = _ods_lines if "content.xml" in archive.zip.namelist() else _xlsx_lines
    sheets: dict[str, list[tuple[int, list[tuple[int, str]], bool]]] = {}
    nb_visible = nb_hidden = nb_characters = 0
    for title, number, cells, hidden in read(archive):
        if hidden:
            nb_hidden += 1
            cells = {0: " ; ".join(text[:EXCERPT_MAX] for text in cells.values())[:EXCERPT_MAX]}
        else:
            nb_visible += 1
            nb_characters += len(cells) + sum(map(len, cells.values()))
        if nb_visible > LINES_MAX or nb_hidden > _HIDDEN_MAX or nb_characters > _TEXT_MAX or max(cells) >= COLUMNS_MAX:
            sys.exit(TOO_LARGE)
        sheets.setdefault(title[:EXCERPT_MAX], []).append((number, list(cells.items()), hidden))
    json.dump(sheets, sys.stdout)


if __name__ == "__main__":
    main()
