"""The limit on how fast one caller may call."""

import math
import threading
import time
from collections.abc import Callable, Hashable

from flagplot.club.denials import Hasty

_MINUTE_S = 60


class Pace:
    """A caller may make a minute's calls at once, and earns them back evenly. Each process counts for itself."""

    def __init__(self, calls_a_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._most, self._clock, self._lock = calls_a_minute, clock, threading.Lock()
        # When each caller will have earned back all his calls.
        self._clear_at: dict[Hashable, float] = {}
        self._tidy_at = 0.0

    def count(self, caller: Hashable) -> None:
        with self._lock:
            now = self._clock()
            if now > self._tidy_at:
                self._clear_at = {each: at for each, at in self._clear_at.items() if at > now}
                self._tidy_at = now + _MINUTE_S
            clear_at = max(now, self._clear_at.get(caller, now)) + _MINUTE_S / self._most
            if (wait_s := round(clear_at - now - _MINUTE_S, 6)) > 0:
                raise Hasty(
                    f"The limit is {self._most:,} calls a minute, so nothing was done."
                    f" Wait {math.ceil(wait_s)} s, then try again."
                )
            self._clear_at[caller] = clear_at
