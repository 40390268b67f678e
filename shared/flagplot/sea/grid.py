"""Zones: 32-mile offset squares with six neighbours, coded by row letter and column number (NCC 2.1).

Row A is the northernmost and column 1 the westernmost. Rows B, D, F... lie half a zone to the east.
After row Z come AA, AB and so on.
"""

import re
from functools import lru_cache
from string import ascii_uppercase

from flagplot.engine.v1.chart_pb2 import ZoneSide
from flagplot.sea.geometry import Located, Position
from flagplot.sea.units import ZONE_YD

CODE = re.compile(r"([A-Z]{1,2})([1-9][0-9]{0,2})")
_HALF_YD = ZONE_YD // 2


@lru_cache(maxsize=65_536)
def code(row: int, column: int) -> str:
    """The code of a zone whose row and column are counted from 0."""
    prefix = ascii_uppercase[row // 26 - 1] if row >= 26 else ""
    return f"{prefix}{ascii_uppercase[row % 26]}{column + 1}"


@lru_cache(maxsize=65_536)
def row_and_column(zone: str) -> tuple[int, int]:
    """The reverse of `code`. Raises ValueError for what is not a zone code."""
    match = CODE.fullmatch(zone)
    if not match:
        raise ValueError(f"{zone!r} is not a zone code; a code is a row letter and a column number, like N17")
    row = 0
    for letter in match[1]:
        row = row * 26 + ascii_uppercase.index(letter) + 1
    return row - 1, int(match[2]) - 1


@lru_cache(maxsize=65_536)
def centre(zone: str) -> Position:
    row, column = row_and_column(zone)
    return Position(column * ZONE_YD + _HALF_YD * (1 + row % 2), -row * ZONE_YD - _HALF_YD)


def zone_at(place: Located) -> str:
    """The zone that holds a place. One north or west of the grid counts as in the nearest row or column."""
    row = max(0, -place.y_yd // ZONE_YD)
    return code(row, max(0, (place.x_yd - _HALF_YD * (row % 2)) // ZONE_YD))


def neighbours(zone: str) -> list[str]:
    """The zones that touch this one, clockwise from the north-east, as far as the grid has them."""
    row, column = row_and_column(zone)
    east = column + row % 2
    around = [
        (row - 1, east),
        (row, column + 1),
        (row + 1, east),
        (row + 1, east - 1),
        (row, column - 1),
        (row - 1, east - 1),
    ]
    return [code(r, c) for r, c in around if r >= 0 and c >= 0]


def zones_between(first: str, second: str) -> int:
    """How many zones must be entered to get from one to the other, were it all open sea."""
    (row_a, column_a), (row_b, column_b) = row_and_column(first), row_and_column(second)
    rows = abs(row_a - row_b)
    half_columns = abs(2 * (column_a - column_b) + row_a % 2 - row_b % 2)
    return rows + max(0, half_columns - rows) // 2


def side(first: str, second: str) -> ZoneSide:
    """The side between two zones; the same whichever is named first."""
    return ZoneSide(first=min(first, second), second=max(first, second))


def side_ends(between: ZoneSide) -> tuple[Position, Position]:
    """The two ends of the line that neighbouring zones share."""
    a, b = centre(between.first), centre(between.second)
    x_yd, y_yd = (a.x_yd + b.x_yd) // 2, (a.y_yd + b.y_yd) // 2
    if a.y_yd == b.y_yd:
        return Position(x_yd, y_yd - _HALF_YD), Position(x_yd, y_yd + _HALF_YD)
    return Position(x_yd - _HALF_YD // 2, y_yd), Position(x_yd + _HALF_YD // 2, y_yd)
