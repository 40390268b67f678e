"""The automatic admiral's use of aircraft."""

import pytest

from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.picture_pb2 import News
from flagplot.sea import grid
from tests.air.air_game import carrier, scenario, station
from tests.air.test_strikes import GROUP, duel
from tests.campaign.game import Game, fleet


def lines(game, squadron):
    return [line.partition(": ")[2] for line in game.plan("blue").splitlines() if line.startswith(f"{squadron}:")]


def test_he_searches_keeps_fighters_overhead_and_has_an_escorted_strike_standing_by():
    game = Game(duel())
    assert [line.split()[0] for line in lines(game, "VS")] == ["search"] * 2
    assert lines(game, "VF") == ["cover Force, 3 planes, daily", "escort VB, 3 planes, daily"]
    assert lines(game, "VT") == ["strike on report, torpedoes, daily"]
    assert lines(game, "Wake") == ["1 turn"]


def test_his_orders_are_the_same_wherever_an_unseen_enemy_is():
    plans = {Game(duel({"Kido": carrier(zone, GROUP, ship="Akagi")})).plan("blue") for zone in ("C7", "G2", "A11")}
    assert len(plans) == 1


def test_left_to_himself_he_finds_shadows_and_strikes_the_enemy_and_does_not_repeat_standing_orders():
    game = Game(duel({"Kido": fleet("C7", Battleship="Fuso, Ise, Hyuga")}), automatic=["blue"])
    game.order(f"{game.plan('blue')}\nForce: wait 6").order("Kido: wait 6", "red").play(1)
    assert game.happened(Event.TORPEDOES_DROPPED)
    assert game.happened(Event.BOMBS_DROPPED)
    assert not lines(game, "VT")
    assert any(line.startswith("shadow contact") for line in lines(game, "VS"))


def leaving(planes):
    def decimate(world):
        next(each for each in world.fleets[0].ships[0].squadrons if each.id == "blue/VT").planes = planes

    return decimate


@pytest.mark.parametrize(("left", "order", "goes"), [(6, ", daily", True), (5, ", daily", False), (5, "", True)])
def test_the_last_few_of_a_squadron_go_only_when_they_are_sent(left, order, goes):
    game = Game(duel(), prepare=leaving(left)).order(f"Force: wait 6\nVS: search C7\nVT: strike on report{order}")
    game.order("Kido: wait 6", "red").play(1)
    assert any("VT" in each.summary for each in game.happened(Event.FLIGHT_LAUNCHED)) == goes
    assert any("down to 5 planes" in text for text in game.texts(News.FLIGHT)) != goes


def test_he_does_not_send_out_the_last_few_of_a_squadron():
    game = Game(duel(), prepare=leaving(5)).order("Force: wait 6\nVT: strike on report, daily\nWake: 1 turn").play(1)
    assert lines(game, "VT") == ["stand down"]


def test_airships_stay_in_their_sheds_until_a_fleet_goes_out_and_then_scout_ahead_of_it():
    zeppelins = station("Westhaven", Z=("Zeppelin", 3))
    idle = Game(scenario({"Home": fleet("Westhaven", Collier="Coal")}, blue_side=zeppelins))
    assert not lines(idle, "Z")
    sweeping = Game(scenario({"Home": fleet("Westhaven", Battleship="Orion")}, blue_side=zeppelins))
    assert [line.split()[0] for line in lines(sweeping, "Z")] == ["shadow"] * 2
    assert all(grid.row_and_column(line.split()[1])[1] > 6 for line in lines(sweeping, "Z"))


def test_airships_of_different_squadrons_go_two_at_a_time_and_by_different_ways():
    zeppelins = station("Westhaven", **dict.fromkeys(("L3", "L4", "L5"), ("Zeppelin", 1)))
    game = Game(scenario({"Home": fleet("Westhaven", Battleship="Orion")}, blue_side=zeppelins))
    flown = [line for name in ("L3", "L4", "L5") for line in lines(game, name)]
    assert len(flown) == len(set(flown)) == 2


def test_a_carrier_force_follows_a_sweep_at_a_distance_and_is_told_to_avoid_action():
    game = Game(scenario({"Home": fleet("Westhaven", Battleship="Orion"), "Force": carrier("Westhaven", GROUP)}))
    plots = {order.fleet: order.plot for order in game.check(game.plan("blue")).orders.fleets}
    line, carriers = (
        max((s.zone for s in plots[f"blue/{name}"].stages), key=lambda z: grid.zones_between("C1", z))
        for name in ("Home", "Force")
    )
    assert grid.zones_between(line, carriers) == 3
    assert "avoid" in lines(game, "Force")[0]


def test_he_opens_the_range_from_battleships_that_are_reported_close():
    game = Game(duel({"Kido": fleet("C5", Battleship="Fuso, Ise, Hyuga")}))
    game.order("Force: wait 6\nVS: shadow C5").order("Kido: wait 6", "red").play(1)
    assert game.told(News.CONTACT)
    (order,) = game.check(game.plan("blue")).orders.fleets
    assert grid.zones_between(next(stage.zone for stage in order.plot.stages if stage.waypoint), "C5") == 3


def with_a_convoy(zone, group):
    return Game(scenario({"Force": carrier("C4", group), "Convoy": fleet(zone, Transport="Grant, Republic")}))


def test_he_lends_fighters_to_a_convoy_that_is_within_easy_reach():
    one, two = {"VF": ("Fighter", 16)}, {"VF": ("Fighter", 16), "VG": ("Fighter", 16)}
    assert lines(with_a_convoy("C5", one), "VF") == ["cover Force, 3 planes, daily", "cover Convoy, 3 planes, daily"]
    assert lines(with_a_convoy("C8", one), "VF") == ["cover Force, 6 planes, daily"]
    game = with_a_convoy("C5", two)
    assert lines(game, "VF") + lines(game, "VG") == ["cover Force, 6 planes, daily", "cover Convoy, 6 planes, daily"]


@pytest.mark.parametrize(("left", "smokers"), [(18, "VS"), (3, "VT")])
def test_with_battleships_close_he_rigs_for_smoke_those_that_will_not_strike(left, smokers):
    game = Game(duel({"Kido": fleet("C5", Battleship="Fuso, Ise, Hyuga")}), prepare=leaving(left))
    assert "smoke" not in game.plan("blue")
    game.order("Force: wait 6\nVS: shadow C5").order("Kido: wait 6", "red").play(1)
    assert [line.split(":")[0] for line in game.plan("blue").splitlines() if "smoke" in line] == [smokers]
    launches = game.order(game.plan("blue")).play(1).happened(Event.FLIGHT_LAUNCHED)
    assert any(f"{smokers}/" in each.summary and "attend" in each.summary for each in launches)
