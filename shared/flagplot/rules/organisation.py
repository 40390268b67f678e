"""Fleets dividing and combining (NCC 3.0, 5.21, 5.24)."""

from collections.abc import Collection
from itertools import count

from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.engine.v1.orders_pb2 import Berth, Detachment, Plot
from flagplot.engine.v1.world_pb2 import World
from flagplot.rules.condition import damage_pct
from flagplot.rules.leaders import hoist_flag
from flagplot.rules.names import folded, id_of, name_of, side_of
from flagplot.rules.speed import FAST_KT
from flagplot.rules.theatre import Theatre

MOST_ACTIVE_FLEETS = 16  # NCC 5.25
RESTED_TURNS = 6  # NCC 4.25


def zones_when_dividing(slowest_kt: float) -> int:
    """NCC 5.24."""
    return 1 if slowest_kt >= FAST_KT else 0


def part(fleet: Fleet, detachment: Detachment, stations: Collection[str]) -> Fleet | None:
    """Takes the ships out as a new fleet, with a name that no station has. None if either would be empty."""
    going = [ship for ship in fleet.ships if ship.id in detachment.ships]
    if not 0 < len(going) < len(fleet.ships):
        return None
    parted = Fleet(
        id=free_id(side_of(fleet.id), detachment.name, stations),
        seat=fleet.seat,
        ships=going,
        leaders=[leader for leader in fleet.leaders if leader.ship in detachment.ships],
        formation=[each for each in fleet.formation if any(ship.division == each.division for ship in going)],
        zone=fleet.zone,
        at=fleet.at,
        course_deg=fleet.course_deg,
        port=fleet.port,
        home=fleet.home,
        plot=detachment.plot,
        standing=fleet.standing,
        turns_in_port=fleet.turns_in_port,
        zones_entered=fleet.zones_entered,
        fought=fleet.fought,
        may_start_at=fleet.may_start_at,
        detached_from=fleet.detached_from or fleet.id,
    )
    parted.standing.MergeFrom(detachment.standing)
    for ship in parted.ships:
        fleet.ships.remove(ship)
    start_at(parted, detachment.start)
    for leader in parted.leaders:
        fleet.leaders.remove(leader)
    hoist_flag(parted)
    return parted


def start_at(fleet: Fleet, berth: Berth) -> None:
    """Free placement (NCC 3.0). An empty berth leaves the fleet where it is."""
    if berth.port:
        fleet.port, fleet.zone = berth.port, berth.zone
        fleet.at.CopyFrom(berth.at)
        for ship in (ship for ship in fleet.ships if ship.upkeep.queued and not berth.dockyard):
            ship.upkeep.queued = 0


def stations_besides_fleets(world: World) -> list[str]:
    """The ids of all else that is signalled to by name."""
    groups = world.posts, world.patrols, world.air_stations, world.ashore.troops
    return [each.id for group in groups for each in group]


def free_id(side: str, name: str, stations: Collection[str]) -> str:
    taken = {folded(name_of(station)) for station in stations if side_of(station) == side}
    names = (name if number == 1 else f"{name} {number}" for number in count(1))
    return id_of(side, next(each for each in names if folded(each) not in taken))


def may_combine(joining: Plot.Mission.ValueType, joined: Plot.Mission.ValueType) -> bool:
    """At sea (NCC 5.21)."""
    return joined in (joining, Plot.ABORT)


def combine(host: Fleet, joining: Fleet) -> None:
    """The host keeps its name, its plot and its standing orders."""
    stationed = {each.division for each in host.formation}
    host.formation.extend(each for each in joining.formation if each.division not in stationed)
    host.ships.extend(joining.ships)
    host.leaders.extend(joining.leaders)
    host.joined_by.extend([joining.id, *joining.joined_by])
    hoist_flag(host)


def sailing(theatre: Theatre, fleet: Fleet, ships: list[Ship]) -> list[Ship]:
    """Those of its ships that would set its speed, if it sailed now."""
    left = {ship.id for ship in left_in_port(theatre, fleet)} if fleet.port else ()
    return [ship for ship in ships if ship.id not in left] or ships


def left_in_port(theatre: Theatre, fleet: Fleet) -> list[Ship]:
    """The ships that stay behind if the fleet sails now. If all are damaged, their commander must mean them to go."""
    absent = [ship for ship in fleet.ships if ship.upkeep.absent_turns]
    least_pct = theatre.house["upkeep"]["stay_in_dock_pct"]
    unfit = [
        ship
        for ship in fleet.ships
        if ship.upkeep.absent_turns or (ship.upkeep.queued and damage_pct(ship, theatre.class_of(ship)) >= least_pct)
    ]
    return unfit if len(unfit) < len(fleet.ships) else absent
