"""The forecast worker. It holds every rules service, so its games never queue behind a campaign's, or before one.

A game can take minutes, so it is played in legs. Each is a short task that can be sent again, or never sent.
"""

import logging
import os
import time
from collections.abc import Iterator

from flagplot.app.forecasting import tallying
from flagplot.app.wiring import RULES_SERVERS, WORKERS, rules_service, without_a_log
from flagplot.engine.v1.forecast_pb2 import DESCRIPTOR, PlayLegRequest, PlayLegResponse, Tally, Trial
from flagplot.orchestrator.step import Adjudication
from flagplot.orchestrator.umpires import Umpires
from flagplot.orchestrator.unlogged import unlogged_steps
from flagplot.runtime.service import Refusal, Service
from flagplot.runtime.theatres import theatre_for
from flagplot.sea.units import TURN_MIN

_log = logging.getLogger(__name__)

LEG_S = 2
# A forecast gets a tenth of a core that a campaign wants. With less, a leg might outlast its time limit.
NICENESS = 10

_RULES = without_a_log()


def make_ready() -> None:
    """Loads the rules. Then lowers the priority of this thread, and of all that it goes on to start."""
    for name in (*RULES_SERVERS, *WORKERS):
        rules_service(name)
    os.nice(NICENESS)


def play_leg(request: PlayLegRequest, lasting_s: float = LEG_S) -> PlayLegResponse:
    """At least one step. A game in which the rules fail is over, and its tally says how."""
    until, theatre, tally = time.monotonic() + lasting_s, theatre_for(request.scheme.setting), Tally()
    tally.CopyFrom(request.trial.tally)
    try:
        for done in _steps(Umpires(_RULES, theatre, request.seed), request):
            tallying.note(tally, theatre, done.step)
            if not tally.HasField("result") and time.monotonic() >= until:
                pictures = [done.pictures[station] for station in sorted(done.pictures)]
                trial = Trial(world=done.step.world, pictures=pictures, windows=done.step.windows, tally=tally)
                return PlayLegResponse(trial=trial)
    except Refusal as refusal:
        tally.failure = f"{refusal.details()}, at {theatre.date_and_time(tally.minute)}."
    except Exception as error:
        _log.exception("A forecast's game failed")
        tally.failure = f"The step failed: {type(error).__name__}, at {theatre.date_and_time(tally.minute)}."
    return PlayLegResponse(trial=Trial(tally=tally), over=True)


def _steps(umpires: Umpires, request: PlayLegRequest) -> Iterator[Adjudication]:
    scheme, trial = request.scheme, request.trial
    world, windows = trial.world, trial.windows
    pictures = {picture.station: picture for picture in trial.pictures}
    if not request.HasField("trial"):
        first = Adjudication(umpires, scheme.world, {picture.station: picture for picture in scheme.pictures}).open()
        yield first
        world, pictures, windows = first.step.world, first.pictures, first.step.windows
    yield from unlogged_steps(umpires, scheme.briefings, world, pictures, windows, scheme.turns * TURN_MIN)


SERVICE = Service(DESCRIPTOR.services_by_name["ForecastService"], PlayLeg=play_leg)
