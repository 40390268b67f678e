"""An order that is overtaken on its way yields to the later one, but only in the matters that both speak of.

Every dispatch bears its time of origin, so whoever has both can tell which is the later.
"""

from collections.abc import Collection
from typing import TypeVar

from flagplot.engine.v1.orders_pb2 import FleetOrder
from flagplot.engine.v1.patrols_pb2 import PatrolOrder
from flagplot.engine.v1.troops_pb2 import TroopOrder
from flagplot.engine.v1.world_pb2 import World

Order = TypeVar("Order", FleetOrder, PatrolOrder, TroopOrder)

# The lists in a fleet's order, and what names the subject of each entry.
_LISTS = {"postings": "ship", "formation": "division", "leaders": "name", "battle_orders": "battle_order"}
_NO_MATTER = {"fleet", "patrol", "handling", "standing", *_LISTS}


def matters_of(order: Order) -> set[str]:
    if isinstance(order, TroopOrder):
        return {"errands"}
    matters = {field.name for field, _ in order.ListFields()} - _NO_MATTER
    if isinstance(order, FleetOrder):
        matters |= {field.name for field, _ in order.standing.ListFields()}
        matters |= {f"{name} {getattr(each, key)}" for name, key in _LISTS.items() for each in getattr(order, name)}
    return matters


def strike_out(order: Order, matters: Collection[str]) -> None:
    for part in (order, order.standing) if isinstance(order, FleetOrder) else (order,):
        for name in (field.name for field, _ in part.ListFields() if field.name in matters):
            part.ClearField(name)  # type: ignore[arg-type]
    for name, key in _LISTS.items():
        entries = getattr(order, name, [])
        for each in [each for each in entries if f"{name} {getattr(each, key)}" in matters]:
            entries.remove(each)


def give_way(world: World, recipient: str, order: Order, made_minute: int) -> bool:
    """Strikes out whatever a later order has settled. Returns whether there was any."""
    later = (each for each in world.last_orders if each.made_minute > made_minute)
    if settled := {each.matter for each in later if each.recipient == recipient} & matters_of(order):
        strike_out(order, settled)
    return bool(settled)


def note(world: World, recipient: str, order: Order, made_minute: int) -> None:
    for matter in sorted(matters_of(order)):
        world.last_orders.add(recipient=recipient, matter=matter, made_minute=made_minute)


def forget(world: World) -> None:
    """Those that are no later than every order still on its way, or held for its hour."""
    if world.last_orders:
        coming = (*world.signals, *world.awaiting_executive, *(traffic.content for traffic in world.traffic))
        made = (each.made_minute for each in coming if each.seat or each.HasField("order"))
        oldest_minute = min(made, default=world.minute)
        for stale in [each for each in world.last_orders if each.made_minute <= oldest_minute]:
            world.last_orders.remove(stale)
