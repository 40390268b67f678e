"""The host brings a campaign from another club."""

from typing import Annotated

import grpc
from fastapi import APIRouter, Form, Response, UploadFile

from flagplot.api.v1.files_pb2 import ImportCampaignRequest
from flagplot.web.club import mendable
from flagplot.web.pages import page
from flagplot.web.visits import Visitor

router = APIRouter()


@router.get("/import")
def ask(visit: Visitor) -> Response:
    return page(visit, "import.html", complaint="")


@router.post("/import")
def bring(visit: Visitor, file: UploadFile, paused: Annotated[bool, Form()] = False) -> Response:
    try:
        created = visit.club.ImportCampaign(ImportCampaignRequest(content=file.file.read(), paused=paused)).created
    except grpc.RpcError as error:
        return page(visit, "import.html", 422, complaint=mendable(error))
    return page(visit, "links.html", title=created.campaign.title, umpire=created.umpire_token, seats=created.seats)
