"""Roundabout ways in which a boat that is down, or her end, might be found out."""

import pytest
import yaml

from flagplot.engine.v1.aircraft_pb2 import Flight
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.submarines_pb2 import DepthChargeOrder
from flagplot.movement.tactical import battles
from flagplot.sea.geometry import point
from flagplot.sea.units import LONGEST_BATTLE_MIN
from tests.air import air_game
from tests.battle.arena import MORNING, at
from tests.campaign.game import fleet
from tests.submarines.boats import ESCORT, Deeps


def test_a_flag_officer_in_a_boat_sunk_under_water_is_neither_picked_up_nor_reported_lost():
    sea = Deeps().boat("S1 S2", depth_ft=150, speed_kt=0).place("R1", 0, -500, ESCORT, speed_kt=20)
    sea.fleet("Blue").leaders.add(name="Keyes", ship="blue/S1")
    sea.move(
        sea.order("R1", depth_charges=[DepthChargeOrder(ship="red/R1", charges=3, depth_ft=150, at=point(at(0, 0)))])
    )
    assert sea.happened("SHIP_SUNK")[0].summary.endswith("Keyes was lost with her.")
    assert not sea.fleet("Blue").leaders
    assert sea.move(sea.diving("S2", 0)).told("blue")[0] == "S1 does not answer, and is overdue."
    assert "Keyes" not in " ".join(sea.told("blue"))


@pytest.mark.parametrize(("seconds", "text"), [(0, "S1 does not answer, and is overdue."), (180, "S1 was abandoned.")])
def test_a_boat_lost_on_the_surface_is_seen_to_go_only_by_a_consort_who_is_looking(seconds, text):
    sea = Deeps().boat("S1", depth_ft=0).boat("S2", 3_000).place("R1", 40_000)
    sea.move(sea.diving("S1", 0, abandoned=["blue/S1"]), sea.diving("S2", seconds=seconds))
    assert sea.move(sea.diving("S2", 0)).told("blue") == [text]


def test_a_boat_that_is_down_when_the_time_is_up_is_not_seen_to_surface():
    sea = Deeps().boat("S1", depth_ft=150).place("R1", 500)
    sea.battle.opened_minute = MORNING + 3 - LONGEST_BATTLE_MIN
    sea.move()
    assert (list(sea.world.battles), sea.ship("S1").boat.depth_ft) == ([], 0)
    assert not sea.move().told("red")


@pytest.mark.parametrize(("lurker", "hours_gone"), [("boat", 0), ("place", 7)])
def test_the_hours_for_which_a_boat_has_lurked_do_not_shorten_a_battle_between_ships(lurker, hours_gone):
    sea = getattr(Deeps(), lurker)("S1").place("R1", 9_000).place("B1", -30_000, fleet="Line")
    sea.battle.opened_minute = MORNING - 7 * 60
    battles.take_off_board(sea.battle, "blue/Line")
    sea.move()
    assert sea.happened("BATTLE_JOINED")
    assert (sea.world.minute - sea.battle.opened_minute) // 60 == hours_gone


def test_a_shadower_loses_a_boat_that_dives_and_so_cannot_learn_of_her_end():
    raider = {"Raider": fleet("C4", Cruiser="U1")}
    text = air_game.scenario(red=raider, blue_side=air_game.station(L9=("Zeppelin", 1)))
    whole = yaml.safe_load(text)
    whole["classes"]["Cruiser"] = {"like": "U19"}
    orders = {"blue": "L9: shadow C4", "red": "Raider: wait 30"}
    game = air_game.without_accidents(yaml.safe_dump(whole, sort_keys=False), orders, 2)
    assert [(each.stage, each.quarry) for each in game.world.flights] == [(Flight.ON_STATION, "red/Raider")]
    game.ship("U1").boat.depth_ft = 60
    game.step()
    assert [(each.stage, each.quarry) for each in game.world.flights] == [(Flight.HOMEWARD, "")]
    assert game.texts(News.FLIGHT)[-1].endswith("the ships are no longer to be seen.")
