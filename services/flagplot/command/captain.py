"""The automatic captain. He has his own fleet's Picture and the orders that have reached it, and nothing else."""

from flagplot.command import navigator, tactics
from flagplot.engine.v1.command_pb2 import DecideRequest, DecideResponse, Decision
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.rules.passage import in_time_to_move
from flagplot.rules.plotting import obey
from flagplot.rules.theatre import Theatre
from flagplot.sea.dice import Dice


def decide(theatre: Theatre, dice: Dice, request: DecideRequest) -> DecideResponse:
    return DecideResponse(decisions=[_decide(theatre, picture, request.minute) for picture in request.pictures])


def _decide(theatre: Theatre, picture: Picture, minute: int) -> Decision:
    theatre = theatre.as_held(picture.ashore.captures)
    as_found, fleet = picture.forces[0].fleet, Fleet()
    fleet.CopyFrom(as_found)
    decision = Decision(fleet=fleet.id)
    for order in picture.orders:
        obey(fleet, order)
        decision.order.MergeFrom(order)
    decision.order.ClearField("plot")
    decision.independent = any(order.HasField("plot") for order in picture.orders)
    tactics.decide_in_action(theatre, picture, fleet, minute, decision)
    if not decision.bridge:
        navigator.navigate(theatre, picture, fleet, minute, decision)
    if fleet.plot != as_found.plot or decision.independent:
        decision.order.plot.CopyFrom(fleet.plot)
        decision.at_once = in_time_to_move(theatre, fleet, minute)
    if fleet.standing.press_on_through_mines != as_found.standing.press_on_through_mines:
        decision.order.standing.press_on_through_mines = fleet.standing.press_on_through_mines
    if decision.order.ListFields():
        decision.order.fleet = fleet.id
    else:
        decision.ClearField("order")
    return decision
