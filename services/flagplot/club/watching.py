"""What a spectator gets of the umpire's, once the game has ended."""

from flagplot.api.v1 import club_pb2 as api
from flagplot.api.v1.campaign_pb2 import SPECTATOR
from flagplot.club import umpiring
from flagplot.club.game import Game
from flagplot.club.ports import Club


def get_status(club: Club, game: Game, request: api.GetStatusRequest) -> api.GetStatusResponse:
    status = umpiring.get_status(club, game, request)
    status.role = SPECTATOR
    return status


def list_seats(club: Club, game: Game, request: api.ListSeatsRequest) -> api.ListSeatsResponse:
    listed = umpiring.list_seats(club, game, request)
    for seat in listed.seats:
        seat.holder_email, seat.by_mail = "", False
    return listed
