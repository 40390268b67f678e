"""Fleets and a harbour that the enemy has taken (ruling R166)."""

from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.orders_pb2 import Stage
from flagplot.rules.names import side_of
from flagplot.rules.passage import lie_still
from flagplot.rules.theatre import Theatre
from flagplot.sea.units import TURN_MIN


def stand_off(fleet: Fleet, minute: int) -> None:
    """The fleet is at sea off the port, for what is left of the turn."""
    fleet.port, fleet.turns_in_port, fleet.pace = "", 0, Fleet.CRUISING
    fleet.ClearField("anchored_minute")
    del fleet.legs[:]
    if minute % TURN_MIN:
        lie_still(fleet, minute)


def lost_port_ahead(theatre: Theatre, fleet: Fleet) -> str:
    """The first port that the fleet is plotted to enter, and that the enemy has taken."""
    entries = (stage.place for stage in fleet.plot.stages if stage.task == Stage.ENTER_PORT)
    return next((port for port in entries if theatre.has_lost(side_of(fleet.id), port)), "") if theatre.taken else ""
