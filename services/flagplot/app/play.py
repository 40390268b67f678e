"""Commands with which a player, or the umpire, reads his game."""

import time
from typing import Annotated

import typer

from flagplot.app.client import MOST_INT32, USUAL_SERVER, AsSeat, Server, Token, club_at
from flagplot.app.complaint import Complaint
from flagplot.app.service import Data, read_settings
from flagplot.app.terminal import say

commands = typer.Typer()

_POLL_S = 1


@commands.command()
def status(
    wait: Annotated[bool, typer.Option("--wait", help="First wait until orders are wanted or the game ends.")] = False,
    as_seat: AsSeat = "",
    server: Server = USUAL_SERVER,
    token: Token = "",
    data: Data = None,
) -> None:
    """Say who you are, whether orders are wanted, and how the game ended.

    For an operator, who has FLAGPLOT_SECRET and no token, or gives --data: show the services, workers, queues and
    stopped campaigns, and fail if any is in trouble.
    """
    if data or (not token and read_settings().secret):
        from flagplot.app.overview import report

        report(read_settings(), data)
        return
    if not token:
        raise Complaint(
            "Give your token with --token, or in FLAGPLOT_TOKEN. "
            "To see the services as their operator, set FLAGPLOT_SECRET, or name the club's folder with --data."
        )

    from flagplot.api.v1.campaign_pb2 import WAITING
    from flagplot.api.v1.club_pb2 import GetStatusRequest
    from flagplot.app import printouts

    with club_at(server, token) as club:
        while (shown := club.GetStatus(GetStatusRequest(as_seat=as_seat))).state == WAITING and wait:
            time.sleep(_POLL_S)
    say(*printouts.status(shown))


@commands.command()
def briefing(
    house_rules: Annotated[bool, typer.Option("--house-rules", help="With every house rule in full.")] = False,
    as_seat: AsSeat = "",
    server: Server = USUAL_SERVER,
    token: Token = "",
) -> None:
    """Read the situation, your objectives and the terms of victory."""
    from flagplot.api.v1.club_pb2 import GetBriefingRequest, GetChartRequest
    from flagplot.app import printouts

    with club_at(server, token) as club:
        told = club.GetBriefing(GetBriefingRequest(as_seat=as_seat)).briefing
        chart = club.GetChart(GetChartRequest(as_seat=as_seat)).chart
    say(*printouts.briefing(told, chart, house_rules))


@commands.command()
def picture(
    ships: Annotated[
        bool, typer.Option("--ships", help="List every ship, not only the damaged and the docked.")
    ] = False,
    as_seat: AsSeat = "",
    server: Server = USUAL_SERVER,
    token: Token = "",
) -> None:
    """Show your fleets, contacts, minefields, weather and claims. The umpire is shown the truth."""
    from flagplot.api.v1.club_pb2 import GetPictureRequest
    from flagplot.app import printouts

    with club_at(server, token) as club:
        say(*printouts.picture(club.GetPicture(GetPictureRequest(as_seat=as_seat)).picture, ships))


@commands.command()
def board(
    around: Annotated[str, typer.Argument(help="A zone or port for the middle. By default, your fleets are.")] = "",
    as_seat: AsSeat = "",
    server: Server = USUAL_SERVER,
    token: Token = "",
) -> None:
    """Draw the zones and their codes, with your fleets and contacts, and list the ports."""
    from flagplot.api.v1.club_pb2 import GetChartRequest, GetPictureRequest
    from flagplot.app import sketches

    with club_at(server, token) as club:
        chart = club.GetChart(GetChartRequest(as_seat=as_seat)).chart
        seen = club.GetPicture(GetPictureRequest(as_seat=as_seat)).picture
    say(*sketches.board(chart, seen, around))


@commands.command()
def battle(
    report: Annotated[int, typer.Argument(min=1, max=MOST_INT32, help="The number of the action's despatch.")],
    as_seat: AsSeat = "",
    server: Server = USUAL_SERVER,
    token: Token = "",
) -> None:
    """Follow an action move by move, as the sender of its despatch saw it."""
    from flagplot.api.v1.club_pb2 import GetBattlePlotRequest
    from flagplot.app import sketches

    with club_at(server, token) as club:
        say(*sketches.battle(club.GetBattlePlot(GetBattlePlotRequest(report=report, as_seat=as_seat)).plot))


@commands.command()
def reports(
    everything: Annotated[bool, typer.Option("--all", help="From the first, and not only the unread.")] = False,
    as_seat: AsSeat = "",
    server: Server = USUAL_SERVER,
    token: Token = "",
) -> None:
    """Read your new reports, and mark them read."""
    from flagplot.api.v1 import club_pb2 as api
    from flagplot.app import printouts

    with club_at(server, token) as club:
        seat = club.GetStatus(api.GetStatusRequest(as_seat=as_seat)).seat
        after, date = 0 if everything else seat.read_through, ""
        while page := club.ListReports(api.ListReportsRequest(after=after, page_size=500, as_seat=as_seat)).reports:
            for report in page:
                if report.time.date != date:
                    say(date := report.time.date)
                say(printouts.report(report))
            after = page[-1].number
        if not date:
            say("No new reports. Add --all to read the old ones.")
        elif not as_seat:
            club.MarkRead(api.MarkReadRequest(through=after))
