"""Commands for those who choose or write scenarios and charts."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from flagplot.app.complaint import Complaint
from flagplot.app.terminal import read_text

if TYPE_CHECKING:
    from flagplot.scenario.opening import Opening

commands = typer.Typer()
chart_commands = typer.Typer(help="Make charts for scenarios.", no_args_is_help=True)
commands.add_typer(chart_commands, name="chart")


def opening_of(scenario: str) -> "Opening":
    from flagplot.scenario import loading

    try:
        return loading.load(scenario)
    except loading.ScenarioError as error:
        raise Complaint(str(error)) from None


def standing_alone(path: Path) -> str:
    """A scenario's text as a club needs it, with any chart and classes that it names in files written into it."""
    from flagplot.scenario.document import parse
    from flagplot.scenario.editing.bringing import with_chart, with_classes
    from flagplot.scenario.editing.values import leaf
    from flagplot.scenario.loading import ScenarioError, names_a_file

    text = read_text(path)
    try:
        tree = parse(text.encode(), str(path)).tree
        if files := [key for key in ("class_list", "chart") if path.is_file() and names_a_file(leaf(tree, key))]:
            # The club would count a fault's line in the joined text, and not in the author's file.
            opening_of(str(path))
        for key in files:
            text = (with_chart if key == "chart" else with_classes)(text, read_text(path.parent / leaf(tree, key)))
    except ScenarioError as error:
        raise Complaint(str(error)) from None
    return text


@commands.command()
def scenarios() -> None:
    """List the bundled scenarios."""
    from flagplot.scenario import loading

    names = loading.bundled()
    for name in names:
        typer.echo(f"{name:<{max(map(len, names))}}  {' '.join(loading.summary(name).split())}")


@commands.command()
def check(scenario: Annotated[str, typer.Argument(help="A bundled scenario's name, or a file.")]) -> None:
    """Say what is wrong with a scenario, or else what is in it."""
    from flagplot.app.wiring import without_a_log
    from flagplot.orchestrator.founding import faults_in_plans
    from flagplot.rules.names import counted, side_of
    from flagplot.scenario.doubts import doubts

    opening = opening_of(scenario)
    if faults := [
        f"{scenario}, seats > {briefing.seat} > plans > {plan}, its line {fault.line}: {fault.text}"
        for briefing, plan, fault in faults_in_plans(without_a_log(), opening)
    ]:
        raise Complaint("\n".join(faults))
    setting, world = opening.setting, opening.world
    typer.echo(f"{setting.title} is sound: {counted(setting.turns, 'turn')} from {setting.start.replace('T', ' ')}.")
    typer.echo(f"Chart: {setting.chart.name}, {counted(len(setting.chart.zones), 'sea zone')}.")
    for side, score in zip(setting.sides, world.scores, strict=True):
        fleets = [fleet for fleet in world.fleets if side_of(fleet.id) == side.id]
        counts = {
            "seat": sum(side_of(seat.station) == side.id for seat in world.seats),
            "fleet": len(fleets),
            "ship": sum(len(fleet.ships) for fleet in fleets),
            "minefield": sum(field.owner == side.id for field in world.minefields),
            "objective": len(score.objectives),
        }
        typer.echo(f"{side.name} ({side.id}): {', '.join(counted(count, noun) for noun, count in counts.items())}.")
    for doubt in doubts(opening):
        typer.echo(f"But note: {doubt}")


@commands.command()
def schema() -> None:
    """Print the JSON Schema of a scenario file, for an editor."""
    from flagplot.scenario.schema import scenario_schema

    typer.echo(scenario_schema(), nl=False)


@chart_commands.command()
def build(
    outline: Annotated[Path, typer.Argument(help="The projection, ports, regions and corrections, in YAML.")],
    coast: Annotated[Path, typer.Option(help="Land polygons or coast lines, in GeoJSON.")],
    out: Annotated[Path, typer.Option(help="The chart file to write.")],
) -> None:
    """Lay zones over a real coastline, and write the chart."""
    from flagplot.scenario.faults import ScenarioError
    from flagplot.scenario.survey import engraving

    if out.resolve() in (outline.resolve(), coast.resolve()):
        raise Complaint(f"Writing the chart to {out} would destroy what it is built from. Choose another name.")
    try:
        out.write_text(engraving.build(outline, coast), encoding="utf-8")
    except ScenarioError as error:
        raise Complaint(str(error)) from None
    except OSError as error:
        raise Complaint(f"{out} cannot be written: {error.strerror}.") from None
    typer.echo(f"Wrote {out}.")
