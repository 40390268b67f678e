"""What a submarine can do, on the surface and under it (NWC I-1 to I-4, I-6, I-7, I-9, C-203, F-47(e))."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from flagplot.engine.v1.battle_pb2 import Sign
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.rules import battery
from flagplot.rules.condition import above_water_pct, max_speed_kt
from flagplot.rules.speed import passage_speed_kt
from flagplot.rules.theatre import Theatre
from flagplot.sea.units import MOVE_MIN, nearest

# The deepest from which a periscope reaches the surface (NWC J-29, ruling R141).
PERISCOPE_DEPTH_FT = 60
DIVE_MIN = 1  # NWC I-2
# Those that show where a submerged boat is.
SIGNS_OF_A_BOAT = (Sign.PERISCOPE, Sign.SWIRL, Sign.SUBMARINE_DIVING, Sign.RECOGNITION_SIGNAL, Sign.OIL)

_GAIN_SURFACED_KT, _GAIN_SUBMERGED_KT = 8, 5  # NWC C-203(b), ruling C24
EASY_SHARE, REPAIRS_MIN, OVERHAUL_MIN = 0.6, 30, 24 * 60  # NWC I-7
_FREE_MIN, _PERIOD_MIN = 12 * 60, 6 * 60
# NWC I-9: charges a minute, by the least speed of each band.
_CHARGES_A_MINUTE = ((20.5, 15), (15.5, 10), (11, 5))
_FUEL_RECKONED_AT_KT = 8


def is_submarine(ship_class: ShipClass) -> bool:
    return ship_class.type == ShipClass.SUBMARINE


def only_submarines(theatre: Theatre, ships: Iterable[Ship]) -> bool:
    return all(is_submarine(theatre.class_of(ship)) for ship in ships)


def is_submerged(ship: Ship) -> bool:
    return ship.boat.depth_ft > 0


def is_diving(ship: Ship) -> bool:
    """She was on the surface when the last move began, and showed for its first minute (NWC I-2)."""
    return ship.boat.depth_ft > 0 and not ship.boat.from_depth_ft


def is_under(ship: Ship) -> bool:
    """For the whole of the last move."""
    return ship.boat.depth_ft > 0 and ship.boat.from_depth_ft > 0


def all_submerged(ships: Iterable[Ship]) -> bool:
    return all(map(is_submerged, ships))


def keeps_quiet(ships: Sequence[Ship]) -> bool:
    """A force of boats that are all submerged, and show no aerial, sends nothing unasked (ruling R147)."""
    return bool(ships) and all(ship.boat.depth_ft and not ship.boat.look.aerial for ship in ships)


def at_periscope_depth(ship: Ship) -> bool:
    return 0 < ship.boat.depth_ft <= PERISCOPE_DEPTH_FT


def is_disabled(ship: Ship, minute: int) -> bool:
    """NWC I-10, in the move that ends at this minute."""
    return 0 < minute <= ship.boat.disabled_until_minute


def why_not_dive(ship: Ship, ship_class: ShipClass, minute: int) -> str:
    """In the move that ends at this minute; empty if she can."""
    if above_water_pct(ship, ship_class) >= 50:
        return "she is too badly holed (NWC F-47)"
    if is_disabled(ship, minute):
        return "she is disabled (NWC I-10)"
    flat = battery.best_kt(ship.boat.battery, ship_class.submerged_kt) is None
    return "her battery is flat (NWC I-5)" if flat else ""


def submerged_kt(ship: Ship, ship_class: ShipClass) -> float:
    """Damage takes the same share of it as of her speed on the surface."""
    fit_kt = ship_class.submerged_kt * max_speed_kt(ship, ship_class) / ship_class.speed_kt
    return min(_half_knots_in(fit_kt), battery.best_kt(ship.boat.battery, ship_class.submerged_kt) or 0)


def _half_knots_in(speed_kt: float) -> float:
    return math.floor(2 * speed_kt + 1e-9) / 2


def best_kt(theatre: Theatre, ship: Ship, ordered_kt: float, minute: int) -> float:
    """As she is now, in the move that ends at this minute."""
    ship_class, most_kt = theatre.class_of(ship), passage_speed_kt(theatre, ship)
    if is_submerged(ship):
        return submerged_kt(ship, ship_class)
    if ship.boat.charging and ordered_kt:
        most_kt = battery.charging_at(ordered_kt, most_kt).most_kt
    slowed = 0 < minute <= ship.boat.slowed_until_minute
    return _half_knots_in(min(most_kt, ship_class.speed_kt * EASY_SHARE) if slowed else most_kt)


def gain_kt(ship: Ship) -> int:
    """In one move. One in which she comes up counts as submerged (NWC I-2)."""
    return _GAIN_SUBMERGED_KT if ship.boat.depth_ft or ship.boat.from_depth_ft else _GAIN_SURFACED_KT


def charge(theatre: Theatre, ship: Ship, speed_kt: float, minutes: int, own_fuel: bool = True) -> None:
    """NWC I-6. The fuel is what the higher speed would burn beyond her own, on the house rule's curve."""
    cells, steady_pct = ship.boat.battery, theatre.house["steaming"]["steady_load_pct"]
    pct = battery.charge_pct(cells)
    charging = battery.charging_at(speed_kt, passage_speed_kt(theatre, ship), pct)
    minutes = min(minutes, math.ceil(charging.minutes(pct, 100)))
    battery.charge(cells, charging, minutes)
    burnt, usual = (each * each * each / _FUEL_RECKONED_AT_KT**3 for each in (charging.fuel_kt, speed_kt))
    extra_min = nearest(minutes * max(0, burnt - usual) * (100 - steady_pct) / 100)
    ship.fuel_min = max(0, ship.fuel_min - extra_min * own_fuel)


class Strain(NamedTuple):
    """NWC I-7: what keeping station at high speed has cost a force of boats."""

    periods: int
    boats_slowed: int
    slowed_to_kt: float


def strain(boats: int, max_kt: float, pressed_min: int) -> Strain:
    return Strain(max(0, pressed_min - _FREE_MIN) // _PERIOD_MIN, nearest(boats / 4), max_kt * EASY_SHARE)


def depth_charges_aboard(ship: Ship, ship_class: ShipClass) -> int:
    return ship_class.depth_charges - ship.depth_charges_used


def depth_charges_a_move(speed_kt: float) -> int:
    """NWC I-9. None can be dropped under 11 knots."""
    return MOVE_MIN * next((charges for least_kt, charges in _CHARGES_A_MINUTE if speed_kt >= least_kt), 0)
