"""Whether a shell goes through a ship's armour (NWC F-15, F-16). docs/reference/gunnery.md gives the formulas."""

import math
from functools import lru_cache
from typing import Literal

from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.rules.ballistics import Ordnance, fall_of_shot, interpolated
from flagplot.sea.geometry import sin, turn_deg
from flagplot.sea.units import nearest

Penetration = Literal["none", "side", "deck", "deck_and_side"]

# De Marre's figure for the quality of plate, by the calibre that attacks it: heavy shell meets thick, hardened belts.
_PLATE = ((6, 1.15), (12, 1.5))
# Krupp's constant, and the share of his thickness that the downward speed alone beats in a deck.
_KRUPP, _DECK_SHARE = 0.0006659, 0.8
# The tables have no thinner deck, and a belt would otherwise be the better for having none above it.
_THINNEST_DECK_IN = 1


def target_angle_deg(line_of_fire_deg: int, target_course_deg: int) -> int:
    """NWC F-15: 90 broadside on and 0 end on, to the nearest 15."""
    off_bow_deg = abs(turn_deg(line_of_fire_deg, target_course_deg))
    return nearest(min(off_bow_deg, 180 - off_bow_deg) / 15) * 15


@lru_cache(maxsize=16_384)
def belt_beaten_in(gun: Ordnance, range_kyd: int, angle_deg: int) -> float:
    """De Marre's formula, to a tenth of an inch, which is far above where processors differ in their powers."""
    fall = fall_of_shot(gun, range_kyd)
    speed_fps = math.sqrt(fall.forward_fps * fall.forward_fps + fall.downward_fps * fall.downward_fps)
    squareness = sin(angle_deg) * fall.forward_fps / speed_fps
    blow = gun.shell_lb / gun.calibre_in**3 * (speed_fps / interpolated(_PLATE, gun.calibre_in)) ** 2 * squareness**3
    return nearest(10 * 0.00005021 * math.pow(gun.calibre_in, 1.07144) * math.pow(blow, 0.71429)) / 10


def deck_beaten_in(gun: Ordnance, range_kyd: int) -> float:
    """NWC F-16(c): whatever the target angle."""
    return _DECK_SHARE * _KRUPP * fall_of_shot(gun, range_kyd).downward_fps * math.sqrt(gun.shell_lb / gun.calibre_in)


def penetration(gun: Ordnance, range_kyd: int, target: ShipClass, angle_deg: int) -> Penetration:
    """An unarmoured ship is always pierced, and has no deck worth piercing (NWC F-16(e), (f))."""
    if not (target.belt_in or target.deck_in):
        return "side"
    side = belt_beaten_in(gun, range_kyd, angle_deg) >= target.belt_in
    if deck_beaten_in(gun, range_kyd) >= max(target.deck_in, _THINNEST_DECK_IN):
        return "deck_and_side" if side else "deck"
    return "side" if side else "none"
