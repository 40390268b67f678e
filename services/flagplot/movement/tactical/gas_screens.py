"""DM screens: laid and carried like smoke, but hiding nothing (NWC K-9, K-11)."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from flagplot.engine.v1.battle_pb2 import Battle, BridgeOrder, GasScreen, Hit
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.engine.v1.gas_pb2 import Dose
from flagplot.movement.tactical import screens
from flagplot.rules import gas
from flagplot.rules.diving import is_submerged
from flagplot.rules.names import listed, name_of, side_of
from flagplot.rules.scene import Scene
from flagplot.sea.geometry import Located, Position, point
from flagplot.sea.units import MOVE_MIN


def play(scene: Scene, battle: Battle, ships: Mapping[str, Ship], orders: Sequence[BridgeOrder]) -> Iterator[Hit]:
    """Once the ships have moved. A ship is gassed if her track touches a screen that she is not laying."""
    if not (battle.gas_screens or any(order.gas_screen for order in orders)):
        return
    minute, dark = scene.world.minute, scene.visibility(battle.zone, scene.world.minute).dark
    for screen in list(battle.gas_screens):
        if not screens.carry(screen.cloud, scene.weather_in(battle.zone), minute):
            battle.gas_screens.remove(screen)
    for order in (each for each in orders if each.gas_screen):
        yield from _lay(scene, battle, ships, order)
    for hull in (each for each in battle.hulls if not is_submerged(ships[each.ship])):
        # Her track through the air, which has moved too.
        track = screens.downwind(Position(hull.from_x_yd, hull.from_y_yd), scene.weather_in(battle.zone)), hull
        met = [e for e in battle.gas_screens if hull.ship not in e.laid_by and _touches(track, e.cloud.corners)]
        if met:
            unwarned = all(hull.fleet not in e.seen_by and side_of(e.laid_by[0]) != side_of(hull.ship) for e in met)
            dose = Dose(agent=Dose.DM, means=Dose.SCREEN, surprise=dark and unwarned)
            yield Hit(ship=hull.ship, cause=Hit.GAS, dose=dose)


def _lay(scene: Scene, battle: Battle, ships: Mapping[str, Ship], order: BridgeOrder) -> Iterator[Hit]:
    """Gas that is let go by too few ships, or in too little wind, is wasted."""
    hulls, weather = {hull.ship: hull for hull in battle.hulls}, scene.weather_in(battle.zone)
    emitting = [hulls[ship] for ship in order.ships if gas.screen_left_min(scene.theatre, ships[ship]) > 0]
    for hull in emitting:
        ships[hull.ship].gas.screen_laid_min += MOVE_MIN
        yield Hit(ship=hull.ship, cause=Hit.GAS, dose=Dose(agent=Dose.DM, means=Dose.OWN_SCREEN))
    able = [hull for hull in emitting if screens.relative_wind_kt(hull, weather) >= screens.LEAST_WIND_KT]
    for layers in (each for each in screens.runs(able) if len(each) >= gas.LEAST_LAYERS):
        ids = [hull.ship for hull in layers]
        if not any(ship in each.laid_by for each in battle.gas_screens for ship in ids):
            wind = f"{screens.relative_wind_kt(layers[0], weather):g} kt"
            summary = f"{listed([name_of(ship) for ship in ids])} began to lay a gas screen."
            terms = [Term(rule="NWC D-208", label="relative wind", value=wind)]
            scene.record(Event.GAS_LAID, summary, *ids, at=point(layers[0]), rule="NWC K-9", terms=terms)
        screen = GasScreen(laid_by=ids, seen_by=sorted({each.fleet for each in battle.tracks if each.ship in ids}))
        screen.cloud.corners.extend(screens.corners_of(layers, weather))
        screen.cloud.laid_minute = scene.world.minute
        battle.gas_screens.append(screen)


def _touches(track: tuple[Located, Located], corners: Sequence[Located]) -> bool:
    """Two convex shapes touch unless some edge of one has all of the other outside it."""
    for start, end in (*pairwise([*corners, corners[0]]), track):
        across = start.y_yd - end.y_yd, end.x_yd - start.x_yd
        ours, its = ([each.x_yd * across[0] + each.y_yd * across[1] for each in shape] for shape in (track, corners))
        if max(ours) < min(its) or max(its) < min(ours):
            return False
    return True
