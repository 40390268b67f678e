"""Shore batteries, and the bombardment of guns and of ships at anchor."""

import pytest

from flagplot.engine.v1.battle_pb2 import Battle
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.gunfire_pb2 import FireRequest
from flagplot.engine.v1.picture_pb2 import News
from flagplot.gunfire.fire import fire
from flagplot.scenario import loading
from flagplot.scenario.faults import ScenarioError
from flagplot.sea.dice import Dice
from flagplot.sea.geometry import offset
from tests import builders
from tests.campaign.game import CLASSES, Game, fleet, scenario

BOOK = {"gunnery": dict(rolled=0, battle_scale=0)}
FORT = {"batteries": {"Fort": {"place": "Easthaven", "gun": "6-inch Mk VII", "guns": 2, "emplacement": "open"}}}


def raid(ships, house=BOOK, defences=FORT, **more):
    classes = CLASSES | {"Battleship": {"like": "Orion", "director": True}}
    text = scenario({"A": fleet("C12", **ships)}, red_side=defences, house=house, classes=classes, **more)
    return Game(text).order("A: bombard Easthaven").play()


def working(game, firer, target):
    (event,) = [each for each in game.happened(Event.GUNS_FIRED) if each.subjects == [firer, target]]
    return {term.label: term.value for term in event.terms} | {"base": float(event.terms[0].value)}


def test_a_battery_answers_with_the_books_multiplier_less_what_it_loses_by_being_shelled():
    game = raid({"Battleship": "Orion"})
    shoot = working(game, "red/Fort battery", "blue/Orion")
    # F-49 gives 1.2 at 7,000 yards; half the fire is lost; the duel lasts 12 moves.
    assert game.ship("Orion").above_water_millihits == pytest.approx(1_000 * shoot["base"] * 1.2 * 0.5 * 12, rel=0.01)
    assert (shoot["shore battery"], shoot["shelled"], shoot["12 moves"]) == ("x1.2", "x0.5", "x12")
    assert "Was engaged by shore guns at Easthaven." in game.texts(News.BOMBARDMENT)


def test_a_gun_is_lost_only_when_the_damage_amounts_to_its_life():
    def fort(moves):
        game = raid({"Battleship": "Orion"}, BOOK | {"shore": {"moves": moves}})
        # At 500 yards from the salvos a target takes six tenths (F-45).
        done = working(game, "blue/Orion", "red/Fort battery")["base"] * 0.6 * moves
        (battery,) = game.world.shore_batteries
        assert (2 - battery.guns) * 10 + battery.damage_millihits / 1_000 == pytest.approx(done, rel=0.01)
        return battery.guns, game.texts(News.BOMBARDMENT, "red")

    assert fort(moves=1) == (2, [])
    assert fort(moves=30) == (1, ["Fort battery has lost 1 gun."])


def test_only_a_director_ship_can_shell_an_anchorage_and_she_is_not_told_what_she_hits():
    game = raid({"Battleship": "Orion"}, defences={})
    shoot = working(game, "blue/Orion", "red/Guardship")
    assert game.ship("Guardship").above_water_millihits == pytest.approx(
        1_000 * shoot["base"] * 0.6 * 0.1 * 12, rel=0.01
    )
    assert not any("Guardship" in report.news.text for report in game.reports if report.seat == "blue")
    assert raid({"Cruiser": "Ajax"}, defences={}).ship("Guardship").above_water_millihits == 0


def test_in_a_turn_with_no_daylight_neither_side_can_aim():
    assert not raid({"Battleship": "Orion"}, start="1915-03-21 20:00").happened(Event.GUNS_FIRED)


def test_in_a_battle_a_battery_fires_at_the_nearest_enemy_within_its_reach():
    game = Game(scenario({"A": fleet("C12", Cruiser="Ajax, Dido")}, red_side=FORT, house=BOOK))

    def targets(*ranges_yd):
        guns, ships = game.theatre.board.ports["Easthaven"].anchorage, game.fleet("A").ships
        hulls = [builders.hull(s.id, "blue/A", offset(guns, 270, yd)) for s, yd in zip(ships, ranges_yd, strict=True)]
        request = FireRequest(minute=60, weather=game.world.weather[0], battle=Battle(hulls=hulls))
        request.MergeFrom(FireRequest(fleets=[game.fleet("A")], shore=game.world.shore_batteries))
        return [hit.ship for hit in fire(game.theatre, Dice("seed"), request).hits]

    assert targets(9_000, 8_000) == ["blue/Dido"]
    assert targets(20_000, 21_000) == []


def test_a_battery_must_stand_in_a_friendly_place():
    abroad = {"batteries": {"Fort": FORT["batteries"]["Fort"] | {"place": "Westhaven"}}}
    with pytest.raises(ScenarioError, match="friendly port or town"):
        loading.read(scenario({"A": fleet("C3", Cruiser="Ajax")}, red_side=abroad), "trial")
