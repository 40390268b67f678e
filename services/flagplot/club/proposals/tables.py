"""Proposals and their answers. They stay outside the log until one is carried."""

from datetime import datetime

from sqlalchemy import JSON, ForeignKeyConstraint
from sqlmodel import Field

from flagplot.club.tables import Row

OPEN, CARRIED, WITHDRAWN = "open", "carried", "withdrawn"
AWAITED, AGREED, REFUSED, NOT_ASKED = "awaited", "agreed", "refused", "not asked"


class ProposalRow(Row, table=True):
    """Whoever changes one, or its answers, locks its campaign's row first."""

    __tablename__ = "club_proposals"

    campaign: str = Field(primary_key=True, foreign_key="club_campaigns.id")
    number: int = Field(primary_key=True)
    state: str = OPEN
    reason: str
    # A serialised Amendment, and the same in words.
    amendment: bytes
    changes: list[str] = Field(sa_type=JSON)
    proposed_at: datetime


class AnswerRow(Row, table=True):
    """Each seat that a person holds when the proposal is made has one from the start."""

    __tablename__ = "club_answers"
    __table_args__ = (
        ForeignKeyConstraint(["campaign", "proposal"], ["club_proposals.campaign", "club_proposals.number"]),
    )

    campaign: str = Field(primary_key=True)
    proposal: int = Field(primary_key=True)
    seat: str = Field(primary_key=True)
    word: str = AWAITED
    entered_by_umpire: bool = False
