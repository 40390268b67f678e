"""Strikes that leave one fleet or station together for one object keep together (NWC J-4, J-25(a))."""

from flagplot.engine.v1.aircraft_pb2 import Flight
from flagplot.movement.flying.sky import Sky


def form_up(sky: Sky) -> None:
    """The slowest leads, and all wait for the last to get away."""
    groups: dict[tuple[object, ...], list[Flight]] = {}
    for flight in sky.world.flights:
        overhead = flight.stage == Flight.OUTBOUND and sky.world.minute <= flight.held_until_minute
        if flight.mission == Flight.STRIKE and flight.planes and overhead and (base := sky.base_of(flight)):
            order = flight.order
            key = base.station.id, order.place, *order.zones, order.quarry.at.x_yd, order.quarry.at.y_yd
            groups.setdefault(key, []).append(flight)
    for strikes in (each for each in groups.values() if len(each) > 1):
        leader, ids = min(strikes, key=lambda each: sky.make(each).cruise_kt), {each.id for each in strikes}
        everyone = [each for each in sky.world.flights if each.id in ids or each.quarry in ids]
        away_minute = max(each.held_until_minute for each in everyone)
        for flight in everyone:
            flight.held_until_minute = away_minute
        for flight in strikes:
            flight.leader = leader.id if flight.id != leader.id else ""
            _expect_together(sky, flight, leader)


def _expect_together(sky: Sky, flight: Flight, leader: Flight) -> None:
    """Its base, which saw them form up, expects it no sooner than the leader."""
    bases = (base for base in map(sky.base_of, (flight, leader)) if base)
    sorties = {each.flight: each for base in bases for squadron in base.squadrons for each in squadron.sorties}
    own, leaders = sorties[flight.id], sorties[leader.id]
    own.due_minute = max(own.due_minute, min(leaders.due_minute, own.dry_minute))
    own.launched_minute = flight.held_until_minute


def keep_with_the_leader(sky: Sky, flight: Flight) -> bool:
    """Whether it is following one. It knows what he knows, so that it can go on alone if he turns back."""
    leader = next((each for each in sky.world.flights if each.id == flight.leader and each.planes), None)
    if not (leader and leader.stage == flight.stage == Flight.OUTBOUND):
        flight.ClearField("leader")
        return False
    for field in ("route", "looks", "noted_by"):
        del getattr(flight, field)[:]
        getattr(flight, field).extend(getattr(leader, field))
    for field in ("zone", "course_deg", "flown_yd", "quarry", "arrived_minute"):
        setattr(flight, field, getattr(leader, field))
    flight.at.CopyFrom(leader.at)
    flight.aim.CopyFrom(leader.aim)
    return True
