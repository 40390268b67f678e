"""A filled log sheet as a file."""

import io
from collections.abc import Callable, Sequence
from typing import NamedTuple

import xlsxwriter  # type: ignore[import-untyped]

from flagplot.club.log_sheets.filling import filled, notes_on, notes_on_squadron
from flagplot.club.log_sheets.plotter import Plotter
from flagplot.rules.names import name_of
from flagplot.scenario.spreadsheet import as_csv
from flagplot.sea.units import TURN_MIN, TURNS_A_DAY

_LEAST_TURNS, _SPARE_TURNS = 2 * TURNS_A_DAY, 2
_BEFORE_THE_BOXES = {"Fleet": 18, "From": 16, "Mission": 15, "Orders": 26}
_GUIDE = (
    "# In each turn's box write the zone that the fleet enters (N12), two zones to go fast (N12 N11), a port, wait,",
    "# or a task: bombard Whitby, unload at Dunkirk, lay mines P12/P13, sweep P12/P13, refuel.",
    "# Empty boxes on the way are filled in for you, and the way home is added. A row left as it is changes nothing.",
    "# Orders takes the rest: engage, shadow, avoid, run at 150%, wireless silence, or a whole route in words.",
    "# Add a row for any other line, such as Wake, Memorandum or Signal and a station, with its words under Orders.",
    "# Notes, and rows that begin with #, are not read.",
)


def _cells(plotter: Plotter, text: str) -> list[list[str]]:
    entries, first = filled(plotter, text), plotter.next_turn
    last = max([first + _LEAST_TURNS - 1, *(turn + _SPARE_TURNS for entry in entries for turn in entry.boxes)])
    turns = range(first, last + 1)
    clocks = [plotter.theatre.clock((turn - 1) * TURN_MIN) for turn in turns]
    dated = [f"Turn {turn} ({clock:%H%M} {clock.day} {clock:%b})" for turn, clock in zip(turns, clocks, strict=True)]
    return [
        [*_BEFORE_THE_BOXES, *dated, "Notes"],
        *(
            [each.name, each.start, each.mission, each.orders, *(each.boxes.get(n, "") for n in turns), each.notes]
            for each in entries
        ),
    ]


def csv_text(plotter: Plotter, text: str) -> str:
    return as_csv(_cells(plotter, text))


def _csv(plotter: Plotter, text: str) -> bytes:
    """Without a byte-order mark, Excel would misread the accents."""
    return csv_text(plotter, text).replace("\n", "\r\n").encode("utf-8-sig")


def _xlsx(plotter: Plotter, text: str) -> bytes:
    out, (headings, *rows) = io.BytesIO(), _cells(plotter, text)
    with xlsxwriter.Workbook(out, {"in_memory": True}) as workbook:
        # Left to itself it would write the time, and a waiting seat's sheet must not change.
        workbook.set_properties({"created": plotter.theatre.clock(0).replace(2000, 1, 1)})
        sheet = workbook.add_worksheet("Log sheet")
        # Every cell is formatted as text, so that nothing typed in it becomes a date or a formula.
        plain = {"num_format": "@", "valign": "vcenter"}
        box = plain | {"border": 1, "border_color": "#B8B0A0", "text_wrap": True}
        heading = workbook.add_format(box | {"bold": True, "font_color": "#FFFFFF", "bg_color": "#16283C"})
        given = workbook.add_format(box | {"bold": True, "bg_color": "#F3EDDF"})
        aside = workbook.add_format(plain | {"italic": True, "font_color": "#555555"})
        styles = [given, given, *[workbook.add_format(box)] * (len(headings) - 3), aside]
        widths = [*_BEFORE_THE_BOXES.values(), *[14] * (len(headings) - len(_BEFORE_THE_BOXES) - 1), 80]
        for column, width in enumerate(widths):
            sheet.set_column(column, column, width, workbook.add_format(plain))

        def write(row: int, cells: Sequence[str], formats: Sequence[object]) -> None:
            for column, (cell, style) in enumerate(zip(cells, formats, strict=False)):
                (sheet.write_string if cell else sheet.write_blank)(row, column, cell, style)

        write(0, [each.replace(" (", "\n(") for each in headings], [heading] * len(headings))
        for number, cells in enumerate([*rows, *[[""] * len(headings)] * 3], 1):
            write(number, cells, styles)
        for number, line in enumerate(_GUIDE, len(rows) + 5):
            write(number, [line], [aside])
        sheet.freeze_panes(1, 1)
        sheet.set_landscape()
    return out.getvalue()


def _txt(plotter: Plotter, text: str) -> bytes:
    lines = ["# A line for each fleet, as in: Fleet: intercept, N12, wait 2, home, shadow", "#"]
    for fleet in plotter.commanded:
        lines.append(f"# {name_of(fleet.id)}, from {fleet.port or fleet.zone}. {notes_on(plotter, fleet)}")
    for base, squadron in plotter.squadrons:
        lines.append(f"# {name_of(squadron.id)}, from {name_of(base.id)}. {notes_on_squadron(plotter, squadron)}")
    typed = [line for line in text.strip().splitlines() if line not in lines]
    return "\n".join([*lines, "", *typed, ""]).encode()


class Format(NamedTuple):
    # Takes the orders to fill it with.
    write: Callable[[Plotter, str], bytes]
    media_type: str


FORMATS = {
    "csv": Format(_csv, "text/csv; charset=utf-8"),
    "xlsx": Format(_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    "txt": Format(_txt, "text/plain; charset=utf-8"),
}
