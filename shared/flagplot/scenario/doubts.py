"""What a sound scenario allows, but its author is unlikely to mean."""

from collections.abc import Iterator

from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Fleet, Objective
from flagplot.engine.v1.patrols_pb2 import Patrol
from flagplot.engine.v1.world_pb2 import World
from flagplot.rules.missions import can_bombard
from flagplot.rules.names import counted, side_of, type_name
from flagplot.rules.notation import objective_words
from flagplot.rules.theatre import Theatre
from flagplot.scenario.opening import Opening


def doubts(opening: Opening) -> Iterator[str]:
    """A sentence for each."""
    theatre, world = Theatre(opening.setting.SerializeToString()), opening.world
    for score in world.scores:
        for objective in score.objectives:
            if lack := _lack(theatre, world, score.side, objective):
                yield f"{theatre.sides[score.side].name} cannot {objective_words(objective)}: {lack}."
    first, second = ({fleet.zone for fleet in _fleets(world, side)} for side in theatre.sides)
    if all(theatre.board.route(one, other) is None for one in first for other in second):
        yield "The fleets can never meet: there is no way by sea between them."


def _fleets(world: World, side: str) -> list[Fleet]:
    return [fleet for fleet in world.fleets if side_of(fleet.id) == side]


def _classes(theatre: Theatre, world: World, side: str) -> list[ShipClass]:
    return [theatre.class_of(ship) for fleet in _fleets(world, side) for ship in fleet.ships]


def _lack(theatre: Theatre, world: World, side: str, objective: Objective) -> str:
    own, enemy = _classes(theatre, world, side), theatre.enemy_of(side)
    if objective.kind == Objective.SINK:
        afloat = sum(built.type == objective.ship_type for built in _classes(theatre, world, enemy))
        if objective.ship_type == ShipClass.SUBMARINE:
            afloat += sum(p.boats for p in world.patrols if side_of(p.id) == enemy and p.kind == Patrol.SUBMARINE)
        return f"the enemy has {counted(afloat, type_name(objective.ship_type))}" * (afloat < objective.count)
    has_troops = any(side_of(each.id) == side for each in world.ashore.troops) or any(
        ship.embarked for fleet in _fleets(world, side) for ship in fleet.ships
    )
    needs = {
        Objective.BOMBARD: (any(can_bombard(theatre, built) for built in own), "its guns are too light"),
        Objective.UNLOAD: (any(built.type == ShipClass.TRANSPORT for built in own), "it has no transports"),
        Objective.MINE: (any(built.mines for built in own), "none of its ships carries mines"),
        Objective.TAKE: (has_troops, "it has no troops"),
        Objective.REACH: (len(own) >= objective.count, f"it has {counted(len(own), 'ship')}"),
    }
    has_means, lack = needs.get(objective.kind, (True, ""))
    return "" if has_means else lack
