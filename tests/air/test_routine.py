"""Routine flying costs a game by post few windows, few lines and few steps."""

from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.engine.v1.picture_pb2 import News
from flagplot.sea.units import MOVE_MIN, TURN_MIN
from tests.air.air_game import carrier, scenario, station
from tests.air.test_flying import LIE_IN_WAIT, WAIT, ZEPPELIN, minutes, play, raider
from tests.campaign.game import Game, fleet
from tests.campaign.test_patrols import DEADLY, HARMLESS, SCREENED, SURE, against

SCOUTS = station(VS=("Scout", 4))
TENDER = carrier("Westhaven", {"VO": ("Floatplane", 2)}, of="Tender")


def test_a_shadower_wakes_its_seat_once_unless_he_asks_for_repeats():
    text = scenario(red=raider("C4"), blue_side=ZEPPELIN)
    usual, eager = (play(text, f"L9: shadow C4\n{more}", 3) for more in ("", "Wake for: contacts, repeats"))
    assert len(usual.told(News.CONTACT)) == len(eager.told(News.CONTACT)) > 3
    assert (usual.window_turns(), eager.window_turns()) == ([1, 2], [1, 2, 3, 4])


def test_a_second_force_wakes_him_again_if_it_is_greater_or_far_from_the_first():
    def windows(second):
        text = scenario({"Force": carrier("C3")}, {"Raider": fleet("C5", Cruiser="Köln"), "Second": second})
        game = Game(text)
        game.order(f"{LIE_IN_WAIT}\nSecond: wait 30", "red")
        game.order(f"{WAIT}VS: search C5, at 1030\nVT: search {second['zone']}, at 1203").play(2)
        assert len({each.news.contact.zone for each in game.told(News.CONTACT)}) == 2
        return game.window_turns()

    assert windows(fleet("D5", Cruiser="Mainz")) == [1, 2]
    assert windows(fleet("D5", Battleship="Kaiser")) == [1, 2, 3]
    assert windows(fleet("D1", Cruiser="Mainz")) == [1, 2, 3]


def test_small_craft_and_ships_at_anchor_wake_only_a_seat_that_asks_for_scouting():
    for enemy, place in ((fleet("C10", Destroyer="V1"), "C10"), (fleet("Easthaven", Battleship="Kaiser"), "Easthaven")):
        text = scenario({"Force": carrier("C9")}, {"Raider": enemy})
        usual, eager = (play(text, f"{WAIT}VS: search {place}\n{more}", 1) for more in ("", "Wake for: scouting"))
        assert usual.told(News.CONTACT)
        assert (usual.window_turns(), eager.window_turns()) == ([1], [1, 2])


def test_enemy_aircraft_over_a_fleet_or_a_coast_wake_nobody_but_still_free_his_plots():
    text = scenario({"Force": carrier("C9")}, raider("C10"))
    game = play(text, WAIT + "VS: search C12", 2, red=f"{LIE_IN_WAIT}\nWake: 2 turns")
    assert game.told(News.ENEMY_AIRCRAFT, "red")
    assert game.told(News.COAST_WATCH, "red")
    assert game.window_turns("red") == [1, 3]
    assert list(game.open["red"].fleets) == ["red/Raider"]
    eager = play(text, WAIT + "VS: search C12", 1, red=f"{LIE_IN_WAIT}\nWake for: scouting")
    assert eager.window_turns("red") == [1, 2]


def test_a_daily_search_is_one_line_and_two_steps_a_day_and_daily_cover_is_no_line():
    game = play(scenario(blue_side=SCOUTS), "VS: search C3, at 0900, daily", 12)
    assert [each.news.text for each in game.reports if each.news.kind in (News.FLIGHT, News.FLYING_LOG)] == [
        f"VS/{number} is back at Field with 1 plane. Nothing was sighted." for number in (1, 2)
    ]
    assert len([each for each in game.steps if each.world.minute % TURN_MIN > MOVE_MIN]) == 2 * 2
    covered = play(scenario({"Force": carrier("C3")}), WAIT + "VF: cover, 2 planes, daily", 3)
    assert len(covered.happened(Event.FLIGHT_LANDED)) == 3
    assert covered.told(News.FLIGHT) == covered.told(News.FLYING_LOG) == []


def test_a_crew_with_no_wireless_says_why_it_turned_back_in_the_line_for_its_landing():
    game = play(scenario(blue_side=station(VO=("Floatplane", 1))), "VO: shadow C2", 2)
    (text,) = game.texts(News.FLIGHT)
    assert text.startswith("VO/1 is back at Field with 1 seaplane. Turned back in ")


def test_a_station_that_is_weather_bound_costs_no_steps_and_flies_when_it_clears():
    game = Game(scenario(blue_side=ZEPPELIN, weather="squall")).order("L9: search C3").play(2)
    assert [each.world.minute for each in game.steps] == [0, 3, 240, 480]
    game.world.weather[0].state, game.world.weather[0].wind_force = Weather.CLEAR, 0
    assert minutes(game.play(), Event.FLIGHT_LAUNCHED) == [483]


def test_cover_is_down_before_dark():
    """Nine take 18 minutes to land, and under NW five in six would crash at night."""
    game = Game(scenario({"Force": carrier("C3")}, rules="nw")).order(WAIT + "VF: cover, at 1600").play(4)
    assert game.happened(Event.FLIGHT_LANDED)
    assert not game.happened(Event.FLYING_RISKED)


def test_the_admiral_sends_seaplane_carriers_behind_his_heavy_ships_with_their_searches_and_sleeps():
    game = Game(scenario({"Home": fleet("Westhaven", Battleship="Orion"), "Force": TENDER}), automatic=["blue"])
    lines = dict(line.split(": ", 1) for line in game.plan("blue").splitlines())
    assert "avoid" in lines["Force"]
    assert lines["VO"].startswith("search")
    game.play(7)
    assert game.happened(Event.FLIGHT_LAUNCHED)
    assert game.window_turns() == [1, 1 + 6], "Only the routine call, after a day"


def test_a_patrols_attack_wakes_its_victim_only_if_it_hits():
    ships = {"A": fleet("C8", Cruiser="Ajax", Battleship="Orion")}
    hit, missed = (against(ships, figures).order("A: C9, C10").play() for figures in (SURE, HARMLESS))
    assert len(hit.told(News.PATROL)) == len(missed.told(News.PATROL)) == 1
    assert (hit.window_turns(), missed.window_turns()) == ([1, 2], [1])


def test_a_patrol_that_hits_turn_after_turn_wakes_its_victim_once_in_a_day():
    ships = {"A": fleet("C8", Battleship="Orion, Monarch")}
    game = against(ships, SURE).order("A: C9, wait 3\nWake for: contacts").play(3)
    assert len(game.told(News.PATROL)) > 1
    assert game.window_turns() == [1, 2]


def test_an_overdue_patrol_wakes_nobody():
    game = against(SCREENED, DEADLY).order("A: C9, Westhaven").order("Wake: 1 turn", "red").play()
    game.order("U9: home\nWake: 3 days\nWake for: losses", "red").play(12)
    assert game.told(News.OVERDUE, "red")
    assert game.window_turns("red") == [1, 2]
