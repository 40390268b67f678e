"""Guns, torpedoes, lights and mines as the flag has ordered them, in place of what the captain would choose."""

from collections.abc import Iterator, MutableSequence
from typing import Protocol, TypeVar

from flagplot.command.tactics import attacks
from flagplot.command.tactics.depth_charges import pattern
from flagplot.command.tactics.minelaying import line_of_mines
from flagplot.command.tactics.situation import Situation
from flagplot.command.tactics.squadrons import Squadron
from flagplot.command.tactics.standing import InForce
from flagplot.engine.v1.battle_pb2 import BridgeOrder, FireOrder, Light, MineLine, Sign, TorpedoOrder
from flagplot.engine.v1.bridge_pb2 import Code
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.rules.codes import MINE_WORDS, SHELL
from flagplot.rules.conning import CLOSING_UP_MIN, at_stations_since
from flagplot.rules.diving import (
    PERISCOPE_DEPTH_FT,
    depth_charges_a_move,
    depth_charges_aboard,
    is_submarine,
    is_submerged,
)
from flagplot.rules.hydrophones import BEARING_ERROR_DEG
from flagplot.rules.names import name_of
from flagplot.rules.tubes import as_set, can_train
from flagplot.sea.geometry import turn_deg

# The arcs of SOP's four directions, as degrees from right ahead and the most to either side of that.
_ARCS = {"B": (0, 45), "S": (90, 90), "N": (180, 45), "P": (270, 90)}
_ANGLED_DEG = 90  # NWC G-205


class _OfAShip(Protocol):
    ship: str


_Order = TypeVar("_Order", bound=_OfAShip)


def _withdraw(orders: MutableSequence[_Order], ship: Ship) -> list[_Order]:
    hers = [each for each in orders if each.ship == ship.id]
    for each in hers:
        orders.remove(each)
    return hers


def amend(at: Situation, squadron: Squadron, order: BridgeOrder) -> Iterator[str]:
    """Changes the captain's order. Gives what the ships have to report of orders that they could not carry out."""
    for ship in squadron.ships:
        codes, since = at.orders.get(ship.id), at_stations_since(at.theatre, at.picture, at.fleet, ship.id)
        given_up = codes and codes.get(Code.AA, Code.AZ)
        if given_up:
            (order.abandoned if given_up.kind == Code.AA else order.surrendered).append(ship.id)
        if given_up or since is None or at.minute < since + CLOSING_UP_MIN:
            _withdraw(order.fire, ship)
            _withdraw(order.torpedoes, ship)
            _withdraw(order.lights, ship)
            _withdraw(order.mines, ship)
            _withdraw(order.depth_charges, ship)
        elif codes:
            _lay_guns(at, ship, codes, order)
            _show_lights(at, ship, codes, order)
            yield from _launch(at, squadron, ship, codes, order)
            yield from _drop(at, ship, codes, order)
            layers = [each for each in squadron.ships if each.mines]
            if (mines := codes.get(Code.MINES)) and layers[-1:] == [ship]:
                _withdraw(order.mines, ship)
                kind: MineLine.Kind.ValueType = next(kind for kind in MINE_WORDS if kind == mines.number)
                order.mines.append(line_of_mines(at, ship, kind))
        if codes and (smoke := codes.get(Code.KX)):
            order.smoke = not smoke.negative


def _lay_guns(at: Situation, ship: Ship, codes: InForce, order: BridgeOrder) -> None:
    """With no target named, a battery takes the captain's, or else the nearest that the ship can see."""
    batteries, shell = at.theatre.class_of(ship).batteries, codes.get(*SHELL)
    chosen = {fire.battery: fire for fire in _withdraw(order.fire, ship)}
    row = at.row[ship.id]
    nearest = at.nearest(at.ranges_yd[row], at.seen_from[row]) if at.sightings else None
    for index in range(len(batteries)):
        code, usual = codes.battery(index, len(batteries)), chosen.get(index)
        if code.negative if code else codes.get(Code.CEASE_FIRE) or not usual:
            continue
        fire = FireOrder(ship=ship.id, battery=index)
        fire.common = shell.kind == Code.COMMON if shell else bool(usual and usual.common)
        if code:
            fire.local_control, fire.coordinated, fire.half = code.kind == Code.BL, code.kind == Code.BV, code.failed
        for track in (code and code.tracks) or [each.track for each in (usual or nearest,) if each]:
            fire.track = track
            order.fire.append(fire)


def _show_lights(at: Situation, ship: Ship, codes: InForce, order: BridgeOrder) -> None:
    """Their bearings are from right ahead. A ship that is to hold her fire shows none unasked."""
    kinds = {Code.IS: Light.STAR_SHELL, Code.IL: Light.SEARCHLIGHT}
    ordered = [code for code in codes.codes if code.kind in kinds]
    usual = [each for each in _withdraw(order.lights, ship) if all(kinds[code.kind] != each.kind for code in ordered)]
    order.lights.extend(() if codes.get(Code.CEASE_FIRE) else usual)
    for code in (code for code in ordered if not code.negative):
        bearing_deg = (order.course_deg + code.number) % 360
        order.lights.add(kind=kinds[code.kind], ship=ship.id, bearing_deg=bearing_deg, range_yd=code.range_yd)


def _drop(at: Situation, ship: Ship, codes: InForce, order: BridgeOrder) -> Iterator[str]:
    drop = codes.get(Code.DROP)
    if drop or codes.get(Code.CEASE_FIRE):
        _withdraw(order.depth_charges, ship)
    if drop and depth_charges_aboard(ship, at.theatre.class_of(ship)):
        order.depth_charges.append(pattern(at, ship, drop.number, drop.depth_ft))
        if not depth_charges_a_move(order.speed_kt):
            yield f"{name_of(ship.id)} drops no depth charges under 11 knots (NWC I-9)."


def _arc_deg(ship_class: ShipClass, code: Code) -> int:
    return _ANGLED_DEG if is_submarine(ship_class) else _ARCS[code.side][1]


def _by_sound(at: Situation, ship: Ship, launches: list[Code], course_deg: int, salvo: int) -> TorpedoOrder | None:
    """NWC G-214: down the bearing heard that is nearest the middle of the arc, spread to cover its error."""
    heard = [sign for sign in at.lookout.signs if sign.kind == Sign.PROPELLERS and sign.heard_by == ship.id]
    aims = [
        (off_deg, sign.bearing_deg, min(salvo, code.number or salvo))
        for code in launches
        for sign in heard
        if (off_deg := abs(turn_deg(course_deg + _ARCS[code.side][0], sign.bearing_deg))) <= _ANGLED_DEG
    ]
    if not aims:
        return None
    _, bearing_deg, count = min(aims)
    spread_deg = 2 * BEARING_ERROR_DEG * (count - 1)
    return TorpedoOrder(
        ship=ship.id, torpedoes=count, course_deg=bearing_deg, spread_deg=spread_deg, depth_ft=13, by_sound=True
    )


def _launch(at: Situation, squadron: Squadron, ship: Ship, codes: InForce, order: BridgeOrder) -> Iterator[str]:
    """A ship that is steered from the flag fires no torpedo unasked. None is wasted where it could not reach."""
    launches = [code for code in codes.codes if code.kind == Code.TL]
    if launches or codes.get(Code.COURSE, Code.TR, Code.CEASE_FIRE):
        _withdraw(order.torpedoes, ship)
    ship_class, hull = at.theatre.class_of(ship), at.hulls[ship.id]
    if not (launches and ship.torpedoes):
        return
    course = attacks.expected_track(at, squadron, order, hull, ship_class)
    if not (salvo := attacks.salvo_ready(at, ship, min(order.speed_kt, hull.speed_kt))):
        yield f"{name_of(ship.id)} cannot use her tubes."
        return
    depth = codes.get(Code.DIVE)
    if is_submerged(ship) and (not at.lookout.sightings or (depth and depth.number > PERISCOPE_DEPTH_FT)):
        blind = _by_sound(at, ship, launches, course.course_deg, salvo)
        order.torpedoes.extend([blind] if blind else [])
        yield f"{name_of(ship.id)} {'fires by sound' if blind else 'has nothing in sight or hearing to fire at'}."
        return
    shots = [
        (aim.run_yd, not fast, index, aim.course_deg, code.number)
        for code in launches
        for index, target in enumerate(at.lookout.sightings)
        if not code.tracks or target.track in code.tracks
        for fast in (True, False)
        if (aim := attacks.shot(course.track[-1], target, torpedo := as_set(ship_class.tubes.torpedo, fast))).run_yd
        <= torpedo.run_yd
        and abs(turn_deg(course.course_deg + _ARCS[code.side][0], aim.course_deg)) <= _arc_deg(ship_class, code)
        and can_train(ship_class, course.course_deg, aim.course_deg)
    ]
    if not shots:
        yield f"{name_of(ship.id)} holds her torpedoes: no target on that side is within their run."
        return
    _, slow, index, course_deg, count = min(shots)
    order.torpedoes.append(attacks.spread(at, ship, index, course_deg, min(salvo, count or salvo), fast=not slow))
