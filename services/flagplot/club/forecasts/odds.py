"""The statistics of a forecast."""

import math
from collections.abc import Iterable

from flagplot.api.v1.forecasts_pb2 import Forecast

# The normal deviate that leaves 2.5% in each tail.
_Z = 1.959964


def chance(games: int, of: int) -> Forecast.Chance:
    """With Wilson's score interval (1927), which stays honest for few games, and for none or all of them."""
    share, pad = games / of, _Z**2 / of
    middle = (share + pad / 2) / (1 + pad)
    reach = math.sqrt(pad * share * (1 - share) + pad**2 / 4) / (1 + pad)
    low, high = max(0, middle - reach), min(1, middle + reach)
    return Forecast.Chance(games=games, share=round(share, 4), low=round(low, 4), high=round(high, 4))


def spread(figures: Iterable[int]) -> Forecast.Spread:
    ranked = sorted(figures)

    def percentile(pct: int) -> int:
        return ranked[math.ceil(pct * len(ranked) / 100) - 1]

    return Forecast.Spread(
        least=ranked[0],
        p5=percentile(5),
        p25=percentile(25),
        median=percentile(50),
        p75=percentile(75),
        p95=percentile(95),
        most=ranked[-1],
        mean=round(sum(ranked) / len(ranked), 2),
    )
