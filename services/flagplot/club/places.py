"""Which member holds each seat and each umpire's chair, and what each has thereby seen.

What a member has seen is never forgotten: until a campaign ends, he can have a place only on the same side of it.
"""

from collections.abc import Collection

from sqlalchemy import delete
from sqlmodel import Session, col, select

from flagplot.api.v1.campaign_pb2 import SPECTATOR
from flagplot.club import lineage, roll, tokens
from flagplot.club.denials import Forbidden, Invalid
from flagplot.club.mail import letters, outbox
from flagplot.club.ports import Club
from flagplot.club.tables import CampaignRow, InsightRow, MemberRow, PlaceRow, ToolRow
from flagplot.engine.v1.deadlines_pb2 import ListStandingsRequest
from flagplot.engine.v1.picture_pb2 import Briefing
from flagplot.rules.names import side_of
from flagplot.runtime.database import reading

EVERY_SIDE = ""


def candidate(club: Club, session: Session, typed: str, may_invite: bool) -> MemberRow:
    """A member who can take a place. A newcomer, not yet stored, can be let in only by mail to his own address."""
    if may_invite and club.post_office and "@" in typed and roll.looked_up(session, typed) is None:
        return roll.newcomer(session, "", typed)
    member = roll.find(session, typed)
    if member.role == SPECTATOR:
        raise Invalid(f"{member.name} is a spectator. The host can make him a player.")
    return member


def give(
    club: Club, session: Session, campaign: str, briefing: Briefing | None, member: MemberRow, by_mail: bool = False
) -> None:
    """The seat of this briefing or, with none, the umpire's chair. Whoever had it, or its link, is shut out."""
    row, seat = session.get_one(CampaignRow, campaign, with_for_update=True), briefing.seat if briefing else ""
    is_new = roll.looked_up(session, member.email or member.name) is None
    if is_new:
        roll.enrol(session, member)
    member = roll.find(session, member.email or member.name)
    show(club, session, campaign, member, side_of(briefing.station) if briefing else EVERY_SIDE)
    if (place := session.get(PlaceRow, (campaign, seat))) and place.member == member.id:
        place.by_mail = by_mail
        tokens.revoke(session, campaign, seat)
        return
    vacate(session, campaign, seat)
    session.add(place := PlaceRow(campaign=campaign, seat=seat, member=member.id, by_mail=by_mail))
    outbox.post(club, session, member, letters.appointment(club, row, place, briefing, is_new))


def show(club: Club, session: Session, campaign: str, member: MemberRow, side: str) -> None:
    """Notes that a member is to see one side's secrets, or every side's, unless he has seen others."""
    show_forebears(club, session, campaign, member)
    if (seen := _seen(session, campaign, member, side)) != side:
        raise Forbidden(conflict(member, seen, side))


def show_forebears(club: Club, session: Session, campaign: str, member: MemberRow) -> None:
    """Any place in a fork leads to both sides' secrets of the games that it came from, if only at its end."""
    for original in lineage.forebears_in_play(club, session, campaign):
        session.get_one(CampaignRow, original, with_for_update=True)
        if _seen(session, original, member, EVERY_SIDE) != EVERY_SIDE:
            raise Forbidden(
                f"This is a fork of a game in which {member.name} has had a seat, so he cannot see it until that ends."
            )


def _seen(session: Session, campaign: str, member: MemberRow, otherwise: str) -> str:
    seen = session.get(InsightRow, (campaign, member.id))
    if seen is None:
        session.add(seen := InsightRow(campaign=campaign, member=member.id, side=otherwise))
    return seen.side


def conflict(member: MemberRow, seen: str, side: str) -> str:
    if side == EVERY_SIDE:
        return f"{member.name} has a seat in this campaign, or has had one, and so cannot see into it until it ends."
    if seen == EVERY_SIDE:
        return f"{member.name} has been given the umpire's sight of this campaign, and so cannot take a seat in it."
    return f"{member.name} has been given the other side's secrets, and so cannot take this seat."


def vacate(session: Session, campaign: str, seat: str) -> None:
    session.exec(delete(PlaceRow).filter_by(campaign=campaign, seat=seat))
    tokens.revoke(session, campaign, seat)
    session.exec(delete(ToolRow).filter_by(campaign=campaign, seat=seat))
    outbox.withdraw(session, campaign=campaign, seat=seat)


def holders(session: Session, campaign: str) -> dict[str, tuple[PlaceRow, MemberRow]]:
    """By seat; the umpire's is the empty one."""
    held = session.exec(select(PlaceRow, MemberRow).join(MemberRow).where(PlaceRow.campaign == campaign))
    return {place.seat: (place, member) for place, member in held}


def played_by(club: Club, member: MemberRow) -> list[str]:
    """The campaigns in play of which he knows only one side."""
    query = select(InsightRow.campaign).where(InsightRow.member == member.id, InsightRow.side != EVERY_SIDE)
    with reading(club.database) as session:
        campaigns = session.exec(query).all()
    standings = club.log.ListStandings(ListStandingsRequest(campaigns=campaigns)).standings
    return [each.campaign for each in standings if not each.ended]


def has_seen_into(session: Session, member: MemberRow, campaigns: Collection[str]) -> bool:
    query = select(InsightRow).where(InsightRow.member == member.id, col(InsightRow.campaign).in_(campaigns))
    return session.exec(query).first() is not None
