"""The umpire's desk: what is held, his rulings, and winding the game back."""

from collections.abc import Callable
from typing import Annotated

import grpc
from fastapi import APIRouter, Form, Query, Response

from flagplot.api.v1 import umpiring_pb2 as api
from flagplot.api.v1.campaign_pb2 import ORDERS_WANTED
from flagplot.api.v1.club_pb2 import ListSeatsRequest
from flagplot.web.club import mendable, refusal
from flagplot.web.pages import page, see
from flagplot.web.ruling_form import RulingForm, Unreadable
from flagplot.web.visits import Visit, Visitor

router = APIRouter()
Number = Annotated[int, Form(ge=0, le=2**31 - 1)]
Asked = Annotated[int, Query(ge=0, le=2**31 - 1)]
Tick = Annotated[bool, Form()]


@router.get("/desk")
def desk(visit: Visitor, ruled: Asked = 0) -> Response:
    return _desk(visit, ruled=ruled)


@router.post("/desk/rule")
def rule(visit: Visitor, form: Annotated[RulingForm, Form()]) -> Response:
    try:
        return see(f"{visit.door}/desk?ruled={visit.club.MakeRuling(form.request()).step}")
    except Unreadable as fault:
        return _desk(visit, form, str(fault))
    except grpc.RpcError as error:
        return _desk(visit, form, refusal(error))


@router.post("/desk/holding")
def set_holding(visit: Visitor, holding: Tick = False) -> Response:
    return _tried(visit, lambda: visit.club.SetHolding(api.SetHoldingRequest(holding=holding)))


@router.post("/desk/release")
def release(visit: Visitor, step: Number = 0) -> Response:
    return _tried(visit, lambda: visit.club.ReleaseResults(api.ReleaseResultsRequest(step=step)))


@router.get("/desk/rewind")
def steps(visit: Visitor, to: Asked = 0, before: Asked = 0, every: bool = False) -> Response:
    return _preview(visit, to) if to else _steps(visit, before, every)


@router.post("/desk/rewind")
def rewind(
    visit: Visitor, to: Number = 0, step: Number = 0, reason: Annotated[str, Form()] = "", reopen: Tick = False
) -> Response:
    try:
        done = visit.club.Rewind(api.RewindRequest(to=to, step=step, reason=reason, reopen=reopen))
    except grpc.RpcError as error:
        return _preview(visit, to, reason, mendable(error))
    return see(f"{visit.door}/desk?ruled={done.step}")


def _tried(visit: Visit, call: Callable[[], object]) -> Response:
    try:
        call()
    except grpc.RpcError as error:
        return _desk(visit, complaint=mendable(error))
    return see(f"{visit.door}/desk")


def _desk(visit: Visit, typed: RulingForm | None = None, complaint: str = "", ruled: int = 0) -> Response:
    papers = visit.club.GetDesk(api.GetDeskRequest())
    seats = visit.club.ListSeats(ListSeatsRequest()).seats
    return page(
        visit,
        "umpire/desk.html",
        422 if complaint else 200,
        awaited=[seat for seat in seats if seat.state == ORDERS_WANTED],
        desk=papers,
        unreleased={each.id for tray in papers.trays for each in tray.reports},
        picture=visit.picture,
        sides=visit.briefing.sides,
        typed=typed or RulingForm(),
        blank=RulingForm(),
        complaint=complaint,
        just_ruled=ruled == papers.step,
    )


def _steps(visit: Visit, before: int = 0, every: bool = False, complaint: str = "") -> Response:
    listed = visit.club.ListSteps(api.ListStepsRequest(before=before, notable=not every))
    latest = visit.club.ListSteps(api.ListStepsRequest()).steps[0].number
    context = dict(listed=listed, latest=latest, before=before, every=every, complaint=complaint)
    return page(visit, "umpire/steps.html", 422 if complaint else 200, **context)


def _preview(visit: Visit, to: int, reason: str = "", complaint: str = "") -> Response:
    try:
        preview = visit.club.PreviewRewind(api.PreviewRewindRequest(to=to))
    except grpc.RpcError as error:
        return _steps(visit, complaint=mendable(error))
    context = dict(preview=preview, reason=reason, complaint=complaint)
    return page(visit, "umpire/rewind.html", 422 if complaint else 200, **context)
