"""Boats in a fleet, from plot to despatch: what each side is told, and what it is not."""

import pytest

from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.picture_pb2 import News
from tests.campaign.game import ALWAYS_MEET, CLASSES, Game, fleet, scenario

BOATS = {"Boat": {"like": "U19"}, "Escort": {"like": "Laforey", "depth_charges": 12, "hydrophones": True}}


def ambush(boats_in="C5", boats="U1", house=None, stance="engage", line=None, **more):
    """Red's battleship crosses C5, in which Blue's boats wait."""
    wolves = {"zone": boats_in, "divisions": {"Boats": {"Boat": boats}}}
    text = scenario(
        {"Boats": wolves},
        {"Line": line or fleet("C6", Battleship="Kaiser")},
        house={"contact": ALWAYS_MEET, **(house or {})},
        classes=CLASSES | BOATS,
        **more,
    )
    return Game(text).order(f"Boats: wait 4, home, {stance}").order("Line: C5, C4, wait 2, home", "red")


def minutes_down(game):
    worlds = (step.world for step in game.steps)
    return [w.minute for w in worlds if any(ship.boat.depth_ft for each in w.fleets for ship in each.ships)]


@pytest.mark.soak
def test_a_boat_attacks_and_reports_only_once_she_is_up():
    game = ambush(house={"submarines": {"stalk_min": 60}}).play(2)
    assert game.happened(Event.TORPEDOES_FIRED)
    down = minutes_down(game)
    sent = [e.minute for e in game.happened(Event.SIGNAL_SENT) if e.dispatch.from_station == "blue/Boats"]
    heard = [report.minute for report in game.told(News.CONTACT)]
    assert heard[0] < down[0] < heard[-1]
    assert set(down).isdisjoint([*sent, *heard])
    assert "Fired" in game.texts(News.DESPATCH)[0]


@pytest.mark.parametrize("signals", ["shared", pytest.param("timed", marks=pytest.mark.soak)])
def test_a_boat_that_lets_a_ship_go_by_changes_nothing_for_her(signals):
    watched, alone = (ambush(zone, stance="avoid, wireless silence", signals=signals) for zone in ("C5", "G3"))
    for game in (watched, alone):
        game.play(2)
    assert watched.happened(Event.DEPTH_CHANGED)
    for seen in (
        lambda game: [report for report in game.reports if report.seat == "red" and report.news.kind != News.INTERCEPT],
        lambda game: game.fleet("Line", "red"),
        lambda game: game.picture("red").forces,
        lambda game: game.pictures["red/Line"].contacts,
    ):
        assert seen(watched) == seen(alone)


def test_a_ship_torpedoed_in_the_first_move_of_her_action_reports_her_damage():
    """The swirl is seen in one move, and the salvo strikes in the next, as the fleet turns away."""
    line = {
        "zone": "C6",
        "divisions": {"Line": {"Battleship": "K1, K2, K3, K4"}, "Screen": {"Escort": "D1, D2, D3, D4, D5, D6"}},
    }
    game = ambush(boats="U1, U2, U3", line=line).play(1)
    (struck,) = [each for each in game.happened(Event.SHIP_DAMAGED) if each.subjects[0] == "red/K3"]
    assert struck.minute == game.pictures["red/Line"].action.began_minute
    assert struck.summary in " ".join(game.texts(News.DAMAGE, "red"))


def test_boats_with_no_torpedo_left_go_home_unless_they_are_only_watching():
    def told(stance, torpedoes):
        game = ambush("G3", "U1, U2", stance=stance)
        game.ship("U1").torpedoes, game.ship("U2").torpedoes = 0, torpedoes
        return game.play(2).texts(News.CAPTAINS_DECISION)

    assert told("engage", 0) == ["Am out of torpedoes, and returning to Southwick."]
    assert told("engage", 1) == told("shadow", 0) == []


def test_batteries_are_charged_between_battles():
    game = ambush("G3")
    game.ship("U1").boat.battery.used_ppm = 1_000_000
    # At rest, four hours give three quarters of a charge (NWC I-6(a)).
    assert game.play(1).ship("U1").boat.battery.used_ppm == 250_000


def test_a_day_in_company_at_high_speed_slows_a_quarter_of_the_boats():
    slow = {"Boat": {"like": "U19", "speed_kt": 12}}
    boats = {"Boats": {"zone": "F2", "divisions": {"Boats": {"Boat": "U1, U2, U3, U4"}}}}
    game = Game(scenario(boats, classes=CLASSES | slow)).order("Boats: F9, home").play(6)
    # Eight knots is more than 60% of twelve. The eighteenth hour falls in the fifth turn, and the 24th ends the sixth.
    assert [each.minute for each in game.happened(Event.BOATS_SLOWED)] == [5 * 240, 6 * 240]
    assert game.texts(News.DAMAGE)[0].endswith("slowed to 7.2 knots for half an hour, for repairs.")
