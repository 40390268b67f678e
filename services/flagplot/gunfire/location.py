"""Where a hit bursts (SOP 4.2.4, 4.2.5). The charts are lost, so the odds are a house rule."""

from enum import StrEnum

from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.gunfire.battle_scale import Harm
from flagplot.rules.house import HouseTable

PLACE_SIDES = 1_000


class Place(StrEnum):
    MAGAZINE = "magazine"
    STEERING = "steering gear"
    MACHINERY = "machinery"
    WATERLINE = "waterline"
    FIRE = "fire"
    THROUGH = "passed through"


def place_of(house: HouseTable, harm: Harm, failed: bool, result: int) -> Place | None:
    """Low for the worst. None is anywhere else, where a hit does the book's above-water damage and no more."""
    blow = harm.blow
    inside = blow.penetrative and not failed
    bands = (
        (Place.MAGAZINE, harm.magazine_pct, not failed),
        (Place.STEERING, house["steering_pct"], inside),
        (Place.MACHINERY, harm.machinery_pct, inside),
        (Place.WATERLINE, house["waterline_pct"], inside),
        (Place.FIRE, house["fire_pct"] * (1 + blow.common), True),
        (Place.THROUGH, house["pass_through_pct"], inside and blow.size >= Silhouette.SMALL and not blow.common),
    )
    pct = 100 * (result - 0.5) / PLACE_SIDES
    for place, width_pct, possible in bands:
        if pct < width_pct:
            return place if possible else None
        pct -= width_pct
    return None
