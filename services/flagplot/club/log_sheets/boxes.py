"""A plot as the boxes of a log sheet, one to a turn, and boxes as the clauses of an order."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile

from flagplot.engine.v1.orders_pb2 import Plot, Stage
from flagplot.rules.names import counted, folded
from flagplot.rules.notation import stage_words
from flagplot.rules.passage import MOVING
from flagplot.sea.board import Board

_ZONE = re.compile(r"([a-z]{1,2})[ -]?0*(\d{1,4})", re.IGNORECASE)
_ZONES = re.compile(r"(?:[a-z]{1,2}[ -]?\d{1,4}\b[ /-]*+)++", re.IGNORECASE)
_BETWEEN = re.compile(r"(?<!\d),|,(?!\d{3}\b)|[;→]|[-=]?>")
_PACE = re.compile(r"^(fast|cruise|slow)\b\s*", re.IGNORECASE)
_STILL = re.compile(r"(wait|hold|bombard|shell|unload|land|lay|mine|sweep|refuel)\b", re.IGNORECASE)
_DITTO = ('"', "''", "“", "”", "〃", "ditto")


@dataclass
class Turn:
    # Any dividing comes first, since it takes no time.
    stages: list[Stage]

    @property
    def zone(self) -> str:
        return self.stages[-1].zone

    @property
    def moving(self) -> bool:
        return self.stages[-1].task in MOVING


def turns_of(plot: Plot, fast_zones: int) -> list[Turn]:
    """As the plot is written, whatever the weather may make of it."""
    turns: list[Turn] = []
    for stage in plot.stages:
        so_far = turns[-1].stages if turns else []
        run = [each for each in so_far if each.task != Stage.DIVIDE]
        runs_on = run and run[-1].task == Stage.STEAM and run[-1].fast and stage.fast and stage.task in MOVING
        if so_far and (not run or (runs_on and len(run) < fast_zones)):
            so_far.append(stage)
        else:
            turns.append(Turn([stage]))
    return turns


def boxes_of(plot: Plot, turns: Sequence[Turn]) -> Iterator[str]:
    """Work that one order spreads over several turns is written in the first of them."""
    for number, turn in enumerate(turns):
        last, words = turn.stages[-1], ", ".join(map(stage_words, turn.stages))
        if last.task in (Stage.UNLOAD, Stage.JOIN) and number and turn.stages == turns[number - 1].stages[-1:]:
            yield ""
        elif last.task == Stage.JOIN:
            more = len(list(takewhile(Turn([last]).__eq__, turns[number + 1 :])))
            yield f"{words} for {counted(1 + more, 'turn')}"
        elif plot.mission == Plot.ABORT:  # It may name only its harbour (NCC 5.2).
            named = [stage_words(stage) for stage in turn.stages if stage.task != Stage.STEAM]
            yield ", ".join(["fast"] * (last.fast and bool(named)) + named)
        else:
            yield re.sub(r"(?<=\d), (?=[A-Z]{1,2}\d+\b)", " ", words)


def ditto_free(boxes: Mapping[int, str]) -> dict[int, str]:
    """By turn, with each ditto mark replaced by the box before it."""
    written: dict[int, str] = {}
    for turn, box in sorted(boxes.items()):
        written[turn] = written.get(turn - 1, box) if box.lower() in _DITTO else box
    return written


class Route:
    """What a row's boxes say: the clauses of its order, and where they put the fleet."""

    def __init__(self, board: Board, start: str, boxes: Mapping[int, str]) -> None:
        """`start` is a port, a zone, or empty if it is not known. The boxes are by turn, and none is empty."""
        self._board, self._ports = board, {folded(name): name for name in board.ports}
        self._at, self._fast = start, False
        self.clauses: list[str] = []
        # By turn: the place that its box ends with. Empty for a box that keeps the fleet where it is.
        self._promised: dict[int, str] = {}
        for turn, box in ditto_free(boxes).items():
            self._read(turn, box)
        self.clauses += ["cruise"] * self._fast

    def _read(self, turn: int, box: str) -> None:
        typed = [part.strip(" .") for part in _BETWEEN.split(box)]
        paces = [pace[1].lower() for pace in map(_PACE.match, typed) if pace]
        parts = [words for part in typed for words in self._parted(_PACE.sub("", part))]
        places = [part for part in parts if part in self._board.ports or _ZONE.fullmatch(part)]
        fast = paces[0] == "fast" if paces else len(places) > 1
        if places == [self._at] and not any(map(_STILL.match, parts)):
            parts = ["wait" if part == self._at else part for part in parts]
        pace, self._fast = "" if fast == self._fast else "fast " if fast else "cruise ", fast
        self.clauses += [f"{pace}{''.join(parts[:1])}".strip(), *parts[1:]]
        for part in parts:
            if part in places:
                self._at = self._promised[turn] = part
            elif still := _STILL.match(part):
                self._promised[turn] = self._at if places else ""
                self._at = self._at if still[1].lower() in ("wait", "hold", "refuel") else self._zone_worked(part)

    def _parted(self, words: str) -> list[str]:
        """With each zone and port under its own name."""
        if folded(words) in self._ports:
            return [self._ports[folded(words)]]
        if _ZONES.fullmatch(words):
            return [f"{row.upper()}{column}" for row, column in _ZONE.findall(words)]
        zones = _ZONES.match(words)
        if zones and folded(words[zones.end() :]) in self._ports:
            return [*self._parted(zones[0]), *self._parted(words[zones.end() :])]
        return [words] if words else []

    def _zone_worked(self, task: str) -> str:
        if side := re.search(rf"\b{_ZONE.pattern}\b", task, re.IGNORECASE):
            return f"{side[1].upper()}{side[2]}"
        name = next((name for key, name in self._ports.items() if folded(task).endswith(key)), "")
        return self._board.ports[name].zone if name else ""

    def broken_promise(self, fleet: str, turns: Sequence[Turn], first: int) -> str:
        """Why the plot that the clauses gave, beginning in turn `first`, is not the one in the boxes."""
        plotted = dict(enumerate(turns, first))
        for number, place in self._promised.items():
            turn, zone = plotted.get(number), self._zone_of(place)
            if turn and (turn.zone == zone if place else not turn.moving):
                continue
            return f"Turn {number}: {self._mismatch(fleet, place, number, plotted)}"
        return ""

    def _mismatch(self, fleet: str, place: str, number: int, plotted: Mapping[int, Turn]) -> str:
        since = max((each for each in self._promised if each < number), default=0)
        zone = self._zone_of(place)
        reached = [
            at for at, turn in plotted.items() if at > since and (turn.zone == zone if zone else not turn.moving)
        ]
        if not reached or reached[0] < number:
            when = f"in Turn {reached[0]}" if reached else "in another turn"
            return (
                f'{fleet} would {f"be in {place}" if place else "do this"} {when}. Write "wait" in each turn to spare.'
            )
        way = [stage.zone for at, turn in plotted.items() if since < at <= reached[0] for stage in turn.stages]
        return (
            f"{fleet} cannot {f'reach {place}' if place else 'be there to do this'} before Turn {reached[0]}, by way "
            f"of {' '.join(dict.fromkeys(way))}. A box holds the next zone, or two for a fast fleet (NCC 5.11)."
        )

    def first_departure(self, zones: Iterable[tuple[int, str]]) -> tuple[int, str] | None:
        """Of these turns, each with the zone that it ends in, the first that is not as its box says."""
        promised = {turn: self._zone_of(place) for turn, place in self._promised.items() if place}
        return next(((turn, zone) for turn, zone in zones if promised.get(turn, zone) != zone), None)

    def _zone_of(self, place: str) -> str:
        return self._board.ports[place].zone if place in self._board.ports else place
