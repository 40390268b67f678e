"""Laying mines in battle, along a ship's track (NWC H-10, H-13, H-14, H-22)."""

from collections.abc import Mapping

from flagplot.engine.v1.battle_pb2 import Hull, MineLine, MineOrder
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.engine.v1.torpedo_mine_pb2 import RunTorpedoesRequest, RunTorpedoesResponse
from flagplot.rules.condition import above_water_pct
from flagplot.rules.helm import is_stunned
from flagplot.rules.names import counted, name_of
from flagplot.rules.theatre import Theatre
from flagplot.sea.geometry import Position, bearing_deg, offset, point, range_yd
from flagplot.sea.units import MILE_YD, nearest

_FASTEST_KT, _LEAST_INTERVAL_S = 30, 3  # NWC H-13(a)
_SUBMARINE_INTERVAL_S = 15  # NWC H-13(b)
_LEAST_SPACING_FT = 250  # NWC H-14


def interval_s(speed_kt: float, spacing_ft: int) -> int:
    """NWC H-13(c), worked out and not read from the misprinted table (ruling O19)."""
    return nearest(spacing_ft * 3_600 / (speed_kt * 3 * MILE_YD))


def fit_to_lay(ship: Ship, ship_class: ShipClass, aboard: int) -> int:
    """NWC H-22."""
    damage_pct = above_water_pct(ship, ship_class)
    return 0 if damage_pct >= 50 else aboard * (100 - damage_pct) // 100


def lay(
    theatre: Theatre, request: RunTorpedoesRequest, ships: Mapping[str, Ship], response: RunTorpedoesResponse
) -> None:
    """A ship lays one line in a move, from where she began it. She carries as many dummies as she can mines."""
    orders = {order.ship: order for bridge in request.orders for order in bridge.mines}
    hulls = {hull.ship: hull for hull in request.battle.hulls}
    for ship_id in sorted(orders.keys() & hulls.keys() & ships.keys()):
        order, hull, ship = orders[ship_id], hulls[ship_id], ships[ship_id]
        ship_class, dummy = theatre.class_of(ship), order.kind == MineLine.DUMMY
        dropped = sum(line.mines for line in response.mine_lines if (line.ship, line.kind) == (ship_id, MineLine.DUMMY))
        most = min(order.mines, fit_to_lay(ship, ship_class, ship_class.mines - dropped if dummy else ship.mines))
        if not 0 < hull.speed_kt <= _FASTEST_KT or is_stunned(ship, request.minute):
            continue
        least_s = _SUBMARINE_INTERVAL_S if ship_class.type == ShipClass.SUBMARINE else _LEAST_INTERVAL_S
        if line := _line(order, hull, most, least_s, request.minute):
            response.mine_lines.append(line)
            response.spent.add(ship=ship_id, mines=0 if dummy else line.mines)
            response.outcome.events.append(_event(line, hull))


def _line(order: MineOrder, hull: Hull, most: int, least_s: int, minute: int) -> MineLine | None:
    start = Position(hull.from_x_yd, hull.from_y_yd)
    spacing_ft = max(order.spacing_ft, _LEAST_SPACING_FT, int(least_s * hull.speed_kt * 3 * MILE_YD / 3_600))
    if (count := min(most, 3 * range_yd(start, hull) // spacing_ft)) <= 0:
        return None
    end = offset(start, bearing_deg(start, hull), count * spacing_ft / 3)
    line = MineLine(ship=order.ship, kind=order.kind, mines=count, depth_ft=order.depth_ft, laid_minute=minute)
    line.MergeFrom(MineLine(start=point(start), end=point(end)))
    return line


def _event(line: MineLine, hull: Hull) -> Event:
    spacing_ft = 3 * range_yd(line.start, line.end) // line.mines
    kind = MineLine.Kind.Name(line.kind).lower().replace("_", " ") if line.kind else "anchored contact"
    return Event(
        kind=Event.MINES_LAID,
        minute=line.laid_minute,
        subjects=[line.ship],
        at=line.start,
        summary=f"{name_of(line.ship)} lays {counted(line.mines, f'{kind} mine')}.",
        rule="NWC H-15",
        terms=[
            Term(
                rule="NWC H-13",
                label=f"{spacing_ft} ft apart",
                value=f"every {interval_s(hull.speed_kt, spacing_ft)} s",
            )
        ],
    )
