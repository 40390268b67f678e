"""What is wrong with a file, and where."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from flagplot.rules.names import did_you_mean, folded, listed

# Keys and list indexes, from the top of the file.
Trail = tuple[str | int, ...]

MOST_FAULTS = 100
MISSING = "This is missing. Add it."
_FEW_ENOUGH_TO_LIST = 16


class Fault(NamedTuple):
    file: str
    # 0 for the file as a whole.
    line: int
    place: str
    text: str

    def __str__(self) -> str:
        where = [self.file, f"line {self.line}" if self.line else "", self.place]
        return f"{', '.join(filter(None, where))}: {self.text}"


def _gathered(faults: Iterable[Fault]) -> Iterator[Fault]:
    def owner(fault: Fault) -> Fault:
        return fault._replace(place=fault.place.rpartition(" > ")[0]) if fault.text == MISSING else fault

    for whole, alike in groupby(faults, owner):
        parts = list(alike)
        keys = listed([each.place.rpartition(" > ")[2] for each in parts])
        yield whole._replace(text=f"{keys} are missing. Add them.") if parts[1:] else parts[0]


class ScenarioError(Exception):
    """A scenario, chart or class list cannot be used. The text has a line for each fault.

    The keys that are missing from one place share a line.
    """

    def __init__(self, *faults: Fault) -> None:
        self.faults = sorted(dict.fromkeys(faults), key=lambda fault: (fault.file, fault.line))
        lines = [str(fault) for fault in _gathered(self.faults)]
        if len(self.faults) >= MOST_FAULTS:
            lines.append(f"Checking stopped at {MOST_FAULTS} faults.")
        super().__init__("\n".join(lines))


@dataclass(frozen=True)
class Place:
    """A place in a file, at which faults can be noted. `place / "key"` is a place within it."""

    file: str
    lines: Mapping[Trail, int] = field(default_factory=dict)
    trail: Trail = ()
    # Shared by every place in the file.
    faults: list[Fault] = field(default_factory=list)

    def __truediv__(self, part: str | int) -> "Place":
        return Place(self.file, self.lines, (*self.trail, part), self.faults)

    def fault(self, text: str) -> None:
        known = (self.lines.get(self.trail[:length]) for length in range(len(self.trail), 0, -1))
        words = (f"item {part + 1}" if isinstance(part, int) else part for part in self.trail)
        self.faults.append(Fault(self.file, next(filter(None, known), 0), " > ".join(words), text))
        if len(self.faults) >= MOST_FAULTS:
            self.stop_if_faulty()

    def refusal(self, text: str) -> ScenarioError:
        """The error to raise for a fault that makes further checking pointless."""
        self.fault(text)
        return ScenarioError(*self.faults)

    def stop_if_faulty(self) -> None:
        if self.faults:
            raise ScenarioError(*self.faults)

    def pick(self, typed: str, known: Iterable[str], what: str) -> str | None:
        """The known name that was meant, whatever its case and accents; or None, with a fault noted."""
        names = list(known)
        if typed in names:
            return typed
        wanted = folded(typed)
        meant = next((name for name in names if folded(name) == wanted), None)
        if meant is None:
            self.fault(f"There is no {what} called {typed}.{remedy(typed, names)}")
        return meant


def remedy(typed: str, names: list[str]) -> str:
    """A sentence that leads from a wrong name to a right one, with a space before it."""
    choices = f" Use {listed(names, 'or')}." if 0 < len(names) <= _FEW_ENOUGH_TO_LIST else ""
    return did_you_mean(typed, names) or choices or " Check the spelling, or add it."
