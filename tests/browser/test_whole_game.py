"""The Scarborough Raid from its founding to its critique, by an umpire and two commanders a side."""

from collections import Counter

import pytest
import xlsxwriter
from playwright.sync_api import expect
from python_calamine import CalamineWorkbook

from tests.browser.portrait import SCENARIO as SURE_TO_MEET
from tests.browser.tab import DESK, PHONE

# Hipper's track lies through the zones in which Tyrwhitt and Beatty wait, and contact is made sure.
ADMIRALTY = "Tyrwhitt: intercept, R11, wait 6, Harwich\nPakenham: intercept, P9, wait 6, Rosyth"
RAID = ["R17", "R16", "R15", "R14 R13", "R12 R11", "R10", "Q10", "Q9 Q8", "bombard Scarborough", "bombard Whitby"]
STOPS_PLAYED = 3


def send_a_log_sheet(hipper, folder):
    with hipper.go("get your log sheet").page.expect_download() as download:
        hipper.page.get_by_role("link", name="For Excel").click()
    download.value.save_as(path := folder / "hipper.xlsx")
    rows = CalamineWorkbook.from_path(path).get_sheet_by_index(0).to_python()
    first_turn = next(column for column, heading in enumerate(rows[0]) if heading.startswith("Turn 1"))
    rows[1][first_turn : first_turn + len(RAID)] = RAID
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
    hipper["input[type=file]"].set_input_files(path)
    hipper.press("Read it").press("Send orders")
    expect(hipper["#slip"]).to_contain_text("bombard Whitby")


def answer(player, stops):
    """He steers at the first few stops of a battle, and then leaves it to his captains."""
    if not player["[data-battle]"].count():
        player.touch(player["#buttons .primary"])
    elif stops < STOPS_PLAYED:
        expect(player["#board circle"].first).to_be_attached()
        player.press("Full").press("Open fire").press("Send orders")
    else:
        player.press("Leave it to the captains")


@pytest.mark.soak
def test_a_club_plays_the_scarborough_raid_to_its_critique(club, tab, tmp_path):
    game = club.found(
        scenario_yaml=SURE_TO_MEET,
        optional_seats=["beatty", "hipper"],
        window_hours=24,
        battles={"way": "played", "least_ships": 2, "most_stops": 30},
    )
    players = {seat: tab(game[seat], PHONE if seat == "beatty" else DESK).to_chart() for seat in game.seats}
    players["britain"].unfold("Orders as text")["#orders"].fill(ADMIRALTY)
    players["britain"].press("Send orders")
    players["beatty"].pick("Q9").press("Wait a turn").press("Wait a turn").press("Send orders")
    send_a_log_sheet(players["hipper"], tmp_path)

    tab(game.umpire).go("Seats").unfold("Its deadline").press("Close it now")
    expect(players["germany"]["#missed"]).to_contain_text("with no orders filed")

    stops = Counter()
    while awaited := game.awaited():
        for seat, player in players.items():
            if game[seat] in awaited:
                number = game[seat].GetStatus().seat.window.number
                expect(player[f"#desk:has(#buttons .primary) [name=window][value='{number}']"]).to_be_attached()
                on_the_bridge = player.settled()["[data-battle]"].count()
                answer(player, stops[seat])
                stops[seat] += on_the_bridge
    assert stops["hipper"]

    verdict = game.umpire.GetStatus().result.summary
    for player in players.values():
        expect(player["#result .verdict"]).to_have_text(verdict)
    expect(players["germany"].go("Open the critique")["#summary"]).to_contain_text(verdict)
