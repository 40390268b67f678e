"""What the host does with the roll."""

from sqlmodel import Session, col, select

from flagplot.api.v1 import members_pb2 as api
from flagplot.api.v1.campaign_pb2 import HOST, PLAYER, SPECTATOR, UMPIRE, Role
from flagplot.club import places, roll, tokens
from flagplot.club.callers import Caller
from flagplot.club.denials import Forbidden, Invalid, blaming
from flagplot.club.mail import letters, outbox
from flagplot.club.paging import page
from flagplot.club.ports import Club
from flagplot.club.tables import FIRST_HOST, MemberRow, PlaceRow
from flagplot.runtime.database import reading, writing


def list_members(club: Club, request: api.ListMembersRequest) -> api.ListMembersResponse:
    with reading(club.database) as session:
        members = session.exec(select(MemberRow).where(col(MemberRow.role) != 0)).all()
    members, more = page(members, lambda member: member.folded_name, request)
    return api.ListMembersResponse(members=map(roll.member_view, members), next_page_token=more)


@blaming("name")
def invite_member(club: Club, caller: Caller, request: api.InviteMemberRequest) -> api.InviteMemberResponse:
    if "@" in request.name and not request.email.strip():
        request = api.InviteMemberRequest(email=request.name, role=request.role)
    role, playing = _role(request.role) or PLAYER, places.played_by(club, caller.person)
    with writing(club.database) as session:
        field = "email" if request.email.strip() else "name"
        with blaming(field):
            member = roll.looked_up(session, getattr(request, field))
        if member is None:
            roll.enrol(session, member := roll.newcomer(session, request.name, request.email, role))
        member.role = member.role or role
        mailed = outbox.post(club, session, member, letters.invitation(club, caller.person))
        reply = api.InviteMemberResponse(member=roll.member_view(member), mailed=mailed)
        if member.id == caller.person.id or not places.has_seen_into(session, member, playing):
            reply.invitation = tokens.for_guest(session, member.id, tokens.INVITATION_LIFE, sole=True)
        elif not mailed:
            raise Forbidden(
                f"{member.name} is in a campaign that you play in, so his link cannot pass through your hands."
                " Ask another host, or ask its umpire for a link to his seat."
            )
    return reply


@blaming("member")
def update_member(club: Club, caller: Caller, request: api.UpdateMemberRequest) -> api.UpdateMemberResponse:
    role, playing = _role(request.role), places.played_by(club, caller.person)
    with writing(club.database) as session:
        member = roll.find(session, request.member)
        email = member.email
        if request.HasField("name"):
            with blaming("name"):
                roll.set_name(session, member, request.name)
        if request.HasField("email"):
            with blaming("email"):
                roll.set_email(session, member, request.email)
        if member.email != email and member.id != caller.person.id and places.has_seen_into(session, member, playing):
            raise Forbidden(f"{member.name} is in a campaign that you play in, so another host must redirect his mail.")
        if role and role != member.role:
            _require_another(caller, member, "given another role")
            member.role = role
        if request.sign_out:
            _shut_out(session, member)
        return api.UpdateMemberResponse(member=roll.member_view(member))


@blaming("member")
def remove_member(club: Club, caller: Caller, request: api.RemoveMemberRequest) -> api.RemoveMemberResponse:
    """His row stays, so that what he has seen is remembered if he comes back."""
    with writing(club.database) as session:
        member = roll.find(session, request.member)
        _require_another(caller, member, "removed")
        for place in session.exec(select(PlaceRow).filter_by(member=member.id)).all():
            places.vacate(session, place.campaign, place.seat)
        _shut_out(session, member)
        member.role = 0
    return api.RemoveMemberResponse()


def _shut_out(session: Session, member: MemberRow) -> None:
    tokens.sign_out(session, member.id)
    outbox.withdraw(session, member=member.id, campaign="")


def _require_another(caller: Caller, member: MemberRow, what: str) -> None:
    if member.id in (FIRST_HOST, caller.person.id):
        raise Invalid(f"Neither you nor the club's first host can be {what}.")


@blaming("role")
def _role(role: Role.ValueType) -> Role.ValueType:
    if role and role not in (HOST, UMPIRE, PLAYER, SPECTATOR):
        raise Invalid("A member is a host, an umpire, a player or a spectator.")
    return role
