"""What a commander makes of the odds: a house value for each kind of ship."""

from collections.abc import Iterable
from functools import lru_cache

from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.contact_pb2 import Contact
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.rules.condition import damage_pct
from flagplot.rules.theatre import Theatre

# A ship that has not been recognised is taken for the worst that she could be.
_TAKEN_FOR = {
    Silhouette.LARGE: ShipClass.BATTLESHIP,
    Silhouette.INTERMEDIATE: ShipClass.PRE_DREADNOUGHT,
    Silhouette.SMALL: ShipClass.LIGHT_CRUISER,
    Silhouette.DESTROYER: ShipClass.DESTROYER,
    Silhouette.SUBMARINE: ShipClass.SUBMARINE,
}
_FIGURES: dict[int, str] = {n: name.lower() for name, n in ShipClass.Type.items() if 0 < n <= ShipClass.DESTROYER}
_FIGURES[ShipClass.AIRCRAFT_CARRIER] = "aircraft_carrier"


def taken_for(silhouette: Silhouette) -> ShipClass.Type.ValueType:
    return silhouette.type or _TAKEN_FOR[silhouette.size]


@lru_cache(maxsize=64)
def worths_by_type(theatre: Theatre) -> tuple[int, ...]:
    """Indexed by the type's number."""
    numbers = range(max(ShipClass.Type.values()) + 1)
    return tuple(theatre.house["captains"].whole(_FIGURES.get(number, "auxiliary")) for number in numbers)


def worth(theatre: Theatre, silhouette: Silhouette) -> int:
    return worths_by_type(theatre)[taken_for(silhouette)]


def own_strength(theatre: Theatre, ships: Iterable[Ship]) -> int:
    worths, classes = worths_by_type(theatre), ((ship, theatre.particulars[ship.ship_class]) for ship in ships)
    return sum(worths[built.type] * (100 - damage_pct(ship, built.ship_class)) for ship, built in classes) // 100


def enemy_strength(theatre: Theatre, groups: Iterable[Contact.Group]) -> int:
    return sum(worth(theatre, group.silhouette) * group.count for group in groups)
