"""A seat, or the umpire's chair, changes hands (NCC 5.3)."""

from flagplot.api.v1 import club_pb2 as api
from flagplot.api.v1 import members_pb2 as members
from flagplot.club import limits, places, tokens
from flagplot.club.callers import Caller
from flagplot.club.denials import Forbidden, Untimely, blaming
from flagplot.club.game import Game, Sitting, briefing_for, game_of
from flagplot.club.ports import Club
from flagplot.engine.v1.eventlog_pb2 import SetAutomaticRequest
from flagplot.rules.names import folded
from flagplot.runtime.database import writing


@blaming("member")
def hand_over(club: Club, game: Game, request: members.HandOverSeatRequest) -> members.HandOverSeatResponse:
    with blaming("seat"):
        briefing = briefing_for(game.charter.briefings, request.seat)
    _require_in_play(game.campaign.ended)
    with writing(club.database) as session:
        member = places.candidate(club, session, request.member, may_invite=not game.campaign.HasField("origin"))
        places.give(club, session, game.campaign.id, briefing, member, request.by_mail)
    club.log.SetAutomatic(SetAutomaticRequest(campaign=game.campaign.id, seat=briefing.seat, automatic=False))
    return members.HandOverSeatResponse(holder=member.name)


@blaming("member")
def hand_on(club: Club, sitting: Sitting, request: members.HandOverSeatRequest) -> members.HandOverSeatResponse:
    _require_own(sitting, request.seat)
    if request.by_mail:
        raise Forbidden("Only the umpire can say that a player plays by email.")
    with writing(club.database) as session:
        member = places.candidate(club, session, request.member, may_invite=False)
        places.give(club, session, sitting.campaign.id, sitting.briefing, member)
    return members.HandOverSeatResponse(holder=member.name)


def give_up(club: Club, sitting: Sitting, request: api.SetAutomaticRequest) -> api.SetAutomaticResponse:
    """He cannot take it back himself: finding its window still open would tell him that another seat's was."""
    _require_own(sitting, request.seat)
    if not request.automatic:
        raise Forbidden("Only the umpire can take a seat back from the automatic admiral.")
    club.log.SetAutomatic(SetAutomaticRequest(campaign=sitting.campaign.id, seat=sitting.seat, automatic=True))
    return api.SetAutomaticResponse()


def _require_own(sitting: Sitting, typed: str) -> None:
    if typed and folded(typed) != folded(sitting.seat):
        raise Forbidden("A player can hand over only his own seat.")
    _require_in_play(sitting.ended)


def _require_in_play(ended: bool) -> None:
    if ended:
        raise Untimely("The game has ended, and every member can now see it.")


@blaming("member")
def appoint_umpire(club: Club, request: members.AppointUmpireRequest) -> members.AppointUmpireResponse:
    campaign = game_of(club, limits.line(request.campaign, "the campaign's id", field="campaign")).campaign
    _require_in_play(campaign.ended)
    with writing(club.database) as session:
        places.give(club, session, campaign.id, None, places.candidate(club, session, request.member, may_invite=True))
    return members.AppointUmpireResponse()


def replace_umpire_token(
    club: Club, caller: Caller, request: api.ReplaceUmpireTokenRequest
) -> api.ReplaceUmpireTokenResponse:
    campaign = game_of(club, limits.line(request.campaign, "the campaign's id", field="campaign")).campaign
    with writing(club.database) as session:
        if campaign.ended:
            places.show_forebears(club, session, campaign.id, caller.person)
        else:
            places.show(club, session, campaign.id, caller.person, places.EVERY_SIDE)
        return api.ReplaceUmpireTokenResponse(token=tokens.issue(session, campaign.id))
