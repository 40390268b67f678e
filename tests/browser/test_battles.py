"""A played battle and the umpire's part, in a browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tab import DESK, PHONE
from tests.club.running import BRITISH_ORDERS, GERMAN_ORDERS, until


def at_stop(tab, number):
    expect(tab["#window"]).to_contain_text(f"stop {number} of")
    expect(tab["#buttons .primary"]).to_be_visible()
    return tab.settled()


@pytest.mark.parametrize("width", [pytest.param(DESK, marks=pytest.mark.soak), PHONE])
def test_a_beginner_follows_the_tutorial_to_gunfire(club, tab, width):
    game = club.found(scenario="tutorial", automatic_seats=["germany"])
    player = tab(game["britain"], width).to_chart()
    expect(player["#lesson"]).to_contain_text("This is the campaign chart")
    at_stop(player.press("Carry on until something happens"), 1)
    expect(player["#lesson"]).to_contain_text("Action stations")
    expect(player["#lesson"]).to_be_in_viewport()

    player.press("Action stations").press("Full")
    player.page.evaluate("scrollTo(0, 0)")
    frame = player["#frame"].bounding_box()
    point = frame["x"] + frame["width"] * 0.6, frame["y"] + frame["height"] * 0.75
    (player.page.touchscreen.tap if player.phone else player.page.mouse.click)(*point)
    expect(player["#signal-line code"]).to_contain_text("AX SF course 1")
    expect(player["#signal-line code"]).to_be_in_viewport()
    expect(player["#chart .route"]).to_have_count(1)
    player.page.reload()
    expect(player.settled()["#signal-line code"]).to_contain_text("AX SF course 1")
    at_stop(player.press("Send orders"), 2)

    expect(player["#in-force"]).to_contain_text(re.compile(r"course 1\d\d, full speed"))
    player.press("Fire at track 1").press("15 degrees more to port").press("15 degrees more to port")
    expect(player["#signal-line code"]).to_have_text("B1D on 1 CP30")
    at_stop(player.press("Send orders"), 3)
    expect(player["#shots"]).to_contain_text("rounds of 6-inch at track 1")
    expect(player.press("7,000")["#signal-line"]).to_contain_text("Keep the range at 7,000 yards")
    expect(player[".slip"]).to_have_count(0)

    player.press("Leave it to the captains")
    expect(player["#window"]).to_contain_text("The game is over")


def test_a_fleet_on_the_plot_is_lettered_by_its_divisions_and_each_measures_the_enemy_for_itself(club, tab):
    game = club.found(battles={"way": "played", "least_ships": 2, "most_stops": 1}, window_hours=3)
    game["britain"].orders(BRITISH_ORDERS)
    game["germany"].orders(GERMAN_ORDERS)
    seat = next(each for each in game.awaited() if each.GetStatus().seat.window.HasField("stop"))
    bridge, player = seat.GetBridge().bridge, tab(seat).to_chart()
    assert sorted(player[".track.own text"].all_text_contents()) == sorted(each.name for each in bridge.divisions)
    expect(player["#in-sight li"].first).to_contain_text(f"{bridge.tracks[0].range_yd:,} yards")
    other = bridge.divisions[-1].name
    expect(player.press(other)["#in-sight h2"]).to_have_text(f"In sight, measured from {other}")
    expect(player["#due"]).to_contain_text("Due in 2 hours")


def test_an_umpire_enters_the_result_of_a_battle_that_was_fought_outside(club, tab):
    game = club.found(battles={"way": "ask", "least_ships": 2, "most_stops": 1})
    game["britain"].orders(BRITISH_ORDERS)
    game["germany"].orders(GERMAN_ORDERS)
    umpire = tab(game.umpire).go("say how it is to be fought").unfold("Fight it outside")
    umpire["#result"].fill("Duration: 1 hour\nArethusa: <script>alert(1)</script>")
    umpire.press("Enter the result")
    expect(umpire["#complaint"]).to_contain_text("<script>alert(1)</script>")
    assert umpire["#result"].input_value().startswith("Duration: 1 hour")

    umpire["#result"].fill("Duration: 1 hour\nArethusa: sunk")
    umpire.press("Enter the result")
    for seat in game.awaited():
        seat.carries_on()
    until(lambda: game.umpire.ListEvents(kind="ship sunk", about="Arethusa").events)
    umpire.go("Journal")
    umpire["select[name=kind]"].select_option("ship sunk")
    expect(umpire.press("Find events")["main"]).to_contain_text("Arethusa was sunk by enemy action.")


@pytest.mark.soak
def test_an_umpire_prints_the_set_up_sheet_and_fills_in_the_form(club, tab):
    game = club.found(battles={"way": "ask", "least_ships": 2, "most_stops": 1})
    game["britain"].orders(BRITISH_ORDERS)
    game["germany"].orders(GERMAN_ORDERS)
    umpire = tab(game.umpire).go("say how it is to be fought").unfold("Fight it outside").go("The set-up sheet")
    # The umpire's page, and one for each side.
    assert umpire.page.pdf(format="A4").count(b"/Type /Page\n") == 3
    umpire.go("Enter the result").page.get_by_label("Hours").fill("1")
    umpire.page.get_by_label("V25: sunk").check()
    umpire.page.get_by_label("Lance: torpedoes fired").fill("99")
    expect(umpire.press("Enter the result")["#complaint"]).to_contain_text("Lance had only")
    umpire.page.get_by_label("Lance: torpedoes fired").fill("1")
    umpire.press("Enter the result")
    (ruled,) = until(lambda: game.umpire.ListEvents(kind="battle ruled").events)
    assert ("V25", "100% damaged") in [(term.label, term.value) for term in ruled.terms]
