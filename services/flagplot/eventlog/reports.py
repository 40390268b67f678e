"""Reports: stored with their step, and numbered only when their seat may read them."""

from collections.abc import Sequence

from sqlalchemy import bindparam, insert, update
from sqlmodel import Session, col, select

from flagplot.engine.v1 import eventlog_pb2 as log
from flagplot.engine.v1.picture_pb2 import Report
from flagplot.eventlog.lookup import find_seat
from flagplot.eventlog.tables import CampaignRow, EntryRow, ReportRow, SeatRow
from flagplot.runtime.queries import Query

UNRELEASED = (col(ReportRow.number).is_(None), col(ReportRow.struck_at).is_(None), ~col(EntryRow.undone))

_OF_SEAT = (ReportRow.campaign == bindparam("campaign"), ReportRow.seat == bindparam("seat"))
_WAITING = Query(select(ReportRow.seq, ReportRow.position).join(EntryRow).where(*_OF_SEAT, *UNRELEASED))
_NUMBERED = Query(
    select(ReportRow.number, ReportRow.report, EntryRow.undone)
    .join(EntryRow)
    .where(*_OF_SEAT, col(ReportRow.number).between(bindparam("first"), bindparam("last")))
    .order_by(col(ReportRow.number))
)
_ADD = insert(ReportRow)


def store(session: Session, campaign: CampaignRow, reports: Sequence[Report]) -> None:
    rows = [
        dict(campaign=campaign.id, seq=campaign.head, position=n, seat=report.seat, report=report.SerializeToString())
        for n, report in enumerate(reports)
    ]
    if rows:
        session.connection().execute(_ADD, rows)


def release(session: Session, seat: SeatRow, since: int = 0) -> None:
    """Numbers all that has been waiting for the seat on the live branch, from one entry on."""
    waiting = [row for row in _WAITING.all(session, campaign=seat.campaign, seat=seat.seat) if row[0] >= since]
    # Sorted here, since asking SQLite for this order makes it walk every report of the campaign.
    numbers = [
        dict(campaign=seat.campaign, seq=seq, position=position, number=number)
        for number, (seq, position) in enumerate(sorted(waiting), seat.last_report + 1)
    ]
    if numbers:
        session.exec(update(ReportRow), params=numbers)
        seat.last_report += len(numbers)


def list_reports(session: Session, request: log.ListReportsRequest) -> log.ListReportsResponse:
    seat = find_seat(session, request.campaign, request.seat)
    rows = _NUMBERED.all(session, campaign=seat.campaign, seat=seat.seat, first=request.first, last=request.last)
    return log.ListReportsResponse(
        reports=[
            log.ListReportsResponse.Numbered(number=number, report=Report.FromString(report), retracted=undone)
            for number, report, undone in rows
            if number is not None
        ]
    )
