"""No message goes by a line that runs through enemy country (NWC E-17(a))."""

import pytest

from flagplot.engine.v1.signals_pb2 import Handling
from flagplot.engine.v1.troops_pb2 import Capture
from flagplot.rules.signals.cables import is_cut_off
from flagplot.scenario.faults import ScenarioError
from tests.campaign.game import Game, fleet, scenario
from tests.signals.fleet_exercise import Exercise, ship, trial


def wired(**cables):
    return Exercise(trial({"A": ship(where="Westhaven"), "B": ship(where="Southwick")}, cables=cables))


@pytest.mark.parametrize(("through", "reached"), [("Greyland", True), ("Greenland", False), ("none", False)])
def test_a_cable_may_pass_through_a_neutral_but_not_through_the_enemys_ally(through, reached):
    game = wired(Southwick=through)
    assert ("cannot be reached by cable" not in game.check("Signal B (by cable): test").prospects[0].words) == reached
    game.order("Signal B (by cable): test").play()
    hops = [hop for each in game.dispatches("blue/A") for hop in each.hops if hop.means == Handling.CABLE]
    assert bool(hops) == reached


def test_a_base_that_is_cut_off_is_worked_by_wireless_and_its_ships_are_not_known_without_a_signal():
    def means_and_touch(**cables):
        blue = {"A": fleet("Westhaven", Cruiser="Ajax")}
        seats = {"seats": {"blue": {"title": "Blue", "post": {"name": "Admiralty", "port": "Southwick"}}}}
        game = Exercise(scenario(blue, blue_side=seats, signals="timed", cables=cables))
        (hop,) = game.send("Signal A: test").hops
        return hop.means, game.picture().forces[0].reported_minute == game.world.minute

    assert means_and_touch() == (Handling.LAND_LINE, True)
    assert means_and_touch(Westhaven="Eastcliff") == (Handling.WIRELESS, False)


def test_the_capture_of_a_place_on_the_line_cuts_it():
    theatre = wired(Southwick="Westcliff").theatre
    assert not is_cut_off(theatre, "blue", "Southwick")
    assert is_cut_off(theatre.as_held([Capture(place="Westcliff", side="red")]), "blue", "Southwick")


def test_a_line_through_nowhere_is_a_fault():
    with pytest.raises(ScenarioError, match="Did you mean Greyland"):
        Game(scenario({"A": fleet("C3", Cruiser="Ajax")}, cables={"Southwick": "Grayland"}))
