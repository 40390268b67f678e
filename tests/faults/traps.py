"""The test's side of the traps that `rigged` describes."""

import json
import sys
from collections import defaultdict
from contextlib import contextmanager
from itertools import pairwise
from typing import NamedTuple

from tests.system.processes import until

RIGGED = [sys.executable, "-m", "tests.faults.rigged"]
# Only ends a test that has hung.
PATIENCE_S = 600


class Held(NamedTuple):
    place: str
    pid: int
    # Neither is known of a player's filing.
    campaign: str = ""
    step: int = 0


class Traps:
    def __init__(self, folder):
        self._folder = folder / "traps"
        self._folder.mkdir()
        (self._folder / "steps").touch()
        self.environment = {"TEST_TRAPS": str(self._folder)}

    @contextmanager
    def holding(self, places, meanwhile):
        """Waits for a call to reach any of the places, and holds it there for the length of the block."""

        def sprung():
            meanwhile()
            return any(self._folder.glob("held *"))

        for place in places:
            (self._folder / place).touch()
        until(sprung, f"a call to reach one of {places}", PATIENCE_S, every_s=0.02)
        for place in places:
            (self._folder / place).unlink(missing_ok=True)
        caught = sorted(self._folder.glob("held *"))
        until(lambda: all(each.read_text() for each in caught), "the steps in hand", PATIENCE_S, every_s=0.01)
        held, *others = caught
        for each in others:
            each.unlink()
        _, pid, place = held.name.split()
        try:
            yield Held(place, int(pid), **json.loads(held.read_text()))
        finally:
            held.unlink()

    @contextmanager
    def poisoning(self, seed):
        """Any task of a campaign with this seed kills the process that takes it."""
        (poison := self._folder / f"poison.{seed}").touch()
        try:
            yield
        finally:
            poison.unlink()

    def committed(self):
        """For each campaign, when the log first answered that it had each step."""
        times = defaultdict(dict)
        for line in (self._folder / "steps").read_text().split("\n")[:-1]:
            campaign, step, at = line.split()
            times[campaign].setdefault(int(step), float(at))
        return times

    def longest_stall_s(self, campaigns):
        """Between two steps of one campaign."""
        times = self.committed()
        return max(later - earlier for each in campaigns for earlier, later in pairwise(sorted(times[each].values())))
