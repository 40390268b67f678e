"""A forecast's games are real games, and its figures are their arithmetic."""

import pytest

from flagplot.api.v1.forecasts_pb2 import Forecast
from flagplot.app import simulation
from flagplot.app.forecasting.printout import printout
from flagplot.app.forecasting.service import play_leg
from flagplot.app.wiring import embedded
from flagplot.club.forecasts import games
from flagplot.club.forecasts.odds import chance, spread
from flagplot.club.forecasts.summing import sum_up
from flagplot.club.views.chart import chart_view
from flagplot.club.views.words import point
from flagplot.engine.v1.forecast_pb2 import PlayLegRequest, Scheme, Tally
from flagplot.rules.theatre import Theatre
from flagplot.scenario import loading
from flagplot.sea import grid
from flagplot.web.chart.grounds import contact_map
from tests.forecast.duel import DUEL, Here, scheme, tally
from tests.scenario.examples import write_narrows

MELEE = DUEL.parents[1] / "faults" / "melee.yaml"


def _a_step_at_a_time(scheme, seed):
    """The World before the last step, and the tally."""
    request = PlayLegRequest(scheme=scheme, seed=seed)
    while not (leg := play_leg(request, lasting_s=0)).over:
        request.trial.CopyFrom(leg.trial)
    return request.trial.world, leg.trial.tally


@pytest.mark.parametrize(
    ("scenario", "turns"),
    [
        (str(MELEE), 0),
        pytest.param("scarborough-1914", 0, marks=pytest.mark.soak),
        pytest.param("pacific-1933", 4, marks=pytest.mark.soak),
    ],
    ids=["melee", "scarborough", "pacific"],
)
def test_a_game_in_legs_is_the_game_that_the_log_would_hold(scenario, turns):
    opening, seed = loading.load(scenario), games.seed_of("1", 1)
    logged = simulation.play(embedded("sqlite://"), opening, seed, turns or None)
    last, told = _a_step_at_a_time(games.scheme_of(opening, turns), seed)
    if turns:
        assert last == logged.world
    else:
        assert told.result == logged.world.result
        assert {each.side: each.points for each in told.points} == logged.figures()["score"]
        sunk = [wreck.ship.partition("/")[2] for wreck in logged.world.wrecks]
        assert [each.ship for each in told.sinkings if each.ship] == sunk
    assert bool(told.encounters) or not logged.events["battle_opened"]


def test_where_the_legs_end_makes_no_difference():
    assert _a_step_at_a_time(scheme(), games.seed_of("1", 1))[1] == tally(1)


def test_a_game_that_is_cut_short_is_scored_as_it_stands():
    cut = games.play(Here(), games.scheme_of(loading.load(str(DUEL)), turns=1), "7", lambda share: True)
    assert (cut.minute, cut.failure) == (240, "")
    assert sum(each.points for each in cut.points) > 0
    assert cut.result.summary


def test_a_game_in_which_the_rules_fail_is_reported_with_its_seed_and_counts_in_no_figure():
    broken = Scheme.FromString(scheme().SerializeToString())
    broken.world.fleets[0].ships[0].ship_class = "No such class"
    failed, forecast = games.play(Here(), broken, "7", lambda share: True), Forecast(seed="1")
    sum_up(forecast, Theatre(broken.setting), {1: tally(1), 2: failed})
    assert (forecast.played, forecast.failed) == (1, 1)
    assert sum(side.wins.share for side in forecast.sides) + forecast.draws.share == 1
    printed = "\n".join(printout(forecast, "duel"))
    assert f"Failed: seed {games.seed_of('1', 2)}" in printed
    assert "failed: KeyError, at 0800 on 1 June." in printed


# The worked examples of Newcombe, Statistics in Medicine 17 (1998), table I, method 3.
@pytest.mark.parametrize(
    ("won", "of", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)],
)
def test_the_interval_is_wilsons(won, of, low, high):
    assert (chance(won, of).low, chance(won, of).high) == (low, high)


def test_percentiles_are_by_nearest_rank():
    assert spread(range(40, 0, -1)) == Forecast.Spread(
        least=1, p5=2, p25=10, median=20, p75=30, p95=38, most=40, mean=20.5
    )


def _summed(*games):
    forecast = Forecast(seed="1")
    sum_up(forecast, Theatre(scheme().setting), dict(enumerate(games, 1)))
    return forecast


@pytest.mark.parametrize(
    ("britain", "germany", "verdict"),
    [
        (6, 4, "Great Britain leads by 6 to 4 in 12 games, which could be luck."),
        (30, 70, "Germany is favoured, by 70 to 30 in 102 games."),
        (95, 5, "Great Britain is heavily favoured, by 95 to 5 in 102 games."),
        (3, 3, "Honours are even, at 3 to 3 in 8 games."),
        (0, 0, "Neither side won, in 2 games."),
    ],
)
def test_the_verdict_claims_no_more_than_the_games_show(britain, germany, verdict):
    winners = ["britain"] * britain + ["germany"] * germany + [""] * 2
    assert _summed(*(Tally(result={"winner": winner}) for winner in winners)).verdict == verdict


def test_a_zone_counts_once_for_each_game_and_losses_go_to_their_side():
    met, mined = dict(kind="FLEETS", zone="R11", minute=30), dict(kind="MINES", zone="R11", minute=9)
    lost = [dict(side="germany", ship="V25", type="DESTROYER", tons=800), dict(side="germany", tons=500)]
    forecast = _summed(Tally(encounters=[mined, met], sinkings=lost), Tally(encounters=[mined]), Tally(), Tally())
    (ground,), (britain, germany) = forecast.grounds, forecast.sides
    assert (ground.contact.share, ground.fleets, ground.mines) == (0.5, 1, 2)
    assert (forecast.meeting.share, forecast.first_meeting.clock) == (0.25, "0830")
    assert (britain.ships_lost.most, germany.ships_lost.most, germany.tons_lost.mean) == (0, 2, 1_300 / 4)
    assert [(risk.ship, risk.type, risk.sunk.share) for risk in germany.risks] == [("V25", "destroyer", 0.25)]


def _map_of_a_contact(scenario, zone):
    chart = chart_view(Theatre(loading.load(scenario).setting.SerializeToString()))
    ground = Forecast.Ground(centre=point(grid.centre(zone)), contact={"games": 1})
    plate, _ = contact_map(chart, Forecast(grounds=[ground]))
    return plate.view, plate.sheet.size


def test_the_map_keeps_to_the_chart_and_has_a_small_one_in_its_middle(tmp_path):
    view, _ = _map_of_a_contact("scarborough-1914", "A1")
    assert (view.x, view.y) == (0, 0)
    view, size = _map_of_a_contact(write_narrows(tmp_path), "A1")
    assert view.centre == pytest.approx((size.x / 2, size.y / 2))
