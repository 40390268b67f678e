"""What is pencilled on the sheet: one Picture, and the plots that are being drafted."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import shapely

from flagplot.api.v1 import signals_pb2
from flagplot.api.v1.aircraft_pb2 import Flight
from flagplot.api.v1.briefing_pb2 import Briefing, Side
from flagplot.api.v1.chart_pb2 import Chart, Point, TradeRoute
from flagplot.api.v1.orders_pb2 import Timetable
from flagplot.api.v1.picture_pb2 import Contact, Fleet, Minefield, Picture, Weather
from flagplot.web.chart.engraving import Engraving, engraved
from flagplot.web.chart.plane import Spot, View, bearing_deg, line, spot, view_of

# Fleets nearer than this share one list of names.
_IN_COMPANY_NM = 14
_MINES_APART_NM = 4
_OVERHEAD_NM = 5
_ARROWED_LEG_NM = 25
_MOVE_MIN = 3
_TURNS_A_DAY = 6
# A contact is drawn fainter as it passes each of these ages.
_FADES_MIN = (60, 240, 480, 1_440)


def mines_along(minefield: Minefield) -> list[Spot]:
    start, end = spot(minefield.line.start), spot(minefield.line.end)
    count = max(1, round(math.dist(start, end) / _MINES_APART_NM))
    shares = [(index + 0.5) / count for index in range(count)]
    return [Spot(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share) for share in shares]


@dataclass(frozen=True)
class Berth:
    """Fleets that lie together."""

    at: Spot
    # Which way its names lie from it: east and south are 1.
    named_towards: tuple[int, int]
    fleets: list[Fleet] = field(default_factory=list)


@dataclass(frozen=True)
class Fix:
    """Where a plot puts its fleet at the end of a turn."""

    at: Spot
    turn: Timetable.Turn
    # Whether the fleet has moved since the last.
    fresh: bool


@dataclass(frozen=True)
class Course:
    fleet: Fleet
    route: list[Spot]
    fixes: list[Fix]
    drafted: bool

    @property
    def arrows(self) -> list[tuple[Spot, int]]:
        """A place on each long leg, and its course. It is short of the middle, since a leg may be run both ways."""
        return [
            (Spot((2 * a.x + b.x) / 3, (2 * a.y + b.y) / 3), bearing_deg(a, b))
            for a, b in pairwise(self.route)
            if math.dist(a, b) > _ARROWED_LEG_NM
        ]


@dataclass(frozen=True)
class Situation:
    chart: Chart
    sheet: Engraving
    view: View
    picture: Picture
    briefing: Briefing
    # Each side's mark, by its id: "first" or "second".
    marks: dict[str, str]
    enemy: str
    berths: list[Berth]
    courses: list[Course]
    # The region with most of the fleets first.
    weather: list[Weather]

    spot = staticmethod(spot)
    line = staticmethod(line)
    mines = staticmethod(mines_along)

    def wake(self, fleet: Fleet) -> str:
        """Rubbed out after a day in harbour, or a long campaign's chart would fill with old voyages."""
        fresh = fleet.wake and fleet.turns_in_port < _TURNS_A_DAY
        return line(map(spot, [*fleet.wake, fleet.at])) if fresh else ""

    def way(self, route: Iterable[Point]) -> str:
        return line(map(spot, route))

    def is_over_a_fleet(self, flight: Flight) -> bool:
        return any(math.dist(spot(flight.at), spot(fleet.at)) < _OVERHEAD_NM for fleet in self.picture.fleets)

    def outline(self, area: signals_pb2.Fix.Area) -> list[Spot]:
        return [*map(spot, area.corners)]

    def fade(self, contact: Contact) -> int:
        if self.seen_to_sink(contact):
            return len(_FADES_MIN) - 1
        return sum(contact.age_min > age_min for age_min in _FADES_MIN)

    def is_stale(self, contact: Contact) -> bool:
        """Such a one keeps its mark and its number, but is no longer lettered."""
        return contact.age_min > _FADES_MIN[-1]

    def seen_to_sink(self, contact: Contact) -> bool:
        """Whether every ship of it is claimed as sunk, where and when it was last seen."""
        there = (claim for claim in self.picture.claims if claim.zone == contact.zone)
        sunk = Counter(claim.type for claim in there if 0 <= claim.time.minute - contact.seen.minute <= _MOVE_MIN)
        return bool(contact.groups) and all(sunk[group.type] >= group.count for group in contact.groups)

    def lane(self, route: TradeRoute) -> list[Spot]:
        at_sea = {zone.code: zone.sea_point for zone in self.chart.zones}
        return [spot(at_sea[code]) for code in route.zones]

    def sides_of(self, code: str) -> list[tuple[str, Spot]]:
        """Each zone that can be entered from this one, and the middle of the side between them."""
        here = self.sheet.zones.get(code)
        closed = [{side.first, side.second} for side in self.chart.closed_sides]
        return [
            (other, Spot((here.x + there.x) / 2, (here.y + there.y) / 2))
            for other, there in self.sheet.zones.items()
            if here and 0 < math.dist(here, there) < 1.2 * self.sheet.zone_nm and {code, other} not in closed
        ]

    @property
    def wrecks(self) -> list[tuple[Spot, list[str]]]:
        """By zone, since that is all that is told of them."""
        zones: dict[str, list[str]] = {}
        for loss in [*self.picture.losses, *self.picture.claims]:
            zones.setdefault(loss.zone, []).append(loss.ship or f"enemy {loss.type}")
        return [(self.sheet.zones[zone], ships) for zone, ships in zones.items() if zone in self.sheet.zones]


def side_marks(sides: Iterable[Side]) -> dict[str, str]:
    return {side.id: mark for side, mark in zip(sides, ("first", "second"), strict=True)}


def situation(
    chart: Chart, briefing: Briefing, picture: Picture, own_side: str = "", timetables: Sequence[Timetable] = ()
) -> Situation:
    """With no `own_side`, the picture is taken for the truth."""
    sheet, marks = engraved(chart), side_marks(briefing.sides)
    by_fleet = {timetable.fleet: timetable for timetable in timetables}
    known = {fleet.name for fleet in picture.fleets}
    parted = [Fleet(name=each.fleet, side=own_side, at=each.route[0]) for each in timetables if each.fleet not in known]
    regions = {zone.code: zone.region for zone in chart.zones}
    occupied = [regions.get(fleet.zone) for fleet in picture.fleets]
    enemy_bases = [sheet.ports[port.name] for port in chart.ports if port.kind == "base" and port.side != own_side]
    return Situation(
        chart=chart,
        sheet=sheet,
        view=_first_view(sheet, briefing, picture)._replace(towards=view_of(enemy_bases or [sheet.size], 0).centre),
        picture=picture,
        briefing=briefing,
        marks=marks,
        enemy=next(side for side in marks if side != own_side),
        berths=_berths(sheet, picture.fleets if picture.time.minute else _as_placed(chart, picture.fleets, by_fleet)),
        courses=[_course(sheet, fleet, by_fleet.get(fleet.name)) for fleet in [*picture.fleets, *parted]],
        weather=sorted(picture.weather, key=lambda each: -occupied.count(each.region)),
    )


def _first_view(sheet: Engraving, briefing: Briefing, picture: Picture) -> View:
    known = [
        *(spot(each.at) for each in picture.fleets),
        *(spot(each.at) for each in picture.contacts),
        *(spot(each.at) for each in picture.air.flights),
        *(sheet.zones[each.zone] for each in picture.patrols),
        *(sheet.ports[objective.place] for objective in briefing.objectives if objective.place in sheet.ports),
    ]
    return view_of(known or [Spot(0, 0), sheet.size], least_nm=8 * sheet.zone_nm)


def _as_placed(chart: Chart, fleets: Iterable[Fleet], timetables: Mapping[str, Timetable]) -> Iterator[Fleet]:
    """Before the first turn, an order may start a fleet at another port."""
    for fleet in fleets:
        route = timetables[fleet.name].route if fleet.name in timetables else ()
        placed = Fleet()
        placed.CopyFrom(fleet)
        if fleet.may_start_at and route and route[0] != fleet.at:
            offered = (port for port in chart.ports if port.name in fleet.may_start_at)
            placed.port = min(offered, key=lambda port: math.dist(spot(port.at), spot(route[0]))).name
            placed.at.CopyFrom(route[0])
        yield placed


def _berths(sheet: Engraving, fleets: Iterable[Fleet]) -> list[Berth]:
    berths: list[Berth] = []
    for fleet in fleets:
        at = spot(fleet.at)
        berth = next((each for each in berths if math.dist(each.at, at) < _IN_COMPANY_NM), None)
        if berth is None:
            # The names go to seaward of a port. At sea they keep to its zone, so that the next can be picked.
            seaward = (1 if fleet.port in sheet.named_westward else -1, 0)
            astern = (0, -1 if 90 <= fleet.course_deg <= 270 else 1)
            berths.append(berth := Berth(at, seaward if fleet.port else astern))
        berth.fleets.append(fleet)
    return berths


def _course(sheet: Engraving, fleet: Fleet, timetable: Timetable | None) -> Course:
    if timetable is None:
        return Course(fleet, [*map(spot, fleet.route)], [], drafted=False)
    fixes, last, route = [], spot(fleet.at), [*map(spot, timetable.route)]
    for turn in timetable.turns:
        at = _on(route, sheet.zones[turn.zones[-1]]) if turn.zones and route else last
        if route and turn.end == timetable.turns[-1].end:
            at = route[-1]
        fixes.append(Fix(at, turn, fresh=at != last))
        last = at
    return Course(fleet, route, fixes, drafted=bool(timetable.order))


def _on(route: list[Spot], near: Spot) -> Spot:
    """A route into harbour, or along a shore, may not pass through the middle of its zone."""
    drawn = shapely.LineString([route[0], *route])
    return Spot(*drawn.interpolate(drawn.project(shapely.Point(near))).coords[0])
