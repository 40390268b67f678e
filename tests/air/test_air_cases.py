"""The worked cases on aircraft in the campaign, and the figures of flight."""

import pytest

from flagplot.engine.v1.aircraft_pb2 import Aircraft, AirOrder, Flight, Load, Sortie
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.engine.v1.picture_pb2 import News
from flagplot.movement.flying.sighting import zones_in_view
from flagplot.rules import flight_plans as plans
from flagplot.rules.aviation import loaded_endurance_min
from flagplot.scenario.aircraft import AircraftEntry
from flagplot.sea import grid
from flagplot.sea.geometry import point
from tests import builders
from tests.air import hangar
from tests.air.air_game import scenario, station
from tests.campaign.game import Game, fleet
from tests.cases.book import case

THEATRE = builders.theatre(aircraft=hangar.MAKES)


def test_j01_a_load_costs_its_weight_of_fuel():
    given, expected = case("J.01")
    make = hangar.make("Any", Aircraft.SCOUT, fuel_lb=given.fuel_lb, endurance_min=given.endurance_h * 60)
    assert expected == dict(
        loaded_endurance_h=loaded_endurance_min(make, given.extra_load_lb) / 60,
        plannable_h=plans.plannable_min(THEATRE, make, Load(bombs=1, bomb_lb=given.extra_load_lb)) / 60,
    )


def test_nw03_unforeseen_delays():
    given, expected = case("NW.03")
    a, b = (plans.nw_zones(delay_die=face) for face in (given.d10_face_a, given.d10_face_b))
    assert dict(zones_a=a, zones_b=b) == expected
    assert [plans.nw_delay_min(face) for face in (given.d10_face_a, given.d10_face_b)] == [60, 120]


def test_ncc11_night_does_not_hide_an_airship():
    _, expected = case("NCC.11")
    blue = {"Raider": fleet("A11", Cruiser="Ajax")}
    game = Game(scenario(blue, blue_side=station(L9=("Zeppelin", 1)), start="1915-03-21 20:00"))
    game.order("Raider: A12, home\nL9: search A6").play(3)
    told = game.texts(News.COAST_WATCH, "red")
    assert expected == dict(
        surface_force_reported=any("ship" in each.replace("airship", "") for each in told),
        airship_reported=any("1 airship" in each for each in told),
    )


def test_ncc15_a_gale_destroys_an_airship():
    given, expected = case("NCC.15")

    def aloft(world):
        zeppelin = Aircraft(name="Zeppelin")
        world.flights.append(hangar.flight("blue/L9", zeppelin, zone="C4", base="blue/Field"))

    game = Game(scenario(blue_side=station(L9=("Zeppelin", 1)), weather=given.weather, wind_force=8), prepare=aloft)
    assert len(game.world.flights) == given.airship_aloft
    game.play()
    assert (not game.world.flights) == expected.expected["airship_destroyed"]
    assert "lost in a gale" in game.happened(Event.FLYING_LOST)[0].summary


@pytest.mark.parametrize(
    ("given", "hours"),
    [
        (dict(role="rigid airship", cruise_kt=45), 4_000 / 45),
        (dict(role="rigid airship", cruise_kt=70, radius_of="ZRS-4"), 60),
        (dict(role="non-rigid airship", cruise_kt=40), 20),
        (dict(role="non-rigid airship", cruise_kt=44), 10),
    ],
)
def test_an_airship_with_no_endurance_of_its_own_takes_the_books_radius(given, hours):
    assert AircraftEntry(**given).aircraft("Any").endurance_min == round(hours * 60)


@pytest.mark.parametrize(("course_deg", "knots"), [(270, 60), (90, 100), (0, (80**2 - 20**2) ** 0.5)])
def test_the_wind_is_added_to_an_aeroplanes_way(course_deg, knots):
    westerly = builders.weather(wind_force=4, wind_from_deg=270)
    assert plans.made_good_kt(THEATRE, hangar.SCOUT, westerly, course_deg, 0) == pytest.approx(knots)
    assert plans.made_good_kt(THEATRE, hangar.AIRSHIP, westerly, course_deg, 0) == 3 * 8


def test_an_airship_makes_one_zone_a_turn_from_squall_up():
    assert [plans.speed_kt(THEATRE, hangar.AIRSHIP, each) for each in (Weather.FOG, Weather.SQUALL)] == [24, 8]


def test_under_nw_a_storm_halves_the_rate_and_a_gale_leaves_one_zone():
    assert [plans.nw_zones(each) for each in (Weather.SQUALL, Weather.STORM, Weather.GALE)] == [8, 4, 1]


def test_cloud_keeps_a_flight_down():
    order = AirOrder(mission=Flight.STRIKE, altitude_ft=12_000)
    heights = [plans.altitude_ft(THEATRE, hangar.SCOUT, order, each) for each in (1, 2, 3)]
    assert heights == [12_000, 8_000, 2_000]


@pytest.mark.parametrize(
    ("nw", "dark", "by_weather"),
    [(False, False, [1, 1, 0, -1, -1]), (False, True, [0, 0, -1, -1, -1]), (True, False, [1, 0, 0, 0, 0])],
)
def test_how_many_zones_an_airship_can_see(nw, dark, by_weather):
    assert [zones_in_view(nw, state, dark) for state in range(Weather.CLEAR, Weather.GALE)] == by_weather


def test_a_base_reckons_its_flight_out_and_home():
    """160 miles each way, at 80 knots."""
    order = AirOrder(mission=Flight.SEARCH, zones=["F6"])
    sortie = Sortie(order=order, start=point(grid.centre("F1")), launched_minute=600, due_minute=840)
    zones = [
        grid.zone_at(plans.sortie_place(THEATRE, hangar.SCOUT, sortie, each)) for each in (500, 648, 720, 816, 900)
    ]
    assert zones == ["F1", "F3", "F6", "F2", "F1"]
