"""Courses that every kind of squadron steers: to keep a range, to get away, and to keep a station."""

import numpy as np

from flagplot.command.tactics.situation import Situation
from flagplot.command.tactics.squadrons import Helm, Squadron
from flagplot.engine.v1.battle_pb2 import BridgeOrder, Hull, Sighting
from flagplot.rules.helm import for_station
from flagplot.sea.arrays import Mask, coordinates, ranges_yd
from flagplot.sea.geometry import Position, bearing_deg, centre, cos, offset, range_yd, turn_deg
from flagplot.sea.units import YD_PER_KNOT_MOVE

_SLACK_YD = 1_500
# A smaller alteration is not worth what it costs the guns.
_LEAST_TURN_DEG = 12
# A broadside bears to within 30 degrees of the keel line, and a little is allowed for the enemy's movement.
BROADSIDE_DEG = 38
# With the broadside bearing, she mends the range over several moves, by turns that a director can follow (NWC F-30).
_MENDING_MOVES, _GENTLE_DEG = 6, 25


def steadied(hull: Hull, course_deg: int) -> int:
    return hull.course_deg if abs(turn_deg(hull.course_deg, course_deg)) < _LEAST_TURN_DEG else course_deg % 360


def keeping_range(squadron: Squadron, enemy: Sighting, beyond_yd: int, hand: int, closely: bool = False) -> int:
    """Closes or opens the range, with the broadside bearing unless there is far to go.

    `hand` is 1 to keep the enemy to port, and -1 to starboard. A range that is ordered, or that she must reach
    to open fire, is kept `closely`.
    """
    hull = squadron.guide
    bearing = bearing_deg(hull, enemy)
    slack_yd = min(_SLACK_YD, range_yd(hull, enemy) // 5)
    slack_yd, moves = (slack_yd // 3, _MENDING_MOVES // 3) if closely else (slack_yd, _MENDING_MOVES)
    opening_kt = enemy.speed_kt * cos(enemy.course_deg - bearing)
    # The knots of closing wanted. If he answered every alteration in full, two captains would weave for ever.
    closing_kt = opening_kt if beyond_yd > slack_yd and opening_kt > 0 else opening_kt / 2
    closing_kt += 0 if abs(beyond_yd) <= slack_yd else beyond_yd / (moves * YD_PER_KNOT_MOVE)
    speed_kt = max(1, squadron.best_kt)
    if beyond_yd > 3 * slack_yd and closing_kt >= speed_kt:
        return steadied(hull, intercepting(hull, speed_kt, enemy))
    if beyond_yd > slack_yd and opening_kt > speed_kt * cos(BROADSIDE_DEG) - 1:
        return steadied(hull, bearing + hand * 10)
    offs_deg = range(BROADSIDE_DEG, 181 - BROADSIDE_DEG, 4)
    course_deg = bearing + hand * min(offs_deg, key=lambda off: abs(speed_kt * cos(off) - closing_kt))
    if BROADSIDE_DEG // 2 < hand * turn_deg(bearing, hull.course_deg) < 180 - BROADSIDE_DEG // 2:
        course_deg = leaning(hull.course_deg, course_deg, _GENTLE_DEG)
    return steadied(hull, course_deg)


def intercepting(hull: Hull, speed_kt: float, enemy: Sighting) -> int:
    """For where he will be when half the distance is run."""
    return bearing_deg(
        hull, offset(enemy, enemy.course_deg, range_yd(hull, enemy) * enemy.speed_kt / max(1, speed_kt) / 2)
    )


def present_hand(hull: Hull, enemy: Sighting) -> int:
    """The side that she is already on or, if she is end on, the one that keeps her abreast of him."""
    bearing = bearing_deg(hull, enemy)
    own_deg, his_deg = turn_deg(bearing, hull.course_deg), turn_deg(bearing, enemy.course_deg)
    end_on = not 25 < abs(own_deg) < 155
    return 1 if (his_deg if end_on and 15 < abs(his_deg) < 165 else own_deg) >= 0 else -1


def away_deg(at: Situation, squadron: Squadron, dangers: Mask) -> int:
    """From the enemy's weight, the nearest ships counting for much the most."""
    middle = coordinates([centre(at.hulls[ship.id] for ship in squadron.ships)])
    gaps, half_kyd = middle - at.places[dangers], np.maximum(1, ranges_yd(middle, at.places[dangers])[0] // 500)
    east, north = (gaps * (1_000_000 * (at.worths[dangers] + 1) // half_kyd**3)[:, None]).sum(axis=0).tolist()
    return bearing_deg(Position(0, 0), Position(east, north))


def leaning(course_deg: int, towards_deg: int | None, most_deg: int) -> int:
    """As near to another bearing as a course may be bent. One that is nearly astern is given up."""
    if towards_deg is None or abs(swing_deg := turn_deg(course_deg, towards_deg)) > 150:
        return course_deg
    return (course_deg + max(-most_deg, min(most_deg, swing_deg))) % 360


def on_station(squadron: Squadron, guide: Hull, ahead_yd: int, starboard_yd: int) -> Helm:
    station = offset(guide, guide.course_deg, ahead_yd + guide.speed_kt * YD_PER_KNOT_MOVE, starboard_yd)
    course_deg, speed_kt = for_station(squadron.guide, station, guide.course_deg, guide.speed_kt)
    return Helm(BridgeOrder.SCREEN, course_deg, speed_kt)
