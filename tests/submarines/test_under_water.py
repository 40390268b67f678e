"""What the umpire does with a boat: diving, looking, listening, firing and being hunted."""

import pytest

from flagplot.engine.v1.battle_pb2 import BridgeOrder, FireOrder, Sighting, Silhouette, TorpedoOrder
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.submarines_pb2 import DepthChargeOrder
from flagplot.rules.signals.stations import Depth, depth_of
from flagplot.sea.geometry import bearing_deg, point, range_yd, turn_deg
from tests.battle.arena import NIGHT, at
from tests.builders import BATTLESHIP, DESTROYER
from tests.submarines.boats import BOAT, ESCORT, Deeps


def with_enemy(east_yd, north_yd=0, of=BATTLESHIP, depth_ft=60, speed_kt=0, **more):
    """The boat lies stopped in the middle, so that ranges are as given."""
    return Deeps(**more).boat("S1", depth_ft=depth_ft, speed_kt=0).place("R1", east_yd, north_yd, of, speed_kt=speed_kt)


def test_a_boat_on_the_surface_sees_a_battleship_three_miles_before_she_is_seen():
    sea = with_enemy(19_000, depth_ft=0).move()
    assert (len(sea.lookout().sightings), len(sea.lookout("Red").sightings)) == (1, 0)
    assert with_enemy(14_000, depth_ft=0).move().lookout("Red").sightings[0].silhouette.size == Silhouette.SUBMARINE


def test_she_dives_to_her_submerged_speed_and_gains_way_more_slowly_there():
    sea = Deeps().boat("S1", depth_ft=0, speed_kt=0).place("R1", 40_000)
    assert sea.move(sea.diving("S1", 0, speed_kt=15)).hull("S1").speed_kt == 8
    assert sea.move(sea.diving("S1", 0, speed_kt=15)).hull("S1").speed_kt == 15
    assert sea.move(sea.diving("S1", 900, speed_kt=15)).hull("S1").speed_kt == 10
    assert sea.ship("S1").boat.depth_ft == 200
    assert (
        sea.move(sea.diving("S1", speed_kt=0, astern=True)).move(sea.diving("S1", speed_kt=9)).hull("S1").speed_kt == 5
    )


def test_an_hour_at_full_speed_is_all_that_she_has_until_she_charges():
    sea = Deeps().boat("S1", speed_kt=10).place("R1", 40_000, speed_kt=0)
    assert sea.move(sea.diving("S1", speed_kt=10), times=20).hull("S1").speed_kt == 10
    assert sea.move(sea.diving("S1", speed_kt=10)).hull("S1").speed_kt == 9.5
    fuel_min = sea.ship("S1").fuel_min
    # Both engines drive her and charge, at three quarters of her 15 knots.
    assert sea.move(sea.diving("S1", 0, speed_kt=15, charge=True), times=2).hull("S1").speed_kt == 11
    assert fuel_min - sea.ship("S1").fuel_min > 6 * sea.theatre.house["fuel"]["burn_in_action"]
    assert not sea.ship("S1").boat.battery.HasField("exhausted_kt")


def test_a_boat_half_wrecked_above_water_cannot_dive():
    sea = with_enemy(30_000, depth_ft=0).hurt("S1", above_water_pct=50)
    assert sea.move(sea.diving("S1")).ship("S1").boat.depth_ft == 0


@pytest.mark.parametrize(
    ("range_yd", "seconds", "speed_kt", "more", "seen"),
    [
        (3_000, 20, 3, {}, False),
        (3_000, 30, 3, {}, True),
        (3_000, 60, 3, {"wind_force": 4}, False),
        (3_000, 10, 3.5, {}, True),
        (900, 10, 0, {}, True),
        (6_100, 180, 5, {}, False),
        (900, 180, 5, {"minute": NIGHT}, False),
    ],
)
def test_a_periscope_is_seen_if_it_is_shown_too_long_too_fast_or_too_near(range_yd, seconds, speed_kt, more, seen):
    sea = with_enemy(range_yd, 150, **more)
    sea.move(sea.diving("S1", seconds=seconds, speed_kt=speed_kt))
    assert (bool(sea.signs("Red", "PERISCOPE")), list(sea.lookout("Red").sightings)) == (seen, [])
    assert sea.told("red") == ["Enemy in F6: 1 submarine, periscope sighted."] * seen


def test_a_look_all_round_gives_only_bearing_size_and_one_side_of_6000_yards():
    sea = with_enemy(2_500, of=DESTROYER).place("R2", 0, -9_500, speed_kt=0).place("R3", -10_500, speed_kt=0)
    seen = sea.move(sea.diving("S1", seconds=10)).lookout().sightings
    assert [(bearing_deg(at(0, 0), s), range_yd(at(0, 0), s), s.silhouette) for s in seen] == [
        (90, 4_000, Silhouette(size=Silhouette.SMALL)),
        (180, 8_000, Silhouette(size=Silhouette.LARGE)),
    ]


@pytest.mark.parametrize(
    ("true_yd", "glimpse", "error_yd", "ship_type"),
    [
        (1_400, Sighting.NEAR, 1, ShipClass.BATTLESHIP),
        (4_000, Sighting.NEAR, 1_000, ShipClass.BATTLESHIP),
        (10_500, Sighting.MIDDLING, 3_000, 0),
        (15_000, Sighting.FAR, 1_000, 0),
    ],
)
def test_a_look_on_a_bearing_is_vaguer_with_the_range(true_yd, glimpse, error_yd, ship_type):
    errors_yd = set()
    for seed in "abc":
        sea = Deeps(seed=seed).boat("S1", speed_kt=0).place("R1", true_yd, 0, course_deg=1, speed_kt=0)
        (seen,) = sea.move(sea.diving("S1", seconds=10, bearings_deg=[80])).lookout().sightings
        # A target angle of 269 is given as 260.
        course_deg = 0 if glimpse == Sighting.FAR else 10
        assert (seen.glimpse, seen.silhouette.type, seen.course_deg) == (glimpse, ship_type, course_deg)
        errors_yd.add(abs(range_yd(at(0, 0), seen) - true_yd))
    assert max(errors_yd) <= error_yd
    assert (len(errors_yd) > 1) == (1_500 < true_yd < 14_000)


def test_a_ship_lost_between_looks_is_reckoned_on_from_the_estimate_and_not_the_truth():
    sea = with_enemy(10_500)
    (seen,) = sea.move(sea.diving("S1", seconds=10, bearings_deg=[90])).lookout().sightings
    (reckoned,) = sea.move(sea.diving("S1")).pictures["blue/Blue"].action.reckoned
    assert reckoned.x_yd == seen.x_yd != sea.hull("R1").x_yd


def test_a_deep_boat_sees_nothing_and_hears_a_bearing_within_four_degrees():
    sea = with_enemy(16_000, -1_000, DESTROYER, depth_ft=75, speed_kt=10)
    sea.move(sea.diving("S1", 75, seconds=180))
    (heard,) = sea.signs("Blue", "PROPELLERS")
    assert (abs(turn_deg(90, heard.bearing_deg)) <= 4, heard.heard_type, list(sea.lookout().sightings)) == (True, 0, [])
    # Below 75 feet she hears a quarter as far.
    assert not sea.move(sea.diving("S1", 80)).signs("Blue", "PROPELLERS")


def test_an_escort_hears_a_submerged_boat_only_with_her_engines_stopped():
    sea = Deeps().boat("S1", depth_ft=100).place("R1", 2_000, 0, ESCORT, speed_kt=5)
    assert not sea.move().signs("Red", "PROPELLERS")
    (heard,) = sea.move(sea.order("R1", speed_kt=0)).signs("Red", "PROPELLERS")
    assert heard.heard_type == ShipClass.SUBMARINE


def test_two_listeners_fix_her():
    sea = Deeps().boat("S1", depth_ft=100).place("R1", 1_000, 0, ESCORT, speed_kt=0)
    sea.place("R2", 0, -800, ESCORT, speed_kt=0).move()
    assert range_yd(sea.pictures["red/Red"].datum.at, sea.hull("S1")) < 150


def test_a_friend_takes_her_periscope_for_an_enemys_until_she_makes_her_signal():
    sea = with_enemy(40_000).place("B1", 3_000, 0, ESCORT, speed_kt=10, fleet="Screen")
    assert sea.move(sea.diving("S1", seconds=180)).pictures["blue/Screen"].HasField("datum")
    sea.move(sea.diving("S1", seconds=180, recognition_signal=True))
    assert not sea.pictures["blue/Screen"].HasField("datum")
    assert [each.silhouette.type for each in sea.lookout("Screen").friends] == [ShipClass.SUBMARINE]


def salvo(sea, course_deg=0, torpedoes=9, seconds=10, **more):
    fire = TorpedoOrder(ship="blue/S1", torpedoes=torpedoes, course_deg=course_deg, depth_ft=15, **more)
    before = sea.ship("S1").torpedoes
    sea.move(sea.diving("S1", seconds=seconds, bearings_deg=[0], torpedoes=[fire]))
    return before - sea.ship("S1").torpedoes


def test_she_fires_what_is_loaded_in_one_room_and_reloads_a_tube_a_move():
    sea = with_enemy(40_000)
    assert [salvo(sea, by_sound=True), salvo(sea, by_sound=True), salvo(sea, 180, by_sound=True)] == [4, 1, 2]
    # Of her twelve, eight are forward.
    assert [salvo(sea.move(times=4), by_sound=True), salvo(sea.move(times=4), by_sound=True)] == [3, 0]
    assert sea.happened("TORPEDOES_FIRED")[0].summary.endswith("3 will run true.")


def test_she_must_look_to_fire_and_then_aims_by_that_look():
    sea = with_enemy(-2_000, 1_200).place("R2", 40_000)
    sea.hull("R1").course_deg, sea.hull("R1").speed_kt = 90, 10
    sea.move(sea.diving("S1", seconds=10, bearings_deg=[320]))
    assert salvo(sea, 45, track=sea.track("R1"), torpedoes=1) == 1
    # He is right ahead at 1,200 yards, crossing at 10 knots: the sine of the lead is 10 over 30.
    assert abs(sea.battle.torpedoes[0].course_deg - 19.5) < 3
    assert sea.move().happened("TORPEDO_HIT")
    assert range_yd(sea.signs("Red", "SWIRL")[0].at, at(0, 0)) == 0
    assert salvo(sea, seconds=0, track=1) == 0


def test_guns_have_one_minute_at_a_boat_that_dives_and_none_after():
    sea = with_enemy(3_000, of=DESTROYER, depth_ft=0, house={"gunnery": {"battle_damage": 0.01}}).move()
    firing = sea.order("R1", fire=[FireOrder(ship="red/R1", track=sea.track("S1", "Red"))])
    sea.move(firing, sea.diving("S1"))
    assert sea.signs("Red", "SUBMARINE_DIVING")
    assert not sea.lookout("Red").sightings
    (shoot,) = sea.move(firing, sea.diving("S1")).happened("GUNS_FIRED")
    assert "NWC I-2" in [term.rule for term in shoot.terms]


@pytest.mark.parametrize(("depth_ft", "rammed"), [(0, True), (60, True), (100, False)])
def test_a_boat_is_rammed_on_the_surface_or_by_her_periscope_but_not_when_deep(depth_ft, rammed):
    sea = Deeps(house={"manoeuvre": {"ramming_pct": 100}}).boat("S1", depth_ft=depth_ft, speed_kt=0)
    sea.place("R1", 100, -3_000, DESTROYER, speed_kt=20).move(sea.diving("S1", depth_ft))
    ram = sea.order("R1", duty=BridgeOrder.HUNT, ram_track=sea.track("S1", "Red"))
    assert bool(sea.move(ram, sea.diving("S1", depth_ft, seconds=180)).happened("SHIPS_COLLIDED")) == rammed


def charged(abeam_yd, set_ft=150, speed_kt=20, boats="S1", **more):
    """An escort runs north past a boat that lies stopped at 150 feet."""
    sea = Deeps(**more).boat(boats, depth_ft=150, speed_kt=0).place("R1", abeam_yd, -500, ESCORT, speed_kt=speed_kt)
    pattern = DepthChargeOrder(ship="red/R1", charges=3, depth_ft=set_ft, at=point(at(0, 0)))
    return sea.move(sea.order("R1", depth_charges=[pattern]))


# Her side is 4 yards from her middle.
@pytest.mark.parametrize(
    ("abeam_yd", "set_ft", "damage_pct"), [(14, 150, 100), (14, 201, 0), (34, 100, 30), (64, 200, 5), (65, 150, 0)]
)
def test_a_depth_charge_does_harm_by_how_near_it_falls(abeam_yd, set_ft, damage_pct):
    sea = charged(abeam_yd, set_ft)
    assert (sea.damage_pct("S1"), sea.ship("R1").depth_charges_used) == (damage_pct, 3)


def test_none_is_dropped_under_eleven_knots():
    assert not charged(0, speed_kt=10).happened("DEPTH_CHARGES_DROPPED")


def test_a_disabled_boat_is_forced_up_and_cannot_fire():
    sea = charged(34)
    assert (salvo(sea, by_sound=True), sea.ship("S1").boat.depth_ft) == (0, 0)
    assert sea.lookout("Red").sightings


def test_a_boat_sunk_under_water_is_neither_claimed_nor_reported_lost():
    alone = charged(0).move(times=2)
    assert (alone.sunk, alone.told("blue"), alone.told("red")) == (["S1"], [], [])
    assert charged(0, boats="S1 S2").told("blue") == ["S1 does not answer, and is overdue."]


def section(abreast=True):
    sea = Deeps().place("R1", 40_000)
    for place, name in enumerate(("S1", "S2", "S3")):
        sea.boat(name, 500 * place * abreast, -500 * place * (not abreast), depth_ft=0)
    return sea.move(sea.diving("S1 S2 S3"))


def test_a_section_dives_abreast_and_keeps_to_that_course_or_its_reverse():
    def formations(sea):
        return [len(order.ships) for order in sea.battle.standing if order.fleet == "blue/Blue"]

    sea = section()
    assert formations(sea) == formations(sea.move(sea.diving("S1 S2 S3", course_deg=180))) == [3]
    assert formations(sea.move(sea.diving("S1 S2 S3", course_deg=90))) == [1, 1, 1]
    assert formations(sea.move(sea.diving("S1 S2 S3", course_deg=0))) == [1, 1, 1]
    assert formations(section(abreast=False)) == [1, 1, 1]
    # With their periscopes up they manoeuvre as on the surface.
    assert formations(sea.move(sea.diving("S1 S2 S3", course_deg=45, seconds=180))) == [3]


def test_her_wireless_goes_by_her_depth():
    sea, depths = with_enemy(40_000), []
    for order in ({"depth_ft": 0}, {"seconds": 180, "aerial": True}, {"seconds": 10}, {}, {"depth_ft": 100}):
        depths.append(depth_of(sea.move(sea.diving("S1", **order)).ship("S1")))
    assert depths == list(Depth)


def test_a_submarine_makes_no_smoke():
    sea = Deeps().place("S1 S2 S3 S4", of=BOAT, speed_kt=15).place("R1", 22_000).move()
    assert not sea.lookout("Red").signs
