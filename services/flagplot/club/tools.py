"""The programs that a player lets into his seat."""

from collections.abc import Sequence
from datetime import UTC, datetime

from sqlmodel import Session, SQLModel, col, select

from flagplot.api.v1 import tools_pb2 as api
from flagplot.club import limits, tokens
from flagplot.club.callers import UNKNOWN, Caller
from flagplot.club.denials import Missing, Unknown, Untimely
from flagplot.club.ports import Club
from flagplot.club.tables import PlaceRow, SignInRow, TokenRow, ToolRow
from flagplot.runtime.database import reading, writing


def create(club: Club, caller: Caller, request: api.CreateToolTokenRequest) -> api.CreateToolTokenResponse:
    token = tokens.new_token()
    row = ToolRow(
        sha256=tokens.hashed(token),
        campaign=caller.campaign,
        seat=caller.seat,
        member=caller.member.id if caller.member else "",
        label=limits.line(request.label, "the label", field="label"),
        read_only=request.read_only,
        created_at=datetime.now(UTC),
    )
    with writing(club.database) as session:
        _hold_seat(session, caller)
        if len(_let_in(session, caller)) >= limits.TOOLS_A_SEAT:
            raise Untimely(f"A seat may have {limits.TOOLS_A_SEAT} tools. Revoke one first.")
        session.add(row)
    return api.CreateToolTokenResponse(token=token, tool=_view(row))


def list_all(club: Club, caller: Caller, request: api.ListToolTokensRequest) -> api.ListToolTokensResponse:
    with reading(club.database) as session:
        return api.ListToolTokensResponse(tools=map(_view, _let_in(session, caller)))


def revoke(club: Club, caller: Caller, request: api.RevokeToolTokenRequest) -> api.RevokeToolTokenResponse:
    with writing(club.database) as session:
        row = next((each for each in _let_in(session, caller) if _view(each).id == request.id.strip()), None)
        if row is None:
            raise Missing("This seat has no tool with that id.")
        session.delete(row)
    return api.RevokeToolTokenResponse()


def _hold_seat(session: Session, caller: Caller) -> None:
    """Whatever shuts a player out changes these rows before it revokes his tools, so no new tool can slip past it."""
    seat, member = {"campaign": caller.campaign, "seat": caller.seat}, caller.member
    if member is None:
        held = _locked(session, TokenRow, sha256=caller.token_sha256, **seat)
    else:
        held = _locked(session, PlaceRow, member=member.id, **seat)
        # The first host's token is a setting, and has no row.
        held &= not caller.token_sha256 or _locked(session, SignInRow, sha256=caller.token_sha256)
    if not held:
        raise Unknown(UNKNOWN)


def _locked(session: Session, table: type[SQLModel], **columns: object) -> bool:
    return session.exec(select(table).filter_by(**columns).with_for_update()).first() is not None


def _let_in(session: Session, caller: Caller) -> Sequence[ToolRow]:
    of_the_seat = select(ToolRow).filter_by(campaign=caller.campaign, seat=caller.seat)
    return session.exec(of_the_seat.order_by(col(ToolRow.created_at))).all()


def _view(row: ToolRow) -> api.Tool:
    tool = api.Tool(id=row.sha256.hex()[:10], label=row.label, read_only=row.read_only)
    tool.created_at.FromDatetime(row.created_at)
    return tool
