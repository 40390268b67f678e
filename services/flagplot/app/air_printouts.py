"""Squadrons and flights as lines for a terminal."""

from flagplot.api.v1.aircraft_pb2 import AirArm, Flight, Squadron
from flagplot.app.terminal import columns, section, wrapped
from flagplot.rules.names import counted
from flagplot.sea.units import MILE_YD


def air_arm(air: AirArm, truth: bool) -> list[str]:
    seen = [(each.seen.clock, each.zone, each.source, each.text) for each in air.sightings]
    return [
        *section("Squadrons", [line for each in air.squadrons for line in _squadron(each, air, truth)]),
        *section("Enemy aircraft", columns(seen)),
    ]


def _squadron(squadron: Squadron, air: AirArm, truth: bool) -> list[str]:
    name = f"{squadron.name} ({squadron.side})" if truth else squadron.name
    ready = f"ready at {squadron.ready.clock} on {squadron.ready.date}" if squadron.HasField("ready") else "ready"
    state = f"grounded, since {squadron.grounded}" if squadron.grounded else ready
    unladen = squadron.reaches[0].radius_yd
    laden = (each for each in squadron.reaches if each.radius_yd < unladen)
    reaches = [f"{unladen // MILE_YD} miles", *(f"{each.radius_yd // MILE_YD} with {each.load}" for each in laden)]
    flights = (each for each in air.flights if (each.squadron, each.side) == (squadron.name, squadron.side))
    details = [
        f"{counted(squadron.planes, squadron.craft)} {state}" if squadron.planes else "None at home",
        f"Reach {', '.join(reaches)}",
        *(_flight(each, truth) for each in flights),
        *(f"To {order}" for order in squadron.orders),
    ]
    return [
        f"  {name}: {squadron.aircraft}, {'in' if squadron.fleet else 'at'} {squadron.base} ({squadron.zone})",
        *wrapped("\n".join(details), "    "),
    ]


def _flight(flight: Flight, truth: bool) -> str:
    due = "fuel until" if truth else "overdue since" if flight.overdue else "due back at"
    return f"Away: {flight.strength} to {flight.task}; left at {flight.launched.clock}, {due} {flight.due.clock}"
