"""A submarine's salvo (NWC G-213, G-214, G-215(c))."""

from flagplot.engine.v1.battle_pb2 import Hull, Sighting, TorpedoOrder
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.engine.v1.torpedo_mine_pb2 import RunTorpedoesRequest
from flagplot.rules.diving import is_disabled, is_submerged
from flagplot.rules.periscope import LOOK_S
from flagplot.rules.tubes import as_set, collision_course


def as_aimed(
    request: RunTorpedoesRequest, order: TorpedoOrder, ship: Ship, ship_class: ShipClass, hull: Hull
) -> TorpedoOrder | None:
    """None if she cannot fire. Submerged, she aims by what her periscope has just shown, errors and all."""
    if is_disabled(ship, request.minute):
        return None
    if not is_submerged(ship) or order.by_sound:
        return order
    track = next((t for t in request.battle.tracks if (t.fleet, t.number) == (hull.fleet, order.track)), None)
    if ship.boat.look.seconds < LOOK_S or track is None:
        return None
    if not track.HasField("glimpsed") or track.glimpsed.glimpse > Sighting.NEAR:
        return order
    aimed = TorpedoOrder()
    aimed.CopyFrom(order)
    aimed.course_deg = collision_course(hull, track.glimpsed, as_set(ship_class.tubes.torpedo, order.fast))
    return aimed
