"""Graphs against the campaign's clock. Lengths are in hundredths of the graph, so that it fits any width."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from flagplot.api.v1.critique_pb2 import Career, Critique
from flagplot.web.chart.situation import side_marks

_MOST_LABELS = 6
_LABELS_APART_MIN = (15, 30, 60, 120, 240, 360, 720, *(days * 1_440 for days in (1, 2, 4, 7, 14, 28, 56, 112, 364)))
_MOST_NIGHTS = 20


@dataclass(frozen=True)
class Graph:
    # For each side's mark, the path of its line.
    lines: dict[str, str]
    # Each with its height from the top, and its figure.
    levels: list[tuple[float, float]]


class Graphs:
    def __init__(self, critique: Critique) -> None:
        self._critique, self._marks = critique, side_marks(critique.briefing.sides)
        self._end = max(1, critique.end.minute)

    def x(self, minute: int) -> float:
        return round(100 * min(self._end, max(0, minute)) / self._end, 2)

    @property
    def times(self) -> list[tuple[float, str]]:
        start = self._critique.briefing.start
        began = datetime.strptime(f"{start.date} {start.clock}", "%d %B %Y %H%M")
        apart = next((each for each in _LABELS_APART_MIN if self._end / each <= _MOST_LABELS), self._end)
        first = -(began.hour * 60 + began.minute) % min(apart, 1_440)
        times = [(minute, began + timedelta(minutes=minute)) for minute in range(first, self._end, apart)]
        return [
            (self.x(minute), f"{time:%H%M}" if time.hour or time.minute else f"{time.day} {time:%b}")
            for minute, time in times
            if self.x(minute) < 94
        ]

    @property
    def nights(self) -> list[tuple[float, float]]:
        """The start and width of each, unless there are too many to tell apart."""
        sky = self._critique.sky
        ends = zip(map(self.x, sky.sunset_minutes), map(self.x, sky.sunrise_minutes), strict=True)
        nights = [(sunset, round(sunrise - sunset, 2)) for sunset, sunrise in ends if sunrise > sunset]
        return nights if len(nights) <= _MOST_NIGHTS else []

    def damage(self) -> Graph:
        """A ship that is half destroyed counts for half her tons."""
        lost = {side: Counter[int]() for side in self._marks}
        for ship in self._critique.ships:
            for minute, pct, before in zip(ship.minutes, ship.damage_pct, [0, *ship.damage_pct], strict=False):
                lost[ship.side][minute] += ship.tons * (pct - before) // 100
        return self._graph({side: _running(changes) for side, changes in lost.items()})

    def luck(self) -> Graph:
        sides = self._critique.luck[:2]
        return self._graph({each.side: list(zip(each.minutes, each.gained_hits, strict=True)) for each in sides})

    def damaged(self, side: str) -> list[Career]:
        """The heaviest loss first."""
        ships = (ship for ship in self._critique.ships if ship.side == side and ship.minutes)
        return sorted(ships, key=lambda ship: -ship.tons * max(ship.damage_pct))

    def career(self, ship: Career) -> str:
        """The outline of her damage, to be filled."""
        rises = "".join(f"H{self.x(m):g}V{100 - pct}" for m, pct in zip(ship.minutes, ship.damage_pct, strict=True))
        return f"M0 100{rises}H100V100z"

    def _graph(self, series: Mapping[str, Sequence[tuple[int, float]]]) -> Graph:
        values = [0, *(value for each in series.values() for _, value in each)]
        apart = _round_step((max(values) - min(values)) / 4 or 1)
        lowest, highest = math.floor(min(values) / apart), max(1, math.ceil(max(values) / apart))

        def y(value: float) -> float:
            return round(100 * (highest - value / apart) / (highest - lowest), 1)

        def path(points: Iterable[tuple[int, float]]) -> str:
            return f"M0 {y(0):g}{''.join(f'H{self.x(minute):g}V{y(value):g}' for minute, value in points)}H100"

        return Graph(
            {self._marks[side]: path(points) for side, points in series.items()},
            [(y(level * apart), level * apart) for level in range(lowest, highest + 1)],
        )


def _running(changes: Mapping[int, int]) -> list[tuple[int, float]]:
    totals: list[tuple[int, float]] = []
    for minute in sorted(changes):
        totals.append((minute, changes[minute] + (totals[-1][1] if totals else 0)))
    return totals


def _round_step(least: float) -> float:
    tens = 10.0 ** math.floor(math.log10(least))
    return next(each * tens for each in (1, 2, 5, 10) if each * tens >= least)
