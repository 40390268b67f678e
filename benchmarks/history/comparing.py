"""A historical figure beside the model's results for it, over many seeds."""

import statistics
from typing import NamedTuple

from benchmarks.history.actions import ACTIONS, Figure

SEEDS = 200


class Comparison(NamedTuple):
    action: str
    figure: Figure
    # One for each seed, sorted.
    results: list[float]

    @property
    def median(self) -> float:
        return statistics.median(self.results)

    @property
    def interval(self) -> tuple[float, float]:
        """The central 90%: what is left when the lowest and the highest twentieth are set aside."""
        tail = len(self.results) // 20
        return self.results[tail], self.results[-1 - tail]

    @property
    def near(self) -> bool:
        return within(self.median, self.figure.history, self.figure.factor)

    @property
    def inside(self) -> bool:
        low, high = self.interval
        return low <= self.figure.history <= high


def within(model: float, history: float, factor: float) -> bool:
    """Only nothing is within any factor of nothing."""
    return history / factor <= model <= history * factor


def compared(name: str, seeds: int) -> list[Comparison]:
    action, figures = ACTIONS[name]
    results = [action.fight(str(seed)) for seed in range(1, seeds + 1)]
    return [Comparison(name, figure, sorted(map(figure.of, results))) for figure in figures]
