"""Forking a campaign for a what-if. The club refuses it to a player until the game has ended."""

from typing import Annotated

import grpc
from fastapi import APIRouter, Form, Query, Response
from pydantic import BaseModel, Field

from flagplot.api.v1.forks_pb2 import ForkCampaignRequest, ListForkPointsRequest
from flagplot.web.club import mendable
from flagplot.web.pages import page
from flagplot.web.visits import Visit, Visitor

router = APIRouter()


class Terms(BaseModel):
    day: int = Field(0, ge=0, le=2**31 - 1)
    step: int = Field(0, ge=0, le=2**62)
    title: str = ""
    automatic: list[str] = Field(default_factory=list)


@router.get("/fork")
def choose(visit: Visitor, day: Annotated[int, Query(ge=0, le=2**31 - 1)] = 0) -> Response:
    return _form(visit, Terms(day=day, step=0))


@router.post("/fork")
def fork(visit: Visitor, terms: Annotated[Terms, Form()]) -> Response:
    request = ForkCampaignRequest(step=terms.step, title=terms.title, automatic_seats=terms.automatic)
    try:
        created = visit.club.ForkCampaign(request).created
    except grpc.RpcError as error:
        return _form(visit, terms, mendable(error))
    return page(visit, "forked.html", created=created)


def _form(visit: Visit, terms: Terms, complaint: str = "") -> Response:
    listed = visit.club.ListForkPoints(ListForkPointsRequest(day=terms.day))
    return page(visit, "fork.html", 422 if complaint else 200, listed=listed, terms=terms, complaint=complaint)
