"""The workloads, played through the real orchestrator and log."""

import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from benchmarks import scenarios
from flagplot.app.wiring import database_in, embedded
from flagplot.engine.v1 import eventlog_pb2 as log
from flagplot.engine.v1.bridge_pb2 import BattleTerms
from flagplot.engine.v1.command_pb2 import CheckOrdersRequest
from flagplot.engine.v1.log_pb2 import Step
from flagplot.engine.v1.orders_pb2 import Window
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.orchestrator.founding import found
from flagplot.orchestrator.running import steps
from flagplot.orchestrator.services import Services
from flagplot.rules.names import name_of
from flagplot.rules.theatre import Theatre
from flagplot.runtime.theatres import ask
from flagplot.scenario.loading import read
from flagplot.scenario.opening import Opening

Clock = Callable[[], float]
SEED = "1"
FLEETS_A_SIDE = 16


class Timed(NamedTuple):
    step: Step
    seconds: float


@contextmanager
def club_folder() -> Iterator[tuple[Services, Path]]:
    """The embedded wiring, on a database as durable as any club's."""
    with tempfile.TemporaryDirectory(prefix="flagplot-bench-") as folder:
        yield embedded(database_in(Path(folder))), Path(folder)


def timed_steps(services: Services, campaign: str, clock: Clock = time.perf_counter) -> Iterator[Timed]:
    """Until a person is waited for. What the orchestrator does between steps is charged to one of them."""
    playing, began = steps(services, campaign), clock()
    for step in playing:
        yield Timed(step, clock() - began)
        began = clock()


def moves(services: Services, campaign: str, opening: Opening, clock: Clock = time.perf_counter) -> Iterator[Timed]:
    """The steps of a game between automatic admirals that began with a battle on."""
    opening = opening.with_battles(BattleTerms(way=BattleTerms.AUTOMATIC))
    found(services, campaign, opening, SEED, [briefing.seat for briefing in opening.briefings])
    fighting = bool(opening.world.battles)
    for timed in timed_steps(services, campaign, clock):
        if fighting:
            yield timed
        fighting = bool(timed.step.world.battles)


def blockade(services: Services, campaign: str, clock: Clock = time.perf_counter) -> Iterator[Timed]:
    """The steps of a campaign of 32 fleets, whose two players send each to sea again as soon as they may."""
    opening = read(scenarios.blockade(FLEETS_A_SIDE), "blockade")
    theatre = Theatre(opening.setting.SerializeToString())
    found(services, campaign, opening, SEED)
    while not (state := services.eventlog.Load(log.LoadRequest(campaign=campaign))).world.HasField("result"):
        pictures = {picture.station: picture for picture in state.pictures}
        for each in state.windows:
            window, picture = each.window, pictures[each.window.station]
            text = sailing_orders(window, picture)
            checked = ask(
                services.command.CheckOrders, CheckOrdersRequest(picture=picture, window=window, text=text), theatre
            )
            assert not checked.faults, checked.faults
            filing = log.FileRequest(campaign=campaign, seat=window.seat, window=each.number, text=text, ready=True)
            filing.orders.CopyFrom(checked.orders)
            services.eventlog.File(filing)
        yield from timed_steps(services, campaign, clock)


def sailing_orders(window: Window, picture: Picture) -> str:
    """Three patrols for each idle fleet, with a turn in port to refuel between them."""
    beats, free = scenarios.beats(window.seat, FLEETS_A_SIDE), set(window.fleets) - set(window.abort_only)
    fleets = (force.fleet for force in picture.forces if force.fleet.id in free and not force.fleet.plot.stages)
    idle = {name_of(fleet.id) for fleet in fleets if any(not ship.upkeep.absent_turns for ship in fleet.ships)}
    return "\n".join(
        f"{name}: intercept, " + ", wait 1, ".join(3 * [f"{beat}, {port}"])
        for name, (port, beat) in beats.items()
        if name in idle
    )
