"""What a row of the benchmark finds, and how that is printed."""

import os
import platform
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.yardstick import yardstick


@dataclass(frozen=True)
class Figure:
    work: str
    value: float
    unit: str
    target: float
    # What it was worked out from.
    basis: str
    # Whether the target is a floor.
    at_least: bool = False

    @property
    def met(self) -> bool:
        return self.value >= self.target if self.at_least else self.value <= self.target


@dataclass
class Findings:
    figures: list[Figure] = field(default_factory=list)
    # Of figures that have no target.
    tables: list[str] = field(default_factory=list)


class Ruler:
    """The yardstick, taken again beside each piece of work, since a machine's speed drifts."""

    def __init__(self) -> None:
        self._taken: list[float] = []

    def take(self) -> None:
        self._taken.append(yardstick())

    @contextmanager
    def beside(self) -> Iterator[None]:
        self.take()
        yield
        self.take()

    @property
    def seconds(self) -> float:
        return sum(self._taken) / len(self._taken)

    def figure(self, work: str, seconds: float, target: float, basis: str) -> Figure:
        basis = f"{ms(seconds)}, {basis}; yardstick {ms(self.seconds)}"
        return Figure(work, seconds / self.seconds, "yardsticks", target, basis)


def ratio(work: str, larger_s: float, smaller_s: float, target: float, basis: str) -> Figure:
    return Figure(work, larger_s / smaller_s, "times", target, f"{ms(larger_s)} against {ms(smaller_s)}, {basis}")


def ms(seconds: float) -> str:
    return f"{1000 * seconds:,.{int(seconds < 0.1)}f} ms"


def table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    head, *body = (f"| {' | '.join(cells)} |" for cells in (headings, *rows))
    return "\n".join([head, "|" + "---|" * len(headings), *body])


def verdicts(figures: Sequence[Figure]) -> str:
    rows = [
        (
            each.work,
            f"{each.value:.3g} {each.unit}" if each.value < 100 else f"{each.value:,.0f} {each.unit}",
            f"{'at least' if each.at_least else 'at most'} {each.target:g}",
            "met" if each.met else "**missed**",
            each.basis,
        )
        for each in figures
    ]
    return table(["Work", "Figure", "Target", "Result", "From"], rows)


def hardware() -> str:
    processor = platform.processor() or platform.machine()
    with suppress(OSError):
        named = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
        processor = named[1] if named else processor
    memory_gb = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    machine = f"{os.cpu_count()} cores of {processor}, {memory_gb:.0f} GB"
    return f"{machine}, {platform.system()}, Python {platform.python_version()}"
