"""A landing is ordered with the buttons."""

import pytest
from playwright.sync_api import expect

from tests.troops.island import island


@pytest.mark.soak
def test_a_player_lands_his_troops_and_sends_them_against_a_port(club, tab, width):
    game = club.found(scenario_yaml=island(), automatic_seats=["red"])
    player = tab(game["blue"], width).to_chart()
    player["#place"].fill("unload at Cove")
    player.press("Add").press("Assault Cove").press("Rub out the order to Marines").press("Assault Quay")
    assert player.orders.splitlines()[1] == "Marines: assault Quay"
    player.press("Send orders")
    expect(player["#troops"]).to_contain_text("Marines: 6,000 men marching from Cove to Quay")
    expect(player["#ashore .counter"]).to_have_count(1)
    expect(player["#ashore .colours"]).to_have_count(1)
