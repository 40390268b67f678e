"""The umpire hands out the seats, and keeps the time."""

from collections.abc import Callable
from typing import Annotated

import grpc
from fastapi import APIRouter, Form, HTTPException, Response

from flagplot.api.v1 import club_pb2 as api
from flagplot.api.v1 import deadlines_pb2 as deadlines
from flagplot.api.v1.campaign_pb2 import PLAYER
from flagplot.api.v1.members_pb2 import HandOverSeatRequest
from flagplot.web.club import refusal
from flagplot.web.pages import page, see
from flagplot.web.timing import BAD_HOURS, Timing, whole
from flagplot.web.visits import Visit, Visitor

router = APIRouter()
Text = Annotated[str, Form()]
Number = Annotated[int, Form(ge=0, le=2**31 - 1)]


@router.get("/seats")
def seats(visit: Visitor) -> Response:
    if visit.status.role == PLAYER:
        raise HTTPException(403, "This page is the umpire's.")
    return _seats(visit)


@router.post("/seats/link")
def new_link(visit: Visitor, seat: Text) -> Response:
    token = visit.club.ReplaceSeatToken(api.ReplaceSeatTokenRequest(seat=seat)).token
    return _seats(visit, links={seat: visit.link_for(token)})


@router.post("/seats/automatic")
def make_automatic(visit: Visitor, seat: Text, automatic: Annotated[bool, Form()]) -> Response:
    visit.club.SetAutomatic(api.SetAutomaticRequest(seat=seat, automatic=automatic))
    return see(f"{visit.base}/seats")


@router.post("/seats/holder")
def hand_over(visit: Visitor, seat: Text, member: Text = "", by_mail: Annotated[bool, Form()] = False) -> Response:
    request = HandOverSeatRequest(seat=seat, member=member, by_mail=by_mail)
    return _tried(visit, f"holder {seat}", lambda: visit.club.HandOverSeat(request))


@router.post("/seats/deadline")
def move_deadline(visit: Visitor, seat: Text, window: Number, local_time: Text = "", do: Text = "") -> Response:
    local_time = {"decline": "", "close": "now"}.get(do, local_time)
    request = deadlines.MoveDeadlineRequest(seat=seat, window=window, local_time=local_time)
    return _tried(visit, f"deadline {seat}", lambda: visit.club.MoveDeadline(request))


@router.post("/seats/terms")
def set_deadlines(visit: Visitor, timing: Annotated[Timing, Form()]) -> Response:
    if (hours := whole(timing.window_hours)) is None:
        return _seats(visit, complaints={"terms": BAD_HOURS}, timing=timing)
    request = deadlines.SetDeadlinesRequest(window_hours=hours, closing=timing.closing)
    return _tried(visit, "terms", lambda: visit.club.SetDeadlines(request), timing)


@router.post("/seats/pause")
def pause(visit: Visitor, paused: Annotated[bool, Form()]) -> Response:
    visit.club.SetPaused(deadlines.SetPausedRequest(paused=paused))
    return see(f"{visit.base}/seats")


@router.post("/retry")
def retry(visit: Visitor) -> Response:
    visit.club.RetryCampaign(api.RetryCampaignRequest())
    return see(f"{visit.base}/")


def _tried(visit: Visit, form: str, call: Callable[[], object], timing: Timing | None = None) -> Response:
    try:
        call()
    except grpc.RpcError as error:
        return _seats(visit, complaints={form: refusal(error)}, timing=timing)
    return see(f"{visit.base}/seats")


def _seats(
    visit: Visit,
    links: dict[str, str] | None = None,
    complaints: dict[str, str] | None = None,
    timing: Timing | None = None,
) -> Response:
    """A complaint is shown in the form that it is named for."""
    campaign = visit.status.campaign
    closing, hours = campaign.closing, str(campaign.window_hours or "")
    standing = Timing(
        window_hours=hours,
        closes_at=closing.at,
        time_zone=closing.time_zone,
        days=list(closing.days),
        waits=closing.waits,
    )
    return page(
        visit,
        "seats.html",
        422 if complaints else 200,
        seats=visit.club.ListSeats(api.ListSeatsRequest()).seats,
        links=links or {},
        complaints=complaints or {},
        typed=getattr(visit.request.state, "form", {}),
        timing=timing or standing,
    )
