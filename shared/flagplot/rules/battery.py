"""A submarine's storage battery: what it gives at each speed, and how it is charged (NWC I-5, I-6).

The book's curve is lost. This one runs through the four speeds of its worked example (rulings O20, R142).
"""

from typing import NamedTuple

from flagplot.engine.v1.submarines_pb2 import Accumulator
from flagplot.rules.ballistics import interpolated
from flagplot.sea.units import nearest

_FULL_PPM = 1_000_000
# By her speed as a share of her one-hour speed: the minutes that a full battery lasts, and what it yields in them.
_CURVE = (
    (0, 4_320, _FULL_PPM),
    (0.25, 2_880, _FULL_PPM),
    (0.47, 1_200, _FULL_PPM),
    (0.63, 600, 860_000),
    (0.85, 180, 530_000),
    (1, 60, 375_000),
)
_CAPACITY_PPM = [(share, capacity) for share, _, capacity in _CURVE]
_DRAIN_PPM = [(share, capacity / minutes) for share, minutes, capacity in _CURVE]
# NWC I-6(a): the per cent of charge that so many minutes give a flat battery, at rest.
_CHARGED_PCT = ((0, 0), (120, 37.5), (240, 75), (360, 90), (480, 100))
_CHARGING_MIN = [(pct, minutes) for minutes, pct in _CHARGED_PCT]
_ONE_ENGINE_SLOWER, _BOTH_ENGINES_PCT_AN_HOUR = 1.25, 5
_HEAVY_CHARGE_KT, _LIGHT_CHARGE_KT, _HEAVY_UNTIL_PCT = 15, 8, 37.5


class Rate(NamedTuple):
    capacity_ppm: int
    # On a full battery.
    endurance_min: float


def rate_at(speed_kt: float, one_hour_kt: float) -> Rate:
    share = min(1, speed_kt / one_hour_kt)
    capacity_ppm = interpolated(_CAPACITY_PPM, share)
    return Rate(nearest(capacity_ppm), capacity_ppm / interpolated(_DRAIN_PPM, share))


def remaining_min(battery: Accumulator, speed_kt: float, one_hour_kt: float) -> int:
    """NWC I-5(b). A lower speed finds more in the battery; a higher has the same share of it left."""
    if battery.HasField("exhausted_kt") and speed_kt >= battery.exhausted_kt:
        return 0
    rate = rate_at(speed_kt, one_hour_kt)
    return max(0, nearest(rate.endurance_min * (1 - battery.used_ppm / max(rate.capacity_ppm, battery.capacity_ppm))))


def best_kt(battery: Accumulator, one_hour_kt: float) -> float | None:
    """The highest speed for which anything is left; None if she must come up."""
    speeds_kt = (half_knots / 2 for half_knots in range(int(2 * one_hour_kt), -1, -1))
    return next((speed_kt for speed_kt in speeds_kt if remaining_min(battery, speed_kt, one_hour_kt)), None)


def run(battery: Accumulator, speed_kt: float, one_hour_kt: float, minutes: int) -> None:
    """The first time that it is run flat, the lower speeds have what the curve leaves them (ruling R142)."""
    rate, flat = rate_at(speed_kt, one_hour_kt), remaining_min(battery, speed_kt, one_hour_kt) <= minutes
    battery.capacity_ppm = max(battery.capacity_ppm, rate.capacity_ppm)
    battery.used_ppm += nearest(battery.capacity_ppm * minutes / rate.endurance_min)
    if flat:
        if not battery.HasField("exhausted_kt"):
            battery.capacity_ppm = rate.capacity_ppm
        battery.used_ppm, battery.exhausted_kt = battery.capacity_ppm, speed_kt


def charge_pct(battery: Accumulator) -> float:
    return 100 - 100 * battery.used_ppm / _FULL_PPM


class Charging(NamedTuple):
    """NWC I-6."""

    # Of her two; with none, both drive her and charge as well.
    engines: int
    most_kt: float
    # She burns fuel as if she were making this.
    fuel_kt: float

    def minutes(self, from_pct: float, to_pct: float) -> float:
        if not self.engines:
            return 60 * (to_pct - from_pct) / _BOTH_ENGINES_PCT_AN_HOUR
        at_rest_min = interpolated(_CHARGING_MIN, to_pct) - interpolated(_CHARGING_MIN, from_pct)
        return at_rest_min * (_ONE_ENGINE_SLOWER if self.engines == 1 else 1)

    def pct_after(self, from_pct: float, minutes: int) -> float:
        if minutes >= self.minutes(from_pct, 100):
            return 100
        if not self.engines:
            return from_pct + _BOTH_ENGINES_PCT_AN_HOUR * minutes / 60
        at_rest_min = minutes / (_ONE_ENGINE_SLOWER if self.engines == 1 else 1)
        return interpolated(_CHARGED_PCT, interpolated(_CHARGING_MIN, from_pct) + at_rest_min)


def charging_at(speed_kt: float, max_kt: float, pct: float = 100) -> Charging:
    """She spares for it as many engines as her speed allows."""
    if not speed_kt:
        return Charging(2, 0, min(max_kt, _HEAVY_CHARGE_KT if pct < _HEAVY_UNTIL_PCT else _LIGHT_CHARGE_KT))
    if speed_kt <= max_kt * 2 / 3:
        return Charging(1, max_kt * 2 / 3, speed_kt * 3 / 2)
    return Charging(0, max_kt * 3 / 4, min(speed_kt, max_kt * 3 / 4) * 5 / 4)


def charge(battery: Accumulator, charging: Charging, minutes: int) -> None:
    """Any charge gives her back her higher speeds, with that share of their time."""
    used_ppm = nearest(_FULL_PPM * (1 - charging.pct_after(charge_pct(battery), minutes) / 100))
    capacity_ppm = battery.capacity_ppm if used_ppm else 0
    battery.CopyFrom(Accumulator(used_ppm=used_ppm, capacity_ppm=capacity_ppm))
