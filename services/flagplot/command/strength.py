"""What a commander makes of the odds: a house value for each kind of ship."""

from collections.abc import Iterable

from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.contact_pb2 import Contact
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.rules.condition import damage_pct, silhouette_of
from flagplot.rules.theatre import Theatre

# A ship that has not been recognised is taken for the worst that she could be.
_TAKEN_FOR = {
    Silhouette.LARGE: ShipClass.BATTLESHIP,
    Silhouette.INTERMEDIATE: ShipClass.PRE_DREADNOUGHT,
    Silhouette.SMALL: ShipClass.LIGHT_CRUISER,
    Silhouette.DESTROYER: ShipClass.DESTROYER,
    Silhouette.SUBMARINE: ShipClass.SUBMARINE,
}
_FIGURES = {number: name.lower() for name, number in ShipClass.Type.items() if number <= ShipClass.DESTROYER}
_FIGURES[ShipClass.AIRCRAFT_CARRIER] = "aircraft_carrier"


def taken_for(silhouette: Silhouette) -> ShipClass.Type.ValueType:
    return silhouette.type or _TAKEN_FOR[silhouette.size]


def worth(theatre: Theatre, silhouette: Silhouette) -> int:
    return theatre.house["captains"].whole(_FIGURES.get(taken_for(silhouette), "auxiliary"))


def own_strength(theatre: Theatre, ships: Iterable[Ship]) -> int:
    classes = ((ship, theatre.class_of(ship)) for ship in ships)
    return sum(worth(theatre, silhouette_of(each)) * (100 - damage_pct(ship, each)) for ship, each in classes) // 100


def enemy_strength(theatre: Theatre, groups: Iterable[Contact.Group]) -> int:
    return sum(worth(theatre, group.silhouette) * group.count for group in groups)
