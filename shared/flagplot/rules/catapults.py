"""What a ship can fly off in action, and what her planes carry (SOP orders VR, VL; NWC D-15, J-27; ruling R132)."""

from typing import NamedTuple

from flagplot.engine.v1.aircraft_pb2 import Aircraft, Squadron
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.rules.aviation import is_airship
from flagplot.rules.theatre import Theatre

READYING_MOVES = 4  # SOP order VR
SMOKE_BOMBS_A_SCREEN = 6  # NWC J-27(a)(2)
_SECTION = 3
_HEAVY = (Aircraft.PATROL, Aircraft.TORPEDO)
# Those that are sent up first.
_ROLES = (Aircraft.OBSERVATION, Aircraft.SCOUT, Aircraft.PATROL, Aircraft.DIVE_BOMBER, Aircraft.TORPEDO)


class Smoker(NamedTuple):
    """NWC J-27(b): so many planes, each with tanks of this weight, lay a curtain so long."""

    planes: int
    tanks_lb: int
    curtain_yd: int


_HEAVY_SMOKER, _LIGHT_SMOKER = Smoker(2, 1_180, 7_000), Smoker(_SECTION, 500, 2_000)


def at_once(ship_class: ShipClass) -> int:
    """A section from a flight deck, a plane from each catapult, or else one by crane."""
    gear = ship_class.aviation
    return _SECTION if gear.flight_deck else gear.catapults or min(1, gear.cranes)


def next_to_fly(theatre: Theatre, ship: Ship, minute: int | None = None) -> Squadron | None:
    """Of those that are ready at this minute, if one is given. Fighters are kept for their own work."""
    ready = [each for each in ship.squadrons if each.planes and (minute is None or each.ready_minute <= minute)]
    return next((each for role in _ROLES for each in ready if theatre.aircraft[each.aircraft].role == role), None)


def flares_carried(make: Aircraft) -> int:
    """NWC D-15."""
    return 2 if make.role == Aircraft.FIGHTER else 20 if make.role in _HEAVY or is_airship(make) else 4


def smoke_bombs_carried(make: Aircraft) -> int:
    """NWC J-27(a)(1)."""
    return 2 if make.role == Aircraft.FIGHTER else 12 if make.role in _HEAVY else 0 if is_airship(make) else 4


def smoker_of(make: Aircraft) -> Smoker | None:
    return _HEAVY_SMOKER if make.role in _HEAVY else _LIGHT_SMOKER if make.role in _ROLES else None


def curtain_yd(make: Aircraft, planes: int) -> int:
    smoker = smoker_of(make)
    return smoker.curtain_yd * (planes // smoker.planes) if smoker else 0


def rigging_min(ship_class: ShipClass | None) -> int:
    """NWC J-27(b): to fit the tanks. An air station is as quick as a carrier."""
    return 180 if ship_class and not ship_class.aviation.flight_deck else 120
