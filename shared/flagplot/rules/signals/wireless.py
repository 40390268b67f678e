"""How far wireless carries, and what spoils it (NWC E-11, E-13, E-14, E-19)."""

from collections.abc import Collection, Iterable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from flagplot.engine.v1.signals_pb2 import Handling
from flagplot.rules.signals.plans import INTERFERING_KC
from flagplot.rules.signals.stations import Depth, Station
from flagplot.sea.geometry import Position, range_yd
from flagplot.sea.units import MILE_YD

_LOW_KC, _HIGH_KC = 100, 2_000
# A signal is strong, for a boat that shows no aerial, within this share of its sender's range. A ruling.
_STRONG = Fraction(1, 10)


class Jammer(NamedTuple):
    at: Position
    reach_yd: int
    kcs: Collection[int]


def reach_yd(sender: Station, listener: Station, kc: int) -> int:
    """At full power (NWC E-14)."""
    if not listener.reach_yd:
        return 0
    share = _share(sender.depth, listener.depth, kc, sender.on_the_land_line)
    return sender.reach_yd * share.numerator // (share.denominator * (2 if listener.airborne else 1))


@lru_cache(maxsize=1_024)
def _share(sender: Depth, listener: Depth, kc: int, from_the_shore: bool) -> Fraction:
    return _sent(sender, kc) * _received(listener, kc, from_the_shore)


def _sent(depth: Depth, kc: int) -> Fraction:
    if depth == Depth.SURFACE or (depth in (Depth.AERIAL_SHOWN, Depth.PERISCOPE_SHOWN) and kc >= _HIGH_KC):
        return Fraction(1)
    return Fraction(depth == Depth.AERIAL_SHOWN and kc >= _LOW_KC, 2)


def _received(depth: Depth, kc: int, from_the_shore: bool) -> Fraction:
    if depth == Depth.DEEP:
        return Fraction(0)
    long_wave = Fraction(from_the_shore and kc <= _LOW_KC, 4)
    return max(_sent(depth, kc), long_wave, _STRONG * (_LOW_KC <= kc <= _HIGH_KC))


def is_jammed(distance_yd: int, reach_yd: int, listener: Station, kc: int, jammers: Iterable[Jammer]) -> bool:
    """Whether interference is as strong as the signal at each of the listener's aerials (NWC E-11)."""
    return any(
        all(jammer.reach_yd * distance_yd >= reach_yd * range_yd(jammer.at, aerial) for aerial in listener.aerials)
        for jammer in jammers
        if any(abs(kc - each) <= INTERFERING_KC for each in jammer.kcs)
    )


def readable_yd(worked_yd: int, full_yd: int) -> int:
    """Power is cut down to suit the distance that is worked (NWC E-13)."""
    return max(15 * MILE_YD, min(full_yd, worked_yd * 11 // 10))


def heard_yd(worked_yd: int) -> int:
    """Well enough for a bearing (NWC E-13)."""
    return max(30 * MILE_YD, worked_yd * 3 // 2)


def by_method(text_min: int, method: Handling.Method.ValueType, stations: int) -> int:
    """NWC E-19."""
    if method in (Handling.BROADCAST, Handling.INTERCEPT):
        return 2 * text_min
    if method == Handling.REPEAT_BACK:
        return text_min * max(1, stations)
    return text_min + max(0, -(-(stations - 8) // 8))
