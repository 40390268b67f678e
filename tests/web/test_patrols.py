"""Ordering a submarine patrol with the buttons."""

from tests.web.meeting import MEETING

WITH_A_PATROL = MEETING + "    patrols:\n      U9: {port: Heligoland, zone: P14, boats: 2}\n"


def test_the_buttons_write_a_patrols_line_and_the_enemy_sees_nothing_of_it(club, visit):
    game = club.found(scenario_yaml=WITH_A_PATROL)
    germany = visit(game["germany"])
    words = germany.get("/?fleet=U9").words
    assert "on station in P14" in words
    assert "2 submarines, from Heligoland. By dead reckoning, each has 6 torpedoes" in words
    for button in ("go N12", "standing report only", "standing base Emden", "go Hartlepool", "go M9"):
        page = germany.press(button, fleet="U9")
    assert page.fields["orders"] == "U9: base Emden, patrol M9, report only\n"
    germany.press("standing attack cruisers and larger", fleet="U9")
    assert germany.press("only home", fleet="U9").fields["orders"] == "U9: base Emden, home\n"
    assert "is land" in germany.press("add", fleet="U9", place="R6").words
    assert "U9" not in visit(game["britain"]).get().source
