"""Forecasts, their games, and what a campaign's scenario is forecast from."""

from datetime import datetime

from sqlmodel import Field

from flagplot.club.tables import Row

RUNNING, FINISHED, CANCELLED = "running", "finished", "cancelled"


class ForecastRow(Row, table=True):
    """Whoever adds a game locks this row first."""

    __tablename__ = "club_forecasts"

    id: str = Field(primary_key=True)
    # As for a scenario's author.
    owner: str = Field(index=True)
    # Whose secrets it shows: a bundled scenario's name, a saved one's family, or else a campaign's id.
    subject: str
    state: str = Field(index=True)
    # A serialised Forecast of the API's, with its terms and no results.
    terms: bytes
    runs: int
    played: int = 0
    failed: int = 0
    # How many games those that are being played add up to.
    under_way: float = 0
    stalled: bool = False
    started_at: datetime


class SchemeRow(Row, table=True):
    __tablename__ = "club_forecast_schemes"

    forecast: str = Field(primary_key=True, foreign_key="club_forecasts.id")
    # A serialised Scheme, compressed by zlib.
    packed: bytes


class GameRow(Row, table=True):
    __tablename__ = "club_forecast_games"

    forecast: str = Field(primary_key=True, foreign_key="club_forecasts.id")
    number: int = Field(primary_key=True)
    # A serialised Tally.
    tally: bytes


class SourceRow(Row, table=True):
    """The text that a campaign was founded on, unless it is bundled. The log's first step has had the live dice."""

    __tablename__ = "club_campaign_sources"

    campaign: str = Field(primary_key=True, foreign_key="club_campaigns.id")
    # UTF-8, compressed by zlib.
    packed_text: bytes
