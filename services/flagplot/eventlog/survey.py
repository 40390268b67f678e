"""How the club stands, for its operator. It says nothing of any game but whether it is moving."""

import threading
from datetime import datetime, timedelta

from sqlmodel import Session, col, func, or_, select

from flagplot.engine.v1 import eventlog_pb2 as log
from flagplot.eventlog.leases import ARRIVING, FAILURES_TO_SET_ASIDE
from flagplot.eventlog.tables import CampaignRow

_OVERDUE = timedelta(minutes=1)
# An idle orchestrator claims several times a second, and one whose threads all wait out an outage twice a minute.
_FORGOTTEN = timedelta(minutes=1)


class Claimants:
    """Who has lately asked for work. It is not worth a write to the database."""

    def __init__(self) -> None:
        self._heard: dict[str, datetime] = {}
        self._lock = threading.Lock()

    def hear(self, claimant: str, now: datetime) -> None:
        with self._lock:
            self._heard = {name: at for name, at in self._heard.items() if now - at < _FORGOTTEN} | {claimant: now}

    def lately(self, now: datetime) -> list[log.SurveyResponse.Claimant]:
        return [
            log.SurveyResponse.Claimant(name=name, silent_s=_seconds(now - at))
            for name, at in sorted(self._heard.items())
            if now - at < _FORGOTTEN
        ]


def survey(session: Session, now: datetime, claimants: Claimants) -> log.SurveyResponse:
    ended = col(CampaignRow.ended)
    arrived = col(CampaignRow.claimant).is_distinct_from(ARRIVING)
    counts = session.exec(select(func.count().filter(~ended), func.count().filter(ended)).where(arrived)).one()
    found = log.SurveyResponse(in_play=counts[0], ended=counts[1], claimants=claimants.lately(now))
    late = (col(CampaignRow.due_since) <= now - _OVERDUE) & col(CampaignRow.paused_at).is_(None)
    stuck = or_(col(CampaignRow.failures) >= FAILURES_TO_SET_ASIDE, late)
    for campaign in session.exec(select(CampaignRow).where(stuck).order_by(col(CampaignRow.id))):
        (found.set_aside if campaign.failures >= FAILURES_TO_SET_ASIDE else found.overdue).add(
            campaign=campaign.id,
            waited_s=_seconds(now - (campaign.due_since or now)),
            failure=log.Failure(step=campaign.head + 1, cause=campaign.failure if campaign.failures else ""),
        )
    return found


def _seconds(span: timedelta) -> int:
    return max(0, int(span.total_seconds()))
