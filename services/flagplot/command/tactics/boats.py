"""One move's orders for submarines: what their captains would do, and what the flag has ordered in its place."""

from collections.abc import Iterator

from flagplot.command.tactics import attacks, by_order, steering
from flagplot.command.tactics.guns import FireControl
from flagplot.command.tactics.intent import Intent, Plan
from flagplot.command.tactics.pilot import Pilot
from flagplot.command.tactics.situation import Situation
from flagplot.command.tactics.squadrons import Role, Squadron
from flagplot.command.tactics.stalking import CREEP_KT, Move, Stalk, ahead
from flagplot.command.tactics.standing import InForce
from flagplot.engine.v1.battle_pb2 import BridgeOrder, Sighting
from flagplot.engine.v1.bridge_pb2 import Code
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.engine.v1.submarines_pb2 import DivingOrder, Look
from flagplot.rules import battery, diving, periscope
from flagplot.rules.names import name_of
from flagplot.rules.speed import passage_speed_kt
from flagplot.rules.tubes import room_for
from flagplot.sea.geometry import Located, bearing_deg, range_yd
from flagplot.sea.units import MOVE_MIN

# With nothing nearer than this, a periscope that is kept up is safe for another move (NWC D-8).
_KEPT_UP_BEYOND_YD = periscope.SEEN_WITHIN_YD + 1_500
_MOST_IN_A_SALVO = 4


def plan(at: Situation) -> Plan | None:
    """For a fleet that is all submarines. None if it should keep to its plot, or go back to it."""
    return Plan(Intent.ENGAGE) if any(Stalk(at, ship).move() for ship in at.fleet.ships) else None


def handle(
    at: Situation, boats: Squadron, main: Squadron, place: int, pilot: Pilot, guns: FireControl | None
) -> tuple[BridgeOrder, list[str]]:
    """The order, and what they have to report of orders that they could not carry out."""
    stalk = Stalk(at, boats.ships[0], place)
    move = stalk.move() or _in_company(at, boats, main)
    if by_hand := steering.by_hand(at, boats):
        order, move = by_hand, move._replace(fire=False)
    else:
        order = BridgeOrder(fleet=at.fleet.id, ships=[ship.id for ship in boats.ships], duty=BridgeOrder.FIGHT)
        order.course_deg = pilot.safe_deg(boats, move.course_deg)
    order.speed_kt = _speed_kt(at, boats, move)
    steering.trim(at, boats, order)
    if guns and _must_fight_it_out(at, boats.ships[0]):
        guns.lay(boats, order)
    if move.fire and move.prey and _depth_ft(at, boats.ships[0], move) <= diving.PERISCOPE_DEPTH_FT:
        _fire(at, boats, stalk, move.prey, order)
    remarks = [*by_order.amend(at, boats, order)]
    order.diving.extend(_diving(at, ship, move, order) for ship in boats.ships)
    return order, [*remarks, *_refusals(at, boats)]


def _in_company(at: Situation, boats: Squadron, main: Squadron) -> Move:
    """On the surface, with the main body if there is one."""
    if main.role != Role.BOATS:
        return Move(bearing_deg(boats.guide, main.guide), max(CREEP_KT, main.guide.speed_kt), 0)
    return Move(at.plotted_deg, boats.best_kt / 2, 0)


def _codes(at: Situation, ship: Ship) -> InForce:
    return at.orders.get(ship.id) or InForce()


def _depth_ft(at: Situation, ship: Ship, move: Move) -> int:
    ordered = _codes(at, ship).get(Code.DIVE, Code.SURFACE)
    return ordered.number if ordered else move.depth_ft


def _speed_kt(at: Situation, boats: Squadron, move: Move) -> float:
    """He creeps if she is sent down when he would have run on the surface, or is told to look or to fire."""
    showing = _codes(at, boats.ships[0]).get(Code.TR, Code.TL, Code.LOOK)
    return CREEP_KT if _depth_ft(at, boats.ships[0], move) and (showing or not move.depth_ft) else move.speed_kt


def _must_fight_it_out(at: Situation, ship: Ship) -> bool:
    """A gun would give her away, so it is used only if she cannot dive, or is ordered not to."""
    held_up = diving.why_not_dive(ship, at.theatre.class_of(ship), at.minute + MOVE_MIN)
    return bool(held_up or _codes(at, ship).get(Code.SURFACE))


def _fire(at: Situation, boats: Squadron, stalk: Stalk, prey: Sighting, order: BridgeOrder) -> None:
    ship, index = boats.ships[0], at.sightings.index(prey)
    ship_class = at.theatre.class_of(ship)
    course = attacks.expected_track(at, boats, order, boats.guide, ship_class)
    aim = stalk.aim(course.track[-1], prey)
    salvo = min(_MOST_IN_A_SALVO, attacks.boats_salvo(at, ship, course.course_deg, aim.course_deg))
    # Part of a salvo is not worth showing herself for, while the rest is being loaded.
    if salvo and salvo >= min(2, stalk.full_salvo(room_for(course.course_deg, aim.course_deg))):
        spread = attacks.spread(at, ship, index, aim.course_deg, salvo, stalk.is_fast_shot(prey))
        if attacks.is_clear(
            at, boats.guide, course.track[-1], aim.course_deg, ship_class.tubes.torpedo, spread.depth_ft
        ):
            order.torpedoes.append(spread)


def _diving(at: Situation, ship: Ship, move: Move, order: BridgeOrder) -> DivingOrder:
    codes, hull = _codes(at, ship), at.hulls[ship.id]
    friends_near = any(range_yd(hull, friend) <= periscope.SEEN_WITHIN_YD for friend in at.lookout.friends)
    return DivingOrder(
        ship=ship.id,
        depth_ft=_depth_ft(at, ship, move),
        look=_look(at, ship, move, order),
        charge=_charges(at, ship, order),
        recognition_signal=bool(codes.get(Code.RECOGNITION) or (friends_near and not at.sightings)),
    )


def _charges(at: Situation, ship: Ship, order: BridgeOrder) -> bool:
    """Unasked, only with an engine that she can spare, and under way: stopped, she would be heard (NWC D-30)."""
    if ordered := _codes(at, ship).get(Code.CHARGE):
        return not ordered.negative
    return battery.charging_at(order.speed_kt, passage_speed_kt(at.theatre, ship)).engines == 1


def _look(at: Situation, ship: Ship, move: Move, order: BridgeOrder) -> Look | None:
    """As ordered, and on any ship that she is firing at. Otherwise as much as her captain thinks safe."""
    codes, hull = _codes(at, ship), at.hulls[ship.id]
    place = attacks.expected_track(at, None, order, hull, at.theatre.class_of(ship)).track[-1]
    standing, aerial = codes.get(Code.PERISCOPE), bool(codes.get(Code.AERIAL))
    if aerial or (standing and not standing.negative):
        return Look(seconds=periscope.KEPT_UP_S, aerial=aerial)
    looks = [code for code in codes.codes if code.kind == Code.LOOK]
    tracks = [salvo.track for salvo in order.torpedoes if salvo.ship == ship.id and not salvo.by_sound]
    tracks += [track for code in looks for track in code.tracks]
    bearings_deg = [bearing_deg(place, ahead(each)) for each in at.lookout.sightings if each.track in tracks]
    bearings_deg += [code.number % 360 for code in looks if code.number]
    if looks or bearings_deg:
        return periscope.look_on(*bearings_deg)
    return None if standing or at.visibility.dark else _prudent_look(at, ship, move, order, place)


def _prudent_look(at: Situation, ship: Ship, move: Move, order: BridgeOrder, place: Located) -> Look | None:
    known = sorted(at.lookout.sightings or at.sightings, key=lambda each: range_yd(place, ahead(each)))
    nearest_yd = range_yd(place, ahead(known[0])) if known else _KEPT_UP_BEYOND_YD + 1
    has_looked = ship.boat.look.seconds or not diving.is_submerged(ship)
    if has_looked and nearest_yd > _KEPT_UP_BEYOND_YD:
        return Look(seconds=periscope.KEPT_UP_S)
    if order.speed_kt > periscope.UNSEEN_KT or nearest_yd < periscope.ALWAYS_SEEN_YD:
        return None
    # He may be a third nearer than she makes him.
    seconds = periscope.allowed_s(nearest_yd * 2 // 3, at.weather.wind_force)
    wanted = [each for each in (move.prey, *known[:1]) if each is not None][: max(1, periscope.bearings_in(seconds))]
    return periscope.look_on(*dict.fromkeys(bearing_deg(place, ahead(each)) for each in wanted))


def _refusals(at: Situation, boats: Squadron) -> Iterator[str]:
    for ship in boats.ships:
        just_ordered = any(code.kind == Code.DIVE for code in _codes(at, ship).given)
        if just_ordered and (bar := diving.why_not_dive(ship, at.theatre.class_of(ship), at.minute + MOVE_MIN)):
            yield f"{name_of(ship.id)} cannot dive: {bar}."
