"""How many zones a fleet can enter in a turn (NCC 5.11, 11.22, 11.73; NW Movement Rates, Weather)."""

from collections.abc import Iterable
from fractions import Fraction

from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship, Weather
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.rules.condition import max_speed_kt
from flagplot.rules.theatre import Theatre
from flagplot.rules.weather import State

FAST_KT = 24
SLOW_KT = 8
STOPPED, CREEPING, ONE_ZONE, TWO_ZONES = Fraction(0), Fraction(1, 2), Fraction(1), Fraction(2)
UNDER_TOW = Fraction(1, 3)

ZONE_IN = Fraction(5, 2)
GALE_IN = Fraction(3)
# A ship's move on the table, where 2.5 inches in a six-minute turn is 8.33 knots.
_IN_PER_KT = Fraction(3, 10)


def passage_speed_kt(theatre: Theatre, ship: Ship) -> float:
    """A ship with empty bunkers creeps home on her sweepings."""
    speed_kt = max_speed_kt(ship, theatre.class_of(ship))
    if ship.fuel_min:
        return speed_kt
    low = "critical_speed_kt" if theatre.setting.preset == Setting.NW else "dry_speed_kt"
    return min(speed_kt, theatre.house["fuel"][low])


def slowest_kt(theatre: Theatre, ships: Iterable[Ship]) -> float:
    return min([passage_speed_kt(theatre, ship) for ship in ships])


def least_for_fast_kt(setting: Setting) -> tuple[int, str]:
    """What every ship must make for a plot of two zones a turn, and the rule. Under NW that is five inches."""
    if setting.HasField("steaming"):
        return 16, "NWC C-3"
    return (17, "NW Movement Rates") if setting.preset == Setting.NW else (FAST_KT, "NCC 5.11")


def zones_a_turn(speed_kt: float) -> Fraction:
    """NCC 5.11."""
    if speed_kt >= FAST_KT:
        return TWO_ZONES
    return ONE_ZONE if speed_kt >= SLOW_KT else CREEPING if speed_kt else STOPPED


def move_in(speed_kt: float) -> Fraction:
    return Fraction(speed_kt) * _IN_PER_KT


def zones_for_inches(inches: Fraction, weather: State) -> Fraction:
    """NW. Inches left over are lost (ruling C10), but a ship that can move at all makes a zone every other turn."""
    allowed = min(inches, GALE_IN) if weather == Weather.GALE else inches / 2 if weather == Weather.STORM else inches
    return Fraction(allowed // ZONE_IN) or (CREEPING if inches else STOPPED)


def rate_of_advance(theatre: Theatre, fleet: Fleet, weather: State) -> Fraction:
    """The most zones a turn under the preset, for a fleet with nothing in tow."""
    speed_kt = slowest_kt(theatre, fleet.ships)
    if theatre.setting.preset == Setting.NW:
        return zones_for_inches(move_in(speed_kt), weather)
    if weather >= Weather.SQUALL and any(theatre.class_of(ship).type == ShipClass.DESTROYER for ship in fleet.ships):
        return min(zones_a_turn(speed_kt), ONE_ZONE)
    return zones_a_turn(speed_kt)
