"""The board and an action's plot, as near as a terminal can draw them."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import median_low

from flagplot.api.v1.chart_pb2 import Chart
from flagplot.api.v1.picture_pb2 import Picture
from flagplot.api.v1.reports_pb2 import BattlePlot
from flagplot.app.complaint import Complaint
from flagplot.app.terminal import breadth, columns, section, wrapped
from flagplot.rules.names import counted, did_you_mean, folded, listed
from flagplot.sea import grid
from flagplot.sea.geometry import bearing_deg, range_yd


def board(chart: Chart, seen: Picture, around: str) -> list[str]:
    """As many columns as the terminal holds. Land is left blank."""
    places = {zone.code: grid.row_and_column(zone.code) for zone in chart.zones}
    # A code and its mark, in an even width so that a row can be set in by half.
    cell = (max(map(len, places)) + 2) // 2 * 2
    room, last_column = max(1, breadth() // cell - 1), max(column for _, column in places.values())
    middle = median_low(places[zone][1] for zone in _middle(chart, seen, around))
    west = max(0, min(middle - room // 2, last_column + 1 - room))
    shown = {code: (row, column - west) for code, (row, column) in places.items() if 0 <= column - west < room}

    marks = {contact.zone: "!" for contact in seen.contacts} | {fleet.zone: "*" for fleet in seen.fleets}
    rows: dict[int, str] = {}
    for code, (row, column) in sorted(shown.items(), key=lambda zone: zone[1]):
        rows[row] = rows.get(row, "").ljust(column * cell + row % 2 * cell // 2) + code + marks.get(code, "")
    ports = [(port.name, port.zone, port.kind, port.country) for port in chart.ports if port.zone in shown]
    closed = " ".join(f"{side.first}/{side.second}" for side in chart.closed_sides if side.first in shown)
    return [
        chart.name,
        *(rows.get(row, "") for row in range(min(rows), max(rows) + 1)),
        "* a fleet   ! a contact" + "   Name a zone or port to see further." * (len(shown) < len(places)),
        *section("Ports", columns(ports)),
        *section("Sides closed by land", wrapped(closed, "  ")),
    ]


def _middle(chart: Chart, seen: Picture, around: str) -> list[str]:
    if not around:
        return [fleet.zone for fleet in seen.fleets] or [zone.code for zone in chart.zones]
    zones = {zone.code: zone.code for zone in chart.zones} | {port.name: port.zone for port in chart.ports}
    if meant := [zone for name, zone in zones.items() if folded(name) == folded(around)]:
        return meant
    raise Complaint(f'There is no zone or port "{around}" on this chart.{did_you_mean(around, zones)}')


def battle(plot: BattlePlot) -> list[str]:
    """From the flagship. Of the moves with nothing in sight, only the first of each spell is shown."""
    heading = ("Time", "Ship", "Course", "Speed", "Nearest enemy", "Rounds", "Hits", "In sight")
    frames = [
        now for before, now in pairwise([None, *plot.frames]) if now and (now.enemy or not before or before.enemy)
    ]
    return [*wrapped(plot.report.line), "", *columns([heading, *map(_move, frames)], indent="")]


def _move(frame: BattlePlot.Frame) -> tuple[str, ...]:
    guide = frame.own[0]
    nearest = min((mark.at for mark in frame.enemy), key=lambda at: range_yd(guide.at, at), default=None)
    where = f"{bearing_deg(guide.at, nearest):03}, {round(range_yd(guide.at, nearest), -2):,} yd" if nearest else ""
    steering = f"{guide.course_deg:03}", f"{guide.speed_kt:.0f} kt"
    firing = sum(shot.rounds for shot in frame.shots), sum(shot.hits_seen for shot in frame.shots)
    return frame.time.clock, guide.name, *steering, where, *(str(each or "") for each in firing), _strength(frame.enemy)


def _strength(marks: Sequence[BattlePlot.Mark]) -> str:
    kinds = Counter("heavily damaged " * mark.heavily_damaged + mark.type for mark in marks)
    return listed([counted(count, kind) for kind, count in sorted(kinds.items())]) or "nothing"
