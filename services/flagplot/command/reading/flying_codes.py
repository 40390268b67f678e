"""Whether ships could obey a signal about their aircraft (SOP orders VR, VL)."""

from collections.abc import Sequence

from flagplot.command.reading.lines import Illegal
from flagplot.engine.v1.bridge_pb2 import Code, DivisionOrder
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.rules.catapults import READYING_MOVES, at_once, next_to_fly
from flagplot.rules.codes import code_words
from flagplot.rules.theatre import Theatre


def check_flying(
    theatre: Theatre, name: str, ships: Sequence[Ship], order: DivisionOrder, given: Sequence[Code]
) -> None:
    """`given` are the orders in force. Raises Illegal."""
    able = [ship for ship in ships if next_to_fly(theatre, ship)]
    most = max((at_once(theatre.class_of(ship)) for ship in able), default=0)
    moves = max((ship.readiness.moves for ship in able), default=0)
    # A captain who has begun goes on, unless he is told not to.
    readying = moves > 0 or any(code.kind == Code.VR and not code.negative for code in given)
    for hoist in order.hoists:
        for code in (code for code in hoist.codes if code.kind in (Code.VR, Code.VL)):
            if not (most or code.negative):
                raise Illegal(f"{name} cannot obey {code_words(code)}: it has no aircraft aboard to launch.")
            if code.number > most:
                raise Illegal(f"{name} cannot obey {code_words(code)}: it launches {most} at a time (NWC J-18).")
            if code.kind == Code.VL and moves < READYING_MOVES:
                wanted = " then ".join(["VR", *["wait"] * (READYING_MOVES - 1), "VL"])
                raise Illegal(f"VL needs four moves of VR before it, and has {moves} (SOP order VR). Write: {wanted}.")
            readying = code.kind == Code.VR and not code.negative
        moves = moves + 1 if readying else 0
