"""The state of the sea, and what it takes from a ship's speed (NWC A-7, C-4)."""

import math
from enum import IntEnum

from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.rules.condition import Size
from flagplot.sea.geometry import turn_deg


class Sea(IntEnum):
    SMOOTH = 0
    MODERATE = 1
    ROUGH = 2
    HEAVY = 3


_SEAS = tuple(Sea)
_ANY = math.inf
_ANGLES_DEG = (30, 80, 120, 180)
# Engine speed allowed and knots lost, with the sea up to each of those angles from right ahead. An allowance
# below zero is so much under her best.
_SEA_EFFECT: dict[tuple[Sea, Size], tuple[tuple[float, int], ...]] = {
    (Sea.MODERATE, Silhouette.LARGE): ((_ANY, 2), (_ANY, 1), (_ANY, 0), (_ANY, 0)),
    (Sea.MODERATE, Silhouette.INTERMEDIATE): ((_ANY, 2), (_ANY, 1), (_ANY, 0), (_ANY, 0)),
    (Sea.MODERATE, Silhouette.SMALL): ((31, 3), (_ANY, 2), (_ANY, 0), (_ANY, 0)),
    (Sea.MODERATE, Silhouette.DESTROYER): ((26, 6), (30, 5), (30, 2), (_ANY, 1)),
    (Sea.MODERATE, Silhouette.SUBMARINE): ((-2, 3), (-1, 2), (_ANY, 1), (_ANY, 0)),
    (Sea.ROUGH, Silhouette.LARGE): ((20, 4), (26, 3), (_ANY, 1), (_ANY, 0)),
    (Sea.ROUGH, Silhouette.INTERMEDIATE): ((18, 4), (23, 3), (28, 2), (_ANY, 1)),
    (Sea.ROUGH, Silhouette.SMALL): ((18, 5), (20, 4), (25, 3), (30, 1)),
    (Sea.ROUGH, Silhouette.DESTROYER): ((17, 7), (19, 5), (23, 3), (27, 2)),
    (Sea.ROUGH, Silhouette.SUBMARINE): ((-3, 4), (-2, 3), (-2, 2), (-2, 2)),
    (Sea.HEAVY, Silhouette.LARGE): ((10, 10), (12, 5), (15, 3), (18, 2)),
    (Sea.HEAVY, Silhouette.INTERMEDIATE): ((10, 10), (10, 5), (12, 3), (16, 2)),
    (Sea.HEAVY, Silhouette.SMALL): ((10, 10), (10, 8), (12, 5), (16, 3)),
    (Sea.HEAVY, Silhouette.DESTROYER): ((10, 10), (10, 10), (12, 6), (15, 3)),
    (Sea.HEAVY, Silhouette.SUBMARINE): ((10, 9), (10, 9), (10, 8), (12, 7)),
}


def sea_of(weather: Weather) -> Sea:
    """NWC A-7(b)."""
    return _SEAS[max(0, weather.wind_force - 1) // 3]


def sea_angle_deg(weather: Weather, course_deg: int) -> int:
    """From right ahead, 0 to 180. The sea runs with the wind (NWC A-7(c))."""
    return abs(turn_deg(course_deg, weather.wind_from_deg))


def sea_effect(size: Size, sea: Sea, angle_deg: int, max_kt: float = _ANY) -> tuple[float, int]:
    """NWC C-4: the engine speed allowed, and the knots then lost."""
    if sea == Sea.SMOOTH:
        return _ANY, 0
    column = next(index for index, top in enumerate(_ANGLES_DEG) if angle_deg <= top)
    allowed_kt, lost_kt = _SEA_EFFECT[sea, size][column]
    return (allowed_kt if allowed_kt > 0 else max(0, max_kt + allowed_kt)), lost_kt


def made_good_kt(engine_kt: float, size: Size, weather: Weather, course_deg: int) -> float:
    """A ship that loses more than she has is hove to, not going astern."""
    allowed_kt, lost_kt = sea_effect(size, sea_of(weather), sea_angle_deg(weather, course_deg), engine_kt)
    return max(0, min(engine_kt, allowed_kt) - lost_kt)
