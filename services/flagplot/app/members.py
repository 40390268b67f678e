"""Commands with which a member signs in and sees to his own affairs, and the host keeps the roll."""

from enum import StrEnum
from typing import Annotated

import typer

from flagplot.app.client import USUAL_SERVER, Server, Token, club_at
from flagplot.app.terminal import columns, say

commands = typer.Typer()
roll = typer.Typer(help="For the host: invite members, and keep the roll.", no_args_is_help=True)
tokens = typer.Typer(help="Make and revoke your own tokens.", no_args_is_help=True)
commands.add_typer(roll, name="member")
commands.add_typer(tokens, name="token")

Who = Annotated[str, typer.Argument(help="His name or address.")]


class Rank(StrEnum):
    host = "host"
    umpire = "umpire"
    player = "player"
    spectator = "spectator"


@commands.command("sign-in")
def sign_in(
    link: Annotated[str, typer.Argument(help="An invitation or a mailed link; or your address, to be mailed one.")],
    label: Annotated[str, typer.Option(help="What the token is for.")] = "The flagplot command",
    server: Server = USUAL_SERVER,
) -> None:
    """Exchange an invitation for a token, which is printed."""
    from flagplot.api.v1.members_pb2 import RequestSignInRequest, SignInRequest

    if "@" in link:
        with club_at(server, "nobody") as club:
            club.RequestSignIn(RequestSignInRequest(email=link))
        say("If that is a member's address, a link is on its way. Give it to this command.")
    else:
        with club_at(server, link) as club:
            say(club.SignIn(SignInRequest(label=label)).token)


@commands.command()
def home(server: Server = USUAL_SERVER, token: Token = "") -> None:
    """List your campaigns, and what waits on you."""
    from flagplot.api.v1.campaign_pb2 import Role
    from flagplot.api.v1.members_pb2 import GetHomeRequest
    from flagplot.app.printouts import local

    with club_at(server, token) as club:
        mine = club.GetHome(GetHomeRequest())
    rows = [
        (
            place.suffix,
            place.campaign.title,
            place.seat.title or Role.Name(place.role).capitalize(),
            "; ".join(
                wait.words + (f" (deadline {local(wait.deadline)})" if wait.HasField("deadline") else "")
                for wait in place.waits
            )
            or ("Ended" if place.campaign.ended else ""),
        )
        for place in sorted(mine.places, key=lambda place: (not place.waits, place.campaign.ended))
    ]
    say(*(f"{wait.words}." for wait in mine.waits), *columns(rows, indent=""))
    say("A member adds a place to his token: --token $FLAGPLOT_TOKEN@..." if rows else "You have no campaigns.")


@commands.command()
def profile(
    mail: Annotated[str | None, typer.Option(help="notices, full (with reports and read-backs) or none.")] = None,
    time_zone: Annotated[str | None, typer.Option(help="For the times in your mail, as in Europe/London.")] = None,
    server: Server = USUAL_SERVER,
    token: Token = "",
) -> None:
    """Show or change what mail you get."""
    from flagplot.api.v1.members_pb2 import UpdateProfileRequest

    with club_at(server, token) as club:
        me = club.UpdateProfile(UpdateProfileRequest(mail=mail, time_zone=time_zone)).member
    told = {"Name": me.name, "Address": me.email, "Mail": me.mail, "Time zone": me.time_zone or "each campaign's"}
    say(*columns(told.items(), indent=""))


@tokens.command("list")
def list_tokens(server: Server = USUAL_SERVER, token: Token = "") -> None:
    """List where you are signed in."""
    from flagplot.api.v1.members_pb2 import ListTokensRequest
    from flagplot.app.printouts import local

    with club_at(server, token) as club:
        held = club.ListTokens(ListTokensRequest()).tokens
    say(*columns(((each.id, local(each.created_at), each.label + " (this one)" * each.current) for each in held), ""))


@tokens.command()
def create(
    label: Annotated[str, typer.Argument(help="What it is for.")], server: Server = USUAL_SERVER, token: Token = ""
) -> None:
    """Print another token, for another browser, or a program that is to act as you everywhere."""
    from flagplot.api.v1.members_pb2 import CreateTokenRequest

    with club_at(server, token) as club:
        say(club.CreateToken(CreateTokenRequest(label=label)).token)


@tokens.command()
def revoke(
    which: Annotated[str, typer.Argument(metavar="ID", help="From `flagplot token list`.")],
    server: Server = USUAL_SERVER,
    token: Token = "",
) -> None:
    """Stop one of your tokens working."""
    from flagplot.api.v1.members_pb2 import RevokeTokenRequest

    with club_at(server, token) as club:
        club.RevokeToken(RevokeTokenRequest(id=which))
    say("It no longer works.")


@roll.command("list")
def list_members(server: Server = USUAL_SERVER, token: Token = "") -> None:
    """List the members."""
    from flagplot.api.v1.campaign_pb2 import Role
    from flagplot.api.v1.members_pb2 import ListMembersRequest

    with club_at(server, token) as club:
        members = club.ListMembers(ListMembersRequest()).members
    say(*columns(((each.name, Role.Name(each.role).lower(), each.email) for each in members), indent=""))


@roll.command()
def invite(
    name: Annotated[str, typer.Argument(help="A new member's name, or that of one who has lost his way in.")],
    email: Annotated[str, typer.Argument(help="Optional.")] = "",
    role: Annotated[Rank, typer.Option(case_sensitive=False)] = Rank.player,
    server: Server = USUAL_SERVER,
    token: Token = "",
) -> None:
    """Invite a member."""
    from flagplot.api.v1.campaign_pb2 import Role
    from flagplot.api.v1.members_pb2 import InviteMemberRequest

    with club_at(server, token) as club:
        invited = club.InviteMember(InviteMemberRequest(name=name, email=email, role=Role.Value(role.upper())))
    say(
        f"{invited.member.name} is invited"
        + f", and a link is on its way to {invited.member.email}" * invited.mailed
        + "."
    )
    if invited.invitation:
        say(
            "This works once, within 14 days, pasted on the home page or given to `flagplot sign-in`:",
            invited.invitation,
        )


@roll.command()
def change(
    member: Who,
    name: str | None = None,
    email: str | None = None,
    role: Annotated[Rank | None, typer.Option(case_sensitive=False)] = None,
    sign_out: Annotated[bool, typer.Option("--sign-out", help="Revoke all his tokens.")] = False,
    server: Server = USUAL_SERVER,
    token: Token = "",
) -> None:
    """Change a member's name, address or role, or sign him out everywhere."""
    from flagplot.api.v1.campaign_pb2 import Role
    from flagplot.api.v1.members_pb2 import UpdateMemberRequest

    with club_at(server, token) as club:
        changes = UpdateMemberRequest(
            member=member,
            name=name,
            email=email,
            role=Role.Value(role.upper() if role else "ROLE_UNSPECIFIED"),
            sign_out=sign_out,
        )
        say(f"Done for {club.UpdateMember(changes).member.name}.")


@roll.command()
def remove(member: Who, server: Server = USUAL_SERVER, token: Token = "") -> None:
    """Take a member off the roll. His seats fall vacant, and the orders that he has filed stand."""
    from flagplot.api.v1.members_pb2 import RemoveMemberRequest

    with club_at(server, token) as club:
        club.RemoveMember(RemoveMemberRequest(member=member))
    say(f"{member} has left the club.")
