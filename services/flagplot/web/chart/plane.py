"""The drawing's plane: miles east and south of the chart's north-west corner."""

import math
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from flagplot.api.v1.chart_pb2 import Point

MILE_YD = 2_000
# A drawing is lettered for this width until a script measures the real one.
_NOMINAL_PX = 900


class Spot(NamedTuple):
    x: float
    y: float

    def __str__(self) -> str:
        return f"{round(self.x, 3):.10g} {round(self.y, 3):.10g}"


def spot(point: Point) -> Spot:
    return Spot(point.x_yd / MILE_YD, -point.y_yd / MILE_YD)


def bearing_deg(start: Spot, end: Spot) -> int:
    return round(math.degrees(math.atan2(end.x - start.x, start.y - end.y))) % 360


def line(spots: Iterable[Spot]) -> str:
    """SVG path data."""
    return "".join(f"{'L' if index else 'M'}{each}" for index, each in enumerate(spots))


def rings(outlines: Iterable[Iterable[tuple[float, ...]]], places: int) -> str:
    """SVG path data for closed outlines. Each point is given from the last, which halves a coast's bytes."""
    scale, drawn = 10**places, []
    for outline in outlines:
        whole = [(round(x * scale), round(y * scale)) for x, y in outline]
        steps = " ".join(f"{(x1 - x0) / scale:g} {(y1 - y0) / scale:g}" for (x0, y0), (x1, y1) in pairwise(whole))
        drawn.append(f"M{Spot(whole[0][0] / scale, whole[0][1] / scale)}l{steps}z")
    return "".join(drawn).replace(" -", "-")


class View(NamedTuple):
    """The part of the plane that is first shown."""

    x: float
    y: float
    width: float
    height: float
    # A frame with room to spare shows more on this side.
    towards: Spot | None = None

    def __str__(self) -> str:
        return f"{self.x:.2f} {self.y:.2f} {self.width:.2f} {self.height:.2f}"

    @property
    def centre(self) -> Spot:
        return Spot(self.x + self.width / 2, self.y + self.height / 2)

    @property
    def miles_a_pixel(self) -> float:
        return round(max(self.width, self.height) / _NOMINAL_PX, 4)


def view_of(spots: Iterable[Spot], least_nm: float) -> View:
    xs, ys = zip(*spots, strict=True)
    width, height = (max(max(each) - min(each), least_nm) for each in (xs, ys))
    return View((min(xs) + max(xs) - width) / 2, (min(ys) + max(ys) - height) / 2, width, height)
