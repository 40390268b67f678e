"""What a picture has on the chart, as features on the globe (RFC 7946)."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

import numpy as np
import shapely
from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message
from shapely.geometry.base import BaseGeometry

from flagplot.api.v1.aircraft_pb2 import AirArm
from flagplot.api.v1.chart_pb2 import Point
from flagplot.api.v1.picture_pb2 import Picture
from flagplot.api.v1.troops_pb2 import Ashore
from flagplot.engine.v1 import chart_pb2
from flagplot.scenario.projection import Plane, Projection
from flagplot.sea.units import MILE_YD

# About a yard.
_DECIMALS = 5
# They are in the chart's yards, which mean nothing on the globe.
_PLACES = ("at", "route", "wake", "line", "areas", "bearings")

Zones = Mapping[str, Point]


class Mark(NamedTuple):
    kind: str
    # In the chart's yards.
    shape: BaseGeometry
    facts: dict[str, object]


def geo_json(chart: chart_pb2.Chart, picture: Picture) -> str:
    plane = Plane(Projection.restored(chart.projection))
    zones = {zone.code: Point(x_yd=zone.sea_point.x_yd, y_yd=zone.sea_point.y_yd) for zone in chart.zones}
    marks = [*_own(picture, zones), *_reported(picture, zones), *_aloft(picture.air, zones), *_ashore(picture.ashore)]
    features = []
    for kind, shape, facts in marks:
        on_globe = shapely.transform(shape, lambda yards: np.round(plane.lon_lat(yards * (1, -1) / MILE_YD), _DECIMALS))
        geometry = shapely.geometry.mapping(shapely.orient_polygons(on_globe))
        features.append({"type": "Feature", "geometry": geometry, "properties": facts | {"kind": kind}})
    return json.dumps({"type": "FeatureCollection", "time": _facts(picture.time), "features": features})


def _own(picture: Picture, zones: Zones) -> Iterator[Mark]:
    for fleet in picture.fleets:
        yield _spot("fleet", fleet.at, fleet)
        yield from _track("wake", fleet.wake, fleet.name, fleet.side)
        yield from _track("route", fleet.route, fleet.name, fleet.side)
        for boat in (ship for ship in fleet.ships if ship.HasField("submarine")):
            yield _spot("submarine", fleet.at, boat, fleet=fleet.name, side=fleet.side)
    for patrol in picture.patrols:
        yield _spot("patrol", zones[patrol.zone], patrol)
        way = [zones[code] for code in (patrol.zone, *patrol.route)]
        yield from _track("patrol route", way, patrol.name, patrol.side)


def _reported(picture: Picture, zones: Zones) -> Iterator[Mark]:
    yield from (_spot("contact", contact.at, contact) for contact in picture.contacts)
    for field in picture.minefields:
        yield Mark("minefield", shapely.LineString(_pairs([field.line.start, field.line.end])), _facts(field))
    for fix in picture.fixes:
        # With its corners rounded to the yard, a sliver may cross itself or have no area.
        pieces = (shapely.MultiPoint(_pairs(area.corners)).convex_hull for area in fix.areas)
        if areas := [piece for piece in pieces if piece.area]:
            yield Mark("fix", shapely.union_all(areas), _facts(fix))
    for kind, sunk in (("loss", picture.losses), ("claim", picture.claims)):
        yield from (_spot(kind, zones[each.zone], each) for each in sunk if each.zone in zones)


def _aloft(air: AirArm, zones: Zones) -> Iterator[Mark]:
    yield from (_spot("air station", station.at, station) for station in air.stations)
    yield from (_spot("squadron", squadron.at, squadron) for squadron in air.squadrons)
    for flight in air.flights:
        yield _spot("flight", flight.at, flight)
        yield from _track("flight route", flight.route, flight.squadron, flight.side)
    yield from (_spot("enemy aircraft", zones[each.zone], each) for each in air.sightings if each.zone in zones)


def _ashore(ashore: Ashore) -> Iterator[Mark]:
    yield from (_spot("troops", troops.at, troops) for troops in ashore.troops if troops.HasField("at"))
    yield from (_spot("enemy troops", troops.at, troops) for troops in ashore.enemy)
    yield from (_spot("capture", capture.at, capture) for capture in ashore.captures)


def _spot(kind: str, at: Point, thing: Message, **more: str) -> Mark:
    return Mark(kind, shapely.Point(at.x_yd, at.y_yd), _facts(thing) | more)


def _track(kind: str, points: Iterable[Point], name: str, side: str) -> Iterator[Mark]:
    if len(set(pairs := _pairs(points))) > 1:
        yield Mark(kind, shapely.LineString(pairs), {"name": name, "side": side})


def _pairs(points: Iterable[Point]) -> list[tuple[int, int]]:
    return [(each.x_yd, each.y_yd) for each in points]


def _facts(thing: Message) -> dict[str, object]:
    facts = MessageToDict(thing, preserving_proto_field_name=True, always_print_fields_with_no_presence=True)
    return {name: value for name, value in facts.items() if name not in _PLACES}
