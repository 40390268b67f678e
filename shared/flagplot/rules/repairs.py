"""How fast a dockyard works (NCC 11.28, App. B)."""

import math

from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.rules.condition import BIG_CRUISERS, damage_millihits, is_capital
from flagplot.rules.names import side_of
from flagplot.rules.theatre import Theatre
from flagplot.sea.units import TURNS_A_DAY, TURNS_A_MONTH


def counts_as_capital(built: ShipClass) -> bool:
    """In the dockyard (ruling C32)."""
    return is_capital(built) or built.type in BIG_CRUISERS


def restored_a_month_pct(theatre: Theatre, ship: Ship) -> int:
    yards = theatre.sides[side_of(ship.id)].dockyards
    return yards.capital_pct if counts_as_capital(theatre.class_of(ship)) else yards.light_pct


def days_to_repair(theatre: Theatre, ship: Ship) -> int:
    """Once she has a berth."""
    a_month = theatre.class_of(ship).life_millihits * restored_a_month_pct(theatre, ship) / 100
    return math.ceil(damage_millihits(ship) / max(1, a_month) * TURNS_A_MONTH / TURNS_A_DAY)
