"""The commands that play a campaign without players, and check one that has been played."""

import json
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from flagplot.app.complaint import Complaint

commands = typer.Typer()


@commands.command()
def simulate(
    scenario: Annotated[str, typer.Argument(help="A bundled scenario's name, or a file.")],
    seed: Annotated[int, typer.Option(help="The same seed always gives the same game.")] = 1,
    turns: Annotated[int | None, typer.Option(min=1, help="Stop after this many turns.")] = None,
    out: Annotated[Path | None, typer.Option(help="Export the campaign to this file.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print figures instead of the story.")] = False,
) -> None:
    """Play a scenario between automatic admirals, and tell each side's story."""
    from flagplot.app import simulation
    from flagplot.app.scenarios import opening_of
    from flagplot.app.wiring import embedded
    from flagplot.orchestrator.export import export

    opening = opening_of(scenario)
    if out and (out.is_dir() or not out.parent.is_dir()):
        raise Complaint(f"Cannot write {out}. Give --out a file's name in a folder that exists.")
    with tempfile.TemporaryDirectory(prefix="flagplot-") as folder:
        services = embedded(f"sqlite:///{folder}/simulation.sqlite")
        game = simulation.play(services, opening, str(seed), turns)
        if out:
            try:
                out.write_bytes(export(services, simulation.CAMPAIGN))
            except OSError as error:
                raise Complaint(f"Cannot write {out}: {error.strerror}.") from None
    print(json.dumps(game.figures(), indent=2) if as_json else "\n".join(game.story()))


@commands.command()
def verify(file: Annotated[Path, typer.Argument(help="An export, from `simulate --out` or `export`.")]) -> None:
    """Check an export's chain of hashes and its dice, and adjudicate it again."""
    from flagplot.app.simulation import progress
    from flagplot.app.wiring import without_a_log
    from flagplot.orchestrator import verifying

    try:
        whole = verifying.unpack(file.read_bytes())
        with progress() as bar:
            task = bar.add_task("Verifying", total=len(whole.entries))
            verdict = verifying.verify(without_a_log(), whole, lambda: bar.advance(task))
    except OSError as error:
        raise Complaint(f"Cannot read {file}: {error.strerror}.") from None
    except verifying.Unsound as unsound:
        raise Complaint(f"{file} fails: {unsound}.") from None
    checked = f"{verdict.steps:,} steps are chained, and {verdict.rolls:,} rolls follow from the seed"
    if (origin := verdict.origin) and verdict.replayed == verdict.steps - origin.steps:
        print(f"{file} is sound from where it was forked: {checked}.")
        print(f"The {verdict.replayed:,} steps since then were adjudicated again, with the same result.")
        print(f"The first {origin.steps:,} are taken as they stand. To check them, verify the original's export.")
    elif verdict.replayed == verdict.steps - 1:
        print(f"{file} is sound: {checked}.\nEvery step after the opening was adjudicated again, with the same result.")
    else:
        print(f"{file} could be checked only in part: {checked}.")
        print(f"{verdict.replayed:,} were adjudicated again; the rest say that earlier rules made them.")
    print(f"Log hash:  {verdict.log_hash}\nSeed hash: {verdict.seed_hash}")
