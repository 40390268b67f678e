"""The umpire's part in battles: he sees them as they are, and says how they are to be fought."""

import hashlib

import grpc

from flagplot.api.v1 import club_pb2 as api
from flagplot.api.v1.outside_pb2 import GetSetUpSheetRequest, GetSetUpSheetResponse
from flagplot.club import limits
from flagplot.club.denials import Invalid, Missing, blaming, untimely_on
from flagplot.club.game import Game, theatre_of
from flagplot.club.ports import Club
from flagplot.club.results import result_in, result_on_form
from flagplot.club.umpiring import awaited, head_of
from flagplot.club.views import truth
from flagplot.club.views.orders import receipt_view
from flagplot.club.views.set_up import set_up_sheet
from flagplot.engine.v1.bridge_pb2 import BattleRuling, BattleTerms
from flagplot.engine.v1.eventlog_pb2 import FileRequest
from flagplot.engine.v1.orders_pb2 import Orders
from flagplot.rules.names import UMPIRE_SEAT

_WAYS = {"automatic": BattleTerms.AUTOMATIC, "played": BattleTerms.PLAYED, "outside": BattleTerms.OUTSIDE}


def list_battles(club: Club, game: Game, request: api.ListBattlesRequest) -> api.ListBattlesResponse:
    theatre, head = theatre_of(club, game), head_of(club, game)
    reply, window = api.ListBattlesResponse(), awaited(head)
    for battle in () if head.world.HasField("result") else head.world.battles:
        reply.battles.append(truth.battle_view(theatre, head.world, battle))
        if window and window.window.battle == battle.id and not battle.HasField("ruling"):
            reply.battles[-1].window, window = window.number, None
    return reply


def get_set_up_sheet(club: Club, game: Game, request: GetSetUpSheetRequest) -> GetSetUpSheetResponse:
    head = head_of(club, game)
    window, running = awaited(head), () if head.world.HasField("result") else head.world.battles
    waiting = window.window.battle if window else ""
    name = limits.line(request.battle, "the battle's name", field="battle") or waiting
    battle = next((each for each in running if name in ("", each.id)), None)
    if battle is None:
        raise Missing(f'No battle "{name}" is being fought.' if name else "No battle is being fought.")
    sheet = set_up_sheet(theatre_of(club, game), head.world, battle)
    sheet.window = window.number if window and battle.id == waiting else 0
    return GetSetUpSheetResponse(sheet=sheet)


@blaming("result")
def rule_on_battle(club: Club, game: Game, request: api.RuleOnBattleRequest) -> api.RuleOnBattleResponse:
    """A ruling for a window that is not open is sent on without its orders: the log knows if it is a repeat."""
    text = limits.text(request.result, "the result", limits.ORDERS_CHARS, field="result")
    if request.way not in _WAYS:
        raise Invalid('A battle is "automatic", "played" or "outside".', "way")
    on_form = request.HasField("result_form")
    if text.strip() and on_form:
        raise Invalid("Give the result as text or as a form, but not both.")
    if (text.strip() or on_form) and request.way != "outside":
        raise Invalid("A result belongs to a battle that was fought outside. Choose that, or take the result out.")
    head, key = head_of(club, game), hashlib.sha256(request.SerializeToString()).hexdigest()
    filing = FileRequest(campaign=game.campaign.id, seat=UMPIRE_SEAT, window=request.window, key=key)
    if (window := awaited(head)) and window.number == request.window:
        battle = next(each for each in head.world.battles if each.id == window.window.battle)
        ruling = BattleRuling(battle=battle.id, way=_WAYS[request.way])
        if on_form:
            with blaming("result_form"):
                ruling = result_on_form(theatre_of(club, game), head.world, battle, request.result_form)
        elif ruling.way == BattleTerms.OUTSIDE:
            ruling = result_in(theatre_of(club, game), head.world, battle, text)
        filing.MergeFrom(FileRequest(orders=Orders(seat=UMPIRE_SEAT, ruling=ruling), text=text, ready=True))
    not_waiting = "No battle is waiting under that number, so nothing was filed."
    with untimely_on(not_waiting, grpc.StatusCode.FAILED_PRECONDITION, grpc.StatusCode.NOT_FOUND):
        return api.RuleOnBattleResponse(receipt=receipt_view(club.log.File(filing).receipt))
