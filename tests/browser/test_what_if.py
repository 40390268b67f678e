"""Changing the rules by agreement, and forking a game, as people do them."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import PHONE


@pytest.mark.soak
def test_an_umpire_proposes_and_the_players_agree(club, tab):
    game = club.found(automatic_seats=["germany"])
    britain = tab(game["britain"], PHONE).to_chart()
    umpire = tab(game.umpire).go("Seats").go("a change that you propose").unfold("Command in battle")
    umpire["[name='figure command flag_rating']"].fill("500")
    umpire["#reason"].fill("<b>Beatty</b> needs more flags.")
    expect(umpire.press("Put it to the players")["#complaint"]).to_contain_text("from 1 to 100")
    umpire["[name='figure command flag_rating']"].fill("5")
    umpire.press("Put it to the players")
    expect(umpire["button:text('Put it into force')"]).to_be_disabled()

    expect(britain["#proposal"]).to_be_visible()
    expect(britain.go("Read it, and answer")["main"]).to_contain_text("<b>Beatty</b> needs more flags.")
    expect(britain.press("I agree")["main"]).to_contain_text("You have agreed.")
    umpire.press("Put it into force")
    expect(umpire["#proposal-1 h2"]).to_contain_text("carried")
    expect(umpire.go("Journal")["[data-kind=ruling]"]).to_contain_text("5 in place of 3")


@pytest.mark.soak
def test_a_player_forks_the_game_that_he_has_finished(finished, tab):
    player = tab(finished["britain"]).to_chart().go("What if?")
    while player["a:text('Earlier steps')"].count():
        player.go("Earlier steps")
    player["input[name=step]"].last.check()
    player.page.get_by_role("checkbox", name="The Fleet Command").check()
    player.press("Fork the game")
    player.page.goto(player["#seat-1"].input_value())
    expect(player["#masthead"]).to_contain_text("What if: A Skirmish")
    assert player.settled().to_chart().orders.startswith("Tyrwhitt")
