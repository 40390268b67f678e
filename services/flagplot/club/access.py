"""Who may call what. A method is handed only as much of the campaign as its caller may know."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from google.protobuf.message import Message

from flagplot.api.v1.campaign_pb2 import HOST, PLAYER, UMPIRE
from flagplot.club import battles, endgame, hosting, order_files, ordering, playing, record, umpiring
from flagplot.club.denials import Forbidden
from flagplot.club.game import Game, Sitting, game_of, sit
from flagplot.club.ports import Club
from flagplot.club.tokens import Caller
from flagplot.rules.names import listed


@dataclass(frozen=True)
class Method:
    """What answers each role. An umpire who sets `as_seat` is answered as that seat's player."""

    host: Callable[[Club, Any], Message] | None = None
    umpire: Callable[[Club, Game, Any], Message] | None = None
    player: Callable[[Club, Sitting, Any], Message] | None = None

    def answer(self, club: Club, caller: Caller, request: Message) -> Message:
        as_seat: str = getattr(request, "as_seat", "")
        if as_seat and caller.role != UMPIRE:
            raise Forbidden("Only the campaign's umpire may read as a seat.")
        if (caller.role == PLAYER or as_seat) and self.player:
            return self.player(club, sit(club, game_of(club, caller.campaign), caller.seat or as_seat), request)
        if caller.role == UMPIRE and self.umpire:
            return self.umpire(club, game_of(club, caller.campaign), request)
        if caller.role == HOST and self.host:
            return self.host(club, request)
        if caller.role == UMPIRE and hasattr(request, "as_seat"):
            raise Forbidden("Only a seat has this. Name the seat to read as.")
        allowed = {"the host's": self.host, "an umpire's": self.umpire, "a player's": self.player}
        raise Forbidden(f"This needs {listed([whose for whose, may in allowed.items() if may], 'or')} token.")


def _host_or_umpire(answer: Callable[[Club, Any], Message]) -> Method:
    return Method(host=answer, umpire=lambda club, game, request: answer(club, request))


METHODS = dict(
    GetStatus=Method(host=hosting.get_status, umpire=umpiring.get_status, player=endgame.get_status),
    ListScenarios=_host_or_umpire(hosting.list_scenarios),
    CreateCampaign=_host_or_umpire(hosting.create_campaign),
    ListCampaigns=Method(host=hosting.list_campaigns),
    ReplaceUmpireToken=Method(host=hosting.replace_umpire_token),
    GetChart=Method(umpire=umpiring.get_chart, player=playing.get_chart),
    GetBriefing=Method(umpire=umpiring.get_briefing, player=playing.get_briefing),
    GetPicture=Method(umpire=umpiring.get_picture, player=playing.get_picture),
    CheckOrders=Method(player=ordering.check_orders),
    SubmitOrders=Method(player=ordering.submit_orders),
    CarryOn=Method(player=ordering.carry_on),
    SendSignal=Method(player=ordering.send_signal),
    SaveDraft=Method(player=ordering.save_draft),
    GetDraft=Method(player=ordering.get_draft),
    GetLogSheet=Method(player=order_files.get_log_sheet),
    ReadOrderFile=Method(player=order_files.read_order_file),
    ListReports=Method(player=playing.list_reports),
    MarkRead=Method(player=playing.mark_read),
    GetBattlePlot=Method(player=playing.get_battle_plot),
    GetBridge=Method(player=playing.get_bridge),
    ListBattles=Method(umpire=battles.list_battles),
    RuleOnBattle=Method(umpire=battles.rule_on_battle),
    ListEvents=Method(umpire=record.list_events),
    ListSeats=Method(umpire=umpiring.list_seats),
    ReplaceSeatToken=Method(umpire=umpiring.replace_seat_token),
    SetAutomatic=Method(umpire=umpiring.set_automatic),
    ExportCampaign=Method(umpire=umpiring.export_campaign, player=endgame.export_campaign),
)
