"""A shell's flight, from its gun's physical figures. docs/reference/gunnery.md gives the model and its fit.

Only the four operations and the square root are used, so every processor gets the same answer.
"""

import math
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Self

from flagplot.engine.v1.classes_pb2 import Gun
from flagplot.sea.geometry import cos, sin

_GRAVITY_FPS2 = 32.17
# Speed lost in each foot, as a share, for a shell of one pound to the square inch of calibre.
_DRAG = 8.1e-5
# Drag falls away below the speed of sound: its share of the full figure, by feet a second.
_DRAG_BY_SPEED = ((0, 0.4), (950, 0.4), (1_250, 1.0), (9_000, 1.0))
_HALF_AIR_FT = 22_000
_ELEVATIONS_DEG = (1, 2, 3, 4, 6, 8, 10, 13, 16, 20, 25, 30, 37, 45)
_STEP_S = 0.5


class Ordnance(NamedTuple):
    """A gun's figures, in a form that can key a cache."""

    calibre_in: float
    shell_lb: int
    muzzle_fps: int
    range_yd: int

    @classmethod
    def of(cls, gun: Gun) -> Self:
        return cls(gun.calibre_in, gun.shell_lb, gun.muzzle_fps, gun.range_yd)


class Fall(NamedTuple):
    """How a shell arrives."""

    range_yd: float
    forward_fps: float
    downward_fps: float

    @property
    def slope(self) -> float:
        """The tangent of the angle of fall."""
        return self.downward_fps / self.forward_fps


def interpolated(points: Sequence[tuple[float, float]], x: float) -> float:
    """Read along straight lines between points in rising order, and level beyond the ends."""
    index = bisect_left(points, (x,))
    if index in (0, len(points)):
        return points[min(index, len(points) - 1)][1]
    (x0, y0), (x1, y1) = points[index - 1], points[index]
    return y0 + (y1 - y0) * (x - x0) / (x1 - x0)


@lru_cache(maxsize=16_384)
def fall_of_shot(gun: Ordnance, range_kyd: int) -> Fall:
    """At a range in thousands of yards, from 1 to the gun's greatest."""
    table, range_yd = _range_table(gun), range_kyd * 1_000
    return Fall(
        range_yd,
        interpolated([(row.range_yd, row.forward_fps) for row in table], range_yd),
        interpolated([(row.range_yd, row.downward_fps) for row in table], range_yd),
    )


@lru_cache(maxsize=1_024)
def _range_table(gun: Ordnance) -> list[Fall]:
    drag = _DRAG * gun.calibre_in * gun.calibre_in / gun.shell_lb
    # A gun that outranges the blunt shell of 1914 must have a finer one.
    for _ in range(12):
        if _flown(gun.muzzle_fps, drag, _ELEVATIONS_DEG[-1]).range_yd >= gun.range_yd:
            break
        drag *= 0.9
    table = [Fall(0, gun.muzzle_fps, 0)]
    for elevation_deg in _ELEVATIONS_DEG:
        if table[-1].range_yd < gun.range_yd + 500:
            table.append(_flown(gun.muzzle_fps, drag, elevation_deg))
    return sorted(table)


def _flown(muzzle_fps: int, drag: float, elevation_deg: int) -> Fall:
    forward_fps, upward_fps = muzzle_fps * cos(elevation_deg), muzzle_fps * sin(elevation_deg)
    step_s = min(_STEP_S, upward_fps / _GRAVITY_FPS2 / 10)
    out_ft = height_ft = 0.0
    while True:
        speed_fps = math.sqrt(forward_fps * forward_fps + upward_fps * upward_fps)
        air = _HALF_AIR_FT / (_HALF_AIR_FT + height_ft)
        kept = 1 / (1 + drag * air * interpolated(_DRAG_BY_SPEED, speed_fps) * speed_fps * step_s)
        next_forward_fps = forward_fps * kept
        next_upward_fps = upward_fps * kept - _GRAVITY_FPS2 * step_s * (1 + kept) / 2
        rise_ft = (upward_fps + next_upward_fps) / 2 * step_s
        landed = height_ft + rise_ft <= 0
        part = height_ft / -rise_ft if landed else 1
        out_ft += (forward_fps + next_forward_fps) / 2 * step_s * part
        height_ft += rise_ft
        forward_fps += (next_forward_fps - forward_fps) * part
        upward_fps += (next_upward_fps - upward_fps) * part
        if landed:
            return Fall(out_ft / 3, forward_fps, -upward_fps)
