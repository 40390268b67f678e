"""What a crew says of a fleet that it has seen (NCC 17.0; NW Observation; NWC J-14)."""

from flagplot.engine.v1.aircraft_pb2 import Flight
from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.contact_pb2 import Contact
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.engine.v1.picture_pb2 import News
from flagplot.movement.flying.sky import Sky
from flagplot.rules.condition import silhouette_of
from flagplot.rules.diving import is_submerged
from flagplot.rules.estimates import as_judged
from flagplot.rules.flight_plans import by_naval_warfare
from flagplot.rules.groups import grouped
from flagplot.rules.names import name_of, strength
from flagplot.rules.scouts import as_a_scout_has_it
from flagplot.sea.geometry import compass, offset, point
from flagplot.sea.units import nearest, turn_of


def surfaced(fleet: Fleet) -> list[Ship]:
    return [ship for ship in fleet.ships if not is_submerged(ship)]


def keep_reporting(sky: Sky, flight: Flight, fleet: Fleet) -> None:
    """NCC 17.0. What was seen only from afar is reported afresh when the shadower comes up with it."""
    last = next(each for each in flight.looks if each.fleet == fleet.id)
    due = last.distant or sky.world.minute - last.reported_minute >= sky.house["shadow_report_min"]
    if flight.stage == Flight.ON_STATION and due and surfaced(fleet):
        last.turn, last.distant = turn_of(sky.world.minute - 1), False
        report(sky, flight, fleet, last)


def report(sky: Sky, flight: Flight, fleet: Fleet, seen: Flight.Look) -> None:
    """From afar or in the dark it gives only sizes. Its position is out by its own reckoning (NWC J-14(c))."""
    theatre, minute = sky.theatre, sky.world.minute
    at, zone, course_deg = sky.where(fleet)
    seen.reported_minute = minute
    number = seen.number = seen.number or max(each.number for each in flight.looks) + 1
    source = name_of(flight.id) + (f" (force {number})" if number > 1 else "")
    ships = [silhouette_of(theatre.class_of(ship)) for ship in surfaced(fleet)]
    vague = seen.distant or sky.is_dark(zone)
    groups = as_judged(
        sky.scene, grouped(Silhouette(size=each.size) if vague else each for each in ships), flight.id, number
    )
    words = strength(groups)
    if by_naval_warfare(theatre):
        groups, words = as_a_scout_has_it(groups)
    contact = Contact(minute=minute, source=source, zone=zone, at=point(at), groups=groups)
    if fleet.port:
        contact.as_seen = f"at anchor at {fleet.port}"
    elif seen.distant:
        contact.at.CopyFrom(theatre.board.zones[zone].sea_point)
        contact.as_seen = "seen from the next zone"
    else:
        set_deg = sky.scene.dice.roll(360, "air reckoning", flight.id).result
        contact.at.CopyFrom(point(offset(at, set_deg, flight.flown_yd * sky.house["reckoning_error_pct"] / 100)))
        contact.zone = zone if contact.at == point(at) else theatre.board.zone_near(contact.at)
        stopped = fleet.legs and fleet.legs[0].path[0] == fleet.legs[0].path[-1] == point(at)
        contact.as_seen = "stopped" if stopped else f"steering {compass(course_deg)}"
        if not stopped:
            contact.course_deg = nearest(course_deg / 10) * 10 % 360
    text = f"Enemy in {contact.zone} at {theatre.hhmm(minute)}: {words}, {contact.as_seen}."
    sky.scene.tell(flight.id, News.CONTACT, text, zone=contact.zone, contact=contact, from_the_air=True)
