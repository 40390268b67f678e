"""A wargamer writes a scenario in his browser, and founds a campaign on it."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import DESK, PHONE
from tests.browser.test_pages import SCRIPT, faults_of
from tests.club.members import enrol
from tests.scenario.examples import RAID, changed, line_of
from tests.scenario.workbooks import xlsx

FLEETS = [
    ["Side", "Fleet", "Class", "Ship", "Port"],
    ["Great Britain", "Sturdee", "Sloop", "Wasp, Hornet", "Westhaven"],
    ["Germany", "Spee", "Dresden", "Dresden", "Easthaven"],
]


def submit(tab, name):
    with tab.page.expect_navigation():
        tab.page.get_by_role("button", name=name, exact=True).click()
    return tab.settled()


def downloaded(tab, name):
    with tab.page.expect_download() as download:
        tab.page.get_by_role("link", name=name, exact=True).click()
    return download.value.path().read_text("utf-8")


@pytest.mark.parametrize("width", [DESK, pytest.param(PHONE, marks=pytest.mark.soak)])
def test_a_bundled_scenario_is_moved_to_another_sea_with_other_ships_and_played(club, tab, width):
    author = tab(enrol(club, role="UMPIRE"), width).go("Scenarios")
    field = author.page.get_by_label
    submit(author, "Start from The Falklands").go("Chart").unfold("Write a zone grid by hand")
    submit(author, "Use this grid")
    expect(author["#chart [data-port]"]).to_have_count(2)
    expect(author["#standing"]).to_contain_text("faults to mend")

    author.go("Scheme")
    field("Title").fill("The Narrows")
    author.page.get_by_role("group", name="South Atlantic").get_by_label("Take out").check()
    for side, country in enumerate(["Westland", "Eastland"]):
        field("Countries").nth(side).fill(country)
    submit(author, "Save").go("Classes")
    field("A new class, called").fill("Sloop")
    field("Starting from").select_option("Bristol")
    submit(author, "Give its figures")
    field("Knots", exact=True).fill("17")
    submit(author, "Save").go("Rules").unfold("Contact")
    field("The least modified roll that makes contact").fill("2")
    submit(author, "Save").go("Fleets")

    assert "britain,Sturdee,Cruisers,Monmouth,Kent" in downloaded(author, "Download as CSV")
    field("Spreadsheet").set_input_files({"name": "fleets.xlsx", "mimeType": "application/zip", "buffer": xlsx(FLEETS)})
    submit(author, "Bring it in")
    expect(author["#notes"]).to_contain_text("Great Britain has 2 ships in 1 fleet.")
    expect(author["#standing"]).to_contain_text("Sound")
    assert "# The Germans have been four months at sea." in downloaded(author, "Download")

    author.go("Preview")
    expect(author["main"]).to_contain_text("2 light cruisers, at Westhaven")
    author.go("The Chief of the Cruiser Squadron").go("Chart")
    expect(author["#desk"]).to_contain_text("Spee, at Easthaven")
    expect(author["main"]).not_to_contain_text("Sturdee")

    submit(author.go("Back to writing").go("Found a campaign"), "Found the campaign")
    britain = club.caller(author["#seat-1"].input_value().rpartition("/")[2])
    ships = britain.GetPicture().picture.fleets[0].ships
    assert [(ship.name, ship.ship_class) for ship in ships] == [("Wasp", "Sloop"), ("Hornet", "Sloop")]
    assert britain.GetBriefing().briefing.title == "The Narrows"
    assert britain.orders("Sturdee: intercept, C3, home").receipt.code


@pytest.mark.soak
def test_the_text_is_saved_as_it_is_typed_and_a_fault_is_shown_at_its_line(club, tab):
    member = enrol(club, role="UMPIRE")
    id_ = member.CreateSavedScenario(file=RAID.encode()).draft.scenario.id
    author, faulty = tab(member), "# One more line.\n" + changed(RAID, "port: Harwich", "port: Harwitch")
    author.page.goto(f"/member/scenarios/{id_}/text")
    author["#words"].fill(faulty)
    expect(author["#lines .wrong"]).to_have_text("port: Harwitch")
    expect(author["#faults"]).to_contain_text("Did you mean Harwich?")
    assert member.GetSavedScenario(id=id_).draft.text == faulty

    author.page.get_by_role("link", name=f"Line {line_of(faulty, 'Harwitch')}").click()
    for key in ["Backspace"] * 3 + ["c", "h"]:
        author.page.keyboard.press(key)
    author.go("Scheme")
    expect(author["#standing"]).to_contain_text("Sound")


@pytest.mark.soak
def test_every_page_is_accessible_fits_the_screen_and_keeps_an_authors_text_as_text(club, tab, width):
    member = enrol(club, role="UMPIRE")
    id_ = member.CreateSavedScenario(file=f"{RAID}# {SCRIPT}".encode()).draft.scenario.id
    author, faults = tab(member, width), []

    def look(path, addresses):
        member.AmendScenario(id=id_, set={"values": [{"path": path, "text": SCRIPT}]})
        for address in addresses:
            author.page.goto(f"/member/scenarios{address and f'/{id_}/{address}'.removesuffix('.')}")
            faults.extend(faults_of(author))

    look(["title"], ["", "preview/admiralty/", "preview/-/briefing", "preview/boedicker/fleets"])
    look(
        ["sides", "britain", "countries"],
        [".", "fleets", "aims", "classes", "class?name=Lion", "rules", "chart", "text"],
    )
    assert faults == []
