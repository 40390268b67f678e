"""Patrols on passage to their zones (NW Submarines and MTBs)."""

from flagplot.engine.v1.fleet_pb2 import Patrol, Weather
from flagplot.rules.names import side_of
from flagplot.rules.speed import ZONE_IN, zones_for_inches
from flagplot.rules.theatre import Theatre
from flagplot.sea.units import TURN_MIN

_ZONES_A_TURN = {Patrol.SUBMARINE: 1, Patrol.MOTOR_TORPEDO_BOAT: 3}


def make_passage(theatre: Theatre, patrol: Patrol, weather: Weather, minute: int) -> None:
    """For the turn that ends at this minute. Half a zone a turn is a zone on every second turn (NW Weather)."""
    route = theatre.board.route(patrol.zone, patrol.assigned_zone, side_id=side_of(patrol.id)) or []
    rate, turn = zones_for_inches(_ZONES_A_TURN[patrol.kind] * ZONE_IN, weather.state), minute // TURN_MIN
    patrol.zone = [patrol.zone, *route[: int(rate * turn) - int(rate * (turn - 1))]][-1]
