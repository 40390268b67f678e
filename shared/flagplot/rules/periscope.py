"""What a periscope risks, and what a look through it shows (NWC D-8 to D-10)."""

from flagplot.engine.v1.submarines_pb2 import Look
from flagplot.rules.ballistics import interpolated
from flagplot.sea.units import MOVE_MIN, nearest

LOOK_S, KEPT_UP_S = 10, 60 * MOVE_MIN
SEEN_WITHIN_YD, ALWAYS_SEEN_YD, UNSEEN_KT = 6_000, 1_000, 3
ALL_ROUND_YD, ALL_ROUND_NEAR_YD = 10_000, 6_000
NEAR_YD, FAR_YD = 7_000, 14_000
# To either side of a bearing that she looks on (ruling R143).
FIELD_DEG = 15

_SMOOTH_FORCE = 3
# The seconds allowed in a smooth sea, by the top of each band of range. A choppy sea allows three times as long.
_ALLOWED_S = ((2_000, 10), (4_000, 20), (SEEN_WITHIN_YD, 30))
# The step to which a target angle is given, by the top of each band of degrees from her keel line.
_ANGLE_STEPS_DEG = ((5, 1), (15, 5), (30, 10), (45, 15), (90, 20))
_RANGE_ERROR_YD = ((1_500, 0), (2_500, 500), (5_000, 1_000), (NEAR_YD, 1_800))


def allowed_s(nearest_craft_yd: int, wind_force: int) -> int:
    """NWC D-8(a): the longest exposure that is not seen. An edge belongs to the nearer band."""
    if nearest_craft_yd < ALWAYS_SEEN_YD:
        return 0
    smooth_s = next((seconds for top_yd, seconds in _ALLOWED_S if nearest_craft_yd <= top_yd), None)
    return KEPT_UP_S if smooth_s is None else smooth_s * (1 if wind_force <= _SMOOTH_FORCE else 3)


def gives_away(seconds: int, speed_kt: float, nearest_craft_yd: int, wind_force: int) -> bool:
    """NWC D-8(a), (b): whether every craft within SEEN_WITHIN_YD sees it, by day."""
    careless = speed_kt > UNSEEN_KT or seconds > allowed_s(nearest_craft_yd, wind_force)
    return seconds > 0 and careless and nearest_craft_yd <= SEEN_WITHIN_YD


def swirl_seen_yd(wind_force: int) -> int:
    """NWC D-8(c)."""
    return 2_500 if wind_force <= _SMOOTH_FORCE else 1_500


def bearings_in(seconds: int) -> int:
    """NWC D-10(a): ten seconds for each, and ten to shift between them."""
    return (seconds + LOOK_S) // (2 * LOOK_S)


def look_on(*bearings_deg: int) -> Look:
    """The shortest that takes them all in."""
    return Look(seconds=max(1, 2 * len(bearings_deg) - 1) * LOOK_S, bearings_deg=bearings_deg)


def target_angle_as_seen(angle_deg: int) -> int:
    """NWC D-10(c)(3). The angle is the observer's bearing from her bow, 0 to 359."""
    off_keel_deg = min(angle_deg % 180, -angle_deg % 180)
    step_deg = next(step for top_deg, step in _ANGLE_STEPS_DEG if off_keel_deg <= top_deg)
    return nearest(angle_deg / step_deg) * step_deg % 360


def range_error_yd(range_yd: int) -> int:
    """NWC D-10(c): the most by which a range up to FAR_YD is out."""
    if range_yd > NEAR_YD:
        return nearest(interpolated(((NEAR_YD, 2_000), (FAR_YD, 4_000)), range_yd))
    return next(error_yd for top_yd, error_yd in _RANGE_ERROR_YD if range_yd <= top_yd)


def speed_error_kt(range_yd: int, seen_before: bool) -> float:
    """NWC D-10(c)(5), ruling R143: a knot for each 2,000 yards or part of it, and half as much at a second look."""
    return -(-range_yd // 2_000) / (1 + seen_before)
