"""A scenario that is quickly played, and what a forecast of it must come to."""

from functools import cache
from pathlib import Path

import grpc

from flagplot.api.v1.forecasts_pb2 import Forecast
from flagplot.app.forecasting.service import SERVICE
from flagplot.club.forecasts import games
from flagplot.club.forecasts.summing import sum_up
from flagplot.engine.v1.forecast_pb2 import PlayLegRequest
from flagplot.rules.theatre import Theatre
from flagplot.runtime.service import Refusal
from flagplot.scenario import loading
from tests.club.running import until

DUEL = Path(__file__).with_name("duel.yaml")


class Here:
    """The worker, in the test's own process."""

    def __init__(self, only_seeds=None):
        self.only_seeds, self.begun = only_seeds, []

    def capacity(self):
        return 1

    def play_leg(self, request):
        asked = PlayLegRequest.FromString(request)
        if self.only_seeds is not None and asked.seed not in self.only_seeds:
            raise Refusal(grpc.StatusCode.UNAVAILABLE, "Not now.")
        self.begun += [] if asked.HasField("trial") else [asked.seed]
        return SERVICE.answer("PlayLeg", request)

    def rest(self):
        pass

    close = rest


@cache
def scheme():
    return games.scheme_of(loading.load(str(DUEL)))


@cache
def tally(number):
    return games.play(Here(), scheme(), games.seed_of("1", number), lambda share: True)


def expected(runs):
    forecast = Forecast(seed="1")
    sum_up(forecast, Theatre(scheme().setting), {number: tally(number) for number in range(1, runs + 1)})
    return forecast


def results(forecast):
    names = ("played", "failed", "verdict", "sides", "draws", "meeting", "first_meeting", "grounds", "notable")
    return {name: str(getattr(forecast, name)) for name in names}


def start(caller, runs, **terms):
    saved = caller.CreateSavedScenario(file=DUEL.read_bytes()).draft.scenario.id
    return caller.StartForecast(saved_scenario=saved, runs=runs, **terms).forecast.id


def finished_forecast(caller, id_):
    return until(lambda: (forecast := caller.GetForecast(id=id_).forecast).state != "running" and forecast)
