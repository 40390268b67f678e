"""Tokens. Each is 160 random bits, so a plain hash of it is safe to store."""

import hashlib
import secrets
from datetime import UTC, datetime, timedelta

from sqlalchemy import delete
from sqlmodel import Session, col

from flagplot.club.tables import SignInRow, TokenRow, ToolRow

INVITATION_LIFE, MAILED_LINK_LIFE = timedelta(days=14), timedelta(hours=1)


def new_token() -> str:
    return secrets.token_hex(20)


def hashed(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


def issue(session: Session, campaign: str, seat: str = "") -> str:
    """A link for a seat or, with no seat, for the umpire. It takes the place of any earlier one."""
    token = new_token()
    session.merge(TokenRow(campaign=campaign, seat=seat, sha256=hashed(token)))
    session.flush()
    _revoke_its_tools(session, campaign, seat)
    return token


def revoke(session: Session, campaign: str, seat: str) -> None:
    session.exec(delete(TokenRow).filter_by(campaign=campaign, seat=seat))
    _revoke_its_tools(session, campaign, seat)


def _revoke_its_tools(session: Session, campaign: str, seat: str) -> None:
    session.exec(delete(ToolRow).filter_by(campaign=campaign, seat=seat, member=""))


def for_member(session: Session, member: str, label: str) -> str:
    token = new_token()
    session.add(SignInRow(sha256=hashed(token), member=member, label=label, created_at=datetime.now(UTC)))
    return token


def for_guest(session: Session, member: str, life: timedelta, sole: bool = False) -> str:
    """One that can only be exchanged, once, for a member's."""
    token, now = new_token(), datetime.now(UTC)
    session.exec(delete(SignInRow).where(col(SignInRow.expires_at) < now))
    session.add(SignInRow(sha256=hashed(token), member=member, created_at=now, expires_at=now + life, sole=sole))
    return token


def sign_out(session: Session, member: str) -> None:
    session.exec(delete(SignInRow).filter_by(member=member))
    session.exec(delete(ToolRow).filter_by(member=member))
