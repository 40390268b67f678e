"""The game's units of distance and time, and its one way of rounding."""

import math
from fractions import Fraction

MILE_YD = 2_000  # NWC A-5
ZONE_YD = 32 * MILE_YD  # NCC 2.1
KT_A_FORCE = 5  # NWC A-7(a): of the wind

LONGEST_BATTLE_MIN = 8 * 60  # NCC 7.12
MOVE_MIN = 3  # NWC B-203
TURN_MIN = 240  # NCC 4.0
DAY_MIN = 1_440
TURNS_A_DAY = DAY_MIN // TURN_MIN
TURNS_A_MONTH = 30 * TURNS_A_DAY  # Ruling C09

YD_PER_KNOT_MOVE = MILE_YD * MOVE_MIN // 60


def nearest(value: float | Fraction) -> int:
    """The nearest whole number, with halves going up. Python's own `round` sends them to the even one."""
    return math.floor(value + Fraction(1, 2)) if type(value) is Fraction else math.floor(value + 0.5)


def nearest_half_knot(speed_kt: float) -> float:
    """NWC C-201."""
    return math.floor(speed_kt * 2 + 0.5) / 2


def turn_of(minute: int) -> int:
    """The turn, counted from 1, that the time just after this minute belongs to."""
    return minute // TURN_MIN + 1


def turn_end(minute: int) -> int:
    """The first end of a turn that comes after this minute."""
    return turn_of(minute) * TURN_MIN


def next_move(minute: int) -> int:
    """This minute if a move ends on it, or else the next on which one does."""
    return -(-minute // MOVE_MIN) * MOVE_MIN
