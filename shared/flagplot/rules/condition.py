"""What a ship is, and what damage leaves of her (NWC A-2, B-212, C-205 to C-209, F-47)."""

from typing import TypeAlias

from flagplot.engine.v1.battle_pb2 import Hit, Silhouette
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.sea.units import nearest_half_knot

Size: TypeAlias = Silhouette.Size.ValueType

HEAVILY_DAMAGED_PCT = 50  # NWC F-47(i)
DEAD_IN_THE_WATER_PCT = 90  # NWC F-47(h)
MINE_MILLIHITS = 3_000  # NWC H-20

# The War College has one symbol, CA, and one set of rules for both.
BIG_CRUISERS = (ShipClass.HEAVY_CRUISER, ShipClass.ARMOURED_CRUISER)
_CAPITAL = {ShipClass.BATTLESHIP, ShipClass.BATTLECRUISER, ShipClass.PRE_DREADNOUGHT}


def size_of(ship_class: ShipClass) -> Size:
    """NWC A-2."""
    if ship_class.type == ShipClass.SUBMARINE or ship_class.tons < 200:
        return Silhouette.SUBMARINE
    if ship_class.tons >= 18_000:
        return Silhouette.LARGE
    if ship_class.tons >= 8_500:
        return Silhouette.INTERMEDIATE
    return Silhouette.SMALL if ship_class.tons >= 3_000 else Silhouette.DESTROYER


def apparent_size(ship_class: ShipClass) -> Size:
    """NWC A-2(c): to a lookout or a gunlayer, every aircraft carrier is large."""
    return Silhouette.LARGE if ship_class.type == ShipClass.AIRCRAFT_CARRIER else size_of(ship_class)


def silhouette_of(ship_class: ShipClass) -> Silhouette:
    """What she is taken for once she is recognised."""
    return Silhouette(size=apparent_size(ship_class), type=ship_class.type)


def is_capital(ship_class: ShipClass) -> bool:
    """In battle. An armoured cruiser is a capital ship only in the dockyard (NCC 20.1)."""
    return ship_class.type in _CAPITAL


def commissioned(ship_id: str, ship_class: ShipClass, division: str) -> Ship:
    """An undamaged ship with full bunkers and magazines."""
    return Ship(
        id=ship_id,
        ship_class=ship_class.name,
        division=division,
        fuel_min=ship_class.fuel_min,
        rounds=[battery.rounds for battery in ship_class.batteries],
        torpedoes=ship_class.tubes.torpedoes,
        mines=ship_class.mines,
    )


def damage_millihits(hurt: Ship | Hit) -> int:
    """Above and under water together."""
    return hurt.above_water_millihits + hurt.under_water_millihits


def exact_damage_pct(ship: Ship, ship_class: ShipClass) -> int:
    """From all causes, to the whole per cent below; a ship sinks at 100."""
    return 100 * (ship.above_water_millihits + ship.under_water_millihits) // ship_class.life_millihits


def _in_tens(millihits: int, ship_class: ShipClass) -> int:
    """NWC B-212: damage is reported, and has its effects, at the multiple of ten per cent below."""
    return millihits and min(100, 10 * millihits // ship_class.life_millihits * 10)


def above_water_pct(ship: Ship, ship_class: ShipClass) -> int:
    return _in_tens(ship.above_water_millihits, ship_class)


def under_water_pct(ship: Ship, ship_class: ShipClass) -> int:
    return _in_tens(ship.under_water_millihits, ship_class)


def damage_pct(ship: Ship, ship_class: ShipClass) -> int:
    return _in_tens(ship.above_water_millihits + ship.under_water_millihits, ship_class)


def fuel_pct(ship: Ship, ship_class: ShipClass) -> int:
    return 100 * ship.fuel_min // ship_class.fuel_min


def _speed_lost_above_water_pct(ship: Ship, ship_class: ShipClass) -> int:
    """NWC C-208."""
    damage = above_water_pct(ship, ship_class)
    if damage >= 70:
        return 50
    if damage >= 50:
        return 20
    return 10 if damage >= 30 and not is_capital(ship_class) else 0


def max_speed_kt(ship: Ship, ship_class: ShipClass) -> float:
    """In smooth water. Losses are shares of her original speed, and add (NWC C-205, C-207)."""
    speed_kt = _speed_as_damaged_kt(ship, ship_class)
    if ship.HasField("gas"):  # NWC K-10(b)
        return nearest_half_knot(speed_kt * (100 - ship.gas.masking.speed_lost_pct) / 100)
    return speed_kt


def _speed_as_damaged_kt(ship: Ship, ship_class: ShipClass) -> float:
    if not (ship.above_water_millihits or ship.under_water_millihits):
        return ship_class.speed_kt
    injuries = ship.injuries
    shafts_hit = injuries.port_shaft + injuries.starboard_shaft
    damage = damage_pct(ship, ship_class)
    if damage >= DEAD_IN_THE_WATER_PCT or shafts_hit >= min(2, ship_class.screws):  # NWC G-226(d)
        return 0
    lost_pct = _speed_lost_above_water_pct(ship, ship_class) + under_water_pct(ship, ship_class)
    speed_kt = ship_class.speed_kt * max(0, 100 - lost_pct) / 100
    if damage >= 80:  # NWC C-209
        speed_kt = min(speed_kt, 5)
    return nearest_half_knot(speed_kt * 0.75 if shafts_hit else speed_kt)  # NWC G-226(c)


def makes_screens(ship_class: ShipClass) -> bool:
    """NWC D-200(a)."""
    return (ship_class.fuel == ShipClass.OIL and not ship_class.submerged_kt) or ship_class.smoke_apparatus


def is_shaken(ship: Ship, minute: int) -> bool:
    """SOP 6.9."""
    return minute < ship.injuries.shaken_until_minute


def life_left_millihits(ship: Ship, ship_class: ShipClass) -> int:
    return ship_class.life_millihits - ship.above_water_millihits - ship.under_water_millihits
