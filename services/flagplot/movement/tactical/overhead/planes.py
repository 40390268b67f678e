"""The flights that attend the fleets on a board: their duties, and where those take them (ruling R134).

A flight's fuel and its way home are the campaign's affair. It is on the board for as long as it is on station.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from flagplot.engine.v1.aircraft_pb2 import Flight
from flagplot.engine.v1.battle_pb2 import Battle, BridgeOrder, Hull, Silhouette
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.overhead_pb2 import Flying, Plane
from flagplot.movement.tactical.overhead import photographs, stores
from flagplot.rules.air_sighting import AirVisibility
from flagplot.rules.aviation import planes_words
from flagplot.rules.catapults import flares_carried, smoke_bombs_carried
from flagplot.rules.condition import apparent_size
from flagplot.rules.diving import is_submerged
from flagplot.rules.names import name_of
from flagplot.rules.scene import Scene
from flagplot.rules.spotting import duty_words, spotting_range_yd
from flagplot.sea.geometry import Position, bearing_deg, offset, point, position, range_yd
from flagplot.sea.units import MILE_YD, MOVE_MIN, YD_PER_KNOT_MOVE

# A spotter keeps this near to her ship if she can, to be seen from her (NWC F-19(b), J-38(b)).
_IN_VIEW_YD = 8_000
_FLARES_OVER_YD, _SMOKE_OUT_YD = 2_000, 2_000
_WORKING_FT = {Plane.SMOKE: 300, Plane.FLARES: 3_500}  # NWC J-27(b), D-13(b)
_RULES = {
    Plane.GUARD: "NWC J-29",
    Plane.SPOT: "NWC J-26",
    Plane.SCOUT: "NWC D-4",
    Plane.SMOKE: "NWC J-27",
    Plane.FLARES: "NWC J-31",
    Plane.PHOTOGRAPH: "NWC J-28",
    Plane.RETURN: "NWC J-13",
}


class Errand(NamedTuple):
    """A plane's ship, and the enemy that it works on or else the bearing."""

    ship: Hull
    target: Hull | None
    bearing_deg: int


def sky_over(scene: Scene, battle: Battle) -> AirVisibility:
    return AirVisibility(scene.region_of(battle.zone), scene.weather_in(battle.zone), scene.world.minute)


def fly(scene: Scene, battle: Battle, orders: Sequence[BridgeOrder]) -> None:
    """Called once the ships have moved, and their lights are shown."""
    flights = {
        flight.id: flight
        for flight in scene.world.flights
        if (flight.mission, flight.stage) == (Flight.ATTEND, Flight.ON_STATION)
        if flight.planes and flight.order.fleet in battle.fleets
    }
    if not (flights or battle.planes):
        return
    hulls, sky = {hull.ship: hull for hull in battle.hulls}, sky_over(scene, battle)
    _muster(scene, battle, flights, hulls)
    tasks = {(order.fleet, task.flight): task for order in orders for task in order.flying.tasks}
    down = {ship.id for fleet in battle.fleets for ship in scene.fleets[fleet].ships if is_submerged(ship)}
    tracks = {(track.fleet, track.number): hulls.get(track.ship) for track in battle.tracks if track.ship not in down}
    smokers = []
    for plane in list(battle.planes):
        flight, task = flights[plane.flight], tasks.get((plane.fleet, plane.flight), Flying.Task(duty=Plane.GUARD))
        _take_up(scene, plane, task, flight.order.altitude_ft)
        if plane.duty == Plane.RETURN:
            flight.stage = Flight.HOMEWARD
            battle.planes.remove(plane)
            continue
        ship = hulls[next((each for each in plane.spots_for if each in hulls), plane.ship)]
        target = tracks.get((plane.fleet, task.track))
        errand = Errand(ship, target, bearing_deg(ship, target) if target else task.bearing_deg % 360)
        arrived = _make_for(scene, plane, _station(scene, sky, plane, errand))
        plane.in_touch = _is_in_touch(scene, plane, flight, hulls)
        if arrived and plane.duty == Plane.SMOKE:
            smokers.append((plane, errand.bearing_deg + 90))
        elif arrived and plane.duty == Plane.FLARES and sky.surface.dark:
            stores.drop_flares(scene, battle, plane, hulls[plane.ship])
        elif arrived and plane.duty == Plane.PHOTOGRAPH and not plane.HasField("print"):
            photographs.take(scene, battle, sky, plane, hulls[plane.ship])
        photographs.deliver(scene, plane, hulls[plane.ship])
    stores.lay_smoke(scene, battle, smokers)


def _muster(scene: Scene, battle: Battle, flights: Mapping[str, Flight], hulls: Mapping[str, Hull]) -> None:
    for gone in [plane for plane in battle.planes if plane.flight not in flights]:
        battle.planes.remove(gone)
    planes = {plane.flight: plane for plane in battle.planes}
    for flight in flights.values():
        fleet, make = scene.fleets[flight.order.fleet], scene.theatre.aircraft[flight.aircraft]
        ship = next((ship.id for ship in fleet.ships if ship.id == flight.base), fleet.ships[0].id)
        if (plane := planes.get(flight.id)) is None:
            plane = battle.planes.add(flight=flight.id, aircraft=make.name, curtain=flight.load.smoke_lb > 0)
            plane.x_yd, plane.y_yd = position(hulls[ship])
            if not plane.curtain:
                plane.flares = flight.planes * flares_carried(make)
                plane.smoke_bombs = flight.planes * smoke_bombs_carried(make)
        plane.fleet, plane.ship, plane.planes = fleet.id, ship, flight.planes


def _take_up(scene: Scene, plane: Plane, task: Flying.Task, ordered_ft: int) -> None:
    own = {ship.id for ship in scene.fleets[plane.fleet].ships}
    ships = [ship for ship in task.spots_for if ship in own and task.duty == Plane.SPOT][: plane.planes]
    if (task.duty, ships) == (plane.duty, list(plane.spots_for)):
        return
    plane.duty, plane.spots_for[:] = task.duty, ships
    make, house = scene.theatre.aircraft[plane.aircraft], scene.theatre.house["overhead"]
    usual_ft = ordered_ft or house.whole("guard_ft" if plane.duty == Plane.GUARD else "altitude_ft")
    plane.altitude_ft = _WORKING_FT.get(plane.duty, usual_ft)
    summary = f"{name_of(plane.fleet)} has {planes_words(make, plane.planes)} {duty_words(plane)}."
    terms = [Term(rule=_RULES[plane.duty], label="altitude", value=f"{plane.altitude_ft:,} ft")]
    scene.record(Event.PLANES_TASKED, summary, plane.fleet, at=point(plane), rule=_RULES[plane.duty], terms=terms)


def _station(scene: Scene, sky: AirVisibility, plane: Plane, errand: Errand) -> Position:
    house, (ship, target, true_deg) = scene.theatre.house["overhead"], errand
    if plane.duty == Plane.GUARD:
        side = 1 if scene.world.minute // MOVE_MIN % 2 else -1
        return offset(ship, ship.course_deg, house["guard_yd"], side * house["guard_yd"])
    if plane.duty == Plane.SMOKE:
        return offset(ship, true_deg, _SMOKE_OUT_YD)
    if plane.duty == Plane.PHOTOGRAPH and plane.HasField("print"):
        return position(ship)
    if target is None:
        return offset(ship, true_deg, _IN_VIEW_YD if plane.duty == Plane.FLARES else house["scout_yd"])
    apart_yd = range_yd(ship, target)
    if plane.duty == Plane.FLARES:
        return offset(ship, true_deg, apart_yd + _FLARES_OVER_YD)
    enemy = next(each for each in scene.fleets[target.fleet].ships if each.id == target.ship)
    farthest_yd = spotting_range_yd(sky, plane.altitude_ft, apparent_size(scene.theatre.class_of(enemy))) - 1_000
    if plane.duty == Plane.PHOTOGRAPH:
        farthest_yd = min(farthest_yd, photographs.RECOGNISED_YD * 3 // 4)
    off_yd = max(house["stand_off_yd"], min(farthest_yd, apart_yd - _IN_VIEW_YD))
    if sky.surface.dark:
        off_yd = sky.ship(plane.altitude_ft, Silhouette.LARGE).sighting_yd * 3 // 4
    return offset(ship, true_deg, max(0, min(house["scout_yd"], apart_yd - off_yd)))


def _make_for(scene: Scene, plane: Plane, station: Position) -> bool:
    """Whether it gets there in this move."""
    run_yd = scene.theatre.aircraft[plane.aircraft].cruise_kt * YD_PER_KNOT_MOVE
    plane.from_x_yd, plane.from_y_yd = plane.x_yd, plane.y_yd
    plane.course_deg, arrives = bearing_deg(plane, station), range_yd(plane, station) <= run_yd
    plane.x_yd, plane.y_yd = station if arrives else offset(plane, plane.course_deg, run_yd)
    return arrives


def _is_in_touch(scene: Scene, plane: Plane, flight: Flight, hulls: Mapping[str, Hull]) -> bool:
    """Wireless silence ends when the fleet goes into action. A plane receives at half its range (NWC E-14(a))."""
    fleet, reach_yd = scene.fleets[plane.fleet], scene.theatre.house["overhead"].whole("lamp_yd")
    if fleet.pace == Fleet.IN_ACTION or not flight.order.wireless_silence:
        reach_yd = max(reach_yd, scene.theatre.aircraft[plane.aircraft].wireless_nm * MILE_YD // 2)
    return any(range_yd(plane, hulls[ship.id]) <= reach_yd for ship in fleet.ships)
