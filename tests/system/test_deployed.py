"""The compose file's own commands, as processes, on a real PostgreSQL and RabbitMQ. The tests share one deployment."""

import os
import re

import pytest

from flagplot.app import backups
from tests.air.test_strikes import ALL_OUT, duel
from tests.club.hosted import hosted
from tests.club.running import BRITISH_ORDERS, GERMAN_ORDERS, Club, Game
from tests.club.test_battles import at_a_stop, met
from tests.forecast.duel import expected, finished_forecast, results, start
from tests.system.deployment import Deployment
from tests.system.processes import page


@pytest.fixture(scope="module")
def deployment(tmp_path_factory, postgres_database, broker_url, queue_prefix):
    database_url = postgres_database.render_as_string(hide_password=False)
    settings = {"FLAGPLOT_QUEUE_PREFIX": queue_prefix, "FLAGPLOT_LEASE_S": "3"}
    deployment = Deployment(tmp_path_factory.mktemp("logs"), database_url, broker_url, **settings)
    try:
        yield deployment.up()
    finally:
        deployment.close()


@pytest.fixture(scope="module")
def deployed(deployment):
    club = Club(deployment.api, deployment.host_token)
    with club.channel:
        yield club


def _calls(deployment, service):
    counts = rf'flagplot_call_seconds_count{{code="OK",method="\w+",service="{service}"}} (\S+)'
    return sum(map(float, re.findall(counts, deployment.metrics("orchestrator"))))


def test_a_game_with_a_battle_has_the_same_log_as_embedded(deployment, deployed, finished):
    game = deployed.fought()
    assert game.umpire.GetStatus().log_hash == finished.umpire.GetStatus().log_hash
    assert game["germany"].GetPicture() == finished["germany"].GetPicture()
    # Other tests share the embedded game, and may have read its reports.
    for seat in (game["britain"], finished["britain"]):
        seat.MarkRead(through=seat.GetStatus().seat.last_report)
    assert game["britain"].reports() == finished["britain"].reports()
    assert _calls(deployment, "gunfire") > 0
    assert _calls(deployment, "torpedo_mine") > 0
    timed = re.findall(r'flagplot_phase_seconds_count{phase="(\w+)"} [1-9]', deployment.metrics("orchestrator"))
    assert set(timed) == {"orders", "command", "movement", "weapons", "damage", "weather", "reports"}


@pytest.mark.soak
def test_a_played_battle_has_the_same_log_as_embedded(deployed, club):
    def log_hash(host):
        game = met(host, "played")
        at_a_stop(game)
        game["britain"].orders("All: CP20 SR20\nMoves: 2")
        return game.play_out().umpire.GetStatus().log_hash

    assert log_hash(deployed) == log_hash(club)


@pytest.mark.soak
def test_a_game_with_an_air_raid_has_the_same_log_as_embedded(deployment, deployed, club):
    def log_hash(host):
        game = host.found(scenario_yaml=duel(attack={"rolled": 1}, turns=2))
        game["blue"].orders(f"Force: wait 6\n{ALL_OUT}")
        game["red"].orders("Kido: wait 6\nRF: cover")
        return game.play_out().umpire.GetStatus().log_hash

    assert log_hash(deployed) == log_hash(club)
    assert _calls(deployment, "air") > 0


def test_a_forecast_is_the_same_as_on_one_machine_and_is_played_at_low_priority(deployment, deployed):
    assert results(finished_forecast(deployed.host, start(deployed.host, runs=2))) == results(expected(2))
    assert {each.nice() for each in deployment.replicas["forecast"][0].family()} == {min(19, os.nice(0) + 10)}


def test_the_operator_is_shown_that_all_is_well(deployment):
    assert deployment.execute("gunfire", *deployment.containers["gunfire"]["healthcheck"]["test"][1:]).returncode == 0
    shown = deployment.execute("orchestrator", "flagplot", "status")
    assert shown.returncode == 0, shown
    well = set(re.findall(r"^(\w+) +ok ", shown.stdout, re.MULTILINE))
    assert well == {*deployment.containers, "broker", "campaigns"}
    assert "Flagplot" in page(deployment.pages_port, "/")
    assert [line for line in deployment.logged() if line["level"] == "ERROR"] == []


@pytest.mark.soak
def test_a_deployed_club_takes_in_a_campaign_and_is_backed_up(deployment, deployed, club, finished, tmp_path):
    game = club.found()
    game["britain"].orders(BRITISH_ORDERS)
    moved = Game(deployed, deployed.host.ImportCampaign(content=game.umpire.ExportCampaign().content).created)
    deployment.execute("club", "flagplot", "backup", str(tmp_path / "club.backup")).check_returncode()
    backups.restore(tmp_path / "club.backup", url := f"sqlite:///{tmp_path}/restored.db")
    with hosted(url) as restored:
        for each in (moved, moved.at(restored)):
            each["germany"].orders(GERMAN_ORDERS)
            assert each.play_out().umpire.GetStatus().log_hash == finished.umpire.GetStatus().log_hash


def test_every_process_stops_cleanly_when_asked(deployment):
    """Last, since the others need them running."""
    for process in deployment.processes:
        process.terminate()
    exits = {name: process.exit_code() for name, (process,) in deployment.replicas.items()}
    assert exits == dict.fromkeys(deployment.containers, 0)
    stopping = {line["service"] for line in deployment.logged() if line["message"].endswith("is stopping")}
    assert stopping == deployment.containers.keys()
