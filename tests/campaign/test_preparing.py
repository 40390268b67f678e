"""Before the first turn, players choose their fleets' ports and names (NCC 3.0)."""

import pytest

from flagplot.engine.v1.picture_pb2 import News
from tests.campaign.game import Game, fleet, scenario
from tests.scenario.examples import refusal

FREE = {
    "A": fleet("Westhaven", Cruiser="Ajax, Dido", may_start_at="Southwick"),
    "B": fleet("Southwick", Battleship="Orion"),
}


@pytest.fixture(params=["shared", "timed"])
def game(request):
    return Game(scenario(FREE, signals=request.param))


def believed(game, seat="blue"):
    return {force.fleet.id: force.fleet.port or force.fleet.zone for force in game.picture(seat).forces}


def test_a_fleet_sails_from_the_port_that_its_player_chose(game):
    text = "A: start at southwick, G3, home\nWake: 1 turn"
    assert game.check(text).read_back.startswith("A: start at Southwick, intercept, G3, Southwick")
    game.order(text).play()
    assert game.track("A") == [(1, "G2")]
    assert believed(game) == {"blue/A": "G2", "blue/B": "Southwick"}


def test_the_parts_of_a_fleet_may_start_in_different_ports(game):
    text = "A: detach Dido as Scout\nScout: start at Southwick, join B\nWake: 1 turn"
    assert game.check(game.check(text).read_back).orders == game.check(text).orders
    game.order(text).play()
    assert game.fleets() == {"A": ["Ajax"], "B": ["Orion", "Dido"]}
    assert believed(game) == {"blue/A": "Westhaven", "blue/B": "Southwick"}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("A: start at Easthaven", "A may start only at Westhaven or Southwick (NCC 3.0)"),
        ("B: start at Westhaven", "B has no choice of where it starts"),
        ("A: C3, start at Southwick", "first on the line"),
        ("A: wait 2, detach Dido\nDido: start at Southwick", "Dido has no choice"),
        ("A: rename as b", "The name b is taken"),
        ("A: rename as C\nB: rename as C", "taken by another line"),
        ("B: rename as C\nA: detach Dido as C", "taken by another line"),
        ("A: detach Dido\nDido: rename as C", "Name Dido on the line above"),
    ],
)
def test_what_the_scenario_does_not_allow_is_refused(text, words):
    assert words in Game(scenario(FREE)).fault(text)


def test_no_fleet_can_be_carried_to_another_port_once_play_has_begun():
    game = Game(scenario(FREE, signals="timed"))
    assert "cannot wait" in game.fault("A: start at Southwick, execute at 1600")
    assert "no choice" in game.fault("A: detach Dido, execute at 1600\nDido: start at Southwick")
    game.order("Wake: 1 turn").play()
    assert "before the first turn" in game.fault("A: start at Southwick")
    assert "before the first turn" in game.fault("A: rename as C")


def test_a_renamed_fleet_keeps_its_orders_and_those_that_name_it(game):
    game.order("B: rename as Grand Fleet, G3, home\nA: start at Southwick, join B\nWake: 1 turn").play()
    assert game.fleets() == {"Grand Fleet": ["Orion", "Ajax", "Dido"]}
    assert believed(game) == {"blue/Grand Fleet": "G2"}
    assert game.told(News.ORGANISATION)[0].news.text == "B is now called Grand Fleet."
    assert not any("Grand Fleet" in str(each) for each in game.reports if each.seat == "red")
    assert "Grand Fleet" not in str(game.picture("red"))


def test_a_seat_stays_aboard_its_renamed_fleet_and_a_ship_of_the_old_name_keeps_hers():
    seats = {"seats": {"blue": {"title": "Commodore", "aboard": "Ajax"}}}
    game = Game(scenario({"Ajax": fleet("C3", Cruiser="Ajax, Dido", leader="Harwood")}, blue_side=seats))
    game.order("Ajax: rename as Force G, flag of Harwood in Ajax, C6\nWake: 1 turn").play()
    assert game.fleets() == {"Force G": ["Ajax", "Dido"]}
    assert (game.open["blue"].station, game.fleet("Force G").leaders[0].ship) == ("blue/Force G", "blue/Ajax")
    assert believed(game) == {"blue/Force G": "C4"}


@pytest.mark.parametrize(
    ("where", "ports", "words"),
    [
        ("Westhaven", "Easthaven", "belongs to Redland"),
        ("Westhaven", "Westcliff", "a town"),
        ("C3", "Southwick", "port"),
    ],
)
def test_a_scenario_can_offer_only_friendly_harbours_to_a_fleet_in_port(where, ports, words):
    assert words in str(refusal(scenario({"A": fleet(where, Cruiser="Ajax", may_start_at=ports)})))


def test_the_long_campaign_lets_each_side_place_its_main_fleets():
    game = Game("north-sea-1915").order("Beatty: start at Cromarty\nWake: 1 turn", "britain")
    game.order("Hipper: start at Cuxhaven\nWake: 1 turn", "germany").play()
    assert {each.id: each.port for each in game.world.fleets if each.id in ("britain/Beatty", "germany/Hipper")} == {
        "britain/Beatty": "Cromarty",
        "germany/Hipper": "Cuxhaven",
    }
