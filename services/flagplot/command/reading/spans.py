"""Lengths of time, as orders give them."""

import math
import re

from flagplot.command.reading.lines import Illegal
from flagplot.rules.names import folded
from flagplot.sea.units import DAY_MIN, TURN_MIN

FOR_A_TIME = r"(?:(?: for)? (\d{1,9})(?: (turn|day|hour)s?)?)?"

_MINUTES = {"hour": 60, "turn": TURN_MIN, "day": DAY_MIN}
_IN_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_COUNTS = {"a": 1, "an": 1} | {word: count for count, word in enumerate(_IN_WORDS, 1)}
_SPAN = re.compile(
    rf"(?:^|(?<= ))(?:(\d{{1,9}}) ?|({'|'.join(_COUNTS)}) )(turn|day|hour|hr|h)s?$", re.IGNORECASE | re.ASCII
)


def in_figures(words: str) -> str:
    """With a closing "two days" or "12h" spelt as `FOR_A_TIME` expects."""

    def spelt(span: re.Match[str]) -> str:
        unit = span[3].lower()
        return f"{span[1] or _COUNTS[span[2].lower()]} {unit if unit in _MINUTES else 'hour'}s"

    return _SPAN.sub(spelt, words)


def turns_in(count: str | None, unit: str | None, usual: int = 1) -> int:
    """From the two groups of `FOR_A_TIME`. A part of a turn counts as a whole one."""
    if count and not int(count):
        raise Illegal("A time must be at least one turn.")
    return math.ceil(int(count) * _MINUTES[folded(unit or "turn")] / TURN_MIN) if count else usual
