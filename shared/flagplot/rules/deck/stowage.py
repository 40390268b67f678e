"""Which of a ship's planes stand in the open, and the state of her deck (NWC J-5(c), J-24)."""

from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.rules.theatre import Theatre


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


def deck_words(theatre: Theatre, ship: Ship) -> str:
    """As in "flight deck wrecked aft"; empty if it is sound."""
    deck = ship.deck
    if deck.forward_wrecked and deck.aft_wrecked:
        return "flight deck wrecked"
    state = ["wrecked forward"] * deck.forward_wrecked + ["wrecked aft"] * deck.aft_wrecked
    if deck.holed_until_minute:
        state.append(f"holed until {theatre.date_and_time(deck.holed_until_minute)}")
    return f"flight deck {' and '.join(state) or 'patched'}" if deck.bomb_lb else ""
