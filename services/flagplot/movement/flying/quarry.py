"""Who takes part when flights come up with the enemy."""

from collections.abc import Sequence

from flagplot.engine.v1.aircraft_pb2 import Flight, Raid
from flagplot.rules.scene import Scene


def come_up(scene: Scene, flight: Flight, escorts: Sequence[Flight], fleet: str, place: str) -> Raid:
    """A strike is over an enemy fleet that it has sighted, or over its place."""
    return Raid(attackers=[flight.id], escort=[each.id for each in escorts], fleet=fleet, place=place, zone=flight.zone)


def intercept(scene: Scene, flight: Flight, cover: Sequence[Flight]) -> Raid | None:
    """A flight has come within reach of fighters on station. A strike meets them over its target."""
    if flight.mission in (Flight.STRIKE, Flight.ESCORT):
        return None
    return Raid(attackers=[flight.id], defenders=[each.id for each in cover], zone=flight.zone)
