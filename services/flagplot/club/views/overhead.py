"""A fleet's own aircraft, from its bridge."""

from collections.abc import Iterator, Sequence

from flagplot.api.v1.reports_pb2 import BattlePlot
from flagplot.club.views.words import point
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.engine.v1.overhead_pb2 import Plane
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.rules.aviation import planes_words
from flagplot.rules.catapults import READYING_MOVES
from flagplot.rules.names import counted, listed, name_of
from flagplot.rules.spotting import duty_words
from flagplot.rules.theatre import Theatre


def plane_mark(theatre: Theatre, plane: Plane) -> BattlePlot.Mark:
    make = theatre.aircraft[plane.aircraft]
    return BattlePlot.Mark(
        name=name_of(plane.flight.rpartition("/")[0]),
        type=f"{planes_words(make, plane.planes)} {duty_words(plane)}",
        at=point(plane),
        course_deg=plane.course_deg,
        speed_kt=make.cruise_kt,
    )


def moves_to_launch(ships: Sequence[Ship]) -> int:
    return max(0, READYING_MOVES - max(ship.readiness.moves for ship in ships))


def aircraft_lines(theatre: Theatre, picture: Picture, ships: Sequence[Ship]) -> Iterator[str]:
    for ship in ships:
        if aboard := [planes_words(theatre.aircraft[s.aircraft], s.planes) for s in ship.squadrons if s.planes]:
            left = moves_to_launch([ship])
            state = f", ready in {counted(left, 'move')}" if left else ", ready to launch"
            yield f"{name_of(ship.id)} has {listed(aboard)} aboard{state * bool(ship.readiness.moves)}."
        for plane in (plane for plane in picture.lookout.planes if plane.ship == ship.id):
            yield f"In the air: {plane_mark(theatre, plane).type}."
