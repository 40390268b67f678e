"""Against a submerged boat: the fleet turns away, and a few escorts listen for her and drop depth charges."""

from flagplot.command.tactics import courses
from flagplot.command.tactics.depth_charges import pattern
from flagplot.command.tactics.intent import Intent, Plan
from flagplot.command.tactics.situation import Situation
from flagplot.command.tactics.squadrons import Squadron, is_crippled
from flagplot.engine.v1.battle_pb2 import BridgeOrder, Hull, Silhouette
from flagplot.engine.v1.bridge_pb2 import Code
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.rules import helm
from flagplot.rules.condition import size_of
from flagplot.rules.diving import depth_charges_aboard, is_submarine
from flagplot.rules.hunts import is_on
from flagplot.sea.geometry import Located, bearing_deg, offset, range_yd, relative
from flagplot.sea.units import MOVE_MIN, YD_PER_KNOT_MOVE

_DANGER_YD, _WITHIN_CALL_YD = 5_000, 12_000
# A place older than this is not worth a pattern.
_FRESH_MIN = 9
_LISTENING_POST_YD, _ON_POST_YD, _OVER_HER_YD = 600, 500, 100
_ATTACK_KT = (12, 16, 21)


def _is_afoot(at: Situation) -> bool:
    """An enemy on the surface comes first."""
    return is_on(at.theatre, at.picture, at.minute) and bool((at.sizes == Silhouette.SUBMARINE).all())


def hunters(at: Situation) -> list[str]:
    """Those that are ordered to; and of the captain's choosing, those already at it and then the nearest."""
    if not is_on(at.theatre, at.picture, at.minute):
        return []
    surface = {ship.id for ship in at.fleet.ships if not is_submarine(at.theatre.class_of(ship))}
    ordered = [ship for ship, codes in at.orders.items() if codes.get(Code.HUNT) and ship in surface]
    busy = {ship for order in at.lookout.standing if order.duty == BridgeOrder.HUNT for ship in order.ships}
    away_yd = {ship.id: range_yd(at.hulls[ship.id], at.picture.datum.at) for ship in at.fleet.ships}
    free = [ship.id for ship in at.fleet.ships if _is_free(at, ship) and away_yd[ship.id] <= _WITHIN_CALL_YD]
    free.sort(key=lambda ship: (ship not in busy, away_yd[ship]))
    chosen = [*ordered, *free[: at.theatre.house["submarines"].whole("hunters") * (_is_afoot(at) and not ordered)]]
    return sorted(chosen, key=lambda ship: (_turn_to_attack(at, ship), away_yd[ship]))


def _turn_to_attack(at: Situation, ship_id: str) -> tuple[bool, bool]:
    """The first is one that has charges, and way on."""
    ship = next(ship for ship in at.fleet.ships if ship.id == ship_id)
    return not depth_charges_aboard(ship, at.theatre.class_of(ship)), at.hulls[ship_id].speed_kt < _ATTACK_KT[0]


def _is_free(at: Situation, ship: Ship) -> bool:
    ship_class, codes = at.theatre.class_of(ship), at.orders.get(ship.id)
    fitted = depth_charges_aboard(ship, ship_class) > 0 or ship_class.hydrophones
    small = size_of(ship_class) >= Silhouette.DESTROYER and not is_submarine(ship_class)
    return fitted and small and not (is_crippled(at, ship, ship_class) or (codes and codes.manoeuvres))


def plan(at: Situation, planned: Plan | None, hunting: bool) -> Plan | None:
    """The main body puts her astern at its best speed, and then holds on for the plot while its escorts hunt."""
    if not _is_afoot(at) or at.sightings:
        return planned
    datum = at.picture.datum
    if range_yd(at.flagship, datum.at) <= _DANGER_YD and at.minute - datum.minute <= _FRESH_MIN + MOVE_MIN:
        return Plan(Intent.CLOSE, 0, courses.leaning(bearing_deg(datum.at, at.flagship), at.plotted_deg, 45))
    return Plan(Intent.PROCEED, 0) if hunting else None


def hunt(at: Situation, hunter: Squadron, place: int) -> BridgeOrder:
    """The first attacks while the place is fresh. The others stop about it and listen (NWC D-28(b))."""
    ship, hull, datum = hunter.ships[0], hunter.guide, at.picture.datum
    order = BridgeOrder(fleet=at.fleet.id, ships=[ship.id], duty=BridgeOrder.HUNT)
    armed = depth_charges_aboard(ship, hunter.ship_class) > 0
    if armed and not (hunter.ship_class.hydrophones and (place or at.minute - datum.minute > _FRESH_MIN)):
        miss_yd, order.course_deg, order.speed_kt = _run_in(at, hunter, datum.at)
        if miss_yd <= _OVER_HER_YD and at.minute - datum.minute <= _FRESH_MIN:
            order.depth_charges.append(pattern(at, ship))
        return order
    post = offset(datum.at, 120 * place, _LISTENING_POST_YD)
    distance_yd = range_yd(hull, post)
    if distance_yd <= _ON_POST_YD + hull.speed_kt * YD_PER_KNOT_MOVE / 2:
        order.course_deg, order.astern = bearing_deg(hull, post) if hull.speed_kt else hull.course_deg, True
    else:
        wanted_kt = max(6, distance_yd / YD_PER_KNOT_MOVE - hull.speed_kt / 2)
        order.course_deg, order.speed_kt = bearing_deg(hull, post), min(hunter.best_kt, wanted_kt)
    return order


def _run_in(at: Situation, hunter: Squadron, place: Located) -> tuple[int, int, float]:
    """The course and speed that take her most nearly over the place in this move, and by how much she misses it."""
    hull, straight_deg = hunter.guide, bearing_deg(hunter.guide, place)
    if range_yd(hull, place) > helm.run_yd(hull.speed_kt, hunter.best_kt):
        return range_yd(hull, place), straight_deg, hunter.best_kt
    size, radius_yd = size_of(hunter.ship_class), helm.turning_radius_yd(at.theatre, hunter.ship_class)
    runs = []
    for ordered_kt in (*_ATTACK_KT, hunter.best_kt):
        speed_kt = helm.speed_after_kt(size, hunter.best_kt, hull.speed_kt, ordered_kt)
        for course_deg in ((straight_deg + swing_deg) % 360 for swing_deg in range(-60, 61, 5)):
            end = helm.sweep(hull, hull.course_deg, course_deg, helm.run_yd(hull.speed_kt, speed_kt), radius_yd).track[
                -1
            ]
            too_slow_yd = _OVER_HER_YD * 2 * (speed_kt < _ATTACK_KT[0])
            runs.append((_miss_yd(hull, end, place) + too_slow_yd, course_deg, ordered_kt))
    return min(runs, key=lambda run: (run[0] // 25, run[2], run[0]))


def _miss_yd(hull: Hull, end: Located, place: Located) -> int:
    ahead_yd, aside_yd = relative(hull, bearing_deg(hull, end), place)
    return abs(aside_yd) + max(0, -ahead_yd, ahead_yd - range_yd(hull, end))
