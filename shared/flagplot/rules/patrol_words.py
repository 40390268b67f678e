"""Patrols and their orders, in words."""

from flagplot.engine.v1.patrols_pb2 import Patrol, PatrolOrder
from flagplot.rules.names import counted, name_of

QUARRY_WORDS = {
    Patrol.ANYTHING: "attack anything",
    Patrol.CRUISERS: "attack cruisers and larger",
    Patrol.CAPITAL_SHIPS: "attack capital ships",
    Patrol.TRANSPORTS: "attack transports",
    Patrol.NOTHING: "report only",
}


def boats_words(patrol: Patrol, boats: int) -> str:
    return counted(boats, "submarine" if patrol.kind == Patrol.SUBMARINE else "motor torpedo boat")


def wireless_words(silence: bool) -> str:
    return "wireless silence" if silence else "use wireless"


def order_words(order: PatrolOrder) -> str:
    clauses = [f"base {order.base}"] if order.base else []
    clauses += [f"patrol {order.zone}" if order.zone else "home"] if order.HasField("zone") else []
    clauses += [QUARRY_WORDS[order.quarry]] if order.quarry else []
    clauses += [wireless_words(order.wireless_silence)] if order.HasField("wireless_silence") else []
    return ", ".join(clauses)


def patrol_line(order: PatrolOrder) -> str:
    return f"{name_of(order.patrol)}: {order_words(order)}"
