"""How far aircraft are heard, by ear and by sound detector (NWC D-25, J-32, J-33; ruling R131)."""

from typing import NamedTuple

from flagplot.engine.v1.aircraft_pb2 import Aircraft
from flagplot.rules.air_sighting import Group
from flagplot.sea.geometry import sin
from flagplot.sea.units import nearest

# One plane is heard below this height and within this range.
_LIGHT, _MEDIUM, _HEAVY = (6_000, 4_000), (8_000, 5_000), (10_000, 6_000)
_BY_EAR = {
    Aircraft.FIGHTER: _LIGHT,
    Aircraft.OBSERVATION: _LIGHT,
    Aircraft.SCOUT: _MEDIUM,
    Aircraft.DIVE_BOMBER: _MEDIUM,
    Aircraft.TORPEDO: _MEDIUM,
}


class Located(NamedTuple):
    accurate_yd: int
    approximate_yd: int


# By the least number of planes.
_BY_DETECTOR = {
    18: Located(15_000, 30_000),
    13: Located(14_000, 27_000),
    7: Located(13_000, 25_000),
    3: Located(12_000, 22_000),
    1: Located(11_000, 20_000),
}


def heard_yd(group: Group, angle_deg: int = 90, gliding: bool = False) -> int:
    """NWC D-25(b), J-32: by ear, in a calm. `angle_deg` is between their course and the line to the listener."""
    below_ft, within_yd = _BY_EAR.get(group.role, _HEAVY)
    if group.planes > 1:
        below_ft, within_yd = below_ft + 2_000, within_yd + 1_000
    if gliding or group.altitude_ft >= below_ft:
        return 0
    return nearest(within_yd * (1 + 2 * abs(sin(angle_deg))) / 3)


def located(planes: int, wind_force: int) -> Located:
    """NWC J-33: by sound detector."""
    in_a_calm = next((ranges for least, ranges in _BY_DETECTOR.items() if planes >= least), Located(0, 0))
    tenths = max(0, 10 - max(0, wind_force - 1))
    return Located(*(each * tenths // 10 for each in in_a_calm))
