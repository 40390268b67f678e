"""Who may call what. A method is handed only as much of the campaign as its caller may know."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from google.protobuf.message import Message

from flagplot.api.v1.campaign_pb2 import GUEST, HOST, MEMBER, PLAYER, SPECTATOR, UMPIRE, Role
from flagplot.club import (
    battles,
    calculating,
    deadlines,
    dispatches,
    endgame,
    entering,
    forking,
    handing_over,
    home,
    hosting,
    mapping,
    membership,
    moving,
    order_files,
    ordering,
    outlook,
    playing,
    record,
    signalling,
    signing_in,
    tools,
    umpiring,
    watching,
)
from flagplot.club.authority import rewinding, ruling
from flagplot.club.callers import Caller
from flagplot.club.denials import Forbidden, blaming
from flagplot.club.forecasts import calls as forecasts
from flagplot.club.game import Game, Sitting, game_of, sit
from flagplot.club.ports import Club
from flagplot.club.proposals import proposing
from flagplot.club.scenarios import preview, writing
from flagplot.rules.names import listed

ForCaller = Callable[[Club, Caller, Any], Message]
ForGame = Callable[[Club, Game, Any], Message]

_WHOSE = {HOST: "the host's", MEMBER: "a member's", UMPIRE: "an umpire's", PLAYER: "a player's", GUEST: "a guest's"}


@dataclass(frozen=True)
class Method:
    """What answers each role. An umpire or a spectator who sets `as_seat` is answered as that seat's player."""

    host: Callable[[Club, Any], Message] | None = None
    umpire: ForGame | None = None
    player: Callable[[Club, Sitting, Any], Any] | None = None
    spectator: ForGame | None = None
    # For answers that depend on who is calling.
    personal: Mapping[Role.ValueType, ForCaller] = field(default_factory=dict)
    # For whoever may found campaigns: a host, an umpire, or a member whose role in the club is umpire.
    founder: ForCaller | None = None
    # Needs no token.
    anyone: Callable[[Club, Any], Message] | None = None
    # Whether a player's tool is refused it.
    in_person: bool = False
    # Whether it files in the log, which keeps idempotency keys in the same transaction.
    files: bool = False

    def answer(self, club: Club, caller: Caller, request: Message) -> Any:
        if caller.tool and self.in_person:
            raise Forbidden("A tool cannot do this. It needs the player's own token.")
        as_seat: str = getattr(request, "as_seat", "")
        if as_seat and caller.role not in (UMPIRE, SPECTATOR):
            raise Forbidden("Only the campaign's umpire may read as a seat.")
        if (caller.role == PLAYER or as_seat) and self.player:
            with blaming("as_seat"):
                sitting = sit(club, game_of(club, caller.campaign), caller.seat or as_seat)
            return self.player(club, sitting, request)
        if whole := {UMPIRE: self.umpire, SPECTATOR: self.spectator}.get(caller.role):
            return whole(club, game_of(club, caller.campaign), request)
        if caller.role == HOST and self.host:
            return self.host(club, request)
        if personal := self.personal.get(caller.role, self.founder if caller.may_found else None):
            return personal(club, caller, request)
        if caller.role in (UMPIRE, SPECTATOR) and hasattr(request, "as_seat"):
            raise Forbidden("Only a seat has this. Name the seat to read as.")
        raise Forbidden(self._needs(caller))

    def _needs(self, caller: Caller) -> str:
        may = {HOST: self.host or self.founder, UMPIRE: self.umpire or self.founder, PLAYER: self.player}
        needs = listed([whose for role, whose in _WHOSE.items() if may.get(role) or role in self.personal], "or")
        if caller.role == GUEST:
            return "This is an invitation. Open it in a browser, or exchange it for a token with `flagplot sign-in`."
        if caller.role in (HOST, MEMBER) and (self.umpire or self.player):
            return f"This needs {needs} token. Add one of your places to your own, as `flagplot home` shows."
        return f"This needs {needs} token."


def _for(answer: ForCaller, *roles: Role.ValueType) -> Method:
    return Method(personal=dict.fromkeys(roles, answer))


def _in_person(answer: ForCaller, *roles: Role.ValueType) -> Method:
    return replace(_for(answer, *roles), in_person=True)


def _host_or_umpire(answer: Callable[[Club, Any], Message]) -> Method:
    return Method(founder=lambda club, caller, request: answer(club, request))


def _open_at_the_end(answer: ForGame) -> Method:
    return Method(
        umpire=answer,
        player=lambda club, sitting, request: answer(club, endgame.opened(club, sitting), request),
        spectator=answer,
    )


METHODS = dict(
    GetStatus=Method(
        umpire=umpiring.get_status,
        player=endgame.get_status,
        spectator=watching.get_status,
        personal=dict.fromkeys((HOST, MEMBER, GUEST), signing_in.get_status),
    ),
    GetHome=_for(home.get_home, HOST, MEMBER, UMPIRE, PLAYER),
    RequestSignIn=Method(anyone=signing_in.request_sign_in),
    SignIn=_for(signing_in.sign_in, GUEST),
    UpdateProfile=_for(signing_in.update_profile, HOST, MEMBER),
    ListTokens=_for(signing_in.list_tokens, HOST, MEMBER),
    CreateToken=_for(signing_in.create_token, HOST, MEMBER),
    RevokeToken=_for(signing_in.revoke_token, HOST, MEMBER),
    CreateToolToken=_in_person(tools.create, PLAYER),
    ListToolTokens=_in_person(tools.list_all, PLAYER),
    RevokeToolToken=_in_person(tools.revoke, PLAYER),
    ScoreShoot=Method(anyone=calculating.score_shoot),
    ScoreSignal=Method(anyone=calculating.score_signal),
    ScoreMineCrossing=Method(anyone=calculating.score_mine_crossing),
    ListMembers=Method(host=membership.list_members),
    InviteMember=_for(membership.invite_member, HOST),
    UpdateMember=_for(membership.update_member, HOST),
    RemoveMember=_for(membership.remove_member, HOST),
    AppointUmpire=Method(host=handing_over.appoint_umpire),
    HandOverSeat=Method(umpire=handing_over.hand_over, player=handing_over.hand_on, in_person=True),
    ExtendDeadline=Method(player=deadlines.extend_deadline),
    ListRevisions=Method(player=deadlines.list_revisions),
    SetDeadlines=Method(umpire=deadlines.set_deadlines),
    MoveDeadline=Method(umpire=deadlines.move_deadline),
    SetPaused=Method(umpire=deadlines.set_paused),
    FindOrders=Method(umpire=entering.find_orders),
    EnterOrders=Method(umpire=entering.enter_orders, files=True),
    ListScenarios=_host_or_umpire(hosting.list_scenarios),
    CreateCampaign=Method(founder=hosting.create_campaign),
    ListCampaigns=_for(hosting.list_campaigns, HOST),
    ReplaceUmpireToken=_for(handing_over.replace_umpire_token, HOST),
    ListSavedScenarios=Method(founder=writing.list_saved),
    CreateSavedScenario=Method(founder=writing.create),
    GetSavedScenario=Method(founder=writing.get),
    SaveScenario=Method(founder=writing.save),
    AmendScenario=Method(founder=writing.amend),
    DeleteSavedScenario=Method(founder=writing.delete),
    GetOrderOfBattle=Method(founder=writing.order_of_battle),
    PreviewScenario=Method(founder=preview.preview),
    StartForecast=Method(founder=forecasts.start),
    GetForecast=Method(founder=forecasts.get),
    ListForecasts=Method(founder=forecasts.list_own),
    CancelForecast=Method(founder=forecasts.cancel),
    DeleteForecast=Method(founder=forecasts.erase),
    GetScenarioSchema=Method(anyone=writing.get_schema),
    GetChart=Method(umpire=umpiring.get_chart, player=playing.get_chart, spectator=umpiring.get_chart),
    GetBriefing=Method(umpire=umpiring.get_briefing, player=playing.get_briefing, spectator=umpiring.get_briefing),
    GetPicture=Method(umpire=umpiring.get_picture, player=playing.get_picture, spectator=umpiring.get_picture),
    GetOutlook=Method(player=outlook.get_outlook),
    GetGeoJson=Method(umpire=mapping.of_the_truth, player=mapping.of_a_seat, spectator=mapping.of_the_truth),
    CheckOrders=Method(player=ordering.check_orders),
    SubmitOrders=Method(player=ordering.submit_orders, files=True),
    CarryOn=Method(player=ordering.carry_on, files=True),
    SendSignal=Method(player=signalling.send_signal, files=True),
    CheckSignal=Method(player=signalling.check_signal),
    SaveDraft=Method(player=ordering.save_draft),
    GetDraft=Method(player=ordering.get_draft),
    GetLogSheet=Method(player=order_files.get_log_sheet),
    ReadOrderFile=Method(player=order_files.read_order_file),
    ListReports=Method(player=playing.list_reports),
    # This only seats the caller; `streams` does the rest.
    StreamReports=Method(player=lambda club, sitting, request: sitting),
    MarkRead=Method(player=playing.mark_read),
    GetBattlePlot=Method(player=playing.get_battle_plot),
    GetBridge=Method(player=playing.get_bridge),
    ListBattles=Method(umpire=battles.list_battles, spectator=battles.list_battles),
    GetSetUpSheet=Method(umpire=battles.get_set_up_sheet),
    RuleOnBattle=Method(umpire=battles.rule_on_battle),
    GetDesk=Method(umpire=ruling.get_desk),
    MakeRuling=Method(umpire=ruling.make_ruling),
    SetHolding=Method(umpire=ruling.set_holding),
    ReleaseResults=Method(umpire=ruling.release_results),
    ListSteps=_open_at_the_end(rewinding.list_steps),
    PreviewRewind=Method(umpire=rewinding.preview_rewind),
    Rewind=Method(umpire=rewinding.rewind),
    ListEvents=_open_at_the_end(record.list_events),
    ListDispatches=_open_at_the_end(dispatches.list_dispatches),
    GetJournal=_open_at_the_end(record.get_journal),
    GetCritique=_open_at_the_end(record.get_critique),
    ListProposals=Method(umpire=proposing.list_all, player=proposing.list_own, spectator=proposing.list_all),
    ProposeChange=Method(umpire=proposing.propose),
    AnswerProposal=Method(umpire=proposing.enter_answer, player=proposing.answer, in_person=True),
    CloseProposal=Method(umpire=proposing.close),
    ListSeats=replace(_open_at_the_end(watching.list_seats), umpire=umpiring.list_seats),
    ReplaceSeatToken=Method(umpire=umpiring.replace_seat_token),
    SetAutomatic=Method(umpire=umpiring.set_automatic, player=handing_over.give_up, in_person=True),
    ExportCampaign=Method(
        umpire=moving.export_campaign, player=endgame.export_campaign, spectator=moving.export_campaign
    ),
    ForkCampaign=_in_person(forking.fork_campaign, UMPIRE, PLAYER),
    ImportCampaign=_for(moving.import_campaign, HOST),
    RetryCampaign=Method(umpire=umpiring.retry_campaign),
)
