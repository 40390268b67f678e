"""A player's seat: its deadline, the orders that it has filed, its tools, and handing it on."""

from typing import Annotated

import grpc
from fastapi import APIRouter, Form, Query, Response

from flagplot.api.v1 import deadlines_pb2 as api
from flagplot.api.v1.club_pb2 import SetAutomaticRequest
from flagplot.api.v1.members_pb2 import HandOverSeatRequest
from flagplot.api.v1.tools_pb2 import CreateToolTokenRequest, ListToolTokensRequest, RevokeToolTokenRequest
from flagplot.web.club import refusal
from flagplot.web.pages import page, see
from flagplot.web.visits import Visit, Visitor, cookie_name

router = APIRouter()
writing = APIRouter()
Number = Annotated[int, Form(ge=0, le=2**31 - 1)]


@router.get("/seat")
def seat(visit: Visitor, window: Annotated[int, Query(ge=0, le=2**31 - 1)] = 0) -> Response:
    return _seat(visit, window)


@writing.post("/seat/extension")
def extend(visit: Visitor, window: Number, days: Number = 0, of_umpire: Annotated[bool, Form()] = False) -> Response:
    try:
        visit.club.ExtendDeadline(api.ExtendDeadlineRequest(window=window, days=days, of_umpire=of_umpire))
    except grpc.RpcError as error:
        return _seat(visit, time=refusal(error))
    return see(f"{visit.base}/seat")


@writing.post("/seat/holder")
def hand_on(visit: Visitor, member: Annotated[str, Form()] = "") -> Response:
    try:
        visit.club.HandOverSeat(HandOverSeatRequest(member=member))
    except grpc.RpcError as error:
        return _seat(visit, holder=refusal(error))
    response = see("/")
    response.delete_cookie(cookie_name(visit.door))
    return response


@writing.post("/seat/automatic")
def give_up(visit: Visitor) -> Response:
    visit.club.SetAutomatic(SetAutomaticRequest(automatic=True))
    return see(f"{visit.base}/seat")


@writing.post("/seat/tools")
def let_in(visit: Visitor, label: Annotated[str, Form()] = "", read_only: Annotated[bool, Form()] = False) -> Response:
    try:
        made = visit.club.CreateToolToken(CreateToolTokenRequest(label=label, read_only=read_only))
    except grpc.RpcError as error:
        return _seat(visit, tools=refusal(error))
    return _seat(visit, made=made.token)


@writing.post("/seat/tools/revoke")
def shut_out(visit: Visitor, tool: Annotated[str, Form()]) -> Response:
    try:
        visit.club.RevokeToolToken(RevokeToolTokenRequest(id=tool))
    except grpc.RpcError as error:
        return _seat(visit, tools=refusal(error))
    return see(f"{visit.base}/seat")


def _seat(visit: Visit, window: int = 0, made: str = "", **complaints: str) -> Response:
    return page(
        visit,
        "own_seat.html",
        422 if complaints else 200,
        filed=visit.club.ListRevisions(api.ListRevisionsRequest(window=window)),
        asked_for=window,
        tools=() if visit.as_seat else visit.club.ListToolTokens(ListToolTokensRequest()).tools,
        made=made,
        complaints=complaints,
        typed=getattr(visit.request.state, "form", {}),
    )
