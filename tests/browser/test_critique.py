"""The critique, from a file with no network, and at the club."""

import pytest
from playwright.sync_api import expect

from tests.app.shell import run
from tests.browser.tab import DESK, PHONE, Tab
from tests.browser.test_pages import AXE
from tests.critique.logged import HOSTILE, duel


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("critique")
    (folder / "duel.flagplot").write_bytes(duel().export())
    assert run("critique", "duel.flagplot", "--out", "duel.html", cwd=folder).returncode == 0
    return folder / "duel.html"


@pytest.fixture
def offline(chromium, file):
    """A script error, a breach of policy, or a request for anything but the file fails the test."""
    tabs = []

    def opened(width=DESK, **options):
        tabs.append(tab := Tab(chromium, None, width, offline=True, **options))
        tab.page.on(
            "request", lambda asked: asked.url.startswith(("data:", file.as_uri())) or tab.mishaps.append(asked)
        )
        tab.page.goto(file.as_uri())
        return tab

    yield opened
    for each in tabs:
        each.page.context.close()
    assert [mishap for each in tabs for mishap in each.mishaps] == []


def turn_to(tab, part):
    tab.touch(tab["body[data-ready] #masthead"].get_by_role("link", name=part, exact=True))
    expect(tab[f"#{part.lower()}"]).to_be_visible()


def fleets_on(tab, chart):
    return sorted(tab[f"#map-{chart} .fleet text"].all_text_contents())


@pytest.mark.parametrize("width", [DESK, pytest.param(PHONE, marks=pytest.mark.soak)])
def test_a_reader_steps_through_the_file_offline(offline, width):
    tab = offline(width)
    expect(tab["#summary .verdict"]).to_contain_text("Blue wins")
    expect(tab["#plans blockquote"]).to_contain_text(HOSTILE)

    turn_to(tab, "Replay")
    assert (fleets_on(tab, "truth"), fleets_on(tab, "first")) == (
        ["Harwood", "Hood", "Müller", "Spee"],
        ["Harwood", "Hood"],
    )
    expect(tab["#map-first blockquote"]).to_have_text(HOSTILE)
    expect(tab["#map-first .notes"]).to_contain_text("He has no fresh report near Spee and Müller.")
    tab.press("The next moment")
    expect(tab["#map-truth .notes"]).to_contain_text("Harwood, with 1 battlecruiser, met Spee")
    met = tab["#replay-clock"].text_content()

    tab["#minute"].press("End")
    expect(tab["#replay-clock"]).to_have_text("1600")
    tab["#seat-first"].select_option(label="Red")
    # Spee is sunk, and his Admiralty does not know it.
    assert ["Spee" in fleets_on(tab, chart) for chart in ("truth", "first")] == [False, True]
    assert [tab[f"#map-{chart} [data-view] .wreck"].count() for chart in ("truth", "first")] == [1, 0]

    turn_to(tab, "Battles")
    tab.touch(tab.page.get_by_role("link", name="Fight it again"))
    expect(tab["#battle-move"]).to_contain_text("Blue has 1 ship firing")
    assert tab["#battle-clock"].text_content() > met
    tab.press("Play")
    expect(tab["#battle-damage"]).to_contain_text("Sunk")

    turn_to(tab, "Journal")
    tab["#sought"].fill("EMDEN")
    tab.touch(tab["#chapter [data-kind='gunfire'] .ask"].first)
    tab["#why details"].first.evaluate("(fold) => (fold.open = true)")
    expect(tab["#why .working"].first).to_contain_text("NWC F-2")
    expect(tab["#why .working"].first).to_contain_text("Die for guns")
    tab.press("Close")

    turn_to(tab, "Luck")
    expect(tab["#luck .fortunes"].first).to_contain_text("Hits by heavy guns")
    turn_to(tab, "Umpire")
    expect(tab["#rulings"]).to_contain_text("the umpire wound it back")
    expect(tab["#seed code"].first).to_have_text("1")
    assert tab["main img"].count() == 0


def test_every_signal_in_flight_can_be_read_however_many(offline):
    tab = offline()
    turn_to(tab, "Replay")
    tab.page.evaluate("""async () => {
      const { game } = await import("critique/game.js");
      for (const n of [1, 2, 3, 4, 5, 6]) {
        game.signals.push({ side: "first", sender: "Hood", addressee: "Harwood", text: `No. ${n}`, made: 3, due: 9 });
      }
    }""")
    tab["#minute"].press("ArrowRight")
    tab.touch(tab["#map-truth .notes summary"])
    expect(tab["#map-truth .in-flight .text:visible"]).to_have_text([f"No. {n}" for n in range(6, 0, -1)])


def test_the_three_charts_move_together_and_stay_where_the_reader_puts_them(offline):
    tab = offline()
    turn_to(tab, "Replay")

    def scales():
        return {
            each.evaluate("(svg) => svg.style.getPropertyValue('--px')") for each in tab["#replay .frame > svg"].all()
        }

    (before,) = scales()
    tab.press("Zoom in")
    tab["#minute"].press("End")
    (after,) = scales()
    assert float(after) == pytest.approx(0.6 * float(before))


def test_without_scripts_it_can_still_be_read(offline):
    tab = offline(java_script_enabled=False)
    for part in ("#summary", "#battles .plate", "#luck", "#umpire"):
        expect(tab[part]).to_be_visible()
    expect(tab["#replay"]).to_be_hidden()


@pytest.mark.soak
@pytest.mark.parametrize("width", [DESK, PHONE])
def test_no_part_has_a_serious_fault_of_accessibility_or_overflows(offline, width):
    tab, faults = offline(width), []
    for part in ("summary", "replay/222", "battles", "battle/1", "journal", "luck", "umpire"):
        tab.page.evaluate("(part) => (location.hash = part)", part)
        expect(tab[f"body[data-part='{part.partition('/')[0]}']"]).to_be_visible()
        found = AXE.run(tab.page, {"exclude": [".stock", "[id^=sheet]"]}).response["violations"]
        serious = (rule for rule in found if rule["impact"] in ("serious", "critical"))
        faults += [f"{part}: {rule['id']} at {node['target']}" for rule in serious for node in rule["nodes"]]
        faults += [f"{part} scrolls sideways"] * (tab.page.evaluate("document.documentElement.scrollWidth") > width)
    assert faults == []


def test_a_player_finds_the_critique_and_the_journal_when_the_game_ends(tab, finished):
    player = tab(finished["germany"]).go("Read the journal")
    player.touch(player[".story summary .ask"].first)
    expect(player[".story .answer"].first).to_be_visible()
    turn_to(player.go("Open the critique"), "Replay")
    assert "Tyrwhitt" in fleets_on(player, "truth")
    with player.page.expect_download() as download:
        player.page.get_by_role("link", name="Download").click()
    assert download.value.suggested_filename == "a-skirmish-critique.html"
