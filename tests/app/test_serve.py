import re
import shlex
import signal
import socket
import stat

import httpx

from flagplot.app.sockets import listener
from tests.app.shell import complaint, run
from tests.club.running import serving
from tests.system.ports import free_ports
from tests.system.processes import page


def _links(club):
    return re.findall(r"/join/(\w+)", club.notice)


def test_the_demo_is_played_stopped_and_taken_up_again(tmp_path):
    folder = tmp_path / "my club"
    with serving(folder, "--demo") as first:
        printed = re.search(r"flagplot (briefing .*)", first.notice)[1]
        assert "Room 40" in run(*shlex.split(printed)).stdout
        britain, umpire, *_ = map(first.caller, _links(first))
        assert [seat.automatic for seat in umpire.ListSeats().seats] == [False, True]
        britain.orders("Beatty: intercept, K8\nWake: 1 turn")
        assert britain.woken().time.minute == 240
        britain.orders("Wake: 1 turn", ready=False)
        before = britain.GetStatus(), britain.GetPicture(), britain.reports()
    assert first.process.returncode == 0
    assert stat.S_IMODE((folder / "host-token").stat().st_mode) == 0o600

    ports = "--port", first.url.rpartition(":")[2], "--grpc-port", first.address.rpartition(":")[2]
    with serving(folder, "--demo", *ports) as second:
        assert second.notice == first.notice
        britain = second.caller(britain.token)
        assert (britain.GetStatus(), britain.GetPicture(), britain.reports()) == before
        assert len(second.host.ListCampaigns().campaigns) == 3
        britain.carries_on()
        assert britain.woken().time.minute == 480
        second.process.send_signal(signal.SIGTERM)
        assert second.process.wait(60) == 0


def test_the_club_answers_a_health_check_and_gives_its_metrics(club, game):
    with httpx.Client(base_url=club.url, trust_env=False) as pages:
        assert pages.get("/healthz").text == "ok"
        assert 'method="Found"' in pages.get("/metrics").text
        assert pages.get("/metrics", headers={"X-Forwarded-For": "a player"}).status_code == 403


def test_a_club_behind_a_proxy_gives_its_metrics_only_on_a_port_of_their_own(tmp_path):
    """The proxy is on the same machine, and need not say whom it calls for."""
    port, monitor_port = free_ports(2)
    with serving(tmp_path, "--port", str(port), public_url="https://club.example.org", monitor_port=monitor_port):
        assert "flagplot_campaigns" in page(monitor_port, "/metrics")
        assert httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False, timeout=60).status_code == 403


def test_a_port_in_use_is_named_and_nothing_is_stored(club, tmp_path):
    taken = club.address.rpartition(":")[2]
    said = complaint(run("serve", "--data", tmp_path / "club", "--port", 0, "--grpc-port", taken))
    assert said == f"Cannot listen on {club.address}: address already in use. Change --grpc-port or --host.\n"
    assert not list(tmp_path.iterdir())


def test_the_pages_replies_do_not_wait_for_an_acknowledgement():
    with listener("127.0.0.1", 0) as pages, socket.create_connection(pages.getsockname()), pages.accept()[0] as visit:
        assert visit.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
