"""The War Office's worked cases, by the code that marches and fights the troops."""

from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.picture_pb2 import News
from flagplot.rules.marching import STATUTE_MILE_YD, Column, head_yd, march_time
from tests import builders
from tests.campaign.game import Game
from tests.cases.book import case
from tests.troops.island import ashore_at, island, troops


def minute_of(hhmm):
    return int(hhmm[:2]) * 60 + int(hhmm[2:])


def hhmm(minute):
    return f"{minute // 60:02}{minute % 60:02}"


def the_division():
    given, _ = case("P.10")
    return Column(given.column_yd - given.squadron_yd)


def test_p10_the_length_of_a_division():
    _, expected = case("P.10")
    column = the_division()
    assert {"opening_out_yd": column.opening_out_yd, "length_yd": column.length_yd} == expected


def test_p11_six_miles_at_the_stated_rate():
    given, expected = case("P.11")
    time = march_time(builders.theatre(), the_division(), given.march_statute_miles * STATUTE_MILE_YD)
    assert {"time_min": time.marching_min, "clear_hhmm": hhmm(minute_of(given.start_hhmm) + sum(time))} == expected


def test_p12_six_miles_at_the_rate_that_the_printed_answer_implies():
    given, expected = case("P.12")
    theatre = builders.theatre(house={"troops": {"yards_a_minute": given.rate_yd_per_h / 60}})
    time, start = march_time(theatre, the_division(), given.march_statute_miles * STATUTE_MILE_YD), given.start_hhmm
    assert {
        "time_min": time.marching_min,
        "clear_hhmm": hhmm(minute_of(start) + time.marching_min),
        "clear_with_halt_hhmm": hhmm(minute_of(start) + sum(time)),
    } == expected


def test_the_books_division_marches_its_six_miles_in_play():
    """At 500 yards a thousand, 9,824 men take the 4,912 yards of the book's column."""
    text = island(men=9_824, blue={"Convoy": {"zone": "C4", "divisions": {"T": {"Transport": "A, B, C, D, E"}}}})
    game = ashore_at("Cove", text.replace("08:00", "10:30")).order("Marines: march to Quay").play()
    assert game.texts(News.MARCH)[0] == "Am marching on Quay, and should be closed up there by 1414."
    assert [term.value for term in game.happened(Event.TROOPS_MARCHED)[0].terms][1::2] == ["7,394 yd", "224 min"]


def test_wo01_time_lost_before_the_order_is_given_comes_off_the_march():
    given, expected = case("WO.01")
    game = ashore_at("Cove", island())
    troops(game, "Marines").ready_minute = given.deliberation_min
    game.order("Marines: march to Quay")
    while not troops(game, "Marines").HasField("march"):
        game.step()
    march = troops(game, "Marines").march
    assert {
        "moving_min": given.move_min - march.start_minute,
        "distance_yd": head_yd(game.theatre, march, given.move_min),
    } == expected


def test_wo02_troops_repulsed_and_troops_defeated():
    given, expected = case("WO.02")

    def ready(name, men):
        game = ashore_at("Quay", island(men=men).replace("08:00", "10:42"))
        game.order("Marines: assault Quay").step()
        assert game.theatre.hhmm(game.happened(Event.PLACE_ASSAULTED)[0].minute) == given.action_hhmm
        return game.theatre.hhmm(troops(game, name).ready_minute)

    assert {"repulsed_ready_hhmm": ready("Marines", 3_000), "defeated_ready_hhmm": ready("Garrison", 6_000)} == expected


def test_wo03_an_illegal_order_goes_back_and_troops_left_without_one_pass():
    given, expected = case("WO.03")
    extra = {f"Body {number}": {"at": "Westhaven", "men": 500} for number in range(given.order_b_omits_units)}
    game = Game(island(blue_side={"troops": {"Marines": {"aboard": "Convoy", "men": 6_000}, **extra}}))
    illegal, forgetful = game.check("Marines: assault Greyport"), game.check("Marines: assault Quay")
    assert {
        "order_a_returned": bool(illegal.faults),
        "order_b_returned": bool(forgetful.faults),
        "omission_warnings": len(forgetful.advice),
    } == expected
