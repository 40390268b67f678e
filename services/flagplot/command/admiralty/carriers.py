"""Where the automatic admiral keeps a carrier force: within its planes' reach of the work, and out of reach of guns."""

from collections.abc import Iterator

from flagplot.command.admiralty import air_searches
from flagplot.command.admiralty.staff import Staff
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.orders_pb2 import Orders, Plot
from flagplot.rules.air_targets import prize
from flagplot.sea import grid
from flagplot.sea.units import TURN_MIN, TURNS_A_DAY

_STAND_OFF_ZONES, _TOO_NEAR_ZONES, _TOO_FAR_ZONES, _REACH_ZONES = 3, 1, 5, 8


def stations(staff: Staff, fleet_orders: Orders) -> Iterator[str]:
    """For those that the rest of his orders leave alone."""
    ordered = {order.fleet for order in fleet_orders.fleets}
    for fleet in (each for each in staff.free if staff.is_carrier_force(each) and each.id not in ordered):
        if staff.is_warlike(fleet) and (
            zone := _for_the_enemy(staff, fleet) or _in_support(staff, fleet, fleet_orders)
        ):
            lines = (
                staff.sortie(fleet, "intercept", "avoid", f"{pace} {zone}", f"wait {TURNS_A_DAY}")
                for pace in ("fast", "cruise")
            )
            yield (sortie := next((line for line in lines if staff.timetable(line)), ""))
            if sortie and fleet.port and not staff.has_a_flight_deck(fleet):
                yield from air_searches.from_the_billet(staff, fleet, zone)


def _standing_off(staff: Staff, fleet: Fleet, zone: str) -> str:
    ring = (
        each for each in staff.theatre.board.zones.values() if grid.zones_between(each.code, zone) == _STAND_OFF_ZONES
    )
    return min(ring, key=lambda each: (bool(each.coast), grid.zones_between(fleet.zone, each.code))).code


def _for_the_enemy(staff: Staff, fleet: Fleet) -> str:
    """It opens from heavy ships that are close, and closes those that are out of its reach if it has nothing to do."""
    fresh = [each for each in staff.picture.contacts if staff.minute - each.minute <= TURN_MIN and prize(each) > 1]
    nearest = min(fresh, key=lambda each: grid.zones_between(fleet.zone, each.zone), default=None)
    if nearest is None or fleet.plot.mission not in (Plot.MISSION_UNSPECIFIED, Plot.INTERCEPT):
        return ""
    apart = grid.zones_between(fleet.zone, nearest.zone)
    coming = any(grid.zones_between(stage.zone, nearest.zone) < _TOO_FAR_ZONES for stage in fleet.plot.stages)
    idle = staff.has_a_flight_deck(fleet) and not coming and (fleet in staff.ready or not fleet.port)
    if (apart <= _TOO_NEAR_ZONES and not fleet.port) or (idle and _TOO_FAR_ZONES <= apart <= _REACH_ZONES):
        return _standing_off(staff, fleet, nearest.zone)
    return ""


def _in_support(staff: Staff, fleet: Fleet, fleet_orders: Orders) -> str:
    """Short of the farthest point of an operation that is now beginning. Seaplanes go only with the heavy ships."""
    sailing = {order.fleet for order in fleet_orders.fleets if order.plot.stages}
    if not (staff.has_a_flight_deck(fleet) or any(staff.is_heavy(each) for each in staff.fleets if each.id in sailing)):
        return ""
    zones = [stage.zone for order in fleet_orders.fleets for stage in order.plot.stages]
    if not (fleet_orders.memorandum and zones and fleet in staff.ready):
        return ""
    return _standing_off(staff, fleet, max(zones, key=lambda zone: grid.zones_between(fleet.zone, zone)))
