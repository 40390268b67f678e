"""What the umpire's acts do to windows and reports, and what he needs to know before he acts."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime

import grpc
from sqlalchemy import update
from sqlmodel import Session, col, select

from flagplot.engine.v1 import eventlog_pb2 as log
from flagplot.engine.v1.log_pb2 import Step
from flagplot.engine.v1.orders_pb2 import Window
from flagplot.engine.v1.picture_pb2 import Report
from flagplot.eventlog import reports, windows
from flagplot.eventlog.lookup import find_campaign, find_live, seats_of
from flagplot.eventlog.tables import CampaignRow, EntryRow, FilingRow, ReportRow, SeatRow, WindowRow
from flagplot.rules.names import UMPIRE_SEAT
from flagplot.runtime.service import Refusal


def undo_after(session: Session, campaign: CampaignRow, seq: int) -> None:
    """Later windows are void. An earlier one that is still open stays so, with what is filed in it."""
    kept = find_live(session, campaign.id, seq)
    for window in windows.open_in(session, campaign):
        window.open = window.seq <= seq
    for window in windows.as_of(session, campaign.id, kept.stand, seq):
        window.shown = min(window.shown, seq)
    later = update(EntryRow).where(col(EntryRow.campaign) == campaign.id, col(EntryRow.seq) > seq)
    session.connection().execute(later.values(undone=True))
    struck = update(ReportRow).where(col(ReportRow.campaign) == campaign.id, col(ReportRow.struck_at) > seq)
    session.connection().execute(struck.values(struck_at=None))
    campaign.stand, campaign.held_at = kept.stand, 0


def take_effect(session: Session, campaign: CampaignRow, seats: Mapping[str, SeatRow], step: Step) -> None:
    """A seat that is waiting is shown nothing, unless it must be told that what it has read is undone."""
    ruling, battles = step.ruling, {battle.id for battle in step.world.battles}
    if ruling.HasField("amend"):
        report = session.get(ReportRow, (campaign.id, ruling.amend.seq, ruling.amend.position))
        if report is None or report.number is not None:
            raise Refusal(grpc.StatusCode.INVALID_ARGUMENT, "Only a report that is not yet released can be amended.")
        report.struck_at = campaign.head
    for window in windows.at_head(session, campaign):
        if window.seat in ruling.open_seats:
            window.shown = campaign.head
            reports.release(session, seats[window.seat], since=campaign.head)
        if campaign.ended or (window.seat == UMPIRE_SEAT and Window.FromString(window.window).battle not in battles):
            window.open = False
    for name in ruling.rewind.seats:
        reports.release(session, seats[name], since=campaign.head)


def set_holding(session: Session, now: datetime, request: log.SetHoldingRequest) -> log.SetHoldingResponse:
    find_campaign(session, request.campaign, lock=True).holding = request.holding
    return log.SetHoldingResponse()


def list_unreleased(session: Session, request: log.ListUnreleasedRequest) -> log.ListUnreleasedResponse:
    campaign, reply = find_campaign(session, request.campaign), log.ListUnreleasedResponse()
    query = select(ReportRow.seq, ReportRow.position, ReportRow.report).join(EntryRow)
    for seq, position, report in sorted(
        session.exec(query.where(ReportRow.campaign == campaign.id, *reports.UNRELEASED))
    ):
        reply.reports.add(seq=seq, position=position, report=Report.FromString(report))
    return reply


def list_seen(session: Session, request: log.ListSeenRequest) -> log.ListSeenResponse:
    campaign = find_campaign(session, request.campaign)
    find_live(session, campaign.id, request.after)
    later = (EntryRow.campaign == campaign.id, EntryRow.seq > request.after, ~col(EntryRow.undone))
    seen = defaultdict[str, log.ListSeenResponse.Seen](log.ListSeenResponse.Seen)
    released = select(ReportRow).join(EntryRow).where(*later, col(ReportRow.number).is_not(None))
    for row in session.exec(released.order_by(col(ReportRow.number))):
        seen[row.seat].reports.add(number=row.number, report=Report.FromString(row.report))
    for seat in session.exec(select(WindowRow.seat).join(EntryRow).where(*later)):
        seen[seat].windows += 1
    filed = select(FilingRow.seat, FilingRow.window).join(WindowRow).join(EntryRow).where(*later)
    for seat, _ in session.exec(filed.distinct()):
        seen[seat].filed_in += 1
    reply = log.ListSeenResponse()
    for seat in sorted((seats_of(session, campaign.id) if campaign.ended else seen).keys() - {UMPIRE_SEAT}):
        reply.seats.add(seat=seat).MergeFrom(seen[seat])
    return reply
