"""The `flagplot` command. Each subject's commands are in a module of their own, which imports lazily what is slow."""

import sys

import typer

from flagplot.app import (
    battles,
    calc,
    campaigns,
    critique,
    deadlines,
    forecast,
    keeping,
    members,
    orders,
    play,
    scenarios,
    serve,
    service,
    simulate,
    tools,
)
from flagplot.app.complaint import Complaint
from flagplot.app.interpreter import tune

app = typer.Typer(
    help="A double-blind umpire for naval wargame campaigns of 1880-1945.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.add_typer(serve.commands)
app.add_typer(play.commands)
app.add_typer(orders.commands)
app.add_typer(battles.commands)
app.add_typer(members.commands)
app.add_typer(tools.commands)
app.add_typer(deadlines.commands)
app.add_typer(campaigns.commands)
app.add_typer(scenarios.commands)
app.add_typer(simulate.commands)
app.add_typer(forecast.commands)
app.add_typer(critique.commands)
app.add_typer(calc.commands)
app.add_typer(service.commands)
app.add_typer(keeping.commands)


def main() -> None:
    tune()
    try:
        app()
    except Complaint as complaint:
        sys.exit(str(complaint))
