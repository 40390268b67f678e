"""What the club writes. A letter's subject and body hold no secret of a game: those go only in its enclosure."""

import secrets
from dataclasses import dataclass
from datetime import timedelta
from urllib.parse import quote

from flagplot.club import calendar
from flagplot.club.ports import Club
from flagplot.club.tables import CampaignRow, MemberRow, PlaceRow
from flagplot.club.tokens import INVITATION_LIFE, MAILED_LINK_LIFE
from flagplot.club.waits import Waiting
from flagplot.engine.v1.eventlog_pb2 import Receipt
from flagplot.engine.v1.picture_pb2 import Briefing


@dataclass(frozen=True)
class Letter:
    # A member is sent one letter with each key, for each place.
    key: str
    subject: str
    body: str
    place: PlaceRow | None = None
    enclosure: str = ""
    # If set, a link that signs him in is made as the letter is sent, and lasts this long.
    link_life: timedelta | None = None
    # Whether it is not worth sending once its occasion has passed.
    perishable: bool = False


def invitation(club: Club, host: MemberRow) -> Letter:
    body = f"You are invited to the naval campaigns at {club.public_url}, by {host.name}."
    return Letter(f"invitation {secrets.token_hex(8)}", "An invitation to Flagplot", body, link_life=INVITATION_LIFE)


def sign_in(occasion: int) -> Letter:
    body = "Someone has asked to sign in with your address. If it was not you, you need do nothing."
    return Letter(f"sign-in {occasion}", "Your link to Flagplot", body, link_life=MAILED_LINK_LIFE)


def appointment(club: Club, campaign: CampaignRow, place: PlaceRow, briefing: Briefing | None, invited: bool) -> Letter:
    words = f"You have the seat of {briefing.title}" if briefing else "You are the umpire"
    return Letter(
        f"appointment {secrets.token_hex(8)}",
        f"{campaign.title}: {'your seat' if briefing else 'you are the umpire'}",
        f"{words} in {campaign.title}." + ("" if invited else f"\n\n{_address(club, place)}"),
        place,
        link_life=INVITATION_LIFE if invited else None,
    )


def receipt(club: Club, title: str, place: PlaceRow, window: int, filed: Receipt, time_zone: str) -> Letter:
    who = "The umpire entered your orders" if filed.entered_by else "Your orders were filed"
    when = calendar.in_words(filed.filed_at.ToDatetime(), time_zone)
    body = f"{who} on {when}. The receipt is {filed.code}.\n\n{_address(club, place)}"
    return Letter(f"receipt {window} {filed.number}", f"{title}: receipt {filed.code}", body, place)


def notice(club: Club, title: str, place: PlaceRow, waiting: Waiting, time_zone: str) -> Letter:
    wait, lines = waiting.view, [f"{waiting.words} in {title}." if place.seat else f"{title}: {waiting.words}."]
    if wait.HasField("deadline"):
        lines.append(f"The window closes on {calendar.in_words(wait.deadline.ToDatetime(), time_zone)}.")
    if wait.HasField("deadline") and place.seat and waiting.window:
        lines.append("If you send nothing, your fleets carry on with their plots.")
        lines += ["You can have more time for the asking."] * bool(waiting.window.timing.extension_days_left)
    subject = f"{title}: {_SUBJECTS.get(waiting.kind, 'the umpire is wanted')}"
    body = "\n".join([*lines, "", _address(club, place)])
    return Letter(f"{waiting.kind} {waiting.occasion}", subject, body, place, perishable=True)


_SUBJECTS = {
    "orders": "your window is open",
    "reminder": "a reminder",
    "deadline": "your deadline",
    "ended": "the game has ended",
    "set aside": "set aside",
    "proposal": "a proposed change of rules",
    "rules": "the rules have changed",
}


def _address(club: Club, place: PlaceRow) -> str:
    """It opens only in a browser that is signed in."""
    path = f"play/{place.campaign}/{quote(place.seat, safe='')}" if place.seat else f"umpire/{place.campaign}"
    return f"{club.public_url}/{path}/"
