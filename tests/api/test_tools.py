"""Tokens for tools, and what a tool can ask of a club."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields
from types import SimpleNamespace

import grpc
import pytest
from google.protobuf.descriptor_pb2 import MethodOptions

from flagplot.api.client import Refused
from flagplot.api.v1 import calculators_pb2
from flagplot.api.v1.tools_pb2 import CreateToolTokenRequest
from flagplot.app.calculators.gunfire import Action, Guns
from flagplot.app.calculators.mines import Crossing
from flagplot.app.calculators.signal import Message
from flagplot.app.calculators.target import Target
from flagplot.club import callers, tools
from flagplot.gunfire.shoot import Shoot
from flagplot.runtime.database import engine_for
from tests.app.shell import Terminal
from tests.club.hosted import hosted
from tests.club.members import enrol
from tests.club.records import rows
from tests.club.running import SERVICE, refused

IN_PERSON = {"HandOverSeat", "SetAutomatic", "AnswerProposal", "ForkCampaign"}
IN_PERSON |= {"CreateToolToken", "ListToolTokens", "RevokeToolToken"}


def tool_of(club, player, **terms):
    return club.caller(player.CreateToolToken(label="Plotter", **terms).token)


def admitted(caller):
    def may(method):
        try:
            caller.call(method)
        except grpc.RpcError as error:
            return error.code() != grpc.StatusCode.PERMISSION_DENIED
        return True

    return {method for method in SERVICE.methods_by_name if may(method)}


def test_a_tool_plays_its_seat_and_does_nothing_that_needs_the_player(club, game):
    tool = tool_of(club, game["britain"])
    assert tool.GetPicture() == game["britain"].GetPicture()
    assert tool.orders("Tyrwhitt: P12", ready=False).receipt == game["britain"].GetStatus().seat.window.receipt
    assert admitted(tool) == admitted(club.found()["britain"]) - IN_PERSON
    with refused("PERMISSION_DENIED"):
        club.caller(f"{tool.token}@{game.id}/germany").GetPicture()


def test_a_read_only_tool_reads_all_that_another_does_and_changes_nothing(club, game):
    reader = tool_of(club, game["britain"], read_only=True)
    reads = {m.name for m in SERVICE.methods if m.GetOptions().idempotency_level == MethodOptions.NO_SIDE_EFFECTS}
    before = rows(club, game.id)
    assert admitted(reader) - {"RequestSignIn"} == admitted(tool_of(club, club.found()["britain"])) & reads
    with refused("PERMISSION_DENIED", "read-only"):
        reader.SubmitOrders(window=1, text="Tyrwhitt: P12")
    assert rows(club, game.id) == before


@pytest.mark.parametrize("way", ["revoked", "handed over", "signed out", "link replaced"])
def test_a_tool_is_shut_out_with_its_maker(club, way):
    member = enrol(club)
    game = club.found(players=[{"seat": "britain", "member": member.name}])
    player = game["germany"] if way == "link replaced" else member.at(game, "britain")
    tool = tool_of(club, player)
    tool.GetStatus()
    {
        "revoked": lambda: player.RevokeToolToken(id=player.ListToolTokens().tools[0].id),
        "handed over": lambda: game.umpire.HandOverSeat(seat="britain", member=enrol(club).name),
        "signed out": lambda: club.host.UpdateMember(member=member.name, sign_out=True),
        "link replaced": lambda: game.umpire.ReplaceSeatToken(seat="germany"),
    }[way]()
    with refused("UNAUTHENTICATED"):
        tool.GetStatus()


@pytest.mark.parametrize("way", ["handed over", "signed out", "link replaced"])
def test_a_call_that_was_let_in_just_before_its_player_was_shut_out_makes_no_tool(club, way):
    member = enrol(club)
    game = club.found(players=[{"seat": "britain", "member": member.name}])
    bearer = (game["germany"] if way == "link replaced" else member.at(game, "britain")).token
    inside = SimpleNamespace(database=engine_for(club.database_url), host_token=club.host.token, log=None)
    admitted_earlier = callers.placed(inside, callers.identify(inside, bearer), bearer)
    {
        "handed over": lambda: game.umpire.HandOverSeat(seat="britain", member=enrol(club).name),
        "signed out": lambda: club.host.UpdateMember(member=member.name, sign_out=True),
        "link replaced": lambda: game.umpire.ReplaceSeatToken(seat="germany"),
    }[way]()
    with refused("UNAUTHENTICATED"):
        tools.create(inside, admitted_earlier, CreateToolTokenRequest())


@pytest.mark.soak
def test_no_tool_outlives_a_link_that_is_replaced_while_tools_are_being_made(database_url):
    def works(caller, method):
        try:
            return caller.call(method)
        except grpc.RpcError as error:
            if error.code() != grpc.StatusCode.UNAUTHENTICATED:
                raise

    with hosted(database_url) as club, ThreadPoolExecutor(4) as together:
        game, made = club.found(), []
        link = game["britain"]
        for _ in range(10):
            making = [together.submit(works, link, "CreateToolToken") for _ in range(8)]
            link = club.caller(game.umpire.ReplaceSeatToken(seat="britain").token)
            made += filter(None, (each.result() for each in making))
            assert not link.ListToolTokens().tools
        assert made
        assert not any(works(club.caller(each.token), "GetStatus") for each in made)


def test_a_tool_is_let_in_and_shut_out_from_a_terminal(club, game):
    player = Terminal(club, game["britain"].token)
    tool = club.caller(player("tool", "add", "My plotter", "--read-only").strip())
    with refused("PERMISSION_DENIED", "read-only"):
        tool.CarryOn(window=1)
    listed = player("tool", "list")
    assert listed.endswith("My plotter (read-only)\n")
    player("tool", "revoke", listed.split()[0])
    with refused("UNAUTHENTICATED"):
        tool.GetStatus()


def test_a_seat_knows_only_its_own_tools(game):
    made = game["britain"].CreateToolToken(label="Plotter").tool
    assert not game["germany"].ListToolTokens().tools
    with refused("NOT_FOUND"):
        game["germany"].RevokeToolToken(id=made.id)


@pytest.mark.parametrize(
    ("request_", "forms"),
    [("ScoreShoot", (Shoot, Guns, Action, Target)), ("ScoreSignal", (Message,)), ("ScoreMineCrossing", (Crossing,))],
)
def test_a_calculator_takes_every_fact_that_the_command_does(request_, forms):
    offered = getattr(calculators_pb2, f"{request_}Request").DESCRIPTOR.fields_by_name
    assert set(offered) == {field.name for form in forms for field in fields(form)}


def test_the_books_sample_dispatch_is_delivered_at_0729_by_one_relay(club):
    timed = club.caller("").ScoreSignal(form="Code", groups=29, relays=1, origin_hhmm="0705")
    assert (timed.delivered_hhmm, timed.total_min, timed.assumed["means"]) == ("0729", 24, "radio")


def test_a_ship_that_sweeps_a_quarter_of_the_gap_strikes_one_time_in_four(club):
    assert club.caller("").ScoreMineCrossing(spacing_ft=400, beam_ft=90, effectiveness=1).hit_chance == 0.25


def test_opening_fire_at_20000_yards_loses_four_tenths(club):
    scored = club.caller("").ScoreShoot(base_effect_hits=2, range_yd=20_000, opening_fire=True)
    assert scored.inflicted_hits == pytest.approx(1.2)
    assert "NWC F-18" in [line.rule for line in scored.working]


def test_every_fault_in_a_calculation_names_its_field(club):
    with refused("INVALID_ARGUMENT") as caught:
        club.caller("").ScoreMineCrossing(beam_ft=float("nan"), effectiveness=2)
    assert [field for field, _ in Refused(caught.value).faults] == ["spacing_ft", "beam_ft", "effectiveness"]
