"""Commands with which a player gives orders."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from flagplot.app.client import MOST_INT32, USUAL_SERVER, AsSeat, Server, Token, club_at
from flagplot.app.complaint import Complaint
from flagplot.app.terminal import harmless, read_bytes, say, write_new

if TYPE_CHECKING:
    from flagplot.api.v1.club_pb2_grpc import ClubServiceStub
    from flagplot.api.v1.files_pb2 import ReadOrderFileResponse

commands = typer.Typer()
order_commands = typer.Typer(
    help="""Try and submit orders, as a log sheet (see `orders sheet`) or as text, one to a line:

    \b
    Hipper: bombardment, P17, fast N12, bombard Scarborough, Wilhelmshaven, avoid
    Naze Patrol: patrol K13
    Scouts: search N12, P10, 3 planes, at dawn, daily  # a squadron
    Signal Hipper: any words
    Wake: 3 turns
    Wake for: contacts, intercepts, coast watch, weather, mines, losses,
      captains, signals, events, ready ships, repeats, scouting  # or everything, or nothing
    Memorandum: any words
    Battle order 1 for Hipper, First Flotilla: attack

    For the orders in a played battle, see `flagplot bridge --help`.

    A fleet's order is made of these, with commas between them:

    \b
    A mission   intercept (the usual one), bombardment, transport, minelaying,
                minesweeping, raid, escort Convoy, or abort
    A route     zones and ports; gaps are filled, and the way home is added
    On the way  fast, cruise, wait 2, home; or stay, in port
    Tasks       bombard Whitby; unload at Dunkirk; lay mines P12/P13;
                sweep P12/P13 for 2 turns; refuel 2
    Dividing    detach Lion and Tiger as Force B, and give Force B a line below;
                transfer Lion to Jellicoe, in port; join Beatty
    On contact  engage, shadow or avoid; run at 200% or never run;
                pursue or do not pursue
    At mines    turn back or press on
    Wireless    wireless silence or use wireless
    Waking you  wake me for any contact, cruisers, capital ships or nothing
    Steam       steam for full speed or economical steam (War College rules)
    Divisions   form Lion and Tiger as Van; station Van 5000 ahead 2000 port
    Leaders     flag of Beatty in Tiger; Beatty reports to Jellicoe
    Dockyard    repair Lion first
    """,
    short_help="Try, submit and draft orders, and get log sheets.",
    no_args_is_help=True,
)
commands.add_typer(order_commands, name="orders")

_CLOSED = "Your window is closed. `flagplot status --wait` waits for the next."

OrderFile = Annotated[Path, typer.Argument(help="Text, CSV, XLSX or ODS; - is the standard input.")]
Side = Annotated[str, typer.Option(help="A side, for its commander-in-chief, or a seat.")]
SheetFile = Annotated[Path | None, typer.Option(help="A new .csv, .xlsx or .txt file. By default CSV is printed.")]
WindowNumber = Annotated[
    int | None, typer.Option("--window", min=1, max=MOST_INT32, help="Refuse unless this is the open window's number.")
]


@order_commands.command()
def template(
    scenario: Annotated[str, typer.Argument(help="A bundled scenario's name, or a file.")],
    side: Side,
    out: SheetFile = None,
    blank: Annotated[bool, typer.Option("--blank", help="Leave out the example's orders.")] = False,
) -> None:
    """Print a log sheet for a scenario's first window, filled with legal orders as an example."""
    from flagplot.app.first_window import FirstWindow
    from flagplot.club.log_sheets.formats import FORMATS

    kind, window = _format_of(out), FirstWindow(scenario, side)
    if kind not in FORMATS:
        raise Complaint(f"End the name of {out} with one of .{', .'.join(FORMATS)}.")
    _put(FORMATS[kind].write(window.plotter, "" if blank else window.example()), out)


@order_commands.command()
def check(
    file: OrderFile,
    scenario: Annotated[str, typer.Option(help="A bundled scenario's name, or a file.")],
    side: Side,
) -> None:
    """Read an order file back as it would be in a scenario's first window, or say what is wrong with it."""
    from flagplot.app.first_window import FirstWindow
    from flagplot.club.denials import Invalid
    from flagplot.club.log_sheets.reading import read_file

    if not (content := read_bytes(file)).strip():
        raise Complaint("The file is empty.")
    try:
        read = _sound(read_file(FirstWindow(scenario, side).plotter, content))
    except Invalid as invalid:
        raise Complaint(harmless(invalid.details())) from None
    say(read.read_back or "# No orders: every fleet goes on as it was.")


@order_commands.command()
def sheet(out: SheetFile = None, as_seat: AsSeat = "", server: Server = USUAL_SERVER, token: Token = "") -> None:
    """Get your log sheet from the club, filled with your fleets and their plots."""
    from flagplot.api.v1.files_pb2 import GetLogSheetRequest

    with club_at(server, token) as club:
        _put(club.GetLogSheet(GetLogSheetRequest(format=_format_of(out), as_seat=as_seat)).content, out)


@order_commands.command("try")
def try_orders(file: OrderFile, as_seat: AsSeat = "", server: Server = USUAL_SERVER, token: Token = "") -> None:
    """Read orders back with each fleet's timetable, and file nothing."""
    from flagplot.api.v1.club_pb2 import CheckOrdersRequest
    from flagplot.app import printouts

    with club_at(server, token) as club:
        text = _sound(_read(club, file, as_seat)).text
        checked = club.CheckOrders(CheckOrdersRequest(text=text, as_seat=as_seat))
    say(*printouts.check(checked))


@order_commands.command()
def submit(
    file: OrderFile,
    ready: Annotated[bool, typer.Option("--ready/--not-ready", help="Close your window, or leave it open.")] = True,
    window: WindowNumber = None,
    server: Server = USUAL_SERVER,
    token: Token = "",
) -> None:
    """File orders, in place of any filed earlier in this window."""
    from flagplot.api.v1.club_pb2 import SubmitOrdersRequest
    from flagplot.app import printouts

    with _filing(server, token, window) as (club, number):
        text = _sound(_read(club, file)).text
        if not text.strip():
            raise Complaint("There are no orders in that. To go on without any, use `flagplot carry-on`.")
        filed = club.SubmitOrders(SubmitOrdersRequest(window=number, text=text, ready=ready))
    then = _CLOSED if ready else "You can revise them, or close your window with `flagplot carry-on`."
    say(printouts.receipt(filed.receipt), *printouts.indented(filed.read_back), then)


@order_commands.command()
def draft(
    file: Annotated[Path | None, typer.Argument(help="What to save; - is the standard input.")] = None,
    server: Server = USUAL_SERVER,
    token: Token = "",
) -> None:
    """Save unfinished orders at the club or, with no file, print them."""
    from flagplot.api.v1.club_pb2 import GetDraftRequest, SaveDraftRequest

    with club_at(server, token) as club:
        if file is None:
            say(*club.GetDraft(GetDraftRequest()).text.splitlines())
        else:
            read = _read(club, file)
            # Text is kept whole, faults and all, but a sheet's faulty row may not be in it.
            whole = all(fault.place.startswith("Line") for fault in read.faults)
            club.SaveDraft(SaveDraftRequest(text=(read if whole else _sound(read)).text))
            say("The draft is saved. It is not an order until you submit it.")


@commands.command("carry-on")
def carry_on(window: WindowNumber = None, server: Server = USUAL_SERVER, token: Token = "") -> None:
    """Close your window with no new orders. Whatever you have filed in it stands."""
    from flagplot.api.v1.club_pb2 import CarryOnRequest
    from flagplot.app import printouts

    with _filing(server, token, window) as (club, number):
        filed = club.CarryOn(CarryOnRequest(window=number))
    say(printouts.receipt(filed.receipt), _CLOSED)


@commands.command()
def signal(
    station: Annotated[str, typer.Argument(help="One of your side's fleets or posts.")],
    words: Annotated[list[str], typer.Argument(help="What to say.")],
    how: Annotated[str, typer.Option(help='How it is to go, as in "urgent, by lamp".')] = "",
    check: Annotated[bool, typer.Option("--check", help="Say how long it should take, and send nothing.")] = False,
    window: WindowNumber = None,
    server: Server = USUAL_SERVER,
    token: Token = "",
) -> None:
    """Send a signal in your own words. It goes out when your window closes."""
    from flagplot.api.v1.club_pb2 import SendSignalRequest
    from flagplot.api.v1.signals_pb2 import CheckSignalRequest, Signal
    from flagplot.app import printouts

    with _filing(server, token, window) as (club, number):
        made = Signal(to=station, text=" ".join(words), handling=filter(str.strip, how.split(",")))
        prospect = club.CheckSignal(CheckSignalRequest(signal=made)).prospect.words
        if check:
            return say(prospect)
        receipt = club.SendSignal(SendSignalRequest(window=number, signal=made)).receipt
    return say(printouts.receipt(receipt), f"It goes out when your window closes. {prospect}")


def _format_of(out: Path | None) -> str:
    return (out.suffix[1:].lower() or out.name) if out else "csv"


def _put(content: bytes, out: Path | None) -> None:
    if out:
        write_new(out, content)
    else:
        say(*content.decode("utf-8-sig").splitlines())


def _read(club: "ClubServiceStub", file: Path, as_seat: str = "") -> "ReadOrderFileResponse":
    from flagplot.api.v1.files_pb2 import ReadOrderFileRequest

    return club.ReadOrderFile(ReadOrderFileRequest(content=read_bytes(file), as_seat=as_seat))


def _sound(read: "ReadOrderFileResponse") -> "ReadOrderFileResponse":
    """Remarks go to standard error, so that what is printed can be saved as orders."""
    if read.faults:
        raise Complaint(harmless("\n".join(f"{fault.place}: {fault.text}" for fault in read.faults)))
    for remark in read.remarks:
        typer.echo(harmless(f"{remark.place}: {remark.text}"), err=True)
    return read


@contextmanager
def _filing(server: str, token: str, window: int | None) -> Iterator[tuple["ClubServiceStub", int]]:
    """The club, and the window to file in: the one named, or else the seat's latest."""
    from flagplot.api.v1.club_pb2 import GetStatusRequest

    with club_at(server, token) as club:
        latest = club.GetStatus(GetStatusRequest()).seat.window.number
    number = window or latest
    doubt = f"This may have been filed: see `flagplot status`, and if you send it again, add --window {number}."
    with club_at(server, token, doubt) as club:
        yield club, number
