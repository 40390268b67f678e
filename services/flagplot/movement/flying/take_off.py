"""A flight leaves its base, which notes when to expect it back (NWC J-2, J-4; NW Movement Rates)."""

from flagplot.engine.v1.aircraft_pb2 import Aircraft, AirOrder, Flight, Squadron
from flagplot.engine.v1.events_pb2 import Event, Roll, Term
from flagplot.engine.v1.picture_pb2 import News
from flagplot.movement.flying.sky import Sky
from flagplot.rules import flight_plans as plans
from flagplot.rules.air_notation import task_words
from flagplot.rules.airspace import way_through
from flagplot.rules.aviation import Base, is_airship, planes_words
from flagplot.rules.deck import cycles, hazards
from flagplot.rules.deck.deck import Deck
from flagplot.rules.light import TWILIGHT_MIN, day_of
from flagplot.rules.names import name_of
from flagplot.sea.geometry import Position, point
from flagplot.sea.units import turn_of

LOOK_AGAIN_MIN = 60


def send_off(
    sky: Sky, base: Base, deck: Deck, squadron: Squadron, order: AirOrder, path: list[Position], readied: bool = False
) -> int:
    """Gives the minute at which the flight is due back."""
    theatre, make, minute = sky.theatre, deck.aircraft, sky.world.minute
    planes = min(order.planes or squadron.planes, squadron.planes)
    squadron.planes -= planes
    squadron.flights_flown += 1
    flight = Flight(
        id=f"{squadron.id}/{squadron.flights_flown}",
        squadron=squadron.id,
        aircraft=make.name,
        planes=planes,
        mission=order.mission,
        load=order.load,
        base=base.id,
        at=base.station.at,
        zone=base.station.zone,
        altitude_ft=plans.altitude_ft(theatre, make, order, deck.weather.state),
        order=order,
        stage=Flight.OUTBOUND,
        route=map(point, path[1:-1]),
        aim=point(path[-2]),
        rendezvous=base.station.at,
    )
    away_minute, rolls = minute if readied else cycles.launch(deck, planes), list[Roll]()
    if readied:
        flight.stage, flight.arrived_minute = Flight.ON_STATION, minute
        deck.state.launching_until_minute = max(minute, deck.state.launching_until_minute)
    elif plans.by_naval_warfare(theatre):
        rolls.append(sky.scene.dice.roll(10, "unforeseen delays", turn_of(minute), flight.id))
        away_minute = max(away_minute, minute + plans.nw_delay_min(rolls[0].result % 10))
    flight.launched_minute = flight.held_until_minute = away_minute
    flight.dry_minute = plans.dry_minute(theatre, make, order.load, minute if rolls else away_minute)
    mishaps = hazards.take_off(sky.scene, deck, squadron, flight)
    if not flight.planes:
        sky.tell(base, f"{name_of(squadron.id)} did not get away. {mishaps}")
        return minute + LOOK_AGAIN_MIN
    if strike := forming_up(sky, base, order):
        flight.quarry = strike.id
        flight.held_until_minute = strike.held_until_minute = max(away_minute, strike.held_until_minute)
    due_minute = _due_back(sky, base, flight, path)
    _expect_back(squadron, flight, strike, due_minute)
    sky.world.flights.append(flight)
    _log(sky, base, flight, due_minute, rolls, mishaps)
    return due_minute


def _expect_back(squadron: Squadron, flight: Flight, strike: Flight | None, due_minute: int) -> None:
    """An escort is reckoned to go where its strike goes."""
    squadron.sorties.add(
        flight=flight.id,
        planes=flight.planes,
        order=strike.order if strike else flight.order,
        start=flight.at,
        launched_minute=flight.held_until_minute,
        due_minute=due_minute,
        dry_minute=flight.dry_minute,
    )
    if strike:
        escorting = squadron.sorties[-1].order
        escorting.ClearField("load")
        escorting.squadron, escorting.mission, escorting.escorted = squadron.id, Flight.ESCORT, flight.order.escorted


def forming_up(sky: Sky, base: Base, order: AirOrder) -> Flight | None:
    """The strike that an escort is for, while it is still over the same fleet or station."""
    here = {each.id for each in sky.bases.values() if each.station.id == base.station.id}
    strikes = (each for each in sky.world.flights if each.squadron == order.escorted and each.mission == Flight.STRIKE)
    return next(
        (f for f in strikes if f.base in here and f.stage == Flight.OUTBOUND and sky.world.minute <= f.launched_minute),
        None,
    )


def expected_min(sky: Sky, base: Base, make: Aircraft, order: AirOrder, path: list[Position]) -> int:
    """In the base's own weather. The way home, too, keeps clear of neutral land."""
    weather = sky.scene.weather_in(base.station.zone)
    return plans.windy_min(sky.theatre, make, order, way_through(sky.theatre, path), weather)


def _due_back(sky: Sky, base: Base, flight: Flight, path: list[Position]) -> int:
    """A strike may have to hunt for its quarry, and what stays on station stays while it has fuel and light."""
    make, order = sky.make(flight), flight.order
    latest = flight.dry_minute - plans.reserve_min(sky.theatre, make, flight.mission)
    back_minute = flight.held_until_minute + expected_min(sky, base, make, order, path)
    if flight.mission == Flight.SEARCH or (flight.mission == Flight.STRIKE and order.place):
        return min(latest, back_minute)
    if order.stay_min and flight.mission != Flight.SHADOW:
        return min(latest, back_minute + order.stay_min)
    if is_airship(make) or order.by_night:
        return latest
    dusk = day_of(sky.scene.region_of(base.station.zone), sky.world.minute).sunset_minute + TWILIGHT_MIN
    return min(latest, max(dusk, back_minute))


def _log(sky: Sky, base: Base, flight: Flight, due_minute: int, rolls: list[Roll], mishaps: str) -> None:
    theatre, make = sky.theatre, sky.make(flight)
    rule = "NW Movement Rates" if rolls else "NCC 17.0" if is_airship(make) else "NWC J-2"
    deed = f"{name_of(flight.id)}, {planes_words(make, flight.planes)}, off to {task_words(flight.order)}"
    terms = [
        Term(rule=rule, label="speed", value=f"{plans.speed_kt(theatre, make)} knots"),
        Term(rule=rule, label="away at", value=theatre.hhmm(flight.held_until_minute)),
        Term(rule="NW Fuel" if rolls else "NWC J-2", label="lost if not down by", value=_when(sky, flight.dry_minute)),
    ]
    summary = f"{name_of(base.id)} sent {deed}."
    sky.scene.record(Event.FLIGHT_LAUNCHED, summary, flight.id, at=flight.at, rule=rule, terms=terms, rolls=rolls)
    text = f"{deed}; due back {_when(sky, due_minute)}. {mishaps}".strip()
    if mishaps or not flight.order.daily or flight.mission == Flight.STRIKE:
        sky.tell(base, text, News.FLIGHT if mishaps else News.FLYING_LOG)


def _when(sky: Sky, minute: int) -> str:
    today = sky.theatre.clock(minute).date() == sky.theatre.clock(sky.world.minute).date()
    return sky.theatre.hhmm(minute) if today else sky.theatre.date_and_time(minute)
