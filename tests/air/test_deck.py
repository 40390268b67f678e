"""Getting up and down. Each figure is the book's, or is worked beside it."""

from dataclasses import replace

import pytest

from flagplot.engine.v1.aircraft_pb2 import Aviation, Crews, Flight, Load
from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.engine.v1.world_pb2 import World
from flagplot.rules.aviation import Base
from flagplot.rules.deck import cycles, hazards, limits, risks, servicing
from flagplot.rules.deck.deck import Deck
from flagplot.rules.scene import Scene
from flagplot.rules.theatre import Theatre
from flagplot.sea.dice import Dice
from tests import builders
from tests.air import hangar
from tests.air.hangar import AIRSHIP, CARRIER, FLYING_BOAT, SCOUT, SEAPLANE, SEAPLANE_CARRIER, TORPEDO_PLANE
from tests.builders import MIDNIGHT, NOON
from tests.cases.book import case

CATAPULT_SHIP = builders.ship_class(
    "Catapult ship", speed_kt=30, life_millihits=4_000, aviation=Aviation(planes=4, catapults=2, cranes=2)
)
NCC = builders.theatre(classes=[*hangar.CLASSES, CATAPULT_SHIP], aircraft=hangar.MAKES, turns=30)
_setting = Setting.FromString(NCC.stored)
_setting.preset = Setting.NW
NW = Theatre(_setting.SerializeToString())


def afloat(make=SCOUT, of=CARRIER, minute=NOON, theatre=NCC, consorts=0, port="", ship=None, **weather):
    others = [builders.ship(f"blue/{number}") for number in range(consorts)]
    fleet = builders.fleet("blue/Force", ship or builders.ship("blue/Ranger", of), *others, port=port)
    return Deck.aboard(theatre, make, fleet, fleet.ships[0], [builders.weather(**weather)], minute)


def ashore(make, minute=NOON, theatre=NCC, station=None, **weather):
    base = Base(hangar.air_station("blue/Field", **station or {}))
    return Deck.of(theatre, make, base, [builders.weather(**weather)], minute)


def scene(theatre=NCC, seed="deck"):
    return Scene(theatre, Dice(seed), World(minute=NOON))


def test_the_books_example_of_breakdown():
    given, expect = case("P.03")
    house = NCC.house["flying_risks"]
    hours = risks.equivalent_h(
        given.flight_h, given.full_speed_h, given.cruise_endurance_h, given.full_speed_endurance_h
    )
    used_pct = round(100 * hours / given.cruise_endurance_h)
    assert risks.success_for_endurance(house, used_pct) == given.curve_multiplier
    assert round(100 * risks.success_for_length(house, hours)) == given.curve_success_pct
    o3u = hangar.make("O3U-3", SCOUT.role, endurance_min=255, full_speed_endurance_min=124)
    failure = risks.together(risks.of_the_flight(ashore(o3u), flown_min=180, full_speed_min=60))
    assert {
        "equivalent_h": round(hours, 2),
        "endurance_used_pct": used_pct,
        "success_pct": round(100 - 100 * failure, 1),
        "failure_pct": round(100 * failure, 1),
    } == expect


def test_six_planes_land_in_the_dark():
    given, expect = case("J.02")
    deck = afloat(minute=MIDNIGHT if given.night else NOON)
    assert {"last_plane_lands_min": cycles.recovery_min(deck, given.planes)} == expect


def test_naval_warfares_crashes():
    given, expect = case("NW.08")
    states = {"squall": Weather.SQUALL, "storm": Weather.STORM, "gale": Weather.GALE}
    assert {f"crash_in_{name}": risks.crashes(state, given.landing_d6) for name, state in states.items()} == expect
    chances = [risks.together(risks.of_landing(afloat(theatre=NW, state=state))) for state in states.values()]
    assert chances == pytest.approx([1 / 6, 3 / 6, 5 / 6])
    assert risks.of_landing(afloat(theatre=NW)) == []


def test_under_naval_warfare_an_aeroplane_that_lands_at_night_crashes_on_2_to_6():
    dark = replace(afloat(theatre=NW), night=True)
    assert risks.together(risks.of_landing(dark)) == pytest.approx(5 / 6)
    assert risks.of_taking_off(dark) == []


@pytest.mark.parametrize(
    ("deck", "planes", "minutes"),
    [
        (afloat(), 18, 20 + 3),
        (afloat(TORPEDO_PLANE), 12, 20 + 3),
        (afloat(minute=MIDNIGHT), 18, 20 + 9),
        (afloat(TORPEDO_PLANE, minute=MIDNIGHT), 12, 20 + 12),
        # 36 wait on deck; 12 more come up two in two minutes, and need ten to warm up.
        (afloat(), 48, 20 + 6 + 12 + 10),
        # At anchor in ten knots of wind only 18 can be ranged.
        (afloat(port="Home"), 20, 20 + 3 + 2 + 10),
        (afloat(wind_force=7), 18, 20 + 2 * 3),
        (afloat(SEAPLANE), 2, 2 * 20),
        (afloat(SEAPLANE, CATAPULT_SHIP), 3, 2 * 5),
        (afloat(SEAPLANE, SEAPLANE_CARRIER), 3, 3 + 2 * 5),
        (afloat(SEAPLANE, SEAPLANE_CARRIER, wind_force=5), 4, (3 + 3 * 5) * 1.5),
    ],
)
def test_the_time_to_get_away(deck, planes, minutes):
    assert cycles.launch_min(deck, planes) == minutes


@pytest.mark.parametrize(
    ("deck", "planes", "minutes"),
    [
        (afloat(), 9, 6 + 8 * 1.5),
        (afloat(wind_force=7), 9, 6 + 4 * 8 * 1.5),
        (afloat(SEAPLANE, SEAPLANE_CARRIER), 4, 15 + 10),
        (afloat(SEAPLANE, SEAPLANE_CARRIER, wind_force=3), 4, 15 + 3 * 10),
    ],
)
def test_the_time_to_get_back(deck, planes, minutes):
    assert cycles.recovery_min(deck, planes) == minutes


def test_flights_take_their_turn_on_one_deck():
    deck = afloat()
    assert [cycles.launch(deck, 18) - NOON for _ in range(3)] == [23, 26, 26 + 18 + 10]
    assert [cycles.recover(deck, 3) - NOON for _ in range(2)] == [9, 18]
    assert cycles.launch(afloat(ship=deck.ship, minute=NOON + 120), 18) == NOON + 120 + 23


def test_half_a_deck():
    ship = builders.ship("blue/Ranger", CARRIER)
    ship.deck.bomb_lb, ship.deck.struck_minute, ship.deck.forward_wrecked = 500, NOON, True
    assert cycles.launch(afloat(ship=ship), 18) == NOON + 120 + 20 + 2 * 3
    assert cycles.recover(afloat(ship=ship), 3) == NOON + 120 + 6 + 2 * 3
    ship.deck.forward_wrecked, ship.deck.aft_wrecked = False, True
    assert cycles.launch(afloat(ship=ship), 18) == NOON + 10 + 23
    assert (limits.why_not_launch(afloat(ship=ship)), "after half" in limits.why_not_land(afloat(ship=ship))) == (
        "",
        True,
    )


def hurt(**injuries):
    ship = builders.ship("blue/Ranger", CARRIER, above_water_millihits=injuries.pop("millihits", 1))
    ship.injuries.rudder = injuries.get("rudder", False)
    return afloat(ship=ship)


@pytest.mark.parametrize(
    ("deck", "launch", "land"),
    [
        (afloat(), "", ""),
        (afloat(state=Weather.GALE, wind_force=8), "gale", ""),
        (afloat(state=Weather.FOG, visibility_yd=1_000), "thick fog", ""),
        (hurt(millihits=4_999), "", ""),
        (hurt(millihits=5_000), "F-47", "J-7"),
        (hurt(rudder=True), "into the wind", "into the wind"),
        (afloat(port="Home", wind_force=1), "", "too little wind"),
        (afloat(SEAPLANE, SEAPLANE_CARRIER, wind_force=6), "", "hoisted in"),
        (afloat(SEAPLANE, SEAPLANE_CARRIER, wind_force=6, port="Home"), "", ""),
        (afloat(SCOUT, SEAPLANE_CARRIER), "J-3", "J-3"),
        (ashore(AIRSHIP, wind_force=5), "", ""),
        (ashore(AIRSHIP, wind_force=6), "shed", ""),
        (ashore(AIRSHIP, wind_force=7), "shed", "secured"),
        (ashore(AIRSHIP, wind_force=7, station={"mooring_mast": True}), "", ""),
        (ashore(AIRSHIP, wind_force=3, station={"shed_deg": 0}), "across", ""),
        (ashore(AIRSHIP, wind_force=2, station={"shed_deg": 0}), "", ""),
        (ashore(AIRSHIP, wind_force=5, station={"shed_deg": 45}), "", ""),
    ],
)
def test_what_stops_flying(deck, launch, land):
    for why, expected in ((limits.why_not_launch(deck), launch), (limits.why_not_land(deck), land)):
        assert expected in why if expected else not why


def test_a_full_carrier_takes_twelve_more_fighters():
    ship = builders.ship("blue/Ranger", CARRIER)
    hangar.embark(ship, "VS-1", planes=72)
    assert [limits.room(afloat(make, ship=ship)) for make in (hangar.FIGHTER, SCOUT, TORPEDO_PLANE)] == [12, 8, 6]


@pytest.mark.parametrize(
    ("deck", "off", "on"),
    [
        (afloat(), 0.01, 0.01),
        (afloat(minute=MIDNIGHT), 0.06, 0.06),
        (ashore(SCOUT), 0.001, 0.001),
        (ashore(FLYING_BOAT, wind_force=5), 0, 0),
        (afloat(SEAPLANE, SEAPLANE_CARRIER, wind_force=4), 0.03, 1 - 0.97 * 0.99),
        (afloat(SEAPLANE, CATAPULT_SHIP, wind_force=7), 0.03, 1 - 0.85 * 0.75),
        # Two dice less two come to less than two on a 2 or a 3.
        (ashore(AIRSHIP, state=Weather.SQUALL), 3 / 36, 3 / 36),
    ],
)
def test_the_chance_of_a_wreck(deck, off, on):
    assert [risks.together(each(deck)) for each in (risks.of_taking_off, risks.of_landing)] == pytest.approx([off, on])


def test_a_large_fleet_is_easier_to_find_again():
    def astray(**where):
        return [risk.chance for risk in risks.of_the_flight(afloat(**where), 150) if "navigation" in risk.label]

    # 200 miles at 0.5% in 100.
    assert astray() + astray(consorts=3) + astray(consorts=11) == pytest.approx([0.01, 0.0075, 0.005])
    assert astray(minute=MIDNIGHT) == pytest.approx([0.02])
    assert astray(port="Home") == []


def test_planes_that_fail_to_rise_go_back_to_their_squadron():
    squadron, flight, played = hangar.squadron("blue/VO", planes=0), hangar.flight("blue/VO", SEAPLANE, 500), scene()
    said = hazards.take_off(played, afloat(SEAPLANE, SEAPLANE_CARRIER), squadron, flight)
    assert squadron.planes + flight.planes == 500
    assert 70 < squadron.planes < 130
    assert said == f"{squadron.planes} of 500 were unable to rise from the sea."
    assert len(played.outcome.events[0].rolls) == 500


def test_planes_with_nowhere_to_land_are_lost():
    flight = hangar.flight("blue/VS", planes=3, launched_minute=NOON)
    said = hazards.land(scene(), hurt(millihits=5_000), flight)
    assert (flight.planes, said) == (
        0,
        "All 3 were lost, because Ranger is too badly damaged to take aircraft (NWC J-7).",
    )


def test_no_plane_lands_on_a_carrier_with_its_torpedo():
    flight = hangar.flight("blue/VT", TORPEDO_PLANE, launched_minute=NOON, load=Load(torpedo=True))
    assert "Torpedoes jettisoned" in hazards.land(scene(), afloat(TORPEDO_PLANE), flight)


@pytest.mark.parametrize(("theatre", "left"), [(NCC, 0), (NW, 2)])
def test_a_gale_destroys_whatever_is_in_the_air(theatre, left):
    flight = hangar.flight("blue/VS", planes=2)
    hazards.ride_out(scene(theatre), flight, builders.weather(Weather.GALE, 9))
    assert flight.planes == left


@pytest.mark.parametrize(
    ("deck", "planes", "mission", "minutes"),
    [
        (afloat(), 12, Flight.SEARCH, 15),
        (afloat(), 12, Flight.STRIKE, 45),
        (afloat(), 18, Flight.STRIKE, 90),
        (ashore(SCOUT), 13, Flight.SEARCH, 60),
        (ashore(FLYING_BOAT), 6, Flight.SEARCH, 60),
        (ashore(AIRSHIP), 1, Flight.SEARCH, 6 * 240),
        # It lands at 1210, and sits out the turn from 1600 to 2000.
        (ashore(SCOUT, theatre=NW), 1, Flight.SEARCH, 230 + 240),
    ],
)
def test_turning_round(deck, planes, mission, minutes):
    squadron = hangar.squadron("blue/VS", deck.aircraft, planes)
    flight = hangar.flight("blue/VS", deck.aircraft, planes, mission, launched_minute=NOON - 60)
    servicing.turn_round(deck, squadron, flight, NOON + 10)
    assert squadron.ready_minute == NOON + 10 + minutes


@pytest.mark.parametrize(("hours", "today", "tomorrow"), [(6, True, True), (7, True, False), (9, False, False)])
def test_crews_that_fly_more_than_six_hours_rest_next_day(hours, today, tomorrow):
    squadron = hangar.squadron("blue/VS", crews=Crews(establishment=6))
    servicing.turn_round(afloat(), squadron, hangar.flight("blue/VS", planes=6, launched_minute=900 - 60 * hours), 900)
    assert (squadron.ready_minute < MIDNIGHT) == today
    servicing.rest(NCC, SCOUT, squadron, MIDNIGHT)
    assert squadron.ready_minute == (915 if tomorrow else 2 * MIDNIGHT)
