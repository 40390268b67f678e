"""Where a hit bursts (SOP 4.2.4, 4.2.5). The charts are lost, so the odds are a house rule."""

from enum import StrEnum
from typing import NamedTuple

from flagplot.rules.theatre import HouseTable

PLACE_SIDES = 1_000


class Place(StrEnum):
    MAGAZINE = "magazine"
    STEERING = "steering gear"
    WATERLINE = "waterline"
    FIRE = "fire"
    THROUGH = "passed through"


class Blow(NamedTuple):
    calibre_in: float
    penetrative: bool
    common: bool
    light_ship: bool


def magazine_chance(house: HouseTable, blow: Blow) -> float:
    reaches = blow.penetrative and blow.calibre_in >= house["magazine_calibre_in"]
    return reaches * house["magazine_pct"] / 100


def place_of(house: HouseTable, blow: Blow, result: int) -> Place | None:
    """Low for the worst. None is anywhere else, where a hit does the book's above-water damage and no more."""
    inside = blow.penetrative
    bands = (
        (Place.MAGAZINE, house["magazine_pct"], magazine_chance(house, blow) > 0),
        (Place.STEERING, house["steering_pct"], inside),
        (Place.WATERLINE, house["waterline_pct"], inside),
        (Place.FIRE, house["fire_pct"] * (1 + blow.common), True),
        (Place.THROUGH, house["pass_through_pct"], inside and blow.light_ship and not blow.common),
    )
    pct = 100 * (result - 0.5) / PLACE_SIDES
    for place, width_pct, possible in bands:
        if pct < width_pct:
            return place if possible else None
        pct -= width_pct
    return None
