"""Orders to squadrons, as they are read and checked."""

import re
from functools import cache

import pytest

from flagplot.engine.v1.orders_pb2 import FleetOrder
from flagplot.engine.v1.picture_pb2 import News
from flagplot.scenario import loading
from flagplot.scenario.faults import ScenarioError
from flagplot.sea import grid
from tests.air.air_game import carrier, scenario, station
from tests.campaign.game import CHART, Game, fleet
from tests.manual.pages import section

FIELD = station(L9=("Zeppelin", 1), Boats=("Floatplane", 2), Guard=("Fighter", 3))


@cache
def first_window():
    return Game(scenario({"Force": carrier("C3"), "Home": fleet("Westhaven", Cruiser="Ajax")}, blue_side=FIELD))


@pytest.mark.parametrize(
    ("typed", "read_back"),
    [
        ("vs: Search c7 e7 at dawn, every day", "VS: search C7, E7, at dawn, daily"),
        ("VS: scout C5 -> e-5, 3 planes, 5,000 feet, at 09:30.", "VS: search C5, E5, 3 planes, 5000 ft, at 0930"),
        ("VS: search C6, then shadow, for 2 hours, radio silence", "VS: shadow C6, for 2 hours, wireless silence"),
        ("VS: search Greyport, E5, home, all planes", "VS: search G6, E5, all planes"),
        ("VT: attack C7", "VT: strike C7, torpedoes"),
        ("VT: bomb C7, with 4 planes, by night", "VT: strike C7, 4 planes, bombs, by night"),
        ("Force: C8, home\nVT: strike Eastcliff", "VT: strike Eastcliff, bombs"),
        ("VT: strike Eastcliff\nForce: C8, home", "VT: strike Eastcliff, bombs"),
        ("VF: escort vt, 4 planes", "VF: escort VT, 4 planes"),
        ("VF: cover", "VF: cover Force"),
        ("Guard: cover, daily", "Guard: cover Westhaven, daily"),
        ("L9: attend Force", "L9: attend Force"),
        ("L9: recall", "L9: stand down"),
    ],
)
def test_an_air_order_is_read_back_in_one_form(typed, read_back):
    read = first_window().check(typed)
    assert (list(read.faults), read.read_back.splitlines()[-1]) == ([], read_back)
    assert first_window().check(read.read_back).orders == read.orders


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("VS: C7", "Begin with what VS is to do: search, shadow, strike"),
        ("VS: serch C7", "Did you mean search?"),
        ("VS:", "Say what VS is to do"),
        ("VS: search", "Say where"),
        ("VS: search D6", "D6 is land"),
        ("VS: search Easthavn", "Did you mean Easthaven?"),
        ("VS: search C12", "That is 576 miles out and back from Ark, and the Scout can plan on 408 (NWC J-2)"),
        ("VS: search C5, 7 planes", "VS has only 6"),
        ("VS: search C5, 0 planes", "at least one aircraft"),
        ("VS: search C5, 30000 ft", "cannot climb above 12,000 feet"),
        ("VS: search C5, at 2500", "no time of day"),
        ("VS: search C5, at 0900, at dawn", "either an hour or"),
        ("VS: search C5, bombs", "Only a strike carries"),
        ("VS: search C5, for 2 hours", "Only a shadow, cover or attend"),
        ("VS: search C5, strike C6", "A flight has one mission"),
        ("VS: strike C5", "The Scout carries no bombs or torpedoes"),
        ("VS: shadow contact 3", "Your chart has no contact 3"),
        ("VS: search Home", "your own fleet"),
        ("VS: cover", "Only fighters can cover"),
        ("VS: search C5, urgent", "Signals take no time"),
        ("VS: stand down, daily", "takes nothing else"),
        ("VF: escort L9", "Those that can strike are VT"),
        ("VT: strike Greyport", "Greyport is neutral"),
        ("L9: attend", "Name the fleet"),
        ("Field: search C5", "orders go to its squadrons: L9, Boats and Guard"),
        ("Boots: search C2", "Did you mean Boats?"),
    ],
)
def test_an_air_order_that_will_not_do_says_how_to_mend_it(typed, fault):
    assert fault in first_window().fault(typed)


def test_a_flight_goes_round_neutral_land_both_ways():
    """D6 is land, and with this chart the nearest coast is Greyland's."""
    chart = CHART | {"coasts": CHART["coasts"] | {"Greyland": "G6 D5 D7 C6 C7 E6 E7"}}
    game = Game(scenario({"Force": carrier("D4")}, chart=chart)).order("Force: wait 9\nVS: search D8")
    for minute in range(6, 240, 6):
        game.world.signals.add(to_station="blue/Nobody", delivery_minute=minute, order=FleetOrder())
    over = [grid.zone_at(flight.at) for step in game.play().steps for flight in step.world.flights]
    assert (over[0], "D8" in over, "D6" in over, over[-1]) == ("D4", True, False, "D4")


def test_a_strike_at_a_contact_is_aimed_by_the_picture():
    red = {"Raider": fleet("C6", Cruiser="Emden", bound_for="C11")}
    game = Game(scenario({"Force": carrier("C3")}, red)).order("Force: wait 9\nVS: search C6")
    game.play_to_window()
    (seen,) = game.told(News.CONTACT)
    (order,) = game.check("VT: strike contact 1").orders.air
    assert (order.quarry.at, order.quarry.minute, order.quarry.course_deg) == (seen.news.contact.at, seen.minute, 90)
    assert "does not keep" in game.fault("VT: strike contact 1, daily")


@pytest.mark.parametrize(
    ("blue", "fault"),
    [
        (carrier("C3", of="Cruiser"), "Ark has nothing for flying"),
        (carrier("C3", {"VS": ("Scout", 2)}, of="Tender"), "Scout is a landplane, and Ark has no flight deck"),
        (carrier("C3", {"VO": ("Floatplane", 5)}, of="Tender"), "5 planes, and she has room for 4"),
        (carrier("C3", {"Z": ("Zeppelin", 1)}), "Put it at one of the side's air_stations"),
        (carrier("C3", {"VS": ("Scot", 1)}), "Did you mean Scout?"),
        (carrier("C3", {"Force": ("Scout", 1)}), "Force"),
    ],
)
def test_a_scenario_says_why_a_ship_cannot_carry_a_squadron(blue, fault):
    with pytest.raises(ScenarioError, match=re.escape(fault)):
        loading.read(scenario({"Force": blue}), "trial")


def test_the_manuals_orders_are_legal():
    manual = section("reference/orders.md", "Aircraft")
    game = Game("north-sea-1915")
    examples = re.findall(r"```orders (\w+)\n(.*?)```", manual, re.DOTALL)
    assert examples
    assert [fault.text for seat, text in examples for fault in game.check(text, seat).faults] == []
