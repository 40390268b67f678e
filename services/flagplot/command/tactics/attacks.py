"""Torpedoes: a flotilla's attack on heavy ships, and any ship's shot at a target that offers."""

from itertools import islice
from typing import NamedTuple

import numpy as np

from flagplot.command.tactics import courses
from flagplot.command.tactics.intent import Intent, Plan, night_quarry
from flagplot.command.tactics.situation import Situation
from flagplot.command.tactics.squadrons import Helm, Role, Squadron
from flagplot.engine.v1.battle_pb2 import BridgeOrder, Hull, Sighting, Silhouette, TorpedoOrder, TubeLog
from flagplot.engine.v1.classes_pb2 import ShipClass, Torpedo
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.engine.v1.orders_pb2 import StandingOrders
from flagplot.rules import helm
from flagplot.rules.condition import exact_damage_pct
from flagplot.rules.diving import is_submarine, is_submerged
from flagplot.rules.tubes import as_set, can_train, loaded, loaded_in, room_for, salvo_size
from flagplot.sea.arrays import some
from flagplot.sea.geometry import Located, Position, bearing_deg, offset, range_yd, relative, turn_deg
from flagplot.sea.units import MOVE_MIN, YD_PER_KNOT_MOVE

_SPREAD_DEG, _TURN_AWAY_DEG = 4, 115
# For a heavy ship, a light cruiser and a destroyer.
_DEEP_FT, _SHALLOW_FT, _SURFACE_FT = 15, 13, 6
_LEAST_BOATS, _REFORMING_MIN = 3, 45
_NIGHT_PREY_YD, _NIGHT_RUN_YD = 7_000, 2_500
# By night she only brings her tubes to bear, and slowly, or the turn would carry her out of range before she fired.
_NIGHT_TURN_DEG, _CREEPING_KT = 60, 15
# Flotillas that hunt together keep this far apart, which is about as far as they can see to either hand.
_SWEEP_YD = 6_000
_FIRING_BOW_DEG, _CHANCE_SHOT_PCT = 50, 45
# A friend is safe if she stays this far from the track, and a further share of the run for her uncertain course.
_CLEAR_YD, _CLEAR_SHARE = 300, 0.3


class Shot(NamedTuple):
    course_deg: int
    run_yd: int


def attack(at: Situation, plan: Plan, flotilla: Squadron, bodies: list[Squadron]) -> Helm | None:
    """Of the captain's own choosing."""
    turned_away = flotilla.last.duty == BridgeOrder.ATTACK and flotilla.last.turn == BridgeOrder.TOGETHER
    if turned_away or not (some(at.heavy) or at.close_quarters) or not _is_ready(at, flotilla):
        return None
    if _have_been_mauled(at, bodies):
        return None
    if not (prey := _prey(at, plan, flotilla, bodies)):
        return _hunt(at, flotilla, bodies)
    return _press(at, flotilla, prey, flotilla.ship_class.tubes.torpedo, smoke=plan.intent == Intent.RUN)


def attack_as_ordered(at: Situation, flotilla: Squadron) -> Helm | None:
    """On the nearest of the heaviest, however far there is to go."""
    armed = [ship for ship in flotilla.ships if ship.torpedoes]
    prey = at.nearest(flotilla.ranges_yd, at.heavy if at.heavy.any() else at.sizes < Silhouette.DESTROYER)
    if not (armed and prey):
        return None
    closing = Helm(BridgeOrder.ATTACK, courses.intercepting(flotilla.guide, flotilla.best_kt, prey))
    return _press(at, flotilla, prey, at.theatre.class_of(armed[-1]).tubes.torpedo, smoke=True) or closing


def _press(at: Situation, flotilla: Squadron, prey: Sighting, carried: Torpedo, smoke: bool) -> Helm | None:
    """In, until the torpedoes will reach; then a turn away together to fire, and out."""
    hull, torpedo = flotilla.guide, as_set(carried, at.close_quarters)
    # Of a move's run, what she still gains on him as she turns.
    gained = 3 / 4 if at.close_quarters else 1 / 4
    aim = shot(offset(hull, hull.course_deg, hull.speed_kt * YD_PER_KNOT_MOVE * gained), prey, torpedo)
    if (short_yd := aim.run_yd - _reach_yd(at, torpedo, at.house["torpedo_run_pct"])) > 0:
        if at.close_quarters:
            # She creeps up, or she would be among them before she could fire.
            course_deg = courses.intercepting(hull, flotilla.best_kt, prey)
            speed_kt = max(_CREEPING_KT, prey.speed_kt, short_yd // YD_PER_KNOT_MOVE)
            return Helm(BridgeOrder.ATTACK, courses.steadied(hull, course_deg), speed_kt)
        if (approach_deg := _approach_deg(at, flotilla, prey, torpedo)) is not None:
            return Helm(BridgeOrder.ATTACK, courses.steadied(hull, approach_deg))
        if aim.run_yd > torpedo.run_yd:
            return None
    ahead = offset(prey, prey.course_deg, 2 * prey.speed_kt * YD_PER_KNOT_MOVE)
    radius_yd = helm.turning_radius_yd(at.theatre, flotilla.ship_class)

    def sea_room_yd(course_deg: int) -> int:
        return range_yd(ahead, helm.sweep(hull, hull.course_deg, course_deg, 3_000, radius_yd).track[-1])

    away_deg, firing_kt = (_NIGHT_TURN_DEG, _CREEPING_KT) if at.close_quarters else (_TURN_AWAY_DEG, None)
    course_deg = max((aim.course_deg + side * away_deg for side in (1, -1)), key=sea_room_yd)
    return Helm(BridgeOrder.ATTACK, course_deg, firing_kt, together=True, smoke=smoke)


def _have_been_mauled(at: Situation, bodies: list[Squadron]) -> bool:
    """Whether so many of the fleet's destroyers are sunk or crippled that he calls off the rest, and sends no more."""
    afloat = [(each.role, ship) for each in bodies for ship in each.ships]
    roles = [role for role, ship in afloat if at.built[ship.id].type == ShipClass.DESTROYER]
    sunk = sum(bool(loss.ship) and loss.silhouette.type == ShipClass.DESTROYER for loss in at.action.sinkings)
    bearable = max(_LEAST_BOATS, (len(roles) + sunk) * at.house["flotilla_losses_pct"] / 100)
    return sunk + roles.count(Role.HELPLESS) >= bearable


def _is_ready(at: Situation, flotilla: Squadron) -> bool:
    if flotilla.ready is None:
        flotilla.ready = flotilla.role == Role.FLOTILLA and _has_salvos(at, flotilla) and _is_sound(at, flotilla)
    return flotilla.ready


def _is_sound(at: Situation, flotilla: Squadron) -> bool:
    damage_pct = sum(exact_damage_pct(ship, at.built[ship.id].ship_class) for ship in flotilla.ships)
    return damage_pct < len(flotilla.ships) * at.house["flotilla_damage_pct"]


def _has_salvos(at: Situation, flotilla: Squadron) -> bool:
    """Half of its boats are loaded, and none has fired lately."""
    fired = (at.tubes[ship.id].last_fired_minute for ship in flotilla.ships if ship.id in at.tubes)
    if any(at.minute - minute < _REFORMING_MIN for minute in fired):
        return False
    half = (len(flotilla.ships) + 1) // 2
    armed = (ship for ship in flotilla.ships if salvo_ready(at, ship, flotilla.guide.speed_kt) > 0)
    return len(list(islice(armed, half))) == half


def _can_be_sent(at: Situation, flotilla: Squadron) -> bool:
    return len(flotilla.ships) >= _LEAST_BOATS and _is_ready(at, flotilla)


def _has_her_turn(at: Situation, flotilla: Squadron, bodies: list[Squadron], prey: Located, most: int) -> bool:
    """Only so many flotillas are sent at once: those already on their way, and then the nearest."""
    ready = [each for each in bodies if _can_be_sent(at, each)]
    ready.sort(key=lambda each: (each.last.duty != BridgeOrder.ATTACK, range_yd(each.guide, prey)))
    return any(each is flotilla for each in ready[:most])


def _hunt(at: Situation, flotilla: Squadron, bodies: list[Squadron]) -> Helm | None:
    """After dark, for the place where the enemy's fleet should be, on a broad front."""
    quarry = night_quarry(at)
    if not (quarry and _has_her_turn(at, flotilla, bodies, quarry, at.house.whole("night_flotillas"))):
        return None
    hull, hunters = flotilla.guide, [each.guide for each in bodies if _can_be_sent(at, each)]
    hunters.sort(key=lambda guide: relative(quarry, quarry.course_deg, guide)[1])
    lane = [guide.ship for guide in hunters].index(hull.ship) - (len(hunters) - 1) / 2
    quarry.x_yd, quarry.y_yd = offset(quarry, quarry.course_deg, _NIGHT_RUN_YD, lane * _SWEEP_YD)
    near = range_yd(hull, quarry) <= _NIGHT_RUN_YD
    course_deg = quarry.course_deg if near else courses.intercepting(hull, flotilla.best_kt, quarry)
    return Helm(BridgeOrder.ATTACK, courses.steadied(hull, course_deg))


def _prey(at: Situation, plan: Plan, flotilla: Squadron, bodies: list[Squadron]) -> Sighting | None:
    """By night, any big ship in sight, or else a cruiser. By day a cripple, or a line that is busy with her own."""
    worthy = at.sizes < Silhouette.DESTROYER if at.close_quarters and not some(at.heavy) else at.heavy
    if not (prey := at.nearest(flotilla.ranges_yd, worthy)) or prey.moves_unseen > 1:
        return None
    distance_yd = range_yd(flotilla.guide, prey)
    if at.close_quarters:
        return prey if at.fleet.standing.stance == StandingOrders.ENGAGE and distance_yd < _NIGHT_PREY_YD else None
    if prey.heavily_damaged and 2 * prey.speed_kt < flotilla.best_kt:
        alone = (at.heavy & ~at.crippled & (flotilla.ranges_yd < distance_yd + 6_000)).sum() == 0
        return prey if alone and plan.intent == Intent.ENGAGE and _has_her_turn(at, flotilla, bodies, prey, 1) else None
    if flotilla.last.duty == BridgeOrder.ATTACK:
        return prey
    lines = [each for each in bodies if each.role == Role.LINE]
    busy = any(line.ranges_yd[at.heavy].min() <= at.house["covered_yd"] for line in lines)
    if not busy or plan.intent not in (Intent.ENGAGE, Intent.DRAW, Intent.RUN):
        return None
    # A fleet that is winning with its guns does not spend its flotillas.
    most = at.house.whole("flotillas_at_once") if plan.odds_pct >= 100 else 1
    reforming = flotilla.last.duty == BridgeOrder.RETIRE
    return prey if not reforming and _has_her_turn(at, flotilla, bodies, prey, most) else None


def _approach_deg(at: Situation, flotilla: Squadron, prey: Sighting, torpedo: Torpedo) -> int | None:
    """The course for a firing point on the enemy's bow; None if it would take too long under fire to get there."""
    hull = flotilla.guide
    off_bow_deg = turn_deg(prey.course_deg, bearing_deg(prey, hull))
    if 2 * prey.speed_kt >= flotilla.best_kt:
        off_bow_deg = max(-_FIRING_BOW_DEG, min(_FIRING_BOW_DEG, off_bow_deg))
    point = offset(prey, prey.course_deg + off_bow_deg, _reach_yd(at, torpedo, at.house["torpedo_run_pct"]) * 0.9)
    for moves in range(1, at.house.whole("torpedo_dash_min") // MOVE_MIN + 1):
        then = offset(point, prey.course_deg, moves * prey.speed_kt * YD_PER_KNOT_MOVE)
        if range_yd(hull, then) <= moves * flotilla.best_kt * YD_PER_KNOT_MOVE:
            return bearing_deg(hull, then)
    return None


def _reach_yd(at: Situation, torpedo: Torpedo, run_pct: float) -> int:
    return min(int(torpedo.run_yd * run_pct / 100), _NIGHT_RUN_YD if at.close_quarters else torpedo.run_yd)


def salvo_ready(at: Situation, ship: Ship, speed_kt: float) -> int:
    if not ship.torpedoes:
        return 0
    ship_class, log = at.theatre.class_of(ship), at.tubes.get(ship.id)
    if is_submarine(ship_class):
        return max(boats_salvo(at, ship, 0, end_deg) for end_deg in (0, 180))
    ready = max(loaded(ship, ship_class, log, side, at.minute + MOVE_MIN) for side in (False, True))
    return min(ready, salvo_size(ship, ship_class, speed_kt, at.weather))


def boats_salvo(at: Situation, ship: Ship, course_deg: int, torpedo_course_deg: int) -> int:
    """What a submarine will have loaded, at the end of this move, in the room that bears (NWC G-213)."""
    ship_class, rooms = at.theatre.class_of(ship), at.tubes.get(ship.id, TubeLog()).rooms
    ready = loaded_in(ship, ship_class, rooms, room_for(course_deg, torpedo_course_deg), reloading=True)
    return min(ready, salvo_size(ship, ship_class, 0, at.weather))


def shot(tubes: Located, target: Sighting, torpedo: Torpedo) -> Shot:
    """For a torpedo fired at the end of this move, if she holds her course and speed."""
    start = meeting = offset(target, target.course_deg, target.speed_kt * YD_PER_KNOT_MOVE)
    for _ in range(6):
        meeting = offset(start, target.course_deg, range_yd(tubes, meeting) * target.speed_kt / torpedo.speed_kt)
    return Shot(bearing_deg(tubes, meeting), range_yd(tubes, meeting))


def aim_torpedoes(at: Situation, squadron: Squadron, order: BridgeOrder) -> None:
    """At cruisers and larger, with no friend in the way. Outside an attack, only from well inside their run.

    An attack by day waits for the turn away. By night each boat fires as soon as she can.
    """
    attacking = order.duty == BridgeOrder.ATTACK
    turned = attacking and order.turn == BridgeOrder.TOGETHER
    targets = (at.sizes < Silhouette.DESTROYER) & (at.heavy | ~at.crippled | at.close_quarters)
    if (attacking and not (turned or at.close_quarters)) or not some(targets):
        return
    run_pct = 100 if attacking else _CHANCE_SHOT_PCT
    nearest_yd = int(squadron.ranges_yd[targets].min())
    for ship in (ship for ship in squadron.ships if ship.torpedoes):
        ship_class = at.theatre.class_of(ship)
        torpedo = as_set(ship_class.tubes.torpedo, at.close_quarters)
        if nearest_yd > (farthest_yd := torpedo.run_yd * run_pct / 50):
            continue
        hull, row = at.hulls[ship.id], at.row[ship.id]
        near = targets & at.seen_from[row] & (at.ranges_yd[row] <= farthest_yd)
        if not (some(near) and (salvo := salvo_ready(at, ship, max(order.speed_kt, hull.speed_kt)))):
            continue
        index = int(np.where(near, at.ranges_yd[row] * np.where(at.heavy, 1, 2), np.inf).argmin())
        course = expected_track(at, squadron, order, hull, ship_class)
        aim = shot(course.track[-1], at.sightings[index], torpedo)
        if (
            aim.run_yd <= _reach_yd(at, torpedo, run_pct) + 1_000 * turned * at.close_quarters
            and can_train(ship_class, course.course_deg, aim.course_deg)
            and is_clear(at, hull, course.track[-1], aim.course_deg, torpedo, _depth_ft(at, index))
        ):
            salvo = min(salvo, at.house.whole("torpedoes_a_salvo"))
            order.torpedoes.append(spread(at, ship, index, aim.course_deg, salvo, at.close_quarters))
            order.torpedoes[-1].own_initiative = at.close_quarters


def spread(at: Situation, ship: Ship, target: int, course_deg: int, torpedoes: int, fast: bool) -> TorpedoOrder:
    """`target` is an index into the sightings."""
    return TorpedoOrder(
        ship=ship.id,
        torpedoes=torpedoes,
        course_deg=course_deg,
        spread_deg=_SPREAD_DEG * (torpedoes - 1),
        depth_ft=_depth_ft(at, target),
        fast=fast,
        track=at.sightings[target].track,
        on_signal=not at.seen_from[at.row[ship.id]][target],
    )


def _depth_ft(at: Situation, target: int) -> int:
    if at.sizes[target] >= Silhouette.DESTROYER:
        return _SURFACE_FT
    return _DEEP_FT if at.heavy[target] else _SHALLOW_FT


def expected_track(
    at: Situation, squadron: Squadron | None, order: BridgeOrder, hull: Hull, of: ShipClass
) -> helm.Course:
    """With no squadron, she is taken to turn at once."""
    turning = order.turn == BridgeOrder.TOGETHER or hull.ship == order.ships[0]
    course_deg = order.course_deg if turning or not squadron else squadron.guide.course_deg
    distance_yd = helm.run_yd(hull.speed_kt, min(order.speed_kt, hull.speed_kt + 6))
    return helm.sweep(hull, hull.course_deg, course_deg, distance_yd, helm.turning_radius_yd(at.theatre, of))


def is_clear(at: Situation, firer: Hull, tubes: Position, course_deg: int, torpedo: Torpedo, depth_ft: int) -> bool:
    """Of every friend deep enough to be hit, wherever her present course takes her during the whole run."""
    afloat = (ship for ship in at.fleet.ships if not is_submerged(ship))
    classes = ((at.hulls[ship.id], at.theatre.class_of(ship)) for ship in afloat if ship.id != firer.ship)
    friends: list[Hull | Sighting] = [hull for hull, of in classes if of.draught_ft >= depth_ft]
    friends += [friend for friend in at.lookout.friends if friend.silhouette.type != ShipClass.DESTROYER]
    moves = torpedo.run_yd / (torpedo.speed_kt * YD_PER_KNOT_MOVE)
    for friend in friends:
        step_yd = friend.speed_kt * YD_PER_KNOT_MOVE
        places = (offset(friend, friend.course_deg, step_yd * each) for each in (1, 1 + moves))
        (out_yd, aside_yd), (then_out_yd, then_aside_yd) = (relative(tubes, course_deg, place) for place in places)
        crosses = (
            aside_yd * then_aside_yd < 0 and max(out_yd, then_out_yd) > 0 and min(out_yd, then_out_yd) < torpedo.run_yd
        )
        if crosses or (0 < out_yd < torpedo.run_yd and abs(aside_yd) < _CLEAR_YD + out_yd * _CLEAR_SHARE):
            return False
    return True
