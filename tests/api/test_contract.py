"""What the contract promises of every method."""

import shutil
import subprocess
import sys
from pathlib import Path

import grpc
import pytest
from google.protobuf.descriptor_pb2 import MethodOptions

from flagplot.api.client import Refused
from tests.club.members import enrol
from tests.club.running import SERVICE, SKIRMISH, refused

ROOT = Path(__file__).parents[2]
WRITES = [each for each in SERVICE.methods if each.GetOptions().idempotency_level != MethodOptions.NO_SIDE_EFFECTS]


def faults(caller, method, **fields):
    with refused("INVALID_ARGUMENT") as caught:
        caller.call(method, **fields)
    return Refused(caught.value).faults


def test_every_write_takes_a_key_but_those_of_signing_in():
    keyless = [each.name for each in WRITES if "idempotency_key" not in each.input_type.fields_by_name]
    assert keyless == ["RequestSignIn", "SignIn"]


@pytest.mark.soak
def test_buf_finds_a_field_that_has_been_taken_out(tmp_path):
    shutil.copytree(ROOT / "proto", tmp_path / "proto")
    shutil.copy(ROOT / "buf.yaml", tmp_path)
    contract = tmp_path / "proto/flagplot/api/v1/time.proto"
    contract.write_text(contract.read_text("utf-8").replace("string clock = 2;", ""), "utf-8")
    command = [Path(sys.executable).with_name("buf"), "breaking", "--against", ROOT / "tests/stored/0.1/api.binpb"]
    found = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert found.returncode
    assert '"clock" on message "GameTime" was deleted' in found.stdout


def test_each_illegal_order_is_a_fault_of_its_own(game):
    found = faults(game["britain"], "SubmitOrders", window=1, text="Nelson: P12\nTyrwhitt: ZZ999")
    assert [(field, words[:7]) for field, words in found] == [("text", "Line 1:"), ("text", "Line 2:")]


@pytest.mark.parametrize(
    ("who", "method", "fields", "blamed"),
    [
        ("britain", "SendSignal", dict(window=1, signal=dict(to="Nelson", text="Well done")), "signal.to"),
        ("britain", "SendSignal", dict(window=1, signal=dict(to="Tyrwhitt")), "signal.text"),
        ("britain", "ListReports", dict(page_size=501), "page_size"),
        ("britain", "ListReports", dict(after=-1), "after"),
        ("britain", "ExtendDeadline", dict(window=1, days=8), "days"),
        ("umpire", "SetDeadlines", dict(closing=dict(at="noon")), "closing.at"),
        ("umpire", "SetDeadlines", dict(closing=dict(at="21:00", days=["Someday"])), "closing.days"),
        ("umpire", "MakeRuling", dict(reason="Why not", damage=dict(ships=["Victory"])), "damage"),
        ("umpire", "MakeRuling", dict(write=dict(seats=["britain"], text="Fog")), "reason"),
        ("host", "CreateCampaign", dict(scenario_yaml="title: ["), "scenario_yaml"),
        ("host", "CreateCampaign", dict(scenario="tutorial", battles=dict(way="never")), "battles.way"),
        ("host", "InviteMember", dict(name="Ann", email="ann@"), "email"),
    ],
)
def test_bad_input_names_its_field(club, game, who, method, fields, blamed):
    caller = {"host": club.host, "umpire": game.umpire, **game.seats}[who]
    assert {field for field, _ in faults(caller, method, **fields)} == {blamed}


@pytest.mark.soak
def test_no_bad_word_in_any_request_is_refused_without_a_field_of_that_request(club, game):
    unnamed, tried = [], 0
    for method in SERVICE.methods:
        fields = method.input_type.fields_by_name
        for field in (each for each in fields.values() if each.type == each.TYPE_STRING):
            for caller in (club.host, game.umpire, game["britain"]):
                try:
                    caller.call(method.name, **{field.name: ["\a"] if field.is_repeated else "\a"})
                except grpc.RpcError as error:
                    if error.code() == grpc.StatusCode.INVALID_ARGUMENT:
                        tried += 1
                        if not all(path.partition(".")[0] in fields for path, _ in Refused(error).faults or [("", "")]):
                            unnamed.append((method.name, field.name, error.details()))
    assert unnamed == []
    assert tried > 100


@pytest.mark.parametrize("name", ["Nelson", "Нельсон"])
def test_more_faults_than_a_header_can_hold_are_cut_short(game, name):
    found = faults(game["britain"], "SubmitOrders", window=1, text=f"{name}: P12\n" * 1000)
    assert 1 < len(found) <= 20


def pages(caller, method, items, between=lambda: None):
    token = ""
    while True:
        reply = caller.call(method, page_size=2, page_token=token)
        assert len(getattr(reply, items)) <= 2
        yield from getattr(reply, items)
        if not (token := reply.next_page_token):
            return
        between()


def test_pages_of_a_list_are_the_list_though_it_grows(club):
    author = enrol(club, role="UMPIRE")

    def write():
        author.CreateSavedScenario(file=SKIRMISH.read_bytes())

    for _ in range(5):
        write()
    whole = list(author.ListSavedScenarios().scenarios)
    assert list(pages(author, "ListSavedScenarios", "scenarios", between=write)) == whole
    assert len(whole) == 5


@pytest.mark.parametrize(("method", "items"), [("ListCampaigns", "campaigns"), ("ListMembers", "members")])
@pytest.mark.soak
def test_the_hosts_lists_come_in_pages(club, method, items):
    for _ in range(3):
        club.found(), enrol(club)
    named = "id" if items == "campaigns" else "name"
    whole = [getattr(each, named) for each in getattr(club.host.call(method), items)]
    assert [getattr(each, named) for each in pages(club.host, method, items)] == whole
    assert faults(club.host, method, page_token="2")[0][0] == "page_token"
