"""What a battery can reach, and what its fire is worth in the basic conditions (NWC F-1, F-2(a), F-12 to F-14).

The book's fire effect tables are lost. These are generated as rounds fired x share that hit x value of a hit;
docs/reference/gunnery.md gives the model, its sources and its fit.
"""

from functools import lru_cache

from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.classes_pb2 import Battery
from flagplot.rules.ballistics import Ordnance, fall_of_shot, interpolated
from flagplot.rules.condition import Size
from flagplot.sea.geometry import turn_deg

# The book's arcs were in its lost list of fleets. A broadside trains to within this of the keel line.
END_ON_DEG = 30

# Rounds a move at point blank, by the shell's weight in pounds.
_RATE = ((13, 16), (31, 12), (105, 12), (200, 10), (260, 4.2), (1_400, 4.2), (2_100, 3.6))
_HEAVIEST_QUICK_FIRER_LB = 200
# How much longer each round takes, by the slope at which the shell falls.
_QUICK_FIRER_SLOWING = ((0, 1), (0.07, 1.04), (0.35, 1.13), (0.55, 1.43), (0.8, 1.86), (2, 3.9))
_HEAVY_SLOWING = ((0, 1), (2, 3.8))

# A target's height and depth, and by thousands of yards the scatter of the shot, in one fitted unit.
_TARGET = {
    Silhouette.LARGE: (27.4, 51.0),
    Silhouette.INTERMEDIATE: (21.8, 23.7),
    Silhouette.SMALL: (12.9, 6.1),
    Silhouette.DESTROYER: (8.6, 2.1),
    # The surviving tables give a submarine about three tenths of a destroyer's hits.
    Silhouette.SUBMARINE: (2.58, 0.63),
}
_SCATTER = ((2, 1_000), (3, 1_332), (6, 1_466), (11, 1_566), (13, 1_730), (16, 2_369), (48, 4_000))
# What plane spot multiplies the hits by. The tables for guns under 5.5 inches allow nothing for it.
_PLANE_SPOT = ((11, 1), (14, 1.16), (16, 1.33))

# In 14-inch penetrative hits: penetrative, then non-penetrative on a large, an intermediate and a smaller ship.
# The War College's figures of 1922 and 1930, with the first and last rows added to carry the line on.
_HIT_VALUE = {
    0: (0, 0, 0, 0),
    3: (0.04, 0.007, 0.011, 0.017),
    4: (0.06, 0.014, 0.021, 0.032),
    4.7: (0.07, 0.017, 0.025, 0.038),
    5: (0.08, 0.018, 0.027, 0.041),
    5.5: (0.13, 0.031, 0.048, 0.071),
    6: (0.15, 0.037, 0.057, 0.083),
    7.5: (0.22, 0.06, 0.09, 0.13),
    8: (0.26, 0.08, 0.12, 0.16),
    9.2: (0.34, 0.12, 0.17, 0.22),
    10: (0.42, 0.16, 0.22, 0.29),
    12: (0.65, 0.3, 0.4, 0.5),
    13.5: (0.9, 0.47, 0.61, 0.75),
    14: (1, 0.55, 0.7, 0.85),
    15: (1.31, 0.83, 1.02, 1.2),
    16: (1.42, 0.94, 1.14, 1.33),
    20: (2.26, 1.72, 2.02, 2.2),
}
_SUBMARINE_HIT = ((3, 0.39), (4, 0.43), (5, 0.46), (6, 0.55), (8, 0.65), (10, 0.76), (12, 0.88), (14, 1), (16, 1.13))
_NON_PENETRATIVE_COLUMN = {Silhouette.LARGE: 1, Silhouette.INTERMEDIATE: 2}


def guns_bearing(battery: Battery, relative_bearing_deg: int) -> int:
    """How many guns train on a bearing measured from right ahead, either way round."""
    off_bow_deg = abs(turn_deg(0, relative_bearing_deg))
    if off_bow_deg < END_ON_DEG:
        return battery.ahead
    return battery.astern if off_bow_deg > 180 - END_ON_DEG else battery.broadside


def in_range(battery: Battery, range_yd: int) -> bool:
    """NWC F-14."""
    return range_yd <= battery.gun.range_yd


def in_thousands(range_yd: int) -> int:
    """NWC F-13: the range at which every table is read."""
    return max(1, (range_yd + 500) // 1_000)


@lru_cache(maxsize=16_384)
def rounds_a_move(gun: Ordnance, range_kyd: int) -> float:
    """From one gun."""
    slowing = _QUICK_FIRER_SLOWING if gun.shell_lb <= _HEAVIEST_QUICK_FIRER_LB else _HEAVY_SLOWING
    return interpolated(_RATE, gun.shell_lb) / interpolated(slowing, fall_of_shot(gun, range_kyd).slope)


@lru_cache(maxsize=16_384)
def share_that_hit(gun: Ordnance, range_kyd: int, target: Size, plane_spot: bool = False) -> float:
    """On the book's scale: the water that the target shadows, against the scatter of the shot."""
    height, depth = _TARGET[target]
    spot = interpolated(_PLANE_SPOT, range_kyd) if plane_spot and gun.calibre_in >= 5.5 else 1
    return min(1, spot * (height / fall_of_shot(gun, range_kyd).slope + depth) / interpolated(_SCATTER, range_kyd))


@lru_cache(maxsize=1_024)
def hit_value(calibre_in: float, target: Size, penetrative: bool) -> float:
    """In 14-inch penetrative hits (NWC F-16(d), (e))."""
    if target == Silhouette.SUBMARINE:
        return interpolated(_SUBMARINE_HIT, calibre_in)
    column = 0 if penetrative else _NON_PENETRATIVE_COLUMN.get(target, 3)
    return interpolated([(calibre, row[column]) for calibre, row in _HIT_VALUE.items()], calibre_in)
