"""Ranges and bearings from the division in hand, and the rings round it from which they are read."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from flagplot.api.v1.battles_pb2 import Bridge
from flagplot.web.chart.plane import MILE_YD, View, bearing_deg, spot

_STEPS_YD = (1_000, 2_000, 5_000, 10_000)
_MOST_RINGS = 9


@dataclass(frozen=True)
class Ring:
    range_yd: int

    @property
    def radius_nm(self) -> float:
        return self.range_yd / MILE_YD


@dataclass(frozen=True)
class Sighting:
    track: Bridge.Track
    range_yd: int
    bearing_deg: int


def sightings(division: Bridge.Division, tracks: Iterable[Bridge.Track]) -> list[Sighting]:
    """The nearest first. The club gives them from the flagship, which may be miles away."""
    here, found = spot(division.at), []
    for track in tracks:
        there = spot(track.mark.at)
        found.append(Sighting(track, 100 * round(math.dist(here, there) * MILE_YD / 100), bearing_deg(here, there)))
    return sorted(found, key=lambda each: each.range_yd)


def range_rings(view: View) -> list[Ring]:
    """At the finest step with which they reach across what is first shown."""
    across_yd = max(view.width, view.height) * MILE_YD
    step_yd = next((step for step in _STEPS_YD if step * _MOST_RINGS >= across_yd), _STEPS_YD[-1])
    return [Ring(step_yd * number) for number in range(1, _MOST_RINGS + 1)]


def gun_ring(division: Bridge.Division) -> Ring | None:
    """The reach of its longest guns that can still fire."""
    reaches_yd = [each.range_yd for ship in division.ships for each in ship.batteries if each.guns and each.rounds]
    return Ring(max(reaches_yd)) if reaches_yd else None


def ranges_to_keep(division: Bridge.Division) -> list[int]:
    """A quarter, a half and three quarters of its guns' reach, in whole thousands of yards."""
    guns = gun_ring(division)
    return sorted({round(guns.range_yd * quarters // 4, -3) for quarters in (1, 2, 3)} - {0}) if guns else []
