"""A chart made ready for play: its zones and ports by name, and the ways between them."""

import heapq
from collections.abc import Collection, Iterable
from functools import cached_property, lru_cache

from flagplot.engine.v1.chart_pb2 import Chart, ZoneSide
from flagplot.sea import grid
from flagplot.sea.geometry import Located, Position, bearing_deg, position, range_yd, relative
from flagplot.sea.waters import ZONE_MILES, Waters

# No fleet goes farther than this round the land to make a neighbouring zone.
_LONGEST_LEG_NM = 5 * ZONE_MILES
# In zones: a route goes this far out of its way to avoid a side that is thought to be mined.
_MINED_SIDE_COST = 12
# Among ways of one length, a coastal zone counts as this far off the line.
_COAST_SHYNESS_YD = 1_000_000

Sides = frozenset[tuple[str, str]]


class Board:
    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.zones = {zone.code: zone for zone in chart.zones}
        self.ports = {port.name: port for port in chart.ports}
        self.waters = Waters.unpack(chart.waters, chart.rows, chart.columns)
        self._tracks = lru_cache(maxsize=4_096)(self._find_track)
        self._routes = lru_cache(maxsize=4_096)(self._find_route)
        self._nearest_ports = lru_cache(maxsize=4_096)(self._find_nearest_port)

    @cached_property
    def _exits(self) -> dict[str, list[str]]:
        closed = {(side.first, side.second) for side in self.chart.closed_sides}
        return {
            code: [n for n in grid.neighbours(code) if n in self.zones and _pair(code, n) not in closed]
            for code in self.zones
        }

    def exits(self, zone: str) -> list[str]:
        """The zones that a fleet can enter from this one (NCC 2.1)."""
        return self._exits[zone]

    def track(self, start: Located, end: Located) -> list[Position]:
        """The way by water between two places. Where a chart opens a side across land, it is straight."""
        return self._tracks(position(start), position(end))

    def _find_track(self, start: Position, end: Position) -> list[Position]:
        return self.waters.track(start, end, _LONGEST_LEG_NM) or [start, end]

    def zone_near(self, place: Located) -> str:
        """The zone that a ship at this place is in or, if she cannot reach its sea point, the nearest one."""
        holding = grid.zone_at(place)
        around = [code for code in (holding, *grid.neighbours(holding)) if code in self.zones]
        ranked = sorted(
            around or self.zones,
            key=lambda code: (code != holding, range_yd(place, self.zones[code].sea_point)),
        )
        reachable = (c for c in ranked if self.waters.track(place, self.zones[c].sea_point, 2 * ZONE_MILES))
        return next(reachable, ranked[0])

    def route(self, start: str, goal: str, mined: Iterable[ZoneSide] = (), side_id: str = "") -> list[str] | None:
        """The zones to enter, in order, on the best way to the goal; None if the sea does not lead there.

        The best way enters fewest zones, avoids mined sides if it reasonably can, keeps out of sight of land
        where that costs nothing, and otherwise keeps to the rhumb line.
        """
        route = self._routes(start, goal, _pairs(mined), side_id)
        return None if route is None else list(route)

    def _find_route(self, start: str, goal: str, shunned: Sides, side_id: str) -> list[str] | None:
        origin, course_deg = grid.centre(start), bearing_deg(grid.centre(start), grid.centre(goal))
        came_from: dict[str, str] = {}
        frontier = [(grid.zones_between(start, goal), 0, 0, start, start)]
        while frontier:
            _, wandering_yd, cost, zone, previous = heapq.heappop(frontier)
            if zone in came_from:
                continue
            came_from[zone] = previous
            if zone == goal:
                return _unwind(came_from, start, goal)
            for step in self._exits[zone]:
                if step not in came_from and self.zones[step].canal_of in ("", side_id):
                    so_far = cost + (_MINED_SIDE_COST if _pair(zone, step) in shunned else 1)
                    off_line_yd = abs(relative(origin, course_deg, grid.centre(step))[1])
                    off_line_yd += _COAST_SHYNESS_YD * bool(self.zones[step].coast)
                    estimate = so_far + grid.zones_between(step, goal)
                    heapq.heappush(frontier, (estimate, wandering_yd + off_line_yd, so_far, step, zone))
        return None

    def nearest_port(self, start: str, names: Collection[str], mined: Collection[ZoneSide] = ()) -> str | None:
        """Of the named ports, the one with the shortest route."""
        return self._nearest_ports(start, tuple(names), _pairs(mined))

    def _find_nearest_port(self, start: str, names: tuple[str, ...], shunned: Sides) -> str | None:
        best: tuple[int, str] | None = None
        for least, name in sorted((grid.zones_between(start, self.ports[n].zone), n) for n in names):
            if best and least >= best[0]:
                break
            route = self._routes(start, self.ports[name].zone, shunned, "")
            if route is not None and (best is None or len(route) < best[0]):
                best = len(route), name
        return best[1] if best else None


def _pairs(sides: Iterable[ZoneSide]) -> Sides:
    return frozenset([(side.first, side.second) for side in sides])


def _pair(first: str, second: str) -> tuple[str, str]:
    return (first, second) if first < second else (second, first)


def _unwind(came_from: dict[str, str], start: str, goal: str) -> list[str]:
    zones = []
    while goal != start:
        zones.append(goal)
        goal = came_from[goal]
    return zones[::-1]
