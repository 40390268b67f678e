"""The rows for a club in which hundreds of campaigns are played as fast as it will take their orders."""

import statistics
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import httpx

from benchmarks import scenarios
from benchmarks.clubs import Running, deployed_club, embedded_club
from benchmarks.figures import Findings, Ruler, ms, ratio
from tests.system.processes import until

FEW, MANY = 50, 500
_PLAYERS_AT_ONCE = 2
_ROUNDS_OF_FEW = 2
_BETWEEN_PAGES_S = 0.1


@dataclass
class Game:
    # A `tests.club.running.Caller` for each.
    seats: list[Any]
    # The last that both have answered.
    window: int = 0


def crowd() -> Findings:
    with embedded_club() as club:
        return _crowd(club, "embedded")


def crowd_deployed() -> Findings:
    with deployed_club() as (club, _):
        return _crowd(club, "deployed")


def _crowd(club: Running, wiring: str) -> Findings:
    ruler, games = Ruler(), _found(club, FEW)
    reader = club.api.found(scenario="scarborough-1914")["britain"]
    with httpx.Client(base_url=f"http://127.0.0.1:{club.pages_port}", trust_env=False, timeout=60) as browser:
        chart = browser.get(f"/join/{reader.token}").headers["location"].rpartition("/")[0] + "/"
        _round(club, games, browser, chart)
        few_s = statistics.mean(_round(club, games, browser, chart)[0] for _ in range(_ROUNDS_OF_FEW))
        games += _found(club, MANY - FEW)
        with ruler.beside():
            many_s, pages_s = _round(club, games, browser, chart)
    p95_s = statistics.quantiles(pages_s, n=20, method="inclusive")[-1]
    basis = f"of {len(pages_s)} pages with a median of {ms(statistics.median(pages_s))}"
    return Findings(
        [
            ratio(f"A turn with {MANY} campaigns against {FEW}, {wiring}", many_s, few_s, 1.3, "claim to release"),
            ruler.figure(f"The chart page meanwhile, 95th percentile, {wiring}", p95_s, 20, basis),
        ]
    )


def _found(club: Running, campaigns: int) -> list[Game]:
    scenario = scenarios.patrol()
    with ThreadPoolExecutor(_PLAYERS_AT_ONCE) as pool:
        founded = pool.map(lambda n: club.api.found(scenario_yaml=scenario, seed=str(n)), range(campaigns))
        return [Game(list(each.seats.values())) for each in founded]


def _round(club: Running, games: Sequence[Game], browser: httpx.Client, chart: str) -> tuple[float, list[float]]:
    """Each campaign plays one turn while a player reads his chart. Gives a turn's service time, and each page's."""
    done, pages_s = threading.Event(), []

    def read() -> None:
        while not done.wait(_BETWEEN_PAGES_S):
            began = time.perf_counter()
            browser.get(chart).raise_for_status()
            pages_s.append(time.perf_counter() - began)

    def give_orders(game: Game) -> None:
        game.window += 1
        for player in game.seats:
            player.SubmitOrders(window=game.window, text="Wake: 1 turn", ready=True)

    def all_released() -> bool:
        return (club.timings() - before).count("call", "Release") >= len(games)

    before = club.timings()
    with ThreadPoolExecutor(1) as reader, ThreadPoolExecutor(_PLAYERS_AT_ONCE) as players:
        reading = reader.submit(read)
        try:
            list(players.map(give_orders, games))
            until(all_released, "every campaign to play its turn", every_s=0.5)
        finally:
            done.set()
        reading.result()
    spent = club.timings() - before
    assert spent.count("step") >= len(games)
    # The claims that find nothing are charged too.
    serving_s = spent.seconds("call", "Claim") + spent.seconds("step") + spent.seconds("call", "Release")
    return serving_s / len(games), pages_s
