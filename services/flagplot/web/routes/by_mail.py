"""The umpire pastes a player's email, looks over the orders found in it, and files them."""

from typing import Annotated

import grpc
from fastapi import APIRouter, Form, HTTPException, Response
from pydantic import BaseModel, Field

from flagplot.api.v1 import by_mail_pb2 as api
from flagplot.api.v1.club_pb2 import CheckOrdersRequest, ListSeatsRequest
from flagplot.web.club import club_for, mendable
from flagplot.web.pages import page
from flagplot.web.visits import Visit, Visitor

router = APIRouter()


class Pasted(BaseModel):
    seat: str
    message: str = ""
    orders: str = ""
    window: int = Field(default=0, ge=0, le=2**31 - 1)
    nonce: str = ""
    do: str = "find"


@router.get("/email")
def blank(visit: Visitor, seat: str) -> Response:
    return _page(visit, Pasted(seat=seat))


@router.post("/email")
def paste(visit: Visitor, form: Annotated[Pasted, Form()]) -> Response:
    found, checked, complaint = None, None, ""
    try:
        if form.do in ("send", "file"):
            entry = api.EnterOrdersRequest(
                seat=form.seat,
                window=form.window,
                text=form.orders,
                ready=form.do == "send",
                idempotency_key=form.nonce,
            )
            return _page(visit, form, entered=visit.club.EnterOrders(entry))
    except grpc.RpcError as error:
        complaint = mendable(error)
    try:
        found = visit.club.FindOrders(api.FindOrdersRequest(seat=form.seat, message=form.message))
        if form.do == "find":
            form.orders, form.window = found.text, found.window
        as_the_seat = club_for(visit.request.app.state.channel, visit.token, form.seat)
        checked = as_the_seat.CheckOrders(CheckOrdersRequest(text=form.orders))
    except grpc.RpcError as error:
        complaint = mendable(error)
    return _page(visit, form, complaint, found=found, checked=checked)


def _page(visit: Visit, form: Pasted, complaint: str = "", **stage: object) -> Response:
    seats = visit.club.ListSeats(ListSeatsRequest()).seats
    seat = next((each for each in seats if each.id == form.seat), None)
    if seat is None:
        raise HTTPException(404, "There is no such seat.")
    stage = dict(found=None, checked=None, entered=None) | stage
    return page(visit, "by_mail.html", 422 if complaint else 200, seat=seat, form=form, complaint=complaint, **stage)
