"""Time zones, hours and days as people type them."""

import re
from datetime import UTC, datetime
from functools import cache
from zoneinfo import available_timezones

from flagplot.api.v1 import campaign_pb2 as api
from flagplot.club import limits
from flagplot.club.denials import Invalid, blaming
from flagplot.engine.v1.deadlines_pb2 import Closing
from flagplot.rules.names import did_you_mean, folded
from flagplot.runtime.wall_clock import instant, zone

_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_HOUR = re.compile(r"(\d{1,2})(?:[:.h]?([0-5]\d))? ?(?:([ap])\.?m\.?)?", re.IGNORECASE | re.ASCII)


@cache
def _zones() -> dict[str, str]:
    """Only places, and UTC: a name such as EST stands for an offset, and knows nothing of daylight saving."""
    return {name.lower(): name for name in sorted(available_timezones()) if "/" in name or name == "UTC"}


def zone_named(typed: str) -> str:
    """Its IANA name, from that or from its city's alone. Empty stays empty."""
    typed = limits.line(typed, "the time zone")
    wanted = typed.lower().replace(" ", "_")
    if not wanted or wanted in _zones():
        return _zones().get(wanted, "")
    cities = [name for key, name in _zones().items() if key.endswith(f"/{wanted}") and not key.startswith("etc/")]
    if len(cities) == 1:
        return cities[0]
    hint = did_you_mean(typed, cities or _zones().values())
    raise Invalid(f'There is no time zone "{typed}".{hint or " Name it by a city, as in America/New_York."}')


@blaming("closing.at")
def closing_in(given: api.Closing) -> Closing:
    with blaming("closing.time_zone"):
        closing = Closing(time_zone=zone_named(given.time_zone), waits=given.waits)
    closing.weekdays.extend(sorted({_weekday(day) for day in given.days}))
    if at := limits.line(given.at, "the closing time"):
        closing.minute = _minute(at)
    elif closing.weekdays:
        raise Invalid("Give the time of day at which windows close on those days.")
    return closing


def _minute(typed: str) -> int:
    match = _HOUR.fullmatch(typed)
    # A bare 9 might be morning or evening.
    if not match or not (1 <= int(match[1]) <= 12 if match[3] else match[2] and int(match[1]) < 24):
        raise Invalid(f'"{typed}" is not a time of day. Write it as in 21:00 or 9 pm.')
    hour = int(match[1]) % 12 + 12 * (match[3].lower() == "p") if match[3] else int(match[1])
    return 60 * hour + int(match[2] or 0)


@blaming("closing.days")
def _weekday(typed: str) -> int:
    wanted = folded(limits.line(typed, "the day")).removesuffix("s")
    for number, day in enumerate(_DAYS):
        if len(wanted) >= 3 and day.lower().startswith(wanted):
            return number
    raise Invalid(f'"{typed}" is not a day of the week.{did_you_mean(typed, _DAYS)}')


def closing_view(closing: Closing) -> api.Closing:
    at = "{:02}:{:02}".format(*divmod(closing.minute, 60)) if closing.HasField("minute") else ""
    days = [_DAYS[day] for day in closing.weekdays]
    return api.Closing(time_zone=closing.time_zone, at=at, days=days, waits=closing.waits)


def moment_in(typed: str, time_zone: str) -> datetime:
    match = re.fullmatch(r"(\d{4}-\d\d-\d\d)[ T]+(.+)", limits.line(typed, "the deadline"))
    try:
        day = datetime.fromisoformat(match[1] if match else "")
        hour, minute = divmod(_minute(match[2] if match else ""), 60)
        return instant(day.replace(hour=hour, minute=minute), zone(time_zone))
    except (ValueError, OverflowError):
        raise Invalid(f'"{typed.strip()}" is not a date and time. Write it as in 2027-03-28 21:00.') from None


def in_words(moment: datetime, time_zone: str) -> str:
    """As in "Sunday 28 March, 21:00 BST (Europe/London)"."""
    shown = moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(zone(time_zone))
    return f"{shown:%A} {shown.day} {shown:%B, %H:%M %Z}" + (f" ({time_zone})" if "/" in time_zone else "")
