"""The automatic admiral's orders to his squadrons: search, shadow, cover, and strike with an escort."""

import math
from collections.abc import Iterator, Sequence

from flagplot.command.admiralty import air_searches
from flagplot.command.admiralty.staff import Staff
from flagplot.command.reading.sheet import read_orders
from flagplot.engine.v1.aircraft_pb2 import Aircraft, AirOrder, Load, Squadron
from flagplot.engine.v1.fleet_pb2 import Fleet, Objective
from flagplot.engine.v1.orders_pb2 import Orders
from flagplot.rules import flight_plans as plans
from flagplot.rules.air_notation import air_order_line
from flagplot.rules.air_targets import prize
from flagplot.rules.aviation import Base, bases_on, is_carrier, squadrons_of, strength_of
from flagplot.rules.light import day_of
from flagplot.rules.names import name_of
from flagplot.sea.geometry import range_yd
from flagplot.sea.units import TURN_MIN

Unit = tuple[Base, Squadron]

_STRIKERS = (Aircraft.DIVE_BOMBER, Aircraft.TORPEDO)
# All that fighters can keep up within six hours a day for each crew (NWC J-10(b)): cover without and with an escort.
_COVER_SHARES, _ESCORT_SHARE = (3 / 8, 1 / 4), 1 / 3
# Fewer than this would be thrown away.
_LEAST_STRIKE = 4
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
        lines += [*_strikes(staff, units), *_fighters(staff, units)]
    wanted = read_orders(staff.theatre, staff.picture, staff.window, "\n".join(lines))[0].air
    spoken_for = {order.squadron for order in fleet_orders.air}
    changed = {each.id for _, each in own if each.id not in spoken_for and not _has_them(each, wanted)}
    orders = [air_order_line(order) for order in wanted if order.squadron in changed]
    at_sea = any(base.fleet and staff.has(base.fleet, is_carrier) and _is_out(base.fleet, plots) for base, _ in own)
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
    """A small squadron is worth sending for as long as it has half its planes."""
    return [
        (base, squadron)
        for base, squadron in _bombers(staff, units)
        if strength_of(squadron) >= min(_LEAST_STRIKE, squadron.crews.establishment / 2)
    ]


def _strikes(staff: Staff, units: Sequence[Unit]) -> Iterator[str]:
    """Each stands by for a report. With no ships to go for, dive bombers raid his objective in the morning."""
    strikers = _strikers(staff, units)
    for base, squadron in _bombers(staff, units):
        if (base, squadron) not in strikers and squadron.orders and not squadron.sorties:
            yield f"{name_of(squadron.id)}: stand down"
    for base, squadron in strikers:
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


def _fighters(staff: Staff, units: Sequence[Unit]) -> Iterator[str]:
    """Some of each squadron keep over its base by day, and some go with a strike, if there is any to go with."""
    makes, strikers = staff.theatre.aircraft, _strikers(staff, units)
    fighters = [each for _, each in units if makes[each.aircraft].role == Aircraft.FIGHTER]
    strikers.sort(key=lambda unit: makes[unit[1].aircraft].role != Aircraft.DIVE_BOMBER)
    for number, squadron in enumerate(fighters):
        name, planes = name_of(squadron.id), squadron.crews.establishment or strength_of(squadron)
        escorts = int(planes * _ESCORT_SHARE) if strikers else 0
        yield f"{name}: cover, {math.ceil(planes * _COVER_SHARES[bool(escorts)])} planes, daily"
        if escorts:
            yield f"{name}: escort {name_of(strikers[number % len(strikers)][1].id)}, {escorts} planes, daily"
