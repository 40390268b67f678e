"""Fleets sink, combine and divide, and seats move, while signals are on their way."""

import pytest

from flagplot.engine.v1.picture_pb2 import News
from flagplot.sea.units import TURN_MIN
from tests.campaign.game import fleet, seed_where
from tests.signals.fleet_exercise import Exercise, ship, trial, words
from tests.signals.test_commanders import SEATS, squadron, station, sunk_with_all_hands
from tests.signals.test_interception import listening

BOTH_SINK = {name: (6, ("foundering", 1, f"blue/{name}"), [6]) for name in ("Ajax", "Leander")}
CONSORT = {"Van": fleet("C3", Cruiser="Achilles")}


def test_a_signal_kept_for_a_later_hour_goes_down_with_its_ship():
    seats = SEATS | {"scouts": SEATS["scouts"] | {"commands": "Scouts, Van"}}
    hurt = {"Ajax": 75, "Leander": 75}
    game = squadron(seats=seats, more_fleets=CONSORT, seed=seed_where(**BOTH_SINK), damage_pct=hurt)
    game.order("Scouts: abort\nSignal Admiralty (send at 1900): All well", "scouts").play(4)
    assert (station(game), game.told(News.LETTER)) == ("blue/Van", [])


def test_a_commander_whose_fleet_has_joined_another_can_still_be_signalled():
    game = squadron(more_fleets=CONSORT).order("Van: wait 9\nScouts: join Van").play()
    assert game.picture().commanders[1].station == game.picture("scouts").commanders[1].station == "blue/Van"
    game.order("Signal The Commodore: Well met").play()
    assert game.texts(News.LETTER, "scouts") == ["Well met"]


def joining(orders, seats=("A", "B")):
    """B and C combine in the first minutes of the turn."""
    game = Exercise(trial({"A": ship(where="B5"), "B": ship(), "C": ship()}, seats=list(seats)))
    return game.order("B: join C", "b").order(orders).play(2)


def test_an_order_to_a_fleet_that_joins_another_meanwhile_lapses_and_the_receipt_says_so():
    game = joining("B: B9, send at 1500")
    assert game.texts(News.RECEIPT) == ["Your order of 1500 received. B has joined C, so it lapses."]


def test_one_that_was_waiting_for_its_hour_leaves_no_empty_line_in_the_log():
    game = Exercise(trial({"A": ship(where="B5"), "B": ship(), "C": ship()}, seats=["A", "B"]))
    game.order("B: avoid, execute at 2300").play().order("B: join C", "b").play(3)
    assert station(game, "b") == "blue/C"
    assert all(each.news.kind for each in game.reports)


@pytest.mark.parametrize("letter", ["Signal Scouts (send at 1400): Good hunting", f"Signal Scouts: {words(60)}"])
def test_a_letter_follows_a_commander_who_has_gone_with_a_detachment(letter):
    game = squadron().order("Scouts: wait 9\nWake: 1 turn", "scouts").order("Wake: 1 turn").play()
    game.order("Scouts: flag in Leander, detach Leander as Van, wait 5\nVan: wait 5", "scouts")
    game.order(letter).play()
    assert (station(game), game.texts(News.LETTER, "scouts")) == ("blue/Van", [letter.partition(": ")[2]])


def test_room_40s_text_follows_a_commander_who_has_gone_afloat_meanwhile():
    game = listening(signals={"decipher_pct": 100}, reads_ciphers_from="1915-03-21 08:00")
    game.send("Signal B: Meet me at dawn")
    game.order("Flag: Z", "red").play(2)
    assert sum("Meet me at dawn" in each for each in game.texts(News.INTERCEPT, "red")) == 1


def test_where_news_is_shared_a_colleagues_loss_does_not_show_in_the_company():
    game = sunk_with_all_hands(signals="shared")
    assert "no ship left" in game.fault("Signal Admiralty: We are sunk", "scouts")
    hurt = {"Ajax": 75, "Leander": 75}
    game = squadron(seed=seed_where(**BOTH_SINK), damage_pct=hurt, signals="shared")
    game.order("Scouts: abort", "scouts").order("Wake: 1 turn").play()
    assert (game.world.minute, "Scouts" in game.fleets()) == (TURN_MIN, False)
    assert game.open["blue"].company == ["scouts"]


def test_a_commander_is_warned_that_a_signal_meant_for_a_lamp_may_go_by_wireless():
    game = Exercise(trial({"A": ship(), "B": ship()}), A=0, B=5)
    left_open, bound = (game.check(f"Signal B{ticks}: test").prospects[0] for ticks in ("", " (by lamp)"))
    assert (left_open.may_be_overheard, bound.may_be_overheard) == (True, False)
    assert 'To forbid that, add "by lamp"' in left_open.words


def test_an_hour_in_a_signals_brackets_may_have_a_colon():
    game = Exercise(trial({"A": ship(), "B": ship()}))
    assert game.check("Signal B (send at 17:05, urgent): At 18:00 (or so): go").read_back == (
        "Signal B (urgent, send at 1705): At 18:00 (or so): go"
    )


def test_a_late_copy_of_an_order_is_not_obeyed_by_the_fleet_that_has_already_had_it():
    game = Exercise(trial({"A": ship(where="B5"), "B": ship(), "C": ship()}, seats=["A", "B"]))
    copy = News(kind=News.ORDER, text="B9.")
    order = game.check("C: B9").orders.fleets[0]
    game.world.signals.add(from_station="blue/A", to_station="blue/B", news=copy, order=order, delivery_minute=600)
    game.order("B: join C", "b").play(2)
    assert (station(game, "b"), game.fleet("C").zone) == ("blue/C", "B3")


def test_a_flag_that_shifts_to_a_fleet_about_to_join_a_colleagues_is_reported_once():
    game = squadron("Westhaven").order("Wake: 1 turn").order("Wake: 1 turn", "scouts").play()
    game.order("Flag: Line\nLine: join Scouts").play()
    assert game.texts(News.COMMAND, "scouts").count("The command has shifted from Admiralty to Line.") == 1
