"""An order file turned into the notation and checked. Each row gives an order, a fault or a remark."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from flagplot.api.v1.files_pb2 import ReadOrderFileResponse
from flagplot.club import limits
from flagplot.club.denials import Invalid
from flagplot.club.log_sheets import layout
from flagplot.club.log_sheets.boxes import Route
from flagplot.club.log_sheets.filling import Entry, plotted
from flagplot.club.log_sheets.layout import Found, Where
from flagplot.club.log_sheets.plotter import Plotter
from flagplot.engine.v1.command_pb2 import CheckOrdersResponse
from flagplot.engine.v1.orders_pb2 import Orders
from flagplot.rules.names import did_you_mean, folded, name_of
from flagplot.rules.notation import OTHER_LINES, parts_of
from flagplot.scenario import spreadsheet
from flagplot.scenario.spreadsheet import Sheet
from flagplot.sea.units import TURN_MIN

Note = ReadOrderFileResponse.Note

_COMMENT = re.compile(r"(^|\s)#.*")
_ZONE = re.compile(r"\b[a-z]{1,2}-?\d{1,3}\b", re.IGNORECASE)
_NO_HEADINGS = "A log sheet needs a row of headings, such as Fleet, Mission, Orders, Turn 1, Turn 2."


def read_file(plotter: Plotter, content: bytes) -> ReadOrderFileResponse:
    """Raises Invalid for a file that cannot be opened, or that passes a limit."""
    try:
        sheets = spreadsheet.sheets_in(content, layout.has_headings)
        if not sheets and not spreadsheet.is_workbook(content):
            return _read_text(plotter, spreadsheet.text_in(content))
    except spreadsheet.Unreadable as error:
        raise Invalid(str(error)) from None
    if plotter.window.HasField("stop"):
        raise Invalid("This window is a stop in a battle. It takes bridge orders as plain text, and no log sheet.")
    if not any(sheet.table(layout.has_headings) for sheet in sheets):
        raise Invalid(_NO_HEADINGS)
    return _Reading(plotter).of(sheets)


def _could_be_an_order(plotter: Plotter, cells: Sequence[str]) -> bool:
    """As opposed to a title."""
    first, *rest = filter(None, cells)
    address = re.split(r"[:,;\t|]", first)[0]
    names = plotter.addressees
    zones = [zone.upper().replace("-", "") for zone in _ZONE.findall(" ".join(cells))]
    begins_with_a_name = any(folded(" ".join(address.split()[:count])) in names for count in range(1, 6))
    misspelt = (rest or address != first) and did_you_mean(address, names) and len(address.split()) < 3
    other_line = OTHER_LINES.match(address)
    return bool(begins_with_a_name or misspelt or other_line or set(zones) & plotter.theatre.board.zones.keys())


def _title(where: Where, cells: Sequence[str]) -> Note:
    words = " ".join(filter(None, cells))
    return Note(row=where.number, place=where.words, text=f'"{words[:60]}" was taken for a title, and gives no order.')


def _read_text(plotter: Plotter, text: str) -> ReadOrderFileResponse:
    read, lines = ReadOrderFileResponse(), limits.text(text, "the orders", limits.ORDERS_CHARS).splitlines()
    first_order = next((at for at, line in enumerate(lines) if ":" in _COMMENT.sub("", line)), 0)
    for at, line in enumerate(lines[:first_order]):
        if _COMMENT.sub("", line).strip() and not _could_be_an_order(plotter, [line.strip()]):
            read.remarks.append(_title(Where(at + 1, f"Line {at + 1}"), line.split()))
            lines[at] = f"# {line}"
    read.text = "".join(f"{line}\n" for line in lines)
    checked = plotter.check(read.text)
    read.faults.extend(Note(row=each.line, place=f"Line {each.line}", text=each.text) for each in checked.faults)
    if read.faults and re.search(r"^[^:#\n]*[,;\t][^:\n]*$", lines[read.faults[0].row - 1]):
        read.faults[0].text += f" {_NO_HEADINGS}"
    read.read_back = "" if read.faults else checked.read_back
    return read


@dataclass
class _Line:
    where: Where
    name: str
    text: str
    route: Route | None


class _Reading:
    def __init__(self, plotter: Plotter) -> None:
        self._plotter, self._read = plotter, ReadOrderFileResponse()
        self._lines: list[_Line] = []
        # The rows as they would be filled in if no order were given.
        self._standing = {folded(each.entry.name): each for each in plotted(plotter, Orders())}

    def of(self, sheets: Sequence[Sheet]) -> ReadOrderFileResponse:
        found = [_named(each) for sheet in sheets for each in self._rows_of(sheet)]
        if len(found) > limits.SHEET_ROWS:
            raise Invalid(f"The sheet has {len(found):,} rows of orders; the limit is {limits.SHEET_ROWS}.")
        said = (words for _, entry, _ in found for words in (entry.mission, entry.orders, *entry.boxes.values()))
        limits.text("".join(said), "the orders", limits.ORDERS_CHARS)
        # A fleet's order carries those of the fleets that it is to divide off, so they are sent together or not at all.
        replotted = {parent for each in found if (parent := self._replotted_parent(each.entry))}
        first: dict[str, Where] = {}
        for where, entry, fault in found:
            # A row that changes nothing makes no line, so the notation's reader would not find its twin.
            if folded(entry.name) in self._standing and (twin := first.setdefault(folded(entry.name), where)) != where:
                self._fault(where, f"{entry.name} is also in {_bare(twin)}. Make one of the two.")
            elif fault := fault or self._fault_in(entry):
                self._fault(where, fault)
            else:
                self._enter(where, entry, replotted)
        self._read.text = "".join(f"{line.text}\n" for line in self._lines)
        self._judge(self._plotter.check(limits.text(self._read.text, "the orders", limits.ORDERS_CHARS)))
        self._read.faults.sort(key=lambda note: note.row)
        return self._read

    def _rows_of(self, sheet: Sheet) -> list[Found]:
        table = sheet.table(layout.has_headings)
        outside = [row for row in (table.above if table else sheet.rows) if not layout.is_remark(row)]
        for row in outside:
            where = layout.row_at(row, sheet.name)
            if _could_be_an_order(self._plotter, row.cells):
                self._fault(
                    where, "This looks like an order, but has no headings above it. Move it, or begin it with #."
                )
            elif table:
                self._read.remarks.append(_title(where, row.cells))
        if table is None:
            self._read.remarks.add(row=1, place=f'Sheet "{sheet.name}"', text="It has no headings, and gives no order.")
        return list(layout.entries_in(table, sheet.name)) if table else []

    def _fault_in(self, entry: Entry) -> str:
        turn, fleet = self._plotter.next_turn, self._plotter.fleets.get(folded(entry.name))
        if not entry.name and (entry.start or entry.mission or entry.orders or entry.boxes):
            return "There is no name under Fleet. Write one, or join this to the row that it continues."
        if entry.boxes and min(entry.boxes) < turn:
            return f"Turn {min(entry.boxes)} is over, and the next is Turn {turn}. Fill in a fresh log sheet."
        if fleet and entry.start and folded(entry.start) not in (folded(fleet.port), folded(fleet.zone)):
            return (
                f"{name_of(fleet.id)} starts from {fleet.port or fleet.zone}, and not from {entry.start[:40]}. "
                "Mend that, or fill in a fresh log sheet."
            )
        return ""

    def _route(self, entry: Entry) -> Route:
        fleet = self._plotter.fleets.get(folded(entry.name))
        boxes = {turn: words for turn, box in entry.boxes.items() if (words := _COMMENT.sub("", box))}
        return Route(self._plotter.theatre.board, (fleet.port or fleet.zone) if fleet else "", boxes)

    def _replotted_parent(self, entry: Entry) -> str:
        """The id of the fleet whose standing plot this row changes, if it does."""
        if (standing := self._standing.get(folded(entry.name))) is None:
            return ""
        before, detached = standing.entry, folded(entry.name) not in self._plotter.fleets
        same = not (entry.mission or entry.boxes) or (
            folded(entry.mission) == folded(before.mission) and self._gist(entry) == self._gist(before)
        )
        return "" if same and (not detached or folded(entry.orders) == folded(before.orders)) else standing.parent.id

    def _gist(self, entry: Entry) -> tuple[list[int], list[str]]:
        return list(entry.boxes), list(map(folded, self._route(entry).clauses))

    def _enter(self, where: Where, entry: Entry, replotted: set[str]) -> None:
        standing, fleet = self._standing.get(folded(entry.name)), self._plotter.fleets.get(folded(entry.name))
        if standing and standing.parent.id not in replotted:
            entry = Entry(entry.name, orders=entry.orders if fleet else "")
        known = (
            standing
            or not entry.name
            or folded(entry.name) in self._plotter.addressees
            or OTHER_LINES.match(entry.name)
        )
        if not (entry.mission or entry.orders or entry.boxes) and known:
            goes_on = "It keeps its plot." if standing and standing.turns else "It gives no order."
            self._read.remarks.add(row=where.number, place=where.words, text=goes_on)
            return
        route = None if layout.PROSE.match(entry.name) else self._route(entry)
        cells = [entry.mission, entry.orders]
        said = (
            [*(_COMMENT.sub("", each) for each in cells), *route.clauses] if route else [*cells, *entry.boxes.values()]
        )
        self._lines.append(_Line(where, folded(entry.name), f"{entry.name}: {', '.join(filter(None, said))}", route))

    def _judge(self, checked: CheckOrdersResponse) -> None:
        for fault in checked.faults:
            text = re.sub(r"on line (\d+)", lambda line: f"in {_bare(self._lines[int(line[1]) - 1].where)}", fault.text)
            self._fault(self._lines[fault.line - 1].where, text)
        faulty = {fault.line for fault in checked.faults}
        plots = {folded(each.entry.name): each for each in plotted(self._plotter, checked.orders)}
        tables = {folded(name_of(table.fleet)): table for table in checked.timetables}
        for number, line in enumerate(self._lines, 1):
            if number in faulty or line.route is None or (plot := plots.get(line.name)) is None:
                continue
            if broken := line.route.broken_promise(plot.entry.name, plot.turns, plot.first_turn):
                self._fault(line.where, broken)
                continue
            reckoned = tables[line.name].turns if line.name in tables else ()
            if off := line.route.first_departure((turn.minute // TURN_MIN, turn.zones[-1]) for turn in reckoned):
                words = f"At its speed in this weather, {plot.entry.name} will end Turn {off[0]} in {off[1]} instead."
                self._read.remarks.add(row=line.where.number, place=line.where.words, text=words)
        self._read.read_back = "" if self._read.faults else checked.read_back

    def _fault(self, where: Where, text: str) -> None:
        self._read.faults.add(row=where.number, place=where.words, text=text)


def _named(found: Found) -> Found:
    """A whole line of the notation may stand under Fleet."""
    where, entry, fault = found
    name, _, said = (words.strip() for words in parts_of(entry.name))
    entry = replace(entry, name=name, orders=", ".join(filter(None, [said, entry.orders])))
    return Found(where._replace(words=where.words + f" ({name[:40]})" * bool(name)), entry, fault)


def _bare(where: Where) -> str:
    return where.words[0].lower() + where.words[1:].partition(" (")[0]
