"""What is stored. A game's rows are never deleted: a rewind marks entries as undone, with all that they hold."""

from datetime import datetime

from isal import isal_zlib
from sqlalchemy import JSON, Dialect, ForeignKeyConstraint, Index, LargeBinary, MetaData, TypeDecorator, text
from sqlmodel import Field, SQLModel


class Compressed(TypeDecorator[bytes]):
    """In zlib's format. ISA-L writes it as small as zlib does, in a third of the time."""

    impl = LargeBinary
    cache_ok = True

    def process_bind_param(self, value: bytes | None, dialect: Dialect) -> bytes | None:
        return None if value is None else isal_zlib.compress(value, level=2)

    def process_result_value(self, value: bytes | None, dialect: Dialect) -> bytes | None:
        return None if value is None else isal_zlib.decompress(value)


def _of_an_entry() -> ForeignKeyConstraint:
    return ForeignKeyConstraint(["campaign", "seq"], ["log_entries.campaign", "log_entries.seq"])


class Row(SQLModel):
    metadata = MetaData()


class SettingRow(Row, table=True):
    __tablename__ = "log_settings"

    digest: bytes = Field(primary_key=True)
    setting: bytes = Field(sa_type=Compressed)


class CampaignRow(Row, table=True):
    """Whoever changes anything in a campaign locks this row first."""

    __tablename__ = "log_campaigns"

    id: str = Field(primary_key=True)
    window_hours: int
    # A serialised Closing.
    closing: bytes = b""
    paused_at: datetime | None = None
    head: int = 0
    # Before the first entry, the charter's.
    head_hash: bytes
    # How many are stored.
    pictures: int = 0
    ended: bool = False
    # The head's, serialised. Every call on the club needs it, and the World is long to read.
    amendment: bytes = b""
    # As in the head's EntryRow.
    stand: int = 0
    # Whether each run is to be held for the umpire, and the entry since which one has been.
    holding: bool = False
    held_at: int = 0
    # None while a person's window is open, while it is held, and at the end. It is ahead while a deadline is awaited.
    due_since: datetime | None = Field(default=None, index=True)
    claimant: str | None = None
    # When the lease, or the rest after it, runs out.
    free_at: datetime
    # How often the next step has failed, and why it last did.
    failures: int = 0
    failure: str = ""


class AttendanceRow(Row, table=True):
    """The one row says when players were last known to be able to reach the club."""

    __tablename__ = "log_attendance"

    id: int = Field(default=1, primary_key=True, sa_column_kwargs={"autoincrement": False})
    at: datetime


class CharterRow(Row, table=True):
    __tablename__ = "log_charters"

    campaign: str = Field(primary_key=True, foreign_key="log_campaigns.id")
    charter: bytes = Field(sa_type=Compressed)


class SeatRow(Row, table=True):
    __tablename__ = "log_seats"

    campaign: str = Field(primary_key=True, foreign_key="log_campaigns.id")
    seat: str = Field(primary_key=True)
    automatic: bool = False
    # The last numbers given out.
    last_window: int = 0
    last_report: int = 0
    # The last report released when its latest window opened.
    last_announced: int = 0


class EntryRow(Row, table=True):
    __tablename__ = "log_entries"

    campaign: str = Field(primary_key=True, foreign_key="log_campaigns.id")
    seq: int = Field(primary_key=True)
    parent: int
    hash: bytes
    step: bytes = Field(sa_type=Compressed)
    # The number of each station's latest Picture as of this step, so that no reader searches back through the log.
    latest: dict[str, int] = Field(sa_type=JSON)
    undone: bool = False
    # The last entry, down to this one, that is not a ruling. The windows opened since then are of one occasion.
    stand: int


class PictureRow(Row, table=True):
    __tablename__ = "log_pictures"
    __table_args__ = (
        _of_an_entry(),
        Index("log_pictures_by_entry", "campaign", "seq"),
        Index("log_pictures_by_station", "campaign", "station", "minute"),
    )

    campaign: str = Field(primary_key=True)
    number: int = Field(primary_key=True)
    seq: int
    station: str
    minute: int
    picture: bytes = Field(sa_type=Compressed)


class ReportRow(Row, table=True):
    __tablename__ = "log_reports"
    __table_args__ = (_of_an_entry(), Index("log_reports_by_seat", "campaign", "seat", "number", unique=True))

    campaign: str = Field(primary_key=True)
    seq: int = Field(primary_key=True)
    position: int = Field(primary_key=True)
    seat: str
    # Given on release, so that a report undone before then leaves no gap.
    number: int | None = None
    # The ruling that struck it out.
    struck_at: int | None = None
    report: bytes


class WindowRow(Row, table=True):
    __tablename__ = "log_windows"
    __table_args__ = (
        _of_an_entry(),
        Index("log_windows_by_entry", "campaign", "seq"),
        Index("log_windows_by_deadline", "deadline", postgresql_where=text("open"), sqlite_where=text("open = 1")),
    )

    campaign: str = Field(primary_key=True)
    seat: str = Field(primary_key=True)
    number: int = Field(primary_key=True)
    seq: int
    # As in its EntryRow.
    stand: int
    # The entry whose Picture its seat is shown: its own, or a ruling made while it was open.
    shown: int
    window: bytes
    open: bool
    first_report: int = 1
    opened_at: datetime
    deadline: datetime | None = None
    # As in Timing.
    extension_days: int = 0
    umpire_asked: bool = False
    rulings: int = 0


class FilingRow(Row, table=True):
    __tablename__ = "log_filings"
    __table_args__ = (
        ForeignKeyConstraint(
            ["campaign", "seat", "window"], ["log_windows.campaign", "log_windows.seat", "log_windows.number"]
        ),
    )

    campaign: str = Field(primary_key=True)
    seat: str = Field(primary_key=True)
    window: int = Field(primary_key=True)
    number: int = Field(primary_key=True)
    key: str
    code: str
    filed_at: datetime
    # The FileRequest, whole.
    request: bytes
