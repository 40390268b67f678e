"""Gas is ordered with the buttons on the bridge."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import DESK, PHONE
from tests.browser.test_battles import at_stop
from tests.browser.test_spotting import CATAPULTS

WITH_GAS = CATAPULTS.replace("house_rules:\n", "house_rules:\n  gas: {in_force: 1}\n").replace(
    '"Benbow, Marlborough"}\n', '"Benbow, Marlborough"}\n          Flotilla: {Laforey: "Lark, Lance, Loyal"}\n'
)


@pytest.mark.soak
@pytest.mark.parametrize("width", [DESK, PHONE])
def test_an_admiral_withholds_gas_shell_and_has_his_destroyers_lay_a_screen(club, tab, width):
    game = club.found(scenario_yaml=WITH_GAS, automatic_seats=["germany"])
    player = tab(game["britain"], width).to_chart()
    at_stop(player.press("Carry on until something happens"), 1)
    expect(player.page.get_by_role("button", name="Gas screen", exact=True)).to_have_count(0)
    player.press("Gas shell").press("No gas shell")
    expect(player["[aria-label=Gas] [aria-pressed=true]"]).to_have_text(["No gas shell"])
    player.touch(player["#division .roster button"].filter(has_text="Flotilla")).press("Gas screen")
    expect(player["#signal-line code"]).to_have_text("gas screen")
    at_stop(player.press("Send orders"), 2)
    player.touch(player["#division .roster button"].filter(has_text="Fourth Division"))
    expect(player["#in-force"]).to_contain_text("no gas shell")
    player.touch(player["#division .roster button"].filter(has_text="Flotilla"))
    expect(player["#in-force"]).to_contain_text("gas screen")
