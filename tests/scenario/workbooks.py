"""Rows saved as workbooks. Each argument is one sheet."""

import io
import zipfile
from xml.sax.saxutils import escape

import xlsxwriter

_ODF = "urn:oasis:names:tc:opendocument:xmlns"


def xlsx(*sheets):
    out = io.BytesIO()
    with xlsxwriter.Workbook(out) as workbook:
        for rows in sheets:
            sheet = workbook.add_worksheet()
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return out.getvalue()


def ods(rows, repeat=1):
    def cell(value):
        kind = 'value-type="string"' if isinstance(value, str) else f'value-type="float" office:value="{value}"'
        return f"<table:table-cell office:{kind}><text:p>{escape(str(value))}</text:p></table:table-cell>"

    row = f'<table:table-row table:number-rows-repeated="{repeat}">{{}}</table:table-row>'
    table = "".join(row.format("".join(map(cell, cells)) or "<table:table-cell/>") for cells in rows)
    spaces = " ".join(f'xmlns:{name}="{_ODF}:{name}:1.0"' for name in ("office", "table", "text"))
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as file:
        file.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        file.writestr("META-INF/manifest.xml", f'<manifest:manifest xmlns:manifest="{_ODF}:manifest:1.0"/>')
        file.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Sheet1">{table}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return out.getvalue()
