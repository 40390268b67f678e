"""The report stream, the client, the example bot, and a tool that knows nothing of Flagplot."""

import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from flagplot.api.client import Client, Refused
from flagplot.api.v1.campaign_pb2 import ENDED
from flagplot.api.v1.tools_pb2 import StreamReportsRequest
from tests.api.line import Line
from tests.club.running import BRITISH_ORDERS, PATIENCE_S, SERVICE, refused, serving, until
from tests.system.ports import free_ports

BOT = Path(__file__).parents[2] / "examples" / "bot.py"


def test_a_stream_resumes_from_any_cursor_and_ends_with_the_game(finished):
    log = finished["britain"].reports()
    for cursor in (0, 1, len(log) // 2, len(log)):
        assert [each.report for each in finished["britain"].begin("StreamReports", after=cursor)] == log[cursor:]
    with refused("INVALID_ARGUMENT", "The cursor"):
        finished["britain"].StreamReports(after=len(log) + 1)


def test_a_stream_is_silent_through_a_hold_and_counts_on_through_a_rewind(club, game):
    britain, umpire, heard = game["britain"], game.umpire, []
    stream = britain.begin("StreamReports")
    with ThreadPoolExecutor(1) as meanwhile:
        listening = meanwhile.submit(lambda: [heard.append(each.report) for each in stream])
        umpire.SetHolding(holding=True)
        britain.orders(f"{BRITISH_ORDERS}\nWake: 1 turn"), game["germany"].orders("Wake: 1 turn")
        until(lambda: umpire.GetStatus().held)
        assert umpire.GetDesk().trays[0].reports
        assert britain.StreamReports()["last-report"] == "0"
        umpire.SetHolding(holding=False), umpire.ReleaseResults()
        undone = until(lambda: len(heard))
        umpire.Rewind(to=1, step=umpire.PreviewRewind(to=1).step, reason="A slip")
        until(lambda: heard[-1].kind == "ruling")
        umpire.ReleaseResults()
        game.play_out()
        listening.result(PATIENCE_S)
    log = britain.reports()
    assert [(each.number, each.line) for each in heard] == [(n, each.line) for n, each in enumerate(log, 1)]
    assert all(each.retracted for each in log[:undone])
    assert heard[-1].kind == "result"


def test_the_client_does_not_wait_for_ever_for_a_stream(club, game):
    streams = [game["britain"].begin("StreamReports") for _ in range(4)]
    assert all(stream.initial_metadata() for stream in streams)
    with Client(club.address, game["britain"].token, patience_s=0) as seat, pytest.raises(Refused, match="4 streams"):
        next(seat.reports())
    for stream in streams:
        stream.cancel()


def test_the_client_takes_a_link_as_it_is_read_from_a_file(club, game):
    with Client(club.address, f"{club.url}/join/{game['britain'].token}\n") as seat:
        assert seat.status().seat.id == "britain"


@pytest.mark.soak
def test_both_ends_of_a_stream_notice_a_connection_that_has_gone_dead(club, game):
    britain = game["britain"]
    healthy = Client(club.address, game["germany"].token)
    with healthy, Line(club.address) as line, Client(line.address, britain.token) as seat:
        quiet = healthy.stub.StreamReports(StreamReportsRequest())
        streams = [seat.stub.StreamReports(StreamReportsRequest()) for _ in range(4)]
        assert all(stream.initial_metadata() for stream in streams)
        line.go_dead()
        with ThreadPoolExecutor(1) as meanwhile, seat, refused("UNAVAILABLE"):
            meanwhile.submit(next, streams[0]).result(2 * PATIENCE_S)
        until(lambda: (probe := britain.begin("StreamReports")).initial_metadata() and probe.cancel())
        assert quiet.is_active()


def test_a_stream_stops_when_its_token_is_revoked(club, game):
    made = game["britain"].CreateToolToken(read_only=True)
    stream = club.caller(made.token).begin("StreamReports")
    assert stream.initial_metadata()
    game["britain"].RevokeToolToken(id=made.tool.id)
    with refused("UNAUTHENTICATED"):
        list(stream)


@pytest.mark.soak
def test_open_streams_are_counted_and_keep_no_other_call_waiting(club):
    players = [player for _ in range(2) for player in club.found().seats.values()]
    streams = [player.begin("StreamReports") for player in players for _ in range(4)]
    assert all(stream.initial_metadata() for stream in streams)
    with refused("RESOURCE_EXHAUSTED", "4 streams"):
        players[0].StreamReports()
    for stream in streams:
        stream.cancel()
    for player in players[:2]:
        player.carries_on()
    with Client(club.address, players[0].token) as seat:
        assert next(seat.reports()).number == 1


@pytest.mark.soak
def test_the_client_misses_and_repeats_nothing_across_a_restart(tmp_path):
    port, heard = str(free_ports(1)[0]), []
    with ThreadPoolExecutor(2) as meanwhile:
        with serving(tmp_path, "--grpc-port", port) as club:
            game = club.found()
            seat = Client(club.address, game["britain"].token, PATIENCE_S)
            listening = meanwhile.submit(lambda: [heard.append(each.line) for each in seat.reports()])
            game["britain"].orders("Wake: 1 turn")
            game["germany"].orders("Wake: 1 turn")
            until(lambda: heard)
            club.process.kill()
        filing = meanwhile.submit(seat.submit, 2, "Wake: 1 turn")
        with seat, serving(tmp_path, "--grpc-port", port) as club:
            game = game.at(club)
            receipt = filing.result(PATIENCE_S)
            game.play_out()
            listening.result(PATIENCE_S)
            assert heard == [each.line for each in game["britain"].reports()]
            assert [each.receipt for each in game["britain"].ListRevisions(window=2).revisions] == [receipt]


def test_the_client_says_what_was_refused(club, game):
    with Client(club.address, game["britain"].token) as seat, pytest.raises(Refused, match="Nelson") as caught:
        seat.submit(1, "Nelson: P12")
    assert (caught.value.code.name, caught.value.faults[0][0]) == ("INVALID_ARGUMENT", "text")


def test_the_example_bot_plays_a_campaign_to_its_end(club):
    game = club.found(automatic_seats=["germany"])
    command = [sys.executable, "-X", "utf8", BOT, club.address, game["britain"].CreateToolToken(label="Bot").token]
    printed = subprocess.check_output(command, encoding="utf-8", timeout=PATIENCE_S, env={})
    status, log = game["britain"].GetStatus(), game["britain"].reports()
    assert status.state == ENDED
    assert printed.endswith(f"{status.result.summary}\n")
    assert all(each.line in printed for each in log)
    assert "sailed" in [each.kind for each in log]
    assert len(BOT.read_text("utf-8").splitlines()) < 100


@pytest.mark.skipif(not shutil.which("grpcurl"), reason="grpcurl is not installed")
def test_grpcurl_plays_by_reflection_alone(club, tmp_path):
    def grpcurl(*words, token="", body=None):
        options = ["-plaintext", "-H", f"authorization: Bearer {token}", *(["-d", json.dumps(body)] if body else [])]
        command = [shutil.which("grpcurl"), *options, club.address, *words]
        return subprocess.run(command, capture_output=True, encoding="utf-8", cwd=tmp_path, timeout=PATIENCE_S, env={})

    def call(method, token, **body):
        return json.loads(grpcurl(f"{SERVICE.full_name}/{method}", token=token, body=body).stdout)

    assert len(grpcurl("list", SERVICE.full_name).stdout.split()) == len(SERVICE.methods)
    assert json.loads(grpcurl("grpc.health.v1.Health/Check").stdout) == {"status": "SERVING"}
    game = club.found(automatic_seats=["germany"])
    token = call("CreateToolToken", game["britain"].token, label="grpcurl")["token"]

    bad = grpcurl(f"{SERVICE.full_name}/SubmitOrders", token=token, body={"window": 1, "text": "Nelson: P12"})
    assert "InvalidArgument" in bad.stderr
    assert '"field": "text"' in bad.stderr
    receipt = call("SubmitOrders", token, window=1, text=BRITISH_ORDERS, ready=True)["receipt"]
    assert receipt["code"] == game["britain"].ListRevisions(window=1).revisions[0].receipt.code
    game.play_out()
    streamed = grpcurl(f"{SERVICE.full_name}/StreamReports", token=token, body={"after": 1})
    assert streamed.stdout.count('"report": {') == len(game["britain"].reports()) - 1
