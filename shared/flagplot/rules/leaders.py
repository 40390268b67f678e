"""Flag officers, and which of those in a fleet commands it (NCC 16.0)."""

from collections.abc import Iterable

from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.orders_pb2 import Leader, Window


def superiors(name: str, leaders: Iterable[Leader]) -> list[str]:
    """Up the chain of command, as far as these leaders show it. It stops before it would repeat a name."""
    reports_to, chain = {leader.name: leader.reports_to for leader in leaders}, list[str]()
    while (name := reports_to.get(name, "")) and name not in chain:
        chain.append(name)
    return chain


def hoist_flag(fleet: Fleet) -> None:
    """The senior of those who answer to nobody present takes command and, out of action, leads the fleet."""
    present = {leader.name for leader in fleet.leaders}
    answering = {name for name in present if present.intersection(superiors(name, fleet.leaders))}
    fleet.leaders.sort(key=lambda leader: (leader.name in answering, leader.seniority))
    if fleet.leaders and fleet.pace != Fleet.IN_ACTION:
        flagship = fleet.leaders[0].ship
        fleet.ships.sort(key=lambda ship: ship.id != flagship)


def commands(window: Window, seat: str) -> bool:
    """Whether the window's holder may order a force that belongs to this seat of his side."""
    return window.chief or window.seat == seat
