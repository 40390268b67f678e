"""Which service each ruling falls to. One that changes only what is known needs none but `communications`."""

from flagplot.engine.v1.ruling_pb2 import (
    Judgement,
    RuleForcesRequest,
    RuleFortunesRequest,
    RuleWeatherRequest,
    Ruling,
)
from flagplot.engine.v1.world_pb2 import World
from flagplot.orchestrator.umpires import Umpires
from flagplot.rules.overruling import OutOfOrder


def judge(umpires: Umpires, world: World, ruling: Ruling) -> Judgement | None:
    services, act = umpires.services, ruling.WhichOneof("act")
    if act == "weather":
        judged = umpires.rule(services.weather.RuleWeather, RuleWeatherRequest(world=world, ruling=ruling)).judgement
    elif act in ("move", "add", "remove", "contact"):
        judged = umpires.rule(services.movement.RuleForces, RuleForcesRequest(world=world, ruling=ruling)).judgement
    elif act in ("damage", "incident", "end"):
        request = RuleFortunesRequest(world=world, ruling=ruling)
        judged = umpires.rule(services.logistics.RuleFortunes, request).judgement
    else:
        return None
    if judged.refusal:
        raise OutOfOrder(judged.refusal)
    return judged
