"""The War College's tables of strategic speed and fuel (NWC C-5 to C-115), each as the book gives it."""

import math

from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.rules.condition import Size
from flagplot.rules.seaway import Sea, sea_effect

CLOSE_ORDER_YD = 1_000
EASE_DOWN_MIN = 6 * 60  # NWC C-114(b)
PARAVANES_KT = 28  # NWC H-16(c)

_TOWING_LIMIT_KT = {
    Silhouette.LARGE: 10,
    Silhouette.INTERMEDIATE: 12,
    Silhouette.SMALL: 12,
    Silhouette.DESTROYER: 14,
    Silhouette.SUBMARINE: 14,
}
# By maximum speed (under 18, 24 and 30 knots, and over), and then by knots below it.
_SUSTAINED_H = {
    "coal": ((4, 24), (4, 8, 24), (4, 8, 16), (4, 6, 8, 24)),
    "oil": ((24,), (6, 12, 24), (6, 12, 24), (6, 12, 16, 24)),
}
_BREAKDOWN_ONE_IN = {
    "reciprocating": ((48,), (24, 96), (18, 48, 96), (12, 24, 48, 96)),
    "turbine": ((48,), (36, 144), (24, 72, 144), (18, 36, 72, 144)),
}


def fouling_pct(months_out_of_dock: float, underway_fraction: float, tropical: bool) -> float:
    """NWC C-5: speed lost. In the tropics the book allows 4 to 10% a month, and 7 is taken."""
    monthly_pct = (7 if tropical else 2) / (2 if underway_fraction * 3 >= 1 else 1)
    return min(30 if tropical else 20, months_out_of_dock * monthly_pct)


def overdraft_pct(overload_pct: float, engine_kt: float) -> float:
    """NWC C-6: speed lost."""
    return max(0, overload_pct) * sum(engine_kt > top for top in (12, 20, 25, 30)) / 10


def towing_kt(engine_kt: float, tower_tons: int, towed_tons: int, towed_size: Size) -> float:
    """NWC C-7(a), (b): in a smooth sea."""
    return min(_TOWING_LIMIT_KT[towed_size], engine_kt * tower_tons / (tower_tons + towed_tons))


def towing_loss_kt(tower_size: Size, towed_size: Size, sea: Sea, sea_angle_deg: int) -> int:
    """NWC C-7(c)."""
    return max(sea_effect(size, sea, sea_angle_deg)[1] for size in (tower_size, towed_size))


def station_kt(max_kt: float, distance_yd: int) -> float:
    """NWC C-8: the most at which a ship can follow another, and keep her reserve of speed."""
    if distance_yd >= CLOSE_ORDER_YD:
        return max_kt
    speeds = range(math.floor(max_kt), 0, -1)
    return next((kt for kt in speeds if kt + 1 + sum(kt > top for top in (10, 22, 30)) <= max_kt), max_kt)


def extra_steam_pct(coal: bool, engine_kt: float, steam_for_kt: float) -> int:
    """NWC C-105: more fuel burned."""
    in_hand_kt = steam_for_kt - max(10, engine_kt)
    return (15 if in_hand_kt > 2 else 0) if coal else (10 if in_hand_kt > 5 else 0)


def station_keeping_pct(distance_yd: int, is_guide: bool) -> int:
    """NWC C-106: more fuel burned."""
    return 3 if distance_yd <= CLOSE_ORDER_YD and not is_guide else 0


def foul_bottom_pct(speed_lost_pct: float) -> float:
    """NWC C-107: more fuel burned."""
    return 2 * speed_lost_pct


def paravanes_pct(fitted: bool, engine_kt: float) -> int:
    """NWC C-108: more fuel burned. She has them out whenever she is under way at a speed that they will stand."""
    return 7 if fitted and 0 < engine_kt <= PARAVANES_KT else 0


def raising_steam_h(coal: bool) -> float:
    """NWC C-110."""
    return 1 if coal else 0.5


def from_port_kt(size: Size, max_kt: float) -> float:
    """NWC C-111: what she can make before she has raised steam."""
    return max_kt / 2 if size >= Silhouette.DESTROYER else 0


def at_once_kt(coal: bool, max_kt: float, engine_kt: float) -> float:
    """NWC C-112: what she can increase to at sea, with no more steam than she is using."""
    if coal:
        return min(max_kt, engine_kt + (2 if max_kt - engine_kt >= 3 else 1))
    if engine_kt >= 0.85 * max_kt - 2:
        return max_kt
    if engine_kt >= 0.75 * max_kt - 2:
        return 0.85 * max_kt
    return max(engine_kt, 0.75 * max_kt) if engine_kt >= 10 else engine_kt


def first_half_hour_kt(coal: bool, max_kt: float, engine_kt: float, ordered_kt: float) -> float:
    """NWC C-113: her mean speed, once she has the steam."""
    working_up = coal and ordered_kt >= max_kt and engine_kt < 0.9 * max_kt
    return (engine_kt + ordered_kt) / 2 if working_up else ordered_kt


def sustained_h(coal: bool, max_kt: float, engine_kt: float) -> int | None:
    """NWC C-114. None is for as long as her fuel lasts."""
    return _near_full_speed(_SUSTAINED_H["coal" if coal else "oil"], max_kt, engine_kt)


def breakdown_one_in(reciprocating: bool, second_line: bool, max_kt: float, engine_kt: float) -> int | None:
    """NWC C-115: the odds against, each hour. None is no risk."""
    odds = _near_full_speed(_BREAKDOWN_ONE_IN["reciprocating" if reciprocating else "turbine"], max_kt, engine_kt)
    return odds // 2 if odds and second_line else odds


def _near_full_speed(table: tuple[tuple[int, ...], ...], max_kt: float, engine_kt: float) -> int | None:
    """A half knot counts towards the harder column. The tables begin at 12 knots."""
    row, below_kt = table[sum(max_kt >= least for least in (18, 24, 30))], max(0, math.floor(max_kt - engine_kt))
    return row[below_kt] if below_kt < len(row) and max_kt >= 12 else None
