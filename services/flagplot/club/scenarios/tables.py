"""Saved scenarios, their revisions, and the campaigns that were founded on them."""

from datetime import datetime

from sqlmodel import Field

from flagplot.club.tables import Row


class ScenarioRow(Row, table=True):
    """Whoever adds a revision locks this row first."""

    __tablename__ = "club_scenarios"

    id: str = Field(primary_key=True)
    # A member's id, or the hash of an umpire's link. So whoever is given a new link is not given the old one's secrets.
    author: str = Field(index=True)
    # For an author who is not a member.
    signature: str
    # The id of the scenario that this was copied from, at whatever remove; or its own.
    family: str
    title: str
    sound: bool
    revision: int
    saved_at: datetime


class RevisionRow(Row, table=True):
    __tablename__ = "club_scenario_revisions"

    scenario: str = Field(primary_key=True, foreign_key="club_scenarios.id")
    number: int = Field(primary_key=True)
    # UTF-8, compressed by zlib.
    packed_text: bytes
    change: str
    in_passing: bool
    saved_at: datetime


class FoundingRow(Row, table=True):
    """Outlives the scenario, whose copies have the same secrets."""

    __tablename__ = "club_foundings"

    campaign: str = Field(primary_key=True, foreign_key="club_campaigns.id")
    family: str
