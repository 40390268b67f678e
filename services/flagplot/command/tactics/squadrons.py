"""Dividing a fleet into the bodies that manoeuvre together: battle lines, cruisers, flotillas and cripples."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from flagplot.command.strength import worth
from flagplot.command.tactics.situation import CAPITAL, Situation
from flagplot.command.tactics.standing import InForce
from flagplot.engine.v1.battle_pb2 import BridgeOrder, Hull
from flagplot.engine.v1.bridge_pb2 import Code
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.rules.aviation import is_carrier
from flagplot.rules.condition import HEAVILY_DAMAGED_PCT, exact_damage_pct, is_shaken, silhouette_of
from flagplot.rules.helm import can_steer
from flagplot.rules.speed import passage_speed_kt
from flagplot.sea.arrays import Array
from flagplot.sea.geometry import centre, relative
from flagplot.sea.units import MOVE_MIN


class Role(Enum):
    LINE = auto()
    CRUISERS = auto()
    FLOTILLA = auto()
    # Cripples, and ships that are not built to fight.
    HELPLESS = auto()
    # Each by herself: an escort that is after a submarine, and a submarine.
    HUNTER = auto()
    BOATS = auto()


# A role, and a name for the ships that fill it together.
Body = tuple[Role, str]


class Helm(NamedTuple):
    """What a squadron is to do. With no speed given, it makes its best."""

    duty: BridgeOrder.Duty.ValueType
    course_deg: int
    speed_kt: float | None = None
    together: bool = False
    smoke: bool = False


@dataclass
class Squadron:
    role: Role
    # The guide first.
    ships: list[Ship]
    guide: Hull
    ship_class: ShipClass
    # Of its best ship.
    worth: int
    best_kt: float
    # Its last order; empty if it is newly formed.
    last: BridgeOrder
    # To each sighting, from whichever of its ships is nearest.
    ranges_yd: Array
    # From the flag, if it is manoeuvred from there.
    codes: InForce


def squadrons(at: Situation, hunters: Sequence[str] = ()) -> list[Squadron]:
    """The strongest first, which is the main body. Battleships form one line, and battlecruisers another."""
    leading: dict[str, ShipClass.Type.ValueType] = {}
    for ship in at.fleet.ships:
        ship_type = at.theatre.class_of(ship).type
        leading[ship.division] = min(ship_type, leading.get(ship.division, ship_type))
    body_of = {ship.id: _body(at, ship, leading[ship.division]) for ship in at.fleet.ships}
    body_of |= {ship: (Role.HUNTER, ship) for ship in hunters}
    ordered = _regroup_as_ordered(at, body_of)
    bodies: dict[Body, list[Ship]] = {}
    for ship in sorted(at.fleet.ships, key=lambda ship: ship.id):
        bodies.setdefault(body_of[ship.id], []).append(ship)
    last = {ship: order for order in at.lookout.standing for ship in order.ships}
    formed = [_formed(at, body[0], ships, last, ordered.get(body, InForce())) for body, ships in bodies.items()]
    lesser = {Role.HELPLESS: 1, Role.HUNTER: 2, Role.BOATS: 3}
    return sorted(formed, key=lambda each: (lesser.get(each.role, 0), at.fleet.ships[0] not in each.ships, -each.worth))


def _regroup_as_ordered(at: Situation, body_of: dict[str, Body]) -> dict[Body, InForce]:
    """Ships that are manoeuvred from the flag keep together. Their cripples fall out, unless all are crippled."""
    together: dict[str, list[str]] = {}
    for con in at.fleet.cons:
        manoeuvres, hunt = at.orders[con.ships[0]].manoeuvres, at.orders[con.ships[0]].get(Code.HUNT)
        for ship in con.ships if manoeuvres and not hunt else ():
            # Submarines form no line with other ships, and each stalks for herself.
            alone = body_of[ship][0] == Role.BOATS and at.orders[ship].get(Code.ATTACK, Code.RETIRE, Code.AF)
            apart = ship if alone else " boats" * (body_of[ship][0] == Role.BOATS)
            together.setdefault(f"{con.body}: {manoeuvres}{apart}", []).append(ship)
    ordered, following = {}, []
    for name, whole in together.items():
        ships = [ship for ship in whole if body_of[ship][0] != Role.HELPLESS] or whole
        body, codes = (
            (min((body_of[ship][0] for ship in ships), key=lambda role: role.value), name),
            at.orders[ships[0]],
        )
        if codes.get(Code.AF) and Role.BOATS not in (body[0], body_of[at.fleet.ships[0].id][0]):
            following += ships
        else:
            body_of |= dict.fromkeys(ships, body)
            ordered[body] = codes
    body_of |= dict.fromkeys(following, body_of[at.fleet.ships[0].id])
    return ordered


def _body(at: Situation, ship: Ship, leading: ShipClass.Type.ValueType) -> Body:
    ship_class = at.theatre.class_of(ship)
    if ship_class.type == ShipClass.SUBMARINE:
        return Role.BOATS, ship.id
    if is_crippled(at, ship, ship_class):
        return Role.HELPLESS, ship.id
    if is_carrier(ship_class):
        return Role.HELPLESS, "carriers"
    if leading in CAPITAL and ship_class.type <= ShipClass.ARMOURED_CRUISER:
        return Role.LINE, "battlecruisers" if leading == ShipClass.BATTLECRUISER else "battleships"
    if ship_class.type <= ShipClass.LIGHT_CRUISER:
        return Role.CRUISERS, f"{ship.division} {ship_class.type}"
    return Role.FLOTILLA if ship_class.type == ShipClass.DESTROYER else Role.HELPLESS, ship.division


def is_crippled(at: Situation, ship: Ship, ship_class: ShipClass) -> bool:
    if not (ship.above_water_millihits or ship.under_water_millihits or not ship.fuel_min):
        return False
    return (
        passage_speed_kt(at.theatre, ship) < 0.7 * ship_class.speed_kt
        or exact_damage_pct(ship, ship_class) >= HEAVILY_DAMAGED_PCT
        or not can_steer(ship, at.minute + MOVE_MIN)
        or is_shaken(ship, at.minute)
    )


def _formed(at: Situation, role: Role, ships: list[Ship], last: dict[str, BridgeOrder], codes: InForce) -> Squadron:
    """Ships keep the order that they had, and one that rejoins goes to the rear."""
    orders = [last[ship.id] for ship in ships if ship.id in last and last[ship.id].duty]
    order = max(orders, key=lambda order: len(order.ships), default=BridgeOrder())
    places = {ship: place for place, ship in enumerate(order.ships)}
    ships = in_line(at, ships, at.hulls[ships[0].id].course_deg) if not places else ships
    following = {ship for ship, codes in at.orders.items() if codes.get(Code.AF)}
    ships.sort(key=lambda ship: (ship.id in following, places.get(ship.id, len(places))))
    ship_class = max((at.theatre.class_of(ship) for ship in ships), key=lambda each: (each.tons, each.name))
    # The guide keeps a knot in hand, so that those astern can keep station.
    best_kt = max(0, min(passage_speed_kt(at.theatre, ship) for ship in ships) - (len(ships) > 1))
    ranges_yd = at.ranges_yd[[at.row[ship.id] for ship in ships]].min(axis=0)
    each = worth(at.theatre, silhouette_of(ship_class))
    return Squadron(role, ships, at.hulls[ships[0].id], ship_class, each, best_kt, order, ranges_yd, codes)


def in_line(at: Situation, ships: Sequence[Ship], course_deg: int) -> list[Ship]:
    """The order in which to deploy on a course: the division that lies farthest that way leads, and the rest follow."""
    divisions: dict[str, list[Ship]] = {}
    for ship in ships:
        divisions.setdefault(ship.division, []).append(ship)

    def lead_yd(division: list[Ship]) -> tuple[int, int]:
        ahead_yd, starboard_yd = relative(at.flagship, course_deg, centre(at.hulls[ship.id] for ship in division))
        return -ahead_yd, starboard_yd

    def astern_yd(ship: Ship) -> int:
        return -relative(at.flagship, at.hulls[ship.id].course_deg, at.hulls[ship.id])[0]

    return [ship for division in sorted(divisions.values(), key=lead_yd) for ship in sorted(division, key=astern_yd)]
