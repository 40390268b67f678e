"""Sharing out due campaigns. A lease only saves wasted work: the head is what keeps a step from committing twice."""

from datetime import datetime, timedelta

import grpc
from sqlalchemy import bindparam, delete
from sqlmodel import Session, col, or_, select

from flagplot.engine.v1 import eventlog_pb2 as log
from flagplot.eventlog.deadlines import OVERDUE, close_overdue
from flagplot.eventlog.lookup import find_campaign
from flagplot.eventlog.tables import CampaignRow, Row
from flagplot.runtime.queries import Query
from flagplot.runtime.service import Refusal

# One failure may be bad luck, such as a worker that ran out of memory. So many in a row will not mend themselves.
FAILURES_TO_SET_ASIDE = 3
# The claimant of a campaign that is still being imported.
ARRIVING = "(arriving)"

_FREE = CampaignRow.free_at <= bindparam("now")
_DUE = (
    select(CampaignRow)
    .where(col(CampaignRow.due_since) <= bindparam("now"), _FREE)
    .where(CampaignRow.failures < FAILURES_TO_SET_ASIDE, col(CampaignRow.paused_at).is_(None))
)
_CUT_SHORT = select(CampaignRow.id).where(CampaignRow.claimant == ARRIVING, _FREE)
_NEXT_DUE = Query(_DUE.order_by(col(CampaignRow.free_at)).limit(1).with_for_update(skip_locked=True))
_ABANDONED = Query(_CUT_SHORT.with_for_update(skip_locked=True))
_ANY_WORK = Query(select(or_(_DUE.exists(), OVERDUE.exists(), _CUT_SHORT.exists())))


def has_work(session: Session, now: datetime) -> bool:
    """Whether a claim could do anything. An idle orchestrator asks ten times a second, and this takes no lock."""
    return bool(_ANY_WORK.first(session, now=now))


def claim(session: Session, now: datetime, request: log.ClaimRequest) -> log.ClaimResponse:
    _discard_abandoned(session, now)
    close_overdue(session, now)
    campaign = _NEXT_DUE.first(session, now=now)
    if campaign is None:
        return log.ClaimResponse()
    campaign.claimant, campaign.free_at = request.claimant, now + timedelta(seconds=request.lease_s)
    return log.ClaimResponse(campaign=campaign.id)


def _discard_abandoned(session: Session, now: datetime) -> None:
    """An import that was cut short. Nobody was given a place in it, so no order is lost."""
    for campaign in _ABANDONED.all(session, now=now):
        for table in (each for each in reversed(Row.metadata.sorted_tables) if "campaign" in each.c):
            session.exec(delete(table).filter_by(campaign=campaign))
        session.exec(delete(CampaignRow).filter_by(id=campaign))


def release(session: Session, now: datetime, request: log.ReleaseRequest) -> log.ReleaseResponse:
    """The campaign goes to the back of the line. A lease that has passed to another is left alone.

    A failure counts whoever holds the lease, since a step may take longer than that to fail.
    """
    campaign = find_campaign(session, request.campaign, lock=True)
    if campaign.claimant == request.claimant:
        campaign.claimant, campaign.free_at = None, now + timedelta(seconds=request.rest_s)
    if request.HasField("failure") and request.failure.step == campaign.head + 1:
        campaign.failures, campaign.failure = campaign.failures + 1, request.failure.cause
    return log.ReleaseResponse(set_aside=campaign.failures >= FAILURES_TO_SET_ASIDE)


def resume(session: Session, now: datetime, request: log.ResumeRequest) -> log.ResumeResponse:
    campaign = find_campaign(session, request.campaign, lock=True)
    if campaign.failures < FAILURES_TO_SET_ASIDE:
        raise Refusal(grpc.StatusCode.FAILED_PRECONDITION, "That campaign is not set aside.")
    campaign.failures, campaign.free_at = 0, now
    campaign.due_since = campaign.due_since and max(campaign.due_since, now)
    return log.ResumeResponse()
