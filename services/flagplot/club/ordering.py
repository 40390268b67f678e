"""What a seat writes: orders and drafts."""

from flagplot.api.v1 import club_pb2 as api
from flagplot.club import desks, limits
from flagplot.club.denials import Invalid, blaming
from flagplot.club.game import Sitting
from flagplot.club.ports import Club
from flagplot.club.views.orders import check_view, receipt_view
from flagplot.engine.v1.command_pb2 import CheckOrdersRequest, CheckOrdersResponse
from flagplot.engine.v1.eventlog_pb2 import FileRequest
from flagplot.runtime.database import writing


@blaming("text")
def check_orders(club: Club, sitting: Sitting, request: api.CheckOrdersRequest) -> api.CheckOrdersResponse:
    read = _read(club, sitting, request.text)
    return check_view(sitting.theatre, sitting.shown.picture, read, sitting.campaign.coaching)


@blaming("text")
def submit_orders(club: Club, sitting: Sitting, request: api.SubmitOrdersRequest) -> api.SubmitOrdersResponse:
    def check() -> tuple[FileRequest, str]:
        read = _read(club, sitting, request.text)
        if read.faults:
            raise Invalid("\n".join(f"Line {fault.line}: {fault.text}" for fault in read.faults))
        read.orders.seat = sitting.seat
        return FileRequest(orders=read.orders, text=request.text, ready=request.ready), read.read_back

    receipt, read_back = desks.file(club, sitting, request, check)
    return api.SubmitOrdersResponse(receipt=receipt_view(receipt), read_back=read_back)


def _read(club: Club, sitting: Sitting, text: str) -> CheckOrdersResponse:
    text = limits.text(text, "the orders", limits.ORDERS_CHARS)
    request = CheckOrdersRequest(picture=sitting.shown.picture, window=sitting.shown.window.window, text=text)
    return club.check_orders(request, sitting.theatre)


def carry_on(club: Club, sitting: Sitting, request: api.CarryOnRequest) -> api.CarryOnResponse:
    receipt, _ = desks.file(club, sitting, request, lambda: (FileRequest(ready=True), ""))
    return api.CarryOnResponse(receipt=receipt_view(receipt))


def save_draft(club: Club, sitting: Sitting, request: api.SaveDraftRequest) -> api.SaveDraftResponse:
    text = limits.text(request.text, "the draft", limits.ORDERS_CHARS, field="text")
    with writing(club.database) as session:
        desk = desks.locked(session, sitting)
        if sitting.on_the_bridge:
            desk.bridge_draft = text
        else:
            desk.draft = text
    return api.SaveDraftResponse()


def get_draft(club: Club, sitting: Sitting, request: api.GetDraftRequest) -> api.GetDraftResponse:
    return api.GetDraftResponse(text=sitting.desk.bridge_draft if sitting.on_the_bridge else sitting.desk.draft)
