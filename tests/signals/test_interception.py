"""What the enemy hears (NWC D-32 to D-34, E-13; NCC 4.22)."""

import random
from itertools import pairwise

import pytest
import shapely

from flagplot.engine.v1.chart_pb2 import Point
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.signals_pb2 import DirectionFinder
from flagplot.rules.signals import bearings
from flagplot.sea.geometry import Position
from tests.campaign.game import ALWAYS_MEET, Game
from tests.signals.fleet_exercise import Exercise, ship, trial

ASHORE = {"red": {"title": "Red", "post": {"name": "Admiralty", "port": "Easthaven"}}}
FINDERS = {"Eastcliff": {"port": "Eastcliff"}, "Greyport": {"port": "Greyport"}}


def listening(finders=FINDERS, red=None, seats=ASHORE, ranges=None, signals=None, seed="1", **red_side):
    """Blue's ships are 200 miles apart, and the sender is 130 from Red's Admiralty."""
    red_side = {"direction_finders": finders, **({"seats": seats} if seats else {}), **red_side}
    text = trial(
        {"A": ship(), "B": ship()},
        red or {"Z": ship(where="Easthaven")},
        ranges=ranges,
        signals=signals,
        red_side=red_side,
    )
    return Exercise(text, seed, A=(200, 32), B=(0, 32))


def holds(area, place):
    return (
        shapely.Polygon([(each.x_yd, each.y_yd) for each in area.corners])
        .buffer(2)
        .contains(shapely.Point(place.x_yd, place.y_yd))
    )


def test_two_bearings_make_an_area_that_holds_the_sender_and_a_contact_that_is_not_at_his_place():
    game = listening()
    true_place = Point(x_yd=game.fleet("A").at.x_yd, y_yd=game.fleet("A").at.y_yd)
    game.send("Signal B: test")
    (fix,), (contact,) = game.picture("red").fixes, game.picture("red").contacts
    assert [each.bearing_deg % 4 for each in fix.bearings] == [0, 0]
    assert holds(fix.areas[0], true_place)
    assert contact.at != true_place
    assert "fixed by 2 bearings in C8" in game.texts(News.INTERCEPT, "red")[0]
    assert game.open["red"].reasons == ["An enemy signal has been heard (NCC 4.22)"]


def test_the_sender_is_told_nothing_of_being_heard():
    heard, unheard = listening(), listening({})
    for game in (heard, unheard):
        game.send("Signal B: test")
    assert (bool(heard.told(News.INTERCEPT, "red")), unheard.told(News.INTERCEPT, "red")) == (True, [])
    assert [each for each in heard.reports if each.seat == "blue"] == [
        each for each in unheard.reports if each.seat == "blue"
    ]


def test_one_bearing_is_a_line_and_none_is_taken_outside_the_arc():
    game = listening(
        {"Eastcliff": {"port": "Eastcliff"}, "Greyport": {"port": "Greyport", "from_deg": 90, "to_deg": 270}}
    )
    game.send("Signal B: test")
    assert "from Eastcliff." in game.texts(News.INTERCEPT, "red")[0]
    assert (len(game.picture("red").fixes[0].bearings), game.picture("red").contacts) == (1, [])


def test_the_areas_always_hold_the_sender():
    dice, sheet = random.Random(1), Position(1_000_000, -1_000_000)

    def anywhere():
        return Point(x_yd=dice.randrange(sheet.x_yd), y_yd=-dice.randrange(sheet.x_yd))

    for _ in range(300):
        sender = anywhere()
        taken = [
            bearings.from_the_shore(DirectionFinder(at=anywhere(), arc_deg=360), sender, 400, 10**7)
            for _ in range(dice.randint(1, 3))
        ]
        taken += [bearings.from_a_ship("", anywhere(), sender, 400, 10**7) for _ in range(dice.randint(0, 2))]
        assert any(holds(area, sender) for area in bearings.areas(taken, sheet))


def test_low_power_and_lamps_are_not_heard_but_full_power_is():
    def heard(ticks):
        game = listening().place(B=(195, 32))
        game.send(f"Signal B ({ticks}): test")
        return bool(game.told(News.INTERCEPT, "red"))

    assert [heard(each) for each in ("by lamp", "by wireless", "by wireless, full power")] == [False, False, True]


@pytest.mark.parametrize(("method", "heading"), [("R", "A to B, timed 1200"), ("I", "A, timed 1200")])
def test_plain_language_is_read_word_for_word(method, heading):
    game = listening({})
    game.send(f"Signal B (plain, method {method}): Meet me off Greyport at dawn")
    assert game.texts(News.INTERCEPT, "red") == [f'Read in plain language. {heading}: "Meet me off Greyport at dawn"']


def test_a_ship_that_reads_plain_language_passes_it_on():
    game = listening({}, {"Z": ship(where="C4")}).place(A=0, B=60, Z=30)
    game.send("Signal B (plain): Meet me at dawn")
    (report,) = game.play().told(News.INTERCEPT, "red")
    assert (report.from_station, "Meet me at dawn" in report.news.text) == ("red/Z", True)


def test_a_commander_afloat_has_the_shores_news_only_by_broadcast():
    def told(shore_nm):
        game = listening(red={"Z": ship()}, seats=None, signals={"harbour_wireless_nm": shore_nm})
        game.send("Signal B: test")
        return [each.from_station for each in game.told(News.INTERCEPT, "red")]

    assert (told(150), told(20)) == (["red/Shore\xa0wireless"], [])


@pytest.mark.parametrize(
    ("ticks", "decipher_pct", "read"), [("in code", 0, False), ("in code", 100, True), ("general signal", 0, True)]
)
def test_room_40_names_the_sender_and_may_make_out_his_words_four_hours_later(ticks, decipher_pct, read):
    game = listening(reads_ciphers_from="1915-01-01", signals={"decipher_pct": decipher_pct})
    game.send(f"Signal B ({ticks}): Meet me at dawn")
    first, *later = game.play().told(News.INTERCEPT, "red")
    assert first.news.text.endswith("It was A, whose mission is intercept.")
    assert [(each.news.text, each.minute - first.minute) for each in later] == [
        ('Deciphered. A to B, timed 1200: "Meet me at dawn"', 240)
    ] * read


def test_a_ship_that_repeats_back_is_heard_too():
    def fixes(method):
        game = listening().place(B=(100, 32))
        game.send(f"Signal B (method {method}, full power): test")
        return len(game.picture("red").fixes)

    assert (fixes("R"), fixes("G")) == (1, 2)


@pytest.mark.parametrize(("kc", "search_pct", "found"), [(700, 0, False), (700, 100, True), (410, 0, True)])
def test_a_new_frequency_must_be_found_unless_it_is_within_ten_kilocycles_of_the_old(kc, search_pct, found):
    game = listening(signals={"search_pct": search_pct})
    game.order(f"Circuit Fleet: {kc} kc, all\nWake: 1 turn").play()
    game.place(A=(200, 32), B=(0, 32)).send("Signal B: test")
    assert (kc in [fix.kc for fix in game.picture("red").fixes]) == found


def test_a_run_of_signals_from_one_place_is_reported_once_an_hour():
    game = listening()
    game.send("Signal B: one\nSignal B: two\nSignal B: three")
    assert len(game.told(News.INTERCEPT, "red")) == 1


def test_room_40_passes_on_one_of_a_shadowers_reports_an_hour():
    red = {"direction_finders": FINDERS, "seats": ASHORE, "reads_ciphers_from": "1915-01-01"}
    blue = {"A": ship(where="B3"), "B": ship(where="E8")}
    house = {"contact": ALWAYS_MEET}
    game = Game(trial(blue, {"Z": ship("Battleship", where="D8")}, red_side=red, house=house))
    game.order("A: wait 9\nB: D8, wait 9, shadow").order("Z: wait 9", "red").play()
    while game.world.minute < 720:
        for seat in list(game.open):
            game.order("", seat)
        game.play()
    sent = (each.dispatch for each in game.events if each.kind == Event.SIGNAL_SENT)
    made = [each.origin_minute for each in sent if each.from_station == "blue/B" and each.text.startswith("Enemy in")]
    read = [each.news.minute for each in game.told(News.INTERCEPT, "red") if ': "Enemy in' in each.news.text]
    assert min(later - earlier for earlier, later in pairwise(made[:4])) <= 30
    assert len(read) >= 2
    assert min(later - earlier for earlier, later in pairwise(read)) >= 60
