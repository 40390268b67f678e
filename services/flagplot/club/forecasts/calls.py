"""The API's calls on forecasts. Each forecast is its starter's alone."""

import secrets
import zlib
from datetime import UTC, datetime

from sqlalchemy import delete, func, update
from sqlmodel import Session, col, select

from flagplot.api.v1 import forecasts_pb2 as api
from flagplot.club import limits
from flagplot.club.callers import Caller
from flagplot.club.denials import Forbidden, Invalid, Missing, Untimely, blaming
from flagplot.club.forecasts import sources
from flagplot.club.forecasts.games import scheme_of
from flagplot.club.forecasts.summing import sum_up
from flagplot.club.forecasts.tables import CANCELLED, RUNNING, ForecastRow, GameRow, SchemeRow
from flagplot.club.ports import Club
from flagplot.club.tables import FIRST_HOST, MemberRow
from flagplot.club.views.chart import chart_view
from flagplot.engine.v1.forecast_pb2 import Scheme, Tally
from flagplot.runtime.database import reading, writing
from flagplot.runtime.theatres import theatre_for

_BARRED = "You have a seat in a campaign of this scenario, so you can have no forecast of it until that ends."
_NO_SUCH = "You have no forecast with that id."


def start(club: Club, caller: Caller, request: api.StartForecastRequest) -> api.StartForecastResponse:
    if not 1 <= request.runs <= limits.FORECAST_RUNS:
        raise Invalid(f"A forecast is of 1 to {limits.FORECAST_RUNS:,} games, not {request.runs:,}.", "runs")
    if request.turns < 0:
        raise Invalid("The turns cannot be fewer than 0, which plays each game to its end.", "turns")
    seed = limits.line(request.seed, "the seed", field="seed") or "1"
    with blaming(request.WhichOneof("source") or "scenario"):
        source = sources.source_of(club, caller, request)
    if source.subject in sources.barred(club, caller):
        raise Forbidden(_BARRED)
    scheme, setting = scheme_of(source.opening, request.turns), source.opening.setting
    terms = api.Forecast(
        title=setting.title,
        scenario=scheme.scenario,
        seed=seed,
        turns=scheme.turns,
        scenario_turns=setting.turns,
        saved_scenario=source.saved_scenario,
        revision=source.revision,
    )
    row = ForecastRow(
        id=secrets.token_hex(6),
        owner=caller.identity,
        subject=source.subject,
        state=RUNNING,
        terms=terms.SerializeToString(),
        runs=request.runs,
        started_at=datetime.now(UTC),
    )
    packed = zlib.compress(scheme.SerializeToString())
    with writing(club.database) as session:
        _check_room(session, row.owner)
        session.add(row)
        session.flush()
        session.add(SchemeRow(forecast=row.id, packed=packed))
    return api.StartForecastResponse(forecast=_standing(row))


def _check_room(session: Session, owner: str) -> None:
    # The one row that every club has, so that two starts cannot both take the last place.
    session.get(MemberRow, FIRST_HOST, with_for_update=True)
    states = list(session.exec(select(ForecastRow.state).filter_by(owner=owner)))
    if states.count(RUNNING) >= limits.FORECASTS_RUNNING:
        raise Untimely(
            f"You have {limits.FORECASTS_RUNNING} forecasts running, which is the limit. Wait, or cancel one."
        )
    if len(states) >= limits.FORECASTS:
        raise Untimely(f"You have {limits.FORECASTS} forecasts, which is the limit. Download one, and delete it.")
    if session.exec(select(func.count()).where(ForecastRow.state == RUNNING)).one() >= limits.CLUBS_FORECASTS_RUNNING:
        raise Untimely(f"The club has {limits.CLUBS_FORECASTS_RUNNING} forecasts running. Try again later.")


def get(club: Club, caller: Caller, request: api.GetForecastRequest) -> api.GetForecastResponse:
    barred = sources.barred(club, caller)
    with reading(club.database) as session:
        row = _own(session, caller, request.id)
        if row.subject in barred:
            raise Forbidden(_BARRED)
        packed = session.get_one(SchemeRow, row.id).packed
        games = session.exec(select(GameRow.number, GameRow.tally).filter_by(forecast=row.id)).all()
    forecast, theatre = _standing(row), theatre_for(Scheme.FromString(zlib.decompress(packed)).setting)
    sum_up(forecast, theatre, {number: Tally.FromString(tally) for number, tally in games})
    return api.GetForecastResponse(forecast=forecast, chart=chart_view(theatre) if request.with_chart else None)


def list_own(club: Club, caller: Caller, request: api.ListForecastsRequest) -> api.ListForecastsResponse:
    barred = sources.barred(club, caller)
    query = select(ForecastRow).filter_by(owner=caller.identity).order_by(col(ForecastRow.started_at).desc())
    with reading(club.database) as session:
        forecasts = [_standing(row) for row in session.exec(query) if row.subject not in barred]
    return api.ListForecastsResponse(forecasts=forecasts, this_campaign=sources.has_own_campaign(club, caller))


def cancel(club: Club, caller: Caller, request: api.CancelForecastRequest) -> api.CancelForecastResponse:
    with writing(club.database) as session:
        row = _own(session, caller, request.id)
        session.exec(update(ForecastRow).filter_by(id=row.id, state=RUNNING).values(state=CANCELLED))
    return api.CancelForecastResponse()


def erase(club: Club, caller: Caller, request: api.DeleteForecastRequest) -> api.DeleteForecastResponse:
    with writing(club.database) as session:
        row = _own(session, caller, request.id, lock=True)
        for table in (GameRow, SchemeRow):
            session.exec(delete(table).filter_by(forecast=row.id))
        session.delete(row)
    return api.DeleteForecastResponse()


def _own(session: Session, caller: Caller, typed: str, lock: bool = False) -> ForecastRow:
    row = session.get(ForecastRow, limits.line(typed, "the forecast's id", field="id"), with_for_update=lock or None)
    if row is None or row.owner != caller.identity:
        raise Missing(_NO_SUCH)
    return row


def _standing(row: ForecastRow) -> api.Forecast:
    forecast, running = api.Forecast.FromString(row.terms), row.state == RUNNING
    forecast.id, forecast.state, forecast.stalled = row.id, row.state, running and row.stalled
    forecast.runs, forecast.played, forecast.failed = row.runs, row.played, row.failed
    forecast.progress = min(1, (row.played + row.failed + row.under_way * running) / row.runs)
    forecast.started_at.FromDatetime(row.started_at)
    return forecast
