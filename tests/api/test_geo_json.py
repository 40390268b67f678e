"""A picture on the globe."""

import json
import re
from pathlib import Path

import pytest
import shapely
from pyproj import Geod

from flagplot.api.v1.picture_pb2 import Picture
from flagplot.club.views.geo_json import geo_json
from flagplot.scenario import loading

MANUAL = Path(__file__).parents[2] / "docs" / "api.md"
CORNERS = [(0, 0), (20_000, 0), (0, 20_000)]


def drawn(caller, kind, by="name"):
    features = json.loads(caller.GetGeoJson().geo_json)["features"]
    return {each["properties"][by]: each for each in features if each["properties"]["kind"] == kind}


def miles_from(feature, lon, lat):
    return Geod(ellps="WGS84").inv(*feature["geometry"]["coordinates"], lon, lat)[2] / 1852


def test_a_picture_on_the_globe_has_the_seats_own_fleets_where_they_are(club):
    game = club.found(scenario="scarborough-1914")
    own, fleets = game["germany"].GetPicture().picture.fleets, drawn(game["germany"], "fleet")
    assert fleets.keys() == {fleet.name for fleet in own} < drawn(game.umpire, "fleet").keys()
    assert miles_from(fleets[next(fleet.name for fleet in own if fleet.port == "Wilhelmshaven")], 8.15, 53.52) < 32


@pytest.mark.soak
def test_aircraft_troops_and_submarines_are_drawn_for_their_own_side_alone(club):
    game = club.found(scenario="pacific-1933")
    blue, orange = game["blue"], game["orange"]
    for kind in ("air station", "squadron", "patrol", "submarine", "troops"):
        assert {each["properties"]["side"] for each in drawn(orange, kind).values()} == {"orange"}
        assert drawn(game.umpire, kind).keys() == drawn(blue, kind).keys() | drawn(orange, kind).keys()
    assert miles_from(drawn(orange, "troops", by="place")["Apra"], 144.66, 13.45) < 5
    assert not drawn(blue, "troops")


def test_every_kind_in_the_manual_is_drawn():
    chart = loading.load("scarborough-1914").setting.chart
    here, there, yonder = ({"x_yd": 500_000 + east, "y_yd": -500_000 + north} for east, north in CORNERS)
    spot, zone, track = {"at": here}, {"zone": "P12"}, [here, there]
    picture = Picture(
        fleets=[{**spot, "wake": track, "route": track, "ships": [{"submarine": {}}, {}]}],
        patrols=[{**zone, "route": ["P13"]}],
        contacts=[spot],
        minefields=[{"line": {"start": here, "end": there}}],
        fixes=[{"areas": [{"corners": [here, yonder, there]}, {"corners": [here, there, here]}]}],
        losses=[zone],
        claims=[zone],
        air={"stations": [spot], "squadrons": [spot], "flights": [{**spot, "route": track}], "sightings": [zone]},
        ashore={"troops": [spot, {"men_afloat": 100}], "enemy": [spot], "captures": [spot]},
    )
    features = json.loads(geo_json(chart, picture))["features"]
    table = MANUAL.read_text("utf-8").partition("| Drawn as | `kind` |\n")[2].partition("\n\n")[0]
    promised = [kind for row in table.splitlines() for kind in re.findall("`(.*?)`", row.split("|")[2])]
    assert sorted(each["properties"]["kind"] for each in features) == sorted(promised)
    shapes = {each["properties"]["kind"]: shapely.geometry.shape(each["geometry"]) for each in features}
    assert all(shape.is_valid for shape in shapes.values())
    assert shapes["fix"].exterior.is_ccw
