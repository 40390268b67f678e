"""The lights that a ship must show to work aircraft at night (NWC J-3(a)(8), J-5(g), (h), J-18(c))."""

from typing import NamedTuple

from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.rules.visibility import Visibility
from flagplot.sea.units import MILE_YD


class Shown(NamedTuple):
    to_aircraft_yd: int = 0
    to_ships_yd: int = 0


_HOISTING_NM, _CATAPULTING_NM, _FLYING_OFF_NM, _FLYING_ON_NM = (5, 5), (3, 0), (3, 2), (10, 3)


def lights_shown(ship: Ship, ship_class: ShipClass, visibility: Visibility, minute: int) -> Shown:
    """How far they are seen. The weather's own figure is a ceiling."""
    gear = ship_class.aviation
    if not (visibility.dark and minute):
        return Shown()
    if minute <= ship.deck.recovering_until_minute:
        miles = _FLYING_ON_NM if gear.flight_deck else _HOISTING_NM
    elif minute <= ship.deck.launching_until_minute:
        miles = _FLYING_OFF_NM if gear.flight_deck else _CATAPULTING_NM if gear.catapults else _HOISTING_NM
    else:
        return Shown()
    return Shown(*(min(visibility.ceiling_yd, each * MILE_YD) for each in miles))
