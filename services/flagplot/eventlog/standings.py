"""Whom campaigns wait for, cheaply enough to ask of them all every few seconds."""

from sqlmodel import Session, and_, col, select

from flagplot.engine.v1.deadlines_pb2 import ListStandingsRequest, ListStandingsResponse, Standing
from flagplot.engine.v1.orders_pb2 import Window
from flagplot.eventlog import timing
from flagplot.eventlog.leases import FAILURES_TO_SET_ASIDE
from flagplot.eventlog.tables import CampaignRow, SeatRow, WindowRow


def list_standings(session: Session, request: ListStandingsRequest) -> ListStandingsResponse:
    named = select(CampaignRow).where(col(CampaignRow.id).in_(list(request.campaigns)))
    campaigns = {campaign.id: campaign for campaign in session.exec(named)}
    standings = {name: _standing(campaign) for name, campaign in campaigns.items()}
    of_its_seat = and_(SeatRow.campaign == WindowRow.campaign, SeatRow.seat == WindowRow.seat)
    waiting = select(WindowRow).join(SeatRow, of_its_seat).where(col(WindowRow.open), ~col(SeatRow.automatic))
    for window in session.exec(waiting.where(col(WindowRow.campaign).in_(list(campaigns)))):
        described = standings[window.campaign].windows.add(
            seat=window.seat,
            number=window.number,
            timing=timing.of(window, campaigns[window.campaign]),
            brief=timing.is_brief(Window.FromString(window.window)),
            first_report=window.first_report,
        )
        if window.deadline:
            described.deadline.FromDatetime(window.deadline)
    return ListStandingsResponse(standings=standings.values())


def _standing(campaign: CampaignRow) -> Standing:
    standing = Standing(campaign=campaign.id, ended=campaign.ended, paused=campaign.paused_at is not None)
    standing.held_at, standing.ended_at = campaign.held_at, campaign.head if campaign.ended else 0
    if campaign.failures >= FAILURES_TO_SET_ASIDE:
        standing.set_aside_at.FromDatetime(campaign.free_at)
    return standing
