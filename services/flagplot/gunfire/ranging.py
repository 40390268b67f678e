"""What a battery's earlier fire is worth to this move's: opening, re-opening and shifting (NWC F-17, F-23, F-26)."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from flagplot.engine.v1.battle_pb2 import Laying, Silhouette
from flagplot.gunfire.scene import Combatant, Group, LineOfFire, Scene
from flagplot.sea.geometry import bearing_deg, range_yd, relative, turn_deg
from flagplot.sea.units import MOVE_MIN

LONGEST_PAUSE_MIN = 15  # NWC F-23(b)(3)
# NWC F-23(b)(4): the reach of her rangefinders, in thousands of yards. A capital ship's is 25.
_RANGEFINDER_KYD = {
    Silhouette.LARGE: 15,
    Silhouette.INTERMEDIATE: 15,
    Silhouette.SMALL: 10,
    Silhouette.DESTROYER: 0,
    Silhouette.SUBMARINE: 0,
}
# What the book leaves to the Director as a "materially different" course or speed.
_DIFFERENT_DEG, _DIFFERENT_KT = 30, 5


class Shift(NamedTuple):
    """From the last move's target to this one's."""

    non_adjacent: bool = False
    bearing_deg: int = 0
    range_yd: int = 0
    different_course_or_speed: bool = False


class Memory:
    """The battle's layings, as they stood before this move."""

    def __init__(self, scene: Scene, layings: Iterable[Laying]) -> None:
        self._scene = scene
        self._layings: defaultdict[tuple[str, int], list[Laying]] = defaultdict(list)
        self._moves_in_echelon: dict[str, int] = {}
        for laying in sorted(layings, key=lambda laying: laying.target):
            self._layings[laying.ship, laying.battery].append(laying)
            if not self.pause_min(laying):
                self._moves_in_echelon[laying.ship] = laying.moves_in_echelon

    def pause_min(self, laying: Laying) -> int:
        """From the end of that fire to the start of this move."""
        return self._scene.minute - MOVE_MIN - laying.minute

    def last(self, group: Group) -> Laying | None:
        """Of a battery that divided its fire, the laying on this target, or else that nearest in bearing."""
        line = group.line
        return min(
            self._layings.get((line.firer.id, group.index), ()),
            key=lambda last: (last.target != line.target.id, abs(turn_deg(last.bearing_deg, line.bearing_deg))),
            default=None,
        )

    def moves_in_echelon(self, ship: Combatant) -> int:
        return self._moves_in_echelon.get(ship.id, 0)

    def kept(self, fresh: list[Laying]) -> list[Laying]:
        """This move's layings, and those of silent batteries that could still re-open on them next move."""
        firing = {(laying.ship, laying.battery) for laying in fresh}
        silent = (
            laying
            for battery, layings in self._layings.items()
            if battery not in firing and battery[0] in self._scene.ships
            for laying in layings
            if self.pause_min(laying) + MOVE_MIN <= LONGEST_PAUSE_MIN
        )
        return sorted([*fresh, *silent], key=lambda laying: (laying.ship, laying.battery, laying.target))


def can_reopen(last: Laying, pause_min: int, line: LineOfFire) -> bool:
    """NWC F-23(b), but for the visibility in this move."""
    return (
        abs(turn_deg(last.bearing_deg, line.bearing_deg)) <= 15
        and abs(line.range_yd - last.range_yd) <= 4_000
        and pause_min <= LONGEST_PAUSE_MIN
        and line.range_kyd <= (25 if line.firer.capital else _RANGEFINDER_KYD[line.firer.size])
        and last.seen_clearly
    )


def shift(scene: Scene, last: Laying, line: LineOfFire) -> Shift:
    """NWC F-26. An old target that has left the battle is taken where she was last fired at."""
    old, new = scene.ships.get(last.target), line.target
    if old is new:
        return Shift()
    old_deg = bearing_deg(line.firer, old) if old else last.bearing_deg
    old_yd = range_yd(line.firer, old) if old else last.range_yd
    return Shift(
        non_adjacent=not (old and _adjacent(scene, old, new)),
        bearing_deg=abs(turn_deg(old_deg, line.bearing_deg)),
        range_yd=abs(line.range_yd - old_yd),
        different_course_or_speed=old is not None and _moving_differently(old, new),
    )


def _moving_differently(old: Combatant, new: Combatant) -> bool:
    course_deg = abs(turn_deg(old.course_deg, new.course_deg))
    return course_deg >= _DIFFERENT_DEG or abs(old.speed_kt - new.speed_kt) >= _DIFFERENT_KT


def _adjacent(scene: Scene, one: Combatant, other: Combatant) -> bool:
    """NWC F-17. A ship intervenes if she is between them and within 200 yards of the line that joins them."""
    apart_yd, line_deg = range_yd(one, other), bearing_deg(one, other)
    if one.formation != other.formation or apart_yd > 1_500:
        return False
    places = (relative(one, line_deg, third) for third in scene.near(one) if third is not other)
    return not any(0 < out_yd < apart_yd and abs(across_yd) <= 200 for out_yd, across_yd in places)
