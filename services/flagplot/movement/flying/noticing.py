"""Flights seen or heard by the enemy's fleets, and from his shore (NWC J-32, J-38; NCC 5.4; NW Weather)."""

from flagplot.engine.v1.aircraft_pb2 import Flight
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.picture_pb2 import News
from flagplot.movement.coast_watch import Shore, shore_of, turns_to_report
from flagplot.movement.flying.sighting import zones_in_view
from flagplot.movement.flying.sky import Sky, passed_yd
from flagplot.rules.air_hearing import heard_yd
from flagplot.rules.air_sighting import Group
from flagplot.rules.airspace import country_below
from flagplot.rules.aviation import is_airship
from flagplot.rules.diving import is_submerged
from flagplot.rules.flight_plans import by_naval_warfare
from flagplot.rules.names import counted, country_words, name_of, side_of
from flagplot.sea import grid
from flagplot.sea.geometry import Position, bearing_deg, compass
from flagplot.sea.units import TURN_MIN, ZONE_YD, turn_end


def be_noticed(sky: Sky, flight: Flight, start: Position) -> None:
    """Each fleet and each country speaks of a flight once."""
    enemy = sky.theatre.enemy_of(side_of(flight.id))
    for fleet in (each for each in sky.enemies_within(flight, 2 * ZONE_YD) if each.id not in flight.noted_by):
        if not all(map(is_submerged, fleet.ships)) and (text := _from_a_fleet(sky, flight, start, fleet)):
            flight.noted_by.append(fleet.id)
            sky.scene.tell(fleet.id, News.ENEMY_AIRCRAFT, text, zone=sky.where(fleet).zone)
    if not by_naval_warfare(sky.theatre):
        _from_the_shore(sky, flight, enemy)


def turns_to_report_aircraft(shore: Shore) -> int | None:
    """NCC 5.4: night does not hide them, and no neutral reports them."""
    return None if shore == "neutral" else turns_to_report(shore, daylight=True, neutral_die=0)


def _planes(sky: Sky, flight: Flight) -> int:
    together = [flight, *(each for each in sky.world.flights if each.leader == flight.id)]
    return sum(each.planes for strike in together for each in (strike, *sky.escorts_of(strike)))


def _words(sky: Sky, flight: Flight) -> str:
    return counted(_planes(sky, flight), "airship" if is_airship(sky.make(flight)) else "aeroplane")


def _from_a_fleet(sky: Sky, flight: Flight, start: Position, fleet: Fleet) -> str:
    at, zone, _ = sky.where(fleet)
    weather, make = sky.scene.weather_in(zone), sky.make(flight)
    group, bearing = Group(make.role, _planes(sky, flight), flight.altitude_ft), bearing_deg(at, flight.at)
    nearest_yd = passed_yd(start, flight.at, at)
    if by_naval_warfare(sky.theatre) and not sky.is_dark(zone):
        over = grid.zone_at(flight.at)
        seen = grid.zones_between(over, zone) <= zones_in_view(True, weather.state, dark=False)
        return f"Enemy aircraft over {over}: {_words(sky, flight)}." if seen else ""
    if 0 < sky.seeing(zone).aircraft(group, None, bearing).sighting_yd >= nearest_yd:
        way = f"bearing {bearing:03}, flying {compass(flight.course_deg)}"
        return f"Enemy aircraft in sight from {fleet.port or zone}: {_words(sky, flight)}, {way}."
    return f"Aircraft heard over {fleet.port or zone}, but not seen." if nearest_yd < heard_yd(group) else ""


def _from_the_shore(sky: Sky, flight: Flight, enemy: str) -> None:
    over, side, minute = grid.zone_at(flight.at), sky.theatre.sides[enemy], sky.world.minute
    inland = over not in sky.theatre.board.zones
    country = country_below(sky.theatre, over) if not inland or is_airship(sky.make(flight)) else ""
    if not country or country in flight.noted_by:
        return
    shore = shore_of(country, side)
    if (turns := turns_to_report_aircraft(shore)) is None:
        return
    flight.noted_by.append(country)
    sky.scene.record(
        Event.COAST_WATCH_ROLLED,
        f"{name_of(flight.id)} flew over {over}, {shore} {'country' if inland else 'coast'}, and was reported.",
        flight.id,
        at=flight.at,
        rule="NCC 5.4",
        terms=[Term(rule="NCC 5.4", label="coast", value=f"{country}, {shore}; night does not hide aircraft")],
    )
    text = (
        f"Enemy aircraft over {country_words(country)} in {over} at {sky.theatre.hhmm(minute)}: {_words(sky, flight)}."
    )
    news = News(kind=News.COAST_WATCH, minute=minute, text=text, zone=flight.zone, of_scouting=True)
    sky.scene.outcome.observations.add(station=enemy, news=news, due_minute=turn_end(minute - 1) + turns * TURN_MIN)
