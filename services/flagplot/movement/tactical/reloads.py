"""Reloading deck tubes, which needs a quiet sea and a quiet helm, and a submarine's (NWC G-212, G-213)."""

from collections.abc import Mapping

from flagplot.engine.v1.battle_pb2 import Battle, Hull
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.rules.scene import Scene
from flagplot.rules.seaway import Sea, sea_of
from flagplot.sea.geometry import turn_deg
from flagplot.sea.units import MOVE_MIN

RELOAD_MIN = 15
_STEADY_DEG = 15


def reload_tubes(scene: Scene, battle: Battle, ships: Mapping[str, Ship], hulls: Mapping[str, Hull]) -> None:
    for room in (room for log in battle.tubes for room in (log.rooms.bow, log.rooms.stern) if room.empty):
        room.empty -= 1
    for log in battle.tubes if sea_of(scene.weather_in(battle.zone)) == Sea.SMOOTH else ():
        if not (log.empty and log.ship in hulls):
            continue
        ship, hull = ships[log.ship], hulls[log.ship]
        spares = ship.torpedoes - (scene.theatre.class_of(ship).tubes.tubes - log.empty)
        if spares > 0 and abs(turn_deg(hull.from_course_deg, hull.course_deg)) <= _STEADY_DEG:
            log.reloading_min += MOVE_MIN
            if log.reloading_min >= RELOAD_MIN:
                log.empty, log.reloading_min = max(0, log.empty - spares), 0
