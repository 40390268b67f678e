"""What a seat reads."""

from collections.abc import Sequence
from functools import lru_cache

from flagplot.api.v1 import campaign_pb2
from flagplot.api.v1 import club_pb2 as api
from flagplot.api.v1.reports_pb2 import BattlePlot, Report
from flagplot.club import desks, limits
from flagplot.club.denials import Invalid, Missing
from flagplot.club.game import Sitting
from flagplot.club.ports import Club
from flagplot.club.proposals.waiting import proposal_awaits
from flagplot.club.views.bridge import bridge_view
from flagplot.club.views.briefing import seat_briefing
from flagplot.club.views.campaign import seat_name
from flagplot.club.views.chart import chart_view
from flagplot.club.views.orders import window_view
from flagplot.club.views.picture import picture_view
from flagplot.club.views.reports import as_reckoned, frames, report_view
from flagplot.club.views.signals import commanders_view, conference
from flagplot.club.views.words import game_time
from flagplot.engine.v1 import eventlog_pb2 as log
from flagplot.engine.v1.eventlog_pb2_grpc import EventLogServiceStub
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.rules.theatre import Theatre
from flagplot.runtime.database import writing

_PLOTTED_MIN = 30


def get_status(club: Club, sitting: Sitting, request: api.GetStatusRequest) -> api.GetStatusResponse:
    seat = seat_of(club, sitting)
    status = api.GetStatusResponse(
        role=campaign_pb2.PLAYER, campaign=sitting.campaign, seat=seat, state=seat.state, time=seat.time
    )
    status.campaign.ended = sitting.ended
    status.proposal_awaits = not sitting.ended and proposal_awaits(club, sitting.campaign.id, sitting.seat)
    return status


def seat_of(club: Club, sitting: Sitting) -> campaign_pb2.Seat:
    shown = sitting.shown
    seat = seat_name(sitting.theatre.setting, sitting.briefing, sitting.automatic)
    seat.state = campaign_pb2.ORDERS_WANTED if sitting.orders_wanted else campaign_pb2.WAITING
    if sitting.ended:
        seat.state = campaign_pb2.ENDED
    seat.time.CopyFrom(game_time(sitting.theatre, shown.picture.minute))
    if shown.HasField("window"):
        seat.window.CopyFrom(window_view(shown.window, sitting.orders_wanted, desks.read_back(club, sitting)))
        seat.window.conference.extend(() if sitting.ended else conference(sitting.seat, shown))
        seat.window.lesson = "".join(sitting.briefing.lessons[shown.window.number - 1 : shown.window.number])
    if sitting.theatre.setting.preset == Setting.NW and seat.window.alarms:
        seat.window.ClearField("alarms")
    seat.last_report, seat.read_through = shown.last_report, sitting.desk.read_through
    seat.unread = _unread(club.log, sitting.campaign.id, sitting.seat, seat.read_through, seat.last_report)
    return seat


@lru_cache(maxsize=4_096)
def _unread(eventlog: EventLogServiceStub, campaign: str, seat: str, read_through: int, last: int) -> int:
    """A report's number is never reused, so the answer never changes."""
    count = 0
    for first in range(read_through + 1, last + 1, limits.PAGE_SIZE):
        end = min(last, first + limits.PAGE_SIZE - 1)
        page = eventlog.ListReports(log.ListReportsRequest(campaign=campaign, seat=seat, first=first, last=end))
        count += sum(numbered.report.news.kind != News.SENT for numbered in page.reports)
    return count


def get_chart(club: Club, sitting: Sitting, request: api.GetChartRequest) -> api.GetChartResponse:
    return _chart_response(sitting.theatre)


@lru_cache(maxsize=8)
def _chart_response(theatre: Theatre) -> api.GetChartResponse:
    return api.GetChartResponse(chart=chart_view(theatre))


def get_briefing(club: Club, sitting: Sitting, request: api.GetBriefingRequest) -> api.GetBriefingResponse:
    memorandum = sitting.shown.window.orders.memorandum or sitting.desk.memorandum
    briefing = seat_briefing(sitting.theatre, sitting.briefing, sitting.shown.picture, memorandum)
    return api.GetBriefingResponse(briefing=briefing)


def get_picture(club: Club, sitting: Sitting, request: api.GetPictureRequest) -> api.GetPictureResponse:
    window = sitting.shown.window.window if sitting.orders_wanted else None
    picture = picture_view(sitting.theatre, sitting.briefing, sitting.shown.picture, window, sitting.signal_stations)
    picture.commanders.extend(commanders_view(sitting.shown.picture, sitting.shown.window.window.company))
    return api.GetPictureResponse(picture=picture)


def list_reports(club: Club, sitting: Sitting, request: api.ListReportsRequest) -> api.ListReportsResponse:
    size = (
        limits.within(request.page_size, "the page size", limits.PAGE_SIZE, field="page_size") or limits.USUAL_PAGE_SIZE
    )
    if request.before < 0 or request.after < 0:
        raise Invalid(
            "Reports are numbered from 1, so neither `before` nor `after` can be negative.",
            "before" if request.before < 0 else "after",
        )
    latest = sitting.shown.last_report
    last = min(latest, request.before - 1) if request.before else latest
    first = request.after + 1 if request.HasField("after") else max(1, last - size + 1)
    page = _released(club, sitting, first, min(last, first + size - 1))
    return api.ListReportsResponse(reports=[_line(sitting, numbered) for numbered in page], last_report=latest)


def mark_read(club: Club, sitting: Sitting, request: api.MarkReadRequest) -> api.MarkReadResponse:
    through = limits.within(request.through, "the last report read", sitting.shown.last_report, field="through")
    with writing(club.database) as session:
        desk = desks.locked(session, sitting)
        desk.read_through = max(desk.read_through, through)
    unread = _unread(club.log, sitting.campaign.id, sitting.seat, desk.read_through, sitting.shown.last_report)
    return api.MarkReadResponse(unread=unread)


def get_battle_plot(club: Club, sitting: Sitting, request: api.GetBattlePlotRequest) -> api.GetBattlePlotResponse:
    found = _released(club, sitting, request.report, request.report)
    if not found or not (line := _line(sitting, found[0])).has_battle_plot:
        raise Missing(f"Your report {request.report} is not the despatch of an action.")
    despatch = found[0].report
    seen = club.log.ListPictures(
        log.ListPicturesRequest(
            campaign=sitting.campaign.id,
            station=despatch.from_station,
            from_minute=despatch.news.action_began_minute,
            to_minute=despatch.news.minute,
        )
    )
    plot = BattlePlot(report=line, frames=frames(sitting.theatre, seen.pictures))
    return api.GetBattlePlotResponse(plot=as_reckoned(plot, despatch.news.chart_error))


def get_bridge(club: Club, sitting: Sitting, request: api.GetBridgeRequest) -> api.GetBridgeResponse:
    if not sitting.on_the_bridge:
        return api.GetBridgeResponse()
    picture = sitting.shown.picture
    since = max(picture.action.began_minute, picture.minute - _PLOTTED_MIN)
    earlier = club.log.ListPictures(
        log.ListPicturesRequest(
            campaign=sitting.campaign.id, station=picture.station, from_minute=since, to_minute=picture.minute - 1
        )
    )
    return api.GetBridgeResponse(bridge=bridge_view(sitting.theatre, picture, earlier.pictures))


def _released(club: Club, sitting: Sitting, first: int, last: int) -> Sequence[log.ListReportsResponse.Numbered]:
    if first > last:
        return []
    request = log.ListReportsRequest(campaign=sitting.campaign.id, seat=sitting.seat, first=first, last=last)
    return club.log.ListReports(request).reports


def _line(sitting: Sitting, numbered: log.ListReportsResponse.Numbered) -> Report:
    return report_view(sitting.theatre, numbered, sitting.desk.read_through)
