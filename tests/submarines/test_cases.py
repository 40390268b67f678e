"""The book's worked cases for submarines, through the functions that play uses."""

import pytest

from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.submarines_pb2 import Accumulator
from flagplot.rules import battery, diving, hydrophones, periscope
from flagplot.rules.condition import apparent_size, size_of
from flagplot.rules.helm import speed_after_kt
from flagplot.rules.hydrophones import Vessel
from flagplot.rules.seaway import Sea
from flagplot.sea.units import MILE_YD
from tests.cases.book import case

ONE_HOUR_KT = 10


def after(*runs):
    cells = Accumulator()
    for speed_kt, minutes in runs:
        battery.run(cells, speed_kt, ONE_HOUR_KT, minutes)
    return cells


def test_p07_slowing_down_finds_more_in_the_battery():
    given, expected = case("P.07")
    assert battery.remaining_min(after(), given.new_kt, ONE_HOUR_KT) == given.full_endurance_at_new_speed_min
    left_min = battery.remaining_min(after((given.run_kt, given.run_min)), given.new_kt, ONE_HOUR_KT)
    assert {"remaining_min": left_min} == expected


def test_p08_speeding_up_leaves_the_same_share():
    given, expected = case("P.08")
    cells = after((8.5, 90), (6.3, given.run_at_slow_min))
    share = battery.remaining_min(cells, 6.3, ONE_HOUR_KT) / given.full_endurance_at_slow_min
    assert {
        "charge_fraction": share,
        "remaining_at_fast_min": battery.remaining_min(cells, 10, ONE_HOUR_KT),
    } == expected


def test_p09_a_battery_run_flat_at_speed_still_creeps():
    given, expected = case("P.09")
    cells = after((8.5, 90), (6.3, 235), (given.exhausted_at_kt, 18))
    assert {
        "remaining_h": battery.remaining_min(cells, given.new_kt, ONE_HOUR_KT) / 60,
        "may_resume_exhausted_speed": battery.remaining_min(cells, given.exhausted_at_kt, ONE_HOUR_KT) > 0,
    } == expected


def test_sprinting_and_creeping_by_turns_does_not_make_the_battery_last_for_ever():
    cells, moves = Accumulator(), 0
    while (best_kt := battery.best_kt(cells, ONE_HOUR_KT)) is not None and moves < 2_000:
        battery.run(cells, best_kt if moves % 2 else 0, ONE_HOUR_KT, 3)
        moves += 1
    assert moves < 20 * 20


def test_p15_thirty_seconds_take_in_two_bearings():
    given, expected = case("P.15")
    assert {"bearings_looked_at": periscope.bearings_in(given.exposure_s)} == expected
    assert periscope.look_on(10, 50).seconds == given.exposure_s


def test_a02_a_carrier_is_large_only_to_guns_and_lookouts():
    given, expected = case("A.02")
    carrier = ShipClass(type=ShipClass.AIRCRAFT_CARRIER, tons=given.displacement_tons)
    assert {
        "size_for_gunfire": Silhouette.Size.Name(apparent_size(carrier)).lower(),
        "size_for_speed": Silhouette.Size.Name(size_of(carrier)).lower(),
        "max_gain_kt": speed_after_kt(size_of(carrier), given.max_kt, 0, given.max_kt),
    } == expected


def test_d07_a_second_too_long_shows_the_periscope():
    given, expected = case("D.07")
    seen_a, seen_b = (
        periscope.gives_away(seconds, given.sub_kt, given.nearest_craft_yd, given.wind_force)
        for seconds in (given.exposure_a_s, given.exposure_b_s)
    )
    farthest_yd = max(yd for yd in range(0, 9_000, 100) if periscope.gives_away(180, 3, yd, given.wind_force))
    assert {"seen_a": seen_a, "seen_b": seen_b, "seen_by_all_within_yd": farthest_yd} == expected


def test_d08_target_angles_are_coarser_on_the_beam():
    given, expected = case("D.08")
    seen = {f"reported_{x}_deg": periscope.target_angle_as_seen(getattr(given, f"angle_{x}_deg")) for x in "abcd"}
    assert seen == expected


def test_d11_a_destroyer_is_heard_before_she_is_identified():
    given, expected = case("D.11")
    boat, destroyer = Vessel(Silhouette.SUBMARINE, 3, True, 60), Vessel(Silhouette.DESTROYER, 20)
    hearing, range_yd = hydrophones.hearing(boat, destroyer, Sea.SMOOTH, False, 25), given.range_nm * MILE_YD
    assert {"detected": range_yd <= hearing.heard_yd, "type_identified": range_yd <= hearing.identified_yd} == expected


@pytest.mark.parametrize("number", ["I.01", "I.02"])
def test_i01_i02_charging_under_way(number):
    given, expected = case(number)
    charging = battery.charging_at(given.speed_kt, given.max_kt)
    charge_pct = given.charge_pct if number == "I.01" else given.charge_needed_pct
    assert {
        "charge_h": charging.minutes(0, charge_pct) / 60,
        "fuel_charged_as_kt": charging.fuel_kt,
        "max_while_charging_kt": charging.most_kt,
    } == expected


def test_i03_hard_steaming_in_company():
    given, expected = case("I.03")
    assert given.speed_kt > diving.EASY_SHARE * given.max_kt
    periods, slowed, slowed_to_kt = diving.strain(given.boats, given.max_kt, 60 * given.elapsed_h)
    assert {"penalty_periods": periods, "boats_slowed_per_period": slowed, "slowed_to_kt": slowed_to_kt} == expected


def test_i04_depth_charges_go_faster_at_speed():
    given, expected = case("I.04")
    assert {f"charges_{x}": diving.depth_charges_a_move(getattr(given, f"speed_{x}_kt")) for x in "abc"} == expected
