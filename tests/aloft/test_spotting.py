import pytest

from flagplot.engine.v1.battle_pb2 import FireOrder
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.engine.v1.overhead_pb2 import Plane
from tests.aloft.sky import MODERN, OLDER, Sky
from tests.gunfire.firing_range import variant

CRUISER = variant("Heavy cruiser", MODERN, type=ShipClass.ARMOURED_CRUISER)


def line(range_yd, of=MODERN, enemy="Roon", enemy_kt=15, **more):
    """Lion's plane has had time to reach its station."""
    sea = Sky(classes=[CRUISER], **more).place("Lion", of=of).place(enemy, range_yd, speed_kt=enemy_kt).aloft("Lion")
    sea.move(sea.task("Lion", Plane.SPOT, bearing_deg=90), times=2)
    return sea.move(sea.task("Lion", Plane.SPOT, "Roon"), times=2)


def shoot(sea, duty=Plane.SPOT, target="Roon"):
    """The working of one move's fire, by rule; None if she did not fire."""
    shots = sea.move(sea.task("Lion", duty, target, fire=True)).shots("Lion")
    return {term.rule: term.value for term in shots[0].terms} if shots else None


def test_plane_spot_finds_the_range_sooner_and_hits_a_third_more_often():
    spotted, alone = shoot(line(22_000)), shoot(line(22_000), Plane.GUARD)
    assert (spotted["NWC F-18"], alone["NWC F-18"]) == ("-4/10", "-6/10")
    assert float(spotted["NWC F-2(a)"]) / float(alone["NWC F-2(a)"]) == pytest.approx(1.33, abs=0.02)


def test_half_her_upperworks_gone_she_has_only_top_spot():
    assert shoot(line(22_000).hurt("Lion", above_water_pct=50))["NWC F-18"] == "-6/10"


def test_a_plane_shows_her_a_ship_beyond_her_horizon_and_ranges_on_it():
    sea = line(31_000)
    (sighting,) = sea.lookout().sightings
    assert not any(sighting.seen_from)
    assert not sea.lookout("Red").sightings
    assert any("seen from the air" in text for text in sea.told("blue"))
    assert "NWC F-19(d)" in shoot(sea)
    second = shoot(sea)
    assert second["NWC F-9(d)"] == "-4/10"
    assert "NWC F-19(d)" not in second
    assert sea.lookout().shots[0].plane_spot
    assert shoot(sea, Plane.SCOUT) is None


@pytest.mark.parametrize(("enemy_kt", "fires"), [(15, False), (0, True)])
def test_a_director_without_a_stable_zenith_fires_unseen_only_at_a_ship_that_is_stopped(enemy_kt, fires):
    assert bool(shoot(line(31_000, OLDER, enemy_kt=enemy_kt))) == fires


def test_a_cruiser_must_see_her_plane_to_take_the_bearing_and_a_battleship_need_not():
    """In low visibility the plane must be within 4 miles of the target, and is seen at 2.5."""
    low = dict(state=Weather.FOG, visibility_yd=16_000)
    assert shoot(line(20_000, **low))
    assert not shoot(line(20_000, CRUISER, **low))
    assert shoot(line(31_000, CRUISER))


def test_unseen_fire_is_shifted_only_once_in_four_moves():
    sea = line(31_000, enemy="Roon Rhein")
    targets = ["Roon", "Rhein", "Roon", "Roon", "Roon", "Roon"]
    assert [bool(shoot(sea, target=each)) for each in targets] == [True, True, False, False, False, True]


def test_a_captain_fires_by_his_plane_at_a_ship_that_he_cannot_see():
    sea = Sky(state=Weather.FOG, visibility_yd=16_000).place("Lion", of=MODERN).place("Roon", 12_500)
    sea.aloft("Lion").move().hull("Roon").x_yd += 2_000
    sea.on(4)
    first = sea.happened("GUNS_FIRED", "Lion")[0]
    assert "NWC F-19(d)" in [term.rule for term in first.terms]


@pytest.mark.parametrize("reaction", [True, False])
def test_reaction_fire_is_by_half_the_guns_in_the_move_in_which_a_ship_appears(reaction):
    sea = Sky(visibility_yd=10_000).place("Lion", course_deg=0).place("Roon", 12_000, 3_000, course_deg=270).move()
    fire = [FireOrder(ship="blue/Lion", reaction=True, half=True)] * reaction
    sea.move(sea.order("Lion", fire=fire))
    assert sea.track("Roon")
    assert sea.guns_firing("Lion") == reaction * MODERN.batteries[0].broadside // 2
    assert not reaction or "NWC F-25" in [term.rule for term in sea.shots("Lion")[0].terms]
    assert not sea.move(sea.order("Lion", fire=fire)).shots("Lion")


@pytest.mark.parametrize(("said", "fires"), [("reaction fire", True), ("reaction fire then no reaction fire", False)])
def test_reaction_fire_is_a_bridge_order(said, fires):
    sea = Sky(visibility_yd=10_000).place("Lion").place("Roon", 8_000).signal(f"Lion: CA {said}")
    sea.hull("Roon").x_yd += 6_000
    assert not sea.on().track("Roon")
    sea.hull("Roon").x_yd -= 6_000
    assert bool(sea.on().shots("Lion")) == fires
