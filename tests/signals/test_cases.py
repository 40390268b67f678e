"""The worked cases of NWC section E and D-34, each sent as a player would send it."""

from dataclasses import replace

import pytest

from flagplot.communications.network import stations_of
from flagplot.communications.office import Office
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.signals_pb2 import Handling
from flagplot.rules.signals import wireless
from flagplot.rules.signals.routing import end_minute
from flagplot.sea.dice import Dice
from flagplot.sea.geometry import offset, point
from flagplot.sea.units import MILE_YD
from tests.cases.book import case
from tests.signals.fleet_exercise import SAMPLE, Exercise, minutes, sample_dispatch, ship, trial, words

PAIR = {"A": ship(), "B": ship()}


def test_p01_p02_the_sample_dispatch_is_delivered_at_0724_and_by_relay_at_0729():
    game = Exercise(sample_dispatch())
    dispatch, hhmm = game.send(SAMPLE), game.theatre.hhmm
    (first, relay), (action, direct, _) = dispatch.hops, dispatch.addressees
    assert (dispatch.groups, hhmm(dispatch.origin_minute), first.kc) == (29, "0705", 4105)
    assert case("P.01")[1] == dict(
        coding_min=first.lead_min,
        call_min=first.call_min,
        text_min=first.text_min,
        relay_min=end_minute(relay) - end_minute(first),
        decoding_min=action.tail_min - 1,
        internal_delivery_min=action.tail_min - first.lead_min,
        total_min=minutes(dispatch),
        delivered_hhmm=game.delivered(dispatch)["Smith"],
    )
    assert case("P.02")[1] == dict(
        total_min=direct.delivered_minute - dispatch.origin_minute,
        text_starts_hhmm=hhmm(first.start_minute + first.call_min),
        text_ends_hhmm=hhmm(end_minute(first)),
        delivered_hhmm=game.delivered(dispatch)["Black"],
    )
    logged = {seat: hhmm(game.told(News.LETTER, seat)[0].minute) for seat in ("smith", "black", "white")}
    assert logged == {"smith": "0729", "black": "0724", "white": "0729"}


def test_e01_plain_language_across_midnight():
    given, expected = case("E.01")
    game = Exercise(trial(PAIR, hour=given.origin_hhmm), A=0, B=100)
    dispatch = game.send(f"Signal B (in plain language): {words(given.groups - 2)}")
    assert expected == dict(total_min=minutes(dispatch), delivered_hhmm=game.delivered(dispatch)["B"])


def test_e02_contact_code_through_two_relays():
    given, expected = case("E.02")
    chain = trial({name: ship() for name in "ABCD"}, ranges={"Cruiser": {"wireless_nm": 100}})
    dispatch = Exercise(chain, A=0, B=90, C=180, D=270).send(f"Signal D (contact code): {words(given.groups - 1)}")
    assert (len(dispatch.hops) - 1, expected) == (given.relays, dict(total_min=minutes(dispatch)))


def test_e03_code_by_lamp():
    given, expected = case("E.03")
    dispatch = Exercise(trial(PAIR), A=0, B=5).send(f"Signal B: {words(given.groups - 2)}")
    assert (dispatch.hops[0].means, expected) == (Handling.LAMP, dict(total_min=minutes(dispatch)))


def test_e04_code_by_wireless_to_a_ship_in_sight_needs_no_call():
    given, expected = case("E.04")
    dispatch = Exercise(trial(PAIR), A=0, B=5).send(f"Signal B (by wireless): {words(given.groups - 2)}")
    assert expected == dict(total_min=minutes(dispatch))


def test_e05_methods_to_seventeen_stations():
    given, expected = case("E.05")
    afloat, in_port = [f"S{number}" for number in range(15)], ["T1", "T2"]
    blue = {"A": ship(where="D4"), **dict.fromkeys(afloat, ship()), **dict.fromkeys(in_port, ship(where="Southwick"))}
    text, to = trial(blue), ", ".join([*afloat, *in_port])
    hops = {
        method: Exercise(text)
        .send(f"Signal {to} (method {method}): {words(10 * given.base_transmission_min - 2)}")
        .hops
        for method in "RFG"
    }
    assert [len(hop.to_stations) for (hop,) in hops.values()] == [given.stations] * 3
    assert expected == {f"method_{method.lower()}_min": hop.text_min for method, (hop,) in hops.items()}


def test_e06_range_is_doubled_at_night_and_halved_to_an_aircraft():
    given, expected = case("E.06")
    game = Exercise(trial(PAIR, hour="2300"), A=0, B=given.distance_nm)
    office = Office(game.theatre, Dice(""), game.world, game.pictures.values())
    _, sender, listener = stations_of(office, "blue")
    reach_nm = wireless.reach_yd(sender, replace(listener, airborne=True), 400) / MILE_YD
    assert expected == dict(effective_range_nm=reach_nm, received=given.distance_nm <= reach_nm)
    assert game.delivered(game.send("Signal B: test"))
    assert not Exercise(trial(PAIR), A=0, B=given.distance_nm).send("Signal B: test").addressees[0].reached


def test_e07_power_is_cut_to_the_distance_worked():
    given, expected = case("E.07")
    far, near = (
        Exercise(trial(PAIR), A=0, B=miles).send("Signal B (by wireless): test").hops[0]
        for miles in (given.addressee_a_nm, given.addressee_b_nm)
    )
    assert expected == {
        f"{what}_{which}_nm": getattr(hop, f"{what}_yd") / MILE_YD
        for which, hop in (("a", far), ("b", near))
        for what in ("readable", "heard")
    }


def listened_to(kc, bearing_deg, distance_nm):
    """Red has a direction finder ashore, and one afloat in the same place."""
    text = trial(
        PAIR,
        {"Z": ship()},
        ranges={"Cruiser": {"direction_finder": True}},
        blue_side={"circuits": {"Fleet": {"kc": kc}}},
        red_side={"direction_finders": {"Eastcliff": {"port": "Eastcliff"}}, "seats": RED_ASHORE_AND_AFLOAT},
    )
    game = Exercise(text, B=200)
    finder = game.theatre.sides["red"].direction_finders[0].at
    game.fleet("Z", "red").at.CopyFrom(finder)
    game.fleet("A").at.CopyFrom(point(offset(finder, bearing_deg, distance_nm * MILE_YD)))
    game.send(f"Signal B: {words(28)}")
    return {seat: [b for fix in game.picture(seat).fixes for b in fix.bearings] for seat in ("red", "z")}


RED_ASHORE_AND_AFLOAT = {
    "red": {"title": "Red", "post": {"name": "Admiralty", "port": "Easthaven", "wireless_nm": 0}},
    "z": {"title": "Z", "aboard": "Z", "commands": "Z"},
}


def test_e08_no_bearing_is_taken_above_a_thousand_kilocycles():
    given, expected = case("E.08")
    assert expected == dict(bearing_obtained=any(listened_to(given.frequency_kc, 270, given.distance_nm).values()))
    assert all(listened_to(1000, 270, given.distance_nm).values())


def test_d12_bearings_are_given_to_four_degrees_ashore_and_ten_afloat():
    given, expected = case("D.12")
    taken = listened_to(given.frequency_kc, given.true_bearing_deg, 25)
    shore = next(each for each in taken["red"] if not each.by_ship)
    (afloat,) = taken["z"]
    assert afloat.by_ship
    assert expected == dict(
        shore_bearing_deg=shore.bearing_deg,
        ship_bearing_deg=afloat.bearing_deg,
        ship_reciprocal_deg=afloat.bearing_deg + 180,
    )


@pytest.mark.parametrize("key", ["earliest_dispatch_origin_hhmm", "earliest_general_signal_hhmm"])
def test_e09_an_answer_is_two_minutes_behind_unless_it_is_a_general_signal(key):
    given, expected = case("E.09")
    game = Exercise(trial(PAIR, hour="0329", seats=["A", "B"]), first_orders="")
    # Three groups by semaphore: 1 to code, 2 to call, 1 to send, 1 to decode and 1 to deliver.
    incoming = game.send("Signal B (send at 0723): test")
    assert game.delivered(incoming) == {"B": given.incoming_delivered_hhmm}
    answer = game.send(f"Signal A{' (general signal)' * ('general' in key)}: test", "b")
    assert game.theatre.hhmm(answer.origin_minute) == expected.expected[key]


def test_e10_a_cable_from_a_ship_that_has_just_come_in():
    given, expected = case("E.10")
    blue = {"A": ship(where="G2"), "B": ship(where="Westhaven")}
    game = Exercise(trial(blue, hour="1800")).order("A: Southwick\nWake: 1 turn").play()
    assert game.theatre.hhmm(game.fleet("A").anchored_minute) == given.ship_arrives_hhmm
    assert expected == dict(delivered_hhmm=game.delivered(game.send("Signal B (by cable): test"))["B"])


def test_e11_flags_repeated_by_a_ship_between():
    given, expected = case("E.11")
    far_nm = given.distance_yd / MILE_YD
    game = Exercise(trial({name: ship("Battleship") for name in "ABC"}), A=0, B=far_nm / 2, C=far_nm)
    dispatch = game.send(f"Signal C (by flags): {words(given.hoists)}")
    assert (len(dispatch.hops), expected) == (given.visual_relays, dict(total_min=minutes(dispatch)))
