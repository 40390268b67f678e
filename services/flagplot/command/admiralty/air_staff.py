"""The automatic admiral's orders to his squadrons: search, shadow, cover, lay smoke, and strike with an escort."""

import math
from collections.abc import Iterator, Sequence

from flagplot.command.admiralty import air_searches
from flagplot.command.admiralty.staff import Staff
from flagplot.command.reading.sheet import read_orders
from flagplot.engine.v1.aircraft_pb2 import Aircraft, AirOrder, Flight, Load, Squadron
from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Fleet, Objective
from flagplot.engine.v1.orders_pb2 import Orders
from flagplot.rules import flight_plans as plans
from flagplot.rules.air_notation import air_order_line
from flagplot.rules.air_targets import is_spent, prize
from flagplot.rules.aviation import Base, bases_on, squadrons_of, strength_of
from flagplot.rules.catapults import smoker_of
from flagplot.rules.light import day_of, is_day
from flagplot.rules.names import name_of
from flagplot.sea.geometry import range_yd
from flagplot.sea.units import TURN_MIN, ZONE_YD

Unit = tuple[Base, Squadron]

_STRIKERS = (Aircraft.DIVE_BOMBER, Aircraft.TORPEDO)
# All that fighters can keep up within six hours a day for each crew (NWC J-10(b)): cover without and with an escort.
_COVER_SHARES, _ESCORT_SHARE = (3 / 8, 1 / 4), 1 / 3
# Of a fighter's radius: farther off, its time over a convoy would be too short.
_CONVOY_SHARE = 1 / 3
# Heavy ships that are reported as near as this may be in action within the turn.
_MENACING_YD = 2 * ZONE_YD
# Objectives that are not served by bombing the place.
_NOT_FOR_BOMBING = (Objective.GUARD, Objective.MINE)


def air_orders(staff: Staff, fleet_orders: Orders) -> list[str]:
    """Only for squadrons whose waiting orders are not already what he wants. His own plan's lines come first."""
    own = [unit for unit in squadrons_of(bases_on(staff.picture)) if _is_his(staff, *unit)]
    if not own:
        return []
    plots = {order.fleet: order.plot for order in fleet_orders.fleets if order.HasField("plot")}
    lines: list[str] = []
    for_airships = air_searches.airship_sectors(staff, own)
    for station in dict.fromkeys(base.station.id for base, _ in own):
        units = [(base, squadron) for base, squadron in own if base.station.id == station]
        lines += air_searches.searches(staff, units, plots, for_airships)
        lines += [*_strikes(staff, units), *_smokers(staff, units), *_fighters(staff, units, plots)]
    wanted = read_orders(staff.theatre, staff.picture, staff.window, "\n".join(lines))[0].air
    spoken_for = {order.squadron for order in fleet_orders.air}
    changed = {each.id for _, each in own if each.id not in spoken_for and not _has_them(each, wanted)}
    orders = [air_order_line(order) for order in wanted if order.squadron in changed]
    # Only a flight deck at sea is worth his attention every turn.
    at_sea = any(base.fleet and staff.has_a_flight_deck(base.fleet) and _is_out(base.fleet, plots) for base, _ in own)
    return orders + ["Wake: 1 turn"] * (at_sea and not fleet_orders.wake_in_turns)


def _is_his(staff: Staff, base: Base, squadron: Squadron) -> bool:
    return base.station.seat == staff.window.seat and bool(strength_of(squadron))


def _is_out(fleet: Fleet, plots: air_searches.Plots) -> bool:
    return bool(not fleet.port or plots.get(fleet.id, fleet.plot).stages)


def _has_them(squadron: Squadron, wanted: Sequence[AirOrder]) -> bool:
    def words(orders: Sequence[AirOrder]) -> list[str]:
        return [air_order_line(each) for each in orders if each.squadron == squadron.id]

    return words(squadron.orders) == words(wanted)


def _bombers(staff: Staff, units: Sequence[Unit]) -> list[Unit]:
    return [unit for unit in units if staff.theatre.aircraft[unit[1].aircraft].role in _STRIKERS]


def _strikers(staff: Staff, units: Sequence[Unit]) -> list[Unit]:
    return [unit for unit in _bombers(staff, units) if not is_spent(unit[1])]


def _strikes(staff: Staff, units: Sequence[Unit]) -> Iterator[str]:
    """Each stands by for a report. With no ships to go for, dive bombers raid his objective in the morning."""
    for _, squadron in _bombers(staff, units):
        standing_by = any(each.mission == Flight.STRIKE for each in squadron.orders)
        if standing_by and is_spent(squadron) and not squadron.sorties:
            yield f"{name_of(squadron.id)}: stand down"
    for base, squadron in _strikers(staff, units):
        name, make = name_of(squadron.id), staff.theatre.aircraft[squadron.aircraft]
        if make.role == Aircraft.DIVE_BOMBER and (place := _to_be_bombed(staff, base, squadron)):
            yield f"{name}: strike {place}, bombs"
        yield f"{name}: strike on report, daily"


def _to_be_bombed(staff: Staff, base: Base, squadron: Squadron) -> str:
    theatre, make = staff.theatre, staff.theatre.aircraft[squadron.aircraft]
    reach_yd = plans.radius_yd(theatre, make, Load(bombs=make.bombs, bomb_lb=make.bomb_lb))
    sunrise = day_of(theatre.regions[theatre.board.zones[base.station.zone].region], staff.minute).sunrise_minute
    recent = (each for each in staff.picture.contacts if staff.minute - each.minute <= 2 * TURN_MIN and prize(each))
    ships_about = any(range_yd(base.station.at, each.at) <= 2 * reach_yd for each in recent)
    # By the second window of the day his searches are in.
    if ships_about or squadron.sorties or not TURN_MIN // 2 < staff.minute - sunrise <= TURN_MIN * 3 // 2:
        return ""
    aims = (each for each in (*staff.briefing.objectives, *staff.picture.demands) if each.kind not in _NOT_FOR_BOMBING)
    ports = (theatre.board.ports[each.place] for each in aims if each.place)
    hostile = (port for port in ports if theatre.holds(theatre.enemy_of(staff.side), port.country))
    return next((port.name for port in hostile if range_yd(base.station.at, port.anchorage) <= reach_yd), "")


def _smokers(staff: Staff, units: Sequence[Unit]) -> Iterator[str]:
    """A carrier that has big guns close by day sends up a curtain: by bombers too few to strike, or else by scouts."""
    theatre, fleet = staff.theatre, units[0][0].fleet
    if not fleet or fleet.port or not staff.is_carrier_force(fleet) or not _is_menaced(staff, fleet):
        return
    squadrons = [each for _, each in units]
    if any(each.order.load.smoke_lb and not each.overdue for squadron in squadrons for each in squadron.sorties):
        return
    spent = [each for _, each in _bombers(staff, units) if is_spent(each)]
    for squadron in (*spent, *(each for each in squadrons if theatre.aircraft[each.aircraft].role == Aircraft.SCOUT)):
        if (smoker := smoker_of(theatre.aircraft[squadron.aircraft])) and squadron.planes >= smoker.planes:
            yield f"{name_of(squadron.id)}: attend, smoke"
            return


def _is_menaced(staff: Staff, fleet: Fleet) -> bool:
    """While there will still be light when the tanks are rigged."""
    region = staff.theatre.regions[staff.theatre.board.zones[fleet.zone].region]
    fresh = (each for each in staff.picture.contacts if staff.minute - each.minute <= TURN_MIN)
    near = (group.silhouette for each in fresh if range_yd(fleet.at, each.at) <= _MENACING_YD for group in each.groups)
    return is_day(region, staff.minute + TURN_MIN) and any(
        each.size in (Silhouette.LARGE, Silhouette.INTERMEDIATE) and each.type <= ShipClass.DESTROYER for each in near
    )


def _fighters(staff: Staff, units: Sequence[Unit], plots: air_searches.Plots) -> Iterator[str]:
    """Some of each squadron keep over its base by day, and some go with a strike, if there is any to go with.

    A convoy that is near has the cover of the second squadron, or half that of an only one.
    """
    makes, strikers = staff.theatre.aircraft, _strikers(staff, units)
    fighters = [unit for unit in units if makes[unit[1].aircraft].role == Aircraft.FIGHTER]
    strikers.sort(key=lambda unit: makes[unit[1].aircraft].role != Aircraft.DIVE_BOMBER)
    for number, (base, squadron) in enumerate(fighters):
        name, planes = name_of(squadron.id), squadron.crews.establishment or strength_of(squadron)
        escorts = int(planes * _ESCORT_SHARE) if strikers else 0
        cover = math.ceil(planes * _COVER_SHARES[bool(escorts)])
        convoy = _convoy_near(staff, base, makes[squadron.aircraft], plots)
        lent = 0 if not convoy else cover // 2 if len(fighters) == 1 else cover * (number % 2)
        if cover > lent:
            yield f"{name}: cover, {cover - lent} planes, daily"
        if lent:
            yield f"{name}: cover {convoy}, {lent} planes, daily"
        if escorts:
            yield f"{name}: escort {name_of(strikers[number % len(strikers)][1].id)}, {escorts} planes, daily"


def _convoy_near(staff: Staff, base: Base, make: Aircraft, plots: air_searches.Plots) -> str:
    """The name of the other fleet at sea that has most transports, of those within easy reach."""

    def transports(fleet: Fleet) -> int:
        return sum(staff.theatre.class_of(ship).type == ShipClass.TRANSPORT for ship in fleet.ships)

    reach_yd = _CONVOY_SHARE * plans.radius_yd(staff.theatre, make, Load())
    out = (each for each in staff.fleets if each.id != base.station.id and _is_out(each, plots) and transports(each))
    convoy = max((each for each in out if range_yd(base.station.at, each.at) <= reach_yd), key=transports, default=None)
    return name_of(convoy.id) if convoy else ""
