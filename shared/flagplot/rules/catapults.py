"""What a ship can fly off in action, and what her planes carry (SOP orders VR, VL; NWC D-15, J-27; ruling R132)."""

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


def curtain_yd(make: Aircraft, planes: int) -> int:
    """NWC J-27(b): from each pair of heavy smokers, or each section of light ones."""
    if make.role in _HEAVY:
        return 7_000 * (planes // 2)
    return 2_000 * (planes // _SECTION) if make.role in _ROLES else 0
