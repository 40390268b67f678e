"""One yardstick, in seconds.

A yardstick is the time plain Python takes merely to measure range and bearing
from each of 250 ships to each of the 125 on the other side. Speed targets are
stated in yardsticks so that they hold on fast and slow machines alike.
"""

import math
import random
import statistics
import time
from collections.abc import Callable

Fleet = list[tuple[float, float]]


def measure(observers: Fleet, targets: Fleet) -> list[tuple[float, float]]:
    return [
        (math.hypot(tx - x, ty - y), math.degrees(math.atan2(tx - x, ty - y)) % 360)
        for x, y in observers
        for tx, ty in targets
    ]


def yardstick(clock: Callable[[], float] = time.perf_counter) -> float:
    """Return the median of 31 passes."""
    rng = random.Random(1916)
    blue, red = ([(rng.uniform(0, 30), rng.uniform(0, 30)) for _ in range(125)] for _ in range(2))
    passes = []
    for _ in range(31):
        start = clock()
        measure(blue, red)
        measure(red, blue)
        passes.append(clock() - start)
    return statistics.median(passes)
