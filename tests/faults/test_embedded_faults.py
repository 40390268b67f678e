"""The embedded server is killed in the middle of its work, and started again on the same folder."""

import pytest

from tests.faults.players import audit, club_at, harm, playing
from tests.faults.traps import PATIENCE_S, RIGGED, Traps
from tests.system.deployment import ROOT
from tests.system.ports import free_ports
from tests.system.processes import ENVIRONMENT, Process, page

WRITES = ["File.after", "Append.commit"]
OTHERS = ["File.commit", "Append.after", "Fire.after", "RunTorpedoes.before", "FightRaid.after", "Plan.after"]


@pytest.mark.parametrize(
    "places", [WRITES, pytest.param(3 * (WRITES + OTHERS), marks=pytest.mark.soak)], ids=["short", "long"]
)
def test_killing_the_embedded_server_changes_no_campaign(places, tmp_path, club):
    traps, (port, grpc_port), token = Traps(tmp_path), free_ports(2), "the-hosts-own-token"
    command = [*RIGGED, "serve", "--data", tmp_path / "club", f"--port={port}", f"--grpc-port={grpc_port}"]
    environment = ENVIRONMENT | traps.environment | {"FLAGPLOT_HOST_TOKEN": token, "FLAGPLOT_LEASE_S": "1"}
    server = Process(command, tmp_path / "serve.log", lambda: page(port, "/healthz"), env=environment, cwd=ROOT)
    struck = club_at(f"127.0.0.1:{grpc_port}", token)
    try:
        server.start().await_health(PATIENCE_S)
        with playing(struck, ["dogger"]) as (plays, check):
            for place in places:
                with traps.holding([f"embedded.{place}"], check):
                    server.kill()
                server.start().await_health(PATIENCE_S)
        assert harm(audit(plays, club)) == {}
    finally:
        struck.channel.close()
        server.kill()
