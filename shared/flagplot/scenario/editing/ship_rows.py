"""An order of battle as a spreadsheet has it: a row for each ship, read as people lay such lists out."""

import io
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import xlsxwriter  # type: ignore[import-untyped]

from flagplot.rules.names import folded, listed
from flagplot.scenario.faults import Place
from flagplot.scenario.spreadsheet import Row, Table, Unreadable, as_csv, column_name, sheets_in


class ShipRow(NamedTuple):
    """A cell is None where the sheet has no such column."""

    side: str
    fleet: str
    division: str
    ship_class: str
    ship: str
    start: str | None = None
    leader: str | None = None
    damage_pct: str | None = None
    seat: str | None = None
    # As in "Row 7".
    where: str = ""
    sheet: str = ""


# The heading that is written, and others that mean the same.
HEADINGS = dict(
    side=("Side", "Nation", "Navy"),
    fleet=("Fleet", "Force", "Task force"),
    division=("Division", "Squadron", "Flotilla", "Unit"),
    ship_class=("Class", "Ship class"),
    ship=("Ship", "Ships", "Ship name", "Name", "Vessel"),
    start=("Starts at", "Start", "Port", "Base", "Zone", "Position", "Location"),
    leader=("Leader", "Flag", "Flag officer", "Admiral"),
    damage_pct=("Damage %", "Damage pct"),
    seat=("Seat", "Commanded by"),
)
_FIELDS = {folded(heading): field for field, headings in HEADINGS.items() for heading in headings}
_NESTED = ("side", "fleet", "division", "ship_class")
_DITTO = re.compile(r'["”″〃]|\'\'|ditto|do\.', re.IGNORECASE)
_NOTHING = re.compile(r"[-\N{EN DASH}\N{EM DASH}]+|n/a", re.IGNORECASE)
_TOTAL = re.compile(r"(?:grand |sub-?)?totals?\b", re.IGNORECASE)
_FILE = "The spreadsheet"


class Reading(NamedTuple):
    rows: list[ShipRow]
    # What was assumed or passed over.
    notes: list[str]


def read_rows(content: bytes) -> Reading:
    """Raises ScenarioError."""
    place = Place(_FILE)
    try:
        tables = [(s.name, table) for s in sheets_in(content, _are_headings) if (table := s.table(_are_headings))]
    except Unreadable as unreadable:
        raise place.refusal(str(unreadable)) from None
    if not tables:
        raise place.refusal("No row has the headings Fleet, Class and Ship. Download the present order for a pattern.")
    reading = Reading([], [])
    for name, table in tables:
        reading.rows.extend(_Sheet(name, len(tables) > 1, table, place, reading.notes).rows())
    place.stop_if_faulty()
    if not reading.rows:
        raise place.refusal("There are no ships under the headings.")
    return reading


def _are_headings(cells: Sequence[str]) -> bool:
    return {"fleet", "ship_class", "ship"} <= {_FIELDS.get(folded(cell)) for cell in cells}


class _Sheet:
    def __init__(self, name: str, one_of_several: bool, table: Table, place: Place, notes: list[str]) -> None:
        self._name, self._table, self._place, self._notes = name, table, place, notes
        self._of = f' of "{name}"' if one_of_several else ""
        self._columns = self._columns_under(table.headings)

    def rows(self) -> Iterator[ShipRow]:
        above = dict.fromkeys(HEADINGS, "")
        borrowers = []
        for row in self._table.rows:
            if _are_headings(row.cells):
                self._columns = self._columns_under(row)
                continue
            cells = {field: self._cell(row, field, above[field]) for field in self._columns}
            if _TOTAL.match(next(filter(None, row.cells))) and not any(map(str.isalpha, cells["ship_class"])):
                continue
            above = _carried_down(above, cells)
            where = f"Row {row.number}{self._of}"
            if not cells["ship"]:
                if cells["ship_class"]:
                    self._place.fault(f"{where} has a class but no ship. Give her name.")
                continue
            if missing := [HEADINGS[field][0].lower() for field in ("fleet", "ship_class") if not above[field]]:
                self._place.fault(f"{where}: {cells['ship']} has no {listed(missing, 'or')}. Fill it in.")
            borrowers += [] if cells["ship_class"] else [str(row.number)]
            yield from _ships(above, cells, where, self._name)
        if borrowers:
            self._notes.append(f"A blank class was taken from the row above, in rows {_some(borrowers)}{self._of}.")

    def _columns_under(self, headings: Row) -> dict[str, list[int]]:
        """Of two headings for one thing, the usual one is read. A start may be in any of several columns."""
        columns: dict[str, list[int]] = {}
        for field, names in HEADINGS.items():
            found = [[at for at, cell in enumerate(headings.cells) if folded(cell) == folded(name)] for name in names]
            if best := [at for each in found for at in each] if field == "start" else next(filter(None, found), []):
                columns[field] = best
            if len(best) > 1 and field != "start":
                both = listed([column_name(at) for at in best])
                self._place.fault(f"Columns {both}{self._of} are each headed {headings.cells[best[0]]}. Keep one.")
        used = {at for each in columns.values() for at in each}
        if unread := [cell for at, cell in enumerate(headings.cells) if cell and at not in used]:
            self._notes.append(f"These columns were not read: {_some(unread)}.")
        return columns

    def _cell(self, row: Row, field: str, above: str) -> str:
        cells = (row.cell(at) for at in self._columns[field])
        cell = next((each for each in cells if each and not _NOTHING.fullmatch(each)), "")
        return above if _DITTO.fullmatch(cell) else cell


def _carried_down(above: dict[str, str], cells: Mapping[str, str]) -> dict[str, str]:
    """A blank cell, as merging leaves, repeats the one above until something larger than it changes."""
    now = dict(above)
    for depth, field in enumerate(_NESTED):
        if cells.get(field) and folded(cells[field]) != folded(above[field]):
            now |= dict.fromkeys(_NESTED[depth + 1 :], "") | (dict(start="", seat="") if depth < 2 else {})
    return now | {field: cell for field, cell in cells.items() if cell}


def _ships(now: Mapping[str, str], cells: Mapping[str, str], where: str, sheet: str) -> Iterator[ShipRow]:
    """A cell may list several ships of a class, of which the first flies any flag."""
    for index, ship in enumerate(name.strip() for name in re.split("[,;]", cells["ship"]) if name.strip()):
        yield ShipRow(
            side=now["side"],
            fleet=now["fleet"],
            division=now["division"] or now["fleet"],
            ship_class=now["ship_class"],
            ship=ship,
            start=now["start"] if "start" in cells else None,
            leader=("" if index else cells["leader"]) if "leader" in cells else None,
            damage_pct=cells.get("damage_pct"),
            seat=now["seat"] if "seat" in cells else None,
            where=where,
            sheet=sheet,
        )


def _some(words: list[str]) -> str:
    return listed(words if len(words) <= 10 else [*words[:9], f"{len(words) - 9} more"])


def _cells(rows: Sequence[ShipRow]) -> list[list[str]]:
    fields = [field for field in HEADINGS if field != "seat" or any(row.seat for row in rows)]
    return [
        [HEADINGS[field][0] for field in fields],
        *([getattr(row, field) or "" for field in fields] for row in rows),
    ]


def csv_of(rows: Sequence[ShipRow]) -> bytes:
    """With the byte-order mark by which Excel knows UTF-8."""
    return as_csv(_cells(rows)).encode("utf-8-sig")


def xlsx_of(rows: Sequence[ShipRow], classes: Mapping[str, str], ports: Sequence[str]) -> bytes:
    """A second sheet lists the classes, with their types, and the ports. The first offers them as choices."""
    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}) as book:
        bold = book.add_format({"bold": True, "bottom": 1})
        ships, choices = book.add_worksheet("Order of battle"), book.add_worksheet("Choices")
        for number, cells in enumerate(_cells(rows)):
            ships.write_row(number, 0, cells, None if number else bold)
        choices.write_row(0, 0, ["Classes", "Type", "Ports"], bold)
        for column, names in enumerate([classes, classes.values(), ports]):
            choices.write_column(1, column, list(names))
        for field, letter, count in (("ship_class", "A", len(classes)), ("start", "C", len(ports))):
            column, source = list(HEADINGS).index(field), f"=Choices!${letter}$2:${letter}${max(count, 1) + 1}"
            ships.data_validation(1, column, 2_000, column, {"validate": "list", "source": source, "show_error": False})
        for sheet in (ships, choices):
            sheet.freeze_panes(1, 0)
            sheet.autofit()
    return out.getvalue()
