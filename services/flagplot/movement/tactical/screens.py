"""Smoke screens: who can lay one (NWC D-200 to D-202), where it lies, and how long (NWC D-205 to D-208; SOP 2.8).

A captain starts and stops one at will (NWC D-204), and it costs him no speed (NWC C-9).
"""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from flagplot.engine.v1.battle_pb2 import Battle, BridgeOrder, Hull, Screen
from flagplot.engine.v1.chart_pb2 import Point
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Ship, Weather
from flagplot.rules.condition import makes_screens
from flagplot.rules.names import listed, name_of
from flagplot.rules.scene import Scene
from flagplot.sea.geometry import Position, offset, point, range_yd
from flagplot.sea.units import KT_A_FORCE, MOVE_MIN, YD_PER_KNOT_MOVE, nearest_half_knot

LEAST_WIND_KT = 15  # NWC D-201
LASTS_MOVES = 4  # NWC D-206
_MOST_FORCE_BY_DAY = 5  # NWC D-201(b) leaves this to the Director.
# NWC D-200(b), with a little for bad station-keeping.
_MOST_APART_YD = 600


def downwind(place: Position, weather: Weather) -> Position:
    """Where smoke from a place is a move later."""
    return offset(place, weather.wind_from_deg + 180, weather.wind_force * KT_A_FORCE * YD_PER_KNOT_MOVE)


def smoke_lies(weather: Weather, dark: bool) -> bool:
    """NWC D-201(b)."""
    return dark or weather.wind_force <= _MOST_FORCE_BY_DAY


def relative_wind_kt(hull: Hull, weather: Weather) -> float:
    """NWC D-208: the length of the smoke that she made in the move."""
    tail = downwind(Position(hull.from_x_yd, hull.from_y_yd), weather)
    return nearest_half_knot(range_yd(tail, hull) / YD_PER_KNOT_MOVE)


def drift(battle: Battle, weather: Weather, minute: int) -> None:
    """SOP 3.1."""
    for screen in list(battle.screens):
        if not carry(screen, weather, minute):
            battle.screens.remove(screen)


def carry(screen: Screen, weather: Weather, minute: int) -> bool:
    """Down wind, for a move. Returns whether it still lies."""
    del screen.begun_by[:]
    for corner in screen.corners:
        corner.x_yd, corner.y_yd = downwind(Position(corner.x_yd, corner.y_yd), weather)
    return minute - screen.laid_minute < (screen.lasts_min or LASTS_MOVES * MOVE_MIN)


def lay(scene: Scene, battle: Battle, ships: Mapping[str, Ship], orders: Sequence[BridgeOrder], dark: bool) -> None:
    """Called while the battle still holds the last move's orders."""
    weather = scene.weather_in(battle.zone)
    if not any(order.smoke for order in orders) or not smoke_lies(weather, dark):
        return
    hulls = {hull.ship: hull for hull in battle.hulls}
    smoking = {ship for order in battle.standing if order.smoke for ship in order.ships}
    for order in (order for order in orders if order.smoke):
        classes = {ship: scene.theatre.class_of(ships[ship]) for ship in order.ships}
        able = [hulls[ship] for ship in order.ships if makes_screens(classes[ship])]
        for layers in runs([hull for hull in able if relative_wind_kt(hull, weather) >= LEAST_WIND_KT]):
            if len(layers) >= 3 or any(classes[hull.ship].type == ShipClass.LIGHT_CRUISER for hull in layers):
                _lay(scene, battle, layers, [hull.ship for hull in layers if hull.ship not in smoking])


def runs(hulls: Sequence[Hull]) -> list[list[Hull]]:
    """The line, broken wherever there is a gap in it."""
    runs = [[hull] for hull in hulls[:1]]
    for ahead, hull in pairwise(hulls):
        if range_yd(ahead, hull) > _MOST_APART_YD:
            runs.append([])
        runs[-1].append(hull)
    return runs


def corners_of(layers: Sequence[Hull], weather: Weather) -> list[Point]:
    """NWC D-207."""
    leader, rear = layers[0], layers[-1]
    tails = (downwind(Position(hull.from_x_yd, hull.from_y_yd), weather) for hull in (rear, leader))
    return [point(leader), point(rear), *map(point, tails)]


def _lay(scene: Scene, battle: Battle, layers: Sequence[Hull], begun_by: list[str]) -> None:
    weather, leader = scene.weather_in(battle.zone), layers[0]
    battle.screens.add(corners=corners_of(layers, weather), laid_minute=scene.world.minute, begun_by=begun_by)
    if begun_by:
        summary = f"{listed([name_of(ship) for ship in begun_by])} began to lay a smoke screen."
        wind = Term(rule="NWC D-208", label="relative wind", value=f"{relative_wind_kt(leader, weather):g} kt")
        scene.record(Event.SMOKE_MADE, summary, *begun_by, at=point(leader), rule="NWC D-200", terms=[wind])
