"""A member's own affairs: how he gets in, his tokens and his choices."""

import time
from collections.abc import Sequence

from sqlalchemy import delete, update
from sqlmodel import Session, col, select

from flagplot.api.v1 import members_pb2 as api
from flagplot.api.v1.club_pb2 import GetStatusRequest, GetStatusResponse
from flagplot.club import calendar, limits, roll, tokens
from flagplot.club.callers import UNKNOWN, Caller
from flagplot.club.denials import Invalid, Missing, Unknown, Untimely, blaming
from flagplot.club.mail import letters, outbox
from flagplot.club.ports import Club
from flagplot.club.tables import MemberRow, PlaceRow, SignInRow
from flagplot.runtime.database import reading, writing

MOST_TOKENS = 50
_BETWEEN_LINKS_S = 300


def get_status(club: Club, caller: Caller, request: GetStatusRequest) -> GetStatusResponse:
    return GetStatusResponse(role=caller.role, member=roll.member_view(caller.person))


@blaming("email")
def request_sign_in(club: Club, request: api.RequestSignInRequest) -> api.RequestSignInResponse:
    email = roll.address_in(request.email)
    if club.post_office is None:
        raise Untimely("This club sends no mail. Ask its host for a new invitation.")
    with writing(club.database) as session:
        if (member := roll.looked_up(session, email)) and member.role:
            outbox.post(club, session, member, letters.sign_in(int(time.time() // _BETWEEN_LINKS_S)))
    return api.RequestSignInResponse()


def sign_in(club: Club, caller: Caller, request: api.SignInRequest) -> api.SignInResponse:
    """The oldest token makes room, so that nobody is locked out by having too many."""
    label, member = limits.line(request.label, "the label", field="label"), caller.person.id
    with writing(club.database) as session:
        spent = session.get(SignInRow, caller.token_sha256, with_for_update=True)
        if spent is None:
            raise Unknown(UNKNOWN)
        session.delete(spent)
        session.flush()
        # Any other that he was sent may have passed through other hands.
        session.exec(delete(SignInRow).filter_by(member=member).where(col(SignInRow.expires_at).is_not(None)))
        if spent.sole:
            tokens.sign_out(session, member)
        for oldest in _held(session, member)[: 1 - MOST_TOKENS]:
            session.delete(oldest)
        return api.SignInResponse(token=tokens.for_member(session, member, label))


@blaming("time_zone")
def update_profile(club: Club, caller: Caller, request: api.UpdateProfileRequest) -> api.UpdateProfileResponse:
    """His own word about mail overrides the umpire's."""
    if request.HasField("mail") and request.mail not in ("notices", "full", "none"):
        raise Invalid('Mail is "notices", "full" or "none".', "mail")
    with writing(club.database) as session:
        member = session.get_one(MemberRow, caller.person.id, with_for_update=True)
        if request.HasField("time_zone"):
            member.time_zone = calendar.zone_named(request.time_zone)
        if request.HasField("mail"):
            member.mail = request.mail
            session.exec(update(PlaceRow).filter_by(member=member.id).values(by_mail=False))
            outbox.heed(session, member)
        return api.UpdateProfileResponse(member=roll.member_view(member))


def list_tokens(club: Club, caller: Caller, request: api.ListTokensRequest) -> api.ListTokensResponse:
    reply = api.ListTokensResponse()
    with reading(club.database) as session:
        for row in _held(session, caller.person.id):
            token = reply.tokens.add(id=_id(row), label=row.label, current=row.sha256 == caller.token_sha256)
            token.created_at.FromDatetime(row.created_at)
    return reply


def create_token(club: Club, caller: Caller, request: api.CreateTokenRequest) -> api.CreateTokenResponse:
    label = limits.line(request.label, "the label", field="label")
    with writing(club.database) as session:
        if len(_held(session, caller.person.id)) >= MOST_TOKENS:
            raise Invalid(f"A member may have {MOST_TOKENS} tokens. Revoke one first.")
        return api.CreateTokenResponse(token=tokens.for_member(session, caller.person.id, label))


def revoke_token(club: Club, caller: Caller, request: api.RevokeTokenRequest) -> api.RevokeTokenResponse:
    with writing(club.database) as session:
        row = next((each for each in _held(session, caller.person.id) if _id(each) == request.id.strip()), None)
        if row is None:
            raise Missing("You have no token with that id.")
        session.delete(row)
    return api.RevokeTokenResponse()


def _held(session: Session, member: str) -> Sequence[SignInRow]:
    lasting = select(SignInRow).filter_by(member=member, expires_at=None)
    return session.exec(lasting.order_by(col(SignInRow.created_at))).all()


def _id(row: SignInRow) -> str:
    return row.sha256.hex()[:10]
