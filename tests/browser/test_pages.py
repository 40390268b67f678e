"""What holds for every page: anyone can use it, it fits the screen, and players' text stays text."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.tab import DESK, PHONE
from tests.web.meeting import MEETING, despatch, meet

SCRIPT = """"'></textarea></title><script>alert(1)</script><img src=x onerror=alert(2)>"""
AXE = Axe()


def faults_of(tab):
    """What is seriously wrong with the page, with every fold open."""
    tab.settled().page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    # The printed sheet is one picture, with thousands of parts.
    found = AXE.run(tab.page, {"exclude": ["#sheet, #stock"]}, {"resultTypes": ["violations"]}).response["violations"]
    faults = [
        f"{tab.page.url}: {rule['id']} at {node['target']}"
        for rule in found
        for node in rule["nodes"]
        if rule["impact"] in ("serious", "critical")
    ]
    too_wide = tab.page.evaluate("document.documentElement.scrollWidth") > tab.page.viewport_size["width"]
    return faults + [f"{tab.page.url} scrolls sideways"] * too_wide


@pytest.mark.parametrize("width", [pytest.param(DESK, marks=pytest.mark.soak), PHONE])
def test_no_page_has_a_serious_fault_of_accessibility_or_overflows(club, tab, game, finished, width):
    meet(game, "britain", "germany")
    game["britain"].woken()
    game["britain"].SaveDraft(text="Tyrwhitt: intercept, fast N12, wait 2, home\nJellicoe: fast M9")
    fighter, report = despatch(finished)
    lesson = club.found(scenario="tutorial", automatic_seats=["germany"])
    lesson["britain"].carries_on()
    lesson["britain"].woken()
    asked = club.found(
        scenario="tutorial", automatic_seats=["britain", "germany"], battles={"way": "ask", "most_stops": 1}
    )
    asked.umpire.woken()
    visitor, faults = tab(None, width), []
    faults += faults_of(visitor)
    for caller, addresses in {
        game["britain"]: ["signals", "fleets", "briefing", "seat", "nowhere"],
        game.umpire: ["seats", "as/germany/", "record", "email?seat=britain"],
        lesson["britain"]: [],
        asked.umpire: ["battles"],
        fighter: [f"signals/{report.number}/action"],
        club.host: ["members", "../member/", "../"],
    }.items():
        faults += faults_of(visitor.follow(caller))
        door = visitor.page.url.rpartition("/")[0]
        for address in addresses:
            visitor.page.goto(f"{door}/{address}")
            faults += faults_of(visitor)
    assert faults == []


def _shows_as_text(tab, selector):
    expect(tab[selector].first).to_contain_text(SCRIPT)
    expect(tab["script:not([src]), img[onerror]"]).to_have_count(0)


def test_a_script_tag_in_any_of_a_players_fields_shows_as_text(club, tab):
    game = club.found(scenario_yaml=MEETING, title=SCRIPT)
    player = tab(game["britain"]).to_chart()
    _shows_as_text(player, "#masthead")

    player["#place"].fill("<script x=alert(1)")
    player.press("Add")
    expect(player[".steps"]).to_contain_text("<script x=alert(1)")
    player.unfold("Orders as text")["#orders"].fill(f"{SCRIPT}: home")
    _shows_as_text(player, "#faults")
    player.page.reload()
    assert player.settled().orders == f"{SCRIPT}: home"

    player.press("Discard").unfold("Memorandum")["#memorandum"].fill(SCRIPT)
    player.press("File, and revise later")
    _shows_as_text(player, "#slip")
    _shows_as_text(player.go("Briefing"), "#memorandum")

    player.go("Signals")["#words"].fill(SCRIPT)
    _shows_as_text(player.press("Hand in"), "#outgoing")
    _shows_as_text(player.follow(game.umpire).go("Seats"), ".read-back")

    for each in game.seats.values():
        each.orders("Wake: 1 turn")
    game["britain"].woken()
    _shows_as_text(player.follow(game["britain"]).go("Signals"), "#signal-log")
    _shows_as_text(player.follow(None), "main")


def test_a_script_tag_in_the_hosts_fields_or_for_a_link_shows_as_text(club, tab):
    host = tab(None)
    host["#token"].fill(SCRIPT)
    host.press("Come aboard")
    expect(host["#trouble"]).to_contain_text("not known here")

    form = host.follow(club.host).touch(host["details[name=scenario] summary"].first)["details[open] form"]
    for field in ("Title", "Hours"):
        form.get_by_label(field).fill(SCRIPT)
    form.get_by_role("button").click()
    expect(host["#complaint"]).to_contain_text("whole number of hours")
    for field in ("Title", "Hours"):
        expect(form.get_by_label(field)).to_have_value(SCRIPT)
    form.get_by_label("Hours").fill("")
    form.get_by_role("button").click()
    _shows_as_text(host, "h1")
    assert faults_of(host) == []
    _shows_as_text(host.go("Back to the club"), "main")
