"""Who is calling, and from which place."""

import hmac
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from urllib.parse import quote, unquote

from sqlalchemy import bindparam
from sqlmodel import Session, select

from flagplot.api.v1.campaign_pb2 import GUEST, HOST, MEMBER, PLAYER, SPECTATOR, UMPIRE, Role
from flagplot.club import limits, lineage
from flagplot.club.denials import Forbidden, Missing, Unknown
from flagplot.club.ports import Club
from flagplot.club.tables import FIRST_HOST, CampaignRow, MemberRow, PlaceRow, SignInRow, TokenRow, ToolRow
from flagplot.club.tokens import hashed
from flagplot.engine.v1.eventlog_pb2 import GetCampaignRequest
from flagplot.runtime.database import reading
from flagplot.runtime.queries import Query, row_at, the_row_at

UNKNOWN = "That token is not known here. It may have been replaced, used or revoked; ask the umpire for a new one."

_LINK = Query(
    select(TokenRow.campaign, TokenRow.seat, CampaignRow.forked_from)
    .join(CampaignRow)
    .where(TokenRow.sha256 == bindparam("sha256"))
)
_SEATS_HELD = Query(select(PlaceRow.seat).filter_by(campaign=bindparam("campaign"), member=bindparam("member")))


@dataclass(frozen=True)
class Caller:
    role: Role.ValueType
    campaign: str = ""
    seat: str = ""
    # None for the holder of a seat's or an umpire's link.
    member: MemberRow | None = None
    token_sha256: bytes = b""
    # A player can make himself the umpire of a fork, so that chair carries no rights in the club.
    in_a_fork: bool = False
    # Set if the player is a program that has been let into the seat.
    tool: ToolRow | None = None

    @property
    def person(self) -> MemberRow:
        if self.member is None:
            raise Forbidden("This needs a member's token.")
        return self.member

    @property
    def identity(self) -> str:
        """What his scenarios and forecasts are kept under: a member's id, or the hash of a link."""
        return self.member.id if self.member else self.token_sha256.hex()

    @property
    def may_found(self) -> bool:
        if self.in_a_fork:
            return self.role == UMPIRE and self.member is not None and self.member.role in (HOST, UMPIRE)
        return self.role in (HOST, UMPIRE) or (self.role == MEMBER and self.person.role == UMPIRE)


def suffix(campaign: str, seat: str = "") -> str:
    return f"@{campaign}/{quote(seat, safe='')}" if seat else f"@{campaign}"


def identify(club: Club, bearer: str) -> Caller:
    """The holder of a token, wherever he may be calling from."""
    if not bearer:
        raise Unknown('A token is needed. Send it in the metadata as "authorization: Bearer TOKEN".')
    token = _split(club, bearer)[0]
    with reading(club.database) as session:
        if _is_hosts(club, token):
            return Caller(HOST, member=the_row_at(session, MemberRow, FIRST_HOST))
        if link := _LINK.first(session, sha256=hashed(token)):
            campaign, seat, forked_from = link
            return Caller(PLAYER if seat else UMPIRE, campaign, seat, None, hashed(token), bool(forked_from))
        if tool := row_at(session, ToolRow, hashed(token)):
            return Caller(PLAYER, tool.campaign, tool.seat, token_sha256=tool.sha256, tool=tool)
        return _signed_in(session, hashed(token))


def _signed_in(session: Session, sha256: bytes) -> Caller:
    row = row_at(session, SignInRow, sha256)
    member = row and the_row_at(session, MemberRow, row.member)
    if not row or not member or not member.role or (row.expires_at and row.expires_at < datetime.now(UTC)):
        raise Unknown(UNKNOWN)
    role = GUEST if row.expires_at else HOST if member.role == HOST else MEMBER
    return Caller(role, member=member, token_sha256=sha256)


def placed(club: Club, caller: Caller, bearer: str) -> Caller:
    """The caller in the place that he has added to his token. No role in the club opens a campaign in play."""
    place = _split(club, bearer)[1]
    if place is None:
        return caller
    if caller.role not in (HOST, MEMBER):
        raise Forbidden("Only a member's token takes a campaign after it.")
    campaign, _, seat = limits.line(unquote(place), "the place", 3 * limits.NAME_CHARS).partition("/")
    with reading(club.database) as session:
        if (row := row_at(session, CampaignRow, campaign)) is None:
            raise Missing("There is no campaign with that id.")
        held = _SEATS_HELD.all(session, campaign=campaign, member=caller.person.id)
        if not held and lineage.forebears_in_play(club, session, campaign):
            raise Forbidden("That is a fork of a game that is still in play. Spectators can see it once both end.")
    if seat in held:
        return replace(
            caller, role=PLAYER if seat else UMPIRE, campaign=campaign, seat=seat, in_a_fork=bool(row.forked_from)
        )
    if seat:
        raise Forbidden("You do not hold that seat.")
    if club.log.GetCampaign(GetCampaignRequest(campaign=campaign)).ended:
        return replace(caller, role=SPECTATOR, campaign=campaign)
    if held:
        raise Forbidden("You hold a seat in that campaign, so you cannot see into it until it ends.")
    raise Forbidden("That campaign is in play. Spectators can see it once it ends.")


def _split(club: Club, bearer: str) -> tuple[str, str | None]:
    """The operator chooses the first host's token, so that one may itself have an @ in it."""
    token, at, place = bearer.rpartition("@")
    return (token, place) if at and not _is_hosts(club, bearer) else (bearer, None)


def _is_hosts(club: Club, token: str) -> bool:
    return hmac.compare_digest(hashed(token), hashed(club.host_token))
