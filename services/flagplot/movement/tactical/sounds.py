"""Gunfire, and destroyers at speed, as they are heard on deck (NWC D-25)."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from flagplot.engine.v1.battle_pb2 import Sign
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.movement.tactical.roster import Roster
from flagplot.sea.arrays import Array, columns_with, coordinates
from flagplot.sea.geometry import Position, offset
from flagplot.sea.units import MILE_YD

# NWC D-25(a): miles, by the least calibre of each band.
_GUNS_HEARD_NM = ((12, 20), (8, 15), (6, 10), (4, 7), (0, 5))
_DESTROYERS_HEARD_NM, _HIGH_SPEED_KT = 1, 25


def guns_heard_nm(calibre_in: float) -> int:
    return next(miles for least_in, miles in _GUNS_HEARD_NM if calibre_in >= least_in)


def carried_yd(heard_yd: int, wind_force: int) -> int:
    """NWC D-25(d): how far the wind shifts the circle in which a sound is heard."""
    return 2 * heard_yd * wind_force // 30


class Sounds:
    """Those on one board."""

    def __init__(self, roster: Roster, weather: Weather) -> None:
        self._roster = roster
        destroyers = (row for row, built in enumerate(roster.built) if built.type == ShipClass.DESTROYER)
        self._racing = [row for row in destroyers if roster.hulls[row].speed_kt >= _HIGH_SPEED_KT]
        self._made = [(Sign.GUNFIRE_HEARD, ship, guns_heard_nm(each)) for ship, each in roster.calibres_in.items()]
        if roster.visibility.dark or roster.visibility.fog:
            self._made += [(Sign.DESTROYERS_HEARD, roster.ids[row], _DESTROYERS_HEARD_NM) for row in self._racing]
        reach_yd, leeward_deg = [miles * MILE_YD for _, _, miles in self._made], weather.wind_from_deg + 180
        shifts = {yd: offset(Position(0, 0), leeward_deg, carried_yd(yd, weather.wind_force)) for yd in set(reach_yd)}
        self._reach_yd, self._shifts = np.array(reach_yd), coordinates(shifts[yd] for yd in reach_yd)
        self._sources = roster.places[[roster.row[ship] for _, ship, _ in self._made]]

    @cached_property
    def _deafness(self) -> Array:
        """NWC D-25(e), (f)."""
        deafness, row_of = np.ones(len(self._roster.ids), np.int64), self._roster.row
        deafness[self._racing] = 2
        deafness[[row_of[s] for each in self._roster.firing for s in (each.ship, each.target) if s in row_of]] = 4
        return deafness

    def heard_by(self, rows: Sequence[int]) -> Iterator[tuple[Sign.Kind.ValueType, str]]:
        """Each sound that reaches one of these ships, and the ship that makes it."""
        if not self._made:
            return
        places, deafness = self._roster.places.take(rows, axis=0), self._deafness.take(rows)[:, None]
        # A deafened listener's whole circle shrinks towards the sound, and its shift with it.
        east, north = ((places[:, [i]] - self._sources[:, i]) * deafness - self._shifts[:, i] for i in (0, 1))
        yield from (self._made[each][:2] for each in columns_with(east * east + north * north <= self._reach_yd**2))
