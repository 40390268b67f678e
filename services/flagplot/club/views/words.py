"""Times, places and the names of kinds, as the API gives them."""

import re
from typing import Protocol

from google.protobuf.descriptor import EnumDescriptor

from flagplot.api.v1.chart_pb2 import Point
from flagplot.api.v1.time_pb2 import GameTime
from flagplot.rules.names import folded
from flagplot.rules.theatre import Theatre
from flagplot.sea.geometry import Located
from flagplot.sea.units import turn_of


class Kinds(Protocol):
    """One of the engine's enums."""

    DESCRIPTOR: EnumDescriptor


def game_time(theatre: Theatre, minute: int) -> GameTime:
    clock = theatre.clock(minute)
    return GameTime(minute=minute, clock=theatre.hhmm(minute), date=f"{clock.day} {clock:%B %Y}", turn=turn_of(minute))


def file_stem(words: str) -> str:
    """As in "lutzows-raid". It may be empty."""
    return "-".join(re.findall("[a-z0-9]+", " ".join(map(folded, re.split(r"[\s/_-]", words)))))


def point(place: Located) -> Point:
    return Point(x_yd=place.x_yd, y_yd=place.y_yd)


def word(kinds: Kinds, kind: int) -> str:
    """An enum's value by its name, so that a new one needs nothing here. Empty if it is unspecified."""
    return kinds.DESCRIPTOR.values_by_number[kind].name.lower().replace("_", " ") if kind else ""


def vocabulary(kinds: Kinds) -> list[str]:
    return [word(kinds, value.number) for value in kinds.DESCRIPTOR.values if value.number]
