"""What a flight sees of the enemy, and what it makes of them (NCC 11.73, 17.0; NW Observation; NWC D-4).

The campaign books look by zones. An aeroplane under NCC looks as far as the War College's tables let it.
"""

from enum import Enum, auto

from flagplot.engine.v1.aircraft_pb2 import Flight
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.events_pb2 import Event, Roll, Term
from flagplot.engine.v1.fleet_pb2 import Fleet, Weather
from flagplot.engine.v1.patrols_pb2 import Patrol
from flagplot.engine.v1.picture_pb2 import News
from flagplot.movement.flying.reporting import keep_reporting, report, surfaced
from flagplot.movement.flying.sky import Sky, passed_yd
from flagplot.movement.search import Throw, by_house_table, by_nw_table
from flagplot.rules import luck
from flagplot.rules.air_targets import prize_among
from flagplot.rules.aviation import is_airship
from flagplot.rules.condition import apparent_size, silhouette_of
from flagplot.rules.deck.lights import lights_shown
from flagplot.rules.flight_plans import by_naval_warfare
from flagplot.rules.names import name_of, side_of
from flagplot.rules.patrolling import afloat
from flagplot.sea import grid
from flagplot.sea.geometry import Position, range_yd
from flagplot.sea.units import MILE_YD, TURN_MIN, ZONE_YD, turn_of

_FEW_SHIPS = 3


class View(Enum):
    NONE = auto()
    NEXT_ZONE = auto()
    CLOSE = auto()


def zones_in_view(nw: bool, weather: Weather.State.ValueType, dark: bool) -> int:
    """1 for the next zone too, 0 for its own alone, and -1 if it cannot spot (NCC 11.73, 17.0; ruling C42)."""
    if nw:
        return int(weather == Weather.CLEAR and not dark)
    if weather >= Weather.SQUALL or (dark and weather > Weather.MIST):
        return -1
    return int(weather <= Weather.MIST and not dark)


def look(sky: Sky, flight: Flight, start: Position) -> None:
    """It has one chance a turn at each fleet from the next zone, and one from close by."""
    farthest_yd = 2 * ZONE_YD + int(sky.house["widest_front_nm"] * MILE_YD)
    # On a board it sees them ship by ship.
    boards = (battle for battle in sky.world.battles if any(plane.flight == flight.id for plane in battle.planes))
    below = {fleet for battle in boards for fleet in battle.fleets}
    found: list[tuple[Fleet, View]] = []
    for fleet in (each for each in sky.enemies_within(flight, farthest_yd) if each.id not in below):
        if fleet.id == flight.quarry:
            keep_reporting(sky, flight, fleet)
        elif (view := _view(sky, flight, start, fleet)) != View.NONE and _sees(sky, flight, fleet, view):
            found.append((fleet, view))
    for patrol in sky.patrols_in.get(flight.zone, ()):
        _look_for_boats(sky, flight, patrol)
    if flight.stage == Flight.OUTBOUND and not flight.quarry:
        _make_for(sky, flight, found)


def _look_for_boats(sky: Sky, flight: Flight, patrol: Patrol) -> None:
    """Once a turn, by day, in the zone that it is over."""
    turn, weather = turn_of(sky.world.minute - 1), sky.weather(flight).state
    blind = sky.is_dark(patrol.zone) or zones_in_view(by_naval_warfare(sky.theatre), weather, dark=False) < 0
    last = next((each for each in flight.looks if each.fleet == patrol.id), None)
    if side_of(patrol.id) == side_of(flight.id) or patrol.in_port or not afloat(patrol) or blind:
        return
    if last and last.turn == turn:
        return
    last = last or flight.looks.add(fleet=patrol.id)
    last.turn = turn
    dives = patrol.kind == Patrol.SUBMARINE
    chance = sky.house["submarine_pct" if dives else "motor_boats_pct"] / 100
    seen, roll = sky.scene.dice.chance(chance, "air search", turn, flight.id, patrol.id)
    term = Term(rule=sky.house.citation, label="boats on patrol are seen", value=f"{chance:.0%}")
    _log(sky, flight, patrol.id, patrol.zone, Throw(seen, sky.house.citation, [term], [roll], chance))
    if seen:
        what = "submarine on the surface" if dives else "motor torpedo boats"
        text = f"Enemy {what} in {patrol.zone} at {sky.theatre.hhmm(sky.world.minute)}.{' She dived.' * dives}"
        last.seen = True
        sky.scene.tell(flight.id, News.FLIGHT, text, zone=patrol.zone)


def _view(sky: Sky, flight: Flight, start: Position, fleet: Fleet) -> View:
    """A harbour is seen into only from close by."""
    at, zone, _ = sky.where(fleet)
    nw, weather = by_naval_warfare(sky.theatre), sky.scene.weather_in(zone)
    by_zones = (nw or is_airship(sky.make(flight))) and not fleet.port
    if by_zones and grid.zones_between(grid.zone_at(flight.at), zone) > 1:
        return View.NONE
    if not by_zones and range_yd(flight.at, at) - range_yd(start, flight.at) > weather.visibility_yd * flight.planes:
        return View.NONE
    zones = zones_in_view(nw, max(weather.state, sky.weather(flight).state), sky.is_dark(zone))
    if zones < 0 or not (ships := surfaced(fleet)):
        return View.NONE
    if by_zones:
        apart = grid.zones_between(grid.zone_at(flight.at), zone)
        return View.NONE if apart > zones else View.NEXT_ZONE if apart else View.CLOSE
    seeing = sky.seeing(zone)
    classes = [sky.theatre.class_of(ship) for ship in ships]
    reach_yd = seeing.ship(flight.altitude_ft, min(map(apparent_size, classes))).sighting_yd
    for ship, of in zip(ships, classes, strict=True) if seeing.surface.dark else ():
        reach_yd = max(reach_yd, lights_shown(ship, of, seeing.surface, sky.world.minute).to_aircraft_yd)
    if not fleet.port:
        reach_yd = max(reach_yd, seeing.smoke_yd(flight.altitude_ft, sum(c.fuel == ShipClass.COAL for c in classes)))
    if flight.mission in (Flight.SEARCH, Flight.SHADOW) and not (flight.quarry or fleet.port):
        reach_yd = max(reach_yd, min(reach_yd * flight.planes, int(sky.house["widest_front_nm"] * MILE_YD / 2)))
    return View.CLOSE if passed_yd(start, flight.at, at) <= reach_yd else View.NONE


def _sees(sky: Sky, flight: Flight, fleet: Fleet, view: View) -> bool:
    """Once seen, a fleet stays seen for the turn. It is reported again when it is first seen close, or a turn later."""
    turn, distant = turn_of(sky.world.minute - 1), view == View.NEXT_ZONE
    last = next((each for each in flight.looks if each.fleet == fleet.id), None)
    if last and last.turn == turn and (distant or not last.distant):
        return last.seen
    roll = sky.scene.dice.roll(6, "air search", turn, flight.id, fleet.id, view.name)
    throw = _throw(sky, fleet, distant, roll)
    _log(sky, flight, fleet.id, sky.where(fleet).zone, throw)
    last = last or flight.looks.add(fleet=fleet.id)
    lately = last.number and sky.world.minute - last.reported_minute < TURN_MIN
    news = throw.made and (not lately or (last.distant and not distant))
    last.turn, last.seen, last.distant = turn, throw.made, distant
    if news:
        report(sky, flight, fleet, last)
    return throw.made


def _throw(sky: Sky, fleet: Fleet, distant: bool, roll: Roll) -> Throw:
    zone, house = sky.where(fleet).zone, sky.house
    weather, dark = sky.scene.weather_in(zone).state, sky.is_dark(zone)
    if by_naval_warfare(sky.theatre):
        return by_nw_table(weather, dark, roll)
    conditions = {"next_zone": distant, "night": dark, "few_ships": len(surfaced(fleet)) < _FEW_SHIPS}
    return by_house_table(house, conditions, weather, roll, house.citation)


def _log(sky: Sky, flight: Flight, enemy: str, zone: str, throw: Throw) -> None:
    sky.scene.record(
        Event.AIR_SEARCH_ROLLED,
        f"{name_of(flight.id)} {'sighted' if throw.made else 'missed'} {name_of(enemy)} in {zone}.",
        flight.id,
        enemy,
        at=flight.at,
        rule=throw.rule,
        terms=throw.terms,
        rolls=throw.rolls,
        expectations=[luck.hoped(flight.id, "sightings from the air", throw.chance, throw.made)],
    )


def _make_for(sky: Sky, flight: Flight, found: list[tuple[Fleet, View]]) -> None:
    """The best in sight. A flight that was sent after one force lets those on the way go by.

    A strike takes a lesser prize than was reported only when it has been to its aiming point.
    """
    order, wanted = flight.order, []
    if flight.mission not in (Flight.SHADOW, Flight.STRIKE) or (order.place and flight.mission == Flight.STRIKE):
        return
    for fleet, view in found:
        at, zone, _ = sky.where(fleet)
        near_the_aim = range_yd(at, flight.aim) <= sky.house["hunt_nm"] * MILE_YD + ZONE_YD // 2
        if flight.mission == Flight.STRIKE:
            good_enough = bool(flight.arrived_minute) or _worth(sky, fleet)[0] >= order.quarry.prize
            wanted += [(fleet, view)] * (near_the_aim and good_enough)
        elif not (fleet.port or sky.is_dark(zone)) and (near_the_aim or not order.HasField("quarry")):
            wanted.append((fleet, view))
    if wanted:
        fleet, _ = max(wanted, key=lambda each: _worth(sky, each[0]))
        flight.quarry = fleet.id


def _worth(sky: Sky, fleet: Fleet) -> tuple[int, int]:
    classes = [sky.theatre.class_of(ship) for ship in surfaced(fleet)]
    return prize_among(map(silhouette_of, classes)), sum(each.tons for each in classes)
