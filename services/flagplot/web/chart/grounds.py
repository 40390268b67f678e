"""The map of a forecast: each zone shaded by how often the sides came into contact in it."""

import math
from dataclasses import dataclass

from flagplot.api.v1.chart_pb2 import Chart
from flagplot.api.v1.forecasts_pb2 import Forecast
from flagplot.web.chart.engraving import engraved
from flagplot.web.chart.plane import Spot, spot, view_of
from flagplot.web.chart.plates import Plate, framed

_LEAST_ZONES = 8
# On a map more zones wide than this, there is room to letter only the likeliest few.
_LETTERED_ZONES, _FEW = 18, 3


@dataclass(frozen=True)
class Shade:
    ground: Forecast.Ground
    at: Spot
    opacity: float
    lettered: bool


def contact_map(chart: Chart, forecast: Forecast) -> tuple[Plate, list[Shade]]:
    """It reaches to the nearest port, so that there is a shore to know it by. The forecast must have a ground."""
    sheet, likeliest = engraved(chart), forecast.grounds[0]
    spots = [spot(ground.centre) for ground in forecast.grounds]
    shore = sorted(sheet.ports.values(), key=lambda port: math.dist(port, spots[0]))[:1]
    view = framed(view_of([*spots, *shore], _LEAST_ZONES * sheet.zone_nm), 1.1)
    view = view._replace(x=_onto(sheet.size.x, view.x, view.width), y=_onto(sheet.size.y, view.y, view.height))
    roomy = view.width <= _LETTERED_ZONES * sheet.zone_nm
    return Plate(sheet, view, []), [
        Shade(ground, at, round(0.08 + 0.62 * ground.contact.games / likeliest.contact.games, 2), roomy or rank < _FEW)
        for rank, (ground, at) in enumerate(zip(forecast.grounds, spots, strict=True))
    ]


def _onto(sheet_nm: float, start_nm: float, view_nm: float) -> float:
    """Where a view starts once it is slid onto the sheet. A sheet that is the smaller is put in its middle."""
    spare_nm = sheet_nm - view_nm
    return min(max(start_nm, 0), spare_nm) if spare_nm > 0 else spare_nm / 2
