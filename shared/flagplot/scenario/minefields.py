"""The minefields that a side has laid before the start."""

from datetime import datetime, timedelta

from flagplot.engine.v1.world_pb2 import Minefield
from flagplot.scenario.charting import at_sea
from flagplot.scenario.faults import Place
from flagplot.scenario.scenario_file import (
    MinefieldEntry,
)
from flagplot.scenario.sites import Sites
from flagplot.sea import grid


def minefields(entry: MinefieldEntry, owner: str, start: datetime, sites: Sites, place: Place) -> list[Minefield]:
    laid_minute = ((entry.laid or start - timedelta(days=1)) - start) // timedelta(minutes=1)
    if laid_minute > 0:
        (place / "laid").fault(f"This is after the start, {start:%Y-%m-%d %H:%M}. Give an earlier date.")
    if entry.mines < entry.lines:
        (place / "mines").fault(f"{entry.lines} lines need at least as many mines. Give the total for all lines.")
    closed = {(side.first, side.second) for side in sites.chart.closed_sides}
    for pair in entry.sides:
        afloat = [at_sea(zone, sites.zones, place / "sides") for zone in pair]
        if all(afloat) and pair in closed:
            (place / "sides").fault(f"No fleet can cross {'/'.join(pair)}. Mine an open side instead.")
    return [
        Minefield(side=grid.side(*pair), owner=owner, lines=entry.lines, mines=entry.mines, laid_minute=laid_minute)
        for pair in entry.sides
    ]
