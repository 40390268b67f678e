"""Where the automatic admiral sends a fleet of submarines that has nothing to do."""

from collections.abc import Iterator

from flagplot.command.admiralty.patrols import at_stake
from flagplot.command.admiralty.staff import Staff
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.rules.diving import only_submarines
from flagplot.rules.missions import bases

# Turns for which they lie in wait: the longest that their fuel allows.
_WAITS = (30, 18, 9, 3)


def ambushes(staff: Staff) -> Iterator[str]:
    """Off a place that is at stake, or else just outside an enemy's base."""
    idle = (*staff.ready, *(fleet for fleet in staff.free if not (fleet.port or fleet.plot.stages)))
    for fleet in (fleet for fleet in idle if _is_an_armed_flotilla(staff, fleet)):
        homes = [base.zone for base in bases(staff.theatre, staff.side)] or [fleet.zone]
        approaches = [zone for start in staff.enemy_zones() for zone in staff.route(start, homes[0])[1:2]]
        zones = at_stake(staff) or approaches
        for zone in zones and [zones[staff.choose(len(zones), f"ambush for {fleet.id}")]]:
            passage = f"cruise {zone}" if zone != fleet.zone or fleet.port else ""
            lines = (staff.sortie(fleet, "intercept", passage, f"wait {turns}") for turns in _WAITS)
            yield next((line for line in lines if staff.timetable(line)), "")


def _is_an_armed_flotilla(staff: Staff, fleet: Fleet) -> bool:
    return only_submarines(staff.theatre, fleet.ships) and any(ship.torpedoes for ship in fleet.ships)
