"""Who tows whom (NCC 11.21, 11.25).

A tow is passed afresh each turn, so it is always cast off for a battle (NCC 11.26).
"""

from collections.abc import Sequence
from typing import NamedTuple

from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.rules.speed import SLOW_KT, passage_speed_kt
from flagplot.rules.theatre import Theatre


class Tow(NamedTuple):
    towed: Ship
    # None if no ship in company is fit to take her.
    tower: Ship | None


def tows(theatre: Theatre, ships: Sequence[Ship]) -> list[Tow]:
    """One for each ship that cannot move. The heaviest is served first, by the lightest ship that can do it."""
    disabled = [ship for ship in ships if not passage_speed_kt(theatre, ship)]
    if not disabled:
        return []

    def weight(ship: Ship) -> tuple[int, str]:
        return theatre.class_of(ship).tons, ship.id

    free = sorted((ship for ship in ships if passage_speed_kt(theatre, ship) >= SLOW_KT), key=weight)
    passed = []
    for towed in sorted(disabled, key=weight, reverse=True):
        least_tons = theatre.class_of(towed).tons * theatre.house["upkeep"]["tower_least_pct"] / 100
        tower = next((ship for ship in free if theatre.class_of(ship).tons >= least_tons), None)
        free = [ship for ship in free if ship is not tower]
        passed.append(Tow(towed, tower))
    return passed
