"""Who is told what, and who may replot from which turn (NCC 4.2, 5.4)."""

import pytest

from flagplot.communications.intelligence import identity_of
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.fleet_pb2 import Fleet, Weather
from flagplot.engine.v1.orders_pb2 import Plot
from flagplot.engine.v1.picture_pb2 import News
from flagplot.sea.units import TURN_MIN
from tests.campaign.game import ALWAYS_MEET, Game, fleet, scenario, seed_where
from tests.cases.book import case

BRITISH = {"navy": "british"}
IN_PORT = {"A": fleet("Westhaven", Cruiser="Ajax")}


def turn_told(report):
    return report.minute // TURN_MIN


def test_a_quiet_seat_is_woken_daily_or_when_it_asked():
    assert Game(scenario(IN_PORT)).play(12).window_turns() == [1, 7, 13]
    assert Game(scenario(IN_PORT)).order("Wake: 2 turns").play(12).window_turns() == [1, 3, 9]


def test_with_nothing_happening_only_a_fleet_six_turns_in_port_may_be_replotted():
    fleets = {name: fleet("Westhaven", Cruiser=name * 2) for name in "ABC"}
    game = Game(scenario(fleets))
    assert game.order("A: C11\nB: C2, home").play_to_window().fleets == ["blue/C"]
    assert "is at sea, and nothing has happened (NCC 4.2)" in game.fault("A: home")
    assert "needs 2 more turns in port (NCC 4.25)" in game.fault("B: C3")


def picket(support_zone, orders=""):
    """Destroyers meet a cruiser in C5 on the fifth turn."""
    blue = {"Picket": fleet("C5", Destroyer="Lance"), "Support": fleet(support_zone, Battleship="Orion")}
    game = Game(
        scenario(blue, {"Z": fleet("C10", Cruiser="Emden")}, house={"contact": ALWAYS_MEET}, start="1915-03-21 20:00")
    )
    return game.order(f"Picket: wait 9, avoid{orders}\nSupport: wait 9").order("Z: C5, avoid", "red")


def test_ncc05_destroyers_need_a_larger_ship_within_a_zone_to_free_the_other_fleets():
    given, expected = case("NCC.05")
    near, far = (
        picket(f"C{5 - zones}") for zones in (given.nearest_larger_ship_a_zones, given.nearest_larger_ship_b_zones)
    )
    rights = {("blue/Picket", "blue/Support"): "all_forces", ("blue/Picket",): "contacting_fleet"}
    assert expected == dict(
        may_replot_a=rights[tuple(near.play_to_window().fleets)],
        may_replot_b=rights[tuple(far.play_to_window().fleets)],
        from_turn=near.window_turns()[-1],
    )
    assert far.told(News.CONTACT)[0].minute // TURN_MIN + 1 == given.contact_turn


def test_a_picket_can_be_left_to_deal_with_small_fry_and_the_right_to_replot_keeps():
    game = picket("C4", ", wake me for capital ships")
    window = game.play_to_window()
    assert game.told(News.CONTACT)
    assert (window.reasons, game.window_turns()) == (["This is your routine call"], [1, 7])
    assert "blue/Support" in window.fleets


def test_a_seat_chooses_what_wakes_it():
    assert picket("C4", "\nWake for: weather, mines").play(6).window_turns() == [1, 7]


def overheard(start, turn, die, leader="Hipper", blue_side=BRITISH):
    """Red is allowed to replot a fleet at sea on the given turn, and does."""
    red = {"Z": fleet("C9", Battlecruiser="Seydlitz", **({"leader": leader} if leader else {}))}
    seed = seed_where(intercept=(6, ("intercept", turn, "red/Z"), [die]))
    game = Game(scenario(IN_PORT, red, blue_side, start=start), seed)
    game.order("Wake: 30 turns").order(f"Z: wait 30\nWake: {turn - 1} turns", "red").play(turn - 1)
    game.open["red"].fleets.append("red/Z")
    return game.order("Z: wait 5, bombard Westcliff", "red").play(3)


def test_ncc03_an_intercept_is_told_a_turn_later_and_gives_only_the_zone():
    given, expected = case("NCC.03")
    game = overheard("1914-11-03 00:00", given.signal_turn, given.d6)
    (report,) = game.told(News.INTERCEPT)
    assert f"{game.theatre.clock(report.news.minute):%Y-%m-%d}" == given.date
    assert expected == dict(
        told_on_turn=turn_told(report),
        may_replot_from_turn=game.window_turns()[-1],
        zone_revealed="C9" in report.news.text,
        name_and_mission_revealed="Seydlitz" in report.news.text or "bombardment" in report.news.text,
    )


def test_from_the_fifth_of_november_room_40_adds_the_ship_and_the_mission():
    game = overheard("1914-11-04 20:00", 2, 2)
    assert game.texts(News.INTERCEPT) == [
        "Enemy wireless was heard from C9 between 0000 and 0400. It was Seydlitz, whose mission is bombardment."
    ]
    assert not any("intercept" in each.news.text for each in game.reports if each.seat == "red" and each.minute)


def test_a_fleet_that_has_aborted_is_said_to_be_making_for_harbour():
    assert identity_of(Fleet(ships=[{"id": "red/Stralsund"}]), Plot.ABORT) == "It was Stralsund, making for harbour."


def test_a_low_roll_or_a_fleet_with_no_leader_is_not_overheard():
    assert not overheard("1915-01-01 00:00", 2, 1).told(News.INTERCEPT)
    assert not overheard("1915-01-01 00:00", 2, 2, blue_side={}).told(News.INTERCEPT)
    assert not overheard("1915-01-01 00:00", 2, 6, leader=None).happened(Event.INTERCEPT_ROLLED)


def sailing(start, turn, die):
    red = {"Z": fleet("Easthaven", Battlecruiser="Seydlitz", leader="Hipper")}
    game = Game(
        scenario(IN_PORT, red, BRITISH, start=start), seed_where(departure=(6, ("departure", turn, "red/Z"), [die]))
    )
    return game.order("Wake: 30 turns").play(turn - 1).order("Z: bombard Westcliff", "red").play(3)


def test_ncc04_room_40_reports_a_sailing():
    given, expected = case("NCC.04")
    game = sailing("1914-11-04 00:00", given.departs_turn, given.d6)
    (report,) = game.told(News.ENEMY_SAILED)
    assert expected == dict(
        radio_intercept_roll=any(each.rule == "NCC 4.22" for each in game.events),
        room40_report=all(word in report.news.text for word in ("Seydlitz", "Hipper", "bombardment")),
        told_on_turn=turn_told(report),
    )
    assert not sailing("1914-11-04 00:00", 7, 1).told(News.ENEMY_SAILED)
    assert not sailing("1914-11-03 20:00", 7, 6).told(News.ENEMY_SAILED)


@pytest.mark.parametrize(
    ("start", "shore", "die", "replot_turn"),
    [("E11", "E12", 1, 2), ("A5", "A6", 1, 3), ("G5", "G6", 4, 3), ("G5", "G6", 3, None), ("E2", "E1", 6, None)],
    ids=["enemy", "ally", "neutral", "neutral on a low roll", "own"],
)
def test_coast_watchers(start, shore, die, replot_turn):
    seed = seed_where(watch=(6, ("coast watch", 1, "blue/A", shore), [die]))
    game = Game(scenario({"A": fleet(start, Cruiser="Ajax")}), seed).order(f"A: {shore}, wait 3").play(3)
    assert game.window_turns("red")[1:] == ([replot_turn] if replot_turn else [])
    assert [text.partition(": ")[2] for text in game.texts(News.COAST_WATCH, "red")] == ["1 light ship."] * bool(
        replot_turn
    )
    assert game.window_turns() == [1]


def test_night_hides_a_fleet_from_the_shore():
    game = Game(scenario({"A": fleet("E11", Cruiser="Ajax")}, start="1915-03-21 20:00")).order("A: E12").play(2)
    assert not game.told(News.COAST_WATCH, "red")


def test_hard_weather_wakes_a_seat_once_a_spell_and_only_with_ships_at_sea_and_allows_only_an_abort():
    game = Game(scenario({"A": fleet("Westhaven", Cruiser="Ajax")}, weather="storm")).order("A: wait 2, C9")
    window = game.play_to_window()
    assert (game.turn, window.abort_only) == (3, ["blue/A"])
    assert "allows A only to abort (NCC 4.23)" in game.fault("A: C5")
    assert not game.check("A: abort").faults
    assert (game.play(8).window_turns(), game.window_turns("red")) == ([1, 4, 10], [1, 7])
    assert len(game.told(News.WEATHER)) == len(game.told(News.WEATHER, "red")) == 1


def test_a_new_spell_wakes_the_seat_again():
    game = Game(scenario({"A": fleet("C3", Cruiser="Ajax")}, weather="squall", wake_days=9)).order("A: wait 30")
    for state, turns in ((Weather.FOG, 2), (Weather.SQUALL, 1), (Weather.FOG, 7), (Weather.SQUALL, 1)):
        game.world.weather[0].state = state
        game.play(turns)
    assert game.window_turns() == [1, 12]


def test_a_silent_fleet_is_shown_by_reckoning_and_reports_when_it_is_home():
    mined = {"minefields": [{"sides": "C3/C4", "mines": 500}]}
    game = Game(
        scenario(
            {"A": fleet("C3", Battleship="Orion")}, red_side=mined, house={"mines": {"riding_pct": 100, "front_nm": 1}}
        )
    )
    game.order("A: C4, wireless silence").play()
    assert (game.fleet("A").zone, game.believed("A").zone, game.window_turns()) == ("C3", "C4", [1])
    assert not game.believed("A").ships[0].under_water_millihits
    while not game.fleet("A").port:
        assert not game.told(News.MINES)
        game.play()
    assert game.told(News.MINES)[0].news.minute == TURN_MIN // 2


def test_a_fleet_lost_with_all_hands_is_overdue_and_at_last_given_up():
    seed = seed_where(founders=(6, ("foundering", 1, "blue/Ajax"), [6]))
    game = Game(scenario({"A": fleet("C3", Cruiser="Ajax", damage_pct={"Ajax": 75})}), seed).order("A: abort").play(2)
    assert (game.fleets(), game.told(News.LOSS), game.believed("A").port) == ({}, [], "Westhaven")
    assert game.play(44).texts(News.OVERDUE) == ["A is overdue at Westhaven.", "A must be given up for lost."]
    assert not game.picture().forces


def test_a_destroyer_out_of_wireless_range_holds_her_report():
    short = {"Destroyer": {"like": "Laforey", "wireless_nm": 40}, "Cruiser": {"like": "Chatham"}}
    text = scenario(
        {"A": fleet("C6", Destroyer="Lance")},
        {"Z": fleet("C7", Cruiser="Emden")},
        signals="timed",
        house={"contact": ALWAYS_MEET},
        classes=short,
    )
    game = Game(text).order("A: C7, avoid").order("Z: C6, avoid", "red").play()
    assert game.told(News.CONTACT, "red")
    assert not game.told(News.CONTACT)
    report = game.play(12).told(News.CONTACT)[0]
    assert report.news.minute < TURN_MIN < report.minute


@pytest.mark.parametrize(("asked", "window_turns"), [("", [1]), ("Wake for: coast watch, repeats", [1, 3])])
def test_in_a_long_campaign_a_neutrals_word_wakes_only_a_seat_that_asks(asked, window_turns):
    seed = seed_where(watch=(6, ("coast watch", 1, "blue/A", "G6"), [4]))
    game = Game(scenario({"A": fleet("G5", Cruiser="Ajax")}, wake_days=10), seed)
    game.order("A: G6, wait 3").order(asked, "red").play(3)
    assert game.told(News.COAST_WATCH, "red")
    assert game.window_turns("red") == window_turns


def test_in_a_long_campaign_a_fleet_that_stays_in_touch_wakes_its_seat_once():
    def windows(wake_days):
        blue = {"A": fleet("C3", Cruiser="Ajax", standing={"stance": "shadow"})}
        red = {"Z": fleet("C3", Battleship="Kaiser")}
        game = Game(scenario(blue, red, house={"contact": ALWAYS_MEET}, wake_days=wake_days, start="1915-06-21 04:00"))
        return game.order("A: wait 9").order("Z: wait 9, engage", "red").play(4).window_turns()

    assert windows(10) == [1, 2]
    assert windows(1) == [1, 2, 3, 4, 5]
