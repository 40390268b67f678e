"""How the game stands, its file once that may be had, and the way out."""

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse

from flagplot.api.v1 import club_pb2 as api
from flagplot.api.v1.members_pb2 import ListTokensRequest, RevokeTokenRequest
from flagplot.web.pages import see
from flagplot.web.visits import Visitor, cookie_name

router = APIRouter()
leaving = APIRouter()


@router.get("/pulse")
def pulse(visit: Visitor) -> Response:
    return PlainTextResponse(visit.pulse)


@router.get("/export")
def export(visit: Visitor) -> Response:
    file = visit.club.ExportCampaign(api.ExportCampaignRequest())
    headers = {"Content-Disposition": f'attachment; filename="{file.file_name}"'}
    return Response(file.content, headers=headers, media_type="application/octet-stream")


@leaving.post("/leave")
def leave(visit: Visitor) -> Response:
    """A member's token is revoked too. A link is not, since its holder has no other."""
    if visit.status.HasField("member"):
        for token in visit.club.ListTokens(ListTokensRequest()).tokens:
            if token.current:
                visit.club.RevokeToken(RevokeTokenRequest(id=token.id))
    response = see("/")
    response.delete_cookie(cookie_name(visit.door))
    return response
