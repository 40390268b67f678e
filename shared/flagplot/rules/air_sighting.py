"""How far aircraft see, and how far they are seen (NWC D-4, J-37, J-38; ruling R130)."""

from typing import NamedTuple, TypeAlias

from flagplot.engine.v1.aircraft_pb2 import Aircraft
from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.engine.v1.setting_pb2 import Region
from flagplot.rules.condition import Size
from flagplot.rules.light import minutes_of_darkness
from flagplot.rules.seaway import Sea, sea_of
from flagplot.rules.sun import Sun
from flagplot.rules.visibility import (
    DAY_HIGH,
    DAY_LOW,
    DAY_NORMAL,
    LINE,
    MOON_PATH_DEG,
    NIGHT_HIGH,
    NIGHT_LOW,
    NIGHT_NORMAL,
    SMOKE,
    Reach,
    Table,
    Visibility,
    twilight_nm,
)
from flagplot.sea.geometry import turn_deg
from flagplot.sea.units import MILE_YD, nearest

Role: TypeAlias = Aircraft.Role.ValueType
AIRSHIPS = (Aircraft.RIGID_AIRSHIP, Aircraft.NON_RIGID_AIRSHIP)


class _Row(NamedTuple):
    """A line of D-4's column for aircraft, in miles."""

    sighting: float
    recognition: float
    up_to_ft: int
    # At which she is both seen and recognised, unless the sea is smooth.
    in_a_seaway: float | None = None


# A large or intermediate ship, a small one, a destroyer, and a submarine on the surface.
_FROM_THE_AIR = {
    DAY_HIGH: (_Row(25, 15, 10_000), _Row(20, 15, 10_000), _Row(20, 15, 10_000, 15), _Row(10, 8, 5_000, 7)),
    DAY_NORMAL: (_Row(15, 13, 10_000), _Row(14, 12, 10_000), _Row(13, 11, 10_000, 8), _Row(8, 8, 5_000, 5)),
    DAY_LOW: (_Row(6, 5, 5_000), _Row(6, 5, 5_000), _Row(5, 5, 5_000), _Row(4, 4, 2_000)),
}
_SUBMARINE = 3
_SUBMARINE_BY_NIGHT = {NIGHT_HIGH: 2, NIGHT_NORMAL: 3 / 4, NIGHT_LOW: 1 / 10}
# Of 1 to 3, of 4 to 7, and of 8 or more ships.
_SMOKE = {DAY_HIGH: (30, 30, 35), DAY_NORMAL: SMOKE[DAY_NORMAL], DAY_LOW: SMOKE[DAY_LOW]}
_SMOKE_IN_LOW_UP_TO_FT = 6_000
# A quarter of a mile, up to this height.
_PLANES_BY_NIGHT_FT = {NIGHT_HIGH: 3_000, NIGHT_NORMAL: 1_000, NIGHT_LOW: -1}


class Group(NamedTuple):
    """Aircraft in company."""

    role: Role
    planes: int
    altitude_ft: int


def planes_nm(group: Group, observer_ft: int | None, day: Table) -> float:
    """NWC J-38(a), (b), by day. An observer on the surface has no altitude. Below zero, they are not seen at all."""
    size = (group.planes > 1) + (group.planes > 6)
    lower = observer_ft is not None and group.altitude_ft < observer_ft
    miles: float = ((2, 3, 4) if lower else (4, 6, 7))[size]
    miles += (group.role in (Aircraft.PATROL, Aircraft.TORPEDO)) + (observer_ft is None) + (day == DAY_HIGH)
    if day == DAY_LOW:
        miles /= 2
    return miles - max(0, abs(group.altitude_ft - (observer_ft or 0)) - 2_000) / 2_000


def periscope_chance(range_yd: int, sighting_yd: int) -> float:
    """NWC J-38(b): of seeing aircraft in one minute's look, if a ship would see them as far as `sighting_yd`."""
    quarters = ((1, 3), (2, 5), (3, 8), (4, 10))
    return next((1 / odds for quarter, odds in quarters if sighting_yd and range_yd * 4 <= sighting_yd * quarter), 0)


def wake_seen_yd(altitude_ft: int, facing_the_sun: bool) -> int:
    """NWC J-30: a torpedo's wake, in a smooth sea. Against the sun, or from high up, only from right overhead."""
    if altitude_ft > 7_000:
        return 0
    return 500 if facing_the_sun or altitude_ft > 5_000 else 3 * MILE_YD


class AirVisibility:
    """The seeing to and from the air in one region at one minute. The weather's own figure is a ceiling on it."""

    def __init__(self, region: Region, weather: Weather, minute: int) -> None:
        self.surface = Visibility(region, weather, minute)
        self._day, self._night = self.surface.tables
        self._minutes_dark = minutes_of_darkness(region, minute)
        self._smooth = sea_of(weather) == Sea.SMOOTH
        self._sun = Sun(region, weather, minute)

    def ship(self, altitude_ft: int, target: Size) -> Reach:
        """NWC D-4: a ship, from the air."""
        return self._vessel(altitude_ft, LINE[target], self._night[LINE[target]][LINE[Silhouette.DESTROYER]])

    def submarine(self, altitude_ft: int) -> Reach:
        """NWC D-4: a boat on the surface, from the air."""
        return self._vessel(altitude_ft, _SUBMARINE, _SUBMARINE_BY_NIGHT[self._night])

    def smoke_yd(self, altitude_ft: int, ships: int) -> int:
        """NWC D-4: the funnel smoke of so many coal burners, from the air."""
        if not ships:
            return 0
        row = (ships > 3) + (ships > 7)
        miles = _SMOKE[self._day][row]
        if self._day == DAY_LOW:
            miles = self._from_too_high(miles, altitude_ft - _SMOKE_IN_LOW_UP_TO_FT)
        return self._yards(miles, SMOKE[self._night][row])

    def aircraft(self, group: Group, observer_ft: int | None = None, bearing_deg: int | None = None) -> Reach:
        """NWC J-37, J-38: from the surface, or from the air at `observer_ft`. The bearing is theirs from him."""
        if group.role in AIRSHIPS:
            sighting_yd = min(self.surface.ceiling_yd, self.ship(0, Silhouette.LARGE).sighting_yd * 4 // 3)
        else:
            near = abs(group.altitude_ft - (observer_ft or 0)) <= _PLANES_BY_NIGHT_FT[self._night]
            moon_deg = self.surface.moon_path_deg
            off_deg = 180 if moon_deg is None or bearing_deg is None else abs(turn_deg(moon_deg, bearing_deg))
            against_moon = off_deg <= MOON_PATH_DEG
            sighting_yd = self._yards(planes_nm(group, observer_ft, self._day), near * (1 + against_moon) / 4)
        if bearing_deg is not None and self._sun.glare(bearing_deg):
            sighting_yd //= 2
        return Reach(sighting_yd, sighting_yd // 2)

    def _vessel(self, altitude_ft: int, line: int, night_nm: float) -> Reach:
        row = _FROM_THE_AIR[self._day][line]
        miles = (row.sighting, row.recognition) if self._smooth or not row.in_a_seaway else (row.in_a_seaway,) * 2
        return Reach(*(self._yards(self._from_too_high(each, altitude_ft - row.up_to_ft), night_nm) for each in miles))

    def _from_too_high(self, miles: float, excess_ft: int) -> float:
        if self._day == DAY_HIGH:
            return max(2, miles - max(0, excess_ft) / 1_000)
        return miles - max(0, excess_ft) / 500

    def _yards(self, day_nm: float, night_nm: float) -> int:
        miles = twilight_nm(max(0, day_nm), night_nm, self._minutes_dark)
        return min(self.surface.ceiling_yd, nearest(miles * MILE_YD))
