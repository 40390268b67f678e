"""One ship's chance in a field of moored contact mines (NWC H-2, H-4 to H-20)."""

import math
from typing import NamedTuple

from flagplot.engine.v1.events_pb2 import Expectation, Term
from flagplot.rules import luck
from flagplot.rules.condition import MINE_MILLIHITS
from flagplot.sea.units import DAY_MIN
from flagplot.torpedo_mine.tables import interpolated

MONTH_MIN = 30 * DAY_MIN

# NWC H-7, in per cent of the number laid, for contact mines and for antenna mines, some of which go off at once.
_DEFECTIVE_PCT = 5, 20
_DEFECTIVE_A_MONTH_PCT = 2, 5

# NWC H-17(c), as printed (ruling O17). A finer crossing counts as the finest here (ruling C02).
_SINES = {10: 0.17, 20: 0.34, 30: 0.5, 40: 0.64, 50: 0.76, 60: 0.86, 70: 0.94, 80: 0.98, 90: 1.0}


class Risk(NamedTuple):
    hit_chance: float
    working: list[Term]


def effectiveness(laid: int, exploded: int, months: float, antenna: bool = False) -> float:
    """NWC H-8: the share of those laid that are still live."""
    defective = (_DEFECTIVE_PCT[antenna] + _DEFECTIVE_A_MONTH_PCT[antenna] * months) / 100
    return max(0, 1 - defective - exploded / laid)


def endangered(mine_depth_ft: float, draught_ft: float, disturbance_ft: float) -> bool:
    """NWC H-17(b), H-4: whether her keel, or the water that it disturbs, reaches down to the mines."""
    return mine_depth_ft <= draught_ft + disturbance_ft


def risk(
    *,
    spacing_ft: float,
    beam_ft: float,
    disturbance_ft: float,
    effectiveness: float,
    crossing_angle_deg: float,
    lines: int,
) -> Risk:
    """NWC H-17(c), (d): the chance that a ship on a straight course strikes a mine in any of the lines."""
    width_ft = beam_ft + 2 * disturbance_ft
    sine = interpolated(_SINES, max(min(crossing_angle_deg, 180 - crossing_angle_deg), min(_SINES)))
    gap_ft = spacing_ft * sine
    in_one_line = min(1, effectiveness * width_ft / gap_ft)  # Ruling C02.
    in_any_line = 1 - math.prod([1 - in_one_line] * lines)
    working = [
        ("NWC H-4", "effective width", f"{beam_ft:g} + 2 x {disturbance_ft:g} = {width_ft:g} ft"),
        ("NWC H-17(c)", "effective spacing", f"{spacing_ft:,.0f} x {sine:.3g} = {gap_ft:,.0f} ft"),
        ("NWC H-17(c)", "chance in one line", f"{effectiveness:.3g} x {width_ft:g} / {gap_ft:,.0f}: {in_one_line:.2%}"),
        ("NWC H-17(d)", "chance in all lines", f"1 - {1 - in_one_line:.4g}^{lines} = {in_any_line:.2%}"),
    ]
    return Risk(in_any_line, [Term(rule=rule, label=label, value=value) for rule, label, value in working])


def expectation(ship: str, chance: float, struck: bool) -> Expectation:
    return luck.feared(ship, "ships mined", chance, struck, millihits=MINE_MILLIHITS)
