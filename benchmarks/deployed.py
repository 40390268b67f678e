"""The row for Jutland in the deployed wiring, with its time by phase and the load that each worker can bear."""

import time

from benchmarks import playing, workers
from benchmarks.clubs import Timings, deployed_club
from benchmarks.figures import Findings, Ruler, ms, table
from flagplot.app import wiring
from flagplot.engine.v1.eventlog_pb2 import GetCampaignRequest
from flagplot.engine.v1.log_pb2 import Step
from flagplot.orchestrator.export import entries_to
from tests.system.processes import until

_PHASES = {
    "orders": "Sending orders",
    "command": "Captains decide",
    "movement": "Movement and sighting",
    "weapons": "Weapons, side by side",
    "damage": "Damage",
    "weather": "Weather",
    "reports": "Signals and reports",
}
_PATIENCE_S = 900


def deployed() -> Findings:
    """All the time from founding to the result is charged to the moves: claims, quiet turns and admirals too."""
    ruler = Ruler()
    with deployed_club() as (club, settings):
        services = wiring.deployed(settings)
        with ruler.beside():
            automatic = {"automatic_seats": ["britain", "germany"], "battles": {"way": "automatic"}}
            game = GetCampaignRequest(
                campaign=club.api.found(scenario="jutland-1916", seed=playing.SEED, **automatic).id
            )
            began = time.perf_counter()
            until(lambda: services.eventlog.GetCampaign(game).ended, "Jutland to end", _PATIENCE_S, every_s=0.25)
            seconds = time.perf_counter() - began
        spent, end = club.timings(), services.eventlog.GetCampaign(game)
        entries = entries_to(services, game.campaign, end.head - 1)
        fighting = [entry.seq for entry in entries if Step.FromString(entry.step).world.battles]
        moves = len(fighting)
        limits = workers.limits(services, game.campaign, fighting, seconds / moves, spent, settings.campaigns_at_once)
    basis = f"mean of {moves} moves, log {end.head_hash.hex()[:8]}"
    figure = ruler.figure("A Jutland move, deployed", seconds / moves, 10, basis)
    return Findings([figure], [_by_phase(spent, seconds, moves), limits])


def _by_phase(spent: Timings, seconds: float, moves: int) -> str:
    phases = {title: spent.seconds("phase", phase) for phase, title in _PHASES.items()}
    phases["Storing the step"] = spent.seconds("call", "Append")
    phases["Claiming, loading, hashing and the admirals"] = seconds - sum(phases.values())
    rows = [(title, ms(phase_s / moves), f"{phase_s / seconds:.0%}") for title, phase_s in phases.items()]
    return table(["Phase of a deployed Jutland move", "Time", "Share"], rows)
