"""Day, twilight and night (NWC A-8, D-1; NCC 11.4)."""

from flagplot.engine.v1.setting_pb2 import Day, Region
from flagplot.sea.units import DAY_MIN

TWILIGHT_MIN = 30


def day_of(region: Region, minute: int) -> Day:
    """The day whose noon is nearest to this minute."""
    days = region.days
    first = days[0]
    index = (minute - (first.sunrise_minute + first.sunset_minute - DAY_MIN) // 2) // DAY_MIN
    return days[max(0, min(index, len(days) - 1))]


def minutes_of_darkness(region: Region, minute: int) -> int:
    """How long it is since sunset or until sunrise, whichever is nearer; 0 by day."""
    day = day_of(region, minute)
    return max(0, day.sunrise_minute - minute, minute - day.sunset_minute)


def is_day(region: Region, minute: int) -> bool:
    return minutes_of_darkness(region, minute) == 0


def is_night(region: Region, minute: int) -> bool:
    """Twilight is neither day nor night."""
    return minutes_of_darkness(region, minute) > TWILIGHT_MIN


def is_moonlit(region: Region, minute: int) -> bool:
    """The small hours belong to the night of the day before."""
    return day_of(region, minute - DAY_MIN // 2).moonlit


def moon_path_deg(region: Region, minute: int) -> int | None:
    """The bearing of a low moon's reflection, on a moonlit night."""
    eve = day_of(region, minute - DAY_MIN // 2)
    hour = (minute - eve.sunset_minute) // 60
    return eve.moon_path_deg[hour] if 0 <= hour < len(eve.moon_path_deg) and eve.moon_path_deg[hour] >= 0 else None


def daylight_min(region: Region, start: int, end: int) -> int:
    """How much of a period of at most a day has the sun up."""
    days = {(day.sunrise_minute, day.sunset_minute) for day in (day_of(region, start), day_of(region, end))}
    return sum(max(0, min(end, sunset) - max(start, sunrise)) for sunrise, sunset in days)


def light_name(region: Region, minute: int) -> str:
    return "day" if is_day(region, minute) else "night" if is_night(region, minute) else "twilight"
