"""Trying a scenario, as its author does."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import DESK, PHONE
from tests.browser.test_pages import faults_of
from tests.club.members import enrol
from tests.forecast.duel import DUEL


@pytest.mark.parametrize("width", [pytest.param(DESK, marks=pytest.mark.soak), PHONE])
def test_an_author_starts_a_forecast_watches_it_and_cancels_it(club, tab, width):
    member = enrol(club, role="UMPIRE")
    saved = member.CreateSavedScenario(file=DUEL.read_bytes()).draft.scenario.id
    author = tab(member, width)
    author.page.goto(f"/member/scenarios/{saved}/forecasts")
    author["#runs"].fill("1000")
    try:
        author.press("Start the forecast")
        expect(author[".ground text"].first).to_have_text("R11")
        expect(author.press("Cancel")["#cancelled"]).to_be_visible()
    finally:
        member.CancelForecast(id=member.ListForecasts().forecasts[0].id)
    expect(author["#printed .land"]).not_to_have_count(0)
    assert faults_of(author) == []
    expect(author.go("All forecasts")["#forecasts"]).to_contain_text("Cancelled")
    assert faults_of(author) == []
