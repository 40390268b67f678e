"""One move's gunfire in one battle. All fire together, on the state before damage (NWC F-12, B-214).

This stands in for SOP 4.1.2, 4.2 and 4.2.1.
"""

from itertools import groupby

from flagplot.engine.v1.gunfire_pb2 import FireRequest, FireResponse
from flagplot.gunfire.conditions import Conditions
from flagplot.gunfire.distribution import groups_firing
from flagplot.gunfire.gas_shell import add_gas
from flagplot.gunfire.scene import Scene
from flagplot.gunfire.scoring import score
from flagplot.gunfire.shore import guard_the_coast
from flagplot.gunfire.tables import entry_against
from flagplot.rules.theatre import Theatre
from flagplot.sea.dice import Dice


def fire(theatre: Theatre, dice: Dice, request: FireRequest) -> FireResponse:
    """An order that cannot be carried out fires nothing. The order of every list in the request is immaterial."""
    scene = Scene(theatre, request)
    groups = groups_firing(scene, request)
    conditions = Conditions(scene, groups, request.battle.layings)
    reply, layings = FireResponse(), []
    for (firer, index), each in groupby(groups, key=lambda group: (group.line.firer, group.index)):
        battery, rounds_left = list(each), firer.ship.rounds[index]
        for place, group in enumerate(battery):
            tabled = entry_against(group, group.line.target)
            shoot, laying = conditions.of(group, tabled)
            layings.append(laying)
            # The groups of a divided battery share its last rounds.
            share, first_hit = rounds_left // (len(battery) - place), len(reply.hits)
            laying.rounds, laying.hits_seen, laying.hindrance = score(scene, dice, group, tabled, shoot, share, reply)
            rounds_left -= laying.rounds
            if group.gas:
                add_gas(scene, group, laying.rounds, first_hit, reply)
    guard_the_coast(theatre, dice, request, scene, reply)
    reply.layings.extend(conditions.memory.kept(layings))
    return reply
