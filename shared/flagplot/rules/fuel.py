"""Burning fuel, which is counted in minutes of steaming at one zone a turn (NCC 1.1, 12.1; NW Fuel).

A class burns coal or oil, and never both (NWC C-109). The rates stand in for NCC 12.11 to 12.13.
"""

from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.rules.condition import fuel_pct
from flagplot.rules.engine_room import wear
from flagplot.rules.theatre import Theatre
from flagplot.sea.units import TURN_MIN, nearest

FAST_BURN = 6  # NCC 1.1
CRITICAL_POINTS = 10  # NW Fuel


def burn(theatre: Theatre, fleet: Fleet, start: int, end: int) -> None:
    """Between two minutes of one turn. It comes to the same however the turn is cut into steps."""
    fires_drawn = fleet.pace == Fleet.AT_ANCHOR and not theatre.setting.HasField("steaming")
    if fires_drawn or theatre.setting.preset == Setting.NW:
        return
    if theatre.setting.HasField("steaming") and fleet.pace != Fleet.IN_ACTION:
        for ship in fleet.ships:
            ship.fuel_min = max(0, ship.fuel_min - _burnt_min(ship.engine_room.burn_pct, start, end))
    else:
        burnt_min = _burnt_min(100 * _times_the_usual(theatre, fleet), start, end)
        for ship in fleet.ships:
            ship.fuel_min = max(0, ship.fuel_min - burnt_min)


def _burnt_min(rate_pct: int, start: int, end: int) -> int:
    return end * rate_pct // 100 - start * rate_pct // 100


def _times_the_usual(theatre: Theatre, fleet: Fleet) -> int:
    if fleet.pace == Fleet.IN_ACTION:
        return theatre.house["fuel"].whole("burn_in_action")
    return FAST_BURN if fleet.pace == Fleet.FAST else 1


def endurance_points(ship: Ship, built: ShipClass) -> int:
    """NW Fuel. Each point is a tenth of her bunkers."""
    return CRITICAL_POINTS - nearest(CRITICAL_POINTS * ship.fuel_min / built.fuel_min)


def close_the_log(theatre: Theatre, fleet: Fleet) -> None:
    """At the end of a turn: what the fleet has done in it is charged and counted."""
    points = max(0, fleet.zones_entered - 1) + 2 * fleet.fought
    if points and theatre.setting.preset == Setting.NW:
        for ship in fleet.ships:
            built = theatre.class_of(ship)
            left = max(0, CRITICAL_POINTS - endurance_points(ship, built) - points)
            ship.fuel_min = min(ship.fuel_min, built.fuel_min * left // CRITICAL_POINTS)
    if theatre.setting.HasField("steaming"):
        wear(theatre, fleet)
    fleet.turns_in_port = fleet.turns_in_port + 1 if fleet.pace == Fleet.AT_ANCHOR else 0
    fleet.zones_entered, fleet.fought = 0, False


def needed_min(theatre: Theatre, turns_home: int) -> float:
    """With a turn in hand, since nobody looks at the bunkers again for four hours. Under NW one zone a turn is free."""
    if theatre.setting.preset == Setting.NW:
        return 0
    return (turns_home + 1) * TURN_MIN * theatre.house["fuel"]["reserve_pct"] / 100


def least_fuel_pct(theatre: Theatre, fleet: Fleet) -> int:
    return min([fuel_pct(ship, theatre.class_of(ship)) for ship in fleet.ships])
