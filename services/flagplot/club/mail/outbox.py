"""Letters go into the outbox in the transaction that gives rise to them."""

from collections.abc import Collection
from dataclasses import replace
from datetime import UTC, datetime

from sqlalchemy import delete, update
from sqlmodel import Session, col, select

from flagplot.api.v1.campaign_pb2 import Campaign
from flagplot.club.mail import letters
from flagplot.club.ports import Club
from flagplot.club.tables import LetterRow, MemberRow, PlaceRow
from flagplot.engine.v1.eventlog_pb2 import Receipt

UNSENT = col(LetterRow.due_at).is_not(None)


def takes_mail(club: Club, member: MemberRow) -> bool:
    return bool(club.post_office and member.email and member.mail != "none")


def takes_secrets(member: MemberRow, place: PlaceRow) -> bool:
    return member.mail == "full" or place.by_mail


def post(club: Club, session: Session, member: MemberRow, letter: letters.Letter) -> bool:
    """Whether he will have it. Even one who wants no mail is sent a way to sign in."""
    if not (takes_mail(club, member) or (letter.link_life and club.post_office and member.email)):
        return False
    campaign, seat = (letter.place.campaign, letter.place.seat) if letter.place else ("", "")
    session.get_one(MemberRow, member.id, with_for_update={"key_share": True})
    if session.get(LetterRow, (member.id, campaign, seat, letter.key)) is None:
        now = datetime.now(UTC)
        row = LetterRow(
            member=member.id,
            campaign=campaign,
            seat=seat,
            key=letter.key,
            subject=letter.subject,
            body=letter.body,
            enclosure=letter.enclosure,
            link_life_s=int(letter.link_life.total_seconds()) if letter.link_life else 0,
            # One who plays by mail has no other copy of his reports.
            perishable=letter.perishable and not letter.enclosure,
            written_at=now,
            due_at=now,
        )
        session.add(row)
    return True


def post_receipt(
    club: Club, session: Session, campaign: Campaign, seat: str, window: int, filed: Receipt, read_back: str
) -> None:
    """Orders that came by mail are read back by mail, so that their sender can see that they were understood."""
    if place := session.get(PlaceRow, (campaign.id, seat)):
        member = session.get_one(MemberRow, place.member)
        letter = letters.receipt(
            club, campaign.title, place, window, filed, member.time_zone or campaign.closing.time_zone
        )
        if filed.entered_by or takes_secrets(member, place):
            letter = replace(letter, enclosure=f"READ-BACK\n{read_back or 'No new orders: all carry on.'}")
        post(club, session, member, letter)


def withdraw(session: Session, **which: str) -> None:
    session.exec(delete(LetterRow).filter_by(**which).where(UNSENT))


def heed(session: Session, member: MemberRow) -> None:
    """Applies his choice to what has yet to go."""
    if member.mail == "none":
        session.exec(delete(LetterRow).filter_by(member=member.id, link_life_s=0).where(UNSENT))
    elif member.mail != "full":
        session.exec(update(LetterRow).filter_by(member=member.id).where(UNSENT).values(enclosure=""))


def held_up(session: Session, unseen: Collection[str]) -> str:
    """Why the mail server is taking no letters, if it is not. A letter that waits would hint at how its game stands."""
    waiting = select(LetterRow.trouble).where(UNSENT, LetterRow.trouble != "", col(LetterRow.campaign).not_in(unseen))
    return session.exec(waiting).first() or ""
