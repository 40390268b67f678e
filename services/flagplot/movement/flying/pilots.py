"""What the leader of a flight does in one move: where he steers, and when he turns for home (NWC J-2(c), J-14)."""

import math

from flagplot.engine.v1.aircraft_pb2 import Flight
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.engine.v1.picture_pb2 import News
from flagplot.movement.flying import company
from flagplot.movement.flying.sky import Sky
from flagplot.rules import flight_plans as plans
from flagplot.rules.airspace import way_through
from flagplot.rules.aviation import is_airship, may_signal
from flagplot.rules.deck import cycles
from flagplot.rules.diving import all_submerged
from flagplot.rules.names import name_of
from flagplot.rules.weather import state_name
from flagplot.sea import grid
from flagplot.sea.geometry import (
    Located,
    Position,
    bearing_deg,
    length_yd,
    offset,
    point,
    position,
    range_yd,
    relative,
    turn_deg,
)
from flagplot.sea.units import MILE_YD, MOVE_MIN, YD_PER_KNOT_MOVE

# A shadower keeps astern, out of the reach of guns.
_SHADOWING_YD = 4 * MILE_YD
_TURN_DEG = 10
_LONGEST_LANDING_MIN = 120


def fly_one_move(sky: Sky, flight: Flight) -> bool:
    """Whether it is in the air and about its business."""
    minute, base = sky.world.minute, sky.base_of(flight)
    expected = position(flight.rendezvous)
    if base:
        flight.rendezvous.x_yd, flight.rendezvous.y_yd = sky.where(base.station).at
    if minute <= flight.held_until_minute and flight.stage == Flight.OUTBOUND:
        _put(sky, flight, flight.rendezvous)
        return False
    if minute > flight.dry_minute:
        _run_dry(sky, flight)
        return False
    flight.altitude_ft = plans.altitude_ft(sky.theatre, sky.make(flight), flight.order, sky.weather(flight).state)
    if flight.stage != Flight.HOMEWARD and (reason := _why_turn_back(sky, flight, expected)):
        turn_back(sky, flight, *reason)
    if flight.leader and company.keep_with_the_leader(sky, flight):
        return True
    before = position(flight.at), flight.course_deg
    if flight.stage == Flight.HOMEWARD:
        if _reaches(sky, flight, flight.rendezvous):
            flight.stage, flight.held_until_minute = Flight.LANDING, 0
    elif flight.mission == Flight.ESCORT:
        _escort(sky, flight)
    elif flight.quarry or flight.order.fleet:
        _follow(sky, flight)
    else:
        _fly_the_route(sky, flight)
    _log_the_course(sky, flight, *before)
    return True


def _log_the_course(sky: Sky, flight: Flight, was_at: Position, was_deg: int) -> None:
    """On setting out and at each turn, so that the critique can draw where it went."""
    minute = sky.world.minute - MOVE_MIN
    if abs(turn_deg(was_deg, flight.course_deg)) >= _TURN_DEG or minute <= flight.held_until_minute:
        terms = [Term(rule="NWC J-14", label="height", value=f"{flight.altitude_ft:,} feet")]
        summary = f"{name_of(flight.id)} steered {flight.course_deg:03} in {flight.zone}."
        working = dict(minute=minute, at=point(was_at), rule="NWC J-14", terms=terms)
        sky.scene.record(Event.FLIGHT_STEERED, summary, flight.id, **working)


def turn_back(sky: Sky, flight: Flight, rule: str, why: str) -> None:
    """It says so only if its work is cut short."""
    routine = flight.mission in (Flight.COVER, Flight.ATTEND, Flight.ESCORT)
    deed = "Left the enemy" if flight.quarry and flight.mission == Flight.SHADOW else "Turned back"
    flight.stage = Flight.HOMEWARD
    flight.ClearField("quarry")
    flight.ClearField("corner")
    terms = [Term(rule=rule, label="because", value=why)]
    summary = f"{name_of(flight.id)} turned for home in {flight.zone}: {why}."
    sky.scene.record(Event.FLIGHT_TURNED_BACK, summary, flight.id, at=flight.at, rule=rule, terms=terms)
    if routine:
        return
    text = f"{deed} in {flight.zone}: {why}."
    if may_signal(sky.make(flight), flight):
        sky.scene.tell(flight.id, News.FLIGHT, text, zone=flight.zone)
    else:
        sky.world.flight_notes.add(station=flight.id, news=News(kind=News.FLIGHT, minute=sky.world.minute, text=text))


def _why_turn_back(sky: Sky, flight: Flight, base_was_at: Located) -> tuple[str, str] | None:
    """A ship that is steaming away will take longer to overhaul."""
    make, weather, order, minute = sky.make(flight), sky.weather(flight), flight.order, sky.world.minute
    at, home = flight.at, flight.rendezvous
    home_deg = bearing_deg(at, home)
    opening_kt = max(0, relative(base_was_at, home_deg, home)[0]) / YD_PER_KNOT_MOVE
    speed_kt = max(1, _made_good_kt(sky, flight, home_deg) - opening_kt)
    home_yd = length_yd(way_through(sky.theatre, [at, home]))
    home_min = math.ceil(home_yd * 60 / (speed_kt * MILE_YD))
    strike = next((each for each in sky.world.flights if each.id == flight.quarry), flight) if flight.quarry else flight
    # With the enemy in sight, a strike and its escort will spend half of their margin, and the last of the light.
    in_sight_of_it = strike.mission == Flight.STRIKE and bool(strike.quarry)
    if weather.state >= Weather.SQUALL and not plans.by_naval_warfare(sky.theatre):
        return "NCC 11.73", f"nothing can be done in this {state_name(weather.state).lower()}"
    if (
        minute + home_min + plans.reserve_min(sky.theatre, make, flight.mission) // (1 + in_sight_of_it)
        > flight.dry_minute + MOVE_MIN
    ):
        return "NW Fuel" if plans.by_naval_warfare(sky.theatre) else "NWC J-2", "fuel is short"
    if flight.mission == Flight.SHADOW and flight.stage == Flight.ON_STATION and sky.is_dark(flight.zone):
        return "NCC 17.0", "it is too dark to keep touch"
    if not (is_airship(make) or order.by_night or in_sight_of_it) and _is_benighted(sky, flight, home_min):
        return "NWC J-1", "the light is failing"
    if flight.stage == Flight.ON_STATION and 0 < order.stay_min <= minute - flight.arrived_minute:
        return "NWC J-4", "its time is up"
    return None


def _is_benighted(sky: Sky, flight: Flight, home_min: int) -> bool:
    """Whether it must leave now to be down by dark. One that set out before sunrise has the day ahead of it."""
    if not sky.is_dark(flight.zone, home_min + _LONGEST_LANDING_MIN) or sky.is_dark(flight.zone, -60):
        return False
    base = sky.base_of(flight)
    landing_min = cycles.recovery_min(sky.deck(base, flight.aircraft), flight.planes) if base else 0
    return sky.is_dark(flight.zone, home_min + landing_min + 2 * MOVE_MIN)


def _made_good_kt(sky: Sky, flight: Flight, course_deg: int) -> float:
    return plans.made_good_kt(sky.theatre, sky.make(flight), sky.weather(flight), course_deg, flight.altitude_ft)


def _reaches(sky: Sky, flight: Flight, goal: Located) -> bool:
    """Whether one move takes it to something that is not on its route. It goes round neutral land (NCC 5.4)."""
    if not flight.HasField("corner") and len(way := way_through(sky.theatre, [flight.at, goal])) > 2:
        flight.corner.CopyFrom(point(way[1]))
    if not flight.HasField("corner"):
        return _steer(sky, flight, goal) >= 0
    if _steer(sky, flight, flight.corner) >= 0:
        flight.ClearField("corner")
    return False


def _steer(sky: Sky, flight: Flight, goal: Located, share: float = 1) -> float:
    """For this share of a move. Gives the share that is left on getting there, or less than 0 if it does not."""
    distance_yd = range_yd(flight.at, goal)
    if distance_yd:
        flight.course_deg = bearing_deg(flight.at, goal)
    move_yd = _made_good_kt(sky, flight, flight.course_deg) * YD_PER_KNOT_MOVE
    run_yd = min(distance_yd, int(move_yd * share))
    flight.flown_yd += run_yd
    _put(sky, flight, goal if run_yd == distance_yd else offset(flight.at, flight.course_deg, run_yd))
    return share - distance_yd / move_yd if run_yd < distance_yd else max(0, share - distance_yd / move_yd)


def _put(sky: Sky, flight: Flight, place: Located) -> None:
    """Over land it keeps the weather of the last sea zone. Over a coast by day it knows where it is."""
    at = flight.at
    at.x_yd, at.y_yd = place.x_yd, place.y_yd
    if zone := sky.theatre.board.zones.get(grid.zone_at(place)):
        flight.zone = zone.code
        if zone.coast and not sky.is_dark(zone.code):
            flight.flown_yd = 0


def _fly_the_route(sky: Sky, flight: Flight) -> None:
    share = 1.0
    while flight.route and (share := _steer(sky, flight, flight.route[0], share)) >= 0:
        del flight.route[0]
    if flight.route or flight.stage == Flight.ON_STATION:
        return
    if flight.mission == Flight.COVER:
        _take_station(sky, flight)
    elif flight.mission == Flight.SEARCH:
        flight.stage = Flight.HOMEWARD
    elif flight.mission == Flight.STRIKE and flight.order.place:
        return
    elif flight.arrived_minute or not sky.house["hunt_nm"]:
        turn_back(sky, flight, "NWC J-13", "the enemy was not found")
    else:
        _hunt(sky, flight)


def _hunt(sky: Sky, flight: Flight) -> None:
    """Round a diamond, beginning ahead of where the enemy was expected."""
    quarry, flight.arrived_minute = flight.order.quarry, sky.world.minute
    ahead_deg = quarry.course_deg if quarry.HasField("course_deg") else flight.course_deg
    corners = (offset(flight.aim, ahead_deg + each, sky.house["hunt_nm"] * MILE_YD) for each in (0, 90, 180, 270, 360))
    flight.route.extend(map(point, corners))


def _take_station(sky: Sky, flight: Flight) -> None:
    if flight.stage != Flight.ON_STATION:
        flight.stage, flight.arrived_minute = Flight.ON_STATION, sky.world.minute


def _follow(sky: Sky, flight: Flight) -> None:
    """An enemy in sight, or a fleet of its own. Once over it, it is shaken off only by diving (NCC 17.0)."""
    fleet, base = sky.scene.fleets.get(flight.quarry or flight.order.fleet), sky.base_of(flight)
    if (
        not fleet
        and flight.order.fleet
        and base
        and base.fleet
        and range_yd(flight.at, flight.rendezvous) < 10 * MILE_YD
    ):
        fleet, flight.order.fleet = base.fleet, base.fleet.id
    if not fleet or (flight.quarry and all_submerged(fleet.ships)):
        return turn_back(sky, flight, "NWC J-13", "the ships are no longer to be seen")
    if flight.mission == Flight.SHADOW and fleet.port:
        return turn_back(sky, flight, "NCC 17.0", f"the enemy is at anchor at {fleet.port}")
    at, _, course_deg = sky.where(fleet)
    goal = offset(at, course_deg, -_SHADOWING_YD) if flight.mission == Flight.SHADOW else at
    if flight.stage == Flight.ON_STATION:
        flight.flown_yd += range_yd(flight.at, goal)
        flight.course_deg = course_deg
        _put(sky, flight, goal)
    elif _reaches(sky, flight, goal) and flight.mission != Flight.STRIKE:
        _take_station(sky, flight)
    return None


def _escort(sky: Sky, flight: Flight) -> None:
    strike = next((each for each in sky.world.flights if each.id == flight.quarry and each.planes), None)
    if strike and strike.stage == Flight.OUTBOUND:
        _take_station(sky, flight)
        flight.course_deg, flight.flown_yd = strike.course_deg, strike.flown_yd
        _put(sky, flight, strike.at)
    else:
        flight.stage = Flight.HOMEWARD


def _run_dry(sky: Sky, flight: Flight) -> None:
    rule = "NW Fuel" if plans.by_naval_warfare(sky.theatre) else "NWC J-2"
    short_nm = range_yd(flight.at, flight.rendezvous) // MILE_YD
    terms = [Term(rule=rule, label="short of its base by", value=f"{short_nm} miles")]
    summary = f"{name_of(flight.id)} ran out of fuel in {flight.zone}, and was lost."
    sky.scene.record(Event.FLIGHT_LOST, summary, flight.id, at=flight.at, rule=rule, terms=terms)
    flight.planes = 0
