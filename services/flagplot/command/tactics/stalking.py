"""A submarine's captain: getting ahead of the enemy unseen, closing to a firing point, and getting away."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from flagplot.command.tactics.attacks import Shot, shot
from flagplot.command.tactics.situation import Situation
from flagplot.engine.v1.battle_pb2 import Sighting, Sign, Silhouette, TubeLog
from flagplot.engine.v1.bridge_pb2 import Code
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.engine.v1.orders_pb2 import StandingOrders
from flagplot.rules import diving, periscope
from flagplot.rules.speed import passage_speed_kt
from flagplot.rules.tubes import as_set, salvo_size, when_reloaded
from flagplot.sea.geometry import Located, Position, bearing_deg, offset, range_yd, turn_deg
from flagplot.sea.units import MOVE_MIN, YD_PER_KNOT_MOVE

CREEP_KT, _QUIET_KT, _DEEP_FT = periscope.UNSEEN_KT, 5, 150
# Just outside the range at which any periscope is seen; each further boat stands off a little more.
_STAND_OFF_YD, _EACH_BOAT_YD = 1_200, 200
_ASSUMED_KT, _MOST_MOVES, _MOST_PREY = 10, 40, 6
# Angles on his bow: within which she is ahead of him, outside which she has a fair shot, and at which he is passing.
_AHEAD_DEG, _FAIR_DEG, _PASSING_DEG = 25, 35, 75
# She stays down this long after the last sight of him, and keeps this much beyond his sight of her.
_CLEAR_MIN, _UNSEEN_MARGIN_YD = 15, 600
# How many more moves a ship is worth for each size that she is larger.
_MOVES_A_SIZE = 6


class Move(NamedTuple):
    course_deg: int
    speed_kt: float
    depth_ft: int
    prey: Sighting | None = None
    fire: bool = False


class _Approach(NamedTuple):
    moves: int
    speed_kt: float
    point: Position
    prey: Sighting


def ahead(enemy: Sighting, moves: int = 1) -> Position:
    """Where he should be. One whose course is not known is taken to stay where he is."""
    speed_kt = _ASSUMED_KT if enemy.glimpse == Sighting.MIDDLING else enemy.speed_kt
    return offset(enemy, enemy.course_deg, moves * speed_kt * YD_PER_KNOT_MOVE)


class Stalk:
    """One boat's, for one move. `place` is her number among the fleet's boats."""

    def __init__(self, at: Situation, ship: Ship, place: int = 0) -> None:
        self._at, self._ship, self._hull = at, ship, at.hulls[ship.id]
        self._class, self._house = at.theatre.class_of(ship), at.theatre.house["submarines"]
        self._stand_off_yd = _STAND_OFF_YD + place % 4 * _EACH_BOAT_YD
        self._surface_kt = passage_speed_kt(at.theatre, ship)
        self._can_dive = not diving.why_not_dive(ship, self._class, at.minute + MOVE_MIN)
        self._deep_ft = min(_DEEP_FT, self._class.diving_depth_ft)
        self._known = list(at.lookout.sightings) or at.sightings

    def move(self) -> Move | None:
        """None if she has nothing to attack or to hide from."""
        if not self._can_dive:
            return Move(self._away_deg(), self._surface_kt, 0) if self._known else None
        return self._submerged() if diving.is_submerged(self._ship) else self._on_the_surface()

    def _on_the_surface(self) -> Move | None:
        dark, hull = self._at.visibility.dark, self._hull
        if self._has_aircraft_over():
            return Move(hull.course_deg, CREEP_KT, self._deep_ft)
        if dark and (firing := self._firing(0)):
            return firing
        approach = self._approach((self._surface_kt / 2, self._surface_kt)) if dark else None
        wanted = [self._closing(approach, 0)] if approach else [] if dark else [*self._getting_ahead()]
        if unseen := next((move for move in wanted if self._is_unseen(move)), None):
            return unseen
        if not wanted and self._is_unseen(Move(hull.course_deg, self._surface_kt, 0), moves=2):
            return None
        if dark and self._is_unseen(away := Move(self._away_deg(), self._surface_kt, 0)):
            return away
        return self._attack() or self._withdrawal()

    def _submerged(self) -> Move | None:
        at, log = self._at, self._at.tubes.get(self._ship.id)
        escorted = any(group.silhouette.size >= Silhouette.SMALL for group in at.action.most_seen)
        if log and escorted and at.minute - log.last_fired_minute < self._house["deep_min"]:
            # Across the line on which she fired, down which they will come.
            swing_deg = 100 * (log.last_fired_minute == at.minute)
            return Move((self._hull.course_deg + swing_deg) % 360, _QUIET_KT, self._deep_ft)
        if (hunted := self._ship.boat.hunted_minute) and at.minute - hunted < self._house["deep_min"]:
            return self._evasion()
        lost_min = at.minute - at.action.last_sighting_minute if at.action.most_seen else _CLEAR_MIN
        if self._known:
            return self._attack() or self._withdrawal()
        if self._has_aircraft_over() or at.minute - self._ship.boat.dived_minute < _CLEAR_MIN <= lost_min:
            return Move(self._hull.course_deg, CREEP_KT, self._deep_ft)
        looked = self._ship.boat.look.seconds >= periscope.KEPT_UP_S or at.visibility.dark
        overhead = any(sign.kind == Sign.PROPELLERS and sign.heard_type for sign in at.lookout.signs)
        wary = hunted and at.visibility.dark and at.minute - hunted < 2 * self._house["deep_min"]
        if looked and lost_min >= _CLEAR_MIN and not (wary or (overhead and at.visibility.dark)):
            return None
        return Move(self._hull.course_deg, CREEP_KT, diving.PERISCOPE_DEPTH_FT)

    def _has_aircraft_over(self) -> bool:
        return any(sign.kind == Sign.AIRCRAFT for sign in self._at.lookout.signs)

    def _evasion(self) -> Move:
        """As fast as is quiet (NWC D-30), with a change of course and depth after each pattern."""
        at, boat = self._at, self._ship.boat
        if boat.hunted_minute < at.minute:
            return Move(self._hull.course_deg, _QUIET_KT, max(boat.depth_ft, self._deep_ft))
        deepest_ft, odd = self._class.diving_depth_ft, at.minute // MOVE_MIN % 2
        depth_ft = max(diving.PERISCOPE_DEPTH_FT, deepest_ft - 60 * (boat.depth_ft == deepest_ft))
        return Move((self._hull.course_deg + (45 if odd else -45)) % 360, _QUIET_KT, depth_ft)

    def _attack(self) -> Move | None:
        """Submerged, which needs daylight. She sprints blind, and slows for a look every third move."""
        if self._at.visibility.dark:
            return None
        if firing := self._firing(diving.PERISCOPE_DEPTH_FT):
            return firing
        best_kt = diving.submerged_kt(self._ship, self._class)
        if not (approach := self._approach(sorted({min(best_kt, CREEP_KT), best_kt * 0.6, best_kt * 0.8}))):
            return None
        move = self._closing(approach, diving.PERISCOPE_DEPTH_FT)
        if self._nearest_yd() > periscope.SEEN_WITHIN_YD + 1_500 or approach.speed_kt <= CREEP_KT:
            return move
        must_look = approach.moves <= 2 or approach.prey.moves_unseen >= 2
        return move._replace(speed_kt=CREEP_KT if must_look else best_kt)

    def _withdrawal(self) -> Move:
        """With nothing to gain by a look, she risks none near him."""
        if self._at.visibility.dark or self._nearest_yd() < periscope.SEEN_WITHIN_YD:
            return Move(self._away_deg(), _QUIET_KT, self._deep_ft)
        return Move(self._away_deg(), CREEP_KT, diving.PERISCOPE_DEPTH_FT)

    def _prey(self) -> list[Sighting]:
        """Cruisers and larger; by order, anything."""
        at, codes = self._at, self._at.orders.get(self._ship.id)
        ordered = bool(codes and codes.get(Code.ATTACK))
        patient = at.minute - at.action.began_minute < self._house["stalk_min"]
        willing = ordered or (patient and at.fleet.standing.stance == StandingOrders.ENGAGE)
        if not (willing and salvo_size(self._ship, self._class, 0, at.weather)) or (codes and codes.get(Code.RETIRE)):
            return []
        larger = [each for each in self._known if each.silhouette.size < Silhouette.DESTROYER]
        prey = larger or self._known * ordered
        return sorted(prey, key=lambda each: (each.silhouette.size, range_yd(self._hull, each)))[:_MOST_PREY]

    def _approach(self, speeds_kt: Sequence[float]) -> _Approach | None:
        """At the lowest speed that will do. One that was only glimpsed is steered for, until she has a better look."""
        found = []
        for prey in self._prey():
            if prey.glimpse > Sighting.MIDDLING:
                found.append(_Approach(_MOST_MOVES // 2, speeds_kt[0], ahead(prey), prey))
            elif quickest := self._firing_point(prey, speeds_kt[-1], 1):
                slower = (self._firing_point(prey, speed_kt, quickest.moves) for speed_kt in speeds_kt[:-1])
                found.append(next(filter(None, slower), quickest))
        return min(found, key=lambda each: each.moves + _MOVES_A_SIZE * each.prey.silhouette.size, default=None)

    def _firing_point(self, prey: Sighting, speed_kt: float, least_moves: int) -> _Approach | None:
        """On his bow, on the side that she is on."""
        hand = 1 if turn_deg(prey.course_deg, bearing_deg(prey, self._hull)) >= 0 else -1
        off_yd = self._off_yd(prey)
        for moves in range(least_moves, _MOST_MOVES + 1):
            point = offset(ahead(prey, moves), prey.course_deg, off_yd // 2, hand * off_yd)
            if range_yd(self._hull, point) <= moves * speed_kt * YD_PER_KNOT_MOVE:
                return _Approach(moves, speed_kt, point, prey)
        return None

    def _off_yd(self, prey: Sighting) -> int:
        """From his track. By night she is on the surface, and keeps outside his sight of her."""
        seen_yd = self._at.sight_yd(prey.silhouette.size, Silhouette.SUBMARINE) + _UNSEEN_MARGIN_YD
        return max(self._stand_off_yd, seen_yd * self._at.visibility.dark)

    def _closing(self, approach: _Approach, depth_ft: int) -> Move:
        return Move(bearing_deg(self._hull, approach.point), approach.speed_kt, depth_ft, approach.prey)

    def _firing(self, depth_ft: int) -> Move | None:
        """At the largest ship that offers a fair shot or the last chance of one: bows on, until they are empty."""
        hull, firing_yd = self._hull, self._house["firing_yd"]
        for prey in (each for each in self._prey() if each.glimpse <= Sighting.NEAR and not each.moves_unseen):
            aim = self.aim(hull, prey)
            on_bow_deg = abs(turn_deg(prey.course_deg, bearing_deg(ahead(prey), hull)))
            near = aim.run_yd <= max(firing_yd, self._off_yd(prey) * 3 // 2)
            fair = near and _FAIR_DEG <= on_bow_deg <= 180 - _FAIR_DEG
            passing = aim.run_yd <= 2 * firing_yd and _PASSING_DEG <= on_bow_deg <= 120 and prey.speed_kt > CREEP_KT
            if (fair or passing) and aim.run_yd <= self._class.tubes.torpedo.run_yd:
                course_deg = aim.course_deg if self.full_salvo("bow") else (aim.course_deg + 180) % 360
                return Move(course_deg, CREEP_KT, depth_ft, prey, fire=True)
        return None

    def full_salvo(self, room: str) -> int:
        return when_reloaded(self._ship, self._class, self._at.tubes.get(self._ship.id, TubeLog()).rooms, room)

    def aim(self, tubes: Located, prey: Sighting) -> Shot:
        return shot(tubes, prey, as_set(self._class.tubes.torpedo, self.is_fast_shot(prey)))

    def is_fast_shot(self, prey: Sighting) -> bool:
        return range_yd(self._hull, prey) * 3 // 2 <= self._class.tubes.torpedo.fast_run_yd

    def _getting_ahead(self) -> Iterator[Move]:
        """By day she runs round him at the limit of sight, and then waits in his way. The best course comes first."""
        for prey in self._prey()[:1]:
            hull, on_bow_deg = self._hull, turn_deg(prey.course_deg, bearing_deg(prey, self._hull))
            hand = 1 if on_bow_deg >= 0 else -1
            if abs(on_bow_deg) <= _AHEAD_DEG or prey.speed_kt <= CREEP_KT:
                yield Move(bearing_deg(hull, ahead(prey, _MOST_MOVES // 4)), self._surface_kt / 2, 0, prey)
            elif self._surface_kt > prey.speed_kt + 2:
                hold_yd = self._at.sight_yd(Silhouette.SUBMARINE, prey.silhouette.size) * 9 // 10
                goal = offset(ahead(prey, 4), prey.course_deg + on_bow_deg - hand * 15, hold_yd)
                for wider_deg in range(0, 91, 30):
                    yield Move((bearing_deg(hull, goal) + hand * wider_deg) % 360, self._surface_kt, 0, prey)

    def _is_unseen(self, move: Move, moves: int = 1) -> bool:
        hull = self._hull
        run_yd = moves * YD_PER_KNOT_MOVE * (hull.speed_kt + move.speed_kt) / 2
        places = (offset(hull, course_deg, run_yd) for course_deg in (move.course_deg, hull.course_deg))
        place, straight_on = places
        return all(
            min(range_yd(place, ahead(each, moves)), range_yd(straight_on, ahead(each, moves)) + run_yd / 2)
            > self._at.sight_yd(each.silhouette.size, Silhouette.SUBMARINE) + _UNSEEN_MARGIN_YD
            for each in self._known
        )

    def _nearest_yd(self) -> int:
        return min(range_yd(self._hull, ahead(each)) for each in self._known)

    def _away_deg(self) -> int:
        return bearing_deg(ahead(min(self._known, key=lambda each: range_yd(self._hull, each))), self._hull)
