"""Workbooks, as `.xlsx` and `.ods` files."""

import io
import zipfile
from xml.sax.saxutils import escape

import openpyxl


def workbook(*sheets, edit=lambda book: None, change=lambda name, data: data, method=zipfile.ZIP_DEFLATED):
    """An `.xlsx` file. `edit` is given openpyxl's workbook, and `change` may tamper with each saved part."""
    book = openpyxl.Workbook()
    for n, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Classe {n + 1}") if n else book.active
        for row in rows:
            sheet.append(row)
    edit(book)
    book.save(saved := io.BytesIO())
    with zipfile.ZipFile(saved) as source, zipfile.ZipFile(changed := io.BytesIO(), "w", method) as target:
        for name in source.namelist():
            target.writestr(name, change(name, source.read(name)))
    return changed.getvalue()


def with_part(data, name, content):
    with zipfile.ZipFile(file := io.BytesIO(data), "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


def ods_row(cells, attributes=""):
    """A cell that starts with `<` is XML already. Calc ends each row with its empty cells, as one repeated cell."""
    written = "".join(
        cell if cell.startswith("<") else f"<table:table-cell><text:p>{escape(cell)}</text:p></table:table-cell>"
        for cell in cells
    )
    rest = '<table:table-cell table:number-columns-repeated="16000"/>'
    return f"<table:table-row {attributes}>{written}{rest}</table:table-row>"


def ods(*rows, hidden_sheet=""):
    """An `.ods` file with these `ods_row`s, and then a million empty ones."""
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "style")
    )
    empty = ods_row([], 'table:number-rows-repeated="1048000"')
    content = f"""<office:document-content {spaces}><office:automatic-styles>
        <style:style style:name="ta2"><style:table-properties table:display="false"/></style:style>
        </office:automatic-styles><office:body><office:spreadsheet>
        <table:table table:name="Feuille1">{"".join(rows)}{empty}</table:table>
        <table:table table:name="Feuille2" table:style-name="ta2">{hidden_sheet}</table:table>
        </office:spreadsheet></office:body></office:document-content>"""
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
    return with_part(file.getvalue(), "content.xml", content)
