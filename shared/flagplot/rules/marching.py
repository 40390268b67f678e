"""The length of a column, the time of a march, and the way by road (WO ch. VI, VII)."""

import heapq
from itertools import pairwise
from typing import NamedTuple

from flagplot.engine.v1.troops_pb2 import March, Troops
from flagplot.rules.theatre import Theatre
from flagplot.sea.geometry import Position, along, position
from flagplot.sea.units import nearest

STATUTE_MILE_YD = 1_760
BATTALION_MEN = 1_000  # WO ch. V, 3

# WO ch. VII, 5.
_OPENING_OUT_PCT = 20
_VAN_GAP_YD, _MAIN_GAP_YD = 500, 1_000
_HALT_MIN, _HALT_AFTER_MIN = 30, 240  # Ruling R160


class Column(NamedTuple):
    closed_up_yd: int

    @property
    def opening_out_yd(self) -> int:
        return nearest(self.closed_up_yd * _OPENING_OUT_PCT / 100)

    @property
    def length_yd(self) -> int:
        return self.closed_up_yd + self.opening_out_yd + _VAN_GAP_YD + _MAIN_GAP_YD


class MarchTime(NamedTuple):
    marching_min: int
    halts_min: int


def column_of(theatre: Theatre, men: int) -> Column:
    return Column(nearest(men * theatre.house["troops"]["battalion_yd"] / BATTALION_MEN))


def march_time(theatre: Theatre, column: Column, road_yd: int) -> MarchTime:
    """A column has to march the road and its own length."""
    marching_min = nearest((road_yd + column.length_yd) / theatre.house["troops"]["yards_a_minute"])
    return MarchTime(marching_min, marching_min // _HALT_AFTER_MIN * _HALT_MIN)


def roads_from(theatre: Theatre, place: str) -> dict[str, int]:
    """The length of the road to each place that is next to this one."""
    roads = (road for road in theatre.setting.roads if place in (road.first, road.second))
    return {road.second if road.first == place else road.first: road.length_yd for road in roads}


def ways_from(theatre: Theatre, start: str) -> dict[str, list[str]]:
    """The shortest way to each place that can be reached, without its start. The nearest come first."""
    ways: dict[str, list[str]] = {}
    frontier = [(0, [start])]
    while frontier:
        so_far_yd, way = heapq.heappop(frontier)
        if way[-1] not in ways:
            ways[way[-1]] = way[1:]
            for place, road_yd in roads_from(theatre, way[-1]).items():
                heapq.heappush(frontier, (so_far_yd + road_yd, [*way, place]))
    return ways


def way_min(theatre: Theatre, men: int, start: str, goal: str) -> int:
    """The column closes up at each place on the way."""
    way, column = [start, *ways_from(theatre, start)[goal]], column_of(theatre, men)
    lengths = (roads_from(theatre, here)[there] for here, there in pairwise(way))
    return sum(sum(march_time(theatre, column, road_yd)) for road_yd in lengths)


def road_of(theatre: Theatre, march: March) -> int:
    return roads_from(theatre, march.from_place)[march.to_place]


def head_yd(theatre: Theatre, march: March, minute: int) -> int:
    """How far along its road the head of a column is."""
    marched_yd = nearest(max(0, minute - march.start_minute) * theatre.house["troops"]["yards_a_minute"])
    return min(marched_yd, road_of(theatre, march))


def meeting_minute(theatre: Theatre, one: March, other: March) -> int | None:
    """When two columns that have taken one road from its two ends come face to face."""
    if not one.to_place or (one.from_place, one.to_place) != (other.to_place, other.from_place):
        return None
    road_min = road_of(theatre, one) / theatre.house["troops"]["yards_a_minute"]
    return max(one.start_minute, other.start_minute, nearest((road_min + one.start_minute + other.start_minute) / 2))


def position_of(theatre: Theatre, troops: Troops, minute: int) -> Position:
    """Of troops that have landed. A road is drawn straight."""
    ports, march = theatre.board.ports, troops.march
    if not troops.HasField("march"):
        return position(ports[troops.place].at)
    ends = [ports[march.from_place].at, ports[march.to_place].at]
    return along(ends, head_yd(theatre, march, minute), road_of(theatre, march))[0]
