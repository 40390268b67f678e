"""Files leave the browser, and come back to it."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import PHONE
from tests.browser.test_pages import faults_of


def _send(tab, content, button):
    tab["input[type=file]"].set_input_files({"name": "plots", "mimeType": "text/plain", "buffer": content})
    with tab.page.expect_navigation():
        tab.page.get_by_role("button", name=button).click()
    return tab.settled()


def test_a_player_downloads_his_log_sheet_mends_it_and_sends_it(tab, game):
    britain = tab(game["britain"], PHONE).to_chart().go("get your log sheet")
    with britain.page.expect_download() as download:
        britain.page.get_by_role("link", name="As CSV").click()
    sheet = download.value.path().read_bytes()

    expect(_send(britain, sheet.replace(b"Tyrwhitt", b"Tyrwit"), "Read it")["#faults"]).to_contain_text("Row 2")
    _send(britain, sheet.replace(b"Tyrwhitt,P11,,,", b"Tyrwhitt,P11,,,p 12"), "Read it")
    assert faults_of(britain) == []
    with britain.page.expect_navigation():
        britain.page.get_by_role("button", name="See them on the chart first").click()
    assert britain.settled().orders == "Tyrwhitt: P12"
    britain.press("Send orders")
    assert game["britain"].GetStatus().seat.window.read_back.startswith("Tyrwhitt: intercept, P12")


@pytest.mark.soak
def test_the_host_imports_a_campaign_and_is_given_its_links(tab, club, game):
    host = tab(club.host, PHONE)
    host.page.goto("/host/")
    host.go("import a campaign")
    expect(_send(host, b"not an export", "Import it")["#complaint"]).to_contain_text("not a Flagplot export")
    assert faults_of(host) == []
    link = _send(host, game.umpire.ExportCampaign().content, "Import it")["#umpire"].input_value()
    assert club.caller(link.rpartition("/")[2]).GetStatus().log_hash == game.umpire.GetStatus().log_hash
