"""The harbours whose cables may be cut, as a scenario gives them (NWC E-17(a))."""

from collections.abc import Iterator, Mapping, Sequence

from flagplot.engine.v1.chart_pb2 import Chart
from flagplot.engine.v1.signals_pb2 import Cable
from flagplot.rules.names import folded
from flagplot.scenario.faults import Place


def cables(entries: Mapping[str, Sequence[str]], chart: Chart, place: Place) -> Iterator[Cable]:
    ports = [port.name for port in chart.ports]
    known = sorted({*ports, *(port.country for port in chart.ports), *(z.coast for z in chart.zones if z.coast)})
    for typed, names in entries.items():
        through = [] if list(map(folded, names)) == ["none"] else names
        picked = [(place / typed).pick(name, known, "place or country on the chart") for name in through]
        if port := (place / typed).pick(typed, ports, "port on the chart"):
            yield Cable(port=port, through=filter(None, picked))
