"""The club's first tables."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _of_a_campaign() -> sa.Column[str]:
    return sa.Column("campaign", sa.String, sa.ForeignKey("club_campaigns.id"), primary_key=True)


def _of_a_member(primary_key: bool = False) -> sa.Column[str]:
    key = sa.ForeignKey("club_members.id")
    return sa.Column("member", sa.String, key, primary_key=primary_key, nullable=False, index=not primary_key)


def upgrade() -> None:
    _campaigns()
    _members()
    _tools()
    _forecasts()


def _campaigns() -> None:
    op.create_table(
        "club_campaigns",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("title", sa.String, nullable=False),
        sa.Column("coaching", sa.Boolean, nullable=False),
        sa.Column("forked_from", sa.String, nullable=False),
        sa.Column("family", sa.String, nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "club_tokens",
        _of_a_campaign(),
        sa.Column("seat", sa.String, primary_key=True),
        sa.Column("sha256", sa.LargeBinary, nullable=False, index=True, unique=True),
    )
    op.create_table(
        "club_desks",
        _of_a_campaign(),
        sa.Column("seat", sa.String, primary_key=True),
        sa.Column("title", sa.String, nullable=False),
        sa.Column("draft", sa.String, nullable=False),
        sa.Column("bridge_draft", sa.String, nullable=False),
        sa.Column("memorandum", sa.String, nullable=False),
        sa.Column("read_through", sa.Integer, nullable=False),
    )
    op.create_table(
        "club_filings",
        sa.Column("campaign", sa.String, primary_key=True),
        sa.Column("seat", sa.String, primary_key=True),
        sa.Column("window", sa.Integer, primary_key=True),
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("call_sha256", sa.LargeBinary, nullable=False),
        sa.Column("request", sa.LargeBinary, nullable=False),
        sa.Column("text_sha256", sa.LargeBinary),
        sa.Column("read_back", sa.String, nullable=False),
        sa.Column("acknowledged", sa.Boolean, nullable=False),
        sa.ForeignKeyConstraint(["campaign", "seat"], ["club_desks.campaign", "club_desks.seat"]),
    )


def _members() -> None:
    op.create_table(
        "club_members",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("folded_name", sa.String, nullable=False, index=True, unique=True),
        sa.Column("email", sa.String, index=True, unique=True),
        sa.Column("role", sa.Integer, nullable=False),
        sa.Column("time_zone", sa.String, nullable=False),
        sa.Column("mail", sa.String, nullable=False),
    )
    op.create_table(
        "club_sign_ins",
        sa.Column("sha256", sa.LargeBinary, primary_key=True),
        _of_a_member(),
        sa.Column("label", sa.String, nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("expires_at", sa.DateTime(timezone=True)),
        sa.Column("sole", sa.Boolean, nullable=False),
    )
    op.create_table(
        "club_places",
        _of_a_campaign(),
        sa.Column("seat", sa.String, primary_key=True),
        _of_a_member(),
        sa.Column("by_mail", sa.Boolean, nullable=False),
    )
    op.create_table(
        "club_insights", _of_a_campaign(), _of_a_member(primary_key=True), sa.Column("side", sa.String, nullable=False)
    )
    op.create_table(
        "club_letters",
        _of_a_member(primary_key=True),
        sa.Column("campaign", sa.String, primary_key=True),
        sa.Column("seat", sa.String, primary_key=True),
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("subject", sa.String, nullable=False),
        sa.Column("body", sa.String, nullable=False),
        sa.Column("enclosure", sa.String, nullable=False),
        sa.Column("link_life_s", sa.Integer, nullable=False),
        sa.Column("perishable", sa.Boolean, nullable=False),
        sa.Column("written_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("due_at", sa.DateTime(timezone=True), index=True),
        sa.Column("trouble", sa.String, nullable=False),
    )
    _saved_scenarios()
    _proposals()


def _tools() -> None:
    op.create_table(
        "club_tools",
        sa.Column("sha256", sa.LargeBinary, primary_key=True),
        sa.Column("campaign", sa.String, sa.ForeignKey("club_campaigns.id"), nullable=False, index=True),
        sa.Column("seat", sa.String, nullable=False),
        sa.Column("member", sa.String, nullable=False),
        sa.Column("label", sa.String, nullable=False),
        sa.Column("read_only", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "club_calls",
        sa.Column("id", sa.LargeBinary, primary_key=True),
        sa.Column("request_digest", sa.LargeBinary, nullable=False),
        sa.Column("reply", sa.LargeBinary),
        sa.Column("made_at", sa.DateTime(timezone=True), nullable=False, index=True),
    )


def _proposals() -> None:
    op.create_table(
        "club_proposals",
        _of_a_campaign(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("state", sa.String, nullable=False),
        sa.Column("reason", sa.String, nullable=False),
        sa.Column("amendment", sa.LargeBinary, nullable=False),
        sa.Column("changes", sa.JSON, nullable=False),
        sa.Column("proposed_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "club_answers",
        sa.Column("campaign", sa.String, primary_key=True),
        sa.Column("proposal", sa.Integer, primary_key=True),
        sa.Column("seat", sa.String, primary_key=True),
        sa.Column("word", sa.String, nullable=False),
        sa.Column("entered_by_umpire", sa.Boolean, nullable=False),
        sa.ForeignKeyConstraint(["campaign", "proposal"], ["club_proposals.campaign", "club_proposals.number"]),
    )


def _saved_scenarios() -> None:
    op.create_table(
        "club_scenarios",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("author", sa.String, nullable=False, index=True),
        sa.Column("signature", sa.String, nullable=False),
        sa.Column("family", sa.String, nullable=False),
        sa.Column("title", sa.String, nullable=False),
        sa.Column("sound", sa.Boolean, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("saved_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "club_scenario_revisions",
        sa.Column("scenario", sa.String, sa.ForeignKey("club_scenarios.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("packed_text", sa.LargeBinary, nullable=False),
        sa.Column("change", sa.String, nullable=False),
        sa.Column("in_passing", sa.Boolean, nullable=False),
        sa.Column("saved_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table("club_foundings", _of_a_campaign(), sa.Column("family", sa.String, nullable=False))


def _forecasts() -> None:
    def of_a_forecast() -> sa.Column[str]:
        return sa.Column("forecast", sa.String, sa.ForeignKey("club_forecasts.id"), primary_key=True)

    op.create_table(
        "club_forecasts",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("owner", sa.String, nullable=False, index=True),
        sa.Column("subject", sa.String, nullable=False),
        sa.Column("state", sa.String, nullable=False, index=True),
        sa.Column("terms", sa.LargeBinary, nullable=False),
        sa.Column("runs", sa.Integer, nullable=False),
        sa.Column("played", sa.Integer, nullable=False),
        sa.Column("failed", sa.Integer, nullable=False),
        sa.Column("under_way", sa.Float, nullable=False),
        sa.Column("stalled", sa.Boolean, nullable=False),
        sa.Column("started_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table("club_forecast_schemes", of_a_forecast(), sa.Column("packed", sa.LargeBinary, nullable=False))
    op.create_table(
        "club_forecast_games",
        of_a_forecast(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("tally", sa.LargeBinary, nullable=False),
    )
    op.create_table("club_campaign_sources", _of_a_campaign(), sa.Column("packed_text", sa.LargeBinary, nullable=False))
