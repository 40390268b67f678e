"""When a squadron's orders are flown, and what keeps them waiting (NWC J-1, J-4; NCC 11.73)."""

from collections.abc import Iterator

from flagplot.engine.v1.aircraft_pb2 import Aircraft, AirOrder, Flight, Squadron
from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.movement.flying.sky import Sky
from flagplot.movement.flying.take_off import LOOK_AGAIN_MIN, expected_min, forming_up, send_off
from flagplot.rules import flight_plans as plans
from flagplot.rules.air_notation import task_words
from flagplot.rules.air_targets import is_spent
from flagplot.rules.airspace import way_through
from flagplot.rules.aviation import Base, is_airship, squadrons_of
from flagplot.rules.catapults import rigging_min
from flagplot.rules.deck import limits
from flagplot.rules.deck.deck import Deck
from flagplot.rules.light import TWILIGHT_MIN, day_of
from flagplot.rules.names import counted, name_of
from flagplot.rules.signals.handling import minute_at
from flagplot.rules.weather import state_name
from flagplot.sea.geometry import Position, position
from flagplot.sea.units import DAY_MIN, MILE_YD, MOVE_MIN, TURN_MIN, next_move, turn_end

_IN_RELIEFS = (Flight.COVER, Flight.ATTEND)
_ALL_AWAY = "all its aircraft are away"
_NOT_YET_TOLD = ("", _ALL_AWAY)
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
            _sit_out_the_weather(sky, base, squadron, order)
            if order.mission != Flight.ESCORT or forming_up(sky, base, order):
                yield next_move(max(order.due_minute, squadron.ready_minute))


def _sit_out_the_weather(sky: Sky, base: Base, squadron: Squadron, order: AirOrder) -> None:
    """At a turn's start. An air station that is still weather-bound needs no step in which to find that out."""
    minute = sky.world.minute
    if base.fleet or minute % TURN_MIN or order.due_minute != minute + MOVE_MIN or order.held_because in _NOT_YET_TOLD:
        return
    if not _why_it_lapses(sky, squadron, order) and (bar := _why_grounded(sky.deck(base, squadron.aircraft))):
        order.held_because = bar
        order.due_minute += TURN_MIN


def launch_due(sky: Sky) -> None:
    """Escorts go last, so that they can join a strike of the same minute."""
    waiting = [(base, each, order) for base, each in squadrons_of(sky.bases.values()) for order in each.orders]
    done = []
    for base, squadron, order in sorted(waiting, key=lambda each: each[2].mission == Flight.ESCORT):
        due = order.due_minute and max(order.due_minute, squadron.ready_minute) <= sky.world.minute
        if due and (order.mission != Flight.ESCORT or forming_up(sky, base, order)):
            done += [(squadron, order)] * _try(sky, base, squadron, order)
    for squadron, order in done:
        squadron.orders.remove(order)


def fly_off(sky: Sky, base: Base, squadron: Squadron, order: AirOrder) -> str:
    """SOP order VL: planes that are ready go at once, and are over their ship. Gives the reason if they cannot."""
    deck = sky.deck(base, squadron.aircraft)
    path = _out_and_back(sky, base, deck.aircraft, order)
    if not (hold := _why_it_waits(sky, base, deck, squadron, order, path)):
        send_off(sky, base, deck, squadron, order, path, readied=True)
    return hold


def _next_dawn(sky: Sky, base: Base, minute: int) -> int:
    region = sky.scene.region_of(base.station.zone)
    sunrises = (day_of(region, each).sunrise_minute for each in (minute, minute + DAY_MIN))
    return next((each for each in sunrises if each > minute), minute + DAY_MIN)


def _try(sky: Sky, base: Base, squadron: Squadron, order: AirOrder) -> bool:
    """Whether the squadron has done with the order."""
    make, minute, name = sky.theatre.aircraft[squadron.aircraft], sky.world.minute, name_of(squadron.id)
    deck = sky.deck(base, squadron.aircraft)
    if lapse := _why_it_lapses(sky, squadron, order):
        sky.tell(base, f"{name} cannot {task_words(order)}: {lapse}.")
        return True
    if order.daily and order.mission not in _IN_RELIEFS and _has_missed_its_hour(sky, base, squadron, order):
        order.due_minute = _next_day(sky, base, order)
        return False
    path = _out_and_back(sky, base, make, order)
    if _wants_daylight(sky, base, make, order, path):
        order.due_minute = _next_dawn(sky, base, minute)
        return False
    if hold := _why_it_waits(sky, base, deck, squadron, order, path):
        order.due_minute = _next_try(deck, hold)
        if hold != _ALL_AWAY and order.held_because in _NOT_YET_TOLD:
            sky.tell(base, f"{name} is waiting to {task_words(order)}: {hold}.")
        order.held_because = hold
        return False
    order.ClearField("held_because")
    before = squadron.planes
    due_back = send_off(sky, base, deck, squadron, order, path)
    if squadron.planes == before:  # None could rise, and none was hurt.
        order.due_minute = minute + LOOK_AGAIN_MIN
        return False
    if order.mission in _IN_RELIEFS and not order.stay_min:
        order.due_minute = due_back
    elif order.mission == Flight.ESCORT:
        order.due_minute = max(minute + LOOK_AGAIN_MIN, due_back)
    else:
        order.due_minute = _next_day(sky, base, order)
    return not order.daily


def _next_try(deck: Deck, hold: str) -> int:
    """Ashore or at anchor, a flight waits only for its planes or for the next turn's weather."""
    next_turn = turn_end(deck.minute - 1) + MOVE_MIN
    settled = deck.sheltered and hold != _ALL_AWAY and deck.state.holed_until_minute <= deck.minute
    return next_turn if settled else min(deck.minute + LOOK_AGAIN_MIN, next_turn)


def _next_day(sky: Sky, base: Base, order: AirOrder) -> int:
    """When a daily flight next falls due."""
    minute = sky.world.minute
    if order.launch_at:
        return minute_at(sky.theatre, order.launch_at, minute + 1)
    return _next_dawn(sky, base, minute + TWILIGHT_MIN)


def _has_missed_its_hour(sky: Sky, base: Base, squadron: Squadron, order: AirOrder) -> bool:
    """By more than a turn, for want of servicing."""
    last_minute = _next_day(sky, base, order) - DAY_MIN
    timed = order.at_dawn or order.launch_at
    return bool(timed) and squadron.ready_minute > max(order.due_minute, last_minute + TURN_MIN)


def _why_it_lapses(sky: Sky, squadron: Squadron, order: AirOrder) -> str:
    if not (squadron.planes or squadron.sorties or squadron.crews.assembled_minutes):
        return "it has no aircraft left"
    if order.on_report and order.daily and is_spent(squadron):
        return f"it is down to {counted(squadron.planes, 'plane')}. To send them even so, leave out: daily"
    if order.HasField("quarry") and sky.world.minute - order.quarry.minute > DAY_MIN:
        return "the report is now more than a day old"
    return ""


def _out_and_back(sky: Sky, base: Base, make: Aircraft, order: AirOrder) -> list[Position]:
    """The way to another of the side's fleets is not known, so it is not counted."""
    start = position(base.station.at)
    if strike := forming_up(sky, base, order):
        return [start, *map(position, strike.route), start]
    return [start, *plans.planned_route(sky.theatre, make, order, start, sky.world.minute), start]


def _wants_daylight(sky: Sky, base: Base, make: Aircraft, order: AirOrder, path: list[Position]) -> bool:
    """An aeroplane that would not be back by dark waits for the morning, unless the day is too short in any case."""
    if is_airship(make) or order.by_night or order.mission == Flight.ESCORT:
        return False
    day, minute = day_of(sky.scene.region_of(base.station.zone), sky.world.minute), sky.world.minute
    needed_min = expected_min(sky, base, make, order, path) + _WORTH_WHILE_MIN
    too_late = minute + needed_min > day.sunset_minute + TWILIGHT_MIN and minute > day.sunrise_minute + LOOK_AGAIN_MIN
    return too_late or sky.is_dark(base.station.zone)


def _why_grounded(deck: Deck) -> str:
    if bar := limits.why_not_launch(deck):
        return bar
    if deck.weather.state >= Weather.SQUALL and not deck.by_naval_warfare:
        return f"aircraft can neither spot nor attack in a {state_name(deck.weather.state).lower()} (NCC 11.73)"
    bar = limits.why_not_land(deck)
    return bar and f"they could not be taken in again, for {bar}"


def _why_it_waits(sky: Sky, base: Base, deck: Deck, squadron: Squadron, order: AirOrder, path: list[Position]) -> str:
    if not squadron.planes:
        return _ALL_AWAY
    if bar := _why_grounded(deck):
        return bar
    make = deck.aircraft
    most_min = plans.plannable_min(sky.theatre, make, order.load)
    if (
        order.mission != Flight.ESCORT
        and plans.flying_min(sky.theatre, make, way_through(sky.theatre, path)) > most_min
    ):
        return f"it is beyond their radius of {plans.radius_yd(sky.theatre, make, order.load) // MILE_YD} miles"
    if order.mission == Flight.STRIKE and expected_min(sky, base, make, order, path) > most_min:
        return "they could not get there and back in this wind (NWC J-14)"
    return ""
