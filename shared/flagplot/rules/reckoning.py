"""Dead reckoning: where a side's fleets should be, if they have kept to their plots and met with nothing."""

from collections.abc import Iterable

from flagplot.engine.v1.fleet_pb2 import Fleet, Leg
from flagplot.engine.v1.orders_pb2 import Stage
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.rules.bunkers import refuel_at_sea, refuel_in_port
from flagplot.rules.departure import Departure
from flagplot.rules.fuel import burn, close_the_log
from flagplot.rules.gas import wear_on
from flagplot.rules.harbours import stand_off
from flagplot.rules.names import side_of
from flagplot.rules.passage import lie_still, sail
from flagplot.rules.plotting import aborted, feared_sides, is_adrift, replotted
from flagplot.rules.theatre import Theatre
from flagplot.sea.units import turn_end


def reckon_turn(
    theatre: Theatre, picture: Picture, fleets: Iterable[Fleet], minute: int
) -> list[tuple[Fleet, list[Leg]]]:
    """Moves beliefs on to the end of the turn. Returns the fleets that there should then be, with the legs finished."""
    theatre = theatre.as_held(picture.ashore.captures)
    departure = Departure(theatre, fleets, [force.fleet.id for force in picture.forces])
    for fleet in departure.fleets.values():
        if theatre.has_lost(side_of(fleet.id), fleet.port):
            stand_off(fleet, minute)
            if not fleet.plot.stages:
                fleet.plot.CopyFrom(aborted(theatre, fleet, feared_sides(picture)))
        if fleet.pace == Fleet.IN_ACTION:
            lie_still(fleet, minute)
        if not fleet.legs and is_adrift(theatre.board, fleet):
            fleet.plot.CopyFrom(replotted(theatre, fleet, feared_sides(picture)))
    departure.get_under_way(minute, picture.weather)
    end = turn_end(minute)
    reckoned = [(fleet, sail(fleet, end)) for fleet in departure.fleets.values()]
    for fleet, legs in reckoned:
        burn(theatre, fleet, minute, end)
        if any(leg.stage.task == Stage.REFUEL for leg in legs):
            refuel_at_sea(theatre, fleet, departure.fleets.values(), theatre.weather_in(fleet.zone, picture.weather))
        if fleet.pace == Fleet.AT_ANCHOR:
            refuel_in_port(theatre, fleet)
        close_the_log(theatre, fleet)
        for ship in (each for each in fleet.ships if each.HasField("gas")):
            wear_on(theatre, ship, end)
    return reckoned
