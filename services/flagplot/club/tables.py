"""What the club keeps beside the log. None of it bears on the game's result."""

from datetime import datetime

from sqlalchemy import ForeignKeyConstraint, MetaData
from sqlmodel import Field, SQLModel

FIRST_HOST = "host"


class Row(SQLModel):
    metadata = MetaData()


class CampaignRow(Row, table=True):
    __tablename__ = "club_campaigns"

    id: str = Field(primary_key=True)
    title: str
    coaching: bool
    created_at: datetime
    # For a fork: the campaign that it was made from, and the first of that line.
    forked_from: str = ""
    family: str = ""


class MemberRow(Row, table=True):
    __tablename__ = "club_members"

    id: str = Field(primary_key=True)
    name: str
    folded_name: str = Field(index=True, unique=True)
    # In lower case.
    email: str | None = Field(default=None, index=True, unique=True)
    # A Role; 0 once he has left.
    role: int
    time_zone: str = ""
    mail: str = "notices"


class SignInRow(Row, table=True):
    """A member's token or, if it expires, an invitation or a mailed link."""

    __tablename__ = "club_sign_ins"

    sha256: bytes = Field(primary_key=True)
    member: str = Field(foreign_key="club_members.id", index=True)
    label: str = ""
    created_at: datetime
    expires_at: datetime | None = None
    # Whether using it signs him out everywhere else. So a host cannot use one without the member's noticing.
    sole: bool = False


class PlaceRow(Row, table=True):
    """Whoever gives a place locks its campaign's row first."""

    __tablename__ = "club_places"

    campaign: str = Field(primary_key=True, foreign_key="club_campaigns.id")
    # Empty for the umpire's.
    seat: str = Field(primary_key=True)
    member: str = Field(foreign_key="club_members.id", index=True)
    by_mail: bool = False


class InsightRow(Row, table=True):
    """Whose secrets a member has been given."""

    __tablename__ = "club_insights"

    campaign: str = Field(primary_key=True, foreign_key="club_campaigns.id")
    member: str = Field(primary_key=True, foreign_key="club_members.id")
    # Empty for every side's.
    side: str


class LetterRow(Row, table=True):
    """Once a letter has gone its words are erased, and its key is kept so that it is not written again."""

    __tablename__ = "club_letters"

    member: str = Field(primary_key=True, foreign_key="club_members.id")
    # Both empty for a letter about no campaign.
    campaign: str = Field(primary_key=True)
    seat: str = Field(primary_key=True)
    key: str = Field(primary_key=True)
    subject: str
    body: str
    enclosure: str
    link_life_s: int
    perishable: bool
    written_at: datetime
    # When next to try it. None once it has gone.
    due_at: datetime | None = Field(index=True)
    trouble: str = ""


class TokenRow(Row, table=True):
    """A link to one place, for anyone who has it."""

    __tablename__ = "club_tokens"

    campaign: str = Field(primary_key=True, foreign_key="club_campaigns.id")
    # Empty for the umpire's.
    seat: str = Field(primary_key=True)
    sha256: bytes = Field(index=True, unique=True)


class ToolRow(Row, table=True):
    """A program's token for one seat."""

    __tablename__ = "club_tools"

    sha256: bytes = Field(primary_key=True)
    campaign: str = Field(foreign_key="club_campaigns.id", index=True)
    seat: str
    # The member who made it. Empty if it was made with the seat's link.
    member: str
    label: str
    read_only: bool
    created_at: datetime


class CallRow(Row, table=True):
    """A write that came with an idempotency key."""

    __tablename__ = "club_calls"

    # Made from the caller's token and his key.
    id: bytes = Field(primary_key=True)
    request_digest: bytes
    # None until it has been answered. It may hold tokens, so it is encrypted under the caller's.
    reply: bytes | None = None
    made_at: datetime = Field(index=True)


class DeskRow(Row, table=True):
    """A seat's own papers. Whoever changes them, or the seat's filings, locks this row first."""

    __tablename__ = "club_desks"

    campaign: str = Field(primary_key=True, foreign_key="club_campaigns.id")
    seat: str = Field(primary_key=True)
    title: str = ""
    draft: str = ""
    # For the stops of a played battle.
    bridge_draft: str = ""
    memorandum: str = ""
    read_through: int = 0


class FilingRow(Row, table=True):
    """Something that passed its checks, kept so that a repeat of the call can be answered as the first was."""

    __tablename__ = "club_filings"
    __table_args__ = (ForeignKeyConstraint(["campaign", "seat"], ["club_desks.campaign", "club_desks.seat"]),)

    campaign: str = Field(primary_key=True)
    seat: str = Field(primary_key=True)
    window: int = Field(primary_key=True)
    key: str = Field(primary_key=True)
    # Of the caller's request, to tell a repeat from another use of the key.
    call_sha256: bytes
    # A serialised FileRequest.
    request: bytes
    # Of the orders as typed, by which their read-back is found.
    text_sha256: bytes | None = None
    read_back: str = ""
    acknowledged: bool = False
