"""Fleets that come to a mined zone side (NCC 13.0, 13.1, 13.2, 13.23).

A side's own fields have swept channels, which under NW can be kept to only at one zone a turn (NW Minefields).
"""

from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.movement_pb2 import Crossing
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.rules.names import side_of
from flagplot.rules.passage import crossing_minute
from flagplot.rules.scene import Scene
from flagplot.sea import grid
from flagplot.sea.geometry import bearing_deg, turn_deg


def ahead(scene: Scene) -> list[tuple[int, Crossing]]:
    """The crossings still to come on the fleets' legs, each with its minute."""
    return [
        (crossing_minute(leg), crossing)
        for fleet in (scene.world.fleets if scene.world.minefields else ())
        for leg in fleet.legs
        if leg.from_zone != leg.to_zone and crossing_minute(leg) > scene.world.minute
        for crossing in between(scene, fleet, leg.from_zone, leg.to_zone, bearing_deg(leg.path[0], leg.path[-1]))
    ]


def between(scene: Scene, fleet: Fleet, from_zone: str, to_zone: str, course_deg: int) -> list[Crossing]:
    side = grid.side(from_zone, to_zone)
    off_line_deg = abs(turn_deg(bearing_deg(*grid.side_ends(side)), course_deg))
    careless = scene.theatre.setting.preset == Setting.NW and fleet.pace == Fleet.FAST
    return [
        Crossing(fleet=fleet.id, minefield=index, angle_deg=min(off_line_deg, 180 - off_line_deg))
        for index, minefield in enumerate(scene.world.minefields)
        if minefield.side == side and (careless or minefield.owner != side_of(fleet.id))
    ]
