"""Flights from the order to the landing, through the real services."""

import random
from itertools import pairwise

import pytest

from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.engine.v1.orders_pb2 import FleetOrder
from flagplot.engine.v1.picture_pb2 import News
from flagplot.rules.aviation import bases_in, bases_on, squadrons_of
from flagplot.rules.signals.handling import minute_at
from flagplot.sea import grid
from flagplot.sea.geometry import range_yd
from flagplot.sea.units import MILE_YD, MOVE_MIN, TURN_MIN
from tests.air.air_game import SURE, carrier, scenario, station, without_accidents
from tests.campaign.game import Game, fleet

ZEPPELIN = station(L9=("Zeppelin", 1))
WAIT = "Force: wait 30\n"
LIE_IN_WAIT = "Raider: wait 30"


def raider(zone="C6", **more):
    return {"Raider": fleet(zone, Battlecruiser="Moltke, Goeben", Cruiser="Köln", **more)}


def squadron(game, name):
    return next(each for _, each in squadrons_of(bases_in(game.world)) if each.id == f"blue/{name}")


def minutes(game, kind):
    return [each.minute for each in game.happened(kind)]


def play(text, blue, turns, red=LIE_IN_WAIT):
    return without_accidents(text, {"blue": blue, "red": red if "Raider" in text else ""}, turns)


def test_a_scout_flies_out_and_home_at_its_cruising_speed():
    """Away 21 minutes after 0803, 256 miles at 80 knots, and 6 minutes to land."""
    game = play(scenario({"Force": carrier("C3")}), WAIT + "VS: search C7", 2)
    (landed,) = minutes(game, Event.FLIGHT_LANDED)
    assert landed == pytest.approx(3 + 21 + 192 + 6, abs=2 * MOVE_MIN)
    assert "Nothing was sighted" in game.texts(News.FLIGHT)[-1]
    assert (squadron(game, "VS").planes, list(squadron(game, "VS").sorties), list(game.world.flights)) == (6, [], [])


def test_a_sighting_gives_types_place_and_course_and_wakes_the_seat():
    game = play(scenario({"Force": carrier("C3")}, raider(bound_for="C11")), WAIT + "VS: search C7", 1, red="")
    assert game.texts(News.CONTACT)[0].endswith(": 2 battlecruisers and 1 light cruiser, steering east.")
    assert game.open["blue"].reasons == ["The enemy has been sighted by VS/1 (NCC 4.21)"]
    assert [(each.source, each.zone, each.course_deg) for each in game.picture().contacts] == [("VS/1", "C6", 90)]
    assert "1 aeroplane" in game.texts(News.ENEMY_AIRCRAFT, "red")[0]


def test_a_report_is_out_by_a_share_of_the_distance_flown():
    """The smoke of three coal burners is seen at 16 miles, so after 80: 3 per cent is 2.4."""
    house = {"air_search": SURE | {"reckoning_error_pct": 3}}
    game = play(scenario({"Force": carrier("C3")}, raider(), house=house), WAIT + "VS: search C7", 1)
    assert range_yd(game.picture().contacts[0].at, grid.centre("C6")) / MILE_YD == pytest.approx(2.4, abs=0.2)


def test_planes_abreast_search_a_wider_front():
    """The enemy is 32 miles off the track, and one plane sees 16."""
    text = scenario({"Force": carrier("C3")}, raider("B5"))
    sightings = [len(play(text, f"{WAIT}VS: search C7, {n} planes", 1).told(News.CONTACT)) for n in (1, 3)]
    assert sightings == [0, 1]


def test_a_plane_with_no_wireless_reports_on_landing():
    blue = {"Force": carrier("C3", {"VO": ("Floatplane", 2)}, of="Tender")}
    game = play(scenario(blue, raider("C5")), WAIT + "VO: search C5", 1)
    (report,) = game.told(News.CONTACT)
    assert report.news.text.startswith("VO/1 reports on landing: Enemy in C5 at 08")
    assert [report.minute] == minutes(game, Event.FLIGHT_LANDED)


def test_where_signals_are_timed_a_report_takes_time_and_can_be_overheard():
    game = play(scenario({"Force": carrier("C3")}, raider(), signals="timed"), WAIT + "VS: search C7", 1)
    (report,) = game.told(News.CONTACT)
    assert 0 < report.minute - report.news.minute < 10
    assert "Enemy wireless" in game.texts(News.INTERCEPT, "red")[0]
    assert not [each for each in game.happened(Event.SIGNAL_SENT) if "off to search" in each.summary]


def test_wireless_silence_keeps_a_sighting_for_the_landing():
    game = play(scenario({"Force": carrier("C3")}, raider()), WAIT + "VS: search C7, wireless silence", 1)
    assert [report.minute for report in game.told(News.CONTACT)] == minutes(game, Event.FLIGHT_LANDED)


def test_an_air_order_travels_as_a_signal():
    game = Game(scenario({"Force": carrier("C3")}, signals="timed")).order(WAIT + "Wake: 1 turn").play()
    (prospect,) = game.check("VS: search C4").prospects
    game.order("VS: search C4").play()
    assert prospect.delay_min > MOVE_MIN
    assert 0 < minutes(game, Event.FLIGHT_LAUNCHED)[0] - TURN_MIN - prospect.delay_min <= 2 * MOVE_MIN


@pytest.mark.parametrize("signals", ["shared", "timed"])
def test_standing_down_recalls_an_airship(signals):
    game = Game(scenario(blue_side=ZEPPELIN, signals=signals)).order("L9: search C10\nWake: 1 turn").play()
    game.order("L9: stand down").play(2)
    assert minutes(game, Event.FLIGHT_LANDED)[0] == pytest.approx(2 * TURN_MIN, abs=45)


def test_an_airship_makes_three_zones_a_turn_and_then_rests_for_six():
    game = Game(scenario(blue_side=ZEPPELIN)).order("L9: search C7, daily").play()
    first = game.world.flights[0].at.x_yd
    game.play()
    assert game.world.flights[0].at.x_yd - first == pytest.approx(3 * 32 * MILE_YD, rel=0.25)
    game.play(10)
    (landed, *_), (_, again) = minutes(game, Event.FLIGHT_LANDED), minutes(game, Event.FLIGHT_LAUNCHED)
    assert again - landed == 6 * TURN_MIN


def test_a_daily_flight_that_has_missed_its_hour_waits_for_the_next():
    game = Game(scenario(blue_side=ZEPPELIN)).order("L9: search C5, at 0900, daily").play(13)
    assert minutes(game, Event.FLIGHT_LAUNCHED) == [60, 60 + 12 * TURN_MIN]


def test_a_strike_is_not_sent_into_a_wind_that_would_strand_it():
    """384 miles take 288 of its 306 minutes in a calm. At 25 knots of wind they take 319."""
    house = {"air_search": SURE | {"wind_aloft_pct": 0}}
    game = Game(scenario({"Force": carrier("C3")}, wind_force=5, house=house)).order(WAIT + "VT: strike C9")
    game.step()
    assert game.texts(News.FLIGHT)[0].endswith("they could not get there and back in this wind (NWC J-14).")


def test_an_airship_shadows_by_day_and_loses_touch_at_dusk():
    game = play(scenario(red=raider("C4", bound_for="A8"), blue_side=ZEPPELIN), "L9: shadow C4", 3, red="")
    far, *near = game.told(News.CONTACT)
    assert far.news.text.endswith("2 large ships and 1 light ship, seen from the next zone.")
    assert len(near) >= 3
    assert {later.minute - earlier.minute for earlier, later in pairwise(near)} == {120}
    assert game.texts(News.FLIGHT)[-1].endswith("it is too dark to keep touch.")


def test_a_shadower_helps_its_fleet_to_make_contact():
    blue = {"Force": carrier("C3")}
    game = play(scenario(blue, raider("C4")), "Force: C4, home\nVS: shadow C4", 1)
    (missed,) = game.happened(Event.CONTACT_MISSED)
    assert ("aircraft", "+1") in [(term.label, term.value) for term in missed.terms]


def test_a_strike_hunts_for_an_enemy_who_is_not_there_and_comes_home():
    game = play(scenario({"Force": carrier("C3")}), WAIT + "VT: strike C5", 2)
    assert any("the enemy was not found" in each for each in game.texts(News.FLIGHT))
    assert (game.happened(Event.TORPEDOES_DROPPED), squadron(game, "VT").planes) == ([], 9)


def test_an_escort_waits_for_its_strike_and_is_seen_with_it():
    game = play(scenario({"Force": carrier("C3")}, raider("C5")), WAIT + "VF: escort VT\nVT: strike C5, at 1000", 1)
    assert minutes(game, Event.FLIGHT_LAUNCHED) == [120, 120]
    assert ["18 aeroplanes" in each for each in game.texts(News.ENEMY_AIRCRAFT, "red")] == [True]
    assert len(game.happened(Event.TORPEDOES_DROPPED)) == 1


def test_daily_cover_is_flown_in_reliefs_by_day_alone():
    """From 0803, each takes 21 minutes to get away and stays for three quarters of its five hours."""
    game = play(scenario({"Force": carrier("C3")}), WAIT + "VF: cover, 2 planes, daily", 6)
    hours = [game.theatre.clock(each).hour for each in minutes(game, Event.FLIGHT_LAUNCHED)]
    assert hours == [8, 12, 16, 6]


def test_a_ships_flight_waits_until_she_is_near_enough():
    """The Scout's radius is 204 miles, and C11 is 256 off."""
    game = play(scenario({"Force": carrier("C3")}), "Force: C6, wait 9\nVS: search C11", 7)
    assert game.texts(News.FLIGHT)[0] == "VS is waiting to search C11: it is beyond their radius of 204 miles."
    assert [game.theatre.clock(each).hour for each in minutes(game, Event.FLIGHT_LAUNCHED)] == [6]


def test_nothing_flies_in_a_squall_and_the_seat_is_told_once():
    game = Game(scenario({"Force": carrier("C3")}, weather="squall")).order(WAIT + "VS: search C5").play(2)
    assert game.texts(News.FLIGHT) == [
        "VS is waiting to search C5: aircraft can neither spot nor attack in a squall (NCC 11.73)."
    ]


def test_a_squall_turns_a_search_back():
    game = Game(scenario(blue_side=ZEPPELIN)).order("L9: search C10").play()
    game.world.weather[0].state = Weather.SQUALL
    assert game.play().texts(News.FLIGHT)[0].endswith("nothing can be done in this squall.")


def test_a_search_may_catch_a_submarine_on_the_surface():
    house, patrols = {"air_search": SURE | {"submarine_pct": 100}}, {"patrols": {"U9": {"zone": "C3"}}}
    game = Game(scenario(blue_side=ZEPPELIN, red_side=patrols, house=house)).order("L9: search C3").play(2)
    seen, back = game.texts(News.FLIGHT)[0], game.texts(News.FLYING_LOG)[-1]
    assert seen.startswith("Enemy submarine on the surface in C3")
    assert back.startswith("L9/1 is back")
    assert "Nothing" not in back


def test_a_pilot_allows_for_his_ships_steaming_away():
    """She opens at 16 knots, so the chase takes a quarter longer than the distance would."""
    game = play(
        scenario({"Force": carrier("C9"), "Home": fleet("C11", Cruiser="Ajax")}),
        "Force: fast C2, wait 9\nHome: wait 9\nVS: attend Home",
        2,
    )
    away, endurance, margin, landing = 24, 360, 54, 6
    assert minutes(game, Event.FLIGHT_LANDED) == [pytest.approx(away + endurance - margin + landing, abs=3 * MOVE_MIN)]


def test_a_seaplane_that_fails_to_rise_tries_again():
    blue = {"Force": carrier("C3", {"VO": ("Floatplane", 1)}, of="Tender")}
    games = (Game(scenario(blue), seed).order(WAIT + "VO: search C4").play() for seed in range(1, 50))
    game = next(each for each in games if any("unable to rise" in text for text in each.texts(News.FLIGHT)))
    assert [each.minute for each in game.happened(Event.FLYING_RISKED) if "rise" in each.summary][:2] == [3, 63]


def test_new_orders_replace_those_that_are_waiting():
    game = Game(scenario({"Force": carrier("C3")})).order(WAIT + "VS: search C5 at dawn\nWake: 1 turn").play()
    game.order("VS: search A3 at dawn\nVS: search E3 at dawn").play()
    assert [list(each.zones) for each in squadron(game, "VS").orders] == [["A3"], ["E3"]]


def test_planes_whose_ship_is_gone_land_in_another():
    blue = {"Force": carrier("C3"), "Second": carrier("C4", {"VF2": ("Fighter", 2)}, ship="Eagle")}
    game = Game(scenario(blue)).order(WAIT + "Second: wait 30\nVS: search A5, E5, at 1100").play()
    del game.ship("Ark").squadrons[:]
    game.play()
    assert [(each.id, each.planes) for each in game.ship("Eagle").squadrons][1:] == [("blue/VS in Eagle", 1)]


def test_under_nw_an_aeroplane_is_delayed_flies_eight_zones_and_then_sits_out_a_turn():
    blue = {"Force": carrier("C3")}
    game = play(scenario(blue, raider(), rules="nw"), WAIT + "VS: search C7", 2)
    (launch,), (landed,) = game.happened(Event.FLIGHT_LAUNCHED), minutes(game, Event.FLIGHT_LANDED)
    zones_lost = 8 - int((20 - launch.rolls[0].result) / 2.5)
    assert landed == pytest.approx(3 + max(21, 30 * zones_lost) + TURN_MIN + 6, abs=2 * MOVE_MIN)
    assert squadron(game, "VS").ready_minute == 3 * TURN_MIN
    assert all("2 capital ships and 1 light ship" in each for each in game.texts(News.CONTACT))
    assert game.texts(News.ENEMY_AIRCRAFT, "red") == ["Enemy aircraft over C5: 1 aeroplane."]


def shot_down(minute_of_loss):
    """A seaplane with no wireless, which sees the enemy and is then lost."""
    game = (
        Game(scenario(red=raider("C3"), blue_side=station(VO=("Floatplane", 2))))
        .order("VO: search C4")
        .order(LIE_IN_WAIT, "red")
    )
    game.world.signals.add(to_station="blue/Nobody", delivery_minute=minute_of_loss, order=FleetOrder())
    while game.world.minute < minute_of_loss:
        game.step()
    game.world.flights[0].planes = 0
    return game.play(3)


def test_a_lost_flight_is_only_overdue_and_what_it_saw_is_lost_with_it():
    before_sighting, after_sighting = shot_down(30), shot_down(150)
    assert [len(each.happened(Event.AIR_SEARCH_ROLLED)) for each in (before_sighting, after_sighting)] == [0, 1]
    (overdue,), (away,) = after_sighting.told(News.FLIGHT_OVERDUE), after_sighting.texts(News.FLYING_LOG)
    due = away.removesuffix(".")[-4:]
    assert overdue.news.text == f"VO/1, 1 seaplane, is overdue since {due}."
    assert 60 <= overdue.minute - minute_at(after_sighting.theatre, due, 0) < 60 + MOVE_MIN
    assert after_sighting.texts(News.FLIGHT)[-1].endswith("must be given up for lost.")
    assert secrets_of(before_sighting) == secrets_of(after_sighting)


def secrets_of(game, seat="blue"):
    own = [each for each in game.reports if each.seat == seat]
    return own, game.picture(seat), [each for each in game.windows if each.seat == seat]


def test_a_flight_that_is_not_seen_leaves_no_trace_with_the_enemy():
    text = scenario({"Force": carrier("C3")}, raider("G10"), blue_side=ZEPPELIN)
    flown, idle = (
        Game(text).order(WAIT + lines).order(LIE_IN_WAIT, "red").play(6)
        for lines in ("VS: search A4\nL9: search G3\nVF: cover, daily", "")
    )
    assert len(flown.happened(Event.FLIGHT_LANDED)) >= 3
    assert secrets_of(flown, "red") == secrets_of(idle, "red")
    assert not bases_on(flown.picture("red"))


def test_a_search_that_misses_reads_like_one_that_had_nothing_to_find():
    house = {"air_search": SURE | {"needed": 20}}
    near, far = (
        Game(scenario({"Force": carrier("C3")}, raider(zone), house=house))
        .order(WAIT + "VS: search C7")
        .order(LIE_IN_WAIT, "red")
        .play(3)
        for zone in ("C6", "G10")
    )
    assert [len(each.happened(Event.AIR_SEARCH_ROLLED)) for each in (near, far)] == [1, 0]
    assert secrets_of(near) == secrets_of(far)


@pytest.mark.parametrize(
    "rules", [pytest.param(each, marks=pytest.mark.soak) for each in ({}, {"rules": "nw"})] + [{"signals": "timed"}]
)
def test_it_makes_no_difference_to_flying_how_turns_are_cut_into_steps(rules):
    blue, red = {"Force": carrier("C3", bound_for="A4, E5")}, raider(bound_for="C11")
    text = scenario(blue, red, blue_side=ZEPPELIN, wind_force=3, house={"air_search": {}}, **rules)
    orders = (
        "VS: search C7, E7, daily\nL9: shadow C7\nVT: strike C6, at 0900\nVF: escort VT, 4 planes\nVF: cover, daily"
    )

    def played(cuts):
        game = Game(text).order(orders)
        for minute in cuts:
            game.world.signals.add(to_station="blue/Nobody", delivery_minute=minute, order=FleetOrder())
        return game.play(7)

    whole, cut = played([]), played(random.Random(1).sample(range(MOVE_MIN, 7 * TURN_MIN, MOVE_MIN), 60))
    assert len(cut.steps) > len(whole.steps)
    assert whole.happened(Event.AIR_SEARCH_ROLLED)
    assert cut.world == whole.world
    assert [secrets_of(cut, seat) for seat in ("blue", "red")] == [secrets_of(whole, seat) for seat in ("blue", "red")]
