"""A player organises his own fleets before the first turn (NCC 3.0)."""

import pytest
from playwright.sync_api import expect

from tests.scenario.examples import RAID, changed


@pytest.mark.soak
def test_a_player_bases_divides_and_renames_his_fleet_with_the_buttons(club, tab):
    text = changed(RAID, "port: Harwich", "port: Harwich\n        may_start_at: Humber, Rosyth")
    game = club.found(scenario_yaml=text, automatic_seats=["boedicker"])
    player = tab(game["admiralty"]).to_chart()
    player.press("Start at Humber").unfold("Rename")
    player.page.get_by_label("New name for the fleet").fill("Light Forces")
    player.press("Rename it").unfold("Divide or join")
    player.page.get_by_label("9th Flotilla", exact=True).get_by_label("9th Flotilla").check()
    player.press("Detach").touch(player["button[value='select 9th Flotilla']"].first).press("Start at Rosyth")
    assert player.orders.splitlines() == [
        "Tyrwhitt: start at Humber, rename as Light Forces, detach 9th Flotilla as 9th Flotilla",
        "9th Flotilla: start at Rosyth",
    ]
    player.press("Send orders")
    expect(player["#clock"]).not_to_contain_text("24 April")
    fleets = game["admiralty"].GetPicture().picture.fleets
    assert {each.name: (each.port, len(each.ships)) for each in fleets} == {
        "Light Forces": ("Humber", 3),
        "9th Flotilla": ("Rosyth", 4),
    }
