"""A spreadsheet as people save it, turned into rows of text: CSV with any usual separator, XLSX or ODS.

    for sheet in sheets_in(content, has_headings):
        table = sheet.table(has_headings)

`has_headings` takes a row's cells, and says whether they are the headings that the caller is looking for.
"""

import csv
import io
import json
import re
import subprocess
import sys
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import webencodings  # type: ignore[import-untyped]

MOST_BYTES = 1_000_000
MOST_UNPACKED_BYTES = 10_000_000
MOST_ROWS, MOST_COLUMNS, MOST_CELLS = 5_000, 500, 200_000
_PATIENCE_S = 10

_SEPARATORS = ",;\t|"
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_NOT_TEXT = re.compile(r"\{\\rtf|%PDF|<\?xml")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
# Byte-order marks, even as another program misread them, zero-width spaces, soft hyphens, and the end mark of DOS.
_UNSEEN = re.compile("[\ufeff\u200b\u00ad\x1a]|ï»¿")
_FAILED_FORMULA = re.compile(r"#(?:N/A|[A-Z/0]{3,10}[!?])|Err:\d{3}")
# Where a formula could begin. A program that expects semicolons starts a cell after each.
_FORMULA = re.compile(r"(^|;)(?=\s*'*[=+\-@])")
_DEFUSED = re.compile(r"(^|;)'(?=\s*'*[=+\-@])")
_KINDS = "Save it as CSV, XLSX, ODS or plain text."
_AS_UTF_8 = 'Save it with the encoding UTF-8 (in Excel, "CSV UTF-8"), or as XLSX or ODS.'
_TOO_WIDE = (
    f"The file passes the limit of {MOST_ROWS:,} rows, {MOST_COLUMNS} columns or {MOST_CELLS:,} cells. "
    "Look for a stray cell far from the rest."
)

HasHeadings = Callable[[Sequence[str]], bool]


class Unreadable(Exception):
    """Says in whole sentences what is wrong with the file, and how to mend it."""


class Row(NamedTuple):
    # From 1, as a spreadsheet program shows it.
    number: int
    # From column A to the last that is filled. Each is one line, with single spaces and none around it.
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Table(NamedTuple):
    # Such as a title.
    above: list[Row]
    headings: Row
    rows: list[Row]


class Sheet(NamedTuple):
    # Empty unless the file has several sheets with something in them.
    name: str
    # Without those that are empty.
    rows: list[Row]

    def table(self, has_headings: HasHeadings) -> Table | None:
        at = next((at for at, row in enumerate(self.rows) if has_headings(row.cells)), None)
        return None if at is None else Table(self.rows[:at], self.rows[at], self.rows[at + 1 :])


def column_name(column: int) -> str:
    """As in A for 0, and AA for 26."""
    return (column_name(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_OFFICE))


def sheets_in(content: bytes, has_headings: HasHeadings) -> list[Sheet]:
    """Every sheet that is not empty; none for text in which no separator gives the headings. Raises Unreadable."""
    if is_workbook(content):
        filled = [(name, rows) for name, cells in _workbook(content) if (rows := _rows(cells, name))]
        return [Sheet(name if len(filled) > 1 else "", rows) for name, rows in filled]
    text = text_in(content)
    for line in text.split("\n", MOST_ROWS)[:MOST_ROWS]:
        for separator in _SEPARATORS:
            if has_headings([_tidy(cell).strip('"') for cell in line.split(separator, MOST_COLUMNS)]):
                return [Sheet("", _rows(_separated(text, separator)))]
    return []


def text_in(content: bytes) -> str:
    """From UTF-8, or UTF-16 with its byte-order mark, and with line feeds for line ends. Raises Unreadable."""
    _weigh(content)
    try:
        read, _ = webencodings.decode(content, "utf-8", errors="strict")
    except UnicodeDecodeError as error:
        # Nothing in a file says which of the old code pages it is in, and a wrong guess would alter a player's words.
        line = len(error.object[: error.start + 1].splitlines())
        raise Unreadable(f"Line {line} is not UTF-8 text, so its letters are in doubt. {_AS_UTF_8}") from None
    if _NOT_TEXT.match(read):
        raise Unreadable(f"The file is neither plain text nor a spreadsheet. {_KINDS}")
    text = re.sub(r"\r+\n|\r", "\n", _UNSEEN.sub("", read))
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise Unreadable(f"Line {line} has the control character U+{ord(control[0]):04X}. {_KINDS}")
    return text


def as_csv(rows: Iterable[Sequence[str]]) -> str:
    """What a spreadsheet would take for a formula gets an apostrophe before it, which reading takes off again."""
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows([_FORMULA.sub(r"\1'", _tidy(cell)) for cell in row] for row in rows)
    return out.getvalue()


def _weigh(content: bytes) -> None:
    if len(content) > MOST_BYTES:
        raise Unreadable(f"The file is larger than the limit of {MOST_BYTES:,} bytes.")


def _tidy(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _UNSEEN.sub("", cell)).split())


def _separated(text: str, separator: str) -> Iterator[list[str]]:
    """Strictly, because a quotation mark that is left open would swallow the rows below it."""
    text = re.sub(rf'" +(?=[{re.escape(separator)}\n]|\Z)', '"', text)
    rows, done = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True), 0
    try:
        for row in rows:
            yield row
            done += 1
    except csv.Error:
        raise Unreadable(
            f"Row {done + 1}: a cell begins with a quotation mark and does not end with one, or is far too long."
        ) from None


def _rows(cells: Iterable[Sequence[str]], sheet: str = "") -> list[Row]:
    rows, count = [], 0
    for number, typed in enumerate(cells, 1):
        tidied = [_DEFUSED.sub(r"\1", _tidy(cell)) if cell else "" for cell in typed]
        while tidied and not tidied[-1]:
            tidied.pop()
        if not tidied:
            continue
        if number > MOST_ROWS or len(tidied) > MOST_COLUMNS or (count := count + len(tidied)) > MOST_CELLS:
            raise Unreadable(_TOO_WIDE)
        if failed := next(filter(_FAILED_FORMULA.fullmatch, tidied), ""):
            where = f"Row {number}, column {column_name(tidied.index(failed))}" + f' of "{sheet}"' * bool(sheet)
            raise Unreadable(f"{where}: {failed} is a formula that has failed. Type the words themselves.")
        rows.append(Row(number, tuple(tidied)))
    return rows


def _workbook(content: bytes) -> list[tuple[str, list[list[str]]]]:
    """In a process of its own, since a few bytes can describe more cells than there is memory for."""
    _weigh(content)
    if content.startswith(_OLD_OFFICE):
        raise Unreadable(f"The file is in an old format, such as XLS or DOC, or has a password. {_KINDS}")
    command = [sys.executable, "-P", "-m", f"{__package__}.workbook", str(MOST_CELLS), str(MOST_UNPACKED_BYTES)]
    try:
        done = subprocess.run(command, input=_unpacked(content), capture_output=True, timeout=_PATIENCE_S, check=True)
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired):
        raise Unreadable(_TOO_WIDE) from None
    sheets: list[tuple[str, list[list[str]]]] | None = json.loads(done.stdout)
    if sheets is None:
        raise Unreadable(f"The file is not a spreadsheet, is damaged, or has a password. {_KINDS}")
    return sheets


def _unpacked(content: bytes) -> bytes:
    """The same workbook uncompressed, with failed formulas as their text. Calamine would read those as empty."""
    out = io.BytesIO()
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as packed, zipfile.ZipFile(out, "w") as plain:
            parts = {part.filename: part for part in packed.infolist()}
            if sum(part.file_size for part in parts.values()) > MOST_UNPACKED_BYTES:
                raise Unreadable(f"The file unpacks to more than the limit of {MOST_UNPACKED_BYTES:,} bytes.")
            for name, part in parts.items():
                with packed.open(part) as file:
                    xml = file.read(part.file_size)
                xml = re.sub(rb'(<c [^<>]{0,200})t="e"', rb'\1t="str"', xml)
                plain.writestr(name, xml.replace(b'office:string-value="" calcext:value-type="error"', b""))
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
        raise Unreadable(f"The file is damaged or cut short, or has a password. {_KINDS}") from None
    return out.getvalue()
