"""Flares and smoke from aircraft (NWC D-15 to D-17, J-27, J-31; ruling R135)."""

from collections.abc import Sequence
from itertools import groupby

from flagplot.engine.v1.battle_pb2 import Battle, Hull, Light
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.overhead_pb2 import Plane
from flagplot.movement.tactical.screens import smoke_lies
from flagplot.rules.catapults import SMOKE_BOMBS_A_SCREEN, curtain_yd
from flagplot.rules.names import counted, name_of
from flagplot.rules.scene import Scene
from flagplot.sea.geometry import bearing_deg, offset, point, range_yd
from flagplot.sea.units import MILE_YD, MOVE_MIN

# NWC D-16(b): one a minute keeps a target lit.
_FLARES_A_MOVE, _FLARE_WIDTH_YD = MOVE_MIN, MILE_YD // 2
_BOMBS_APART_FT, _BOMBS_SMOKE_MIN, _CURTAIN_MIN = 200, 4, 20
_HALF_DEPTH_YD = 50


def drop_flares(scene: Scene, battle: Battle, plane: Plane, ship: Hull) -> None:
    if not (dropped := min(plane.flares, _FLARES_A_MOVE)):
        return
    plane.flares -= dropped
    light = battle.lights.add(kind=Light.FLARE, ship=ship.ship, width_yd=_FLARE_WIDTH_YD)
    light.bearing_deg, light.range_yd = bearing_deg(ship, plane), range_yd(ship, plane)
    summary = f"Aircraft drop {counted(dropped, 'flare')} for {name_of(ship.ship)}, bearing {light.bearing_deg:03}."
    terms = [Term(rule="NWC D-15", label="flares left", value=str(plane.flares))]
    scene.record(Event.LIGHTS_SHOWN, summary, ship.ship, at=point(plane), rule="NWC J-31", terms=terms)


def lay_smoke(scene: Scene, battle: Battle, smokers: Sequence[tuple[Plane, int]]) -> None:
    """Each plane is where its smoke should lie, and has the line for it. A fleet's planes pool their smoke bombs."""
    if not (
        smokers and smoke_lies(scene.weather_in(battle.zone), scene.visibility(battle.zone, scene.world.minute).dark)
    ):
        return
    for plane, line_deg in smokers:
        if plane.curtain and (length_yd := curtain_yd(scene.theatre.aircraft[plane.aircraft], plane.planes)):
            plane.curtain = False
            _lay(scene, battle, plane, line_deg, length_yd, _CURTAIN_MIN, "a smoke curtain")
    bombers = sorted((each for each in smokers if each[0].smoke_bombs), key=lambda each: each[0].fleet)
    for _, each in groupby(bombers, key=lambda each: each[0].fleet):
        together = list(each)
        if (bombs := sum(plane.smoke_bombs for plane, _ in together)) >= SMOKE_BOMBS_A_SCREEN:
            for plane, _ in together:
                plane.smoke_bombs = 0
            length_yd = (bombs - 1) * _BOMBS_APART_FT // 3
            _lay(scene, battle, *together[0], length_yd, _BOMBS_SMOKE_MIN, f"a screen of {bombs} smoke bombs")


def _lay(scene: Scene, battle: Battle, plane: Plane, line_deg: int, length_yd: int, lasts_min: int, what: str) -> None:
    ends = ((1, 1), (1, -1), (-1, -1), (-1, 1))
    corners = [point(offset(plane, line_deg, end * length_yd / 2, side * _HALF_DEPTH_YD)) for end, side in ends]
    battle.screens.add(corners=corners, laid_minute=scene.world.minute, lasts_min=lasts_min)
    terms = [Term(rule="NWC J-27", label="screen", value=f"{length_yd:,} yd, for {lasts_min} minutes")]
    summary = f"Aircraft laid {what} for {name_of(plane.ship)}."
    scene.record(Event.SMOKE_MADE, summary, plane.ship, at=point(plane), rule="NWC J-27", terms=terms)
