"""What a player and the umpire can do about time (NCC 5.3)."""

from datetime import UTC, datetime, timedelta

from flagplot.api.v1 import deadlines_pb2 as api
from flagplot.api.v1.orders_pb2 import Window
from flagplot.club import calendar, limits, playing
from flagplot.club.denials import Invalid, Untimely, blaming, untimely_on
from flagplot.club.game import Game, Sitting, briefing_for, game_of, sit
from flagplot.club.ports import Club
from flagplot.club.tables import PlaceRow, TokenRow
from flagplot.club.views.orders import receipt_view
from flagplot.engine.v1 import deadlines_pb2 as log
from flagplot.engine.v1.eventlog_pb2 import ListRevisedRequest
from flagplot.runtime.database import reading

_WEEK = 7
_FURTHEST = timedelta(days=366)
_CLOSED = "Window {} is not open, so its deadline cannot be changed."


@blaming("days")
def extend_deadline(club: Club, sitting: Sitting, request: api.ExtendDeadlineRequest) -> api.ExtendDeadlineResponse:
    """Only this seat's window changes, so no other player can tell who asked, or that anyone did."""
    if not 0 <= request.days <= _WEEK:
        raise Invalid(f"An extension is from 1 to {_WEEK} days (NCC 5.3). For more, ask the umpire.")
    window = sitting.shown.window
    if not sitting.orders_wanted or request.window != window.number:
        raise Untimely(f"Window {request.window} is not open, so it cannot be extended.")
    if not window.HasField("deadline"):
        raise Untimely("Your window has no deadline: it stays open until you are ready.")
    if not (request.of_umpire or window.timing.extension_days or window.timing.extension_days_left):
        raise Untimely("A stop in a battle is not extended automatically. You can ask the umpire for more time.")
    if request.of_umpire and not _has_umpire(club, sitting.campaign.id):
        raise Untimely(
            "This campaign has no umpire to ask, so your deadline stands."
            " The host can appoint one, or you can hand your seat to a stand-in (NCC 5.3)."
        )
    extension = log.ExtendRequest(
        campaign=sitting.campaign.id,
        seat=sitting.seat,
        window=request.window,
        days=request.days or _WEEK,
        of_umpire=request.of_umpire,
    )
    with untimely_on(_CLOSED.format(request.window)):
        club.log.Extend(extension)
    return api.ExtendDeadlineResponse(window=_window(club, sitting.campaign.id, sitting.seat))


def _has_umpire(club: Club, campaign: str) -> bool:
    """A member, or the holder of a link."""
    with reading(club.database) as session:
        return bool(session.get(PlaceRow, (campaign, "")) or session.get(TokenRow, (campaign, "")))


@blaming("local_time")
def move_deadline(club: Club, game: Game, request: api.MoveDeadlineRequest) -> api.MoveDeadlineResponse:
    with blaming("seat"):
        seat = briefing_for(game.charter.briefings, request.seat).seat
    move = log.MoveDeadlineRequest(campaign=game.campaign.id, seat=seat, window=request.window)
    if request.local_time.strip():
        with blaming("time_zone"):
            time_zone = calendar.zone_named(request.time_zone) or game.campaign.closing.time_zone
        now, at_once = datetime.now(UTC), request.local_time.strip().lower() == "now"
        deadline = now if at_once else calendar.moment_in(request.local_time, time_zone)
        if not now <= deadline < now + _FURTHEST:
            clock = calendar.in_words(now, time_zone)
            raise Invalid(f'A deadline must be "now", or within the next year. The time is {clock}.')
        if game.paused:
            raise Untimely("No deadline runs while the campaign is paused. Resume it first.")
        move.deadline.FromDatetime(deadline)
    if seat in game.automatic_seats:
        raise Untimely("The automatic admiral holds that seat, and has no deadline.")
    with untimely_on(_CLOSED.format(request.window)):
        club.log.MoveDeadline(move)
    return api.MoveDeadlineResponse(window=_window(club, game.campaign.id, seat))


def set_deadlines(club: Club, game: Game, request: api.SetDeadlinesRequest) -> api.SetDeadlinesResponse:
    hours = limits.within(request.window_hours, "a window's hours", limits.WINDOW_HOURS, field="window_hours")
    closing = calendar.closing_in(request.closing)
    club.log.SetDeadlines(log.SetDeadlinesRequest(campaign=game.campaign.id, window_hours=hours, closing=closing))
    return api.SetDeadlinesResponse(campaign=game_of(club, game.campaign.id).campaign)


def set_paused(club: Club, game: Game, request: api.SetPausedRequest) -> api.SetPausedResponse:
    if game.campaign.ended:
        raise Untimely("The game has ended.")
    club.log.SetPaused(log.SetPausedRequest(campaign=game.campaign.id, paused=request.paused))
    return api.SetPausedResponse()


def list_revisions(club: Club, sitting: Sitting, request: api.ListRevisionsRequest) -> api.ListRevisionsResponse:
    latest = sitting.shown.window
    reply = api.ListRevisionsResponse(
        window=limits.within(request.window, "your window", latest.number, field="window") or latest.number
    )
    if reply.window < latest.number or latest.HasField("receipt"):
        asked = ListRevisedRequest(campaign=sitting.campaign.id, seat=sitting.seat, window=reply.window)
        for revision in club.log.ListRevised(asked).revisions:
            reply.revisions.add(receipt=receipt_view(revision.receipt), text=revision.text)
    return reply


def _window(club: Club, campaign: str, seat: str) -> Window:
    return playing.seat_of(club, sit(club, game_of(club, campaign), seat)).window
