"""CN shell, which does the damage of any other and gasses the ship that it hits (NWC K-3, K-7)."""

from flagplot.engine.v1.battle_pb2 import Hit
from flagplot.engine.v1.gas_pb2 import Dose
from flagplot.engine.v1.gunfire_pb2 import FireResponse
from flagplot.gunfire.scene import Group, Scene
from flagplot.rules.condition import damage_millihits
from flagplot.rules.gas import shell_left


def add_gas(scene: Scene, group: Group, rounds: int, first_hit: int, reply: FireResponse) -> None:
    """To the shoot that has just been scored, whose hits begin at `first_hit`."""
    firer = group.line.firer
    fired = sum(each.gas for each in reply.spent if (each.ship, each.battery) == (firer.id, group.index))
    if (gas_rounds := min(rounds, shell_left(scene.theatre, firer.ship, group.index) - fired)) <= 0:
        return
    reply.spent[-1].gas = gas_rounds
    reply.outcome.events[-1].terms.add(rule="NWC K-3", label="rounds with CN", value=f"{gas_rounds} of {rounds}")
    for hit in reply.hits[first_hit:]:
        millihits = damage_millihits(hit) * gas_rounds // rounds
        reply.hits.add(ship=hit.ship, cause=Hit.GAS, dose=Dose(agent=Dose.CN, means=Dose.SHELL, millihits=millihits))
