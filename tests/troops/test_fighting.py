"""Landing, marching and the assault (WO ch. III, VII)."""

import pytest

from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.picture_pb2 import News
from tests.campaign.game import Game, fleet
from tests.troops.island import ashore_at, island, owner, troops

FORT = {"batteries": {"Fort": {"place": "Quay", "gun": "6-inch Mk VII", "guns": 6}}}


def test_men_go_ashore_with_the_stores_and_take_an_empty_beach_when_all_are_landed():
    game = Game(island()).order("Convoy: unload at Cove")
    assert [troops(game.play(), "Marines").men for _ in range(2)] == [2_000, 4_000]
    assert owner(game, "Cove") == "red"
    assert game.texts(News.COAST_WATCH, "red")[0].endswith("He has ashore about 2,000 men.")
    assert (troops(game.play(), "Marines").men, owner(game, "Cove")) == (6_000, "blue")
    assert game.texts(News.CAPTURE)[0] == "Have taken Cove unopposed."


@pytest.mark.parametrize(
    ("entrenched", "guns", "needed", "left_in_success", "left_in_failure"),
    [
        (True, True, 3_600, 2_700, 2_399),
        (True, False, 4_800, 3_600, 3_199),
        (False, True, 2_400, 2_000, 1_799),
        (False, False, 3_600, 3_000, 2_699),
    ],
)
def test_the_odds_and_losses_against_1200_men(entrenched, guns, needed, left_in_success, left_in_failure):
    def assault(men):
        garrison = {"troops": {"Garrison": {"at": "Quay", "men": 1_200, "entrenched": entrenched}}}
        orders = "Marines: assault Quay with guns\nGuns: bombard Quay" if guns else "Marines: assault Quay"
        game = ashore_at("Quay", island(men=men, red_side=garrison)).order(orders).play()
        return owner(game, "Quay"), troops(game, "Marines").men, troops(game, "Garrison").men

    assert assault(needed) == ("blue", left_in_success, 900)
    assert assault(needed - 1) == ("red", left_in_failure, 1_200)


def test_troops_wait_for_fifteen_minutes_of_fire_by_daylight():
    def went_in(start, orders):
        game = ashore_at("Quay", island().replace("08:00", start))
        game.order(f"Marines: assault Quay with guns\nGuns: {orders}").play(3)
        return [each.minute for each in game.happened(Event.PLACE_ASSAULTED)]

    assert went_in("08:00", "wait 1, bombard Quay") == [240 + 15]
    assert went_in("20:00", "bombard Quay for 2 turns") == []
    (dawn,) = went_in("04:00", "bombard Quay")
    assert 120 + 15 <= dawn <= 120 + 25  # The sun rises a few minutes after 0600.


def test_ships_pay_for_an_assault_that_they_prepare_though_they_do_not_stay():
    game = ashore_at("Quay", island()).order("Marines: assault Quay with guns\nGuns: bombard Quay")
    outfit = game.ship("Ajax").rounds[0]
    while not game.happened(Event.PLACE_ASSAULTED):
        game.step()
    assert (game.world.minute, game.ship("Ajax").rounds[0]) == (15, outfit - outfit // 20)
    assert game.play().texts(News.BOMBARDMENT)[0] == f"Have fired {outfit // 20} rounds to prepare the assault on Quay."


def test_a_repulse_explains_itself_and_a_second_try_waits_half_an_hour():
    game = ashore_at("Quay", island(men=3_000)).order("Marines: assault Quay, assault Quay").play()
    assert game.texts(News.TROOPS)[0] == (
        "The assault on Quay was repulsed. 3,000 men went in against about 1,200 men, entrenched; without ships' guns "
        "that needs 4 to 1 (WO ch. III). Have lost 1,000 men, and can go in again at 0833."
    )
    assert [each.minute for each in game.happened(Event.PLACE_ASSAULTED)] == [3, 33]


def test_bodies_with_one_errand_go_in_together():
    two = {"troops": {name: {"aboard": "Convoy", "men": 2_400} for name in ("First", "Second")}}
    game = (
        Game(island(blue_side=two)).order("Convoy: unload at Quay\nFirst: assault Quay\nSecond: assault Quay").play(3)
    )
    assert (owner(game, "Quay"), troops(game, "First").men, troops(game, "Second").men) == ("blue", 1_800, 1_800)


def test_a_battery_of_six_guns_is_worth_a_battalion_and_half_its_guns_serve_the_captor():
    def fort(men):
        game = ashore_at("Quay", island(men=men, garrison=0, red_side=FORT))
        (battery,) = game.order("Marines: assault the battery at Quay").play().world.shore_batteries
        return battery.owner, battery.guns

    assert (fort(3_999), fort(4_000)) == (("red", 6), ("blue", 3))


def test_dislodged_troops_retire_by_road_or_else_surrender():
    retired = ashore_at("Quay", island()).order("Marines: assault Quay").play()
    assert (troops(retired, "Garrison").place, troops(retired, "Garrison").men) == ("Cove", 900)
    cornered = ashore_at("Quay", island(roads=[])).order("Marines: assault Quay").play()
    assert troops(cornered, "Garrison").lost
    assert "The enemy had no way open, and surrendered: 900 men." in cornered.texts(News.CAPTURE)[0]


def test_the_enemy_at_a_place_bars_the_way_through_it():
    game = ashore_at("Cove", island()).order("Marines: march to Cape").play(3)
    assert (troops(game, "Marines").place, owner(game, "Quay")) == ("Quay", "red")
    assert game.texts(News.TROOPS)[0].endswith("about 1,200 men, entrenched. The way is barred, and I am holding.")
    assert game.texts(News.TROOPS, "red") == ["The enemy is before Quay with about 6,000 men."]


def test_of_two_columns_that_meet_the_weaker_retires():
    game = ashore_at("Cove", island()).order("Marines: march to Quay").order("Garrison: assault Cove", "red").play()
    (meeting,) = game.happened(Event.COLUMNS_MET)
    assert (meeting.minute, meeting.subjects[0]) == (66, "red/Garrison")  # Three miles each, at 80 yards a minute.
    assert (troops(game, "Garrison").place, troops(game, "Garrison").men) == ("Quay", 1_200)


def test_a_column_caught_between_two_stronger_ones_surrenders():
    bodies = {"troops": {name: {"at": place, "men": 2_000} for name, place in (("Van", "Quay"), ("Rear", "Cove"))}}
    game = ashore_at("Cove", island(men=500, red_side=bodies))
    troops(game, "Rear").ready_minute = 30
    game.order("Marines: march to Quay").order("Van: march to Cove\nRear: march to Quay", "red").play()
    assert [each.summary.split()[-1] for each in game.happened(Event.COLUMNS_MET)] == ["retired.", "surrendered."]
    assert troops(game, "Marines").lost


def test_landed_troops_dig_in_in_half_an_hour():
    def sortie(waits):
        game = Game(island(men=900, garrison=1_000)).order("Convoy: unload at Quay, wait 2").play()
        troops(game, "Garrison").ready_minute = 240 + waits
        game.order("Garrison: assault Quay", "red").play()
        return [term.label for term in game.happened(Event.PLACE_ASSAULTED)[0].terms][1]

    assert (sortie(27), sortie(30)) == ("defenders, not entrenched", "defenders, entrenched")


def test_those_who_land_elsewhere_become_a_body_of_their_own():
    game = Game(island()).order("Convoy: detach Four as Rest, unload at Cove\nRest: unload at Cape").play(5)
    assert [(each.place, each.men) for each in (troops(game, "Marines"), troops(game, "Marines 2"))] == [
        ("Cove", 4_500),
        ("Cape", 1_500),
    ]
    assert "blue/Marines 2" in [each.id for each in game.picture().ashore.troops]


def test_men_go_down_with_their_transport():
    def holed(world):
        world.fleets[0].ships[0].under_water_millihits = 1

    mines = {"minefields": [{"sides": "C3/C4", "mines": 20_000, "lines": 20}]}
    text = island(
        blue={"Convoy": fleet("C3", Transport="One, Two, Three, Four", standing={"press_on_through_mines": True})},
        red_side=mines,
        house={"mines": {"riding_pct": 100, "front_nm": 1}},
    )
    game = Game(text, prepare=holed).order("Convoy: unload at Cove").play(2)
    assert game.happened(Event.SHIP_SUNK)[0].summary.endswith("She had 1,500 men of the army aboard.")
