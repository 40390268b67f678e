"""The `flagplot` command. Each subject's commands are in a module of their own, which imports lazily what is slow."""

import sys
from typing import Any, cast

import typer
from typer.core import TyperCommand, TyperGroup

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

_CONTENTS = {
    "Playing": "status briefing picture board reports orders carry-on signal battle bridge extend",
    "Membership": "sign-in home profile token tool",
    "Umpiring": "campaign battles rule record calc",
    "Scenarios": "scenarios check simulate forecast chart schema",
    "After a game": "critique export verify",
    "Running a club": "serve member import backup restore service health resume",
}


class _BySubject(TyperGroup):
    """Lists the commands under the headings of `_CONTENTS`."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        for heading, names in _CONTENTS.items():
            for name in names.split():
                self.commands[name] = command = cast(TyperCommand, self.commands.pop(name))
                command.rich_help_panel = heading


app = typer.Typer(
    cls=_BySubject,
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
