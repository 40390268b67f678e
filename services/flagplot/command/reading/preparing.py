"""The clauses that may be given only before play begins: where a fleet starts, and what it is called (NCC 3.0)."""

from flagplot.command.reading.draft import Clauses, Draft
from flagplot.command.reading.lines import Illegal
from flagplot.command.reading.organising import free_fleet_name
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.orders_pb2 import Berth, FleetOrder
from flagplot.rules.names import listed, name_of
from flagplot.rules.organisation import start_at

CLAUSES = Clauses()


@CLAUSES.clause(r"starts? (?:at|in|from) (.+)")
def _start(draft: Draft, typed: str) -> None:
    name, port = name_of(draft.fleet.id), draft.port_named(typed)
    if draft.picture.minute:
        raise Illegal(f"Starting ports are chosen before the first turn (NCC 3.0). To sail there, write: {port.name}.")
    if not draft.fleet.may_start_at:
        raise Illegal(f"{name} has no choice of where it starts (NCC 3.0). To sail there, write: {port.name}.")
    if port.name not in draft.fleet.may_start_at:
        raise Illegal(f"{name} may start only at {listed(draft.fleet.may_start_at, 'or')} (NCC 3.0).")
    if draft.marks:
        raise Illegal(f'Put "start at {port.name}" first on the line, since the route begins there.')
    draft.order.start.CopyFrom(Berth(port=port.name, zone=port.zone, at=port.anchorage, dockyard=port.dockyard))
    placed = Fleet()
    placed.CopyFrom(draft.fleet)
    start_at(placed, draft.order.start)
    draft.fleet = placed


@CLAUSES.clause(r"rename(?: as| to)? (.+)")
def _rename(draft: Draft, typed: str) -> None:
    if draft.picture.minute:
        raise Illegal("Fleets are renamed before the first turn (NCC 3.0). A detachment is named when it parts.")
    draft.order.new_name = free_fleet_name(draft, typed, "rename as Force B")


def is_put_off(order: FleetOrder) -> bool:
    """Whether it is to take effect after play has begun."""
    return bool(order.handling.send_at or order.handling.execute_at or order.handling.executive)


def check_timing(order: FleetOrder) -> None:
    if is_put_off(order) and (order.new_name or order.HasField("start")):
        raise Illegal("A fleet's port and name are settled before play begins, so this order cannot wait (NCC 3.0).")
