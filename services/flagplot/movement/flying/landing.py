"""Flights that come home, and those that do not (NWC J-4, J-13).

A base learns nothing of a flight that is lost away from it, except that it is overdue.
"""

from collections.abc import Iterator

from flagplot.engine.v1.aircraft_pb2 import AirStation, Flight, Sortie, Squadron
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.picture_pb2 import News
from flagplot.movement.flying.sky import Sky
from flagplot.rules import flight_plans as plans
from flagplot.rules.aviation import Base, planes_words, squadrons_of
from flagplot.rules.deck import cycles, hazards, limits, servicing
from flagplot.rules.names import name_of, side_of
from flagplot.sea.geometry import range_yd
from flagplot.sea.units import next_move

_GRACE_MIN = 60
_CIRCLING_MIN = 30


def strike_off_the_lost(sky: Sky) -> None:
    """With them go the planes that had yet to leave a ship that has sunk, or a station that has been taken."""
    world = sky.world
    for flight in list(world.flights):
        if not flight.planes or (world.minute < flight.launched_minute and not sky.base_of(flight)):
            world.flights.remove(flight)
    aloft = {flight.id for flight in world.flights}
    for note in [each for each in world.flight_notes if each.station not in aloft]:
        world.flight_notes.remove(note)


def minutes_due(sky: Sky) -> Iterator[int]:
    yield from (next_move(each.held_until_minute) for each in sky.world.flights if each.stage == Flight.LANDING)
    for _, squadron in squadrons_of(sky.bases.values()):
        yield from (next_move(_next_worry(sortie)) for sortie in squadron.sorties)


def _next_worry(sortie: Sortie) -> int:
    """It is overdue an hour late, or a quarter of its flight if that is more. It is given up when it must be down."""
    if sortie.overdue:
        return sortie.dry_minute + 2 * _GRACE_MIN
    grace_min = max(_GRACE_MIN, (sortie.due_minute - sortie.launched_minute) // 4)
    return min(sortie.due_minute + grace_min, sortie.dry_minute + _GRACE_MIN)


def miss_the_overdue(sky: Sky) -> None:
    over_base = {each.id: each.base for each in sky.world.flights if each.stage == Flight.LANDING and each.planes}
    for base, squadron in squadrons_of(sky.bases.values()):
        for sortie in [each for each in squadron.sorties if _next_worry(each) <= sky.world.minute]:
            if over_base.get(sortie.flight) == base.id:
                continue
            who = f"{name_of(sortie.flight)}, {planes_words(sky.theatre.aircraft[squadron.aircraft], sortie.planes)},"
            if sortie.overdue:
                sky.tell(base, f"{who} can have no fuel left, and must be given up for lost.")
                squadron.sorties.remove(sortie)
            else:
                sky.tell(base, f"{who} is overdue since {sky.theatre.hhmm(sortie.due_minute)}.", News.FLIGHT_OVERDUE)
                sortie.overdue = True


def take_in(sky: Sky) -> None:
    for flight in [each for each in sky.world.flights if each.stage == Flight.LANDING and each.planes]:
        if _waits_on_the_water(sky, flight):
            continue
        if flight.circling and flight.held_until_minute <= sky.world.minute:
            flight.circling, flight.held_until_minute = False, 0
            hazards.ride_out(sky.scene, flight, sky.weather(flight))
        if flight.planes and not flight.held_until_minute:
            _arrive(sky, flight)
        if flight.stage == Flight.LANDING and flight.planes and flight.held_until_minute <= sky.world.minute:
            _land(sky, flight)


def _waits_on_the_water(sky: Sky, flight: Flight) -> bool:
    """No ship stops in action to hoist in a seaplane (NWC J-3(a), J-19(a); ruling R132)."""
    base = sky.base_of(flight)
    return bool(sky.make(flight).seaplane and base and base.fleet and base.fleet.pace == Fleet.IN_ACTION)


def _arrive(sky: Sky, flight: Flight) -> None:
    """It takes its turn to land or, if it cannot land here, makes for somewhere that it can, or else waits."""
    base = sky.base_of(flight)
    barred = base and limits.why_not_land(sky.deck(base, flight.aircraft))
    if (not base or barred) and (refuge := _refuge(sky, flight)):
        flight.base, flight.stage = refuge.id, Flight.HOMEWARD
    elif not base:
        _ditch(sky, flight)
    elif barred and sky.world.minute + _CIRCLING_MIN < flight.dry_minute:
        flight.circling, flight.held_until_minute = True, sky.world.minute + _CIRCLING_MIN
    else:
        deck = sky.deck(base, flight.aircraft)
        flight.missing = hazards.on_the_way(sky.scene, deck, flight)
        if flight.planes:
            flight.held_until_minute = cycles.recover(deck, flight.planes)


def _refuge(sky: Sky, flight: Flight) -> Base | None:
    """The nearest within its fuel that can take it in."""
    make, left_min = sky.make(flight), flight.dry_minute - sky.world.minute

    def will_do(base: Base) -> bool:
        deck = sky.deck(base, flight.aircraft)
        room = limits.room(deck)
        fits = room is None or (room >= flight.planes and not deck.airship)
        near = plans.flying_min(sky.theatre, make, [flight.at, base.station.at]) <= left_min
        return fits and near and not limits.why_not_land(deck)

    others = (each for each in sky.bases.values() if side_of(each.id) == side_of(flight.id) and each.id != flight.base)
    return min(filter(will_do, others), key=lambda each: range_yd(flight.at, each.station.at), default=None)


def _ditch(sky: Sky, flight: Flight) -> None:
    terms = [Term(rule="NWC J-13", label="its base", value=f"{name_of(flight.base)}, which is lost")]
    summary = f"{name_of(flight.id)} found nowhere to land, and was lost in {flight.zone}."
    sky.scene.record(Event.FLIGHT_LOST, summary, flight.id, at=flight.at, rule="NWC J-13", terms=terms)
    flight.planes = 0


def _land(sky: Sky, flight: Flight) -> None:
    if not (base := sky.base_of(flight)):
        flight.held_until_minute = 0
        return _arrive(sky, flight)
    deck, minute = sky.deck(base, flight.aircraft), sky.world.minute
    mishaps = hazards.land(sky.scene, deck, flight)
    squadron = _squadron_for(flight, base)
    squadron.planes += flight.planes
    servicing.turn_round(deck, squadron, flight, minute)
    for _, each in squadrons_of(each for each in sky.bases.values() if each.station.id == base.station.id):
        for sortie in [sortie for sortie in each.sorties if sortie.flight == flight.id]:
            each.sorties.remove(sortie)
    back = f"{name_of(flight.id)} is back at {name_of(base.id)}"
    back += f" with {planes_words(deck.aircraft, flight.planes)}." if flight.planes else "."
    ready = sky.theatre.date_and_time(squadron.ready_minute)
    terms = [Term(rule="NWC J-10", label="ready again", value=ready)]
    sky.scene.record(Event.FLIGHT_LANDED, back, flight.id, at=base.station.at, rule="NWC J-10", terms=terms)
    daily = flight.order.daily and flight.mission != Flight.STRIKE
    sighted = any(each.number or each.seen for each in flight.looks)
    empty = "Nothing was sighted." if flight.mission == Flight.SEARCH and not sighted else ""
    notes = _debrief(sky, flight)
    remarks = [each.text for each in notes if each.kind == News.FLIGHT]
    remarks += filter(None, [flight.missing, mishaps, empty])
    words = [back, *remarks, *[f"Ready again at {ready}."] * bool(squadron.planes and not daily)]
    eventful = remarks or flight.mission == Flight.STRIKE or squadron.id != flight.squadron
    if eventful or not daily:
        sky.tell(base, " ".join(words), News.FLIGHT if eventful else News.FLYING_LOG)
    for news in (each for each in notes if each.kind != News.FLIGHT):
        news.text = f"{name_of(flight.id)} reports on landing: {news.text}"
        sky.scene.outcome.observations.add(station=base.station.id, news=news)
    sky.world.flights.remove(flight)
    return None


def _squadron_for(flight: Flight, base: Base) -> Squadron:
    """Its own or, at a strange base, one of the same make (NWC J-4). Failing that it makes a new one."""
    alike = [each for each in base.squadrons if each.aircraft == flight.aircraft]
    if alike:
        return next((each for each in alike if each.id == flight.squadron), alike[0])
    holder = base.station if isinstance(base.station, AirStation) else base.ship
    assert holder
    return holder.squadrons.add(id=f"{flight.squadron} in {name_of(base.id)}", aircraft=flight.aircraft)


def _debrief(sky: Sky, flight: Flight) -> list[News]:
    """Takes from it what it could not signal."""
    notes = [each for each in sky.world.flight_notes if each.station == flight.id]
    for note in notes:
        sky.world.flight_notes.remove(note)
    return [each.news for each in notes]
