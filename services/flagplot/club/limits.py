"""What a caller may send. The contract's comments and the manual state the same figures."""

import re

from flagplot.club.denials import Invalid

NAME_CHARS = 100
ORDERS_CHARS = 20_000
SHEET_ROWS = 200
SCENARIO_CHARS = 1_000_000
REQUEST_BYTES = 4 * 2**20
EXPORT_BYTES, UNPACKED_EXPORT_BYTES = 100_000_000, 500_000_000
SIGNALS_A_WINDOW = 50
WINDOW_HOURS = 90 * 24
BATTLE_SHIPS, STOP_MINUTES, STOPS = 2_000, 10_000, 160
FORKS = 50
FORECAST_RUNS, FORECASTS, FORECASTS_RUNNING, CLUBS_FORECASTS_RUNNING = 1_000, 20, 2, 20
TOOLS_A_SEAT = 10
STREAMS, STREAMS_A_SEAT = 50, 4
PAGE_SIZE = 500
USUAL_PAGE_SIZE = 50

_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")
_LINE_BREAK = re.compile(r"[\r\n\u2028\u2029]")


def text(typed: str, what: str, most_chars: int, field: str = "") -> str:
    """Lines of plain text, unchanged."""
    if len(typed) > most_chars:
        raise Invalid(f"There are {len(typed):,} characters in {what}; the limit is {most_chars:,}.", field)
    if control := _CONTROL.search(typed):
        number = typed.count("\n", 0, control.start()) + 1
        raise Invalid(f"Line {number} of {what} has the control character U+{ord(control[0]):04X}; take it out.", field)
    return typed


def line(typed: str, what: str, most_chars: int = NAME_CHARS, field: str = "") -> str:
    """One line of plain text, without the space around it."""
    stripped = text(typed, what, most_chars, field).strip()
    if _LINE_BREAK.search(stripped):
        raise Invalid(f"There is a line break in {what}, which must be one line.", field)
    return stripped


def within(number: int, what: str, most: int, field: str = "") -> int:
    if not 0 <= number <= most:
        raise Invalid(f"{what.capitalize()} must be from 0 to {most:,}, not {number:,}.", field)
    return number
