from collections import Counter, defaultdict
from datetime import date
from itertools import groupby, pairwise

import numpy as np
import pytest

from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.engine.v1.setting_pb2 import Basis, Setting
from flagplot.engine.v1.weather_pb2 import SetWeatherRequest, SetWeatherResponse
from flagplot.rules.seaway import sea_of
from flagplot.rules.theatre import Theatre
from flagplot.rules.weather import describe
from flagplot.sea.dice import Dice
from flagplot.sea.geometry import compass, turn_deg
from flagplot.sea.units import TURN_MIN
from flagplot.weather import climate
from flagplot.weather.phase import set_weather
from flagplot.weather.service import SERVICE
from tests import builders
from tests.cases.book import case

YEAR_TURNS = 2_190
TWENTY_KM_YD = 21_872
# Per cent of the time at force 8 or more, and at force 6 or more, by season. Recalled and unverified.
HARD_WEATHER = {
    (12, 1, 2): ((8, 12), (35, 45)),
    (3, 4, 5): ((2, 4), (15, 20)),
    (6, 7, 8): ((0.5, 1.5), (8, 12)),
    (9, 10, 11): ((5, 8), (25, 35)),
}
NORTH_SEA = builders.theatre(start="1915-01-01T00:00")


def turns_of_weather(theatre, seed, turns, opening=None):
    weather, dice = [opening or builders.weather(Weather.MIST)], Dice(seed)
    for turn in range(1, turns + 1):
        weather += set_weather(theatre, dice, SetWeatherRequest(minute=turn * TURN_MIN, weather=weather[-1:])).weather
    return weather[1:]


def with_regions(**storminess_pct):
    setting = Setting.FromString(NORTH_SEA.stored)
    for name, pct in storminess_pct.items():
        setting.regions.add(name=name, storminess_pct=pct)
    return Theatre(setting.SerializeToString())


def in_region(name):
    return Weather(region=name, state=Weather.FOG, wind_force=3, visibility_yd=16_000)


def pct(weather, condition):
    return 100 * sum(map(condition, weather)) / len(weather)


@pytest.fixture(scope="module")
def years():
    """Five years on end."""
    return turns_of_weather(NORTH_SEA, "climate", 5 * YEAR_TURNS)


@pytest.mark.parametrize(
    ("state", "visibility_yd"),
    [("CLEAR", 32_000), ("MIST", 24_000), ("FOG", 16_000), ("SQUALL", 16_000), ("STORM", 16_000), ("GALE", 8_000)],
)
def test_the_opening_weather_stands_and_gains_its_visibility(state, visibility_yd):
    request = SetWeatherRequest(
        basis=Basis(setting_digest=NORTH_SEA.digest, setting=NORTH_SEA.setting, seed="s"),
        weather=[builders.weather(state, wind_force=5, wind_from_deg=45, visibility_yd=0)],
    )
    response = SetWeatherResponse.FromString(SERVICE.answer("SetWeather", request.SerializeToString()))
    assert list(response.weather) == [builders.weather(state, 5, 45, visibility_yd)]
    assert [(event.kind, len(event.rolls)) for event in response.outcome.events] == [(Event.WEATHER_SET, 0)]


def test_a_scenario_may_open_in_thick_fog():
    thick = builders.weather(Weather.FOG, visibility_yd=1_000)
    assert list(set_weather(NORTH_SEA, Dice("s"), SetWeatherRequest(weather=[thick])).weather) == [thick]


def test_each_region_has_its_own_dice_and_its_own_event_and_nobody_is_told():
    theatre, dice = with_regions(North=100, South=100), Dice("s")
    both = set_weather(theatre, dice, SetWeatherRequest(minute=240, weather=[in_region("North"), in_region("South")]))
    alone = set_weather(theatre, dice, SetWeatherRequest(minute=240, weather=[in_region("South")]))
    north, south = both.outcome.events
    assert south == alone.outcome.events[0]
    assert (north.rolls[0].key, south.rolls[0].key) == ("weather|2|North", "weather|2|South")
    assert all(roll.result == dice.roll(roll.sides, roll.key).result for roll in north.rolls)
    assert north.summary == f"North: {describe(both.weather[0])}."
    assert not both.outcome.observations


def test_the_weather_moves_one_step_at_most(years):
    assert {after.state - before.state for before, after in pairwise(years)} == {-1, 0, 1}


def test_visibility_is_under_twenty_kilometres_about_half_the_time(years):
    assert 45 <= pct(years, lambda weather: weather.visibility_yd < TWENTY_KM_YD) <= 55


def test_thick_fog_is_an_occasional_form_of_fog(years):
    assert 2 <= pct(years, lambda weather: weather.visibility_yd == 1_000) <= 5
    assert {weather.state for weather in years if weather.visibility_yd == 1_000} == {Weather.FOG}


def seasons_of(years):
    seasons = defaultdict(list)
    for turn, weather in enumerate(years, 1):
        seasons[NORTH_SEA.clock(turn * TURN_MIN).month].append(weather)
    return {months: [weather for month in months for weather in seasons[month]] for months in HARD_WEATHER}


def test_winter_has_several_times_the_gales_of_summer(years):
    winter, _, summer, _ = (pct(each, lambda weather: weather.wind_force >= 8) for each in seasons_of(years).values())
    assert winter > 4 * summer


@pytest.mark.parametrize("months", HARD_WEATHER)
def test_each_seasons_chances_settle_to_its_share_of_hard_weather(months):
    """Worked exactly, since a few years of dice stray by more than the width of these ranges."""
    (season,) = {climate.season_of(date(1915, month, 1)) for month in months}
    steps = np.zeros((8, 8))
    for state in range(Weather.CLEAR, Weather.GALE + 1):
        improves, worsens = climate.chances(NORTH_SEA.house["weather"], season, 100, state)
        steps[state, state - 1 : state + 2] = improves, 1 - improves - worsens, worsens
    settled_pct = 100 * np.linalg.matrix_power(steps, 540)[Weather.CLEAR]
    gale_pct, strong_wind_pct = HARD_WEATHER[months]
    assert gale_pct[0] <= settled_pct[Weather.GALE] <= gale_pct[1]
    assert strong_wind_pct[0] <= settled_pct[Weather.SQUALL :].sum() <= strong_wind_pct[1]


@pytest.mark.soak
def test_hard_weather_follows_the_seasons_over_sixty_years():
    for months, season in seasons_of(turns_of_weather(NORTH_SEA, "climate", 60 * YEAR_TURNS)).items():
        gale_pct, strong_wind_pct = HARD_WEATHER[months]
        assert gale_pct[0] <= pct(season, lambda weather: weather.wind_force >= 8) <= gale_pct[1]
        assert strong_wind_pct[0] <= pct(season, lambda weather: weather.wind_force >= 6) <= strong_wind_pct[1]


def test_spells_last(years):
    def mean_spell_hours(key):
        spells = [len(list(spell)) for kept, spell in groupby(years, key) if kept]
        return 4 * sum(spells) / len(spells)

    assert 12 <= mean_spell_hours(lambda weather: weather.state) <= 24
    assert 24 <= mean_spell_hours(lambda weather: weather.state >= Weather.SQUALL) <= 72
    assert 6 <= mean_spell_hours(lambda weather: weather.visibility_yd == 1_000) <= 12


def test_the_wind_veers_and_backs_and_prevails_from_the_west(years):
    shifts = [turn_deg(before.wind_from_deg, after.wind_from_deg) for before, after in pairwise(years)]
    assert (min(shifts), max(shifts)) == (-50, 50)
    quarters = Counter(compass(weather.wind_from_deg) for weather in years)
    assert len(quarters) == 8
    assert quarters.most_common(1)[0][0] == "west"
    assert quarters["west"] > 3 * quarters["east"]


def test_the_wind_fits_the_weather(years):
    for weather in years:
        assert (weather.wind_force >= 8) == (weather.state == Weather.GALE)
        assert (weather.wind_force >= 6) == (weather.state >= Weather.SQUALL)
        assert weather.wind_force <= 2 or weather.visibility_yd > 1_000


def test_a_sheltered_sea_has_less_hard_weather():
    theatre = with_regions(Pond=0, Baltic=50, Ocean=200)
    hard = [
        pct(turns_of_weather(theatre, "s", YEAR_TURNS // 2, in_region(name)), lambda each: each.state >= Weather.SQUALL)
        for name in ("Pond", "Baltic", "Ocean")
    ]
    assert 0 == hard[0] < hard[1] < hard[2] / 2


def test_a_gale_blows_itself_out_in_a_season_that_has_none():
    theatre = builders.theatre(house={"weather": {"spring_hard_pct": 0}})
    states = [each.state for each in turns_of_weather(theatre, "s", 200, builders.weather(Weather.GALE, 8))]
    assert max(states[100:]) == Weather.FOG


def test_a_scenario_may_fix_the_weather():
    theatre = builders.theatre(house={"weather": {"change_pct": 0}})
    assert {weather.state for weather in turns_of_weather(theatre, "s", 100)} == {Weather.MIST}


@pytest.mark.parametrize(
    ("weather", "words"),
    [
        ((Weather.MIST, 3, 225, 24_000), "Mist, wind south-west force 3, sea smooth, visibility 12 miles"),
        ((Weather.FOG, 0, 90, 1_000), "Thick fog, calm, sea smooth, visibility 1,000 yards"),
        ((Weather.GALE, 10, 350, 8_000), "Gale, wind north force 10, sea heavy, visibility 4 miles"),
    ],
)
def test_the_weather_in_words(weather, words):
    assert describe(builders.weather(*weather)) == words


def test_case_p14_the_sea_follows_the_wind():
    given, expect = case("P.14")
    assert sea_of(builders.weather(wind_force=given.wind_force)).name.lower() == expect.expected["sea"]
