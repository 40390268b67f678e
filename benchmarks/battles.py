"""The rows for a battle in the embedded wiring."""

import resource
import statistics
import sys
from itertools import islice

from benchmarks import playing, scenarios
from benchmarks.figures import Figure, Findings, Ruler, ratio
from flagplot.app.simulation import play
from flagplot.scenario.loading import load, read

# In the first move the fleets only sight each other.
_MOVES = slice(1, 4)


def jutland() -> Findings:
    """As `flagplot simulate jutland-1916` plays it."""
    ruler = Ruler()
    with playing.club_folder() as (services, folder), ruler.beside():
        game = play(services, load("jutland-1916"), playing.SEED)
        stored_mb = sum(file.stat().st_size for file in folder.iterdir()) / 1e6
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    basis = f"mean of {game.moves} moves, log {game.log_hash[:8]}"
    return Findings(
        [
            ruler.figure("A Jutland move, embedded", game.battle_seconds / game.moves, 6, basis),
            Figure("Jutland's peak memory", peak_mb, "MB", 400, "the whole process"),
            Figure("Jutland's stored size", stored_mb, "MB", 25, "the database and its write-ahead log"),
        ]
    )


def ships() -> Findings:
    """The small battle is fought once to warm the process, and then on either side of the large one."""
    _, before, large, after = (_move_s(sectors) for sectors in (1, 1, 10, 1))
    basis = f"mean of moves {_MOVES.start + 1} to {_MOVES.stop}"
    return Findings([ratio("A move of 2,500 ships against 250", large, (before + after) / 2, 15, basis)])


def _move_s(sectors: int) -> float:
    with playing.club_folder() as (services, _):
        moves = playing.moves(services, "front", read(scenarios.front(sectors), "front"))
        return statistics.mean(move.seconds for move in islice(moves, _MOVES.start, _MOVES.stop))
