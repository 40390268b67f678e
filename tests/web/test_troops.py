"""An island is taken with the buttons, and each side's pages show only what it knows."""

from tests.troops.island import island

TAKE = {"objectives": [{"take": "Quay", "points": 200}]}


def owner(caller):
    return next(port.side for port in caller.GetChart().chart.ports if port.name == "Quay")


def test_a_port_is_taken_from_the_chart_page_and_its_owner_has_yet_to_hear(club, visit):
    text = island(blue_side=TAKE, roads=[], house={"troops": {"last_word_pct": 0}}, turns=12)
    game = club.found(scenario_yaml=text)
    blue, red = visit(game["blue"]), visit(game["red"])
    assert "Marines: 6,000 men aboard Convoy." in blue.get().words
    assert "Garrison" not in blue.get().source + blue.get("/fleets").source + blue.get("/briefing").source
    assert "troops Marines:assault Quay with guns" in blue.get().values("value")
    blue.press("task unload at Quay", fleet="Convoy")
    assert blue.press("troops Marines:assault Quay").fields["orders"].splitlines()[1] == "Marines: assault Quay"
    blue.press("send")
    game["red"].carries_on()
    while not game.umpire.GetPicture().picture.ashore.captures:
        for seat in game.awaited():
            if not game.umpire.GetPicture().picture.ashore.captures:
                seat.carries_on()
    game["blue"].woken(), game["red"].woken()
    assert [owner(each) for each in (game.umpire, game["blue"], game["red"])] == ["blue", "blue", "red"]
    assert "Quay has been taken by Blue." in blue.get().values("data-note")
    assert "Marines: 4,500 men at Quay" in blue.get("/fleets").words
    assert [each.achieved for each in game["blue"].GetBriefing().briefing.objectives] == [True]
    assert "Garrison: 1,200 men at Quay, entrenched." in red.get().words
    assert "has been taken" not in red.get().source
