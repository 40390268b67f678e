"""A pattern of depth charges, as a captain sets it."""

from flagplot.command.tactics.situation import Situation
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.engine.v1.submarines_pb2 import DepthChargeOrder
from flagplot.rules.hunts import is_on
from flagplot.sea.units import MOVE_MIN

# For a boat that has just been seen and may be going down, and by turns for one that has had time to.
_SHALLOW_FT, _DEEP_FT = 105, (150, 100, 150, 200)


def pattern(at: Situation, ship: Ship, charges: int = 0, depth_ft: int = 0) -> DepthChargeOrder:
    """On the boat's last known place, if there is one. What is not given is as her captain would have it."""
    datum = at.picture.datum
    shallow = not datum.deep and at.minute - datum.minute <= MOVE_MIN
    return DepthChargeOrder(
        ship=ship.id,
        charges=charges or at.theatre.house["submarines"].whole("pattern"),
        depth_ft=depth_ft or (_SHALLOW_FT if shallow else _DEEP_FT[at.minute // MOVE_MIN % len(_DEEP_FT)]),
        at=datum.at if is_on(at.theatre, at.picture, at.minute) else None,
    )
