"""A program that reads a workbook on standard input, and writes the text of its sheets as JSON.

A small file can keep openpyxl busy for minutes. In a process of its own it holds up nobody, and can be stopped.
"""

import io
import json
import sys

TOO_LARGE = 3
"""The exit code."""

_CELLS_MAX, _TEXT_MAX = 500_000, 200_000


def main() -> None:
    import openpyxl

    workbook = openpyxl.load_workbook(io.BytesIO(sys.stdin.buffer.read()), read_only=True, data_only=True)
    sheets: dict[str, list[tuple[int, list[str]]]] = {}
    nb_cells = nb_characters = 0
    for sheet in [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]:
        sheet.reset_dimensions()  # those that it declares may be wrong
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            cells = ["" if value is None else str(value) for value in values]
            nb_cells += 1 + len(cells)
            if any(map(str.strip, cells)):
                nb_characters += len(cells) + sum(map(len, cells))
                sheets.setdefault(sheet.title, []).append((number, cells))
            if nb_cells > _CELLS_MAX or nb_characters > _TEXT_MAX:
                sys.exit(TOO_LARGE)
    json.dump(sheets, sys.stdout)


if __name__ == "__main__":
    main()
