"""A picture as GeoJSON. It is drawn from what GetPicture gives the same caller, so it can tell no more."""

from flagplot.api.v1.club_pb2 import GetPictureRequest
from flagplot.api.v1.picture_pb2 import Picture
from flagplot.api.v1.tools_pb2 import GetGeoJsonRequest, GetGeoJsonResponse
from flagplot.club import playing, umpiring
from flagplot.club.denials import Untimely
from flagplot.club.game import Game, Sitting, theatre_of
from flagplot.club.ports import Club
from flagplot.club.views.geo_json import geo_json
from flagplot.rules.theatre import Theatre


def of_a_seat(club: Club, sitting: Sitting, request: GetGeoJsonRequest) -> GetGeoJsonResponse:
    return _drawn(sitting.theatre, playing.get_picture(club, sitting, GetPictureRequest()).picture)


def of_the_truth(club: Club, game: Game, request: GetGeoJsonRequest) -> GetGeoJsonResponse:
    return _drawn(theatre_of(club, game), umpiring.get_picture(club, game, GetPictureRequest()).picture)


def _drawn(theatre: Theatre, picture: Picture) -> GetGeoJsonResponse:
    if not theatre.setting.chart.HasField("projection"):
        raise Untimely("This campaign's chart has no projection, so it knows no latitudes. Use GetPicture.")
    return GetGeoJsonResponse(geo_json=geo_json(theatre.setting.chart, picture))
