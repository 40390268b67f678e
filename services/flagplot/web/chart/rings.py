"""The rings that a battle plot draws round the division in hand, from which ranges and bearings are read."""

from dataclasses import dataclass

from flagplot.api.v1.battles_pb2 import Bridge
from flagplot.web.chart.plane import MILE_YD, View

_STEPS_YD = (2_000, 5_000, 10_000)
_MOST_RINGS = 6


@dataclass(frozen=True)
class Ring:
    range_yd: int

    @property
    def radius_nm(self) -> float:
        return self.range_yd / MILE_YD


def range_rings(view: View) -> list[Ring]:
    """At the finest step with which they reach across what is first shown."""
    across_yd = max(view.width, view.height) * MILE_YD
    step_yd = next((step for step in _STEPS_YD if step * _MOST_RINGS >= across_yd * 2 / 3), _STEPS_YD[-1])
    return [Ring(step_yd * number) for number in range(1, _MOST_RINGS + 1)]


def gun_ring(division: Bridge.Division) -> Ring | None:
    """The reach of its longest guns that can still fire."""
    reaches_yd = [each.range_yd for ship in division.ships for each in ship.batteries if each.guns and each.rounds]
    return Ring(max(reaches_yd)) if reaches_yd else None
