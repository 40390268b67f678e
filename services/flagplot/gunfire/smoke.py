"""Whether funnel smoke or gas drifts across a line of fire (NWC F-36, D-5)."""

import math
from functools import cache, partial
from typing import NamedTuple

from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.gunfire.scene import Combatant, LineOfFire, Scene
from flagplot.rules.condition import max_speed_kt
from flagplot.sea.geometry import cos, sin
from flagplot.sea.units import KT_A_FORCE

# With less wind than this over the funnel, smoke goes straight up.
_STILL_KT = 3
# Smoke that crosses the line nearer than this passes over the ship herself, above her guns.
_OVERHEAD_YD = 100


class Plume(NamedTuple):
    """The way that a ship's smoke streams from her, as a unit vector, and whether it can be seen."""

    east: float
    north: float
    smoke: bool


class Fouling(NamedTuple):
    smoke: bool
    gas: bool


class Funnels:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._length_yd = scene.house["smoke_yd"]
        self._own_cosine = cos(scene.house.whole("smoke_deg"))
        self._plume_of = cache(partial(_plume, scene))

    def fouling(self, line: LineOfFire) -> Fouling:
        """By the firing ship's own plume if it streams towards the target, or a neighbour's if it crosses."""
        firer, east, north = line.firer, sin(line.bearing_deg), cos(line.bearing_deg)
        own = self._plume_of(firer)
        across = [own] if own and self._length_yd and own.east * east + own.north * north > self._own_cosine else []
        for other in self._scene.near(firer):
            plume = self._plume_of(other)
            if not plume or other is line.target or not (closing := plume.north * east - plume.east * north):
                continue
            x, y = other.x_yd - firer.x_yd, other.y_yd - firer.y_yd
            drift_yd = (x * north - y * east) / closing
            if 0 <= drift_yd < self._length_yd:
                out_yd = (x + plume.east * drift_yd) * east + (y + plume.north * drift_yd) * north
                if _OVERHEAD_YD < out_yd < line.range_yd:
                    across.append(plume)
        return Fouling(smoke=any(plume.smoke for plume in across), gas=bool(across))


def _plume(scene: Scene, ship: Combatant) -> Plume | None:
    wind_kt, wind_deg = scene.weather.wind_force * KT_A_FORCE, scene.weather.wind_from_deg
    east = -wind_kt * sin(wind_deg) - ship.speed_kt * sin(ship.course_deg)
    north = -wind_kt * cos(wind_deg) - ship.speed_kt * cos(ship.course_deg)
    apparent_kt = math.sqrt(east * east + north * north)
    if apparent_kt < _STILL_KT:
        return None
    smoke = ship.ship_class.fuel == ShipClass.COAL or ship.speed_kt > max_speed_kt(ship.ship, ship.ship_class) - 2
    return Plume(east / apparent_kt, north / apparent_kt, smoke)
