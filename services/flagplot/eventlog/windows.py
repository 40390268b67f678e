"""Windows, and what is filed in them.

Filing, closing and appending all hold the campaign's lock, so an order is either counted or refused.
"""

import secrets
from collections.abc import Sequence
from datetime import datetime

import grpc
from sqlalchemy import bindparam
from sqlmodel import Session, and_, col, or_, select

from flagplot.engine.v1 import eventlog_pb2 as log
from flagplot.engine.v1.deadlines_pb2 import Closing
from flagplot.engine.v1.orders_pb2 import Window
from flagplot.eventlog import timing
from flagplot.eventlog.lookup import find_campaign, find_seat, seats_of
from flagplot.eventlog.tables import CampaignRow, EntryRow, FilingRow, SeatRow, WindowRow
from flagplot.runtime.queries import Query, row_at
from flagplot.runtime.service import Refusal

_OPENED_BETWEEN = Query(
    select(WindowRow)
    .join(EntryRow)
    .where(WindowRow.campaign == bindparam("campaign"), ~col(EntryRow.undone))
    .where(col(WindowRow.seq).between(bindparam("first"), bindparam("last")))
)
_FILED = Query(
    select(FilingRow)
    .filter_by(campaign=bindparam("campaign"), seat=bindparam("seat"), window=bindparam("window"))
    .order_by(col(FilingRow.number))
)


def open_for(session: Session, now: datetime, campaign: CampaignRow, seat: SeatRow, window: Window) -> None:
    """A seat's second window of one occasion takes over the first's orders and, if that is open, its time."""
    seat.last_window += 1
    earlier = open_in(session, campaign) if campaign.stand != campaign.head else []
    session.add(
        row := WindowRow(
            campaign=campaign.id,
            seat=seat.seat,
            number=seat.last_window,
            seq=campaign.head,
            stand=campaign.stand,
            shown=campaign.head,
            window=window.SerializeToString(),
            open=not campaign.ended,
            first_report=seat.last_announced + 1,
            opened_at=now,
            deadline=timing.deadline(campaign.paused_at or now, campaign, seat, window),
        )
    )
    for first in (each for each in earlier if each.seat == seat.seat):
        first.open = False
        row.opened_at, row.deadline, row.extension_days = first.opened_at, first.deadline, first.extension_days
    seat.last_announced = seat.last_report


def at_head(session: Session, campaign: CampaignRow) -> list[WindowRow]:
    return as_of(session, campaign.id, campaign.stand, campaign.head)


def as_of(session: Session, campaign: str, stand: int, seq: int) -> list[WindowRow]:
    """Each seat's latest, of those whose orders the next step of play would use."""
    rows = _OPENED_BETWEEN.all(session, campaign=campaign, first=stand, last=seq)
    return list({row.seat: row for row in sorted(rows, key=lambda row: (row.seat, row.number))}.values())


def open_in(session: Session, campaign: CampaignRow) -> list[WindowRow]:
    return [window for window in at_head(session, campaign) if window.open]


def file(session: Session, now: datetime, request: log.FileRequest) -> log.FileResponse:
    campaign = find_campaign(session, request.campaign, lock=True)
    seat = find_seat(session, campaign.id, request.seat)
    window = row_at(session, WindowRow, campaign.id, seat.seat, request.window)
    earlier = _filed_in(session, window) if window else []
    for filing in earlier:
        if request.key and filing.key == request.key:
            return log.FileResponse(receipt=_receipt(filing))
    if window is None or not window.open:
        raise Refusal(grpc.StatusCode.FAILED_PRECONDITION, f"Window {request.window} is not open.")
    filing = FilingRow(
        campaign=campaign.id,
        seat=seat.seat,
        window=window.number,
        number=len(earlier) + 1,
        key=request.key,
        code=receipt_code(),
        filed_at=now,
        request=request.SerializeToString(),
    )
    session.add(filing)
    if request.ready:
        window.open = False
        review(session, now, campaign)
    return log.FileResponse(receipt=_receipt(filing))


def receipt_code() -> str:
    return secrets.token_hex(4).upper()


def set_automatic(session: Session, now: datetime, request: log.SetAutomaticRequest) -> log.SetAutomaticResponse:
    """A person who takes over an open window gets its whole time. Orders that a person has filed are not overruled."""
    campaign = find_campaign(session, request.campaign, lock=True)
    seat = find_seat(session, campaign.id, request.seat)
    if seat.automatic != request.automatic:
        seat.automatic = request.automatic
        for window in open_in(session, campaign):
            if window.seat == seat.seat:
                asked = Window.FromString(window.window)
                window.opened_at = now
                window.deadline = timing.deadline(campaign.paused_at or now, campaign, seat, asked)
                window.open = not (seat.automatic and describe(session, campaign, window, seat).HasField("receipt"))
        review(session, now, campaign)
    return log.SetAutomaticResponse()


def review(session: Session, now: datetime, campaign: CampaignRow) -> None:
    seats = seats_of(session, campaign.id)
    waiting = any(not seats[window.seat].automatic for window in open_in(session, campaign))
    if campaign.ended or campaign.held_at or waiting:
        campaign.due_since = None
    elif (until := awaited_until(session, now, campaign)) > now:
        campaign.due_since = until
    else:
        campaign.due_since = min(campaign.due_since or now, now)


def awaited_until(session: Session, now: datetime, campaign: CampaignRow) -> datetime:
    """The last deadline, if the campaign does not run on when all are ready. A timed stop in a battle never waits."""
    rows = at_head(session, campaign) if Closing.FromString(campaign.closing).waits else []
    deadlines = [row.deadline for row in rows if row.deadline and not timing.is_brief(Window.FromString(row.window))]
    return max([now, *deadlines])


def describe(session: Session, campaign: CampaignRow, window: WindowRow, seat: SeatRow) -> log.SeatWindow:
    described = log.SeatWindow(
        window=Window.FromString(window.window), number=window.number, open=window.open, automatic=seat.automatic
    )
    if window.deadline:
        described.deadline.FromDatetime(window.deadline)
    if window.open:
        described.timing.CopyFrom(timing.of(window, campaign))
    described.missed = not (seat.automatic or campaign.ended) and _missed(session, window)
    letters = []
    for filing in _standing_in(session, window):
        filed = log.FileRequest.FromString(filing.request)
        if filed.HasField("orders"):
            described.orders.CopyFrom(filed.orders)
            described.text = filed.text
            described.receipt.CopyFrom(_receipt(filing))
        if filed.HasField("letter"):
            letters.append(filed.letter)
    described.orders.letters.extend(letters)
    described.orders.seat = seat.seat
    return described


def _missed(session: Session, window: WindowRow) -> bool:
    """It rests on the seat's own windows alone, so it says nothing of when the enemy was ready."""
    timed = row_at(session, WindowRow, window.campaign, window.seat, window.number - 1) if window.open else window
    if not (timed and timed.deadline) or (window.open and timed.deadline > window.opened_at):
        return False
    filed = (log.FileRequest.FromString(filing.request) for filing in _standing_in(session, timed))
    return not any(each.ready or each.HasField("orders") for each in filed)


def list_revised(session: Session, request: log.ListRevisedRequest) -> log.ListRevisedResponse:
    window, reply = session.get(WindowRow, (request.campaign, request.seat, request.window)), log.ListRevisedResponse()
    for filing in _standing_in(session, window) if window else ():
        if (filed := log.FileRequest.FromString(filing.request)).HasField("orders"):
            reply.revisions.add(receipt=_receipt(filing), text=filed.text)
    return reply


def _standing_in(session: Session, window: WindowRow) -> Sequence[FilingRow]:
    """With what it took over from the seat's earlier windows of the same occasion."""
    if window.stand == window.seq:
        return _filed_in(session, window)
    earlier = and_(WindowRow.stand == window.stand, WindowRow.number < window.number, ~col(EntryRow.undone))
    return session.exec(
        select(FilingRow)
        .join(WindowRow)
        .join(EntryRow)
        .where(FilingRow.campaign == window.campaign, FilingRow.seat == window.seat)
        .where(or_(earlier, WindowRow.number == window.number))
        .order_by(col(FilingRow.window), col(FilingRow.number))
    ).all()


def _filed_in(session: Session, window: WindowRow) -> Sequence[FilingRow]:
    return _FILED.all(session, campaign=window.campaign, seat=window.seat, window=window.number)


def _receipt(filing: FilingRow) -> log.Receipt:
    entered_by = log.FileRequest.FromString(filing.request).entered_by
    receipt = log.Receipt(code=filing.code, number=filing.number, entered_by=entered_by)
    receipt.filed_at.FromDatetime(filing.filed_at)
    return receipt
