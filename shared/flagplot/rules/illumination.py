"""How far searchlights and star shell show a ship at night (NWC D-11, D-16 to D-18)."""

from typing import NamedTuple

import numpy as np

from flagplot.engine.v1.battle_pb2 import Light
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.rules.visibility import NIGHT_HIGH, NIGHT_NORMAL
from flagplot.sea.arrays import Array, Mask, crossing
from flagplot.sea.geometry import Position, cos, offset, sin
from flagplot.sea.units import MILE_YD

# Each table is for good visibility and then for low, and within that for a large or intermediate ship, a small one
# and a destroyer.
IN_THE_BEAM_YD = np.array([[row[0] * MILE_YD for row in table] for table in (NIGHT_HIGH, NIGHT_NORMAL)], np.int64)
AGAINST_THE_BEAM_YD = np.array([(9_000, 7_500, 6_000), (4_500, 3_700, 3_000)])
BURST_CLOSE_YD = np.array([(15_000, 12_000, 9_000), (6_000, 5_000, 4_000)])
BURST_FAR_YD = np.array([(9_000, 8_000, 6_000), (4_000, 4_000, 3_000)])
BEAM_YD = (6_000, 3_000)
FARTHEST_YD = 15_000
_CLOSE_OVER_YD, _FAR_OVER_YD = 4_000, 8_000
# A ship's lamps cover so many degrees either side of their bearing, which is this share of the distance.
BEAM_DEG, _SECTOR = 5, 0.0875


class StarShell(NamedTuple):
    calibre_in: float
    range_yd: int
    width_yd: int


# NWC D-16, heaviest first.
_STAR_SHELL = (
    StarShell(5.5, 17_000, 1_000),
    StarShell(5, 13_000, 667),
    StarShell(4, 8_000, 667),
    StarShell(3, 7_000, 500),
)


def star_shell_of(ship_class: ShipClass) -> StarShell | None:
    """The best that she can fire (NWC D-13)."""
    calibres = [battery.gun.calibre_in for battery in ship_class.batteries if battery.gun.calibre_in <= 6]
    best = max(calibres, default=0) if ship_class.star_shell else 0
    return next((shell for shell in _STAR_SHELL if best >= shell.calibre_in), None)


class Lines(NamedTuple):
    """Lines of sight: where each starts and ends, how long it is, and the row of the tables for the ship at its end."""

    starts: Array
    ends: Array
    range_yd: Array
    rows: Array


def by_searchlight(lines: Lines, lamp: Position, light: Light, own_lamp: Mask, low: bool) -> Array:
    """NWC D-11: the range at which each target is seen in the beam or against it; 0 if she is neither."""
    east, north = lines.ends[:, 0] - lamp.x_yd, lines.ends[:, 1] - lamp.y_yd
    sine, cosine = sin(light.bearing_deg), cos(light.bearing_deg)
    out_yd, reach_yd = east * sine + north * cosine, IN_THE_BEAM_YD[int(low)][lines.rows]
    in_beam = (np.abs(east * cosine - north * sine) < out_yd * _SECTOR) & (out_yd <= reach_yd)
    beyond = (lines.ends + (lines.ends - lines.starts) * _FAR_OVER_YD // lines.range_yd[:, None]).astype(np.int64)
    against = crossing(lines.ends, beyond, lamp, offset(lamp, light.bearing_deg, BEAM_YD[low])) & ~own_lamp
    lit_yd = in_beam * np.where(own_lamp, reach_yd, reach_yd * 3 // 2)
    return np.asarray(np.maximum(lit_yd, against * AGAINST_THE_BEAM_YD[int(low)][lines.rows]))


def by_star_shell(lines: Lines, burst: Position, width_yd: int, low: bool) -> tuple[Array, Mask]:
    """NWC D-17: the range at which each target is seen against the burst, and which are hidden by one that is short."""
    along, aside = lines.ends - lines.starts, np.array(burst) - lines.starts
    in_line = 2 * np.abs(along[:, 0] * aside[:, 1] - along[:, 1] * aside[:, 0]) <= width_yd * lines.range_yd
    out_yd = (along * aside).sum(axis=1) // lines.range_yd
    over_yd = out_yd - lines.range_yd
    seen_yd = np.where(
        over_yd <= _CLOSE_OVER_YD, BURST_CLOSE_YD[int(low)][lines.rows], BURST_FAR_YD[int(low)][lines.rows]
    )
    return seen_yd * (in_line & (over_yd >= 0) & (over_yd <= _FAR_OVER_YD)), in_line & (out_yd > 0) & (over_yd < 0)
