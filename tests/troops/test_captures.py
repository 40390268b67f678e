"""What follows when a port changes hands, and who hears of it."""

import pytest

from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.picture_pb2 import News
from tests.air.air_game import AIRCRAFT, station
from tests.campaign.game import Game, fleet
from tests.troops.island import ashore_at, island, owner

UNHEARD = {"troops": {"last_word_pct": 0}}


def fallen(**more):
    """Quay is stormed three minutes into the game, and its garrison has nowhere to go."""
    return ashore_at("Quay", island(**{"roads": [], **more})).order("Marines: assault Quay")


def test_the_captor_may_anchor_and_fuel_there_but_gains_no_dockyard():
    game = fallen(quay={"kind": "base", "dockyard": True}).order("Marines: assault Quay\nGuns: wait 3").play()
    game.ship("Ajax").fuel_min, game.ship("Ajax").rounds[0] = 5_000, 10
    game.order("Guns: Quay").play(3)
    assert game.fleet("Guns").port == "Quay"
    assert (game.ship("Ajax").fuel_min > 5_000, game.ship("Ajax").rounds[0]) == (True, 10)


def test_ships_in_the_port_slip_and_those_in_dock_are_scuttled():
    red = {"Port": fleet("Quay", Cruiser="Sound, Docked")}
    game = fallen(red=red)
    game.ship("Docked").upkeep.turns_in_hand = 1
    game.play(2)
    assert game.texts(News.LOSS, "red") == ["Docked was scuttled when Quay fell."]
    assert "Found there: 1 ship scuttled." in game.texts(News.CAPTURE)[0]
    assert (game.fleet("Port", "red").port, game.fleet("Port", "red").plot.stages[-1].place) == ("", "Easthaven")


def test_a_place_that_falls_in_silence_is_missed_after_a_day():
    game = fallen(house=UNHEARD).play(6)
    assert (owner(game, "Quay"), owner(game, "Quay", "blue"), owner(game, "Quay", "red")) == ("blue", "blue", "red")
    assert game.play().texts(News.CAPTURE, "red") == [
        "Nothing has been heard of Quay or Garrison since 0803 on 21 March. They must be given up for lost."
    ]
    assert game.fault("Garrison: hold", "red") == "Garrison has no men left."


@pytest.mark.parametrize("signals", ["shared", "timed"])
def test_until_then_its_owner_is_told_and_allowed_just_what_he_would_have_been(signals):
    def red_side_of(orders):
        game = ashore_at("Quay", island(roads=[], house=UNHEARD, signals=signals)).order(orders).play(6)
        checked = game.check("Guard: Quay\nGarrison: hold", "red")
        assert not checked.faults
        told = [each for each in game.reports if each.seat == "red"]
        return game.picture("red"), told, game.window_turns("red"), checked

    assert red_side_of("Marines: assault Quay") == red_side_of("")


def test_the_strength_of_a_garrison_is_a_secret_until_troops_face_it():
    def blue_side_of(garrison):
        game = Game(island(garrison=garrison, signals="timed"))
        game.order("Convoy: unload at Cove\nMarines: assault Quay\nGuns: bombard Quay").play(3)
        return game.picture(), [each for each in game.reports if each.seat == "blue"], game.window_turns()

    assert blue_side_of(0) == blue_side_of(5_000)


def test_a_fleet_that_comes_in_unawares_is_turned_away_and_says_so():
    game = fallen(house=UNHEARD, red={"Relief": fleet("C6", Cruiser="Hope")})
    game.order("Relief: Quay", "red").play(3)
    assert game.texts(News.CAPTAINS_DECISION, "red")[0] == "The enemy holds Quay. Have stood out to sea again."
    assert (owner(game, "Quay", "red"), game.fleet("Relief", "red").plot.stages[-1].place) == ("blue", "Easthaven")


def test_a_captain_who_sees_the_enemys_flag_makes_for_another_port():
    game = fallen(house=UNHEARD, red={"Relief": fleet("C4", Cruiser="Hope")})
    game.order("Relief: wait 2, Quay", "red").play(2)
    assert game.texts(News.CAPTURE, "red") == ["The enemy's flag is flying over Quay."]
    assert game.texts(News.CAPTAINS_DECISION, "red") == ["The enemy holds Quay. Shall make for Easthaven."]


def test_orders_follow_the_owner_as_each_seat_believes_it():
    game = fallen(house={"troops": {"last_word_pct": 100}}).play()
    assert game.fault("Guns: bombard Quay") == "Quay is not the enemy's, and may not be bombarded (NCC 5.2)."
    assert game.check("Guard: Quay", "red").read_back == "Guard: intercept, C4, Easthaven"
    assert not game.check("Guard: bombard Quay", "red").faults


def test_ships_hold_their_fire_on_a_place_that_their_troops_have_won():
    game = fallen().order("Marines: assault Quay with guns\nGuns: bombard Quay for 2 turns").play(2)
    assert len(game.happened(Event.SHORE_BOMBARDED)) == 1
    assert game.texts(News.BOMBARDMENT)[-1] == "Our flag is flying over Quay, so have not opened fire."


@pytest.mark.parametrize("signals", [pytest.param("shared", marks=pytest.mark.soak), "timed"])
def test_a_headquarters_falls_with_its_port_and_its_seat_goes_to_sea(signals):
    seats = {"seats": {"red": {"title": "Red", "post": {"name": "Residency", "port": "Quay"}}}}
    game = fallen(red_side=seats, signals=signals, quay={"kind": "base"}).play(8)
    assert game.texts(News.CAPTURE, "red")[0] == "Quay has fallen, and Residency with it."
    assert (game.picture("red").station, list(game.picture("red").posts)) == ("red/Guard", [])
    assert game.picture("red").ashore.troops[0].lost
    held = game.theatre.as_held(game.world.ashore.captures)
    assert [each.name for each in held.sides["red"].direction_finders] == ["Easthaven"]


def test_with_timed_signals_word_from_a_beach_waits_for_a_way_to_send_it():
    def heard(wireless_nm):
        silent = {"Convoy": fleet("C4", Transport="A, B, C", standing={"wireless_silence": True})}
        house = {"troops": {"field_wireless_nm": wireless_nm}}
        game = ashore_at("Cove", island(blue=silent, signals="timed", house=house))
        game.order("Marines: assault Quay\nConvoy: wait 6").play(4)
        return next(each.minute for each in game.told(News.CAPTURE) if "Cove" in each.news.text)

    # Quay falls in the first turn. Its cable is tried at the turn's end, and takes three hours (NWC E-17).
    assert (heard(150) < 60, heard(0)) == (True, 240 + 180)


def test_points_go_to_whoever_holds_the_place_at_the_end():
    def result(orders, by=None):
        take, hold = {"take": "Quay", "points": 200}, {"hold": "Quay", "points": 150, **({"by": by} if by else {})}
        text = island(blue_side={"objectives": [take]}, red_side={"objectives": [hold]}, turns=2)
        game = ashore_at("Cove", text).order(orders).finish()
        return game.points(), game.points("red")

    assert (result(""), result("Marines: assault Quay")) == ((0, 150), (200, 0))
    assert result("Marines: assault Quay", by="1915-03-21 10:00") == (200, 150)


def test_a_place_won_back_is_as_it_was():
    relief = {"troops": {"Reserve": {"at": "Cape", "men": 30_000}}}
    game = ashore_at("Quay", island(red_side=relief, quay={"kind": "base"})).order("Reserve: assault Quay", "red")
    assert owner(game.play(), "Quay") == "blue"
    assert (
        game.play(3).theatre.as_held(game.world.ashore.captures).board.ports["Quay"] == game.theatre.board.ports["Quay"]
    )


@pytest.mark.parametrize("signals", [pytest.param("shared", marks=pytest.mark.soak), "timed"])
def test_an_air_station_is_lost_with_its_port_and_is_believed_in_until_that_is_known(signals):
    field = station("Quay", VS=("Scout", 4))
    game = fallen(red_side=field, aircraft=AIRCRAFT, house=UNHEARD, signals=signals)
    game.order("VS: search C8 at dawn", "red").play(6)
    assert "Found there: 4 aircraft burnt." in game.texts(News.CAPTURE)[0]
    assert (game.happened(Event.FLIGHT_LAUNCHED), game.picture("red").air_stations[0].squadrons[0].planes) == ([], 4)
    assert not game.order("VS: search C7", "red").play(2).picture("red").air_stations


def test_planes_in_the_air_when_their_station_falls_have_nowhere_to_land():
    game = ashore_at("Cove", island(red_side=station("Quay", VS=("Scout", 4)), aircraft=AIRCRAFT, signals="timed"))
    game.order("Marines: assault Quay").order("VS: search C9, 1 plane", "red").play(3)
    assert owner(game, "Quay") == "blue"
    assert "found nowhere to land" in game.happened(Event.FLIGHT_LOST)[0].summary
