"""A campaign, played as its players and its umpire would."""

import re
from datetime import timedelta, timezone

import pytest
from playwright.sync_api import expect

from tests.web.meeting import MEETING, SCOUTS, despatch, meet


@pytest.mark.parametrize(
    ("seat", "enemy", "onward"),
    [("britain", "germany", "R9"), pytest.param("germany", "britain", "N14", marks=pytest.mark.soak)],
)
def test_a_player_plots_sends_hears_of_the_enemy_and_plots_again(tab, game, width, seat, enemy, onward):
    player, scout = tab(game[seat], width), SCOUTS[seat]
    expect(player["h1"]).to_have_text("A Meeting")
    player.to_chart().press(scout).press("Intercept").pick("P12").press("Wait a turn")
    player.unfold("Standing orders").press("Avoid")
    assert player.orders == f"{scout}: intercept, P12, wait 1, home, avoid"
    expect(player[".time-line .chosen td"].first).to_contain_text(re.compile(r"P12.*\d+%"))

    player.press("Send orders")
    window = game[seat].GetStatus().seat.window
    expect(player["#slip"]).to_contain_text(window.receipt.code)
    expect(player["#slip .read-back"]).to_contain_text(f"{scout}: intercept, P12, wait 1")
    expect(player["#slip .read-back"]).to_be_in_viewport()
    expect(player["#window h2"]).to_have_text("Waiting")
    expect(player["#present"]).to_contain_text("Order sent Intercept, P12")
    expect(player[".chosen .route"]).to_be_attached()
    expect(player["#contacts .contact"]).to_have_count(0)

    meet(game, enemy)
    expect(player[".news [data-kind=contact]"].first).to_contain_text("Enemy in")
    expect(player["#contacts .legend"].last).to_contain_text(re.compile(rf"\d{{4}}, by {scout}"))
    expect(player["#window h2"]).to_have_text("Orders wanted")
    expect(player["#slip .read-back"]).to_be_hidden()

    player.settled().pick(onward).press("Send orders")
    again = game[seat].GetStatus().seat.window
    assert again.number == window.number + 1
    assert again.read_back.startswith(f"{scout}: intercept, {onward}")


def test_all_the_news_is_laid_out_and_a_pick_on_the_chart_brings_up_the_fleet_from_under_it(tab, game):
    for number in range(12):
        game.umpire.MakeRuling(reason="News.", write={"seats": ["britain"], "text": f"Trawler {number} saw smoke."})
    player = tab(game["britain"]).to_chart()
    expect(player[".news .report"]).to_have_count(12)
    assert player[".news .log"].evaluate("(log) => log.scrollHeight === log.clientHeight")
    expect(player["#fleet"]).not_to_be_in_viewport()
    expect(player.pick("P12")[".steps"]).to_be_in_viewport()


def test_typed_orders_are_checked_as_they_are_typed_and_survive_a_reload(tab, game):
    player = tab(game["britain"]).to_chart().unfold("Orders as text")
    player["#orders"].fill("Jellicoe: intercept, fast M9")
    expect(player["#faults"]).to_contain_text("NCC 5.11")
    expect(player["#orders"]).to_be_focused()

    player.page.reload()
    player.settled().touch(player[".tally"].filter(has_text="Jellicoe")).press("Fast to M9")
    assert player.orders == "Jellicoe: intercept, M9"
    expect(player["#faults"]).to_have_count(0)


def test_what_is_being_typed_outlasts_news_and_a_lost_connection(tab, game):
    game["britain"].orders("Wake: 1 turn")
    player = tab(game["britain"]).go("Signals")
    player["#words"].fill("Half a thou")
    game["germany"].carries_on()
    expect(player["#clock strong"]).to_have_text("1200")
    player.page.context.set_offline(True)
    player.press("Hand in")
    expect(player["#alarm"]).to_contain_text("cannot be reached")
    expect(player["#words"]).to_have_value("Half a thou")

    player.page.context.set_offline(False)
    player.press("Hand in")
    expect(player["#outgoing li"]).to_have_text([re.compile("Half a thou$")])
    expect(player["#words"]).to_have_value("")


def test_a_deadline_is_in_the_players_own_time_zone(club, tab):
    britain = club.found(scenario_yaml=MEETING, window_hours=48)["britain"]
    deadline = britain.GetStatus().seat.window.deadline.ToDatetime(timezone(timedelta(hours=5, minutes=45)))
    player = tab(britain, timezone_id="Asia/Kathmandu", locale="en-GB").to_chart()
    expect(player["#window time"]).to_contain_text(f"{deadline:%H:%M} GMT+5:45")


@pytest.mark.soak
def test_one_person_founds_a_campaign_and_plays_it_against_the_automatic_admiral(club, tab):
    host = tab(club.host)
    form = host["form:has([value=scarborough-1914])"]
    if not form.is_visible():
        host.unfold("The Scarborough Raid")
    form.get_by_role("button", name="Found the campaign").click()
    links = {name: host.page.get_by_label(name).input_value() for name in ("Admiralty", "umpire")}

    host.page.goto(links["umpire"])
    expect(host[".fleet.first > circle.shape"].first).to_be_attached()
    expect(host[".fleet.second > path.shape"].first).to_be_attached()
    host.go("The Admiralty")
    expect(host["#shoulder"]).to_contain_text("exactly what The Admiralty sees")
    expect(host[".fleet.second"]).to_have_count(0)
    host.go("Back to the true chart").go("Seats")
    host.touch(host["#holder-2 summary"])
    host["#seat-2"].get_by_role("button", name="Give to the automatic admiral").click()
    expect(host["#seat-2"]).to_contain_text("Held by the automatic admiral")

    host.page.goto(links["Admiralty"])
    host.settled().to_chart()
    began = host["#clock"].text_content()
    host.press("Carry on until something happens")
    expect(host["#clock"]).not_to_have_text(began)


def test_the_slider_steps_through_an_action(tab, finished):
    fighter, report = despatch(finished)
    frames = fighter.GetBattlePlot(report=report.number).plot.frames
    player = tab(fighter).go("Signals")
    player[f"#report-{report.number}"].get_by_role("link", name="Battle plot").click()
    player.page.wait_for_url("**/action")
    player.settled()
    for step, frame in ((None, frames[0]), ("ArrowRight", frames[1]), ("End", frames[-1])):
        if step:
            player["#move"].press(step)
        expect(player["#moves li:visible strong"]).to_have_text(frame.time.clock)
        expect(player[".track:not(.gone)"]).to_have_count(len(frame.own) + len(frame.enemy))
    player.press("Move before")
    expect(player["#moves li:visible strong"]).to_have_text(frames[-2].time.clock)
