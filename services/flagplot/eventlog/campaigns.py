"""Founding a campaign, and what it was founded on."""

import hashlib
from datetime import datetime

import grpc
from sqlalchemy.exc import IntegrityError
from sqlmodel import Session

from flagplot.engine.v1 import eventlog_pb2 as log
from flagplot.engine.v1.deadlines_pb2 import Closing
from flagplot.engine.v1.log_pb2 import Charter
from flagplot.engine.v1.world_pb2 import Amendment
from flagplot.eventlog.appending import commit
from flagplot.eventlog.leases import FAILURES_TO_SET_ASIDE
from flagplot.eventlog.lookup import find_campaign, seats_of
from flagplot.eventlog.tables import CampaignRow, CharterRow, EntryRow, Row, SettingRow
from flagplot.rules.chain import founding_hash
from flagplot.runtime.queries import the_row_at
from flagplot.runtime.service import Refusal


def found(session: Session, now: datetime, request: log.FoundRequest) -> log.FoundResponse:
    digest = hashlib.sha256(request.setting).digest()
    if Charter.FromString(request.charter).setting_digest != digest:
        raise Refusal(grpc.StatusCode.INVALID_ARGUMENT, "The charter names another Setting.")
    if not request.campaign or request.window_hours < 0 or request.entry.seq != 1:
        raise Refusal(
            grpc.StatusCode.INVALID_ARGUMENT, "A campaign needs an id, entry 1, and window hours of 0 or more."
        )
    campaign = CampaignRow(
        id=request.campaign, window_hours=request.window_hours, head_hash=founding_hash(request.charter), free_at=now
    )
    if not _add_if_new(session, campaign):
        if session.get_one(EntryRow, (request.campaign, 1)).hash != request.entry.hash:
            raise Refusal(grpc.StatusCode.ALREADY_EXISTS, "Another campaign has that id.")
        return log.FoundResponse()
    _add_if_new(session, SettingRow(digest=digest, setting=request.setting))
    session.add(CharterRow(campaign=campaign.id, charter=request.charter))
    step = commit(session, now, campaign, request.entry, automatic=request.automatic_seats)
    if not set(request.automatic_seats) <= {seat.id for seat in step.world.seats}:
        raise Refusal(grpc.StatusCode.NOT_FOUND, "There is no such seat.")
    return log.FoundResponse()


def _add_if_new(session: Session, row: Row) -> bool:
    """Leaves it to the database to say, since there is no row to lock against a rival."""
    try:
        with session.begin_nested():
            session.add(row)
    except IntegrityError:
        return False
    return True


def get_campaign(session: Session, request: log.GetCampaignRequest) -> log.GetCampaignResponse:
    campaign = find_campaign(session, request.campaign)
    return log.GetCampaignResponse(
        charter=the_row_at(session, CharterRow, campaign.id).charter,
        automatic_seats=sorted(name for name, seat in seats_of(session, campaign.id).items() if seat.automatic),
        window_hours=campaign.window_hours,
        head=campaign.head,
        head_hash=campaign.head_hash,
        ended=campaign.ended,
        amendment=Amendment.FromString(campaign.amendment) if campaign.amendment else None,
        closing=Closing.FromString(campaign.closing) if campaign.closing else None,
        holding=campaign.holding,
        paused=campaign.paused_at is not None,
        set_aside=campaign.failure if campaign.failures >= FAILURES_TO_SET_ASIDE else "",
    )


def get_setting(session: Session, request: log.GetSettingRequest) -> log.GetSettingResponse:
    row = session.get(SettingRow, request.digest)
    if row is None:
        raise Refusal(grpc.StatusCode.NOT_FOUND, "There is no such Setting.")
    return log.GetSettingResponse(setting=row.setting)
