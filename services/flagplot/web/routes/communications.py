"""A side's commanders and its communication plan, and the umpire's record of every signal."""

from typing import Annotated

import grpc
from fastapi import APIRouter, Form, Query, Response
from pydantic import BaseModel

from flagplot.api.v1 import club_pb2 as api
from flagplot.api.v1.campaign_pb2 import ORDERS_WANTED
from flagplot.api.v1.signals_pb2 import ListDispatchesRequest
from flagplot.web.club import mendable
from flagplot.web.orders import sheet
from flagplot.web.pages import page, see
from flagplot.web.visits import Visit, Visitor

router = APIRouter()
writing = APIRouter()
record = APIRouter()


class Change(BaseModel):
    # "set", "close", "flag", or "undo" and a line's heading.
    do: str = ""
    name: str = ""
    kc: str = ""
    stations: list[str] = []
    flag_to: str = ""

    @property
    def line(self) -> tuple[str, str]:
        """Its heading and its words, in the notation for orders."""
        verb, _, words = self.do.partition(" ")
        if verb == "undo":
            return words, ""
        if verb == "flag":
            return "Flag", self.flag_to
        said = "none" if verb == "close" else f"{self.kc.strip()} kc, {', '.join(self.stations) or 'all'}"
        return " ".join(["Circuit", *(words or self.name).split()]), said


@router.get("/signals/plan")
def plan(visit: Visitor) -> Response:
    return _plan(visit, Change())


@writing.post("/signals/plan")
def change(visit: Visitor, typed: Annotated[Change, Form()]) -> Response:
    """Puts a line in the draft, to go with the window's other orders."""
    heading, words = typed.line
    text = sheet.rewritten(_draft(visit), heading, words)
    try:
        if visit.on_the_bridge:
            return _plan(visit, typed, "That must wait until the battle is over.")
        faults = visit.club.CheckOrders(api.CheckOrdersRequest(text=text)).faults
        line = min(sheet.line_numbers(text, heading), default=len(sheet.lines_of(text.rstrip())))
        if words and (fault := next((each for each in faults if each.line == line), None)):
            return _plan(visit, typed, fault.text)
        visit.club.SaveDraft(api.SaveDraftRequest(text=text or "\n"))
    except grpc.RpcError as error:
        return _plan(visit, typed, mendable(error))
    return see(f"{visit.base}/signals/plan")


def _draft(visit: Visit) -> str:
    filed = visit.status.seat.window.text if visit.status.state == ORDERS_WANTED else ""
    return visit.club.GetDraft(api.GetDraftRequest()).text or filed


def _plan(visit: Visit, typed: Change, complaint: str = "") -> Response:
    drafted = [line for line in sheet.lines_of(_draft(visit)) if line.lower().startswith(("circuit ", "flag:"))]
    # A seat that has come from the shore to a bridge has left its papers behind.
    me = next((each for each in visit.picture.commanders if each.seat == visit.status.seat.id), None)
    return page(
        visit,
        "plan.html",
        422 if complaint else 200,
        picture=visit.picture,
        me=me,
        drafted=drafted,
        typed=typed,
        timed=visit.briefing.timed_signals,
        complaint=complaint,
    )


@record.get("/dispatches")
def dispatches(visit: Visitor, before: Annotated[int, Query(ge=0, le=2**62)] = 0) -> Response:
    found = visit.club.ListDispatches(ListDispatchesRequest(before=before))
    sides = {side.id: side.name for side in visit.briefing.sides}
    return page(visit, "dispatches.html", found=found, before=before, sides=sides)
