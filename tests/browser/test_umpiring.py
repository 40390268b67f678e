"""An umpire runs a game of his own from the desk, and its critique is read with no server."""

import pytest
from playwright.sync_api import expect

from flagplot.api.v1.campaign_pb2 import ORDERS_WANTED
from tests.app.shell import run
from tests.browser.tab import DESK, PHONE, Tab
from tests.browser.test_authoring import downloaded, submit
from tests.browser.test_critique import turn_to
from tests.browser.test_pages import faults_of
from tests.club.members import enrol
from tests.club.running import BRITISH_ORDERS, GERMAN_ORDERS, SKIRMISH, until

HOSTILE = "<script>alert(1)</script>"


def rule(umpire, act, button, reason, **boxes):
    """Fills in one of the desk's forms by its labels."""
    form = umpire[f"details#{act}"]
    if form.get_attribute("open") is None:
        form.locator("summary").click()
    for label, value in {**boxes, "Your reason": reason}.items():
        box = form.get_by_label(label, exact=True)
        if value is True:
            box.check()
        else:
            box.select_option(value) if box.evaluate("box => box.tagName") == "SELECT" else box.fill(value)
    with umpire.page.expect_navigation():
        form.get_by_role("button", name=button).click()
    return umpire.settled()


def test_a_refused_ruling_comes_back_as_it_was_typed(club, tab):
    umpire = tab(club.found().umpire, PHONE).go("Desk")
    rule(umpire, "move", "Move the fleet", HOSTILE, **{"Fleet": "britain/Tyrwhitt", "Zone or harbour": "Harwitch"})
    expect(umpire["#move #complaint"]).to_contain_text("Did you mean Harwich?")
    umpire["#move-place"].fill("Harwich")
    expect(submit(umpire, "Move the fleet")["#done"]).to_contain_text(f"Tyrwhitt to Harwich. His reason: {HOSTILE}")


@pytest.mark.soak
def test_a_game_is_written_held_overruled_fought_outside_wound_back_and_read_offline(club, tab, chromium, tmp_path):
    author = tab(enrol(club, role="UMPIRE")).go("Scenarios")
    author["#file"].set_input_files(SKIRMISH)
    submit(author, "Upload").go("Scheme").page.get_by_label("Title").fill("The Dogger Affair")
    submit(author, "Save").go("Classes").page.get_by_label("A new class, called").fill("Sloop")
    author.page.get_by_label("Starting from").select_option("Laforey")
    submit(author, "Give its figures").page.get_by_label("Knots", exact=True).fill("27")
    submit(author, "Save").go("Fleets")
    sheet = downloaded(author, "Download as CSV").rstrip() + "\nbritain,Tyrwhitt,Sloops,Sloop,Wasp\n"
    author.page.get_by_label("Spreadsheet").set_input_files(
        {"name": "fleets.csv", "mimeType": "text/csv", "buffer": sheet.encode()}
    )
    expect(submit(author, "Bring it in")["#standing"]).to_contain_text("Sound")
    author.go("Preview").go("The Admiralty").go("Fleets")
    expect(author["main"]).to_contain_text("Wasp")
    author.go("Back to writing").go("Found a campaign")
    author.page.get_by_label("Left to the umpire").first.check()
    author.page.get_by_label("Always automatic with fewer").first.fill("2")
    submit(author, "Found the campaign")
    britain, germany, chair = (
        club.caller(author[link].input_value().rpartition("/")[2]) for link in ("#seat-1", "#seat-2", "#umpire")
    )

    ships = [ship for fleet in britain.GetPicture().picture.fleets for ship in fleet.ships]
    assert ("Wasp", "Sloop") in [(ship.name, ship.ship_class) for ship in ships]

    umpire, player = tab(chair).go("Desk"), tab(britain).go("Signals")
    submit(umpire, "Show me results first")
    rule(umpire, "write", "Send the report", "A spy.", **{"The Admiralty": True, "The report": "Scheer has sailed."})
    expect(player["main"]).to_contain_text("Scheer has sailed.")
    britain.orders(BRITISH_ORDERS)
    germany.orders(GERMAN_ORDERS)

    until(lambda: chair.GetStatus().state == ORDERS_WANTED)
    umpire.go("Battles").unfold("Fight it outside")["#result"].fill("Duration: 30 minutes\nArethusa: sunk")
    submit(umpire, "Enter the result")
    until(lambda: chair.GetStatus().held)
    # In a new tab: the old one reloads itself as the battle's chart goes, which would cut a click short.
    umpire = tab(chair).go("Desk")
    expect(umpire["#tray-1"]).to_contain_text("Arethusa was sunk")
    assert "Arethusa was sunk" not in str(britain.reports())
    assert faults_of(umpire) == []
    rule(
        umpire, "damage", "Set her damage", "A slip of the pen.", **{"Ship": "britain/Lark", "Damage in all, %": "100"}
    )
    submit(umpire, "Release it to the players")
    expect(player["main"]).to_contain_text("Lark has sunk.")

    umpire.go("Wind the game back")
    assert faults_of(umpire) == []
    with umpire.page.expect_navigation():
        umpire[".log-steps li"].filter(has_text="Called for orders").first.get_by_role("link").click()
    expect(umpire["#seen"]).to_contain_text("Lark has sunk.")
    assert faults_of(umpire) == []
    umpire["#reason"].fill("It was the wrong ship.")
    submit(umpire, "Wind it back")
    expect(player[".retracted"].filter(has_text="Lark has sunk.")).to_be_visible()
    rule(
        umpire,
        "damage",
        "Set her damage",
        "As the table had it.",
        **{"Ship": "britain/Lance", "Damage in all, %": "50"},
    )
    submit(umpire, "Release it to the players")
    for early in ("desk", "desk/rewind", "critique", "export"):
        door = player["body"].get_attribute("data-base")
        assert not player.page.request.get(f"{door}/{early}").ok
    rule(umpire, "end", "End the game", "The evening is over.")

    (tmp_path / "affair.flagplot").write_bytes(britain.ExportCampaign().content)
    assert run("verify", "affair.flagplot", cwd=tmp_path).returncode == 0
    assert run("critique", "affair.flagplot", "--out", "affair.html", cwd=tmp_path).returncode == 0
    reader = Tab(chromium, None, DESK, offline=True)
    with reader.page.context:
        reader.page.goto((tmp_path / "affair.html").as_uri())
        expect(reader["#masthead"]).to_contain_text("The Dogger Affair")
        turn_to(reader, "Replay")
        reader.press("The next moment")["#minute"].press("End")
        expect(reader["#replay-clock"]).to_have_text("1200")
        expect(reader["#map-truth [data-view] .wreck"]).not_to_have_count(0)
        turn_to(reader, "Umpire")
        for words in ("A spy.", "outside", "It was the wrong ship.", "As the table had it.", "The evening is over."):
            expect(reader["#umpire"]).to_contain_text(words)
    assert reader.mishaps == []
