"""A member's own choices, and where he is signed in."""

from typing import Annotated

import grpc
from fastapi import APIRouter, Form, Response

from flagplot.api.v1 import members_pb2 as api
from flagplot.web.club import mendable
from flagplot.web.pages import page, see
from flagplot.web.visits import Visit, Visitor

router = APIRouter()
Text = Annotated[str, Form()]


@router.get("/")
def profile(visit: Visitor, saved: bool = False) -> Response:
    return _profile(visit, saved=saved)


@router.post("/")
def save(visit: Visitor, mail: Text, time_zone: Text = "") -> Response:
    try:
        visit.club.UpdateProfile(api.UpdateProfileRequest(mail=mail, time_zone=time_zone))
    except grpc.RpcError as error:
        visit.status.member.mail, visit.status.member.time_zone = mail, time_zone
        return _profile(visit, mendable(error))
    return see(f"{visit.door}/?saved=yes")


@router.post("/tokens")
def create(visit: Visitor, label: Text = "") -> Response:
    return _profile(visit, made=visit.club.CreateToken(api.CreateTokenRequest(label=label)).token)


@router.post("/tokens/revoke")
def revoke(visit: Visitor, token: Text) -> Response:
    visit.club.RevokeToken(api.RevokeTokenRequest(id=token))
    return see(f"{visit.door}/")


def _profile(visit: Visit, complaint: str = "", made: str = "", saved: bool = False) -> Response:
    return page(
        visit,
        "profile.html",
        422 if complaint else 200,
        tokens=visit.club.ListTokens(api.ListTokensRequest()).tokens,
        sends_mail=visit.club.GetHome(api.GetHomeRequest()).sends_mail,
        complaint=complaint,
        made=made,
        saved=saved,
    )
