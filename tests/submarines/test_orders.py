"""Bridge orders to submarines and their hunters, and the captains who do without them."""

import pytest

from flagplot.club.views.bridge import bridge_view
from flagplot.engine.v1.battle_pb2 import BridgeOrder, Sighting
from flagplot.engine.v1.orders_pb2 import StandingOrders
from tests.battle.arena import NIGHT
from tests.builders import BATTLESHIP
from tests.submarines.boats import ESCORT, Deeps, PlayedDeeps


def conning(east_yd=9_000, north_yd=0, names="S1"):
    """The enemy lies disabled, and so stays where he is."""
    sea = PlayedDeeps().boat(names, course_deg=90).place("R1", east_yd, north_yd, speed_kt=0)
    sea.disable("R1")
    sea.move(sea.diving(names, seconds=10, bearings_deg=[90]))
    return sea


def bridge(sea):
    return bridge_view(sea.theatre, sea.pictures["blue/Blue"], [])


def test_depth_stands_until_it_is_changed():
    sea = conning().signal("Dive to 150 feet, SR4\nMoves: 2", moves=2)
    assert (sea.ship("S1").boat.depth_ft, sea.hull("S1").speed_kt) == (150, 4)
    assert bridge(sea).divisions[0].under_water[0].startswith("S1: at 150 feet; battery 99%")
    assert sea.signal("surface charge").ship("S1").boat.charging


def test_a_captain_charges_unasked_with_an_engine_that_he_can_spare():
    sea = conning(30_000).place("R2", 0, 17_000, speed_kt=0)
    sea.disable("R2")
    sea.ship("S1").boat.battery.used_ppm = 500_000
    sea.move(sea.diving("S1", 0))
    # One engine gives two thirds of her 15 knots (NWC I-6(b)).
    orders = ("surface CA SR10", "SR11", "SR10 no charge", "SR9")
    assert [sea.signal(f"{each}\nMoves: 1").ship("S1").boat.charging for each in orders] == [True, False, False, False]


def test_the_bridge_is_told_only_that_a_consort_sunk_under_water_does_not_answer():
    sea = conning(names="S1 S2").signal("dive 150\nMoves: 9")
    sea.hurt("S2", under_water_pct=99).ship("S2").injuries.fires = 9
    sea.on()
    assert (sea.sunk, list(sea.window.reasons)) == (["S2"], ["No answer from S2"])


def test_looks_are_timed_by_the_bearings_that_they_take_in():
    sea = conning().signal("periscope down look 360 look on 1\nMoves: 1")
    look = sea.ship("S1").boat.look
    # Not knowing his speed, she allows ten knots for it: about 1,000 yards in 9,000.
    assert (look.seconds, sorted(look.bearings_deg)) == (30, [0, pytest.approx(84, abs=3)])
    assert sea.lookout().sightings[0].glimpse == Sighting.MIDDLING
    assert bridge(sea).tracks[0].mark.estimate.endswith("speed not known")
    assert not sea.on().ship("S1").boat.look.seconds
    assert sea.signal("up periscope").ship("S1").boat.look.seconds == 180


def test_a_salvo_by_order_brings_its_own_look():
    sea = conning(2_200).signal("CA TRB then TLB2", moves=2)
    assert (sea.ship("S1").torpedoes, sea.ship("S1").boat.look.seconds) == (10, 10)
    assert "2 tubes loaded forward and 2 aft" in bridge(sea).divisions[0].under_water[0]


def test_from_deep_she_fires_by_sound():
    sea = PlayedDeeps().boat("S1").place("R1", 0, 3_000, speed_kt=10)
    # A ship for him to chase, so that he makes a noise.
    sea.place("B1", 0, 24_000, fleet="Bait")
    sea.move(sea.diving("S1", seconds=10)).signal("dive 70 CA TRB then TLB1", moves=2)
    assert (sea.ship("S1").torpedoes, sea.ship("S1").boat.look.seconds) == (11, 0)
    assert "S1 fires by sound." in sea.told("blue")


def test_boats_ordered_abreast_dive_as_a_section():
    sea = PlayedDeeps().boat("S1 S2 S3", depth_ft=0, speed_kt=8).place("R1", 0, 19_000, speed_kt=0)
    sea.disable("R1")
    sea.signal("surface CA SR6 abreast\nMoves: 6", moves=6).signal("dive periscope down")
    assert "S1, S2 and S3 dive as a section, on 000 (NWC I-13)." in sea.told("blue")


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("dive 250", "no deeper than 200 feet"),
        ("dive 30", "A depth must be from 60"),
        ("dive surface", "cannot both be obeyed"),
        ("drop 6", "no depth charges"),
        ("hunt", "neither depth charges"),
        ("look on 9", "Track 9 is not in sight"),
        ("surfce", "Did you mean surface?"),
    ],
)
def test_an_order_that_she_cannot_obey_is_returned(typed, fault):
    assert fault in conning().fault(typed)


def test_a_periscope_calls_the_escorts_seat_to_the_bridge_to_order_a_pattern():
    sea = PlayedDeeps().place("B1", 0, 0, ESCORT, speed_kt=20).boat("RS", 0, 4_000)
    sea.move(sea.diving("RS", seconds=180))
    assert list(sea.window.reasons) == ["There is a submarine close by"]
    assert "submarine located at 0803, 2,300 yards on 000" in bridge(sea).signs
    assert "it has no submarines" in sea.fault("dive")
    (dropped,) = sea.signal("hunt drop 8 at 120").happened("DEPTH_CHARGES_DROPPED")
    assert dropped.summary.startswith("B1 drops 8 depth charges set for 120 feet")


def until_she_fires(sea, moves):
    for _ in range(moves):
        sea.fight()
        if sea.happened("TORPEDOES_FIRED"):
            break
    return sea


def test_a_captain_dives_unseen_closes_and_hits():
    sea = Deeps().boat("S1", 0, 15_500, depth_ft=0, course_deg=180).place("R1", speed_kt=0)
    sea.hurt("R1", under_water_pct=1)
    sea.ship("R1").injuries.port_shaft = sea.ship("R1").injuries.starboard_shaft = True
    until_she_fires(sea, 45)
    assert not sea.told("red")
    assert sea.fight(2).happened("TORPEDO_HIT")


@pytest.mark.parametrize(("fired_forward", "salvo", "room"), [(7, 1, "bow"), (8, 2, "stern")])
def test_a_captain_fires_the_last_torpedo_forward_and_then_turns_his_stern(fired_forward, salvo, room):
    """Of her twelve, eight are forward."""
    sea = Deeps().boat("S1", 1_600, 0, course_deg=270).place("R1", speed_kt=0)
    sea.ship("R1").injuries.port_shaft = sea.ship("R1").injuries.starboard_shaft = True
    sea.hurt("R1", under_water_pct=1).ship("S1").torpedoes -= fired_forward
    sea.battle.tubes.add(ship="blue/S1").rooms.bow.fired = fired_forward
    (log,) = until_she_fires(sea, 8).battle.tubes
    assert (log.last_salvo, getattr(log.rooms, room).empty) == (salvo, salvo)


def test_a_captain_told_to_avoid_action_only_hides():
    sea = Deeps().boat("S1", 1_500, 1_000, stance=StandingOrders.AVOID).place("R1", speed_kt=0).fight(6)
    assert (sea.ship("S1").torpedoes, sea.ship("S1").boat.depth_ft > 0) == (12, True)


def test_at_night_a_captain_attacks_on_the_surface():
    sea = Deeps(NIGHT).boat("S1", 5_000, 0, depth_ft=0, course_deg=270).place("R1", speed_kt=0)
    assert until_she_fires(sea, 10).happened("TORPEDOES_FIRED")
    assert not sea.happened("DEPTH_CHANGED")


def test_escorts_hunt_a_periscope_while_the_fleet_turns_away():
    sea = Deeps().place("B1", of=BATTLESHIP).place("D1 D2 D3 D4", 1_000, 1_500, ESCORT).boat("RS", 0, 4_500)
    sea.ship("RS").torpedoes = 0
    sea.move(sea.diving("RS", seconds=180)).fight(1)
    assert [sea.last_order(name).duty == BridgeOrder.HUNT for name in ("D1", "D2", "D3", "D4")].count(True) == 3
    assert 135 <= sea.last_order("B1").course_deg <= 225
    assert sea.fight(4).happened("DEPTH_CHARGES_DROPPED")
