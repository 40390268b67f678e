"""Commands with which a host founds campaigns and an umpire runs them."""

from pathlib import Path
from typing import Annotated

import typer

from flagplot.app.client import USUAL_SERVER, Server, Token, club_at
from flagplot.app.complaint import Complaint
from flagplot.app.scenarios import standing_alone
from flagplot.app.terminal import columns, harmless, read_text, say

commands = typer.Typer()
campaign_commands = typer.Typer(help="Found campaigns, and hand out their seats.", no_args_is_help=True)
commands.add_typer(campaign_commands, name="campaign")

ClosesAt = Annotated[str, typer.Option(metavar="HH:MM", help="Round each deadline up to this local time.")]
Days = Annotated[list[str] | None, typer.Option("--on", metavar="DAY", help="Close only on this day; may be repeated.")]
Waits = Annotated[bool, typer.Option("--wait-for-deadline", help="Do not run on as soon as all are ready.")]
TimeZone = Annotated[str, typer.Option(help="As in Europe/London. By default, UTC.")]
ByMail = Annotated[bool, typer.Option("--by-mail", help="He plays by email, and has asked for full reports.")]
SeatId = Annotated[str, typer.Argument(help="The seat's id, as `flagplot campaign seats` shows it.")]


@campaign_commands.command()
def scenarios(server: Server = USUAL_SERVER, token: Token = "") -> None:
    """For the host or an umpire: list the scenarios that the club offers, with their seats."""
    from flagplot.api.v1.club_pb2 import ListScenariosRequest

    with club_at(server, token) as club:
        offered = club.ListScenarios(ListScenariosRequest()).scenarios
    rows = [(each.name, each.title, f"seats: {', '.join(seat.id for seat in each.seats)}") for each in offered]
    say(*columns(rows, indent=""))


@campaign_commands.command()
def create(
    scenario: Annotated[str, typer.Argument(help="A bundled scenario's name, or a .yaml file.")],
    title: Annotated[str, typer.Option(help="By default, the scenario's.")] = "",
    automatic: Annotated[
        list[str] | None, typer.Option(metavar="SEAT", help="A seat for the automatic admiral; may be repeated.")
    ] = None,
    window_hours: Annotated[
        int, typer.Option(min=0, max=9_999, help="How long a seat has for its orders; 0 is no limit.")
    ] = 0,
    closes_at: ClosesAt = "",
    days: Days = None,
    time_zone: TimeZone = "",
    waits: Waits = False,
    player: Annotated[
        list[str] | None, typer.Option(metavar="SEAT=MEMBER", help="A member for a seat; may be repeated.")
    ] = None,
    umpire: Annotated[str, typer.Option(metavar="MEMBER", help="By default you, unless you play.")] = "",
    coaching: Annotated[bool, typer.Option("--coaching", help="Point out orders that are legal but unwise.")] = False,
    battles: Annotated[
        str, typer.Option(help="automatic, played, or ask the umpire each time. By default, as the scenario has it.")
    ] = "",
    least_ships: Annotated[int, typer.Option(min=0, max=9_999, help="With --battles: fewer are automatic.")] = 8,
    stop_minutes: Annotated[
        int, typer.Option(min=0, max=9_999, help="With --battles: the time for each stop; 0 is no limit.")
    ] = 5,
    most_stops: Annotated[
        int, typer.Option(min=0, max=9_999, help="With --battles: a seat's stops in one action.")
    ] = 30,
    seed: Annotated[
        str, typer.Option(help="For a repeatable trial. Players can find a short one from its hash, and so every roll.")
    ] = "",
    server: Server = USUAL_SERVER,
    token: Token = "",
) -> None:
    """For the host or an umpire: found a campaign, and print its tokens."""
    from flagplot.api.v1.campaign_pb2 import BattleTerms, Closing
    from flagplot.api.v1.club_pb2 import CreateCampaignRequest

    path = Path(scenario)
    with club_at(server, token) as club:
        request = CreateCampaignRequest(
            title=title, automatic_seats=automatic, window_hours=window_hours, coaching=coaching, seed=seed
        )
        request.MergeFrom(
            CreateCampaignRequest(
                umpire=umpire, closing=Closing(time_zone=time_zone, at=closes_at, days=days, waits=waits)
            )
        )
        for seat, equals, member in (each.partition("=") for each in player or ()):
            if not equals:
                raise Complaint(f'Write --player as SEAT=MEMBER, and not "{harmless(seat)}".')
            request.players.add(seat=seat, member=member)
        if battles:
            terms = dict(least_ships=least_ships, stop_minutes=stop_minutes, most_stops=most_stops)
            request.battles.CopyFrom(BattleTerms(way=battles.lower(), **terms))
        if path.suffix or path.name != scenario or scenario == "-":
            request.scenario_yaml = standing_alone(path)
        else:
            request.scenario = scenario
        created = club.CreateCampaign(request)
    seats = [
        (each.seat.id, each.token, each.seat.title + " (automatic)" * each.seat.automatic)
        for each in created.seats
        if each.token
    ]
    say(f"Founded {created.campaign.title}, with the id {created.campaign.id}.")
    if created.umpire_token:
        say(
            *columns([("umpire", created.umpire_token, "The umpire"), *seats]),
            "Give each token to its holder alone. They cannot be shown again, only replaced.",
        )
    if player or umpire:
        say("Its members will find it with `flagplot home`.")


@campaign_commands.command("list")
def list_campaigns(server: Server = USUAL_SERVER, token: Token = "") -> None:
    """For the host: list the club's campaigns."""
    from flagplot.api.v1.club_pb2 import ListCampaignsRequest
    from flagplot.app.printouts import local

    with club_at(server, token) as club:
        campaigns = club.ListCampaigns(ListCampaignsRequest()).campaigns
    rows = [(each.id, local(each.created_at), "ended" if each.ended else "in play", each.title) for each in campaigns]
    say(*columns(rows, indent="") or ["There are no campaigns. Found one with `flagplot campaign create`."])


@campaign_commands.command("umpire-token")
def umpire_token(
    campaign: Annotated[str, typer.Argument(help="The campaign's id.")],
    server: Server = USUAL_SERVER,
    token: Token = "",
) -> None:
    """For the host: print a new token for a campaign's umpire. The old one stops working."""
    from flagplot.api.v1.club_pb2 import ReplaceUmpireTokenRequest

    with club_at(server, token) as club:
        say(club.ReplaceUmpireToken(ReplaceUmpireTokenRequest(campaign=campaign)).token)


@campaign_commands.command()
def seats(server: Server = USUAL_SERVER, token: Token = "") -> None:
    """For the umpire: list the seats, and who is awaited."""
    from flagplot.api.v1.club_pb2 import ListSeatsRequest
    from flagplot.app import printouts

    with club_at(server, token) as club:
        say(*printouts.seats(list(club.ListSeats(ListSeatsRequest()).seats)))


@campaign_commands.command("seat-token")
def seat_token(seat: SeatId, server: Server = USUAL_SERVER, token: Token = "") -> None:
    """For the umpire: print a new token for a seat. The old one stops working."""
    from flagplot.api.v1.club_pb2 import ReplaceSeatTokenRequest

    with club_at(server, token) as club:
        say(club.ReplaceSeatToken(ReplaceSeatTokenRequest(seat=seat)).token)


@campaign_commands.command("automatic")
def set_automatic(
    seat: SeatId,
    on: Annotated[bool, typer.Option("--on/--off", help="Give the seat to him, or take it back.")] = True,
    server: Server = USUAL_SERVER,
    token: Token = "",
) -> None:
    """For the umpire, or a player for his own: give a seat to the automatic admiral. Filed orders stand."""
    from flagplot.api.v1.club_pb2 import SetAutomaticRequest

    with club_at(server, token) as club:
        club.SetAutomatic(SetAutomaticRequest(seat=seat, automatic=on))
    say(f"The seat {seat} is now {'the automatic admiral' if on else 'its player'}'s.")


@campaign_commands.command("hand-over")
def hand_over(
    seat: SeatId,
    member: Annotated[str, typer.Argument(help="His name or address.")],
    by_mail: ByMail = False,
    server: Server = USUAL_SERVER,
    token: Token = "",
) -> None:
    """For the umpire, or a player for his own: give a seat to a member."""
    from flagplot.api.v1.members_pb2 import HandOverSeatRequest

    with club_at(server, token) as club:
        holder = club.HandOverSeat(HandOverSeatRequest(seat=seat, member=member, by_mail=by_mail)).holder
    say(f"The seat {seat} is now {holder}'s. Orders already filed stand until he revises them.")


@campaign_commands.command()
def appoint(
    campaign: Annotated[str, typer.Argument(help="The campaign's id.")],
    member: Annotated[str, typer.Argument(help="His name or address.")],
    server: Server = USUAL_SERVER,
    token: Token = "",
) -> None:
    """For the host: make a member a campaign's umpire, in place of any other."""
    from flagplot.api.v1.members_pb2 import AppointUmpireRequest

    with club_at(server, token) as club:
        club.AppointUmpire(AppointUmpireRequest(campaign=campaign, member=member))
    say(f"{member} is now its umpire.")


@campaign_commands.command()
def enter(
    seat: SeatId,
    file: Annotated[Path, typer.Argument(help="The whole email, or - for the standard input.")],
    confirm: Annotated[
        bool, typer.Option("--confirm", help="File the orders found. Without it, only show them.")
    ] = False,
    ready: Annotated[bool, typer.Option("--ready/--not-ready", help="Close his window, or leave it open.")] = True,
    server: Server = USUAL_SERVER,
    token: Token = "",
) -> None:
    """For the umpire: find a player's orders in his email, and file them for him."""
    from flagplot.api.v1.by_mail_pb2 import EnterOrdersRequest, FindOrdersRequest
    from flagplot.app import printouts

    with club_at(server, token) as club:
        found = club.FindOrders(FindOrdersRequest(seat=seat, message=read_text(file)))
        say(*columns((line.kind, line.text) for line in found.lines), "", *found.warnings)
        if found.faults:
            orders = found.text.splitlines()
            raise Complaint(harmless("\n".join(f"{orders[each.line - 1]}\n  {each.text}" for each in found.faults)))
        if not found.text:
            raise Complaint("Nothing was filed.")
        say("Read-back", *printouts.indented(found.read_back))
        if not confirm:
            say("Nothing is filed yet. If that is right, run this again with --confirm.")
            return
        entered = club.EnterOrders(EnterOrdersRequest(seat=seat, window=found.window, text=found.text, ready=ready))
    sent = f"The read-back goes to {entered.mailed_to}." if entered.mailed_to else "Send him the read-back yourself."
    say(printouts.receipt(entered.receipt), sent)


@campaign_commands.command()
def retry(server: Server = USUAL_SERVER, token: Token = "") -> None:
    """For the umpire: try again a campaign that was set aside because its step kept failing."""
    from flagplot.api.v1.club_pb2 import RetryCampaignRequest

    with club_at(server, token) as club:
        club.RetryCampaign(RetryCampaignRequest())
    say("Its step will be tried again.")


@commands.command()
def export(
    out: Annotated[Path | None, typer.Option(help="The file to write. By default it is named for the game.")] = None,
    server: Server = USUAL_SERVER,
    token: Token = "",
) -> None:
    """Save a whole campaign as one file. A player may do so once it has ended."""
    from flagplot.api.v1.club_pb2 import ExportCampaignRequest

    with club_at(server, token) as club:
        exported = club.ExportCampaign(ExportCampaignRequest())
    path = out or Path(Path(exported.file_name).name)
    try:
        with path.open("wb" if out else "xb") as file:
            file.write(exported.content)
    except OSError as error:
        raise Complaint(f"{path} cannot be written: {error.strerror}. Name a file with --out.") from None
    say(f"Wrote {path}.")
