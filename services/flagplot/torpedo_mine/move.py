"""One move of a battle's torpedoes and mines: those in the water act, and then new ones are let go (ruling C20).

This stands in for SOP 3.3, 3.4 and 5.1 to 5.6.
"""

from collections import defaultdict
from collections.abc import Mapping

from flagplot.engine.v1.battle_pb2 import TubeLog
from flagplot.engine.v1.classes_pb2 import Battery, ShipClass
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.engine.v1.torpedo_mine_pb2 import RunTorpedoesRequest, RunTorpedoesResponse
from flagplot.rules.diving import is_submarine, is_submerged
from flagplot.rules.helm import is_stunned
from flagplot.rules.seaway import sea_of
from flagplot.rules.theatre import Theatre
from flagplot.rules.tubes import as_set, can_train, loaded, loaded_in, room_for, salvo_size
from flagplot.sea.dice import Dice
from flagplot.sea.geometry import turn_deg
from flagplot.sea.units import MOVE_MIN
from flagplot.torpedo_mine import boats, depth_charges, mine_lines, salvos, tracks, warheads
from flagplot.torpedo_mine.dodging import Dodging
from flagplot.torpedo_mine.laying import lay
from flagplot.torpedo_mine.snap_shots import SnapShots


def run_torpedoes(theatre: Theatre, dice: Dice, request: RunTorpedoesRequest) -> RunTorpedoesResponse:
    ships = {ship.id: ship for fleet in request.fleets for ship in fleet.ships}
    hulls = (hull for hull in request.battle.hulls if hull.ship in ships and not is_submerged(ships[hull.ship]))
    afloat = [(hull, theatre.class_of(ships[hull.ship])) for hull in hulls]
    targets, dodging = tracks.Targets(afloat), Dodging(theatre, dice, request, ships)
    response = RunTorpedoesResponse()
    for run in sorted(request.battle.torpedoes, key=lambda run: (run.fired_minute, run.ship, run.number)):
        torpedo = as_set(theatre.classes[run.ship_class].tubes.torpedo, run.fast)
        made = tracks.stretch(run, torpedo, request.minute, theatre.board.waters)
        strikes = (
            each for each in tracks.strikes(run, made, targets) if not dodging.avoids(run, each, response.outcome)
        )
        if strike := next(strikes, None):
            hit, event = warheads.explode(dice, request.minute, run, torpedo, strike)
            response.hits.append(hit)
            response.outcome.events.append(event)
        elif not made.ends:
            response.torpedoes.append(run)
    _fire_salvos(theatre, dice, request, ships, response)
    mine_lines.cross(theatre, dice, request, ships, response)
    lay(theatre, request, ships, response)
    depth_charges.drop(theatre, dice, request, ships, response)
    return response


def _fire_salvos(
    theatre: Theatre,
    dice: Dice,
    request: RunTorpedoesRequest,
    ships: Mapping[str, Ship],
    response: RunTorpedoesResponse,
) -> None:
    """A ship fires one salvo in a move, the last ordered, with as many of its torpedoes as she can."""
    orders = {order.ship: order for bridge in request.orders for order in bridge.torpedoes}
    hulls = {hull.ship: hull for hull in request.battle.hulls}
    logs = {log.ship: log for log in request.battle.tubes if log.ship in ships}
    laid_on = _batteries_laid_on(theatre, request, ships)
    snap_shots = SnapShots(theatre.house["torpedoes"], dice, request, hulls)
    for ship_id in sorted(orders.keys() & hulls.keys() & ships.keys()):
        order, hull, ship = orders[ship_id], hulls[ship_id], ships[ship_id]
        ship_class = theatre.class_of(ship)
        order, aiming = snap_shots.as_aimed(order, ship_class.tubes.torpedo)
        to_starboard = turn_deg(hull.course_deg, order.course_deg) > 0
        ready = loaded(ship, ship_class, logs.get(ship_id), to_starboard, request.minute)
        before, room = logs.get(ship_id, TubeLog()), ""
        if is_submarine(ship_class):
            if not (aimed := boats.as_aimed(request, order, ship, ship_class, hull)):
                continue
            order, room = aimed, room_for(hull.course_deg, aimed.course_deg)
            ready = loaded_in(ship, ship_class, before.rooms, room)
        fired = min(order.torpedoes, ready, salvo_size(ship, ship_class, hull.speed_kt, request.weather))
        if (
            fired <= 0
            or is_stunned(ship, request.minute)
            or not can_train(ship_class, hull.course_deg, order.course_deg)
        ):
            continue
        fire = salvos.fire_on(ship_class, laid_on[ship_id])
        salvo = salvos.launch(request.minute, order, fired, hull, ship_class, fire, sea_of(request.weather))
        salvo.event.MergeFrom(aiming)
        response.torpedoes.extend(salvo.runs)
        response.spent.append(salvo.spent)
        response.outcome.events.append(salvo.event)
        logs[ship_id] = _after_firing(before, ship, ship_class, request.minute, fired, to_starboard, room)
    response.tubes.extend(logs[ship] for ship in sorted(logs))


def _after_firing(
    before: TubeLog, ship: Ship, built: ShipClass, minute: int, fired: int, to_starboard: bool, room: str
) -> TubeLog:
    """`room` is "bow" or "stern" in a submarine, and empty in any other ship."""
    log = TubeLog(
        ship=ship.id,
        last_fired_minute=minute,
        last_salvo=fired,
        empty=0 if built.tubes.submerged else before.empty + fired,
        fired_to_port=before.fired_to_port + fired * (not to_starboard),
        fired_to_starboard=before.fired_to_starboard + fired * to_starboard,
    )
    if room:
        log.rooms.CopyFrom(before.rooms)
        getattr(log.rooms, room).empty += fired
        getattr(log.rooms, room).fired += fired
    return log


def _batteries_laid_on(
    theatre: Theatre, request: RunTorpedoesRequest, ships: Mapping[str, Ship]
) -> defaultdict[str, list[tuple[str, Battery]]]:
    """By target, as of the last move: this move's gunfire is being worked out at the same time."""
    laid_on = defaultdict(list)
    for laying in request.battle.layings:
        if laying.minute >= request.minute - MOVE_MIN and laying.ship in ships:
            battery = theatre.class_of(ships[laying.ship]).batteries[laying.battery]
            laid_on[laying.target].append((laying.ship, battery))
    return laid_on
