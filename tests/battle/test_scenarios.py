"""Jutland and the Falklands, fought by the automatic captains."""

from collections import Counter

import pytest

from flagplot.app.simulation import play
from flagplot.app.wiring import embedded
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.rules.names import side_of
from flagplot.scenario.loading import load


def fought(folder, name, seed, turns=None):
    return play(embedded(f"sqlite:///{folder}/{seed}.sqlite"), load(name), seed, turns)


def test_jutland_musters_the_fleets_that_fought_there():
    opening = load("jutland-1916")
    types = {each.name: ShipClass.Type.Name(each.type) for each in opening.setting.classes}
    ships = Counter((side_of(s.id), types[s.ship_class]) for fleet in opening.world.fleets for s in fleet.ships)
    kinds = ("BATTLESHIP", "BATTLECRUISER", "PRE_DREADNOUGHT", "ARMOURED_CRUISER", "LIGHT_CRUISER", "DESTROYER")
    assert [ships["britain", kind] for kind in kinds] == [28, 9, 0, 8, 26, 78]
    assert [ships["germany", kind] for kind in kinds] == [16, 5, 6, 0, 11, 61]


@pytest.mark.soak
def test_at_jutland_the_fighting_begins_in_the_first_turn_and_both_battle_fleets_come_up(tmp_path):
    game = fought(tmp_path, "jutland-1916", "1", turns=1)
    assert game.events["guns_fired"] > 100
    reporting = {report.from_station for report in game.reports if report.news.text.startswith("Enemy in")}
    assert reporting == {"britain/Beatty", "britain/Jellicoe", "germany/Hipper", "germany/Scheer"}


def test_at_the_falklands_spee_is_run_down_and_sturdee_loses_no_big_ship(tmp_path):
    game = fought(tmp_path, "falklands-1914", "1")
    sunk = {wreck.ship for wreck in game.world.wrecks}
    assert sunk & {"germany/Scharnhorst", "germany/Gneisenau"}
    assert not sunk & {"britain/Invincible", "britain/Inflexible"}
    assert game.world.result.winner == "britain"


@pytest.mark.soak
@pytest.mark.parametrize("seed", "123")
def test_jutland_plays_to_its_end_without_a_massacre(tmp_path, seed):
    game = fought(tmp_path, "jutland-1916", seed)
    assert game.world.HasField("result")
    # History's figure is 25, of 250.
    assert 0 < len(game.world.wrecks) <= 60
