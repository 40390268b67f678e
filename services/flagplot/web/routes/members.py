"""The host keeps the roll."""

from typing import Annotated, Literal

import grpc
from fastapi import APIRouter, Form, Response
from pydantic import BaseModel

from flagplot.api.v1 import members_pb2 as api
from flagplot.api.v1.campaign_pb2 import Role
from flagplot.web.club import refusal
from flagplot.web.pages import page, see
from flagplot.web.visits import Visit, Visitor

router = APIRouter()


class Particulars(BaseModel):
    # The member that the form is about; empty for a new one.
    member: str = ""
    name: str = ""
    email: str = ""
    role: Literal["HOST", "UMPIRE", "PLAYER", "SPECTATOR"] = "PLAYER"
    do: str = "invite"


@router.get("/members")
def members(visit: Visitor) -> Response:
    return _members(visit, Particulars())


@router.post("/members")
def change(visit: Visitor, form: Annotated[Particulars, Form()]) -> Response:
    try:
        if form.do == "invite":
            asked = api.InviteMemberRequest(name=form.name, email=form.email, role=Role.Value(form.role))
            invited = visit.club.InviteMember(api.InviteMemberRequest(name=form.member) if form.member else asked)
            return _members(visit, Particulars(), invited=invited)
        if form.do == "remove":
            visit.club.RemoveMember(api.RemoveMemberRequest(member=form.member))
        elif form.do == "sign-out":
            visit.club.UpdateMember(api.UpdateMemberRequest(member=form.member, sign_out=True))
        else:
            changes = api.UpdateMemberRequest(
                member=form.member, name=form.name, email=form.email, role=Role.Value(form.role)
            )
            visit.club.UpdateMember(changes)
    except grpc.RpcError as error:
        return _members(visit, form, refusal(error))
    return see(f"{visit.door}/members")


def _members(
    visit: Visit, form: Particulars, complaint: str = "", invited: api.InviteMemberResponse | None = None
) -> Response:
    roll = visit.club.ListMembers(api.ListMembersRequest()).members
    return page(
        visit, "members.html", 422 if complaint else 200, members=roll, form=form, complaint=complaint, invited=invited
    )
