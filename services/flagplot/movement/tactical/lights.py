"""Searchlights and star shell, plotted where the ships end the move (SOP 4.1.4, 4.1.5; NWC D-13 to D-17)."""

from collections.abc import Mapping, Sequence

from flagplot.engine.v1.battle_pb2 import Battle, BridgeOrder, Light
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.rules.helm import is_stunned
from flagplot.rules.illumination import star_shell_of
from flagplot.rules.names import name_of
from flagplot.rules.scene import Scene
from flagplot.sea.geometry import bearing_deg, point, range_yd

# Star shell for a target is set to burst in the middle of the best band (NWC D-17(b)).
_OVER_YD = 2_000


def show(scene: Scene, battle: Battle, ships: Mapping[str, Ship], orders: Sequence[BridgeOrder]) -> None:
    """Replaces the last move's lights. Only the lighting of one is logged."""
    before = {(light.ship, light.kind) for light in battle.lights}
    del battle.lights[:]
    wanted = [(order.fleet, each) for order in orders for each in order.lights if each.ship in order.ships]
    if not wanted:
        return
    hulls = {hull.ship: hull for hull in battle.hulls}
    tracks = {(track.fleet, track.number): hulls.get(track.ship) for track in battle.tracks}
    for fleet, order in sorted(wanted, key=lambda each: each[1].ship):
        hull, ship = hulls[order.ship], ships[order.ship]
        light = Light(kind=order.kind, ship=ship.id, bearing_deg=order.bearing_deg % 360)
        burst_yd = order.range_yd
        if target := tracks.get((fleet, order.track)):
            light.bearing_deg, burst_yd = bearing_deg(hull, target), range_yd(hull, target) + _OVER_YD
        shell = star_shell_of(scene.theatre.class_of(ship))
        if order.kind == Light.STAR_SHELL and shell:
            light.range_yd, light.width_yd = min(burst_yd, shell.range_yd), shell.width_yd
            deed, rule = f"fires star shell to {light.range_yd:,} yards", "NWC D-16"
        elif order.kind == Light.SEARCHLIGHT:
            deed, rule = "switches on her searchlights", "NWC D-11"
        else:
            continue
        if is_stunned(ship, scene.world.minute):
            continue
        battle.lights.append(light)
        if (ship.id, light.kind) not in before:
            summary = f"{name_of(ship.id)} {deed}, bearing {light.bearing_deg:03}."
            aim = f"{name_of(target.ship)}, at {range_yd(hull, target):,} yd" if target else "the bearing ordered"
            terms = [Term(rule=rule, label="trained on", value=aim)]
            scene.record(Event.LIGHTS_SHOWN, summary, ship.id, at=point(hull), rule=rule, terms=terms)
