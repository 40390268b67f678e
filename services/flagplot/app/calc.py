"""Calculators for a game on a table: JSON in on stdin, JSON out, by the functions that the services use."""

import json
import sys

import typer

commands = typer.Typer()
calc_commands = typer.Typer(help="Work one rule for a tabletop game: JSON in, JSON out.", no_args_is_help=True)
commands.add_typer(calc_commands, name="calc")


@calc_commands.command()
def gunfire() -> None:
    """Score one battery's fire for one move (NWC F).

    echo '{"gun": "6-inch Mk XII", "guns": 5, "range_yd": 9000, "opening_fire": true}' | flagplot calc gunfire

    That is on the book's scale. Give a year for the battle scale:

    echo '{"calibre_in": 15, "guns": 8, "range_yd": 18000, "year": 1941}' | flagplot calc gunfire
    """
    from flagplot.app.calculators import facts, gunfire

    _print(gunfire.answer(facts.read(sys.stdin.buffer)))


@calc_commands.command()
def mines() -> None:
    """Give a ship's chance of striking a mine (NWC H-17).

    echo '{"spacing_ft": 400, "beam_ft": 90, "crossing_angle_deg": 30, "lines": 2}' | flagplot calc mines
    """
    from flagplot.app.calculators import facts, mines

    _print(mines.answer(facts.read(sys.stdin.buffer)))


@calc_commands.command()
def signal() -> None:
    """Time a signal from the sender's office to the addressee's bridge (NWC E-16).

    echo '{"form": "code", "groups": 29, "relays": 1, "origin_hhmm": "0705"}' | flagplot calc signal
    """
    from flagplot.app.calculators import facts, signal

    _print(signal.answer(facts.read(sys.stdin.buffer)))


def _print(answer: dict[str, object]) -> None:
    typer.echo(json.dumps(answer, indent=2))
