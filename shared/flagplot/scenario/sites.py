"""Places that a scenario names for one side, looked up on the chart."""

from flagplot.engine.v1.chart_pb2 import Chart, Point, Port
from flagplot.engine.v1.setting_pb2 import Side
from flagplot.scenario.aircraft import AirStationEntry
from flagplot.scenario.charting import point_at
from flagplot.scenario.faults import Place
from flagplot.scenario.projection import Plane, Projection
from flagplot.scenario.scenario_file import (
    FinderEntry,
    FleetEntry,
    PostEntry,
)
from flagplot.sea.units import nearest

_FARTHEST_POST_NM = 12_000


def countries_on(chart: Chart, names: list[str], place: Place) -> list[str]:
    """On a chart that names no country, any will do."""
    charted = sorted({port.country for port in chart.ports} | {zone.coast for zone in chart.zones if zone.coast})
    return [place.pick(name, charted, "country on the chart") or name for name in names] if charted else names


class Sites:
    """A place that cannot be found is noted as a fault, and is None."""

    def __init__(self, chart: Chart, projection: Projection | None, side: Side) -> None:
        self.chart, self._projection = chart, projection
        self.friends = {*side.countries, *side.allies}
        self.zones = {zone.code: zone for zone in chart.zones}
        self.ports = {port.name: port for port in chart.ports}

    def _port(self, typed: str, place: Place) -> Port | None:
        return self.ports.get(place.pick(typed, self.ports, "port on the chart") or "")

    def harbour(self, typed: str, place: Place) -> Port | None:
        port = self._port(typed, place)
        if port and (port.kind == Port.TOWN or port.country not in self.friends):
            why = "is a town with no harbour" if port.kind == Port.TOWN else f"belongs to {port.country}"
            place.fault(f"{port.name} {why}. Choose a friendly port, or start at sea in {port.zone}.")
        return port

    def site(self, entry: PostEntry | FleetEntry | FinderEntry | AirStationEntry, place: Place) -> Point | None:
        if entry.at is None:
            port = self._port(entry.port or "", place / "port")
            return port.at if port else None
        if self._projection is None:
            (place / "at").fault("This chart has no projection, so it knows no latitudes. Name a port instead.")
            return None
        east, south = Plane(self._projection).miles_of(entry.at)
        if max(abs(east), abs(south)) > _FARTHEST_POST_NM:
            (place / "at").fault("This is too far from the chart to be placed on it. Check N, S, E and W.")
            return None
        return point_at((nearest(east), nearest(south)))
