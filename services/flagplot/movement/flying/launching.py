"""When a squadron's orders are flown, and what keeps them waiting (NWC J-1, J-4; NCC 11.73; NW Movement Rates)."""

from collections.abc import Iterator

from flagplot.engine.v1.aircraft_pb2 import Aircraft, AirOrder, Flight, Squadron
from flagplot.engine.v1.events_pb2 import Event, Roll, Term
from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.engine.v1.picture_pb2 import News
from flagplot.movement.flying.sky import Sky
from flagplot.rules import flight_plans as plans
from flagplot.rules.air_notation import task_words
from flagplot.rules.aviation import Base, is_airship, planes_words, squadrons_of
from flagplot.rules.catapults import rigging_min
from flagplot.rules.deck import cycles, hazards, limits
from flagplot.rules.deck.deck import Deck
from flagplot.rules.light import TWILIGHT_MIN, day_of
from flagplot.rules.names import name_of
from flagplot.rules.signals.handling import minute_at
from flagplot.rules.weather import state_name
from flagplot.sea.geometry import Position, point, position
from flagplot.sea.units import DAY_MIN, MILE_YD, MOVE_MIN, next_move, turn_end, turn_of

_LOOK_AGAIN_MIN = 60
# The least time over its object that makes a flight worth sending.
_WORTH_WHILE_MIN = 30


def minutes_due(sky: Sky) -> Iterator[int]:
    """When each waiting order is next to be tried. An escort's hour is its strike's."""
    for base, squadron in squadrons_of(sky.bases.values()):
        for order in (each for each in squadron.orders if each.HasField("quarry") or not each.on_report):
            if not order.due_minute:
                first = minute_at(sky.theatre, order.launch_at, order.given_minute)
                first = _next_dawn(sky, base, order.given_minute) if order.at_dawn else first
                rigging = rigging_min(base.ship and sky.theatre.class_of(base.ship)) if order.load.smoke_lb else 0
                order.due_minute = max(first, sky.world.minute + max(MOVE_MIN, rigging))
            if order.mission != Flight.ESCORT or _forming_up(sky, base, order):
                yield next_move(max(order.due_minute, squadron.ready_minute))


def launch_due(sky: Sky) -> None:
    """Escorts go last, so that they can join a strike of the same minute."""
    waiting = [(base, each, order) for base, each in squadrons_of(sky.bases.values()) for order in each.orders]
    done = []
    for base, squadron, order in sorted(waiting, key=lambda each: each[2].mission == Flight.ESCORT):
        due = order.due_minute and max(order.due_minute, squadron.ready_minute) <= sky.world.minute
        if due and (order.mission != Flight.ESCORT or _forming_up(sky, base, order)):
            done += [(squadron, order)] * _try(sky, base, squadron, order)
    for squadron, order in done:
        squadron.orders.remove(order)


def fly_off(sky: Sky, base: Base, squadron: Squadron, order: AirOrder) -> str:
    """SOP order VL: planes that are ready go at once, and are over their ship. Gives the reason if they cannot."""
    deck = Deck.of(sky.theatre, sky.theatre.aircraft[squadron.aircraft], base, sky.world.weather, sky.world.minute)
    path = _out_and_back(sky, base, deck.aircraft, order)
    if not (hold := _why_it_waits(sky, deck, squadron, order, path)):
        _launch(sky, base, deck, squadron, order, path, readied=True)
    return hold


def _forming_up(sky: Sky, base: Base, order: AirOrder) -> Flight | None:
    """The strike that an escort is for, while it is still over the same fleet or station."""
    here = {each.id for each in sky.bases.values() if each.station.id == base.station.id}
    strikes = (each for each in sky.world.flights if each.squadron == order.escorted and each.mission == Flight.STRIKE)
    return next(
        (f for f in strikes if f.base in here and f.stage == Flight.OUTBOUND and sky.world.minute <= f.launched_minute),
        None,
    )


def _next_dawn(sky: Sky, base: Base, minute: int) -> int:
    region = sky.scene.region_of(base.station.zone)
    sunrises = (day_of(region, each).sunrise_minute for each in (minute, minute + DAY_MIN))
    return next((each for each in sunrises if each > minute), minute + DAY_MIN)


def _try(sky: Sky, base: Base, squadron: Squadron, order: AirOrder) -> bool:
    """Whether the squadron has done with the order."""
    make, minute, name = sky.theatre.aircraft[squadron.aircraft], sky.world.minute, name_of(squadron.id)
    deck = Deck.of(sky.theatre, make, base, sky.world.weather, minute)
    if lapse := _why_it_lapses(sky, squadron, order):
        _tell(sky, base, f"{name} cannot {task_words(order)}: {lapse}.")
        return True
    path = _out_and_back(sky, base, make, order)
    if _wants_daylight(sky, base, make, order, path):
        order.due_minute = _next_dawn(sky, base, minute)
        return False
    if hold := _why_it_waits(sky, deck, squadron, order, path):
        order.due_minute = min(minute + _LOOK_AGAIN_MIN, turn_end(minute - 1) + MOVE_MIN)
        if squadron.planes and not order.held_because:
            _tell(sky, base, f"{name} is waiting to {task_words(order)}: {hold}.")
        order.held_because = hold
        return False
    order.ClearField("held_because")
    before = squadron.planes
    due_back = _launch(sky, base, deck, squadron, order, path)
    if squadron.planes == before:  # None could rise, and none was hurt.
        order.due_minute = minute + _LOOK_AGAIN_MIN
        return False
    if order.mission in (Flight.COVER, Flight.ATTEND) and not order.stay_min:
        order.due_minute = due_back
    elif order.mission == Flight.ESCORT:
        order.due_minute = max(minute + _LOOK_AGAIN_MIN, due_back)
    elif order.launch_at:
        order.due_minute = minute_at(sky.theatre, order.launch_at, minute + 1)
    else:
        order.due_minute = _next_dawn(sky, base, minute + TWILIGHT_MIN)
    return not order.daily


def _why_it_lapses(sky: Sky, squadron: Squadron, order: AirOrder) -> str:
    if not (squadron.planes or squadron.sorties or squadron.crews.assembled_minutes):
        return "it has no aircraft left"
    if order.HasField("quarry") and sky.world.minute - order.quarry.minute > DAY_MIN:
        return "the report is now more than a day old"
    return ""


def _out_and_back(sky: Sky, base: Base, make: Aircraft, order: AirOrder) -> list[Position]:
    """The way to another of the side's fleets is not known, so it is not counted."""
    start = position(base.station.at)
    if strike := _forming_up(sky, base, order):
        return [start, *map(position, strike.route), start]
    return [start, *plans.planned_route(sky.theatre, make, order, start, sky.world.minute), start]


def _wants_daylight(sky: Sky, base: Base, make: Aircraft, order: AirOrder, path: list[Position]) -> bool:
    """An aeroplane that would not be back by dark waits for the morning, unless the day is too short in any case."""
    if is_airship(make) or order.by_night or order.mission == Flight.ESCORT:
        return False
    day, minute = day_of(sky.scene.region_of(base.station.zone), sky.world.minute), sky.world.minute
    needed_min = plans.flying_min(sky.theatre, make, path) + _WORTH_WHILE_MIN
    too_late = minute + needed_min > day.sunset_minute + TWILIGHT_MIN and minute > day.sunrise_minute + _LOOK_AGAIN_MIN
    return too_late or sky.is_dark(base.station.zone)


def _why_it_waits(sky: Sky, deck: Deck, squadron: Squadron, order: AirOrder, path: list[Position]) -> str:
    if not squadron.planes:
        return "all its aircraft are away"
    if bar := limits.why_not_launch(deck):
        return bar
    if deck.weather.state >= Weather.SQUALL and not plans.by_naval_warfare(sky.theatre):
        return f"aircraft can neither spot nor attack in a {state_name(deck.weather.state).lower()} (NCC 11.73)"
    if bar := limits.why_not_land(deck):
        return f"they could not be taken in again, for {bar}"
    make = deck.aircraft
    most_min = plans.plannable_min(sky.theatre, make, order.load)
    if order.mission != Flight.ESCORT and plans.flying_min(sky.theatre, make, path) > most_min:
        return f"it is beyond their radius of {plans.radius_yd(sky.theatre, make, order.load) // MILE_YD} miles"
    return ""


def _launch(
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
        _tell(sky, base, f"{name_of(squadron.id)} did not get away. {mishaps}")
        return minute + _LOOK_AGAIN_MIN
    if strike := _forming_up(sky, base, order):
        flight.quarry = strike.id
        flight.held_until_minute = strike.held_until_minute = max(away_minute, strike.held_until_minute)
    due_minute = _due_back(sky, base, flight, path)
    squadron.sorties.add(
        flight=flight.id,
        planes=flight.planes,
        order=strike.order if strike else order,
        start=flight.at,
        launched_minute=flight.held_until_minute,
        due_minute=due_minute,
        dry_minute=flight.dry_minute,
    )
    if strike:
        escorting = squadron.sorties[-1].order
        escorting.ClearField("load")
        escorting.squadron, escorting.mission, escorting.escorted = squadron.id, Flight.ESCORT, order.escorted
    sky.world.flights.append(flight)
    _log(sky, base, flight, due_minute, rolls, mishaps)
    return due_minute


def _due_back(sky: Sky, base: Base, flight: Flight, path: list[Position]) -> int:
    """A strike may have to hunt for its quarry, and what stays on station stays while it has fuel and light."""
    make, order = sky.make(flight), flight.order
    latest = flight.dry_minute - plans.reserve_min(sky.theatre, make, flight.mission)
    back_minute = flight.held_until_minute + plans.flying_min(sky.theatre, make, path)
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
    sky.scene.tell(base.station.id, News.FLIGHT if mishaps else News.FLYING_LOG, text, zone=base.station.zone)


def _when(sky: Sky, minute: int) -> str:
    today = sky.theatre.clock(minute).date() == sky.theatre.clock(sky.world.minute).date()
    return sky.theatre.hhmm(minute) if today else sky.theatre.date_and_time(minute)


def _tell(sky: Sky, base: Base, text: str) -> None:
    sky.scene.tell(base.station.id, News.FLIGHT, text, zone=base.station.zone)
