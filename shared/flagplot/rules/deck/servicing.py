"""When a squadron can fly again (NWC J-10, J-34(b); NCC 17.0; NW Fuel)."""

from math import ceil

from flagplot.engine.v1.aircraft_pb2 import Aircraft, Flight, Squadron
from flagplot.rules.deck.deck import Deck, Gear
from flagplot.rules.gas import handling_times
from flagplot.rules.theatre import Theatre
from flagplot.sea.units import DAY_MIN, TURN_MIN, turn_end

AIRSHIP_TURNS = 6  # NCC 17.0
_BATCH = 12
_NORMAL_DAY_MIN = 6 * 60  # NWC J-10(b)


def servicing_min(deck: Deck, planes: int, rearming: bool) -> int:
    """From the landing of the last plane (ruling C41)."""
    if deck.airship:
        return AIRSHIP_TURNS * TURN_MIN
    batches = max(1, ceil(planes / _BATCH))
    if deck.gear == Gear.FLIGHT_DECK:
        return (45 if batches == 1 else 90) if rearming else 15 * batches
    return max((60 if deck.large else 30) * batches, 90 if rearming else 0)


def turn_round(deck: Deck, squadron: Squadron, flight: Flight, landed_minute: int) -> None:
    """Sets when the squadron is next ready, and logs its crews' hours."""
    rearming = bool(flight.load.bombs or flight.load.torpedo) or flight.mission == Flight.STRIKE
    ready = landed_minute + servicing_min(deck, flight.planes, rearming) * handling_times(deck.ship, deck.minute)
    if deck.by_naval_warfare and not deck.airship:
        ready = turn_end(landed_minute - 1) + TURN_MIN
    elif not deck.airship:
        crews, day = squadron.crews, day_of(deck.theatre, landed_minute)
        rest(deck.theatre, deck.aircraft, squadron, landed_minute)
        crews.plane_minutes += flight.planes * (landed_minute - flight.launched_minute)
        if worked_pct(deck.aircraft, squadron, flight.planes) >= 150:
            ready = _midnight(deck.theatre, day + 2)
    squadron.ready_minute = max(squadron.ready_minute, ready)


def worked_pct(aircraft: Aircraft, squadron: Squadron, at_least: int = 1) -> float:
    """The crews' hours in the air, as a share of a normal day's. Patrol planes carry relief pilots."""
    normal_min = _NORMAL_DAY_MIN * (2 if aircraft.role == Aircraft.PATROL else 1)
    crews = max(squadron.crews.establishment, squadron.planes, at_least)
    return 100 * squadron.crews.plane_minutes / (crews * normal_min)


def rest(theatre: Theatre, aircraft: Aircraft, squadron: Squadron, minute: int) -> bool:
    """Begins a new day's log. Says whether the crews, being overworked yesterday, stand down today."""
    crews, day = squadron.crews, day_of(theatre, minute)
    if crews.day == day:
        return False
    rested_minute = _midnight(theatre, crews.day + 2)
    tired = worked_pct(aircraft, squadron) > 100 and rested_minute > max(minute, squadron.ready_minute)
    if tired:
        squadron.ready_minute = rested_minute
    crews.day, crews.plane_minutes = day, 0
    return tired


def day_of(theatre: Theatre, minute: int) -> int:
    return (minute - _midnight(theatre, 0)) // DAY_MIN


def _midnight(theatre: Theatre, day: int) -> int:
    """The one with which a day begins."""
    start = theatre.clock(0)
    return day * DAY_MIN - 60 * start.hour - start.minute
