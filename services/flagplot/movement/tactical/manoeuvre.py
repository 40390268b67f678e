"""Moving the ships that are under bridge orders through one move (SOP 3.5; NWC C-4, C-202 to C-206)."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import sqrt

from flagplot.engine.v1.battle_pb2 import BridgeOrder, Hit, Hull
from flagplot.engine.v1.fleet_pb2 import Ship, Weather
from flagplot.movement.tactical.grounding import clear_of_land
from flagplot.rules import diving, helm
from flagplot.rules.particulars import Particulars
from flagplot.rules.scene import Scene
from flagplot.rules.seaway import made_good_kt
from flagplot.rules.speed import passage_speed_kt
from flagplot.sea.geometry import Position, bearing_deg, offset, range_yd, turn_deg
from flagplot.sea.units import YD_PER_KNOT_MOVE, nearest_half_knot

# A ship follows her next ahead's wake if that ship is this near, and this near to right ahead.
_IN_WAKE_YD, _IN_WAKE_DEG = 2_000, 70
# She does not touch her engines for less than this, nor come nearer than that.
_STATION_SLACK_YD, _CLOSEST_YD = 100, 150
_LONGEST_RUN_YD = 5_000


class _UnderWay:
    """One ship's move, which is worked out here and then entered on her hull."""

    __slots__ = ("built", "course_deg", "from_deg", "from_kt", "hull", "ship", "speed_kt", "start", "steers", "track")

    def __init__(self, ship: Ship, hull: Hull, built: Particulars, minute: int) -> None:
        self.ship, self.hull, self.built, self.steers = ship, hull, built, helm.can_steer(ship, minute)
        self.start = Position(hull.x_yd, hull.y_yd)
        self.track = [self.start]
        self.from_deg = self.course_deg = hull.course_deg
        self.from_kt = self.speed_kt = hull.speed_kt

    def enter(self) -> None:
        hull = self.hull
        (hull.from_x_yd, hull.from_y_yd), hull.from_course_deg = self.start, self.from_deg
        (hull.x_yd, hull.y_yd), hull.course_deg = self.track[-1], self.course_deg
        hull.from_speed_kt, hull.speed_kt = self.from_kt, self.speed_kt


class Helmsman:
    """Moves ships in one battle's weather, and notes those that run aground."""

    def __init__(self, scene: Scene, weather: Weather, blind: bool) -> None:
        self._scene, self._theatre, self._minute, self._blind = scene, scene.theatre, scene.world.minute, blind
        self.hits: list[Hit] = []
        # Most ships have sisters, who are doing the same.
        self._made_good_kt = cache(lambda max_kt, size, course_deg: made_good_kt(max_kt, size, weather, course_deg))
        self._interval_yd = cache(lambda name: helm.interval_yd(self._theatre, self._theatre.classes[name]))

    def carry_out(self, order: BridgeOrder, ships: Sequence[tuple[Ship, Hull]]) -> None:
        """A ship that cannot steer drops out, and the next takes station on the one before her."""
        together, line_deg, astern = order.turn == BridgeOrder.TOGETHER, order.line_deg, order.astern
        guide = ahead = None
        for ship, hull in ships:
            name = ship.ship_class
            her = _UnderWay(ship, hull, self._theatre.particulars[name], self._minute)
            if guide is None or ahead is None or together:
                self._steer(her, order.course_deg, order.speed_kt, astern)
            elif not line_deg and _is_in_wake(her, ahead):
                self._follow(her, ahead, self._interval_yd(name), guide.speed_kt, astern)
            else:
                course_deg = guide.course_deg if line_deg else ahead.course_deg
                station = offset(ahead.track[-1], course_deg + 180 - line_deg, self._interval_yd(name))
                self._steer(her, *helm.for_station(her.start, station, course_deg, guide.speed_kt))
            if not self._theatre.board.waters.open_around(her.start, _LONGEST_RUN_YD):
                self._mind_the_land(her)
            her.enter()
            if her.steers:
                guide, ahead = guide or her, her

    def _follow(self, her: _UnderWay, ahead: _UnderWay, interval_yd: int, guide_kt: float, astern: bool) -> None:
        wake = [her.start, *ahead.track]
        reaches_yd = [sqrt((b.x_yd - a.x_yd) ** 2 + (b.y_yd - a.y_yd) ** 2) for a, b in pairwise(wake)]
        wake_yd = sum(map(int, reaches_yd))
        behind_yd = wake_yd - interval_yd - helm.run_yd(her.speed_kt, guide_kt)
        extra_kt = 0 if abs(behind_yd) <= _STATION_SLACK_YD else nearest_half_knot(behind_yd / (2 * YD_PER_KNOT_MOVE))
        distance_yd = self._ring_down(her, ahead.course_deg, guide_kt + extra_kt, astern)
        _go_along(her, wake, reaches_yd, int(min(distance_yd, wake_yd - _CLOSEST_YD)))
        if abs(turn_deg(her.course_deg, ahead.course_deg)) <= 1:
            her.course_deg = ahead.course_deg

    def _steer(self, her: _UnderWay, course_deg: int, speed_kt: float, astern: bool = False) -> None:
        course_deg = course_deg if her.steers else her.from_deg
        distance_yd = self._ring_down(her, course_deg, speed_kt, astern)
        radius_yd = helm.turning_radius_yd(self._theatre, her.built.ship_class)
        her.track, her.course_deg = helm.sweep(her.start, her.from_deg, course_deg, distance_yd, radius_yd)

    def _ring_down(self, her: _UnderWay, course_deg: int, ordered_kt: float, astern: bool) -> float:
        """Sets her speed. Gives the distance that she runs."""
        ship, size, boat = her.ship, her.built.size, her.built.is_submarine
        if boat:
            max_kt, gain_kt = diving.best_kt(self._theatre, ship, ordered_kt, self._minute), diving.gain_kt(ship)
        else:
            max_kt, gain_kt = passage_speed_kt(self._theatre, ship), None
        most_kt = max_kt if boat and diving.is_submerged(ship) else self._made_good_kt(max_kt, size, course_deg)
        her.from_kt, wanted_kt = min(her.from_kt, max_kt), min(nearest_half_knot(ordered_kt), most_kt)
        her.speed_kt = helm.speed_after_kt(size, max_kt, her.from_kt, wanted_kt, astern, gain_kt)
        return helm.run_yd(her.from_kt, her.speed_kt)

    def _mind_the_land(self, her: _UnderWay) -> None:
        her.hull.speed_kt = her.speed_kt
        course, hit = clear_of_land(
            self._scene, her.ship, her.hull, helm.Course(her.track, her.course_deg), self._blind
        )
        (her.track, her.course_deg), her.speed_kt = course, her.hull.speed_kt
        self.hits += [hit] if hit else []


def _is_in_wake(her: _UnderWay, ahead: _UnderWay) -> bool:
    return (
        her.steers
        and 0 < range_yd(her.start, ahead.start) <= _IN_WAKE_YD
        and abs(turn_deg(her.from_deg, bearing_deg(her.start, ahead.start))) <= _IN_WAKE_DEG
        and abs(turn_deg(her.from_deg, ahead.from_deg)) <= 2 * _IN_WAKE_DEG
    )


def _go_along(her: _UnderWay, wake: list[Position], reaches_yd: list[float], distance_yd: float) -> None:
    """The reaches are not rounded, or a wake of many would carry her further than she can steam."""
    if distance_yd <= 0:
        return
    for passed, reach_yd in enumerate(reaches_yd, 1):
        if distance_yd <= reach_yd:
            start, end = wake[passed - 1], wake[passed]
            east_yd = int((end.x_yd - start.x_yd) * distance_yd / reach_yd)
            north_yd = int((end.y_yd - start.y_yd) * distance_yd / reach_yd)
            her.track = [*wake[:passed], Position(start.x_yd + east_yd, start.y_yd + north_yd)]
            her.course_deg = bearing_deg(start, end)
            return
        distance_yd -= reach_yd
    her.track = wake
