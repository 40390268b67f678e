"""Strikes that are over their quarry, and flights that have come within reach of the enemy's fighters."""

from collections.abc import Sequence

from flagplot.engine.v1.aircraft_pb2 import Flight, Raid
from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.movement.flying import pilots, quarry
from flagplot.movement.flying.sky import Sky, passed_yd
from flagplot.rules.aviation import is_airship
from flagplot.rules.flight_plans import by_naval_warfare
from flagplot.rules.names import side_of
from flagplot.sea.geometry import Position, point
from flagplot.sea.units import MILE_YD


def raids(sky: Sky, under_way: Sequence[tuple[Flight, Position]]) -> list[Raid]:
    """`under_way` has each flight with its place at the start of the move."""
    made = [raid for flight, _ in under_way if _is_over_its_target(sky, flight) and (raid := _strike(sky, flight))]
    busy = {each for raid in made for each in (*raid.attackers, *raid.escort, *raid.defenders)}
    fighters = [each for each, _ in under_way if each.mission == Flight.COVER and each.stage == Flight.ON_STATION]
    for flight, start in (each for each in under_way if fighters and each[0].id not in busy):
        cover = [
            each
            for each in fighters
            if side_of(each.id) != side_of(flight.id)
            and each.id not in (*flight.noted_by, *busy)
            and passed_yd(start, flight.at, each.at) <= sky.house["intercept_nm"] * MILE_YD
        ]
        flight.noted_by.extend(each.id for each in cover)
        if cover and (raid := quarry.intercept(sky.scene, flight, cover)):
            made.append(raid)
            busy |= {*raid.attackers, *raid.escort, *raid.defenders}
    return made


def _is_over_its_target(sky: Sky, flight: Flight) -> bool:
    if flight.mission != Flight.STRIKE or flight.stage != Flight.OUTBOUND:
        return False
    if fleet := sky.scene.fleets.get(flight.quarry):
        return flight.at == point(sky.where(fleet).at)
    return bool(flight.order.place) and not flight.route


def _strike(sky: Sky, flight: Flight) -> Raid | None:
    if sky.weather(flight).state == Weather.FOG and is_airship(sky.make(flight)) and not by_naval_warfare(sky.theatre):
        pilots.turn_back(sky, flight, "NCC 11.73", "no airship can attack in fog")
        return None
    if why := _why_it_holds_its_fire(sky, flight):
        pilots.turn_back(sky, flight, "NWC J-21", why)
        return None
    mark = side_of(flight.id), flight.quarry, flight.order.place
    over = (each for each in sky.world.flights if each.planes and _is_over_its_target(sky, each))
    strikes = [each for each in over if (side_of(each.id), each.quarry, each.order.place) == mark]
    escorts = [each for strike in strikes for each in sky.escorts_of(strike)]
    raid = quarry.come_up(sky.scene, strikes, escorts)
    for each in (*strikes, *escorts):
        each.stage = Flight.HOMEWARD
    for each in escorts:
        each.noted_by.extend(flight.noted_by)
        each.looks.extend(flight.looks)
    return raid


def _why_it_holds_its_fire(sky: Sky, flight: Flight) -> str:
    """A battle that was fought outside is over in all but its minute, and cannot be changed."""
    if flight.quarry in sky.scene.held():
        return "friend and enemy cannot be told apart"
    if not (place := flight.order.place):
        return ""
    friendly = sky.theatre.holds(side_of(flight.id), sky.theatre.board.ports[place].country)
    return f"{place} is in our hands" if friendly else ""
