"""An `.xlsx` file, whose parts `change` may tamper with."""

import io
import zipfile

import openpyxl


def workbook(*sheets, change=lambda name, data: data, method=zipfile.ZIP_DEFLATED):
    book = openpyxl.Workbook()
    for n, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Classe {n + 1}") if n else book.active
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    with zipfile.ZipFile(saved) as source, zipfile.ZipFile(changed := io.BytesIO(), "w", method) as target:
        for name in source.namelist():
            target.writestr(name, change(name, source.read(name)))
    return changed.getvalue()
