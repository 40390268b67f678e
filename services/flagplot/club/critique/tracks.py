"""Fleets' tracks, from the places that were stored for them step by step."""

import math
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from flagplot.api.v1.critique_pb2 import Fixes, Track
from flagplot.club.views.words import word
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.orders_pb2 import Plot
from flagplot.rules.names import name_of, side_of, strength_of
from flagplot.rules.theatre import Theatre
from flagplot.sea.geometry import Position, position

# A fix that lies this near to where the fixes on either side would put it is left out.
_NEAR_YD = 150


class Fix(NamedTuple):
    minute: int
    at: Position


def fixes_view(fixes: Sequence[Fix]) -> Fixes:
    return Fixes(
        minutes=[fix.minute for fix in fixes],
        x_yd=[fix.at.x_yd for fix in fixes],
        y_yd=[fix.at.y_yd for fix in fixes],
    )


class Pen:
    """Draws one fleet's track."""

    def __init__(self, theatre: Theatre, fleet: Fleet, start: Fix) -> None:
        self._theatre, self.fixes, self.first_flagship = theatre, [start], fleet.ships[0].id
        self._track = Track(fleet=name_of(fleet.id), side=side_of(fleet.id))

    def rename(self, fleet: Fleet) -> None:
        self._track.fleet = name_of(fleet.id)

    def steam(self, fleet: Fleet, to: Fix) -> None:
        """At a steady speed, by way of the turns in the fleet's wake and on its present leg."""
        last, (minute, here) = self.fixes[-1], to
        way = [last.at, *_turns_between(fleet, last.at, here), here]
        run = list(accumulate(math.dist(*leg) for leg in pairwise(way)))
        for place, done in zip(way[1:-1], run, strict=False):
            self.fixes.append(Fix(last.minute + round((minute - last.minute) * done / run[-1]), place))
        self.fixes.append(to)

    def note(self, fleet: Fleet, minute: int, heard_minute: int | None = None) -> None:
        """`minute` is when this became so."""
        classes, standings = [self._theatre.class_of(ship) for ship in fleet.ships], self._track.standings
        standing = Track.Standing(
            minute=standings[-1].minute if standings else minute,
            strength=strength_of(classes),
            port=fleet.port,
            in_action=fleet.pace == Fleet.IN_ACTION,
            mission=word(Plot.Mission, fleet.plot.mission) if fleet.plot.stages else "",
            tons=sum(each.tons for each in classes),
            heard_minute=None if fleet.port else heard_minute,
        )
        if not standings or standing != standings[-1]:
            standing.minute = max(minute, standing.minute)
            standings.append(standing)

    def leaves_port(self, fleet: Fleet) -> bool:
        return not fleet.port and any(standing.port for standing in self._track.standings[-1:])

    def track(self) -> Track:
        self._track.fixes.CopyFrom(fixes_view(thinned(self.fixes)))
        return self._track


def _turns_between(fleet: Fleet, start: Position, end: Position) -> list[Position]:
    if start == end or fleet.pace == Fleet.IN_ACTION:
        return []
    way = [position(each) for each in (*fleet.wake, *(fleet.legs[0].path if fleet.legs else ()))]
    sides = list(enumerate(pairwise(way)))
    last = next((index for index, side in reversed(sides) if _lies_on(end, *side)), -1)
    first = next((index for index, side in reversed(sides[: last + 1]) if _lies_on(start, *side)), last)
    return way[first + 1 : last + 1]


def _lies_on(place: Position, start: Position, end: Position) -> bool:
    return math.dist(start, place) + math.dist(place, end) - math.dist(start, end) < 2


def thinned(fixes: Sequence[Fix]) -> list[Fix]:
    """By Douglas and Peucker's method, in time as well as place. Both ends of a jump are kept."""
    jumps = (index for index, (a, b) in enumerate(pairwise(fixes)) if a.minute == b.minute and a.at != b.at)
    kept = {0, len(fixes) - 1, *(index + end for index in jumps for end in (0, 1))}
    stretches = list(pairwise(sorted(kept)))
    while stretches:
        first, last = stretches.pop()
        off_yd, worst = max(_errors(fixes, first, last), default=(0, 0))
        if off_yd > _NEAR_YD:
            kept.add(worst)
            stretches += [(first, worst), (worst, last)]
    return [fixes[index] for index in sorted(kept)]


def _errors(fixes: Sequence[Fix], first: int, last: int) -> Iterable[tuple[float, int]]:
    (began, (x0, y0)), (ended, (x1, y1)) = fixes[first], fixes[last]
    for index in range(first + 1, last):
        share = (fixes[index].minute - began) / max(1, ended - began)
        yield math.dist(fixes[index].at, (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)), index
