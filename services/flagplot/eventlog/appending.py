"""Committing a step: whole, once, and chained to its parent."""

from collections.abc import Collection
from datetime import datetime

import grpc
from sqlalchemy import bindparam, insert
from sqlmodel import Session, select

from flagplot.engine.v1 import eventlog_pb2 as log
from flagplot.engine.v1.log_pb2 import Entry, Step
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.eventlog import reports, rulings, windows
from flagplot.eventlog.leases import FAILURES_TO_SET_ASIDE
from flagplot.eventlog.lookup import find_campaign, seats_of
from flagplot.eventlog.tables import CampaignRow, EntryRow, PictureRow, SeatRow
from flagplot.rules.chain import entry_hash
from flagplot.rules.names import UMPIRE_SEAT
from flagplot.runtime.queries import Query
from flagplot.runtime.service import Refusal

_PARENT = Query(
    select(EntryRow.hash, EntryRow.latest).where(
        EntryRow.campaign == bindparam("campaign"), EntryRow.seq == bindparam("seq")
    )
)
_ADD_ENTRY, _ADD_PICTURES = insert(EntryRow), insert(PictureRow)


def append(session: Session, now: datetime, request: log.AppendRequest) -> log.AppendResponse:
    campaign, entry = find_campaign(session, request.campaign, lock=True), request.entry
    if entry.seq != campaign.head + 1:
        stored = session.get(EntryRow, (campaign.id, entry.seq))
        if stored is None or stored.hash != entry.hash:
            raise Refusal(grpc.StatusCode.ABORTED, f"The head is {campaign.head}, not {entry.seq - 1}.")
        return log.AppendResponse()
    if entry.parent != campaign.head:
        rulings.undo_after(session, campaign, entry.parent)
    elif campaign.ended:
        raise Refusal(grpc.StatusCode.FAILED_PRECONDITION, "The campaign has ended.")
    elif (hindrance := _hindrance(session, now, campaign)) and not Step.FromString(entry.step).HasField("ruling"):
        raise Refusal(grpc.StatusCode.FAILED_PRECONDITION, hindrance)
    commit(session, now, campaign, entry)
    return log.AppendResponse()


def _hindrance(session: Session, now: datetime, campaign: CampaignRow) -> str:
    """Why time may not pass."""
    if campaign.paused_at or campaign.held_at:
        return f"The campaign is {'paused' if campaign.paused_at else 'held'}."
    if campaign.failures >= FAILURES_TO_SET_ASIDE:
        # Another orchestrator may still have had the step in hand, but the umpire has been told that play has stopped.
        return "The campaign is set aside."
    if windows.open_in(session, campaign):
        # An order filed since the step was worked out would otherwise have a receipt and no effect.
        return "A window is still open."
    return "The deadline has not come." if windows.awaited_until(session, now, campaign) > now else ""


def commit(
    session: Session, now: datetime, campaign: CampaignRow, entry: Entry, automatic: Collection[str] = ()
) -> Step:
    """Makes the entry the head of a locked campaign. `automatic` applies to seats that appear in it first."""
    parent_hash, latest = _parent(session, campaign, entry)
    if entry.hash != entry_hash(parent_hash, entry):
        raise Refusal(grpc.StatusCode.INVALID_ARGUMENT, "The entry's hash does not follow from its parent's.")
    step, seats = Step.FromString(entry.step), seats_of(session, campaign.id)
    campaign.stand = campaign.stand if step.HasField("ruling") else entry.seq
    campaign.held_at = campaign.held_at or entry.seq if step.world.HasField("held") else 0
    _store(session, campaign, entry, latest)
    campaign.head, campaign.head_hash, campaign.ended = entry.seq, entry.hash, step.world.HasField("result")
    campaign.failures, campaign.amendment = 0, step.world.amendment.SerializeToString()

    woken = [window.seat for window in step.windows]
    for name in [*(seat.id for seat in step.world.seats), *(name for name in woken if name == UMPIRE_SEAT)]:
        if name not in seats:
            seats[name] = SeatRow(campaign=campaign.id, seat=name, automatic=name in automatic)
            session.add(seats[name])
    if len(set(woken)) < len(woken) or not seats.keys() >= {*woken, *(report.seat for report in step.reports)}:
        raise Refusal(grpc.StatusCode.INVALID_ARGUMENT, "The step names an unknown seat, or wakes one twice.")

    reports.store(session, campaign, step.reports)
    if step.HasField("ruling"):
        rulings.take_effect(session, campaign, seats, step)
    for name in seats if campaign.ended else woken:
        reports.release(session, seats[name])
    for window in step.windows:
        windows.open_for(session, now, campaign, seats[window.seat], window)
    if step.HasField("ruling"):
        windows.review(session, now, campaign)
    else:
        stopped = campaign.ended or campaign.held_at or any(not seats[name].automatic for name in woken)
        campaign.due_since = None if stopped else now
    return step


def _parent(session: Session, campaign: CampaignRow, entry: Entry) -> tuple[bytes, dict[str, int]]:
    if campaign.head == 0:
        if entry.parent:
            raise Refusal(grpc.StatusCode.INVALID_ARGUMENT, "The first entry has no parent.")
        return campaign.head_hash, {}
    ((parent_hash, latest),) = _PARENT.all(session, campaign=campaign.id, seq=entry.parent)
    return parent_hash, dict(latest)


def _store(session: Session, campaign: CampaignRow, entry: Entry, latest: dict[str, int]) -> None:
    numbered = list(enumerate(entry.pictures, campaign.pictures + 1))
    key = dict(campaign=campaign.id, seq=entry.seq)
    latest = latest | {stored.station: number for number, stored in numbered}
    connection = session.connection()
    row = dict(key, parent=entry.parent, hash=entry.hash, step=entry.step, latest=latest, stand=campaign.stand)
    connection.execute(_ADD_ENTRY, row)
    pictures = [
        dict(
            key,
            number=number,
            station=stored.station,
            minute=Picture.FromString(stored.picture).minute,
            picture=stored.picture,
        )
        for number, stored in numbered
    ]
    if pictures:
        connection.execute(_ADD_PICTURES, pictures)
    campaign.pictures += len(pictures)
