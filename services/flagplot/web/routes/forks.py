"""Forking a campaign for a what-if. The club refuses it to a player until the game has ended."""

from typing import Annotated

import grpc
from fastapi import APIRouter, Form, Query, Response
from pydantic import BaseModel, Field

from flagplot.api.v1.club_pb2 import ListSeatsRequest
from flagplot.api.v1.forks_pb2 import ForkCampaignRequest
from flagplot.api.v1.umpiring_pb2 import ListStepsRequest
from flagplot.web.club import mendable
from flagplot.web.pages import page
from flagplot.web.visits import Visit, Visitor

router = APIRouter()


class Terms(BaseModel):
    before: int = Field(0, ge=0, le=2**31 - 1)
    every: bool = False
    step: int = Field(0, ge=0, le=2**31 - 1)
    title: str = ""
    automatic: list[str] = Field(default_factory=list)


@router.get("/fork")
def choose(visit: Visitor, before: Annotated[int, Query(ge=0, le=2**31 - 1)] = 0, every: bool = False) -> Response:
    return _form(visit, Terms(before=before, every=every, step=0))


@router.post("/fork")
def fork(visit: Visitor, terms: Annotated[Terms, Form()]) -> Response:
    request = ForkCampaignRequest(step=terms.step, title=terms.title, automatic_seats=terms.automatic)
    try:
        created = visit.club.ForkCampaign(request).created
    except grpc.RpcError as error:
        return _form(visit, terms, mendable(error))
    return page(visit, "forked.html", created=created)


def _form(visit: Visit, terms: Terms, complaint: str = "") -> Response:
    return page(
        visit,
        "fork.html",
        422 if complaint else 200,
        listed=visit.club.ListSteps(ListStepsRequest(before=terms.before, notable=not terms.every)),
        seats=visit.club.ListSeats(ListSeatsRequest()).seats,
        terms=terms,
        complaint=complaint,
    )
