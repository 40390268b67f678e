"""Aircraft over a played battle, in a browser."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.tab import DESK, PHONE
from tests.browser.test_battles import at_stop

CATAPULTS = (Path(__file__).parents[1] / "aloft" / "catapults.yaml").read_text("utf-8")


@pytest.mark.soak
@pytest.mark.parametrize("width", [DESK, PHONE])
def test_an_admiral_launches_his_spotters_and_sees_them_on_the_plot(club, tab, width):
    game = club.found(scenario_yaml=CATAPULTS, automatic_seats=["germany"])
    player = tab(game["britain"], width).to_chart()
    at_stop(player.press("Carry on until something happens"), 1)
    expect(player["#aircraft"]).to_contain_text("Benbow has 3 seaplanes aboard.")
    player.press("Launch").press("Spot")
    expect(player["#signal-line code"]).to_have_text("VR planes spot then wait then wait then wait then VL")
    at_stop(player.press("Send orders"), 2)
    expect(player["#chart .plane"]).to_have_count(2)
    at_stop(player.touch(player["#buttons .primary"]), 3)
    expect(player["#aircraft"]).to_contain_text("In the air: 1 seaplane spotting for Benbow.")
    expect(player["#shots"]).to_contain_text("with plane spot")
