"""The movement phase of one move, on every board (SOP 3.0)."""

from collections.abc import Iterable, Mapping, Sequence

from flagplot.engine.v1.battle_pb2 import Battle, BridgeOrder, Hit, Hull
from flagplot.engine.v1.command_pb2 import Decision
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.movement_pb2 import AdvanceResponse, Crossing
from flagplot.movement import crossings
from flagplot.movement.tactical import battles, cruising, gas_screens, lights, outside, screens, submarines
from flagplot.movement.tactical.collisions import collide
from flagplot.movement.tactical.manoeuvre import Helmsman
from flagplot.movement.tactical.overhead import launching, planes
from flagplot.movement.tactical.reloads import reload_tubes
from flagplot.movement.tactical.roster import grouped
from flagplot.movement.tactical.sighting import look_out
from flagplot.rules.scene import Scene, is_outside
from flagplot.sea import grid
from flagplot.sea.geometry import point


def play_move(scene: Scene, decisions: Iterable[Decision]) -> AdvanceResponse:
    """Called once the clock has moved and the fleets have sailed their legs. Gives the boards' part of the reply."""
    reply = AdvanceResponse()
    bridge = [order for decision in decisions for order in decision.bridge]
    for battle in scene.world.battles:
        if is_outside(battle):
            if scene.world.minute == battle.ruling.ends_minute:
                outside.apply_result(scene, battle, reply)
        elif battle.fleets and not battle.hulls:
            battles.begin_in_action(scene, battle)
        elif battle.opened_minute < scene.world.minute:
            battles.release(scene, battle)
            _move(scene, battle, bridge, reply)
    battles.gather(scene)
    lookouts = [
        lookout for battle in scene.world.battles if not is_outside(battle) for lookout in look_out(scene, battle)
    ]
    ended = battles.end_finished(scene)
    reply.lookouts.extend(lookout for lookout in lookouts if lookout.fleet not in ended)
    return reply


def _move(scene: Scene, battle: Battle, given: Sequence[BridgeOrder], reply: AdvanceResponse) -> None:
    weather, visibility = scene.weather_in(battle.zone), scene.visibility(battle.zone, scene.world.minute)
    fleets = [scene.fleets[fleet_id] for fleet_id in sorted(battle.fleets)]
    ships = {ship.id: ship for fleet in fleets for ship in fleet.ships}
    hulls = {hull.ship: hull for hull in battle.hulls}
    blind = visibility.dark or visibility.fog
    helmsman, orders = Helmsman(scene, weather, blind), []
    screens.drift(battle, weather, scene.world.minute)
    orders_of = grouped([*given, *battle.standing], lambda order: order.fleet)
    for fleet in fleets:
        if fleet.pace != Fleet.IN_ACTION:
            cruising.keep_stations(scene, battle, fleet, hulls)
            continue
        for order in _in_force(fleet, orders_of[fleet.id], hulls):
            crews = [(ships[ship], hulls[ship]) for ship in order.ships]
            boats = [crew for crew in crews if scene.theatre.particulars_of(crew[0]).is_submarine]
            for part in submarines.trim(scene, order, crews, boats, blind):
                helmsman.carry_out(part, crews if part is order else [(ships[s], hulls[s]) for s in part.ships])
                orders.append(part)
            submarines.work_batteries(scene, boats)
        reply.crossings.extend(_follow_flagship(scene, fleet, hulls[fleet.ships[0].id]))
    launching.tend(scene, battle, ships, hulls, orders)
    reply.hits.extend([*helmsman.hits, *collide(scene, battle, ships, hulls, orders, blind)])
    for order in orders:
        for cause, given_up in ((Hit.ABANDONMENT, order.abandoned), (Hit.SURRENDER, order.surrendered)):
            for ship in given_up:
                life = scene.theatre.class_of(ships[ship]).life_millihits
                reply.hits.add(ship=ship, cause=cause, under_water_millihits=life)
    submarines.hear_depth_charges(scene, given, ships, hulls)
    reload_tubes(scene, battle, ships, hulls)
    screens.lay(scene, battle, ships, orders, visibility.dark)
    reply.hits.extend(gas_screens.play(scene, battle, ships, orders))
    lights.show(scene, battle, ships, orders)
    planes.fly(scene, battle, orders)
    del battle.standing[:]
    for order in orders:
        for passing in ("lights", "diving", "flying", "abandoned", "surrendered"):
            order.ClearField(passing)
        battle.standing.append(order)


def _in_force(fleet: Fleet, orders: Iterable[BridgeOrder], hulls: Mapping[str, Hull]) -> list[BridgeOrder]:
    """The helm orders that put each ship under the first to name her. One with none holds her course and speed."""
    waiting, in_force = {ship.id for ship in fleet.ships}, []
    for order in orders:
        if not waiting:
            break
        if ships := [ship for ship in dict.fromkeys(order.ships) if ship in waiting]:
            waiting -= set(ships)
            in_force.append(kept := BridgeOrder())
            kept.CopyFrom(order)
            for weapon in ("fire", "torpedoes", "mines", "depth_charges"):
                kept.ClearField(weapon)
            if len(ships) < len(order.ships):
                kept.ships[:] = ships
    holding = (hulls[ship] for ship in sorted(waiting))
    in_force += [
        BridgeOrder(fleet=fleet.id, ships=[h.ship], course_deg=h.course_deg, speed_kt=h.speed_kt) for h in holding
    ]
    return in_force


def _follow_flagship(scene: Scene, fleet: Fleet, flagship: Hull) -> list[Crossing]:
    """A fleet in action is where its flagship is, and crosses a minefield when she does (NCC 13.23)."""
    left, entered = fleet.zone, grid.zone_at(flagship)
    changed = entered != grid.zone_at(fleet.at)
    fleet.at.CopyFrom(point(flagship))
    fleet.course_deg = flagship.course_deg
    if not changed:
        return []
    fleet.zone = scene.theatre.board.zone_near(flagship)
    if fleet.zone not in scene.theatre.board.exits(left):
        return []
    return crossings.between(scene, fleet, left, fleet.zone, flagship.course_deg)
