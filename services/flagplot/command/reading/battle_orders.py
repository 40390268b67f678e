"""Battle orders, filed beforehand (SOP 1.9): `Battle order 1 for Beatty, Battlecruisers: SF range 14000`."""

import re
from collections.abc import Mapping

from flagplot.command.reading.lines import Illegal
from flagplot.command.reading.signals import address_in, signal_to
from flagplot.engine.v1.bridge_pb2 import Code, DivisionOrder
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.orders_pb2 import Orders, Window
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.rules.names import did_you_mean, folded, name_of, named
from flagplot.rules.theatre import Theatre

HEADING = re.compile(r"battle orders?(?: (\d{1,6}))?(?: (?:for|to|of))? ?([^,]*?)(?:, ?(.+))?", re.IGNORECASE)
_NUMBERS = range(1, 6)


class BattleOrders:
    def __init__(self, theatre: Theatre, picture: Picture, window: Window) -> None:
        self._theatre, self._window = theatre, window
        self._fleets = {name_of(force.fleet.id): force.fleet for force in picture.forces}
        self._read: dict[str, list[DivisionOrder]] = {}

    def read(self, heading: re.Match[str], said: str, intended: Mapping[str, Fleet]) -> None:
        """`intended` has the fleets with their divisions as the lines above would leave them."""
        number, fleet = int(heading[1] or 1), Fleet()
        fleet.CopyFrom(intended[self._fleet(heading[2]).id])
        fleet.ClearField("cons")
        if number not in _NUMBERS:
            raise Illegal(f"Battle orders are numbered from {_NUMBERS[0]} to {_NUMBERS[-1]} (SOP 1.9).")
        address = address_in(fleet, heading[3]) if heading[3] else ""
        order = DivisionOrder() if folded(said) == "none" else signal_to(self._theatre, fleet, address, said, None)
        if any(code.kind in (Code.AA, Code.AZ) for hoist in order.hoists for code in hoist.codes):
            raise Illegal("A ship cannot be given up beforehand.")
        order.battle_order = number
        earlier = self._read.setdefault(fleet.id, [])
        if any((each.battle_order, each.address) == (number, order.address) for each in earlier):
            raise Illegal(f"Battle order {number} already has a line for them. Make one line of the two.")
        earlier.append(order)

    def _fleet(self, typed: str) -> Fleet:
        if not (name := named(typed, self._fleets)):
            example = f"Battle order 1 for {next(iter(self._fleets), 'Hipper')}: SF range 14000"
            raise Illegal(f"Name one of your fleets, as in: {example}.{did_you_mean(typed, self._fleets)}")
        fleet = self._fleets[name]
        if fleet.seat != self._window.seat:
            raise Illegal(f"{name} is not under your command (NCC 16.0).")
        if fleet.id in self._window.abort_only or not (fleet.id in self._window.fleets or fleet.port):
            raise Illegal(f"{name} is at sea, and may not be given new orders in this window (NCC 4.2).")
        return fleet

    def enter(self, orders: Orders) -> None:
        """Each goes with the rest of its fleet's order."""
        for fleet, read in self._read.items():
            order = next((each for each in orders.fleets if each.fleet == fleet), None) or orders.fleets.add(
                fleet=fleet
            )
            order.battle_orders.extend(read)
