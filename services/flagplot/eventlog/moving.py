"""A campaign on its way out of this log, or into it from another. Its entries are committed again, one by one."""

from datetime import UTC, datetime, timedelta

import grpc
from sqlmodel import Session, select

from flagplot.engine.v1 import eventlog_pb2 as log
from flagplot.engine.v1.deadlines_pb2 import Closing
from flagplot.engine.v1.log_pb2 import Proceedings, Step
from flagplot.engine.v1.orders_pb2 import Window
from flagplot.eventlog import appending, campaigns, timing, windows
from flagplot.eventlog.leases import ARRIVING
from flagplot.eventlog.lookup import find_campaign, find_live, seats_of
from flagplot.eventlog.tables import CampaignRow, FilingRow, WindowRow
from flagplot.runtime.service import Refusal

# Each page of entries renews it.
_LEASE = timedelta(hours=1)


def get_proceedings(session: Session, request: log.GetProceedingsRequest) -> log.GetProceedingsResponse:
    campaign = find_campaign(session, request.campaign)
    proceedings = Proceedings(
        automatic_seats=sorted(name for name, seat in seats_of(session, campaign.id).items() if seat.automatic),
        window_hours=campaign.window_hours,
        closing=Closing.FromString(campaign.closing) if campaign.closing else None,
        holding=campaign.holding,
        paused=campaign.paused_at is not None,
        closed_seats=[window.seat for window in windows.at_head(session, campaign) if not window.open],
    )
    filings = session.exec(select(FilingRow).where(FilingRow.campaign == campaign.id))
    for filing in sorted(filings, key=lambda filing: (filing.seat, filing.window, filing.number)):
        filed = log.FileRequest.FromString(filing.request)
        filed.ClearField("campaign")
        proceedings.filings.add(code=filing.code, request=filed.SerializeToString()).filed_at.FromDatetime(
            filing.filed_at
        )
    return log.GetProceedingsResponse(head=campaign.head, proceedings=proceedings)


def adopt(session: Session, now: datetime, request: log.AdoptRequest) -> log.AdoptResponse:
    if request.HasField("founding"):
        campaigns.found(session, now, request.founding)
    campaign = find_campaign(session, request.campaign, lock=True)
    if request.HasField("founding") and campaign.head == 1:
        campaign.claimant = ARRIVING
    if campaign.claimant != ARRIVING:
        return log.AdoptResponse()
    campaign.free_at = now + _LEASE
    for entry in (entry for entry in request.entries if entry.seq > campaign.head):
        for window in () if Step.FromString(entry.step).HasField("ruling") else windows.open_in(session, campaign):
            window.open = False
        appending.append(session, now, log.AppendRequest(campaign=campaign.id, entry=entry))
    campaign.due_since = None
    if request.HasField("proceedings"):
        _settle(session, now, campaign, request.proceedings)
    return log.AdoptResponse()


def _settle(session: Session, now: datetime, campaign: CampaignRow, proceedings: Proceedings) -> None:
    """Each open window gets its whole time again, since its player must first be sent his new link."""
    campaign.window_hours, campaign.closing = proceedings.window_hours, proceedings.closing.SerializeToString()
    campaign.holding = proceedings.holding
    campaign.paused_at, campaign.free_at = now if proceedings.paused else None, now
    campaign.claimant, seats = None, seats_of(session, campaign.id)
    for name, seat in seats.items():
        seat.automatic = name in proceedings.automatic_seats
    world = Step.FromString(find_live(session, campaign.id, campaign.head).step).world
    battles = {"", *(battle.id for battle in world.battles)}
    # With those that were closed by play that was then wound back: a fork has nothing filed in them.
    for window in () if campaign.ended else windows.at_head(session, campaign):
        opened = Window.FromString(window.window)
        window.open, window.opened_at = window.seat not in proceedings.closed_seats and opened.battle in battles, now
        window.deadline = timing.deadline(now, campaign, seats[window.seat], opened)
    _file_again(session, now, campaign, proceedings)
    windows.review(session, now, campaign)


def _file_again(session: Session, now: datetime, campaign: CampaignRow, proceedings: Proceedings) -> None:
    opened = session.exec(select(WindowRow.seat, WindowRow.number).where(WindowRow.campaign == campaign.id))
    counts = dict.fromkeys(opened, 0)
    for filing in proceedings.filings:
        filed = log.FileRequest.FromString(filing.request)
        filed.campaign, window = campaign.id, (filed.seat, filed.window)
        if window not in counts:
            raise Refusal(grpc.StatusCode.INVALID_ARGUMENT, "Orders are filed in a window that never opened.")
        counts[window] += 1
        session.add(
            FilingRow(
                campaign=campaign.id,
                seat=filed.seat,
                window=filed.window,
                number=counts[window],
                key=filed.key,
                code=filing.code or windows.receipt_code(),
                filed_at=filing.filed_at.ToDatetime(UTC) if filing.HasField("filed_at") else now,
                request=filed.SerializeToString(),
            )
        )
