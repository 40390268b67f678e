"""The log's first tables."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None

_MOMENT = sa.DateTime(timezone=True)


def _of_a_campaign() -> sa.Column[str]:
    return sa.Column("campaign", sa.String, sa.ForeignKey("log_campaigns.id"), primary_key=True)


def _of_an_entry() -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(["campaign", "seq"], ["log_entries.campaign", "log_entries.seq"])


def upgrade() -> None:
    op.create_table(
        "log_settings",
        sa.Column("digest", sa.LargeBinary, primary_key=True),
        sa.Column("setting", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "log_campaigns",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("window_hours", sa.Integer, nullable=False),
        sa.Column("closing", sa.LargeBinary, nullable=False),
        sa.Column("paused_at", _MOMENT),
        sa.Column("head", sa.Integer, nullable=False),
        sa.Column("head_hash", sa.LargeBinary, nullable=False),
        sa.Column("pictures", sa.Integer, nullable=False),
        sa.Column("ended", sa.Boolean, nullable=False),
        sa.Column("amendment", sa.LargeBinary, nullable=False),
        sa.Column("stand", sa.Integer, nullable=False),
        sa.Column("holding", sa.Boolean, nullable=False),
        sa.Column("held_at", sa.Integer, nullable=False),
        sa.Column("due_since", _MOMENT, index=True),
        sa.Column("claimant", sa.String),
        sa.Column("free_at", _MOMENT, nullable=False),
        sa.Column("failures", sa.Integer, nullable=False),
        sa.Column("failure", sa.String, nullable=False),
    )
    op.create_table(
        "log_attendance",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", _MOMENT, nullable=False),
    )
    op.create_table("log_charters", _of_a_campaign(), sa.Column("charter", sa.LargeBinary, nullable=False))
    op.create_table(
        "log_seats",
        _of_a_campaign(),
        sa.Column("seat", sa.String, primary_key=True),
        sa.Column("automatic", sa.Boolean, nullable=False),
        sa.Column("last_window", sa.Integer, nullable=False),
        sa.Column("last_report", sa.Integer, nullable=False),
        sa.Column("last_announced", sa.Integer, nullable=False),
    )
    op.create_table(
        "log_entries",
        _of_a_campaign(),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("parent", sa.Integer, nullable=False),
        sa.Column("hash", sa.LargeBinary, nullable=False),
        sa.Column("step", sa.LargeBinary, nullable=False),
        sa.Column("latest", sa.JSON, nullable=False),
        sa.Column("undone", sa.Boolean, nullable=False),
        sa.Column("stand", sa.Integer, nullable=False),
    )
    op.create_table(
        "log_pictures",
        sa.Column("campaign", sa.String, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("station", sa.String, nullable=False),
        sa.Column("minute", sa.Integer, nullable=False),
        sa.Column("picture", sa.LargeBinary, nullable=False),
        _of_an_entry(),
        sa.Index("log_pictures_by_entry", "campaign", "seq"),
        sa.Index("log_pictures_by_station", "campaign", "station", "minute"),
    )
    op.create_table(
        "log_reports",
        sa.Column("campaign", sa.String, primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("seat", sa.String, nullable=False),
        sa.Column("number", sa.Integer),
        sa.Column("struck_at", sa.Integer),
        sa.Column("report", sa.LargeBinary, nullable=False),
        _of_an_entry(),
        sa.Index("log_reports_by_seat", "campaign", "seat", "number", unique=True),
    )
    op.create_table(
        "log_windows",
        sa.Column("campaign", sa.String, primary_key=True),
        sa.Column("seat", sa.String, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("window", sa.LargeBinary, nullable=False),
        sa.Column("stand", sa.Integer, nullable=False),
        sa.Column("shown", sa.Integer, nullable=False),
        sa.Column("open", sa.Boolean, nullable=False),
        sa.Column("first_report", sa.Integer, nullable=False),
        sa.Column("opened_at", _MOMENT, nullable=False),
        sa.Column("deadline", _MOMENT),
        sa.Column("extension_days", sa.Integer, nullable=False),
        sa.Column("umpire_asked", sa.Boolean, nullable=False),
        sa.Column("rulings", sa.Integer, nullable=False),
        _of_an_entry(),
        sa.Index("log_windows_by_entry", "campaign", "seq"),
        sa.Index(
            "log_windows_by_deadline", "deadline", postgresql_where=sa.text("open"), sqlite_where=sa.text("open = 1")
        ),
    )
    op.create_table(
        "log_filings",
        sa.Column("campaign", sa.String, primary_key=True),
        sa.Column("seat", sa.String, primary_key=True),
        sa.Column("window", sa.Integer, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("key", sa.String, nullable=False),
        sa.Column("code", sa.String, nullable=False),
        sa.Column("filed_at", _MOMENT, nullable=False),
        sa.Column("request", sa.LargeBinary, nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign", "seat", "window"], ["log_windows.campaign", "log_windows.seat", "log_windows.number"]
        ),
    )
