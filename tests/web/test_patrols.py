"""Ordering a submarine patrol with the buttons."""

from tests.web.meeting import MEETING

WITH_A_PATROL = MEETING + "    patrols:\n      U9: {port: Heligoland, zone: P14, boats: 2}\n"


def test_the_buttons_write_a_patrols_line_and_the_enemy_sees_nothing_of_it(club, visit):
    game = club.found(scenario_yaml=WITH_A_PATROL)
    germany = visit(game["germany"])
    page = germany.get("/?fleet=U9")
    assert "on station in P14 2 submarines, from Heligoland. By dead reckoning, each has 6 torpedoes" in page.words
    for button in ("standing report only", "standing base Emden", "go M9"):
        page = germany.post("/", page.fields | {"do": button})
    assert page.fields["orders"] == "U9: base Emden, report only, patrol M9\n"
    page = germany.post("/", page.fields | {"do": "standing attack cruisers and larger"})
    assert page.fields["orders"] == "U9: base Emden, patrol M9\n"
    assert "U9" not in visit(game["britain"]).get().source
