"""The automatic admiral, and the bundled campaigns as he plays them."""

from statistics import median

import pytest

from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.picture_pb2 import News
from flagplot.scenario import loading
from tests.campaign.game import Game, fleet, scenario

BOTH = ("britain", "germany")
NAVY = {
    "Line": fleet("Westhaven", Battleship="Orion, Monarch"),
    "Fast": fleet("Westhaven", Battlecruiser="Lion", Destroyer="Lance"),
    "Scouts": fleet("Westhaven", Cruiser="Ajax, Dido"),
}
SHELL_EASTCLIFF = {"objectives": [{"bombard": "Eastcliff", "points": 50}]}


@pytest.mark.parametrize("name", loading.bundled())
def test_every_bundled_plan_is_legal(name):
    game = Game(name)
    for seat, briefing in game.briefings.items():
        for plan in briefing.plans:
            assert not game.check(plan.orders, seat).faults, plan.name


def test_with_no_plans_and_no_objectives_he_still_has_three_and_scouts_in_each():
    plans = {Game(scenario(NAVY), seed).plan("blue") for seed in range(20)}
    assert len(plans) >= 3
    assert all("shadow" in line for plan in plans for line in plan.splitlines() if line.startswith("Scouts"))
    assert all("Scouts:" in plan for plan in plans)


def test_he_plans_the_same_whatever_the_enemy_has():
    lurking = {"Z": fleet("C4", Battleship="Kaiser, König")}
    assert Game(scenario(NAVY, lurking, SHELL_EASTCLIFF)).plan("blue") == Game(
        scenario(NAVY, None, SHELL_EASTCLIFF)
    ).plan("blue")


def test_he_times_a_bombardment_for_daylight_and_beats_a_side_that_does_nothing():
    games = [
        Game(scenario(NAVY, None, SHELL_EASTCLIFF, turns=72), seed, automatic=["blue"]).finish() for seed in range(5)
    ]
    assert [game.points() for game in games] == [50] * 5


def test_he_sends_no_fleet_where_its_fuel_will_not_take_it():
    short_legs = {"Cruiser": {"like": "Chatham", "range_nm": 500}}
    text = scenario({"Scouts": fleet("Westhaven", Cruiser="Ajax")}, None, SHELL_EASTCLIFF, classes=short_legs)
    assert not any("Eastcliff" in Game(text, seed).plan("blue") for seed in range(5))


def test_he_stays_in_port_in_a_storm_and_calls_destroyers_in():
    fleets = NAVY | {"Patrol": fleet("C4", Destroyer="Lark")}
    game = Game(scenario(fleets, None, SHELL_EASTCLIFF, weather="storm")).order("Patrol: wait 9\nWake: 1 turn").play()
    assert game.plan("blue") == "Patrol: abort, Westhaven"


def test_where_windows_are_weeks_apart_he_asks_to_be_woken_when_his_rest_is_over():
    """An eighth of 240 turns is 30 turns' rest."""
    fleets = {"Line": fleet("Westhaven", Battleship="Orion", leader="Black")}
    game = Game(scenario(fleets, None, SHELL_EASTCLIFF, turns=240, wake_days=14)).order("Wake: 1 turn").play()
    assert game.plan("blue") == f"Wake: {30 - game.fleet('Line').turns_in_port} turns"


def test_he_sends_a_ready_fleet_to_cut_off_a_raider():
    game = Game(scenario(NAVY, {"Z": fleet("A2", Battlecruiser="Moltke")})).order("Z: bombard Westcliff", "red")
    game.play_to_window()
    assert game.told(News.COAST_WATCH)
    assert "Line: intercept" in game.plan("blue")


def test_he_docks_a_damaged_ship_and_brings_her_back():
    ships = fleet("Southwick", Cruiser="Ajax, Dido", leader="Black", damage_pct={"Dido": 20})
    text = scenario({"A": ships}, turns=120, house={"admiral": {"rest_days": 90}}, weather="storm")
    game = Game(text, automatic=["blue"]).finish()
    assert game.texts(News.READY).count("Dido has been repaired at Westhaven.") == 1
    assert game.fleets() == {"A": ["Ajax", "Dido"]}


@pytest.mark.soak
@pytest.mark.parametrize(
    ("name", "seat"), [("north-sea-1915", "britain"), ("north-sea-1915", "germany"), ("scarborough-1914", "germany")]
)
def test_he_beats_a_side_that_does_nothing_in_eight_seeds_of_ten(name, seat):
    assert sum(Game(name, seed, automatic=[seat]).finish().world.result.winner == seat for seed in range(1, 11)) >= 8


@pytest.mark.soak
def test_a_club_could_finish_the_north_sea_campaign_by_post():
    games = [Game("north-sea-1915", seed, automatic=BOTH).finish() for seed in range(1, 6)]
    assert all(
        game.turn == 540 and game.happened(Event.SHIP_REPAIRED) and game.happened(Event.SHIP_REFITTED) for game in games
    )
    assert all(median(len(game.window_turns(seat)) for game in games) <= 40 for seat in BOTH)


@pytest.mark.soak
def test_most_scarborough_raids_come_to_a_battle_and_no_two_end_alike():
    games = [Game("scarborough-1914", seed, automatic=BOTH).finish() for seed in range(1, 11)]
    assert sum(bool(game.happened(Event.GUNS_FIRED)) for game in games) > 5
    assert len({game.world.SerializeToString() for game in games}) == 10


def test_he_moves_capital_ships_from_an_open_anchorage_to_a_base_and_leaves_cruisers_there():
    navy = {"Line": fleet("Southwick", Battleship="Orion"), "Scouts": fleet("Southwick", Cruiser="Ajax")}
    seats = {
        "blue": {"title": "Blue", "post": {"name": "Admiralty", "port": "Westhaven"}, "plans": {"Rest": "Wake: 1 turn"}}
    }
    plan = Game(scenario(navy, None, {"seats": seats})).plan("blue")
    assert [line.partition(": ")[0] for line in plan.splitlines() if "Westhaven" in line] == ["Line"]
