"""A player lets a program into his seat."""

from playwright.sync_api import expect

from tests.club.running import refused


def test_a_player_makes_a_token_for_a_tool_and_revokes_it(club, game, tab):
    player = tab(game["britain"]).go("Seat").unfold("Tools and bots")
    player["#label"].fill("<b>Plotter</b>")
    player.press("Make a token")
    tool = club.caller(player["#made"].input_value())
    expect(player["#tools"]).to_contain_text("<b>Plotter</b>Read-only")
    with refused("PERMISSION_DENIED", "read-only"):
        tool.CarryOn(window=1)

    player.page.reload()
    assert len(game["britain"].ListToolTokens().tools) == 1
    player.settled().press("Revoke")
    expect(player["#tools"]).not_to_contain_text("Plotter")
    with refused("UNAUTHENTICATED"):
        tool.GetStatus()
