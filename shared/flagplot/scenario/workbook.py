"""The process in which `spreadsheet` has a workbook read: its bytes in, and its sheets' cells out as JSON.

It prints null for what is no workbook, and fails if there are more cells or characters than its two arguments allow.
"""

import io
import json
import sys

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

_MOST_MEMORY_BYTES = 400 * 2**20


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _sheets(content: bytes, cells: int, characters: int) -> list[tuple[str, list[list[str]]]]:
    workbook, sheets = CalamineWorkbook.from_filelike(io.BytesIO(content)), []
    for name in [each.name for each in workbook.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]:
        sheet = workbook.get_sheet_by_name(name)
        last_row, last_column = sheet.end or (0, 0)
        if (cells := cells - (last_row + 1) * (last_column + 1)) < 0:
            sys.exit(1)
        rows = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
        if (characters := characters - sum(len(cell) for row in rows for cell in row)) < 0:
            sys.exit(1)
        sheets.append((name, rows))
    return sheets


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY_BYTES, _MOST_MEMORY_BYTES))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        print(json.dumps(_sheets(sys.stdin.buffer.read(), *map(int, sys.argv[1:]))))
    except CalamineError as error:
        if "limit" in str(error):
            raise
        print("null")
