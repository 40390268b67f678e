"""Dividing a fleet into the bodies that manoeuvre together: battle lines, cruisers, flotillas and cripples."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from flagplot.command.strength import worths_by_type
from flagplot.command.tactics.situation import CAPITAL, Situation
from flagplot.command.tactics.standing import InForce
from flagplot.engine.v1.battle_pb2 import BridgeOrder, Hull
from flagplot.engine.v1.bridge_pb2 import Code
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.rules.aviation import is_carrier
from flagplot.rules.condition import HEAVILY_DAMAGED_PCT, damage_millihits, exact_damage_pct, is_shaken
from flagplot.rules.helm import can_steer
from flagplot.rules.speed import passage_speed_kt, slowest_kt
from flagplot.sea.arrays import Array
from flagplot.sea.geometry import centre, relative
from flagplot.sea.units import MOVE_MIN


class Role(IntEnum):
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
    # Whether it could attack with torpedoes, once that has been asked.
    ready: bool | None = None


class _Last(NamedTuple):
    order: BridgeOrder
    ships: list[str]


def squadrons(at: Situation, hunters: Sequence[str] = ()) -> list[Squadron]:
    """The strongest first, which is the main body. Battleships form one line, and battlecruisers another."""
    leading: dict[str, ShipClass.Type.ValueType] = {}
    divisions = {ship_id: ship.division for ship_id, ship in at.ships.items()}
    for ship_id, division in divisions.items():
        if division not in leading or at.built[ship_id].type < leading[division]:
            leading[division] = at.built[ship_id].type
    body_of = {ship: _body(at, ship, division, leading[division]) for ship, division in divisions.items()}
    body_of |= {ship: (Role.HUNTER, ship) for ship in hunters}
    ordered = _regroup_as_ordered(at, body_of)
    bodies: dict[Body, list[str]] = {}
    for ship_id in sorted(at.ships):
        bodies.setdefault(body_of[ship_id], []).append(ship_id)
    standing = [_Last(order, list(order.ships)) for order in at.lookout.standing]
    last = {ship: each for each in standing for ship in each.ships}
    formed = {body: _formed(at, body[0], ships, last, ordered.get(body, InForce())) for body, ships in bodies.items()}
    lesser, flag = {Role.HELPLESS: 1, Role.HUNTER: 2, Role.BOATS: 3}, formed[body_of[at.flagship.ship]]
    return sorted(formed.values(), key=lambda each: (lesser.get(each.role, 0), each is not flag, -each.worth))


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
            (min(body_of[ship][0] for ship in ships), name),
            at.orders[ships[0]],
        )
        if codes.get(Code.AF) and Role.BOATS not in (body[0], body_of[at.fleet.ships[0].id][0]):
            following += ships
        else:
            body_of |= dict.fromkeys(ships, body)
            ordered[body] = codes
    body_of |= dict.fromkeys(following, body_of[at.fleet.ships[0].id])
    return ordered


def _body(at: Situation, ship: str, division: str, leading: ShipClass.Type.ValueType) -> Body:
    built = at.built[ship]
    if built.is_submarine:
        return Role.BOATS, ship
    if is_crippled(at, at.ships[ship], built.ship_class):
        return Role.HELPLESS, ship
    if is_carrier(built.ship_class):
        return Role.HELPLESS, "carriers"
    if leading in CAPITAL and built.type <= ShipClass.ARMOURED_CRUISER:
        return Role.LINE, "battlecruisers" if leading == ShipClass.BATTLECRUISER else "battleships"
    if built.type <= ShipClass.LIGHT_CRUISER:
        return Role.CRUISERS, f"{division} {built.type}"
    return Role.FLOTILLA if built.type == ShipClass.DESTROYER else Role.HELPLESS, division


def is_crippled(at: Situation, ship: Ship, ship_class: ShipClass) -> bool:
    if ship.fuel_min and not damage_millihits(ship):
        return False
    return (
        passage_speed_kt(at.theatre, ship) < 0.7 * ship_class.speed_kt
        or exact_damage_pct(ship, ship_class) >= HEAVILY_DAMAGED_PCT
        or not can_steer(ship, at.minute + MOVE_MIN)
        or is_shaken(ship, at.minute)
    )


def _formed(at: Situation, role: Role, ids: list[str], last: dict[str, _Last], codes: InForce) -> Squadron:
    """Ships keep the order that they had, and one that rejoins goes to the rear."""
    orders = [last[ship] for ship in ids if ship in last and last[ship].order.duty]
    order, led = max(orders, key=lambda each: len(each.ships), default=_Last(BridgeOrder(), []))
    places = {ship: place for place, ship in enumerate(led)}
    if not places:
        ids = [ship.id for ship in in_line(at, [at.ships[ship] for ship in ids], at.hulls[ids[0]].course_deg)]
    following = {ship for ship in ids if ship in at.orders and at.orders[ship].get(Code.AF)}
    ids.sort(key=lambda ship: (ship in following, places.get(ship, len(places))))
    ships = [at.ships[ship] for ship in ids]
    best = max((at.built[ship] for ship in ids), key=attrgetter("tons", "name"))
    # The guide keeps a knot in hand, so that those astern can keep station.
    best_kt = max(0, slowest_kt(at.theatre, ships) - (len(ships) > 1))
    ranges_yd = np.minimum.reduce(at.ranges_yd.take([at.row[ship] for ship in ids], axis=0))
    each = worths_by_type(at.theatre)[best.type]
    return Squadron(role, ships, at.hulls[ids[0]], best.ship_class, each, best_kt, order, ranges_yd, codes)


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
