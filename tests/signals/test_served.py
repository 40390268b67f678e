"""Signals through a running club: its API and its pages."""

import httpx
import pytest

from tests.campaign.game import seed_where
from tests.club.fixtures import club
from tests.club.running import refused
from tests.club.test_battles import at_a_stop, met
from tests.signals.fleet_exercise import sample_dispatch, ship, trial, words
from tests.web.visitor import Visitor

__all__ = ["club"]


@pytest.fixture
def browse(club):
    with httpx.Client(base_url=club.url, trust_env=False, timeout=60) as client:
        yield lambda caller: Visitor(client, caller.token)


def at_sea(club):
    """The commanders of the book's sample dispatch, in their windows of 0400."""
    game, fleets = club.found(scenario_yaml=sample_dispatch()), {"blue": "Jones", "red": "Far"}
    for seat, caller in game.seats.items():
        caller.orders(f"{fleets.get(seat, seat)}: wait 9\nWake: 1 turn")
    game["blue"].woken()
    return game


def test_the_sample_dispatch_from_the_pad_to_the_umpires_record(club, browse):
    game = at_sea(club)
    jones = browse(game["blue"])
    pad = {"to": "Smith", "copies": ["Black", "White"], "words": words(27), "handling": ["priority"], "hour": "0705"}
    asked = jones.post("/signals", {**jones.get("/signals").fields, **pad, "do": "check"})
    assert "By wireless through Black, it should take 24 minutes and arrive at 0729" in asked.words
    assert "The enemy may overhear" in asked.words
    assert not game["blue"].GetStatus().seat.window.signals

    assert "To Smith (priority, send at 0705)" in jones.post("/signals", {**asked.fields, **pad}).words
    for caller in game.seats.values():
        caller.carries_on()
    had = {seat: game[seat].woken() and game[seat].reports()[-1] for seat in ("smith", "black", "white")}
    assert {seat: (each.time.clock, each.received.clock, each.text) for seat, each in had.items()} == {
        "smith": ("0705", "0729", words(27)),
        "black": ("0705", "0724", words(27)),
        "white": ("0705", "0729", words(27)),
    }
    line = game.umpire.ListDispatches().dispatches[0]
    assert [(each.text_began.clock, each.text_ended.clock) for each in line.transmissions] == [
        ("0713", "0716"),
        ("0718", "0721"),
    ]
    assert "To Smith: 0729. Copy to Black: 0724. Copy to White: 0729." in browse(game.umpire).get("/dispatches").words


def test_commanders_talk_only_in_company(club):
    game = club.found(scenario_yaml=sample_dispatch())
    game["blue"].SendSignal(window=1, signal={"to": "Black", "text": "Where do we meet?"})
    game["black"].SendSignal(window=1, signal={"to": "Jones", "text": "In B6"})
    said = {seat: [(e.speaker, e.text) for e in game[seat].GetStatus().seat.window.conference] for seat in game.seats}
    assert said["blue"] == said["black"] == [("Jones", "Where do we meet?"), ("Black", "In B6")]
    assert said["smith"] == said["red"] == []

    game = at_sea(club)
    game["blue"].SendSignal(window=2, signal={"to": "Black", "text": "Where are you?"})
    assert not game["black"].GetStatus().seat.window.conference
    assert not any(each.present for each in game["black"].GetPicture().picture.commanders)


def test_the_chief_edits_the_plan_on_its_page(club, browse):
    game = at_sea(club)
    jones = browse(game["blue"])
    form = {**jones.get("/signals/plan").fields, "do": "set", "name": "Van", "stations": ["Jones", "White"]}
    assert "within 30 of Flags's 400" in jones.post("/signals/plan", {**form, "kc": "410"}).words
    assert "In your draft" in jones.post("/signals/plan", {**form, "kc": "600"}).words
    assert game["blue"].GetDraft().text == "Circuit Van: 600 kc, Jones, White\n"
    assert "Circuit Van: 600 kc, Jones, White" in jones.press("send").words
    assert "Shift your flag" not in jones.get("/signals/plan").words
    assert "Only the commander-in-chief can change it" in browse(game["black"]).get("/signals/plan").words


def test_the_chart_page_says_how_an_order_will_go(club, browse):
    jones = browse(at_sea(club)["blue"])
    jones.press("go B9", fleet="Black")
    assert "By wireless, it should take" in jones.press("tick urgent", fleet="Black").words
    assert "Black cannot be reached by lamp" in jones.press("tick by lamp", fleet="Black").words
    assert jones.press("tick by lamp", fleet="Black").fields["orders"] == "Black: intercept, B9, home, urgent\n"


def test_a_pad_that_is_wrongly_filled_files_nothing(club):
    blue = at_sea(club)["blue"]
    for signal, complaint in (
        ({"handling": ["by pigeon"]}, "not a way to send"),
        ({"also_to": ["Far"]}, 'no station "Far"'),
    ):
        with refused("INVALID_ARGUMENT", complaint):
            blue.SendSignal(window=2, signal={"to": "Black", "text": "Test", **signal})
    assert not blue.GetStatus().seat.window.signals


def test_optional_seats_are_filled_at_founding(club, browse):
    scarborough = next(each for each in club.host.ListScenarios().scenarios if each.name == "scarborough-1914")
    assert [seat.id for seat in scarborough.optional_seats] == ["beatty", "hipper"]
    game = club.found(scenario=scarborough.name, optional_seats=["Hipper"])
    assert list(game.seats) == ["britain", "germany", "hipper"]
    assert game["hipper"].GetStatus().seat.window.fleets == ["Hipper"]
    assert "Shift your flag" in browse(game["germany"]).get("/signals/plan").words


def test_a_commander_with_no_ship_left_is_not_told_that_his_signal_is_filed(club):
    wreck = ship(damage_pct={"B": 75})
    seed = seed_where(founders=(6, ("foundering", 1, "blue/B"), [6]))
    game = club.found(scenario_yaml=trial({"A": ship(), "B": wreck}, seats=["A", "B"]), seed=seed)
    for caller in game.seats.values():
        caller.carries_on()
    game["b"].woken()
    with refused("INVALID_ARGUMENT", "no ship left"):
        game["b"].SendSignal(window=2, signal={"to": "A", "text": "We are sunk"})


def test_a_seat_that_has_come_from_the_shore_to_a_bridge_can_open_the_plan_page(club, browse):
    game = met(club, "played")
    at_a_stop(game)
    assert "until the battle is over" in browse(game["britain"]).get("/signals/plan").words
