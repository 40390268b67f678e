"""Bytes to rows, whatever saved them."""

import io
import zipfile

import pytest
import xlsxwriter

from flagplot.scenario import spreadsheet
from flagplot.scenario.spreadsheet import Row, Unreadable, as_csv, column_name, sheets_in
from tests.scenario.examples import EXAMPLES
from tests.scenario.workbooks import ods, xlsx

CELLS = [["Order of battle"], [], ["Ship", "Guns"], ["Blücher", 12], [], ["Moltke, flagship", 10]]
CSV = 'Order of battle\n\nShip,Guns\nBlücher,12\n,\n"Moltke, flagship",10\n'


def _has_headings(cells):
    return "Ship" in cells


def _table(content):
    (sheet,) = sheets_in(content, _has_headings)
    return sheet.table(_has_headings)


@pytest.mark.parametrize(
    "content",
    [
        CSV.encode(),
        CSV.replace("\n", "\r\n").encode("utf-8-sig"),
        CSV.replace("\n", "\r").encode(),
        CSV.replace("ü", "u\u0308").encode(),
        "Order of battle\t\n\nShip\tGuns\nBlücher\t12\n\nMoltke, flagship\t10".encode("utf-16"),
        'Order of battle;;\n\n "Ship" ; Guns;\nBlücher\u00a0; 12\n;;\n "Moltke,  flagship" ;10;'.encode(),
        xlsx(CELLS),
        ods(CELLS),
    ],
    ids=range(8),
)
def test_every_way_of_saving_gives_the_same_rows_under_the_same_numbers(content):
    assert _table(content) == (
        [Row(1, ("Order of battle",))],
        Row(3, ("Ship", "Guns")),
        [Row(4, ("Blücher", "12")), Row(6, ("Moltke, flagship", "10"))],
    )


def test_what_we_write_is_never_a_formula_and_reads_back_the_same():
    cells = ("=1+1", "+A1", "-2", "@SUM(A1)", "a; =B2", "'=kept", "well-known")
    written = as_csv([["Ship"], cells])
    assert written == "Ship\n'=1+1,'+A1,'-2,'@SUM(A1),a;' =B2,''=kept,well-known\n"
    assert _table(written.encode()).rows[0].cells == cells


def _workbook(fill):
    out = io.BytesIO()
    with xlsxwriter.Workbook(out) as workbook:
        fill(workbook.add_worksheet())
    return out.getvalue()


def _zip(name, content):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr(name, content)
    return out.getvalue()


REFUSED = {
    "Row 2: a cell begins with a quotation mark": lambda: b'Ship\n"Lion\n"Tiger",8\n',
    "Row 2, column B: #REF! is a formula": lambda: b"Ship\nLion,#REF!\n",
    "Row 3, column A .*#NAME": lambda: _workbook(lambda sheet: sheet.write_formula(2, 0, "=N", None, "#NAME?")),
    "limit of 1,000,000 bytes": lambda: b"Ship\n" * 200_001,
    "limit of 5,000 rows": lambda: b"Ship\n" * 5_001,
    "unpacks to more than the limit": lambda: _zip("content.xml", b" " * 10_000_001),
    "stray cell": lambda: _workbook(lambda sheet: (sheet.write(0, 0, "Ship"), sheet.write(1_000_000, 90, "x"))),
    "far from the rest": lambda: ods([["Ship"]], repeat=1_000_000),
    "not a spreadsheet": lambda: _zip("word/document.xml", b"<document/>"),
    "cut short": lambda: xlsx(CELLS)[:900],
    "Line 2 has the control character": lambda: b"Ship\nLi\x00on",
    "Line 4 is not UTF-8 text.*CSV UTF-8": lambda: CSV.replace("\n", "\r\n").encode("cp1252"),
    "Line 2 is not UTF-8 text": lambda: "Ship\rŚlązak".encode("cp1250"),
    "old format": lambda: b"\xd0\xcf\x11\xe0" + bytes(600),
    "neither plain text nor": lambda: rb"{\rtf1 Ship}",
}


@pytest.mark.parametrize("words", REFUSED)
def test_what_cannot_be_read_is_refused_with_its_cause(words):
    with pytest.raises(Unreadable, match=words):
        sheets_in(REFUSED[words](), _has_headings)


def test_columns_are_named_as_a_spreadsheet_names_them():
    assert [column_name(column) for column in (0, 25, 26, 701, 702)] == ["A", "Z", "AA", "ZZ", "AAA"]


def test_a_few_chinese_words_in_utf_8_are_not_taken_for_western_letters():
    text = EXAMPLES["board.yaml"].replace("The Narrows", "跪刮滇痴跪刮滇痴跪刮滇")
    assert spreadsheet.text_in(text.encode()) == text
