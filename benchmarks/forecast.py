"""The row for forecasts, timed as a user runs one: starting the workers counts."""

import subprocess
import sys
import time

from benchmarks.figures import Figure, Findings

_SCENARIO, _RUNS = "scarborough-1914", 12


def forecast() -> Findings:
    (one_s, by_one), (two_s, by_two) = _run(1), _run(2)
    assert by_one == by_two
    basis = f"{_RUNS} games of `{_SCENARIO}` in {two_s:.1f} s against {one_s:.1f} s"
    return Findings([Figure("Forecasts with 2 workers against 1", one_s / two_s, "times", 1.7, basis, at_least=True)])


def _run(workers: int) -> tuple[float, bytes]:
    options = ["--runs", str(_RUNS), "--seed", "1", "--workers", str(workers), "--json"]
    began = time.perf_counter()
    printed = subprocess.check_output([sys.executable, "-m", "flagplot.app", "forecast", _SCENARIO, *options])
    return time.perf_counter() - began, printed
