"""Moving the ships that are under bridge orders through one move (SOP 3.5; NWC C-4, C-202 to C-206)."""

from collections.abc import Sequence
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from flagplot.engine.v1.battle_pb2 import BridgeOrder, Hit, Hull
from flagplot.engine.v1.fleet_pb2 import Ship, Weather
from flagplot.movement.tactical.grounding import clear_of_land
from flagplot.rules import diving, helm
from flagplot.rules.condition import size_of
from flagplot.rules.scene import Scene
from flagplot.rules.seaway import made_good_kt
from flagplot.rules.speed import passage_speed_kt
from flagplot.sea.geometry import Position, bearing_deg, length_yd, offset, position, range_yd, turn_deg
from flagplot.sea.units import YD_PER_KNOT_MOVE, nearest_half_knot

# A ship follows her next ahead's wake if that ship is this near, and this near to right ahead.
_IN_WAKE_YD, _IN_WAKE_DEG = 2_000, 70
# She does not touch her engines for less than this, nor come nearer than that.
_STATION_SLACK_YD, _CLOSEST_YD = 100, 150
_LONGEST_RUN_YD = 5_000


class Moved(NamedTuple):
    hull: Hull
    track: list[Position]


class Helmsman:
    """Moves ships in one battle's weather, and notes those that run aground."""

    def __init__(self, scene: Scene, weather: Weather, blind: bool) -> None:
        self._scene, self._weather, self._blind = scene, weather, blind
        self.hits: list[Hit] = []

    def carry_out(self, order: BridgeOrder, ships: Sequence[tuple[Ship, Hull]]) -> None:
        """A ship that cannot steer drops out, and the next takes station on the one before her."""
        guide = ahead = None
        for ship, hull in ships:
            if guide is None or ahead is None or order.turn == BridgeOrder.TOGETHER:
                moved = self._steer(ship, hull, order.course_deg, order.speed_kt, order.astern)
            elif not order.line_deg and self._is_in_wake(ship, hull, ahead):
                moved = self._follow(ship, hull, ahead, guide.speed_kt, order.astern)
            else:
                interval_yd = helm.interval_yd(self._scene.theatre, self._scene.theatre.class_of(ship))
                course_deg = guide.course_deg if order.line_deg else ahead.hull.course_deg
                station = offset(ahead.hull, course_deg + 180 - order.line_deg, interval_yd)
                moved = self._steer(ship, hull, *helm.for_station(hull, station, course_deg, guide.speed_kt))
            if helm.can_steer(ship, self._scene.world.minute):
                guide, ahead = guide or hull, moved

    def _is_in_wake(self, ship: Ship, hull: Hull, ahead: Moved) -> bool:
        was = ahead.track[0]
        return (
            0 < range_yd(hull, was) <= _IN_WAKE_YD
            and abs(turn_deg(hull.course_deg, bearing_deg(hull, was))) <= _IN_WAKE_DEG
            and abs(turn_deg(hull.course_deg, ahead.hull.from_course_deg)) <= 2 * _IN_WAKE_DEG
            and helm.can_steer(ship, self._scene.world.minute)
        )

    def _follow(self, ship: Ship, hull: Hull, ahead: Moved, guide_kt: float, astern: bool) -> Moved:
        wake = [position(hull), *ahead.track]
        wake_yd = length_yd(wake)
        interval_yd = helm.interval_yd(self._scene.theatre, self._scene.theatre.class_of(ship))
        behind_yd = wake_yd - interval_yd - helm.run_yd(hull.speed_kt, guide_kt)
        extra_kt = 0 if abs(behind_yd) <= _STATION_SLACK_YD else nearest_half_knot(behind_yd / (2 * YD_PER_KNOT_MOVE))
        distance_yd = self._ring_down(ship, hull, ahead.hull.course_deg, guide_kt + extra_kt, astern)
        course = _along(wake, int(min(distance_yd, wake_yd - _CLOSEST_YD)), hull.course_deg)
        steady = abs(turn_deg(course.course_deg, ahead.hull.course_deg)) <= 1
        return self._arrive(ship, hull, course._replace(course_deg=ahead.hull.course_deg) if steady else course)

    def _steer(self, ship: Ship, hull: Hull, course_deg: int, speed_kt: float, astern: bool = False) -> Moved:
        theatre = self._scene.theatre
        course_deg = course_deg if helm.can_steer(ship, self._scene.world.minute) else hull.course_deg
        distance_yd = self._ring_down(ship, hull, course_deg, speed_kt, astern)
        radius_yd = helm.turning_radius_yd(theatre, theatre.class_of(ship))
        return self._arrive(ship, hull, helm.sweep(hull, hull.course_deg, course_deg, distance_yd, radius_yd))

    def _ring_down(self, ship: Ship, hull: Hull, course_deg: int, ordered_kt: float, astern: bool) -> float:
        """Begins her move and sets her speed. Gives the distance that she runs."""
        theatre = self._scene.theatre
        size, max_kt = size_of(theatre.class_of(ship)), passage_speed_kt(theatre, ship)
        if diving.is_submarine(theatre.class_of(ship)):
            max_kt = diving.best_kt(theatre, ship, ordered_kt, self._scene.world.minute)
        hull.from_x_yd, hull.from_y_yd, hull.from_course_deg = hull.x_yd, hull.y_yd, hull.course_deg
        hull.from_speed_kt = from_kt = min(hull.speed_kt, max_kt)
        most_kt = max_kt if diving.is_submerged(ship) else made_good_kt(max_kt, size, self._weather, course_deg)
        gain_kt = diving.gain_kt(ship) if diving.is_submarine(theatre.class_of(ship)) else None
        wanted_kt = min(nearest_half_knot(ordered_kt), most_kt)
        hull.speed_kt = speed_kt = helm.speed_after_kt(size, max_kt, from_kt, wanted_kt, astern, gain_kt)
        return helm.run_yd(from_kt, speed_kt)

    def _arrive(self, ship: Ship, hull: Hull, course: helm.Course) -> Moved:
        if not self._scene.theatre.board.waters.open_around(hull, _LONGEST_RUN_YD):
            course, hit = clear_of_land(self._scene, ship, hull, course, self._blind)
            self.hits += [hit] if hit else []
        (hull.x_yd, hull.y_yd), hull.course_deg = course.track[-1], course.course_deg
        return Moved(hull, course.track)


def _along(wake: list[Position], distance_yd: float, course_deg: int) -> helm.Course:
    """The reaches are not rounded, or a wake of many would carry her further than she can steam."""
    track = [wake[0]]
    for start, end in pairwise(wake) if distance_yd > 0 else ():
        reach_yd = sqrt((end.x_yd - start.x_yd) ** 2 + (end.y_yd - start.y_yd) ** 2)
        if distance_yd <= reach_yd:
            east_yd, north_yd = end.x_yd - start.x_yd, end.y_yd - start.y_yd
            x_yd, y_yd = int(east_yd * distance_yd / reach_yd), int(north_yd * distance_yd / reach_yd)
            return helm.Course([*track, Position(start.x_yd + x_yd, start.y_yd + y_yd)], bearing_deg(start, end))
        track.append(end)
        distance_yd -= reach_yd
    return helm.Course(track, course_deg)
