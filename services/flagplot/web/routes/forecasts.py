"""Forecasts: starting one, watching it, and reading it."""

from typing import Annotated
from urllib.parse import quote

import grpc
from fastapi import APIRouter, Form, Response
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel

from flagplot.api.v1 import forecasts_pb2 as api
from flagplot.api.v1.club_pb2 import ListScenariosRequest
from flagplot.api.v1.scenarios_pb2 import ListSavedScenariosRequest
from flagplot.web.authoring.desk import AtDesk, attachment
from flagplot.web.club import refusal
from flagplot.web.forecast import results, standing_alone
from flagplot.web.pages import page, see
from flagplot.web.visits import Visit, Visitor

router = APIRouter()


class Terms(BaseModel):
    """As typed. `source` is "campaign", "bundled NAME" or "saved ID"."""

    source: str = ""
    runs: str = "50"
    seed: str = "1"
    turns: str = ""
    key: str = ""


@router.get("/forecasts")
def choose(visit: Visitor) -> Response:
    return _choosing(visit, Terms())


@router.post("/forecasts")
def start(visit: Visitor, terms: Annotated[Terms, Form()]) -> Response:
    started = _start(visit, terms)
    return _choosing(visit, terms, started) if isinstance(started, str) else started


@router.get("/scenarios/{scenario}/forecasts")
def beside_a_scenario(desk: AtDesk) -> Response:
    return desk.page("forecasts", terms=Terms(), listed=_listed(desk.visit))


@router.post("/scenarios/{scenario}/forecasts")
def start_beside_a_scenario(desk: AtDesk, terms: Annotated[Terms, Form()]) -> Response:
    started = _start(desk.visit, terms.model_copy(update={"source": f"saved {desk.id}"}))
    if isinstance(started, str):
        return desk.page("forecasts", started, terms=terms, listed=_listed(desk.visit))
    return started


@router.get("/forecasts/{forecast}/")
def read(visit: Visitor, forecast: str) -> Response:
    got = visit.club.GetForecast(api.GetForecastRequest(id=forecast, with_chart=True))
    context = results(got.forecast, got.chart)
    return page(visit, "forecast/one.html", base=_address(visit, forecast), pulse=_pulse(got.forecast), **context)


@router.get("/forecasts/{forecast}/pulse")
def pulse(visit: Visitor, forecast: str) -> Response:
    return PlainTextResponse("".join(_pulse(each) for each in _listed(visit).forecasts if each.id == forecast))


@router.get("/forecasts/{forecast}/forecast.html")
def download(visit: Visitor, forecast: str) -> Response:
    got = visit.club.GetForecast(api.GetForecastRequest(id=forecast, with_chart=True))
    return attachment(standing_alone(got.forecast, got.chart).encode(), "forecast.html", "text/html")


@router.post("/forecasts/{forecast}/cancel")
def cancel(visit: Visitor, forecast: str) -> Response:
    visit.club.CancelForecast(api.CancelForecastRequest(id=forecast))
    return see(f"{_address(visit, forecast)}/")


@router.post("/forecasts/{forecast}/delete")
def delete(visit: Visitor, forecast: str) -> Response:
    visit.club.DeleteForecast(api.DeleteForecastRequest(id=forecast))
    return see(f"{visit.door}/forecasts")


def _start(visit: Visit, terms: Terms) -> Response | str:
    """The way to the new forecast, or else why there is none."""
    try:
        runs, turns = int(terms.runs), int(terms.turns.strip() or 0)
        request = api.StartForecastRequest(runs=runs, turns=turns, seed=terms.seed, idempotency_key=terms.key)
    except ValueError:
        return "Give the games and the turns as whole numbers, such as 50."
    match terms.source.partition(" "):
        case "campaign", _, _:
            request.this_campaign = True
        case "saved", _, saved:
            request.saved_scenario = saved
        case _, _, name:
            request.scenario = name
    try:
        return see(f"{_address(visit, visit.club.StartForecast(request).forecast.id)}/")
    except grpc.RpcError as error:
        return refusal(error)


def _choosing(visit: Visit, terms: Terms, complaint: str = "") -> Response:
    return page(
        visit,
        "forecast/all.html",
        422 if complaint else 200,
        terms=terms,
        complaint=complaint,
        listed=_listed(visit),
        saved=visit.club.ListSavedScenarios(ListSavedScenariosRequest()).scenarios,
        bundled=visit.club.ListScenarios(ListScenariosRequest()).scenarios,
    )


def _listed(visit: Visit) -> api.ListForecastsResponse:
    return visit.club.ListForecasts(api.ListForecastsRequest())


def _address(visit: Visit, forecast: str) -> str:
    return f"{visit.door}/forecasts/{quote(forecast, safe='')}"


def _pulse(forecast: api.Forecast) -> str:
    return f"{forecast.state} {forecast.played} {forecast.failed} {forecast.progress:.2f} {forecast.stalled}"
