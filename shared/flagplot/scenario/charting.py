"""From a chart file to the chart that the rules use."""

import re
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from flagplot.engine.v1.chart_pb2 import Chart, Label, Line, Point, Port, Zone
from flagplot.rules.names import folded
from flagplot.scenario.chart_file import ChartFile, Miles, PortEntry
from flagplot.scenario.faults import Place
from flagplot.sea import grid
from flagplot.sea.geometry import point
from flagplot.sea.units import MILE_YD, nearest
from flagplot.sea.waters import ZONE_MILES, Waters, extent

_STRETCH = re.compile(r"([0-9]{1,4})-([0-9]{1,4})")


def chart_of(file: ChartFile, place: Place) -> Chart:
    """Raises ScenarioError if the file's parts disagree."""
    zones = _zones(file, place)
    place.stop_if_faulty()
    waters = _sounded(file, place / "waters") if file.waters else _whole_zones(file, zones)
    _mark_coasts(file, zones, place / "coasts")
    _mark_canals(file, zones, place / "canals")
    for code, miles in file.sea_points.items():
        if at_sea(code, zones, place / "sea_points" / code):
            zones[code].sea_point.CopyFrom(point_at(miles))
    for zone in zones.values():
        if not waters.afloat(zone.sea_point):
            (place / "sea_points" / zone.code).fault(f"A fleet in {zone.code} would lie aground. Give a point afloat.")
    closed = [side for side in sorted(set(file.closed_sides)) if side[0] in zones and side[1] in zones]
    ports = [_port(name, entry, zones, waters, place / "ports" / name) for name, entry in file.ports.items()]
    distinct(((name, place / "ports" / name) for name in file.ports), "port")
    place.stop_if_faulty()
    return Chart(
        name=file.name,
        rows=file.rows,
        columns=file.columns,
        zones=zones.values(),
        closed_sides=[grid.side(*side) for side in closed],
        ports=ports,
        waters=waters.pack(),
        coasts=[_line(ring) for ring in file.land or _land_zones(file, zones)],
        graticule=[_line(each.line, each.name) for each in file.graticule],
        labels=[Label(text=e.text, kind=Label.Kind.Value(e.kind.upper()), at=point_at(e.at)) for e in file.labels],
        credit=file.credit,
        projection=file.projection.stored() if file.projection else None,
    )


def point_at(miles: Miles) -> Point:
    return Point(x_yd=nearest(miles[0] * MILE_YD), y_yd=-nearest(miles[1] * MILE_YD))


def corner(zone: str) -> tuple[int, int]:
    """The zone's north-west corner, in miles east and south."""
    row, column = grid.row_and_column(zone)
    return column * ZONE_MILES + row % 2 * ZONE_MILES // 2, row * ZONE_MILES


def every_zone(rows: int, columns: int) -> list[str]:
    return [grid.code(row, column) for row in range(rows) for column in range(columns)]


def at_sea(code: str, zones: Mapping[str, Zone], place: Place) -> bool:
    """Notes a fault if it is not."""
    if code not in zones:
        nearby = min(zones, key=lambda other: grid.zones_between(code, other))
        place.fault(f"{code} is land, or off the chart. The nearest sea zone is {nearby}.")
    return code in zones


def distinct(names: Iterable[tuple[str, Place]], what: str) -> None:
    """Notes a fault for each name that a player could not type apart from an earlier one."""
    taken: dict[str, str] = {}
    for name, place in names:
        if folded(name) in taken:
            place.fault(f"There is already a {what} called {taken[folded(name)]}. Give this one another name.")
        taken.setdefault(folded(name), name)


def _zones(file: ChartFile, place: Place) -> dict[str, Zone]:
    zones: dict[str, Zone] = {}
    for name, region in file.regions.items():
        here = place / "regions" / name / "zones"
        for code in region.zones:
            row, column = grid.row_and_column(code)
            if row >= file.rows or column >= file.columns:
                here.fault(f"{code} is off a chart of {file.rows} rows and {file.columns} columns. Enlarge the chart.")
            if code in zones and zones[code].region != name:
                here.fault(f"{code} is already in {zones[code].region}. A zone can be in only one region.")
            zones[code] = Zone(code=code, sea_point=point(grid.centre(code)), region=name)
    return {code: zones[code] for code in sorted(zones, key=grid.row_and_column)}


def _mark_coasts(file: ChartFile, zones: Mapping[str, Zone], place: Place) -> None:
    for country, codes in file.coasts.items():
        for code in codes:
            if at_sea(code, zones, place / country):
                if zones[code].coast not in ("", country):
                    (place / country).fault(f"{code} is already the coast of {zones[code].coast}. Choose one country.")
                zones[code].coast = country


def _mark_canals(file: ChartFile, zones: Mapping[str, Zone], place: Place) -> None:
    """With their countries, which founding turns into sides."""
    countries = sorted({*file.coasts, *(port.country for port in file.ports.values())})
    for typed, codes in file.canals.items():
        country = (place / typed).pick(typed, countries, "country on the chart")
        for code in codes:
            if at_sea(code, zones, place / typed) and country:
                zones[code].canal_of = country


def _port(name: str, entry: PortEntry, zones: Mapping[str, Zone], waters: Waters, place: Place) -> Port:
    if grid.CODE.fullmatch(name.upper()):
        place.fault(f"{name} would be read as a zone in orders. Give the port another name.")
    if not at_sea(entry.zone, zones, place / "zone"):
        return Port()
    anchorage = point_at(entry.anchorage) if entry.anchorage else zones[entry.zone].sea_point
    if not waters.afloat(anchorage):
        (place / "anchorage").fault("This is aground. Move it, or leave it out to use the zone's sea point.")
    return Port(
        name=name,
        kind=Port.Kind.Value(entry.kind.upper()),
        country=entry.country,
        zone=entry.zone,
        at=point_at(entry.at) if entry.at else anchorage,
        anchorage=anchorage,
        dockyard=entry.dockyard,
    )


def _sounded(file: ChartFile, place: Place) -> Waters:
    navigable = np.zeros(extent(file.rows, file.columns), np.bool_)
    lines = file.waters.splitlines()
    if len(lines) != len(navigable):
        raise place.refusal(f"There are {len(lines)} lines, and {file.rows} rows need {len(navigable)}: one a mile.")
    for south, line in enumerate(lines):
        for word in line.split():
            if match := _STRETCH.fullmatch(word):
                navigable[south, int(match[1]) : int(match[2])] = True
            elif word != "-":
                raise place.refusal(f"{word[:40]} is not a stretch of water. Write it like 0-120, or - for none.")
    return Waters(navigable)


def _whole_zones(file: ChartFile, zones: Iterable[str]) -> Waters:
    navigable = np.zeros(extent(file.rows, file.columns), np.bool_)
    for east, south in map(corner, zones):
        navigable[south : south + ZONE_MILES, east : east + ZONE_MILES] = True
    return Waters(navigable)


def _land_zones(file: ChartFile, zones: Mapping[str, Zone]) -> list[list[Miles]]:
    """The coast of a chart that has no coastline: a ring round each row's run of land zones."""
    runs: list[list[int]] = []
    for east, south in (corner(code) for code in every_zone(file.rows, file.columns) if code not in zones):
        if runs and runs[-1][1:] == [east, south]:
            runs[-1][1] += ZONE_MILES
        else:
            runs.append([east, east + ZONE_MILES, south])
    return [[(w, n), (e, n), (e, n + ZONE_MILES), (w, n + ZONE_MILES), (w, n)] for w, e, n in runs]


def _line(miles: Sequence[Miles], name: str = "") -> Line:
    return Line(name=name, xy_yd=[nearest(each * MILE_YD) for east, south in miles for each in (east, -south)])
