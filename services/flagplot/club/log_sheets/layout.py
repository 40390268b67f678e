"""Finding a log sheet's headings, and sorting each row's cells under them."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from flagplot.club.log_sheets.filling import Entry
from flagplot.rules.names import did_you_mean, folded
from flagplot.scenario.spreadsheet import Row, Table, column_name

_HEADINGS = {
    "Fleet": ("fleet", "fleets", "fleetname", "force", "name"),
    "From": ("from", "start", "position"),
    "Mission": ("mission", "missiontype"),
    "Orders": ("orders", "order", "standingorders", "route", "plot"),
    "Notes": ("notes", "note", "remarks", "comments", "comment"),
}
_MEANINGS = {word: heading for heading, words in _HEADINGS.items() for word in words}
_TURN = re.compile(r"(?:turn|t)?[ _.-]*(\d{1,5})(?: ?\(.*\))?:?", re.IGNORECASE)
# The rows whose words are kept as they were written.
PROSE = re.compile(r"signal\b|memo(randum)?$", re.IGNORECASE)

# One of the headings, a turn's number, or empty for what is neither.
Meaning = str | int


class Where(NamedTuple):
    number: int
    words: str


class Found(NamedTuple):
    """A row under the headings."""

    where: Where
    entry: Entry
    fault: str


def meaning_of(heading: str) -> Meaning:
    turn = _TURN.fullmatch(unicodedata.normalize("NFKC", heading))
    return int(turn[1]) if turn else _MEANINGS.get(folded(heading), "")


def has_headings(cells: Sequence[str]) -> bool:
    """Either the usual ones, or "Turn" and then the fleets' names, for a sheet with a column for each fleet."""
    meanings, typed = set(map(meaning_of, cells)), [cell.lower() for cell in cells if cell]
    # A signal or a remark may well speak of the enemy's "course, force, position".
    if len(typed) < 2 or PROSE.match(typed[0].partition(":")[0]) or typed[0].startswith("# "):
        return False
    return typed[0] in ("fleet", "turn") or ("Fleet" in meanings and len(meanings - {""}) > 1)


def is_remark(row: Row) -> bool:
    return next(filter(None, row.cells)).startswith("#")


def row_at(row: Row, sheet: str) -> Where:
    return Where(row.number, f"Row {row.number}" + f' of "{sheet}"' * bool(sheet))


def entries_in(table: Table, sheet: str) -> Iterator[Found]:
    rows = [row for row in table.rows if not is_remark(row)]
    corner = next(column for column, cell in enumerate(table.headings.cells) if cell)
    if any(map(meaning_of, table.headings.cells[corner + 1 :])) or not any(meaning_of(r.cell(corner)) for r in rows):
        names = [f"Column {column_name(n)}" for n in range(max(len(row.cells) for row in [table.headings, *rows]))]
        for row in rows:
            # A long sheet may repeat its headings.
            if row.cells != table.headings.cells:
                yield Found(row_at(row, sheet), *_entry(table.headings.cells, row.cells, names))
        return
    headings = ["Fleet", *(row.cell(corner) for row in rows)]
    rows.insert(0, table.headings)
    for column in range(max(len(row.cells) for row in rows)):
        if column != corner and any(cells := [row.cell(column) for row in rows]):
            where = Where(column + 1, f"Column {column_name(column)}" + f' of "{sheet}"' * bool(sheet))
            yield Found(where, *_entry(headings, cells, [f"Row {row.number}" for row in rows]))


def _entry(headings: Sequence[str], cells: Sequence[str], names: Sequence[str]) -> tuple[Entry, str]:
    under: dict[Meaning, list[str]] = {}
    fault = ""
    prose = any(PROSE.match(cell) and meaning_of(over) == "Fleet" for over, cell in zip(headings, cells, strict=False))
    for at, cell in enumerate(cells):
        heading = headings[at] if at < len(headings) else ""
        meaning = meaning_of(heading)
        # A dash is how many people leave a box empty.
        if not cell.strip("-\u2013\u2014") or (cell.startswith("#") and not (prose and meaning == "Orders")):
            continue
        if meaning == "":
            fault = fault or _unheaded(names[at], heading, cell)
        elif meaning in under and meaning not in ("Orders", "Notes"):
            fault = fault or f'{names[at]} is a second one headed "{heading}". Rename it, or take it out.'
        under.setdefault(meaning, []).append(cell)
    name, start, mission, orders, notes = (", ".join(under.get(heading, ())) for heading in _HEADINGS)
    boxes = {turn: said[0] for turn, said in under.items() if isinstance(turn, int)}
    return Entry(name, start, mission, orders, dict(sorted(boxes.items())), notes), fault


def _unheaded(place: str, heading: str, cell: str) -> str:
    if not heading:
        return f'{place} has no heading, so "{cell[:40]}" cannot be read. Give it one, or move this to Orders or Notes.'
    hint = did_you_mean(heading, [*_HEADINGS, f"Turn {''.join(filter(str.isdecimal, heading))}".strip()])
    hint = hint or " Head it Mission, Orders, or Turn and a number; or Notes, if it is not to be read."
    return f'{place} is headed "{heading[:40]}", which a log sheet does not have.{hint}'
