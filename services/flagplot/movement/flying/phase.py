"""The aircraft's part of a step.

Flights are flown move by move, and the step ends with the first move in which anything comes of it. So it does not
matter where the steps fall. Launching and landing are left to the step's end, when the fleets have caught up.
"""

from collections.abc import Sequence

from flagplot.engine.v1.aircraft_pb2 import Flight, Raid
from flagplot.engine.v1.command_pb2 import Decision
from flagplot.movement.flying import company, landing, launching, meetings, noticing, pilots, sighting
from flagplot.movement.flying.sky import Sky, is_escorting, is_in_attendance
from flagplot.rules.aviation import squadrons_of
from flagplot.rules.deck import hazards
from flagplot.rules.scene import Scene
from flagplot.sea.geometry import position
from flagplot.sea.units import MOVE_MIN


def fly(scene: Scene, decisions: Sequence[Decision], limit: int) -> tuple[int, list[Raid]]:
    """Gives the minute at which the step ends, and the raids that are made in its last move."""
    if not scene.theatre.aircraft:
        return limit, []
    sky, world = Sky(scene), scene.world
    _heed_captains(sky, decisions)
    told = len(scene.outcome.observations)
    landing.strike_off_the_lost(sky)
    limit = world.minute if len(scene.outcome.observations) > told else limit
    due = [*launching.minutes_due(sky), *landing.minutes_due(sky)]
    limit = max(world.minute + MOVE_MIN, min([limit, *due]))
    while world.flights and world.minute < limit:
        world.minute += MOVE_MIN
        before = list(map(_as_others_have_it, world.flights))
        raids = _move(sky)
        if raids or len(scene.outcome.observations) > told or before != list(map(_as_others_have_it, world.flights)):
            return world.minute, raids
    return limit, []


def _as_others_have_it(flight: Flight) -> tuple[int, bool, bool]:
    """All that matters of a flight outside its own moves. Merely to turn for home ends no step."""
    return flight.planes, flight.stage == Flight.LANDING, is_in_attendance(flight)


def launch_and_land(scene: Scene) -> None:
    if scene.theatre.aircraft:
        sky = Sky(scene)
        landing.take_in(sky)
        landing.miss_the_overdue(sky)
        launching.launch_due(sky)
        company.form_up(sky)


def _heed_captains(sky: Sky, decisions: Sequence[Decision]) -> None:
    """A ship that leaves her plot is not where her flights expect her (NWC J-13(e))."""
    for decision in decisions:
        aboard = {base.id: base for base in sky.bases.values() if base.station.id == decision.fleet}
        for _, squadron in squadrons_of(aboard.values()):
            squadron.orders.extend(order for order in decision.air if order.squadron == squadron.id)
        for flight in (each for each in sky.world.flights if each.base in aboard):
            if flight.order.fleet != decision.fleet and flight.launched_minute <= sky.world.minute:
                changes = flight.rendezvous_changes + decision.order.HasField("plot")
                flight.rendezvous_changes = max(changes, 1 if decision.bridge else 0)


def _move(sky: Sky) -> list[Raid]:
    """A flight moves after the strike that it keeps with, and leaves the looking to it."""
    under_way = []
    for flight in sorted(sky.world.flights, key=lambda each: (each.mission == Flight.ESCORT, bool(each.leader))):
        if flight.planes and flight.stage != Flight.LANDING:
            start = position(flight.at)
            hazards.ride_out(sky.scene, flight, sky.weather(flight))
            if flight.planes and pilots.fly_one_move(sky, flight):
                under_way.append((flight, start))
    for flight, start in (each for each in under_way if not (is_escorting(each[0]) or each[0].leader)):
        sighting.look(sky, flight, start)
        noticing.be_noticed(sky, flight, start)
    return meetings.raids(sky, under_way)
