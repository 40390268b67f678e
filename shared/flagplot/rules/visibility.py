"""How far one ship can see another by natural light (NWC D-2 to D-4, D-6; NCC 7.14)."""

from functools import lru_cache
from typing import NamedTuple

from flagplot.engine.v1.battle_pb2 import MineLine, Silhouette
from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.engine.v1.setting_pb2 import Region
from flagplot.rules.condition import Size
from flagplot.rules.light import TWILIGHT_MIN, is_moonlit, minutes_of_darkness, moon_path_deg
from flagplot.rules.weather import DAY_VISIBILITY_YD, is_thick_fog
from flagplot.sea.units import MILE_YD, nearest

# In miles. Rows are the ship seen and columns the ship seeing: large or intermediate, small, destroyer, submarine.
# The last column is a periscope that is kept up.
Table = tuple[tuple[float, ...], ...]
DAY_HIGH: Table = ((25, 22, 20, 16, 13), (22, 20, 18, 14, 12), (20, 17, 15, 11, 9), (8, 7, 7, 4, 3))
DAY_HIGH_RECOGNITION: Table = ((19, 16, 14, 10, 8), (18, 15, 13, 9, 7), (17, 14, 12, 8, 6), (6, 5, 5, 3, 3))
DAY_NORMAL: Table = ((14, 13, 12, 10, 8), (13, 12, 11, 9, 7), (12, 11, 10, 8, 6), (7, 6, 6, 4, 3))
DAY_NORMAL_RECOGNITION: Table = ((12, 11, 10, 9, 7), (11, 10, 9, 8, 6), (10, 9, 8, 7, 5), (7, 6, 6, 4, 3))
DAY_LOW: Table = ((6, 6, 6, 6, 5), (6, 6, 6, 6, 5), (5, 5, 5, 5, 4), (4, 4, 4, 4, 3))
DAY_LOW_RECOGNITION: Table = ((5, 5, 5, 5, 4), (5, 5, 5, 5, 4), (5, 5, 5, 5, 4), (4, 4, 4, 4, 3))
NIGHT_HIGH: Table = ((3, 4, 5, 5, 0), (2.5, 3, 4, 4, 0), (2, 2.5, 3, 3, 0), (1, 1.5, 2, 2, 0))
NIGHT_NORMAL: Table = ((1.5, 2, 3, 3, 0), (1.25, 2, 2.5, 2.5, 0), (1, 1.5, 2, 2, 0), (0.5, 0.5, 0.75, 0.75, 0))
NIGHT_LOW: Table = tuple((miles, miles, miles, miles, 0) for miles in (1 / 2, 1 / 3, 1 / 4, 1 / 10))
PERISCOPE = 4

# The smoke of 1 to 3, of 4 to 7, and of 8 or more ships, from any ship.
SMOKE: dict[Table, tuple[float, float, float]] = {
    DAY_HIGH: (30, 35, 40),
    DAY_NORMAL: (18, 20, 25),
    DAY_LOW: (6, 7, 7),
    NIGHT_HIGH: (3, 4, 5),
    NIGHT_NORMAL: (1.5, 2, 3),
    NIGHT_LOW: (1 / 2, 1 / 2, 1 / 2),
}

LINE = {
    Silhouette.LARGE: 0,
    Silhouette.INTERMEDIATE: 0,
    Silhouette.SMALL: 1,
    Silhouette.DESTROYER: 2,
    Silhouette.SUBMARINE: 3,
}
MOON_PATH_DEG = 10  # To either side of the moon (ruling R29).
_TWILIGHT_PERIOD_MIN = TWILIGHT_MIN // 5

# The lightest wind that Clear or Mist ever has.
_GLASSY_FORCE = 1


class Reach(NamedTuple):
    """The greatest ranges, inclusive, at which a ship is seen and at which her type is made out."""

    sighting_yd: int
    recognition_yd: int


@lru_cache(maxsize=4_096)
def twilight_nm(day_nm: float, night_nm: float, minutes_dark: int) -> float:
    """NWC D-6. Dusk never grows lighter: a period sees at least as far as every darker one."""
    periods = (day_nm, day_nm * 3 / 4, day_nm / 2, day_nm / 4, night_nm * 2, night_nm * 1.5, night_nm)
    period = min(-(-minutes_dark // _TWILIGHT_PERIOD_MIN), len(periods) - 1)
    return min(day_nm, max(periods[period:]))


def light_carries_yd(weather: Weather) -> int:
    """Flags by day, or a lamp at any hour."""
    low_yd = nearest(DAY_LOW[0][0] * MILE_YD)
    return min(weather.visibility_yd, low_yd) if weather.state > Weather.MIST else weather.visibility_yd


class Visibility:
    """The seeing in one region at one minute. The weather's own figure is a ceiling on the tables."""

    def __init__(self, region: Region, weather: Weather, minute: int) -> None:
        self._minutes_dark = minutes_of_darkness(region, minute)
        self.ceiling_yd = weather.visibility_yd // (2 if self._minutes_dark > TWILIGHT_MIN else 1)
        self.dark = self._minutes_dark > TWILIGHT_MIN
        if self.dark and weather.night_visibility_yd:
            self.ceiling_yd = min(self.ceiling_yd, weather.night_visibility_yd)
        self.low, self.fog = weather.state > Weather.MIST, is_thick_fog(weather)
        self._glassy = weather.wind_force <= _GLASSY_FORCE and not (self._minutes_dark or self.low)
        self.moon_path_deg = moon_path_deg(region, minute) if self.dark and weather.state == Weather.CLEAR else None
        if self.low:
            self._day, self._recognition, self._night = DAY_LOW, DAY_LOW_RECOGNITION, NIGHT_LOW
        else:
            moonlight = weather.state == Weather.CLEAR and is_moonlit(region, minute)
            self._day, self._recognition = DAY_NORMAL, DAY_NORMAL_RECOGNITION
            if weather.visibility_yd > DAY_VISIBILITY_YD[Weather.CLEAR]:
                self._day, self._recognition = DAY_HIGH, DAY_HIGH_RECOGNITION
            self._night = NIGHT_HIGH if moonlight else NIGHT_NORMAL

    @property
    def tables(self) -> tuple[Table, Table]:
        """Which of D-4's tables hold: that for the day, and that for the night."""
        return self._day, self._night

    def shows_floating(self, line: MineLine) -> bool:
        """NWC H-11: only mines on the surface, and only in a glassy sea and a good light."""
        return self._glassy and line.kind in (MineLine.DRIFTING_CONTACT, MineLine.DUMMY)

    def reach(self, observer: Size, target: Size) -> Reach:
        return self._reach(LINE[target], LINE[observer])

    def through_periscope(self, target: Size) -> Reach:
        return self._reach(LINE[target], PERISCOPE)

    def _reach(self, row: int, column: int) -> Reach:
        def yards(by_day: Table) -> int:
            miles = twilight_nm(by_day[row][column], self._night[row][column], self._minutes_dark)
            return min(self.ceiling_yd, nearest(miles * MILE_YD))

        return Reach(yards(self._day), yards(self._recognition))

    def smoke_yd(self, ships: int) -> int:
        """How far the funnel smoke of so many coal burners is seen."""
        if not ships:
            return 0
        row = 0 if ships < 4 else 1 if ships < 8 else 2
        miles = twilight_nm(SMOKE[self._day][row], SMOKE[self._night][row], self._minutes_dark)
        return min(self.ceiling_yd, nearest(miles * MILE_YD))
