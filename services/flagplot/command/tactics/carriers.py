"""Keeping carriers out of gun action."""

from flagplot.command.tactics import courses
from flagplot.command.tactics.situation import Situation
from flagplot.command.tactics.squadrons import Helm, Squadron
from flagplot.engine.v1.battle_pb2 import BridgeOrder
from flagplot.rules.aviation import is_carrier
from flagplot.sea.geometry import bearing_deg, offset, range_yd


def keep_clear(at: Situation, squadron: Squadron, main: Squadron) -> Helm | None:
    """Straight away from any enemy within reach of her, and otherwise well beyond the main body from him.

    None if these are not carriers, or if no enemy has been seen.
    """
    if not (is_carrier(squadron.ship_class) and (at.sightings or at.action.most_seen)):
        return None
    guide, clear_yd = squadron.guide, at.house.whole("carriers_clear_yd")
    if at.sightings and squadron.ranges_yd.min() <= clear_yd:
        course_deg = courses.steadied(guide, courses.away_deg(at, squadron, at.worths >= 0))
        return Helm(BridgeOrder.RETIRE, course_deg, together=True)
    if main.last.duty == BridgeOrder.RETIRE and range_yd(guide, main.guide) > clear_yd // 2:
        return Helm(BridgeOrder.RETIRE, main.guide.course_deg, main.guide.speed_kt)
    enemy = (at.nearest(main.ranges_yd, at.worths >= 0) if at.sightings else None) or at.action.last_sighting_at
    station = offset(main.guide, bearing_deg(enemy, main.guide), clear_yd // 2)
    if range_yd(guide, station) <= clear_yd // 10:
        return Helm(BridgeOrder.RETIRE, main.guide.course_deg, main.guide.speed_kt)
    return Helm(BridgeOrder.RETIRE, courses.steadied(guide, bearing_deg(guide, station)))
