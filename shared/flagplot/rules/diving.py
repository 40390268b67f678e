"""A submarine's depth, and what it lets her do (NWC I-1 to I-3, F-47(e))."""

from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.rules.condition import above_water_pct

# The deepest from which a periscope reaches the surface (NWC J-29, ruling R141).
PERISCOPE_DEPTH_FT = 60


def is_submarine(ship_class: ShipClass) -> bool:
    return ship_class.type == ShipClass.SUBMARINE


def is_submerged(ship: Ship) -> bool:
    return ship.boat.depth_ft > 0


def at_periscope_depth(ship: Ship) -> bool:
    return 0 < ship.boat.depth_ft <= PERISCOPE_DEPTH_FT


def can_dive(ship: Ship, ship_class: ShipClass, minute: int) -> bool:
    """NWC F-47(e)(6), I-10, in the move that ends at this minute."""
    return (
        is_submarine(ship_class) and above_water_pct(ship, ship_class) < 50 and minute > ship.boat.disabled_until_minute
    )
