"""A forecast on this machine, with no club."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait

from flagplot.api.v1.forecasts_pb2 import Forecast
from flagplot.app.forecasting.hands import Hands
from flagplot.club.forecasts import games
from flagplot.club.forecasts.summing import sum_up
from flagplot.engine.v1.forecast_pb2 import Scheme, Tally
from flagplot.rules.theatre import Theatre

_BETWEEN_REPORTS_S = 0.25


def forecast_of(hands: Hands, scheme: Scheme, runs: int, seed: str, report: Callable[[int, float], None]) -> Forecast:
    """Ctrl-C cancels it. `report` is told the games that are over, and how many those under way would make that."""
    tallies: dict[int, Tally] = {}
    shares = [0.0] * runs
    numbers, cancelled = iter(range(1, runs + 1)), threading.Event()

    def keep_playing() -> None:
        for number in numbers:

            def still_wanted(share: float, number: int = number) -> bool:
                shares[number - 1] = share
                return not cancelled.is_set()

            if (tally := games.play(hands, scheme, games.seed_of(seed, number), still_wanted)) is None:
                return
            tallies[number], shares[number - 1] = tally, 1

    with ThreadPoolExecutor(hands.capacity()) as threads:
        try:
            lanes = [threads.submit(keep_playing) for _ in range(hands.capacity())]
            theatre = Theatre(scheme.setting)
            while wait(lanes, _BETWEEN_REPORTS_S).not_done:
                report(len(tallies), sum(shares))
            for lane in lanes:
                lane.result()
        except KeyboardInterrupt:
            theatre = Theatre(scheme.setting)
        finally:
            cancelled.set()
            hands.close()
    forecast = Forecast(
        title=theatre.setting.title,
        scenario=scheme.scenario,
        state="finished" if len(tallies) == runs else "cancelled",
        seed=seed,
        runs=runs,
        progress=len(tallies) / runs,
        turns=scheme.turns,
        scenario_turns=theatre.setting.turns,
    )
    sum_up(forecast, theatre, tallies)
    return forecast
