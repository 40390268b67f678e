"""The signal log, the signal pad, and the plot of an action."""

import hashlib
from typing import Annotated

import grpc
from fastapi import APIRouter, Form, Path, Query, Response
from pydantic import BaseModel, Field

from flagplot.api.v1 import club_pb2 as api
from flagplot.api.v1.signals_pb2 import CheckSignalRequest, Signal
from flagplot.web.chart.action import action_drawing
from flagplot.web.club import mendable
from flagplot.web.log_search import search
from flagplot.web.orders.vocabulary import SENDING
from flagplot.web.pages import page, see
from flagplot.web.visits import Visit, Visitor

router = APIRouter()
writing = APIRouter()

PAGE_SIZE = 50
_MOVE_MIN = 3
_MOST_IN_ACTION = 200
_MOST = 2**31 - 1
Number = Annotated[int, Form(ge=0, le=_MOST)]


class Pad(BaseModel):
    window: Annotated[int, Field(ge=0, le=_MOST)] = 0
    to: str = ""
    copies: list[str] = []
    words: str = ""
    handling: list[str] = []
    hour: str = ""
    # "check" only asks how long it would take.
    do: str = ""
    nonce: str = ""

    @property
    def signal(self) -> Signal:
        handling = [*filter(None, self.handling), *([f"send at {self.hour.strip()}"] if self.hour.strip() else [])]
        return Signal(to=self.to, for_information=self.copies, text=self.words, handling=handling)


@router.get("/signals")
def log(visit: Visitor, before: Annotated[int, Query(ge=0, le=_MOST)] = 0, find: str = "") -> Response:
    return _log(visit, before, Pad(), find=find.strip())


@writing.post("/signals")
def send(visit: Visitor, pad: Annotated[Pad, Form()]) -> Response:
    if pad.do == "check":
        return _log(visit, 0, pad)
    key = hashlib.sha256(pad.nonce.encode() + pad.signal.SerializeToString()).hexdigest()
    try:
        visit.club.SendSignal(api.SendSignalRequest(window=pad.window, signal=pad.signal, idempotency_key=key))
    except grpc.RpcError as error:
        return _log(visit, 0, pad, mendable(error))
    return see(f"{visit.base}/signals")


@writing.post("/signals/read")
def mark_read(visit: Visitor, through: Number = 0) -> Response:
    visit.club.MarkRead(api.MarkReadRequest(through=through))
    return see(f"{visit.base}/signals")


@router.get("/signals/{report}/action")
def action(visit: Visitor, report: Annotated[int, Path(ge=1, le=_MOST)]) -> Response:
    plot = visit.club.GetBattlePlot(api.GetBattlePlotRequest(report=report)).plot
    drawing = action_drawing(visit.chart, visit.briefing.sides, visit.status.seat.side, plot) if plot.frames else None
    began = plot.frames[0].time.minute - _MOVE_MIN if plot.frames else _MOST
    earlier = visit.club.ListReports(api.ListReportsRequest(before=report, page_size=_MOST_IN_ACTION)).reports
    made = [each for each in earlier if each.sender == plot.report.sender and each.time.minute >= began]
    made.sort(key=lambda each: each.time.minute)
    return page(visit, "action.html", report=plot.report, drawing=drawing, signals=made)


def _log(visit: Visit, before: int, pad: Pad, complaint: str = "", find: str = "") -> Response:
    stations, prospect = visit.picture.signal_stations, ""
    commanders = {each.station: each.title for each in visit.picture.commanders if each.seat != visit.status.seat.id}
    pad.to = pad.to or next(iter([*(each for each in commanders if each in stations), *stations]), "")
    try:
        if pad.to and visit.briefing.timed_signals and not complaint:
            prospect = visit.club.CheckSignal(CheckSignalRequest(signal=pad.signal)).prospect.words
    except grpc.RpcError as error:
        complaint = mendable(error)
    finding = search(visit.club, find, before, PAGE_SIZE) if find else None
    found = finding or visit.club.ListReports(api.ListReportsRequest(before=before, page_size=PAGE_SIZE))
    return page(
        visit,
        "signals.html",
        422 if complaint else 200,
        reports=found.reports,
        last_report=found.last_report,
        page_size=PAGE_SIZE,
        before=before,
        find=find,
        finding=finding,
        stations=stations,
        commanders=commanders,
        prospect=prospect,
        choices=SENDING if visit.briefing.timed_signals else {},
        most_characters=visit.briefing.signal_characters,
        on_cards=visit.briefing.preset == "nw",
        pad=pad,
        complaint=complaint,
    )
