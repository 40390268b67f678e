"""Asking the automatic admiral for a seat's orders."""

from collections.abc import Iterable

from flagplot.engine.v1.command_pb2 import CheckOrdersRequest, PlanRequest
from flagplot.engine.v1.orders_pb2 import Orders, Window
from flagplot.engine.v1.picture_pb2 import Briefing, Picture
from flagplot.orchestrator.umpires import Umpires
from flagplot.sea.dice import Dice


def admirals_orders(
    umpires: Umpires, briefings: Iterable[Briefing], window: Window, picture: Picture
) -> tuple[str, Orders]:
    """As he writes them, and as they are read."""
    command = umpires.services.command
    briefing = next(briefing for briefing in briefings if briefing.seat == window.seat)
    planning = PlanRequest(picture=picture, window=window, briefing=briefing)
    text = umpires.consult(command.Plan, planning, Dice(umpires.seed).private_seed(window.seat)).text
    read = umpires.consult(command.CheckOrders, CheckOrdersRequest(picture=picture, window=window, text=text))
    return text, read.orders
