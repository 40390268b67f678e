"""What the missions ask of ships: for the commander who orders them and the umpire who rules on them (NCC 5.2)."""

from collections.abc import Iterable

from flagplot.engine.v1.chart_pb2 import Port
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Fleet, Objective
from flagplot.engine.v1.orders_pb2 import FleetOrder, Plot
from flagplot.rules.names import country_words
from flagplot.rules.theatre import Theatre


def turns_to_unload(theatre: Theatre, side: str, port: Port) -> int:
    return theatre.house["missions"].whole(
        "turns_to_unload" if port.name in theatre.harbours(side) else "turns_to_land"
    )


def sweeping_skill(built: ShipClass) -> float:
    return {ShipClass.MINESWEEPER: 1, ShipClass.DESTROYER: 0.5}.get(built.type, 0)


def can_bombard(theatre: Theatre, built: ShipClass) -> bool:
    return (
        bool(built.batteries) and built.batteries[0].gun.calibre_in >= theatre.house["bombardment"]["least_calibre_in"]
    )


def brought_in(objective: Objective, fleets: Iterable[Fleet]) -> Objective:
    """As much of an objective to reach a harbour as these fleets of its side now meet."""
    count = min(objective.count, sum(len(fleet.ships) for fleet in fleets if fleet.port == objective.place))
    points = objective.points * count // objective.count
    return Objective(kind=Objective.REACH, place=objective.place, count=count, points=points)


def begins_a_raid(fleet: Fleet, order: FleetOrder) -> bool:
    """A raider that is given a new plot at sea is still on the same raid (NCC 5.25)."""
    return order.plot.mission == Plot.RAID and not (fleet.plot.mission == Plot.RAID and fleet.plot.stages)


def bases(theatre: Theatre, side: str) -> list[Port]:
    return [
        port for port in theatre.board.ports.values() if port.kind == Port.BASE and theatre.holds(side, port.country)
    ]


def bar_to_mining(theatre: Theatre, side: str, zone: str) -> str:
    """Why no mines may be laid on any side of a zone (NCC 13.34, 13.36); empty if they may."""
    coast, enemy = theatre.board.zones[zone].coast, theatre.enemy_of(side)
    if coast and not theatre.holds(side, coast) and not theatre.holds(enemy, coast):
        return f"{zone} is on the coast of {country_words(coast)}, which is neutral"
    return next((f"{zone} is under the guns of {base.name}" for base in bases(theatre, enemy) if base.zone == zone), "")
