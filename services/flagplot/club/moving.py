"""A campaign leaves the club as one file, or arrives as one. Its members, tokens and mail stay behind."""

import hashlib
import secrets
from datetime import UTC, datetime

import grpc
from sqlmodel import Session, select

from flagplot.api.v1 import club_pb2 as api
from flagplot.api.v1.files_pb2 import ImportCampaignRequest
from flagplot.club import calendar, hosting, limits
from flagplot.club.callers import Caller
from flagplot.club.denials import Invalid, blaming
from flagplot.club.game import Game
from flagplot.club.line_up import line_up
from flagplot.club.ports import Club
from flagplot.club.tables import CampaignRow, DeskRow, FilingRow
from flagplot.club.views.words import file_stem
from flagplot.engine.v1.deadlines_pb2 import Closing
from flagplot.engine.v1.eventlog_pb2 import FileRequest
from flagplot.engine.v1.log_pb2 import Charter, Export, Papers
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.runtime.database import reading, writing

_ON_A_DESK = ("draft", "bridge_draft", "memorandum", "read_through")


def export_campaign(club: Club, game: Game, request: api.ExportCampaignRequest) -> api.ExportCampaignResponse:
    name = file_stem(f"{game.campaign.title} {game.campaign.id}")
    content = club.export(game.campaign.id, _papers(club, game))
    return api.ExportCampaignResponse(content=content, file_name=f"{name}.flagplot")


def _papers(club: Club, game: Game) -> Papers:
    """Once the game has ended anyone may have the file, so it then holds no unsent drafts."""
    papers, campaign = Papers(title=game.campaign.title, coaching=game.campaign.coaching), game.campaign.id
    with reading(club.database) as session:
        desks = session.exec(select(DeskRow).filter_by(campaign=campaign)).all()
        filings = session.exec(select(FilingRow).filter_by(campaign=campaign)).all()
    for desk in sorted(desks, key=lambda desk: desk.seat):
        kept = ["memorandum"] if game.campaign.ended else _ON_A_DESK
        papers.desks.add(seat=desk.seat, **{name: getattr(desk, name) for name in kept})
    for each in sorted(filings, key=lambda each: (each.seat, each.window, each.key)):
        papers.calls.add(
            seat=each.seat,
            window=each.window,
            key=each.key,
            filed_as=FileRequest.FromString(each.request).key,
            sha256=each.call_sha256,
            read_back=each.read_back,
        )
    return papers


@blaming("content")
def import_campaign(club: Club, caller: Caller, request: ImportCampaignRequest) -> api.ImportCampaignResponse:
    """Whoever brings the file knows all that is in it, so he is its umpire."""
    if len(request.content) > limits.EXPORT_BYTES:
        raise Invalid(f"The file is larger than the limit of {limits.EXPORT_BYTES:,} bytes.")
    campaign = secrets.token_hex(6)
    try:
        whole = club.unpack(request.content, limits.UNPACKED_EXPORT_BYTES)
        setting, briefings = Setting.FromString(whole.setting), Charter.FromString(whole.charter).briefings
        title = limits.line(request.title, "the title", field="title") or limits.line(
            whole.papers.title, "the file's title"
        )
        limits.within(whole.proceedings.window_hours, "a window's hours", limits.WINDOW_HOURS)
        _check_closing(whole.proceedings.closing)
        people = line_up(club, caller, api.CreateCampaignRequest(), briefings, [])
        whole.proceedings.paused |= request.paused
        club.adopt(campaign, whole)
    except grpc.RpcError as error:
        if error.code() not in (grpc.StatusCode.INVALID_ARGUMENT, grpc.StatusCode.FAILED_PRECONDITION):
            raise
        raise Invalid(f"Nothing was imported. {error.details()}") from error
    row = CampaignRow(id=campaign, title=title, coaching=whole.papers.coaching, created_at=datetime.now(UTC))
    created = hosting.enrol(club, row, setting, briefings, people, whole.proceedings.automatic_seats)
    with writing(club.database) as session:
        _lay_out(session, campaign, whole)
    return api.ImportCampaignResponse(created=created)


def _check_closing(closing: Closing) -> None:
    """This machine may lack the time zone."""
    closing.time_zone = calendar.zone_named(closing.time_zone)
    limits.within(closing.minute, "the closing time's minute", 24 * 60 - 1)
    for weekday in closing.weekdays:
        limits.within(weekday, "a day of the week", 6)


def _lay_out(session: Session, campaign: str, whole: Export) -> None:
    desks = {desk.seat: desk for desk in session.exec(select(DeskRow).filter_by(campaign=campaign))}
    for kept in (kept for kept in whole.papers.desks if kept.seat in desks):
        for name in _ON_A_DESK:
            setattr(desks[kept.seat], name, getattr(kept, name))
    calls = {(call.seat, call.window, call.filed_as): call for call in whole.papers.calls if call.seat in desks}
    for filing in whole.proceedings.filings:
        filed = FileRequest.FromString(filing.request)
        filed.campaign = campaign
        if call := calls.pop((filed.seat, filed.window, filed.key), None):
            session.add(
                FilingRow(
                    campaign=campaign,
                    seat=call.seat,
                    window=call.window,
                    key=call.key,
                    call_sha256=call.sha256,
                    request=filed.SerializeToString(),
                    text_sha256=hashlib.sha256(filed.text.encode()).digest() if filed.HasField("orders") else None,
                    read_back=call.read_back,
                    acknowledged=True,
                )
            )
