"""Deadlines as they pass, and all that puts them off: extensions, the umpire, a pause and an outage."""

from datetime import UTC, datetime, timedelta

import grpc
from sqlalchemy import bindparam
from sqlmodel import Session, col, select

from flagplot.engine.v1 import deadlines_pb2 as pb
from flagplot.engine.v1.orders_pb2 import Window
from flagplot.eventlog import timing
from flagplot.eventlog.lookup import find_campaign, seats_of
from flagplot.eventlog.tables import AttendanceRow, CampaignRow, WindowRow
from flagplot.eventlog.windows import open_in, review
from flagplot.runtime.queries import Query, row_at
from flagplot.runtime.service import Refusal

# The club attends every few seconds, so a silence of this length is an outage.
OUTAGE = timedelta(seconds=20)

_RUNNING = col(CampaignRow.paused_at).is_(None)
OVERDUE = select(CampaignRow).where(
    _RUNNING,
    col(CampaignRow.id).in_(
        select(WindowRow.campaign).where(col(WindowRow.open), col(WindowRow.deadline) <= bindparam("now"))
    ),
)
_OVERDUE_LOCKED = Query(OVERDUE.with_for_update(skip_locked=True))


def close_overdue(session: Session, now: datetime) -> None:
    """What was filed in time stands. A campaign that someone else has locked is left to the next sweep.

    A deadline has passed only once the club is known to have been open for it.
    """
    attended = row_at(session, AttendanceRow, 1)
    passed = min(now, attended.at) if attended else now
    for campaign in _OVERDUE_LOCKED.all(session, now=passed):
        for window in open_in(session, campaign):
            if window.deadline and window.deadline <= passed:
                window.open = False
        review(session, now, campaign)


def attend(session: Session, now: datetime, request: pb.AttendRequest) -> pb.AttendResponse:
    """After an outage, each open window gets back the part of it that fell in the window."""
    attended = session.get(AttendanceRow, 1, with_for_update=True) or AttendanceRow(at=now)
    session.add(attended)
    since, attended.at = attended.at, max(now, attended.at)
    if now - since < OUTAGE:
        return pb.AttendResponse()
    timed = select(WindowRow.campaign).where(col(WindowRow.open), col(WindowRow.deadline) > since)
    campaigns = select(CampaignRow).where(col(CampaignRow.id).in_(timed), _RUNNING).order_by(col(CampaignRow.id))
    for campaign in session.exec(campaigns.with_for_update()).all():
        for window in open_in(session, campaign):
            if window.deadline and window.deadline > since:
                window.deadline += max(now - max(since, window.opened_at), timedelta())
    return pb.AttendResponse(outage_s=int((now - since).total_seconds()))


def set_paused(session: Session, now: datetime, request: pb.SetPausedRequest) -> pb.SetPausedResponse:
    campaign = find_campaign(session, request.campaign, lock=True)
    if request.paused:
        campaign.paused_at = campaign.paused_at or now
    elif campaign.paused_at:
        for window in open_in(session, campaign):
            window.deadline = window.deadline and window.deadline + (now - campaign.paused_at)
        campaign.paused_at, campaign.due_since = None, campaign.due_since and max(campaign.due_since, now)
    return pb.SetPausedResponse()


def set_deadlines(session: Session, now: datetime, request: pb.SetDeadlinesRequest) -> pb.SetDeadlinesResponse:
    """An open window keeps its deadline if that is later. One that had none is timed from now."""
    campaign = find_campaign(session, request.campaign, lock=True)
    campaign.window_hours, campaign.closing = request.window_hours, request.closing.SerializeToString()
    seats = seats_of(session, campaign.id)
    for window in open_in(session, campaign):
        opened = window.opened_at if window.deadline else campaign.paused_at or now
        due = timing.deadline(opened, campaign, seats[window.seat], Window.FromString(window.window))
        window.deadline = due and max(timing.days_later(due, window.extension_days, campaign), window.deadline or due)
    review(session, now, campaign)
    return pb.SetDeadlinesResponse()


def extend(session: Session, now: datetime, request: pb.ExtendRequest) -> pb.ExtendResponse:
    campaign = find_campaign(session, request.campaign, lock=True)
    window = _open(session, campaign, request.seat, request.window)
    more = min(request.days - window.extension_days, timing.extension_left(window))
    if request.of_umpire:
        window.umpire_asked = True
    elif window.deadline and more > 0:
        window.deadline = timing.days_later(window.deadline, more, campaign)
        window.extension_days += more
    return pb.ExtendResponse()


def move(session: Session, now: datetime, request: pb.MoveDeadlineRequest) -> pb.MoveDeadlineResponse:
    campaign = find_campaign(session, request.campaign, lock=True)
    window = _open(session, campaign, request.seat, request.window)
    deadline = request.deadline.ToDatetime(UTC) if request.HasField("deadline") else window.deadline
    if window.umpire_asked or deadline != window.deadline:
        window.deadline, window.umpire_asked, window.rulings = deadline, False, window.rulings + 1
    return pb.MoveDeadlineResponse()


def _open(session: Session, campaign: CampaignRow, seat: str, number: int) -> WindowRow:
    window = session.get(WindowRow, (campaign.id, seat, number))
    if window is None or not window.open:
        raise Refusal(grpc.StatusCode.FAILED_PRECONDITION, f"Window {number} is not open.")
    return window
