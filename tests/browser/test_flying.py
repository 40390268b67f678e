"""A player gives his air orders with the buttons and the chart, and sees his aircraft."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_pages import faults_of
from tests.web.meeting import FLYING


@pytest.mark.soak
def test_a_player_finds_the_enemy_from_the_air_and_strikes_him(club, tab, width):
    game = club.found(scenario_yaml=FLYING)
    game["germany"].orders("Böcker: intercept, P14, wait 6, home\nL 11: search P12, P11")
    game["britain"].SaveDraft(text="Carrier Force: intercept, P12, wait 6, home")
    player = tab(game["britain"], width).to_chart()
    player.unfold("Aircraft").press("Scouts")
    if not player.phone:
        expect(player["#mission"]).to_be_in_viewport()
    # Five hours less 15%, at 80 knots, out and back.
    expect(player["#radius"]).to_contain_text("Scouts: 170 miles")
    player.pick("Q12").page.get_by_label("Zone or port to fly to").fill("P14")
    player.press("Add").press("2").press("Add another flight")
    expect(player["#faults"]).to_have_count(0)
    player.pick("N11").page.get_by_label("Hour of take-off").fill("9:30")
    player.press("Set the hour").press("Every day")
    assert faults_of(player) == []
    player.press("Fighters").press("Cover").press("3")
    assert player.orders.splitlines() == [
        "Carrier Force: intercept, P12, wait 6, home",
        "Scouts: search Q12, P14, 2 planes",
        "Scouts: search N11, at 0930, daily",
        "Fighters: cover, 3 planes",
    ]
    player.press("Send orders")
    expect(player["#contacts .contact"]).not_to_have_count(0)
    player.settled().press("Cuckoos").press("Strike").press("Strike contact 1").press("Bombs")
    player.press("Fighters").press("Escort").press("Escort Cuckoos")
    assert player.orders.splitlines() == ["Cuckoos: strike contact 1, bombs", "Fighters: escort Cuckoos"]
    expect(player["#faults"]).to_have_count(0)
    expect(player[".airway.drafted"]).to_have_count(2)
    player.go("Fleets")
    expect(player["#squadrons"]).to_contain_text("Coast Patrol")
    assert faults_of(player) == []
