"""The rows for a long campaign without battle."""

import statistics
import time
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from benchmarks import playing
from benchmarks.figures import Findings, Ruler, ratio
from flagplot.engine.v1.eventlog_pb2 import ReadSeatRequest
from flagplot.orchestrator.services import Services
from flagplot.sea.units import TURN_MIN

# One turn's time depends on its weather and signals, so "turn 10" is the three days about it, and so is "turn 500".
_ABOUT = 18
_BEFORE_YOUNG, _BEFORE_OLD = 10 - _ABOUT // 2, 500 - _ABOUT // 2
_READS = 5


class Turn(NamedTuple):
    seconds: float
    at_sea: int


def campaign() -> Findings:
    """A young campaign in a database of its own is played turn about with the old one, so that drift touches both."""
    ruler, turns = Ruler(), list[Turn]()
    with playing.club_folder() as (old_club, _), playing.club_folder() as (young_club, _):
        old, young = _turns(old_club), _turns(young_club)
        while len(turns) < _BEFORE_OLD:
            ruler.take()
            turns += islice(old, min(100, _BEFORE_OLD - len(turns)))
        list(islice(young, _BEFORE_YOUNG))
        pairs = [(next(old).seconds, next(young).seconds, *map(_read_s, (old_club, young_club))) for _ in range(_ABOUT)]
    old_s, young_s, old_read_s, young_read_s = map(statistics.mean, zip(*pairs, strict=True))
    mean_s, at_sea = map(statistics.mean, zip(*turns, strict=True))
    basis = f"mean of {len(turns)} turns, with {at_sea:.0f} fleets at sea"
    return Findings(
        [
            ruler.figure("A turn of 32 fleets without battle", mean_s, 2, basis),
            ratio("Turn 500 against turn 10", old_s, young_s, 1.3, f"mean of {_ABOUT} turns about each"),
            ratio("Loading its picture, likewise", old_read_s, young_read_s, 1.3, "after the same turns"),
        ]
    )


def _turns(services: Services) -> Iterator[Turn]:
    """A turn that a signal or a gale divides is charged with all its steps."""
    seconds = 0.0
    for step, step_s in playing.blockade(services, "blockade"):
        assert not step.world.battles
        seconds += step_s
        if step.world.minute % TURN_MIN == 0:
            yield Turn(seconds, sum(not fleet.port for fleet in step.world.fleets))
            seconds = 0


def _read_s(services: Services) -> float:
    def once() -> float:
        began = time.perf_counter()
        assert services.eventlog.ReadSeat(ReadSeatRequest(campaign="blockade", seat="britain")).picture.forces
        return time.perf_counter() - began

    return statistics.median(once() for _ in range(_READS))
