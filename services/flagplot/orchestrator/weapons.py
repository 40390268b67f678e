"""Sending each weapon's task to its worker."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from flagplot.engine.v1.air_pb2 import FightRaidRequest
from flagplot.engine.v1.command_pb2 import Decision
from flagplot.engine.v1.events_pb2 import Outcome
from flagplot.engine.v1.gunfire_pb2 import EngageShoreRequest, FireRequest
from flagplot.engine.v1.movement_pb2 import AdvanceResponse
from flagplot.engine.v1.torpedo_mine_pb2 import CrossMinefieldRequest, RunTorpedoesRequest
from flagplot.orchestrator.umpires import Umpires
from flagplot.rules.combat import Blow, tasks_in
from flagplot.runtime.metrics import PHASES


@PHASES.labels("weapons").time()
def resolve(umpires: Umpires, moved: AdvanceResponse, decisions: Sequence[Decision]) -> list[Blow]:
    """The tasks run on any thread. Their answers are entered in the moved World on this one, in the tasks' order."""
    services, tasks = umpires.services, list(tasks_in(umpires.theatre, moved, decisions))
    workers: dict[type, Callable[[Any], Any]] = {
        FireRequest: services.gunfire.Fire,
        EngageShoreRequest: services.gunfire.EngageShore,
        RunTorpedoesRequest: services.torpedo_mine.RunTorpedoes,
        CrossMinefieldRequest: services.torpedo_mine.CrossMinefield,
        FightRaidRequest: services.air.FightRaid,
    }
    replies = services.side_by_side(
        [partial(umpires.rule, workers[type(each.request)], each.request) for each in tasks]
    )
    blows = [task.enter(reply) for task, reply in zip(tasks, replies, strict=True)]
    return [Blow(moved.hits, moved.spent, Outcome()), *blows]
