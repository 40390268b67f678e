"""Every method in the contract, tried with every kind of token."""

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc

from flagplot.api.v1.campaign_pb2 import HOST, MEMBER, PLAYER, SPECTATOR, UMPIRE
from tests.club.members import enrol, new_name
from tests.club.records import rows
from tests.club.running import SERVICE, SKIRMISH, refused

MAY_CALL = {
    "host": {"GetStatus", "ListScenarios", "CreateCampaign", "ListCampaigns", "ReplaceUmpireToken"},
    "umpire": {"GetStatus", "GetChart", "GetBriefing", "GetPicture", "ExportCampaign"}
    | {"ListSeats", "ReplaceSeatToken", "SetAutomatic", "ListScenarios", "CreateCampaign"}
    | {"ListBattles", "RuleOnBattle", "ListEvents"},
    "player": {"GetStatus", "GetChart", "GetBriefing", "GetPicture", "ExportCampaign"}
    | {"CheckOrders", "SubmitOrders", "CarryOn", "SendSignal", "SaveDraft", "GetDraft"}
    | {"GetLogSheet", "ReadOrderFile"}
    | {"ListReports", "MarkRead", "GetBattlePlot", "GetBridge", "GetOutlook"},
}
MAY_CALL["member"] = {"GetStatus", "GetHome", "UpdateProfile", "ListTokens", "CreateToken", "RevokeToken"}
MAY_CALL["founder"] = MAY_CALL["member"] | {"ListScenarios", "CreateCampaign"}
MAY_CALL["host"] |= MAY_CALL["member"] | {
    "ListMembers",
    "InviteMember",
    "UpdateMember",
    "RemoveMember",
    "AppointUmpire",
}
MAY_CALL["umpire"] |= {
    "GetHome",
    "HandOverSeat",
    "SetDeadlines",
    "MoveDeadline",
    "SetPaused",
    "FindOrders",
    "EnterOrders",
}
MAY_CALL["player"] |= {"GetHome", "HandOverSeat", "ExtendDeadline", "ListRevisions"}
MAY_CALL["spectator"] = {"GetStatus", "GetChart", "GetBriefing", "GetPicture", "ExportCampaign"}
MAY_CALL["spectator"] |= {"ListSeats", "ListBattles", "ListEvents"}
MAY_CALL["host"] |= {"ImportCampaign"}
MAY_CALL["umpire"] |= {"RetryCampaign"}
for role in ("umpire", "player", "spectator"):
    MAY_CALL[role] |= {"ListEvents", "GetJournal", "GetCritique", "ListDispatches"}
MAY_CALL["player"] |= {"CheckSignal"}
MAY_CALL["umpire"] |= {"GetSetUpSheet"}
for role in ("umpire", "player"):
    MAY_CALL[role] |= {"ListSteps", "ListSeats", "ForkCampaign"}
MAY_CALL["spectator"] |= {"ListSteps"}
MAY_CALL["umpire"] |= {"ListProposals", "ProposeChange", "AnswerProposal", "CloseProposal"}
MAY_CALL["player"] |= {"ListProposals", "AnswerProposal"}
MAY_CALL["spectator"] |= {"ListProposals"}
MAY_CALL["umpire"] |= {"GetDesk", "MakeRuling", "SetHolding", "ReleaseResults", "ListSteps", "PreviewRewind", "Rewind"}
MAY_CALL["player"] |= {"CreateToolToken", "ListToolTokens", "RevokeToolToken", "StreamReports"}
for role in ("umpire", "player", "spectator"):
    MAY_CALL[role] |= {"GetGeoJson"}
MAY_CALL["guest"] = {"GetStatus", "SignIn"}
for _author in ("host", "umpire", "founder"):
    MAY_CALL[_author] |= {"ListSavedScenarios", "CreateSavedScenario", "GetSavedScenario", "DeleteSavedScenario"}
    MAY_CALL[_author] |= {"SaveScenario", "AmendScenario", "GetOrderOfBattle", "PreviewScenario"}
    MAY_CALL[_author] |= {"StartForecast", "GetForecast", "ListForecasts", "CancelForecast", "DeleteForecast"}
# Its answer is the same whoever asks.
NEEDS_NO_TOKEN = {"RequestSignIn", "GetScenarioSchema", "ScoreShoot", "ScoreSignal", "ScoreMineCrossing"}
METHODS = [name for name in SERVICE.methods_by_name if name not in NEEDS_NO_TOKEN]


def _taking(field):
    return [method.name for method in SERVICE.methods if field in method.input_type.fields_by_name]


def _code(caller, method, **fields):
    try:
        caller.call(method, **fields)
    except grpc.RpcError as error:
        return error.code().name
    return "OK"


@pytest.fixture(scope="module")
def callers(club, finished):
    game, member = club.found(), enrol(club)
    return {
        "host": club.host,
        "umpire": game.umpire,
        "player": game["britain"],
        "member": member,
        "founder": enrol(club, role="UMPIRE"),
        "spectator": member.at(finished),
    }


@pytest.mark.parametrize("method", METHODS)
def test_a_call_needs_a_token_that_the_club_issued(club, method):
    with refused("UNAUTHENTICATED", "A token is needed"):
        club.caller("").call(method)
    with refused("UNAUTHENTICATED", "not known here"):
        club.caller("0" * 40).call(method)


@pytest.mark.parametrize("method", METHODS)
def test_a_call_is_for_its_own_roles_alone(club, callers, method):
    callers = callers | {"guest": club.caller(club.host.InviteMember(name=new_name()).invitation)}
    codes = {role: _code(caller, method) for role, caller in callers.items()}
    admitted = {role for role, code in codes.items() if code != "PERMISSION_DENIED"}
    assert admitted == {role for role, methods in MAY_CALL.items() if method in methods} != set()
    assert not {"UNAUTHENTICATED", "INTERNAL", "UNIMPLEMENTED"} & set(codes.values())


@pytest.mark.parametrize("method", _taking("as_seat"))
def test_only_the_umpire_reads_as_a_seat(callers, method):
    for role in ("player", "host", "member"):
        with refused("PERMISSION_DENIED", "Only the campaign's umpire"):
            callers[role].call(method, as_seat="germany")
    with refused("NOT_FOUND", "The seats are britain and germany"):
        callers["umpire"].call(method, as_seat="france")


def test_no_call_with_another_campaigns_token_reaches_this_one(club):
    """A token names its campaign, so a stranger's calls are refused or land in his own."""
    ours = club.found(title="Ours")
    ours["britain"].SaveDraft(text="Our secret draft")
    theirs = club.found(scenario_yaml=_renamed(), title="Theirs")

    def state():
        return rows(club, ours.id), ours.umpire.ListSeats(), ours["britain"].GetDraft(), ours["britain"].GetStatus()

    before = state()
    aimed = {"campaign": ours.id, "seat": "britain", "as_seat": "britain", "window": 1, "automatic": True}
    for caller in (theirs["blue"], theirs.umpire):
        for method in SERVICE.methods:
            fields = {name: value for name, value in aimed.items() if name in method.input_type.fields_by_name}
            if fields.keys() & {"campaign", "seat", "as_seat"}:
                assert _code(caller, method.name, **fields) in ("PERMISSION_DENIED", "NOT_FOUND"), method.name
            elif _code(caller, method.name, **fields) == "OK" and not fields and not method.server_streaming:
                reply = caller.call(method.name).SerializeToString()
                assert not any(word.encode() in reply for word in (ours.id, "Our secret", "Tyrwhitt")), method.name
    assert state() == before


def _renamed():
    text = SKIRMISH.read_text("utf-8")
    return text.replace("      britain:", "      blue:").replace("Tyrwhitt", "Keyes")


def test_a_token_says_who_holds_it(callers):
    roles = {role: caller.GetStatus().role for role, caller in callers.items()}
    assert roles == dict(host=HOST, umpire=UMPIRE, player=PLAYER, member=MEMBER, founder=MEMBER, spectator=SPECTATOR)


@pytest.fixture(scope="module")
def rivals(club):
    """Ours, whose British player is a host; and the umpire of another campaign. No call here may change ours."""
    british, stranger = enrol(club, role="HOST"), enrol(club, role="UMPIRE")
    ours = club.found(players=[{"seat": "britain", "member": british.name}], window_hours=48)
    ours["germany"].SaveDraft(text="Our secret draft")
    stranger.CreateCampaign(scenario_yaml=SKIRMISH.read_text("utf-8"))
    before = rows(club, ours.id), ours.umpire.ListSeats()
    yield ours, british, stranger
    assert (rows(club, ours.id), ours.umpire.ListSeats()) == before


@pytest.mark.parametrize("method", METHODS)
def test_a_call_from_the_wrong_seat_is_refused(club, rivals, method):
    ours, british, _ = rivals
    link = ours["germany"].token
    for caller in (british.at(ours, "germany"), british.at(ours), club.caller(f"{link}@{ours.id}/britain")):
        assert _code(caller, method) == "PERMISSION_DENIED"
    for field in {"seat", "as_seat"} & set(SERVICE.methods_by_name[method].input_type.fields_by_name):
        assert _code(british.at(ours, "britain"), method, **{field: "germany"}) == "PERMISSION_DENIED"


@pytest.mark.parametrize("method", METHODS)
def test_a_call_into_the_wrong_campaign_is_refused(club, callers, rivals, method):
    ours, _, stranger = rivals
    links = [club.caller(f"{callers[role].token}@{ours.id}") for role in ("umpire", "player")]
    for caller in (stranger.at(ours), stranger.at(ours, "britain"), *links):
        assert _code(caller, method) == "PERMISSION_DENIED"


@pytest.fixture(scope="module")
def revoked(club):
    """A token that has been ended in each way that there is, with the code that it now gets."""
    revoker, signed_out, removed, relieved = (enrol(club, role="HOST") for _ in range(4))
    game, handed = club.found(), club.found(players=[{"seat": "germany", "member": relieved.name}])
    revoker.RevokeToken(id=revoker.ListTokens().tokens[0].id)
    club.host.UpdateMember(member=signed_out.name, sign_out=True)
    club.host.RemoveMember(member=removed.name)
    game.umpire.ReplaceSeatToken(seat="britain")
    club.host.ReplaceUmpireToken(campaign=game.id)
    for seat in handed.seats:
        handed.umpire.HandOverSeat(seat=seat, member=enrol(club).name)
    ended = [revoker, signed_out, removed, club.caller(relieved.invitation), game["britain"], game.umpire]
    return dict.fromkeys([*ended, handed["britain"]], "UNAUTHENTICATED") | {
        relieved.at(handed, "germany"): "PERMISSION_DENIED"
    }


@pytest.mark.parametrize("method", METHODS)
def test_a_call_with_a_revoked_token_is_refused(revoked, method):
    assert [_code(caller, method) for caller in revoked] == list(revoked.values())


def test_a_replaced_token_stops_working(club, game):
    player = club.caller(game.umpire.ReplaceSeatToken(seat="britain").token)
    umpire = club.caller(club.host.ReplaceUmpireToken(campaign=game.id).token)
    for old in (game["britain"], game.umpire):
        with refused("UNAUTHENTICATED", "may have been replaced"):
            old.GetStatus()
    assert (player.GetStatus().seat.id, umpire.GetStatus().campaign.id) == ("britain", game.id)
    assert game["germany"].GetStatus().seat.id == "germany"


def test_tokens_are_stored_only_as_hashes(club, game):
    member = enrol(club)
    guest = club.caller(club.host.InviteMember(name=new_name()).invitation)
    stored = b"".join(path.read_bytes() for path in club.folder.glob("club.sqlite*"))
    assert game.id.encode() in stored
    assert not any(
        caller.token.encode() in stored for caller in (club.host, member, guest, game.umpire, *game.seats.values())
    )


def test_bytes_that_are_no_request_are_refused(club):
    with refused("INVALID_ARGUMENT", "not a GetStatusRequest"):
        club.channel.unary_unary(f"/{SERVICE.full_name}/GetStatus")(
            b"\xff\xff", metadata=[("authorization", f"Bearer {club.host.token}")]
        )


def test_a_health_check_needs_no_token(club):
    answer = health_pb2_grpc.HealthStub(club.channel).Check(health_pb2.HealthCheckRequest(service=SERVICE.full_name))
    assert answer.status == health_pb2.HealthCheckResponse.SERVING
