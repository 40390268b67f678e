"""Commands with which a player lets programs into his seat."""

from typing import Annotated

import typer

from flagplot.app.client import USUAL_SERVER, Server, Token, club_at
from flagplot.app.terminal import columns, say

commands = typer.Typer()
tools = typer.Typer(help="For a player: tokens that let a program into your seat alone.", no_args_is_help=True)
commands.add_typer(tools, name="tool")


@tools.command()
def add(
    label: Annotated[str, typer.Argument(help="What it is.")],
    read_only: Annotated[bool, typer.Option("--read-only", help="It can change nothing.")] = False,
    server: Server = USUAL_SERVER,
    token: Token = "",
) -> None:
    """Print a token for a program."""
    from flagplot.api.v1.tools_pb2 import CreateToolTokenRequest

    with club_at(server, token) as club:
        say(club.CreateToolToken(CreateToolTokenRequest(label=label, read_only=read_only)).token)


@tools.command("list")
def list_tools(server: Server = USUAL_SERVER, token: Token = "") -> None:
    """List the programs that are let in."""
    from flagplot.api.v1.tools_pb2 import ListToolTokensRequest
    from flagplot.app.printouts import local

    with club_at(server, token) as club:
        let_in = club.ListToolTokens(ListToolTokensRequest()).tools
    rows = [(each.id, local(each.created_at), each.label + " (read-only)" * each.read_only) for each in let_in]
    say(*columns(rows, "") if rows else ["No program is let into this seat."])


@tools.command()
def revoke(
    which: Annotated[str, typer.Argument(metavar="ID", help="From `flagplot tool list`.")],
    server: Server = USUAL_SERVER,
    token: Token = "",
) -> None:
    """Shut a program out."""
    from flagplot.api.v1.tools_pb2 import RevokeToolTokenRequest

    with club_at(server, token) as club:
        club.RevokeToolToken(RevokeToolTokenRequest(id=which))
    say("It no longer works.")
