"""What the umpire sees and does. Only his methods read the World."""

from flagplot.api.v1 import campaign_pb2
from flagplot.api.v1 import club_pb2 as api
from flagplot.club import places, playing, tokens
from flagplot.club.denials import blaming, untimely_on
from flagplot.club.game import Game, briefing_for, sit, theatre_of
from flagplot.club.ports import Club
from flagplot.club.proposals.waiting import proposal_awaits
from flagplot.club.views import truth
from flagplot.club.views.briefing import general_briefing
from flagplot.club.views.chart import chart_view
from flagplot.club.views.words import game_time
from flagplot.engine.v1 import eventlog_pb2 as log
from flagplot.runtime.database import reading, writing


def get_status(club: Club, game: Game, request: api.GetStatusRequest) -> api.GetStatusResponse:
    theatre, head = theatre_of(club, game), head_of(club, game)
    status = api.GetStatusResponse(
        role=campaign_pb2.UMPIRE,
        campaign=game.campaign,
        state=campaign_pb2.ORDERS_WANTED if awaited(head) else campaign_pb2.WAITING,
        time=game_time(theatre, head.world.minute),
        scores=truth.scores(theatre, head.world),
        log_hash=head.head_hash.hex(),
        paused=game.paused,
        proposal_awaits=not game.campaign.ended and proposal_awaits(club, game.campaign.id),
        held=head.world.HasField("held"),
        set_aside=game.set_aside,
    )
    if head.world.HasField("result"):
        result = head.world.result
        status.result.CopyFrom(
            campaign_pb2.Result(winner=result.winner, summary=result.summary, seed=game.charter.seed)
        )
        status.state, status.campaign.ended = campaign_pb2.ENDED, True
    return status


def get_chart(club: Club, game: Game, request: api.GetChartRequest) -> api.GetChartResponse:
    captures = head_of(club, game).world.ashore.captures
    return api.GetChartResponse(chart=chart_view(theatre_of(club, game).as_held(captures)))


def get_briefing(club: Club, game: Game, request: api.GetBriefingRequest) -> api.GetBriefingResponse:
    theatre, general_idea = theatre_of(club, game), game.charter.briefings[0].general_idea
    return api.GetBriefingResponse(briefing=general_briefing(theatre, general_idea, theatre.sides))


def get_picture(club: Club, game: Game, request: api.GetPictureRequest) -> api.GetPictureResponse:
    return api.GetPictureResponse(picture=truth.true_picture(theatre_of(club, game), head_of(club, game).world))


def list_seats(club: Club, game: Game, request: api.ListSeatsRequest) -> api.ListSeatsResponse:
    seats = [playing.seat_of(club, sit(club, game, each.seat, for_umpire=True)) for each in game.charter.briefings]
    with reading(club.database) as session:
        held = places.holders(session, game.campaign.id)
    for seat in seats:
        if seat.id in held:
            place, member = held[seat.id]
            seat.holder, seat.holder_email, seat.by_mail = member.name, member.email or "", place.by_mail
    return api.ListSeatsResponse(seats=seats)


@blaming("seat")
def replace_seat_token(club: Club, game: Game, request: api.ReplaceSeatTokenRequest) -> api.ReplaceSeatTokenResponse:
    seat = briefing_for(game.charter.briefings, request.seat).seat
    with writing(club.database) as session:
        return api.ReplaceSeatTokenResponse(token=tokens.issue(session, game.campaign.id, seat))


@blaming("seat")
def set_automatic(club: Club, game: Game, request: api.SetAutomaticRequest) -> api.SetAutomaticResponse:
    seat = briefing_for(game.charter.briefings, request.seat).seat
    club.log.SetAutomatic(log.SetAutomaticRequest(campaign=game.campaign.id, seat=seat, automatic=request.automatic))
    return api.SetAutomaticResponse()


def retry_campaign(club: Club, game: Game, request: api.RetryCampaignRequest) -> api.RetryCampaignResponse:
    with untimely_on("The campaign is not set aside, so there is nothing to try again."):
        club.log.Resume(log.ResumeRequest(campaign=game.campaign.id))
    return api.RetryCampaignResponse()


def head_of(club: Club, game: Game) -> log.LoadResponse:
    return club.log.Load(log.LoadRequest(campaign=game.campaign.id))


def awaited(head: log.LoadResponse) -> log.SeatWindow | None:
    """The umpire's own window, if it is open."""
    return next((each for each in head.windows if each.open and each.window.battle), None)
