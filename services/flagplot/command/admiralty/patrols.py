"""Where the automatic admiral stations his submarines and motor torpedo boats."""

from collections.abc import Iterator

from flagplot.command.admiralty.staff import Staff
from flagplot.engine.v1.patrols_pb2 import Patrol
from flagplot.rules import patrolling
from flagplot.rules.leaders import commands
from flagplot.rules.names import name_of
from flagplot.sea.grid import zones_between
from flagplot.sea.units import TURN_MIN

_REACH_ZONES = 3
_FRESH_MIN = 2 * TURN_MIN


def stations(staff: Staff) -> Iterator[str]:
    """An idle patrol is given an ambush. One on its station is shifted across a reported enemy's way home.

    One that guards an objective stays there, and no two are sent to one zone.
    """
    held = {patrol.assigned_zone for patrol in staff.picture.patrols}
    for patrol in staff.picture.patrols:
        if not commands(staff.window, patrol.seat) or (patrol.seat != staff.window.seat and patrol.assigned_zone):
            continue
        zones = _across_the_retreat(staff, patrol) if patrol.assigned_zone else _ambushes(staff, patrol)
        free = (zone for zone in zones if zone == patrol.assigned_zone or zone not in held)
        zone = next((zone for zone in free if not patrolling.bar_to_station(staff.theatre, patrol, zone)), "")
        if zone and zone != patrol.assigned_zone:
            held.add(zone)
            yield f"{name_of(patrol.id)}: patrol {zone}"


def at_stake(staff: Staff) -> list[str]:
    """The zones of the places that his objectives name."""
    ports = staff.theatre.board.ports
    return [ports[each.place].zone for each in staff.briefing.objectives if each.place in ports]


def _ambushes(staff: Staff, patrol: Patrol) -> Iterator[str]:
    """On the ways from the enemy's nearer bases. Submarines lie at his end of them, and motor boats at their own."""
    away = {start: len(staff.route(patrol.zone, start)) for start in staff.enemy_zones()}
    starts = [start for start, zones in away.items() if zones <= 2 * min(away.values())]
    ways = [staff.route(start, goal)[1:] for goal in dict.fromkeys([*at_stake(staff), patrol.zone]) for start in starts]
    first = staff.choose(len(ways), f"ambush for {patrol.id}")
    for way in (*ways[first:], *ways[:first]):
        yield from way if patrol.kind == Patrol.SUBMARINE else reversed(way)


def _across_the_retreat(staff: Staff, patrol: Patrol) -> Iterator[str]:
    """The zones that it could reach as soon as he."""
    if not (patrolling.is_on_station(patrol) and patrol.torpedoes) or patrol.zone in at_stake(staff):
        return
    board, harbours = staff.theatre.board, staff.theatre.harbours(staff.theatre.enemy_of(staff.side))
    for contact in sorted(staff.picture.contacts, key=lambda each: -each.minute):
        fresh = contact.groups and staff.minute - contact.minute <= _FRESH_MIN and contact.zone in board.zones
        near = fresh and 0 < zones_between(patrol.zone, contact.zone) <= _REACH_ZONES
        if near and (port := board.nearest_port(contact.zone, harbours)):
            retreat = staff.route(contact.zone, board.ports[port].zone)
            for turns, zone in enumerate(retreat):
                if zones_between(patrol.zone, zone) <= min(turns, _REACH_ZONES):
                    yield zone
