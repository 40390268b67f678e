"""What a player gets of the umpire's once the game has ended, and not before."""

from flagplot.api.v1 import club_pb2 as api
from flagplot.club import moving, playing, umpiring
from flagplot.club.denials import Untimely
from flagplot.club.game import Game, Sitting, game_of
from flagplot.club.ports import Club


def get_status(club: Club, sitting: Sitting, request: api.GetStatusRequest) -> api.GetStatusResponse:
    status = playing.get_status(club, sitting, request)
    if sitting.ended:
        truth = umpiring.get_status(club, opened(club, sitting), request)
        status.MergeFrom(api.GetStatusResponse(result=truth.result, scores=truth.scores, log_hash=truth.log_hash))
    return status


def export_campaign(club: Club, sitting: Sitting, request: api.ExportCampaignRequest) -> api.ExportCampaignResponse:
    return moving.export_campaign(club, opened(club, sitting), request)


def opened(club: Club, sitting: Sitting) -> Game:
    if not sitting.ended:
        raise Untimely("This holds both sides' secrets, so a player may have it only once the game has ended.")
    return game_of(club, sitting.campaign.id)
