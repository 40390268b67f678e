"""Forecasts in a club: by its API and its pages."""

import pytest

from flagplot.app import backups
from flagplot.club.forecasts.games import seed_of
from flagplot.club.forecasts.running import record
from flagplot.club.forecasts.tables import ForecastRow
from flagplot.runtime.database import engine_for, reading
from tests.club.hosted import hosted
from tests.club.members import enrol
from tests.club.running import Game, refused, until
from tests.forecast.duel import DUEL, Here, expected, finished_forecast, results, start, tally


@pytest.fixture
def author(club):
    """Whatever he leaves running would slow the other tests."""
    member = enrol(club, role="UMPIRE")
    yield member
    for forecast in member.ListForecasts().forecasts:
        member.DeleteForecast(id=forecast.id)


def test_an_umpire_forecasts_his_campaigns_scenario_with_nothing_of_the_campaign_and_no_script(club, visit):
    game = club.found(scenario_yaml=DUEL.read_text("utf-8"), seed="1")
    before, umpire = game.umpire.GetStatus().log_hash, visit(game.umpire)
    assert f"{umpire.door}/forecasts" in umpire.get("/desk").values("href")
    form = umpire.get("/forecasts").fields | {"source": "campaign"}
    assert "1 to 1,000 games, not 5,000" in umpire.post("/forecasts", form | {"runs": "5000"}).words
    for _ in range(2):
        assert "A <Duel>" in umpire.post("/forecasts", form | {"runs": "2"}).words
    (started,) = game.umpire.ListForecasts().forecasts
    forecast = finished_forecast(game.umpire, started.id)
    assert results(forecast) == results(expected(2))
    assert forecast.verdict in umpire.get(f"/forecasts/{started.id}/").words
    assert "R11 80 miles north-east of Yarmouth" in umpire.get(f"/forecasts/{started.id}/forecast.html").words
    assert game.umpire.GetStatus().log_hash == before


def test_a_forecast_is_its_starters_alone(club, author):
    id_ = start(author, runs=1)
    for other in (club.host, enrol(club, role="UMPIRE")):
        assert id_ not in [each.id for each in other.ListForecasts().forecasts]
        for method in ("GetForecast", "CancelForecast", "DeleteForecast"):
            with refused("NOT_FOUND"):
                other.call(method, id=id_)


@pytest.mark.parametrize("bundled", [False, True])
def test_whoever_takes_a_seat_loses_sight_of_the_scenarios_forecasts_until_the_game_ends(club, author, bundled):
    saved = author.CreateSavedScenario(file=DUEL.read_bytes()).draft.scenario.id
    source = {"scenario": "tutorial"} if bundled else {"saved_scenario": saved}
    id_ = author.StartForecast(runs=1, **source).forecast.id
    author.CancelForecast(id=id_)
    game = Game(club, club.host.CreateCampaign(players=[{"seat": "britain", "member": author.name}], **source))
    assert not author.ListForecasts().forecasts
    with refused("PERMISSION_DENIED", "You have a seat"):
        author.GetForecast(id=id_)
    with refused("PERMISSION_DENIED", "You have a seat"):
        author.StartForecast(runs=1, **source)
    game.umpire.MakeRuling(reason="Time", end={}, step=game.umpire.GetDesk().step)
    assert author.GetForecast(id=id_).forecast.state == "cancelled"


def test_a_member_may_have_two_running_and_keep_twenty(author):
    saved = author.CreateSavedScenario(file=DUEL.read_bytes()).draft.scenario.id

    def another():
        return author.StartForecast(saved_scenario=saved, runs=1_000).forecast.id

    first, second = another(), another()
    with refused("FAILED_PRECONDITION", "2 forecasts running"):
        another()
    author.CancelForecast(id=first)
    for _ in range(18):
        author.CancelForecast(id=another())
    with refused("FAILED_PRECONDITION", "20 forecasts"):
        another()
    author.DeleteForecast(id=second)
    assert another()


def test_a_game_counts_once_and_not_after_a_cancelling(postgres_url):
    with hosted(postgres_url) as club:
        id_ = start(club.host, runs=1_000)
    database = engine_for(postgres_url)

    def played():
        with reading(database) as session:
            return session.get_one(ForecastRow, id_).played

    before = played()
    for _ in range(2):
        record(database, id_, 1_000, tally(1))
    assert played() == before + 1
    with hosted(postgres_url) as club:
        club.host.CancelForecast(id=id_)
        before = played()
        record(database, id_, 999, tally(1))
        assert club.host.GetForecast(id=id_).forecast.played == played() == before > 0
    database.dispose()


@pytest.mark.soak
def test_a_forecast_goes_on_from_a_backup_and_plays_no_game_twice(postgres_url, tmp_path):
    with hosted(postgres_url, forecasts=Here(only_seeds=[seed_of("1", 1)])) as club:
        id_ = start(club.host, runs=2)
        until(lambda: club.host.ListForecasts().forecasts[0].played)
    backups.back_up(postgres_url, tmp_path / "backup")
    backups.restore(tmp_path / "backup", url := f"sqlite:///{tmp_path}/restored.db")
    with hosted(url, forecasts=(worker := Here())) as club:
        assert results(finished_forecast(club.host, id_)) == results(expected(2))
    assert worker.begun == [seed_of("1", 2)]
