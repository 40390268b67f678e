"""An author's shelf of scenarios, and the text of each."""

from typing import Annotated

import grpc
from fastapi import APIRouter, Form, Request, Response, UploadFile
from pydantic import Field

from flagplot.api.v1 import scenarios_pb2 as api
from flagplot.api.v1.club_pb2 import ListScenariosRequest
from flagplot.web.authoring.desk import AtDesk, Desk, attachment
from flagplot.web.club import club_for, mendable
from flagplot.web.pages import page, see
from flagplot.web.visits import Visit, Visitor

public = APIRouter()
router = APIRouter(prefix="/scenarios")
Text = Annotated[str, Form()]
Number = Annotated[int, Field(ge=0, le=2**31 - 1), Form()]


@public.get("/scenario.schema.json")
def schema(request: Request) -> Response:
    told = club_for(request.app.state.channel, "").GetScenarioSchema(api.GetScenarioSchemaRequest())
    return Response(told.json, media_type="application/schema+json")


@router.get("")
def shelf(visit: Visitor) -> Response:
    return _shelf(visit)


@router.post("")
def begin(visit: Visitor, bundled: Text = "", copy_of: Text = "", file: UploadFile | None = None) -> Response:
    request = api.CreateSavedScenarioRequest(bundled=bundled)
    if file:
        request.file = file.file.read()
    elif copy_of:
        request.copy_of = copy_of
    try:
        draft = visit.club.CreateSavedScenario(request).draft
    except grpc.RpcError as error:
        return _shelf(visit, mendable(error))
    return see(f"{Desk(visit, draft.scenario.id).base}/{'' if draft.values else 'text'}")


def _shelf(visit: Visit, complaint: str = "") -> Response:
    return page(
        visit,
        "scenario/shelf.html",
        422 if complaint else 200,
        saved=visit.club.ListSavedScenarios(api.ListSavedScenariosRequest()).scenarios,
        bundled=visit.club.ListScenarios(ListScenariosRequest()).scenarios,
        complaint=complaint,
    )


@router.get("/{scenario}/text")
def text(desk: AtDesk) -> Response:
    return desk.page("text")


@router.post("/{scenario}/text")
def save(
    desk: AtDesk,
    revision: Number = 0,
    words: Text = "",
    restore: Number = 0,
    in_passing: Annotated[bool, Form()] = False,
    file: UploadFile | None = None,
) -> Response:
    request = api.SaveScenarioRequest(id=desk.id, based_on=revision, in_passing=in_passing, text=words)
    if file:
        request.file = file.file.read()
    elif restore:
        request.restore = restore
    try:
        saved = desk.visit.club.SaveScenario(request)
    except grpc.RpcError as error:
        return desk.page("text", mendable(error), typed={"words": words} if words else {})
    desk.saved = saved.draft
    return desk.page("text", overtook=saved.overtook, notes=["Saved."])


@router.get("/{scenario}/file")
def download(desk: AtDesk, revision: Annotated[int, Field(ge=0, le=2**31 - 1)] = 0) -> Response:
    draft = desk.revision(revision)
    return attachment(draft.text.encode(), draft.file_name, "application/yaml")


@router.post("/{scenario}/delete")
def delete(desk: AtDesk) -> Response:
    desk.visit.club.DeleteSavedScenario(api.DeleteSavedScenarioRequest(id=desk.id))
    return see(f"{desk.visit.door}/scenarios")
