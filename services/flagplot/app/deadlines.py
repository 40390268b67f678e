"""Commands about time: a player's extension and his revisions, and the umpire's deadlines."""

from typing import TYPE_CHECKING, Annotated

import typer

from flagplot.app.campaigns import ClosesAt, Days, SeatId, TimeZone, Waits, campaign_commands
from flagplot.app.client import MOST_INT32, USUAL_SERVER, AsSeat, Server, Token, club_at
from flagplot.app.orders import order_commands
from flagplot.app.terminal import say

if TYPE_CHECKING:
    from flagplot.api.v1.orders_pb2 import Window

commands = typer.Typer()


@commands.command()
def extend(
    days: Annotated[int, typer.Argument(min=1, max=MOST_INT32, help="In all, for this window; up to 7.")] = 7,
    ask_umpire: Annotated[bool, typer.Option("--ask-umpire", help="Ask him for more than that.")] = False,
    server: Server = USUAL_SERVER,
    token: Token = "",
) -> None:
    """Put your deadline back by up to a week (NCC 5.3). No other player is told."""
    from flagplot.api.v1.club_pb2 import GetStatusRequest
    from flagplot.api.v1.deadlines_pb2 import ExtendDeadlineRequest

    with club_at(server, token) as club:
        number = club.GetStatus(GetStatusRequest()).seat.window.number
        window = club.ExtendDeadline(ExtendDeadlineRequest(window=number, days=days, of_umpire=ask_umpire)).window
    had = f"It has had {window.extension_days} of the 7 days that are always granted."
    say(_closes(window), "The umpire has been asked for more." if window.umpire_asked else had)


@order_commands.command()
def revisions(
    window: Annotated[int, typer.Option(min=0, max=MOST_INT32, help="By default, your latest.")] = 0,
    as_seat: AsSeat = "",
    server: Server = USUAL_SERVER,
    token: Token = "",
) -> None:
    """Show every revision of a window's orders. The last is the one that counts."""
    from flagplot.api.v1.deadlines_pb2 import ListRevisionsRequest
    from flagplot.app import printouts

    with club_at(server, token) as club:
        filed = club.ListRevisions(ListRevisionsRequest(window=window, as_seat=as_seat))
    for revision in filed.revisions:
        say(printouts.receipt(revision.receipt), *printouts.indented(revision.text))
    if not filed.revisions:
        say(f"No orders are filed in window {filed.window}.")


@campaign_commands.command()
def deadlines(
    window_hours: Annotated[int, typer.Argument(min=0, max=MOST_INT32, help="The least time for orders.")],
    closes_at: ClosesAt = "",
    days: Days = None,
    time_zone: TimeZone = "",
    waits: Waits = False,
    server: Server = USUAL_SERVER,
    token: Token = "",
) -> None:
    """For the umpire: set how long windows stay open, in place of the present terms."""
    from flagplot.api.v1.campaign_pb2 import Closing
    from flagplot.api.v1.deadlines_pb2 import SetDeadlinesRequest

    with club_at(server, token) as club:
        closing = Closing(time_zone=time_zone, at=closes_at, days=days, waits=waits)
        club.SetDeadlines(SetDeadlinesRequest(window_hours=window_hours, closing=closing))
    say("The terms are changed. `flagplot campaign seats` shows each deadline.")


@campaign_commands.command("move-deadline")
def move_deadline(
    seat: SeatId,
    local_time: Annotated[
        str, typer.Argument(help='As in "2027-03-28 21:00", or "now". Leave it out to decline a request.')
    ] = "",
    time_zone: Annotated[str, typer.Option(help="By default, the campaign's.")] = "",
    server: Server = USUAL_SERVER,
    token: Token = "",
) -> None:
    """For the umpire: set one seat's deadline."""
    from flagplot.api.v1.club_pb2 import GetStatusRequest
    from flagplot.api.v1.deadlines_pb2 import MoveDeadlineRequest

    with club_at(server, token) as club:
        number = club.GetStatus(GetStatusRequest(as_seat=seat)).seat.window.number
        move = MoveDeadlineRequest(seat=seat, window=number, local_time=local_time, time_zone=time_zone)
        say(_closes(club.MoveDeadline(move).window))


@campaign_commands.command()
def pause(server: Server = USUAL_SERVER, token: Token = "") -> None:
    """For the umpire: stop the turns and the deadlines."""
    _set_paused(server, token, True)
    say("The game is paused. Orders can still be filed.")


@campaign_commands.command()
def resume(server: Server = USUAL_SERVER, token: Token = "") -> None:
    """For the umpire: end a pause."""
    _set_paused(server, token, False)
    say("The game goes on, and each window has the time that it had left.")


def _set_paused(server: str, token: str, paused: bool) -> None:
    from flagplot.api.v1.deadlines_pb2 import SetPausedRequest

    with club_at(server, token) as club:
        club.SetPaused(SetPausedRequest(paused=paused))


def _closes(window: "Window") -> str:
    from flagplot.app.printouts import local

    closes = f"closes at {local(window.deadline)}" if window.HasField("deadline") else "has no deadline running"
    return f"Window {window.number} {closes}."
