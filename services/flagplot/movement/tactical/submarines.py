"""Diving, surfacing and the battery, in one move (NWC I-1 to I-6, I-8, I-11 to I-13)."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from flagplot.engine.v1.battle_pb2 import BridgeOrder, Hull
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.submarines_pb2 import DivingOrder
from flagplot.rules import battery, diving
from flagplot.rules.names import listed, name_of
from flagplot.rules.periscope import KEPT_UP_S
from flagplot.rules.scene import Scene
from flagplot.sea.geometry import point, range_yd, relative, turn_deg
from flagplot.sea.units import MOVE_MIN

Crew = Sequence[tuple[Ship, Hull]]

_SECTION_BOATS, _SECTION_APART_YD = 3, 500  # NWC I-11, I-13(a)
# How far from line abreast, and from its course, a section may stray.
_ABREAST_YD, _STEADY_DEG = 250, 1
_CLOSE_BY_YD = 2_500


def trim(scene: Scene, order: BridgeOrder, ships: Crew, boats: Crew, dark: bool) -> list[BridgeOrder]:
    """Takes the boats to their depths, before they move. Gives the orders by which the ships then steer.

    Boats that cannot see each other keep no station. Only as a section do they at least keep clear.
    """
    if not boats:
        return [order]
    given = {each.ship: each for each in order.diving}
    for ship, hull in boats:
        _take_depth(scene, ship, hull, given.get(ship.id) or DivingOrder(depth_ft=ship.boat.depth_ft))
    _form_section(scene, order, [(ship, hull) for ship, hull in boats if diving.is_diving(ship)])
    blind = [ship for ship, _ in boats if diving.is_submerged(ship) and (dark or ship.boat.look.seconds < KEPT_UP_S)]
    for ship in blind:
        off_deg = abs(turn_deg(ship.boat.section_course_deg, order.course_deg))
        if _STEADY_DEG < off_deg < 180 - _STEADY_DEG:
            ship.boat.ClearField("section_course_deg")
    if not blind or len(ships) == 1:
        return [order]
    section = [ship.id for ship in blind if ship.boat.HasField("section_course_deg")]
    seeing = [ship.id for ship, _ in ships if ship not in blind]
    parts = [_part(order, seeing, order.turn), _part(order, section, BridgeOrder.TOGETHER)]
    parts += [_part(order, [ship.id], order.turn) for ship in blind if ship.id not in section]
    return [part for part in parts if part.ships]


def _part(order: BridgeOrder, ships: Sequence[str], turn: BridgeOrder.Turn.ValueType) -> BridgeOrder:
    part = BridgeOrder()
    part.CopyFrom(order)
    part.ships[:], part.turn = ships, turn
    for given_up in (part.abandoned, part.surrendered):
        given_up[:] = [ship for ship in given_up if ship in ships]
    return part


def _take_depth(scene: Scene, ship: Ship, hull: Hull, order: DivingOrder) -> None:
    boat, ship_class = ship.boat, scene.theatre.class_of(ship)
    bar = diving.why_not_dive(ship, ship_class, scene.world.minute) if order.depth_ft > 0 else ""
    depth_ft = min(max(order.depth_ft, diving.PERISCOPE_DEPTH_FT), ship_class.diving_depth_ft)
    boat.from_depth_ft, boat.depth_ft = boat.depth_ft, 0 if bar or order.depth_ft <= 0 else depth_ft
    boat.ClearField("look")
    if diving.at_periscope_depth(ship) and order.look.seconds:
        boat.look.CopyFrom(order.look)
    boat.charging = order.charge and not boat.depth_ft and boat.battery.used_ppm > 0
    boat.signalled, boat.conned_minute = order.recognition_signal and boat.depth_ft > 0, scene.world.minute
    if not boat.depth_ft:
        boat.ClearField("section_course_deg")
    if boat.depth_ft == boat.from_depth_ft:
        return
    if diving.is_diving(ship):
        boat.dived_minute = scene.world.minute
    deed = f"goes to {boat.depth_ft} feet" if boat.depth_ft else f"is forced up: {bar}" if bar else "surfaces"
    text, pct = f"{name_of(ship.id)} {deed}.", battery.charge_pct(boat.battery)
    terms = [
        Term(rule="NWC I-2", label="from", value=f"{boat.from_depth_ft} feet" if boat.from_depth_ft else "the surface"),
        Term(rule="NWC I-5", label="battery", value=f"{pct:.0f}%"),
    ]
    scene.record(Event.DEPTH_CHANGED, text, ship.id, at=point(hull), rule="NWC I-2", terms=terms)
    if bar:
        scene.tell(hull.fleet, News.BRIDGE, text)


def _form_section(scene: Scene, order: BridgeOrder, boats: Crew) -> None:
    """NWC I-13(a), (b), (h): of boats that dive together, in line abreast and well apart."""
    if not 1 < len(boats) <= _SECTION_BOATS:
        return
    guide = boats[0][1]
    aheads_yd, abeams_yd = zip(*(relative(guide, guide.course_deg, hull) for _, hull in boats), strict=True)
    apart_yd = min(far - near for near, far in pairwise(sorted(abeams_yd)))
    if max(map(abs, aheads_yd)) <= _ABREAST_YD and apart_yd >= _SECTION_APART_YD:
        for ship, _ in boats:
            ship.boat.section_course_deg = guide.course_deg
        names = listed([name_of(ship.id) for ship, _ in boats])
        scene.tell(order.fleet, News.BRIDGE, f"{names} dive as a section, on {guide.course_deg:03} (NWC I-13).")


def work_batteries(scene: Scene, ships: Crew) -> None:
    """Once they have moved. The move in which a boat dives counts, and that in which she comes up does not (I-3)."""
    for ship, hull in ships:
        if diving.is_submerged(ship):
            mean_kt = (hull.from_speed_kt + hull.speed_kt) / 2
            cells, one_hour_kt = ship.boat.battery, scene.theatre.class_of(ship).submerged_kt
            battery.run(cells, mean_kt, one_hour_kt, MOVE_MIN)
        elif ship.boat.charging:
            diving.charge(scene.theatre, ship, hull.speed_kt, MOVE_MIN)


def hear_depth_charges(
    scene: Scene, orders: Iterable[BridgeOrder], ships: Mapping[str, Ship], hulls: Mapping[str, Hull]
) -> None:
    """Once all have moved."""
    for escort in (ships[each.ship] for order in orders for each in order.depth_charges if each.ship in hulls):
        aboard, overhead = diving.depth_charges_aboard(escort, scene.theatre.class_of(escort)), hulls[escort.id]
        for ship in ships.values() if aboard and diving.depth_charges_a_move(overhead.speed_kt) else ():
            if diving.is_submerged(ship) and range_yd(hulls[ship.id], overhead) <= _CLOSE_BY_YD:
                ship.boat.hunted_minute = scene.world.minute


def surface(fleet: Fleet) -> None:
    """A fleet on its plot is on the surface."""
    for ship in (ship for ship in fleet.ships if ship.HasField("boat")):
        for state in ("depth_ft", "from_depth_ft", "look", "charging", "signalled", "section_course_deg"):
            ship.boat.ClearField(state)
