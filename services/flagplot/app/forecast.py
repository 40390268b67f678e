"""The command that tries a scenario by playing it many times."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from flagplot.app.complaint import Complaint

if TYPE_CHECKING:
    from flagplot.api.v1.forecasts_pb2 import Forecast

commands = typer.Typer()

MOST_RUNS, MOST_WORKERS = 10_000, 256
_INTERRUPTED = 130
_BETWEEN_LINES_S = 10


@commands.command()
def forecast(
    scenario: Annotated[str, typer.Argument(help="A bundled scenario's name, or a file.")],
    runs: Annotated[int, typer.Option(help=f"How many games to play, up to {MOST_RUNS:,}.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed always gives the same forecast.")] = 1,
    turns: Annotated[int | None, typer.Option(min=1, help="End and score each game after this many turns.")] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=MOST_WORKERS, help="Games at once.", show_default="one for each core")
    ] = None,
    out: Annotated[Path | None, typer.Option(help="Also write a page, with the map of contacts, to this file.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print figures instead of the summary.")] = False,
) -> None:
    """Play a scenario many times between automatic admirals: who wins, at what cost, and where they meet."""
    from flagplot.app.forecasting.hands import Hands, cores

    if not 1 <= runs <= MOST_RUNS:
        raise Complaint(f"Give --runs from 1 to {MOST_RUNS:,}. 400 games put a side's chance within 5 points.")
    if out and (out.is_dir() or not out.parent.is_dir() or out.resolve() == Path(scenario).resolve()):
        raise Complaint(f"Cannot write {out}. Give --out a new file's name in a folder that exists.")
    with closing(Hands(min(workers or cores(), runs))) as hands:
        hands.muster()
        from google.protobuf.json_format import MessageToDict

        from flagplot.app.forecasting.local import forecast_of
        from flagplot.app.forecasting.printout import printout
        from flagplot.app.scenarios import opening_of
        from flagplot.app.terminal import say
        from flagplot.club.forecasts.games import scheme_of

        scheme = scheme_of(opening_of(scenario), turns or 0)
        with _progress(runs) as report:
            made = forecast_of(hands, scheme, runs, str(seed), report)
    if as_json:
        figures = MessageToDict(made, always_print_fields_with_no_presence=True, preserving_proto_field_name=True)
        for only_in_a_club in ("id", "saved_scenario", "revision", "stalled"):
            del figures[only_in_a_club]
        print(json.dumps({name: figures[name] for name in made.DESCRIPTOR.fields_by_name if name in figures}, indent=2))
    else:
        say(*printout(made, scenario))
    if out:
        _write(out, made, scheme.setting)
    if made.state == "cancelled":
        raise typer.Exit(_INTERRUPTED)
    if made.failed:
        raise Complaint(f"{made.failed:,} of the games failed. That is a fault in Flagplot: please report their seeds.")


@contextmanager
def _progress(runs: int) -> Iterator[Callable[[int, float], None]]:
    """A bar at a terminal, and otherwise a line now and then."""
    said_at = time.monotonic()

    def line(over: int, done: float) -> None:
        nonlocal said_at
        if time.monotonic() - said_at >= _BETWEEN_LINES_S:
            said_at = time.monotonic()
            print(f"{over:,} of {runs:,} games played ({done / runs:.0%}).", file=sys.stderr)

    if not sys.stderr.isatty():
        print(f"Playing {runs:,} game{'s' * (runs > 1)}. Ctrl-C stops, and shows those played.", file=sys.stderr)
        yield line
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False, speed_estimate_period=600) as bar:
        task = bar.add_task("", total=runs)
        yield lambda over, done: bar.update(
            task, completed=done, description=f"{over:,} of {runs:,} games (Ctrl-C stops)", refresh=True
        )


def _write(out: Path, made: "Forecast", setting: bytes) -> None:
    from flagplot.club.views.chart import chart_view
    from flagplot.rules.theatre import Theatre
    from flagplot.web.forecast import standing_alone

    try:
        out.write_text(standing_alone(made, chart_view(Theatre(setting))), encoding="utf-8")
    except OSError as error:
        raise Complaint(f"Cannot write {out}: {error.strerror}.") from None
    print(f"Wrote {out}. Open it in any browser, and keep it from the players.", file=sys.stderr)
