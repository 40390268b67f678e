"""Which of a ship's planes stand in the open (NWC J-5(c))."""

from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Ship


def aboard(ship: Ship) -> int:
    return sum(squadron.planes for squadron in ship.squadrons)


def on_deck(ship: Ship, ship_class: ShipClass) -> int:
    """A carrier keeps half of hers in the hangar. Other ships keep them on their catapults and hatches."""
    return (aboard(ship) + 1) // 2 if ship_class.aviation.flight_deck else aboard(ship)


def destroy_on_deck(ship: Ship, ship_class: ShipClass, planes: int) -> int:
    """So many at most, each from the squadron that has most left. Gives the number destroyed."""
    lost = min(planes, on_deck(ship, ship_class))
    for _ in range(lost):
        max(ship.squadrons, key=lambda squadron: squadron.planes).planes -= 1
    return lost
