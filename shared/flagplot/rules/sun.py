"""A low sun behind the target: glare in a clear sky, a silhouette in haze or twilight (NWC F-42, F-44)."""

from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.engine.v1.setting_pb2 import Region
from flagplot.rules.light import day_of, is_day, is_night
from flagplot.sea.geometry import turn_deg

LOW_MIN = 120


class Sun:
    """While it is low, the sun is taken to bear where it rises or sets."""

    def __init__(self, region: Region, weather: Weather, minute: int) -> None:
        day = day_of(region, minute)
        since_rise_min, to_set_min = minute - day.sunrise_minute, day.sunset_minute - minute
        self._bearing_deg = day.sunrise_bearing_deg if since_rise_min < to_set_min else day.sunset_bearing_deg
        low = 0 <= min(since_rise_min, to_set_min) <= LOW_MIN
        horizon = weather.state != Weather.FOG
        self._glaring = low and weather.state == Weather.CLEAR
        self._veiled = low and horizon and not self._glaring
        self._glowing = horizon and not (is_day(region, minute) or is_night(region, minute))

    def glare(self, bearing_deg: int) -> bool:
        return self._glaring and self._within(15, bearing_deg)

    def is_faced(self, bearing_deg: int) -> bool:
        return self._glaring and self._within(90, bearing_deg)

    def haze_silhouette(self, bearing_deg: int) -> bool:
        return self._veiled and self._within(30, bearing_deg)

    def twilight_silhouette(self, bearing_deg: int) -> bool:
        return self._glowing and self._within(30, bearing_deg)

    def _within(self, degrees: int, bearing_deg: int) -> bool:
        return abs(turn_deg(self._bearing_deg, bearing_deg)) <= degrees
