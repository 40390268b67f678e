"""What a picture has on the chart, as features on the globe (RFC 7946)."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import shapely
from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message
from shapely.geometry.base import BaseGeometry

from flagplot.api.v1.chart_pb2 import Point
from flagplot.api.v1.picture_pb2 import Picture
from flagplot.engine.v1 import chart_pb2
from flagplot.scenario.projection import Plane, Projection
from flagplot.sea.units import MILE_YD

# About a yard.
_DECIMALS = 5
_TRACKS = ("wake", "route")
# The geometry has these.
_PLACES = ("at", "route", "wake", "line", "areas", "bearings")


def geo_json(chart: chart_pb2.Chart, picture: Picture) -> str:
    plane = Plane(Projection.restored(chart.projection))
    features = []
    for kind, shape, thing in _drawn(chart, picture):
        on_globe = shapely.transform(shape, lambda yards: np.round(plane.lon_lat(yards * (1, -1) / MILE_YD), _DECIMALS))
        geometry = shapely.geometry.mapping(shapely.orient_polygons(on_globe))
        properties = {"name": thing.name} if kind in _TRACKS else _facts(thing)
        features.append({"type": "Feature", "geometry": geometry, "properties": properties | {"kind": kind}})
    return json.dumps({"type": "FeatureCollection", "time": _facts(picture.time), "features": features})


def _drawn(chart: chart_pb2.Chart, picture: Picture) -> Iterator[tuple[str, BaseGeometry, Any]]:
    zones = {zone.code: shapely.Point(zone.sea_point.x_yd, zone.sea_point.y_yd) for zone in chart.zones}
    for fleet in picture.fleets:
        yield "fleet", _spot(fleet.at), fleet
        for kind, track in zip(_TRACKS, (fleet.wake, fleet.route), strict=True):
            if len(track) > 1:
                yield kind, shapely.LineString(_pairs(track)), fleet
    for contact in picture.contacts:
        yield "contact", _spot(contact.at), contact
    for field in picture.minefields:
        yield "minefield", shapely.LineString(_pairs([field.line.start, field.line.end])), field
    for fix in picture.fixes:
        if areas := [shapely.Polygon(_pairs(area.corners)) for area in fix.areas if len(area.corners) > 2]:
            yield "fix", shapely.union_all(areas), fix
    for kind, things in (("patrol", picture.patrols), ("loss", picture.losses), ("claim", picture.claims)):
        yield from ((kind, zones[each.zone], each) for each in things if each.zone in zones)


def _spot(at: Point) -> shapely.Point:
    return shapely.Point(at.x_yd, at.y_yd)


def _pairs(points: Sequence[Point]) -> list[tuple[int, int]]:
    return [(each.x_yd, each.y_yd) for each in points]


def _facts(thing: Message) -> dict[str, object]:
    facts = MessageToDict(thing, preserving_proto_field_name=True, always_print_fields_with_no_presence=True)
    return {name: value for name, value in facts.items() if name not in _PLACES}
