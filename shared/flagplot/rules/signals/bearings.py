"""Direction finding, and what a set of bearings leaves open (NWC D-33, D-34)."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from flagplot.engine.v1.signals_pb2 import DirectionFinder, Fix
from flagplot.sea.geometry import Located, Position, bearing_deg, centre, cos, point, range_yd, sin
from flagplot.sea.units import MILE_YD, nearest

HIGHEST_KC = 1_000  # NWC E-13
_SHORE_DEG, _SHIP_DEG = 4, 10
_ALWAYS_HEARD_YD = 30 * MILE_YD

Polygon = list[tuple[float, float]]


def _to_the_nearest(true_deg: int, multiple_deg: int) -> int:
    return nearest(true_deg / multiple_deg) * multiple_deg % 360


def from_the_shore(finder: DirectionFinder, sender: Located, kc: int, heard_yd: int) -> Fix.Bearing | None:
    true_deg = bearing_deg(finder.at, sender)
    in_arc = (true_deg - finder.from_deg) % 360 <= finder.arc_deg
    if kc > HIGHEST_KC or range_yd(finder.at, sender) > heard_yd or not in_arc:
        return None
    return Fix.Bearing(taken_by=finder.name, at=finder.at, bearing_deg=_to_the_nearest(true_deg, _SHORE_DEG))


def from_a_ship(name: str, at: Located, sender: Located, kc: int, heard_yd: int) -> Fix.Bearing | None:
    """Within half the distance (ruling C29). The lesser of the bearing and its reciprocal is the one that is given."""
    if kc > HIGHEST_KC or range_yd(at, sender) > max(_ALWAYS_HEARD_YD, heard_yd // 2):
        return None
    either_deg = _to_the_nearest(bearing_deg(at, sender), _SHIP_DEG) % 180
    return Fix.Bearing(taken_by=name, at=point(at), bearing_deg=either_deg, by_ship=True)


def bearing_words(bearing: Fix.Bearing) -> str:
    reciprocal = f" or {bearing.bearing_deg + 180:03}" if bearing.by_ship else ""
    return f"{bearing.bearing_deg:03}{reciprocal} from {bearing.taken_by}"


def areas(bearings: Sequence[Fix.Bearing], sheet: Located) -> list[Fix.Area]:
    """Where on the chart the sender can be. `sheet` is the chart's south-east corner."""
    open_: list[Polygon] = [[(0, 0), (sheet.x_yd, 0), (sheet.x_yd, sheet.y_yd), (0, sheet.y_yd)]]
    for bearing in bearings:
        senses = (bearing.bearing_deg, bearing.bearing_deg + 180) if bearing.by_ship else (bearing.bearing_deg,)
        limit_deg = (_SHIP_DEG if bearing.by_ship else _SHORE_DEG) // 2
        cut = (_within(polygon, bearing.at, sense, limit_deg) for polygon in open_ for sense in senses)
        open_ = [polygon for polygon in cut if len(polygon) > 2]
    return [Fix.Area(corners=[point(Position(nearest(x), nearest(y))) for x, y in polygon]) for polygon in open_]


def _within(polygon: Polygon, at: Located, bearing: int, limit_deg: int) -> Polygon:
    """Half a degree is allowed beyond the limit, since the true bearing was taken in whole degrees."""
    for hand in (1, -1):
        edge = (bearing + hand * limit_deg, bearing + hand * (limit_deg + 1))
        east, north = hand * sum(map(sin, edge)), hand * sum(map(cos, edge))
        polygon = list(_to_port(polygon, at, east, north))
    return polygon


def _to_port(polygon: Polygon, at: Located, east: float, north: float) -> Iterator[tuple[float, float]]:
    """The part that lies to port of a line through the place."""
    offsets = [((x, y), east * (y - at.y_yd) - north * (x - at.x_yd)) for x, y in polygon]
    for ((x, y), here), ((next_x, next_y), there) in pairwise([*offsets, *offsets[:1]]):
        if here >= 0:
            yield x, y
        if here * there < 0:
            share = here / (here - there)
            yield x + (next_x - x) * share, y + (next_y - y) * share


def middle(fix: Fix, within_yd: int) -> tuple[Position, int] | None:
    """The middle of a cross-fix, and how far from it the sender may be; None if the bearings leave more open."""
    corners = [corner for area in fix.areas for corner in area.corners]
    if len(fix.bearings) < 2 or not corners:
        return None
    place = centre(corners)
    radius_yd = max(range_yd(place, corner) for corner in corners)
    return (place, radius_yd) if radius_yd <= within_yd else None
