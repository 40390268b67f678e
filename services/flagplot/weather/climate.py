"""The chances that the weather improves or worsens, by season and region (house rule: NCC 11.71, 11.72, 11.74)."""

from datetime import date
from typing import NamedTuple

from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.rules.house import HouseTable
from flagplot.rules.weather import State

_SEASONS = ("winter", "spring", "summer", "autumn")
# How the fine weather, and the hard weather short of a gale, are each divided between their two states.
_CLEAR_SHARE = 0.55
_SQUALL_SHARE = 0.6


class Chances(NamedTuple):
    """Of one step each way along the weather track. Together they are at most 1."""

    improves: float
    worsens: float


def season_of(day: date) -> str:
    return _SEASONS[day.month % 12 // 3]


def _shares_of_time(house: HouseTable, season: str) -> dict[int, float]:
    hard = house[f"{season}_hard_pct"] / 100
    gale = hard * house[f"{season}_gale_pct"] / 100
    fog = (1 - hard) * house[f"{season}_fog_pct"] / 100
    fine = 1 - hard - fog
    return {
        Weather.CLEAR: fine * _CLEAR_SHARE,
        Weather.MIST: fine * (1 - _CLEAR_SHARE),
        Weather.FOG: fog,
        Weather.SQUALL: (hard - gale) * _SQUALL_SHARE,
        Weather.STORM: (hard - gale) * (1 - _SQUALL_SHARE),
        Weather.GALE: gale,
    }


def chances(house: HouseTable, season: str, storminess_pct: int, state: State) -> Chances:
    """A step to a rarer state is less likely in proportion, so in the long run each state gets its share of the time.

    Storminess scales only the steps into Squall, Storm and Gale: a sheltered sea has no less fog than an open one.
    """
    shares = _shares_of_time(house, season)
    change = house["change_pct"] / 100

    def step(to: int) -> float:
        if to not in shares:
            return 0
        if not shares[state]:  # The season has no such weather, so it can only blow itself out.
            return change if to < state else 0
        return change * min(1, shares[to] / shares[state])

    improves, worsens = step(state - 1), step(state + 1)
    if state >= Weather.FOG:
        worsens *= storminess_pct / 100
    return Chances(improves, min(worsens, 1 - improves))
