"""What becomes of the chart when places change hands (ruling R165)."""

import copy
from collections.abc import Mapping

from flagplot.engine.v1.chart_pb2 import Port
from flagplot.engine.v1.setting_pb2 import Side
from flagplot.sea.board import Board


def changed_hands(charted: Board, sides: Mapping[str, Side], taken: Mapping[str, str]) -> tuple[Board, dict[str, Side]]:
    """A captor gains a plain harbour, and no base, dockyard or direction finder. A place won back is as it was.

    The shore of a zone goes with the last of its places.
    """
    board, held = copy.copy(charted), copy.deepcopy(dict(sides))
    board.ports, board.zones = dict(charted.ports), dict(charted.zones)
    for name, side in taken.items():
        port, captor = copy.deepcopy(charted.ports[name]), sides[side]
        if port.country in (*captor.countries, *captor.allies):
            continue
        port.country, port.dockyard = captor.countries[0], False
        port.kind = Port.PORT if port.kind == Port.BASE else port.kind
        board.ports[name] = port
        for loser in held.values():
            for finder in [each for each in loser.direction_finders if each.at == port.at]:
                loser.direction_finders.remove(finder)
        zone = copy.deepcopy(charted.zones[port.zone])
        if zone.coast and all(each.country != zone.coast for each in board.ports.values() if each.zone == zone.code):
            zone.coast = port.country
            board.zones[zone.code] = zone
    return board, held
