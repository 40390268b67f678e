"""A submarine conned from the battle page."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import DESK, PHONE
from tests.browser.test_battles import at_stop

AMBUSH = """
title: An ambush
start: 1915-06-01 08:00
turns: 1
chart: north-sea
class_list: north-sea-1914
battles: {fought: played, least_ships: 2, stop_minutes: 0}
weather: {North Sea: {state: clear, wind_from_deg: 270, wind_force: 2}}
sides:
  germany:
    name: Germany
    countries: Germany
    seats: {germany: {title: The captain of U21, aboard: U21}}
    fleets:
      U21: {at: 54.00N 3.12E, bound_for: Q11, course_deg: 270, in_action: yes, divisions: {U21: {U19: U21}}}
  britain:
    name: Great Britain
    countries: Britain
    seats: {britain: {title: The captain of Southampton, aboard: Southampton}}
    fleets:
      Southampton: {at: 54.00N 2.90E, bound_for: Q13, course_deg: 90, divisions: {Southampton: {Chatham: Southampton}},
                    in_action: yes}
"""


@pytest.mark.soak
@pytest.mark.parametrize("width", [DESK, PHONE])
def test_a_boat_is_dived_and_her_periscope_worked_by_the_buttons(club, tab, width):
    game = club.found(scenario_yaml=AMBUSH, automatic_seats=["britain"])
    player = tab(game["germany"], width).to_chart()
    at_stop(player.press("Carry on until something happens"), 1)
    expect(player["#under-water"]).to_contain_text("U21: on the surface; battery 100%, for 60 minutes at 9.5 knots")

    player.press("Periscope depth").press("Steady").press("3 knots").press("Keep up")
    expect(player["#signal-line code"]).to_have_text("dive 60 CA SR3 periscope up")
    at_stop(player.press("Send orders"), 2)
    expect(player["#under-water"]).to_contain_text("at 60 feet, periscope up")

    player.press("Keep down").press("Look at track 1")
    expect(player["#signal-line code"]).to_have_text("periscope down look on 1")
    at_stop(player.press("Send orders"), 3)
    expect(player["#in-force"]).to_contain_text("periscope down")
    player.press("Torpedoes from the bow")
    expect(player["#signal-line code"]).to_have_text("TRB then TLB")
