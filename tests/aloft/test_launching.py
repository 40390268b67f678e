import pytest

from flagplot.engine.v1.aircraft_pb2 import Flight
from flagplot.engine.v1.battle_pb2 import Sign
from flagplot.engine.v1.fleet_pb2 import Fleet, Weather
from flagplot.engine.v1.overhead_pb2 import Plane
from tests.air import hangar
from tests.aloft.sky import MODERN, SAFE, Sky
from tests.battle.arena import MORNING, NIGHT
from tests.battle.played import ALL_FAIL
from tests.cases.book import case

LAUNCH = "VR then wait then wait then wait then VL"


def duel(of=MODERN, planes=hangar.SEAPLANE, **more):
    return Sky(**more).place("Lion", of=of).place("Roon", 22_000).embark("Lion", 3, planes)


def airborne(sea):
    return sum(flight.planes for flight in sea.world.flights)


def test_sop_03_a_failed_vr_starts_the_four_moves_again():
    given, expected = case("SOP.03")

    def launches(turn):
        moves = ["VR CA" if move == given.vr_fails_turn else "VR" for move in range(given.first_vr_turn, turn)]
        return airborne(duel(command=ALL_FAIL).signal(f"Lion: {' then '.join(moves)} then VL", moves=turn))

    assert {"earliest_vl_turn": next(turn for turn in range(5, 10) if launches(turn))} == expected


def test_each_catapult_launches_a_plane_in_the_fifth_move_and_it_spots():
    sea = duel().signal(f"Lion: {LAUNCH.replace('VR', 'VR2')}", moves=4)
    assert not airborne(sea)
    assert (airborne(sea.on()), sea.ship("Lion").squadrons[0].planes) == (2, 1)
    assert list(sea.on(2).lookout().planes[0].spots_for) == ["blue/Lion"]
    assert sea.lookout().shots[0].plane_spot


@pytest.mark.parametrize(
    ("said", "fault"),
    [
        ("VL", f"VL needs four moves of VR before it, and has 0 (SOP order VR). Write: {LAUNCH}."),
        ("VR then wait then no VR then VR then VL", "and has 1"),
        ("VR3", "it launches 2 at a time"),
        ("VR VL", "cannot both be obeyed"),
        ("planes", "Give the planes a duty"),
        ("planes spot on 1", "A spotter follows the guns"),
        ("planes flares on 9", "Track 9 is not in sight"),
    ],
)
def test_an_order_that_cannot_be_obeyed_is_explained(said, fault):
    sea = duel()
    sea.to_stop()
    assert fault in sea.fault(f"Lion: {said}")


def test_a_captain_launches_one_spotter_unasked_unless_he_is_told_not_to_or_cannot_use_it():
    assert airborne(duel().on(12)) == 1
    assert not airborne(duel().signal("Lion: no VR", moves=8))
    assert not airborne(duel(wind_force=6).on(8))
    assert not airborne(Sky(NIGHT).place("Lion", of=MODERN).place("Roon", 2_500).embark("Lion").on(6))


def test_the_weather_that_stops_a_launch_is_reported():
    sea = Sky(state=Weather.SQUALL, visibility_yd=16_000).place("Lion", of=MODERN).place("Roon", 9_000).embark("Lion")
    assert not airborne(sea.signal(f"Lion: CA {LAUNCH}", moves=5))
    assert any("launched nothing" in text and "NCC 11.73" in text for text in sea.told("blue"))


def test_a_ship_with_only_cranes_lies_stopped_to_hoist_out():
    sea = duel(hangar.SEAPLANE_CARRIER).signal(f"Lion: CA SR15 {LAUNCH}", moves=4)
    before = sea.where("Lion")
    assert sea.on().where("Lion") == before
    assert "NWC J-19(d)" in [term.rule for event in sea.happened("FLYING_RISKED") for term in event.terms]


@pytest.mark.parametrize(("wind_from_deg", "planes"), [(0, 3), (90, 0)])
def test_a_carrier_flies_off_a_section_only_into_the_wind(wind_from_deg, planes):
    sea = duel(hangar.CARRIER, hangar.SCOUT, wind_force=3, wind_from_deg=wind_from_deg)
    assert airborne(sea.signal(f"Lion: CA SR15 {LAUNCH.replace('VR', 'VR3')}", moves=5)) == planes


def test_a_recalled_seaplane_is_not_hoisted_in_until_the_action_is_over():
    sea = duel().signal(f"Lion: CA SR15 {LAUNCH} then planes return", moves=14)
    assert ([flight.stage for flight in sea.world.flights], sea.lookout().planes) == ([Flight.LANDING], [])
    sea.hull("Roon").x_yd += 200_000
    while sea.fleet("Blue").pace == Fleet.IN_ACTION or sea.world.flights:
        assert sea.on().world.minute < MORNING + 240
    assert sea.ship("Lion").squadrons[0].planes == 3


def test_j20_her_own_broadsides_wreck_planes_that_are_left_on_deck():
    sea = duel(house=SAFE | {"overhead": {"blast_pct": 100}}).move()
    assert sea.move(sea.order("Lion"), times=2).ship("Lion").squadrons[0].planes == 3
    assert sea.move(sea.task("Lion", Plane.GUARD, "Roon", fire=True), times=2).ship("Lion").squadrons[0].planes == 0
    assert "The blast of Lion's guns wrecked 3 planes on her deck." in sea.told("blue")


@pytest.mark.parametrize(("range_yd", "seen"), [(10_000, True), (10_100, False)])
def test_j3_hoisting_out_at_night_shows_lights_for_five_miles(range_yd, seen):
    sea = Sky(NIGHT).place("Lion", of=hangar.SEAPLANE_CARRIER, speed_kt=0).place("Roon", range_yd, speed_kt=0)
    ready, launch = (sea.order("Lion", flying={"launches": [dict(ship="blue/Lion", readying=n)]}) for n in (1, 0))
    assert not sea.embark("Lion").move(ready, times=4).lookout("Red").signs
    assert (Sign.DECK_LIGHTS in [sign.kind for sign in sea.move(launch).lookout("Red").signs]) == seen
