"""A player takes his log sheet away, and brings an order file back."""

import grpc
from fastapi import APIRouter, Response, UploadFile

from flagplot.api.v1 import files_pb2 as api
from flagplot.web.club import mendable
from flagplot.web.pages import page
from flagplot.web.visits import Visitor

router = APIRouter()


@router.get("/log-sheet")
def log_sheet(visit: Visitor) -> Response:
    return page(visit, "log_sheet.html", read=None, complaint="")


@router.get("/log-sheet/file")
def download(visit: Visitor, kind: str = "") -> Response:
    file = visit.club.GetLogSheet(api.GetLogSheetRequest(format=kind))
    headers = {"Content-Disposition": f'attachment; filename="{file.file_name}"'}
    return Response(file.content, headers=headers, media_type=file.media_type)


@router.post("/log-sheet")
def upload(visit: Visitor, file: UploadFile) -> Response:
    """Nothing is stored, not even a draft, until the player has seen the read-back."""
    try:
        read = visit.club.ReadOrderFile(api.ReadOrderFileRequest(content=file.file.read()))
    except grpc.RpcError as error:
        return page(visit, "log_sheet.html", 422, read=None, complaint=mendable(error))
    return page(visit, "log_sheet.html", 422 if read.faults else 200, read=read, name=file.filename, complaint="")
