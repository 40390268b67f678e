"""Commands for a played battle, and for the umpire's part in any battle."""

from pathlib import Path
from typing import Annotated

import typer

from flagplot.app.client import USUAL_SERVER, AsSeat, Server, Token, club_at
from flagplot.app.complaint import Complaint
from flagplot.app.terminal import read_text, say

commands = typer.Typer()


@commands.command()
def bridge(as_seat: AsSeat = "", server: Server = USUAL_SERVER, token: Token = "") -> None:
    """See a played battle from your bridge.

    Give its orders with `flagplot orders submit`:

    \b
    Battlecruisers: CP45 SR18 B1D on 3
    First Flotilla: SF TRS then TLS KX
    Moves: 3          # until the next stop
    Battle order: 2   # filed beforehand
    Bridge: leave     # by itself: the captains fight on
    """
    from flagplot.api.v1.club_pb2 import GetBridgeRequest
    from flagplot.app import battle_printouts

    with club_at(server, token) as club:
        seen = club.GetBridge(GetBridgeRequest(as_seat=as_seat))
    say(*battle_printouts.bridge(seen.bridge) if seen.HasField("bridge") else ["You are not in a played battle."])


@commands.command()
def battles(server: Server = USUAL_SERVER, token: Token = "") -> None:
    """For the umpire: list the battles that are being fought, with every ship's place."""
    from flagplot.api.v1.club_pb2 import ListBattlesRequest
    from flagplot.app import battle_printouts

    with club_at(server, token) as club:
        running = club.ListBattles(ListBattlesRequest()).battles
    say(*[line for each in running for line in battle_printouts.battle(each)] or ["No battle is being fought."])


@commands.command()
def rule(
    way: Annotated[str, typer.Argument(help="automatic, played or outside.")],
    result: Annotated[
        Path | None, typer.Argument(help="For outside: a text file, or - for the standard input.")
    ] = None,
    server: Server = USUAL_SERVER,
    token: Token = "",
) -> None:
    """For the umpire: say how the waiting battle is to be fought.

    One fought outside needs its result:

    \b
    Duration: 90 minutes
    Joined: Jellicoe   # a fleet that was not yet in touch
    Queen Mary: sunk
    Lion: 40%, 2 torpedoes, 60% of shells
    """
    from flagplot.api.v1.club_pb2 import ListBattlesRequest, RuleOnBattleRequest
    from flagplot.app import printouts

    text = read_text(result) if result else ""
    with club_at(server, token) as club:
        waiting = next((each for each in club.ListBattles(ListBattlesRequest()).battles if each.window), None)
        if waiting is None:
            raise Complaint("No battle is waiting for a ruling.")
        filed = club.RuleOnBattle(RuleOnBattleRequest(window=waiting.window, way=way.lower(), result=text))
    say(printouts.receipt(filed.receipt), f"The battle of {waiting.name}: {way.lower()}.")


@commands.command()
def record(
    kind: Annotated[str, typer.Option(help='Only events of this kind, such as "guns fired".')] = "",
    about: Annotated[str, typer.Option(help="Only those of this ship or fleet.")] = "",
    before: Annotated[int, typer.Option(min=0, max=2**62, help="For an earlier page.")] = 0,
    server: Server = USUAL_SERVER,
    token: Token = "",
) -> None:
    """For the umpire, or anyone once the game has ended: read the latest events, each with its working."""
    from flagplot.api.v1.club_pb2 import ListEventsRequest
    from flagplot.app import battle_printouts

    with club_at(server, token) as club:
        found = club.ListEvents(ListEventsRequest(before=before, kind=kind, about=about))
    say(*[line for event in found.events for line in battle_printouts.event(event)] or ["There are none."])
    if found.earlier:
        say(f"For earlier ones, add --before {found.earlier}.")
