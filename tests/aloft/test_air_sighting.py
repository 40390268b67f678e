import pytest

from flagplot.engine.v1.aircraft_pb2 import Aircraft
from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.engine.v1.setting_pb2 import Day, Region
from flagplot.rules.air_hearing import heard_yd, located
from flagplot.rules.air_sighting import AirVisibility, Group, periscope_chance, planes_nm
from flagplot.rules.visibility import DAY_LOW
from tests.cases.book import case

ROLES = {"VF": Aircraft.FIGHTER, "VO": Aircraft.OBSERVATION, "VT": Aircraft.TORPEDO, "VP": Aircraft.PATROL}
SKIES = {"high": (Weather.CLEAR, 80_000), "normal": (Weather.CLEAR, 32_000), "low": (Weather.SQUALL, 16_000)}
REGION = Region(days=[Day(sunrise_minute=360, sunset_minute=1080, sunrise_bearing_deg=90, sunset_bearing_deg=270)])


def seeing(visibility="normal", wind_force=2, minute=720):
    state, visibility_yd = SKIES[visibility]
    return AirVisibility(REGION, Weather(state=state, visibility_yd=visibility_yd, wind_force=wind_force), minute)


def group_of(given):
    return Group(ROLES[given.plane_type], given.planes, given.plane_alt_ft)


@pytest.mark.parametrize("number", ["P.04", "J.07"])
def test_planes_below_the_observer_are_hard_to_see(number):
    given, expected = case(number)
    reach = seeing(given.visibility).aircraft(group_of(given), given.observer_alt_ft)
    assert {"sighting_nm": reach.sighting_yd / 2_000} == expected


def test_p05_a_high_formation_passes_unseen_in_low_visibility():
    given, expected = case("P.05")
    assert expected == {
        "unclamped_nm": planes_nm(group_of(given), None, DAY_LOW),
        "can_be_seen": seeing(given.visibility).aircraft(group_of(given)).sighting_yd > 0,
    }


def test_p06_a_plane_sights_a_destroyer_first():
    given, expected = case("P.06")
    sky = seeing(given.visibility, wind_force=4)
    plane_yd, ship_yd = sky.aircraft(group_of(given))[0], sky.ship(given.plane_alt_ft, Silhouette.DESTROYER)[0]
    assert expected == {
        "ship_sees_plane_nm": plane_yd / 2_000,
        "plane_sees_ship_nm": ship_yd / 2_000,
        "first_to_sight": "plane" if ship_yd > plane_yd else "ship",
    }


def test_d03_height_shortens_the_view():
    given, expected = case("D.03")
    assert {"sighting_nm": seeing().ship(given.observer_alt_ft, Silhouette.LARGE).sighting_yd / 2_000} == expected
    assert seeing("high").ship(12_000, Silhouette.LARGE) == (46_000, 26_000)
    assert seeing("high").ship(40_000, Silhouette.LARGE) == (4_000, 4_000)
    assert seeing("low").ship(9_000, Silhouette.LARGE) == (0, 0)


def test_j08_wind_deafens_sound_detectors():
    given, expected = case("J.08")
    assert located(given.planes, given.wind_force)._asdict() == expected


def test_a_seaway_hides_a_submarine_and_night_hides_nearly_everything():
    assert [seeing(wind_force=force).submarine(3_000).sighting_yd for force in (2, 4)] == [16_000, 10_000]
    night = seeing(minute=1_300)
    assert night.ship(3_000, Silhouette.LARGE) == (6_000, 6_000)
    assert [night.aircraft(Group(Aircraft.SCOUT, 1, feet)).sighting_yd for feet in (1_000, 1_100)] == [500, 0]


def test_an_airship_is_seen_a_third_farther_than_it_sees():
    assert seeing("low").aircraft(Group(Aircraft.RIGID_AIRSHIP, 1, 3_000)).sighting_yd == 16_000


def test_planes_come_unseen_out_of_a_low_sun_and_are_known_at_half_the_range():
    dawn, plane = seeing(minute=400), Group(Aircraft.SCOUT, 1, 2_000)
    assert [dawn.aircraft(plane, bearing_deg=bearing) for bearing in (105, 106)] == [(5_000, 2_500), (10_000, 5_000)]


def test_a_periscope_seldom_catches_a_distant_plane():
    chances = [periscope_chance(range_yd, 8_000) for range_yd in (2_000, 4_000, 6_000, 8_000, 8_001)]
    assert chances == [1 / 3, 1 / 5, 1 / 8, 1 / 10, 0]


def test_planes_are_heard_three_times_as_far_passing_as_approaching_and_not_at_all_gliding():
    pair = Group(Aircraft.TORPEDO, 2, 9_000)
    assert [heard_yd(pair), heard_yd(pair, angle_deg=0), heard_yd(pair, gliding=True)] == [6_000, 2_000, 0]
    assert heard_yd(pair._replace(planes=1)) == 0
