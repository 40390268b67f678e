"""Whose land lies below, and the way round what is neutral (NCC 5.4; ruling R104)."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.rules.theatre import Theatre
from flagplot.sea import grid
from flagplot.sea.geometry import Located, Position, along, length_yd, position, range_yd
from flagplot.sea.units import MILE_YD

_SAMPLED_EVERY_YD = 8 * MILE_YD


@lru_cache(maxsize=4_096)
def country_below(theatre: Theatre, zone: str) -> str:
    """Empty over the open sea. A chart names only coasts, so inland is the nearest coast's."""
    zones, (row, column), chart = theatre.board.zones, grid.row_and_column(zone), theatre.board.chart
    if zone in zones or row >= chart.rows or column >= chart.columns:
        return zones[zone].coast if zone in zones else ""
    coasts = ((range_yd(grid.centre(zone), each.sea_point), each.coast) for each in zones.values() if each.coast)
    return min(coasts, default=(0, ""))[1]


def is_neutral(theatre: Theatre, country: str) -> bool:
    return bool(country) and not any(theatre.holds(side, country) for side in theatre.sides)


@lru_cache(maxsize=16_384)
def neutral_land_between(theatre: Theatre, start: str, end: str) -> str:
    """The first such zone on the line from one zone's centre to another's; empty if there is none, or under NW."""
    line = [grid.centre(start), grid.centre(end)]
    samples = length_yd(line) // _SAMPLED_EVERY_YD + 1 if theatre.setting.preset == Setting.NCC else 0
    crossed = (grid.zone_at(along(line, each, samples)[0]) for each in range(1, samples))
    inland = (zone for zone in crossed if zone not in theatre.board.zones and zone not in (start, end))
    return next((zone for zone in inland if is_neutral(theatre, country_below(theatre, zone))), "")


@lru_cache(maxsize=16_384)
def _corner(theatre: Theatre, start: str, end: str) -> str:
    """The sea zone at which to turn; empty if the straight way is clear, or if no one turn would serve."""
    if not neutral_land_between(theatre, start, end):
        return ""
    ranked = sorted(theatre.board.zones, key=lambda zone: (length_yd(list(map(grid.centre, (start, zone, end)))), zone))
    clear = (
        z for z in ranked if not (neutral_land_between(theatre, start, z) or neutral_land_between(theatre, z, end))
    )
    return next(clear, "")


def way_through(theatre: Theatre, places: Sequence[Located]) -> list[Position]:
    """The places, with a turning point between any two that have neutral land between them."""
    way = [position(places[0])]
    for here, there in pairwise(places):
        corner = _corner(theatre, grid.zone_at(here), grid.zone_at(there))
        way += [grid.centre(corner), position(there)] if corner else [position(there)]
    return way
