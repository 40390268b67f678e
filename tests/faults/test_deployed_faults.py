"""Campaigns are played on the compose file's processes while each in turn is struck in the middle of its work."""

import os
import random
import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from flagplot.runtime.remote import serving
from tests.faults.ordeal import FAULTS, SLOWER_FAULTS, ordeal
from tests.faults.players import Play, audit, harm, playing
from tests.faults.traps import PATIENCE_S
from tests.system.processes import until

SEED = os.environ.get("TEST_FAULT_SEED", "1")
LONG_ROUNDS = 5


@pytest.fixture(scope="module")
def brisk(tmp_path_factory):
    """It gives up on a silent worker or orchestrator sooner than a real club would, and starts only what play needs."""
    scale = {"gunfire": 2, "orchestrator": 2, "web": 0, "forecast": 0}
    with ordeal(tmp_path_factory.mktemp("faults"), scale, FLAGPLOT_RESEND_S="1", FLAGPLOT_LEASE_S="1") as brisk:
        yield brisk


def _endure(under, faults, rounds, seeds, calm_club):
    dice, struck = random.Random(SEED), 0
    with playing(under.club, seeds) as (plays, check):
        for _ in range(rounds):
            for name, place in under.inflict(faults, dice, check):
                struck += 1
                print(f"{time.strftime('%X')} {struck:3} {name} at {place}")
    found = audit(plays, calm_club)
    found["faults"], found["longest stall, s"] = struck, under.traps.longest_stall_s(play.game.id for play in plays)
    print(*(f"{name}: {round(count, 1)}" for name, count in found.items()), sep="\n")
    assert harm(found) == {}
    # An outage is no campaign's fault, so none may have come any nearer to being set aside.
    logged = under.deployment.logged()
    assert [line for line in logged if line["level"] == "ERROR" and line["logger"].startswith("flagplot")] == []
    return found


def test_every_fault_in_turn_changes_no_campaign(brisk, club):
    _endure(brisk, FAULTS, 1, ["dogger"], club)


def test_a_task_that_kills_every_worker_sets_aside_only_its_own_campaign(brisk, club):
    def status():
        return brisk.deployment.execute("orchestrator", "flagplot", "status").stdout

    def a_worker_died():
        return any("WorkerLost" in process.log.read_text() for process in brisk.deployment.processes)

    sick, gave_up = Play(brisk.club, "played battle", "hemlock"), []
    with ThreadPoolExecutor(1) as pool:
        try:
            with brisk.traps.poisoning("hemlock"):
                played = pool.submit(sick.to_the_end, lambda: gave_up)
                until(a_worker_died, "a worker to die", PATIENCE_S, 0.2)
                well = Play(brisk.club, "played battle", "dogger").to_the_end()
                cause = until(lambda: sick.game.umpire.GetStatus().set_aside, "it to be set aside", PATIENCE_S, 0.2)
                shown = status()
            assert re.fullmatch(r"A \w+ task kills its workers\.", cause)
            assert re.findall(r"^(\w+) +TROUBLE +set aside", shown, re.MULTILINE) == [sick.game.id]
            assert int(re.search(r"dead letters: (\d+)", shown)[1]) > 0
            resumed = brisk.deployment.execute("orchestrator", "flagplot", "resume", sick.game.id)
            assert resumed.returncode == 0, resumed.stderr
            played.result()
        finally:
            gave_up.append(True)
    assert harm(audit([sick, well], club)) == {}


def test_those_who_keep_tables_fail_their_health_checks_while_the_database_is_down(brisk):
    def health():
        pages = {name: bool(brisk.deployment.replicas[name][0].well()) for name in ("eventlog", "club", "weather")}
        return pages | {"the API": serving(brisk.deployment.api, PATIENCE_S)}

    brisk.database.kill()
    try:
        assert health() == {"eventlog": False, "club": False, "the API": False, "weather": True}
    finally:
        brisk.database.start().await_health(PATIENCE_S)
    until(lambda: all(health().values()), "all to be well")


def test_the_logs_of_all_that_trouble_name_campaign_and_step_and_no_secret(brisk):
    logged = brisk.deployment.logged()
    secrets = [*brisk.deployment.dot_env.values(), "guest:guest", "dogger", "hemlock"]
    secrets += ["tyrwhitt", "scheer", "arethusa", "stralsund", "intercept", "p12", "britain", "germany", "akagi"]
    assert [secret for secret in secrets if secret in str(logged).lower()] == []
    of_steps = [line for line in logged if re.match("The step|.* set aside", line["message"])]
    assert [line for line in of_steps if not {"campaign", "step"} <= line.keys()] == []


@pytest.mark.soak
def test_a_hundred_faults_change_no_campaign(tmp_path, club, capsys):
    """With a real club's settings, so that the stall is the one that its players would have."""
    with capsys.disabled(), ordeal(tmp_path, {"gunfire": 4, "orchestrator": 2}) as real:
        print(f"\nLoad before: {os.getloadavg()}")
        found = _endure(real, FAULTS | SLOWER_FAULTS, LONG_ROUNDS, ["dogger", "texel", "horns reef"], club)
        print(f"Load after: {os.getloadavg()}")
        shown = real.deployment.execute("orchestrator", "flagplot", "status")
        assert shown.returncode == 0, shown.stdout
    assert found["faults"] >= 100
