"""The sun and the moon for each day of a campaign, worked out once and frozen into its Setting."""

import math
from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta, timezone
from functools import lru_cache

from astral import Observer, moon, sun

from flagplot.engine.v1.setting_pb2 import Day
from flagplot.scenario.forms import LatLon
from flagplot.sea.units import DAY_MIN, nearest

# In astral's 28ths of a month. A moon this near the full is gibbous, and is up for most of the night.
_FULL_MOON, _BRIGHT_WITHIN = 14, 5
_HIGH_MOON_DEG = 45  # NWC D-4


@lru_cache(maxsize=64)
def days(at: LatLon, start: datetime, minutes: int, ahead_of_gmt: timedelta) -> Sequence[Day]:
    """Every date that the campaign touches and one either side. `start` is by the campaign's own clock."""
    zero = (start - ahead_of_gmt).replace(tzinfo=UTC)
    local_time = timezone(timedelta(minutes=nearest(at.lon_deg * 4)))
    first, last = ((zero + timedelta(minutes=minute)).astimezone(local_time).date() for minute in (0, minutes))
    dates = (first + timedelta(days=count) for count in range(-1, (last - first).days + 2))
    return [_day(Observer(*at), each, local_time, zero) for each in dates]


def _day(observer: Observer, day: date, local_time: timezone, zero: datetime) -> Day:
    try:
        rise, set_ = sun.sunrise(observer, day, local_time), sun.sunset(observer, day, local_time)
    except ValueError:  # The midnight sun, or the polar night.
        noon = datetime.combine(day, time(12), local_time)
        half_day = timedelta(minutes=DAY_MIN // 2 if sun.elevation(observer, noon) > 10 else 0)
        rise, set_ = noon - half_day, noon + half_day
    moonlit = abs(round(moon.phase(day + timedelta(days=1)), 3) - _FULL_MOON) <= _BRIGHT_WITHIN
    hours = range(math.ceil((rise + timedelta(days=1) - set_) / timedelta(hours=1)) if moonlit else 0)
    return Day(
        sunrise_minute=nearest((rise - zero) / timedelta(minutes=1)),
        sunset_minute=nearest((set_ - zero) / timedelta(minutes=1)),
        sunrise_bearing_deg=nearest(sun.azimuth(observer, rise)) % 360,
        sunset_bearing_deg=nearest(sun.azimuth(observer, set_)) % 360,
        moonlit=moonlit,
        moon_path_deg=[_moon_path_deg(observer, set_.astimezone(UTC) + timedelta(hours=hour + 0.5)) for hour in hours],
    )


def _moon_path_deg(observer: Observer, when: datetime) -> int:
    low = 0 < moon.elevation(observer, when) < _HIGH_MOON_DEG
    return nearest(moon.azimuth(observer, when)) % 360 if low else -1
