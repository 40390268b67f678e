"""The battle setting: era, crew, shell and flash protection, in play, in a scenario and in the calculator."""

import pytest

from flagplot.app.complaint import Complaint
from flagplot.engine.v1.classes_pb2 import Ratings
from flagplot.rules import luck
from flagplot.rules.names import name_of
from flagplot.rules.theatre import Theatre
from flagplot.scenario import loading
from tests.builders import DESTROYER
from tests.gunfire.firing_range import duel
from tests.gunfire.test_calc import calc

GUN = dict(calibre_in=12, shell_lb=870, muzzle_fps=2_700, guns=8, range_yd=9_000)
AVERAGES = dict(rolled=0)


def shoot(**facts):
    return calc("gunfire", GUN | facts)


def rated(sea, name, **ratings):
    sea.ships[name].ratings.CopyFrom(Ratings(**ratings))
    return sea


def moves(sea, count=300):
    return [sea.move("Lion>Roon", seed=str(seed)) for seed in range(count) if not setattr(sea, "minute", 720)]


@pytest.mark.parametrize(
    ("year", "rounds", "hits"), [(1904, 0.2, 0.36), (1909, 0.29, 0.42), (1914, 0.38, 0.48), (1945, 0.7, 0.55)]
)
def test_the_year_sets_the_rate_of_fire_and_the_share_that_hit(year, rounds, hits):
    book, battle = shoot(), shoot(year=year)
    assert (book["assumed"]["setting"], battle["assumed"]["setting"]) == ("war-college", "battle")
    assert battle["rounds"] == pytest.approx(book["rounds"] * rounds)
    assert battle["hit_chance"] == pytest.approx(book["hit_chance"] * hits)


@pytest.mark.parametrize(
    ("facts", "times"),
    [
        (dict(crew="poor"), 0.5),
        (dict(crew="Crack"), 1.5),
        (dict(target_damage_pct=45), 1.6),
        (dict(fire_control_year=1904), 0.36 / 0.48),
        (dict(setting="war-college"), 1 / 0.48),
    ],
)
def test_what_changes_a_rounds_chance(facts, times):
    assert shoot(year=1914, **facts)["hit_chance"] == pytest.approx(shoot(year=1914)["hit_chance"] * times)


def test_hits_fall_as_the_square_beyond_the_range_of_good_spotting():
    assert shoot(year=1904, range_yd=18_000)["hit_chance"] == pytest.approx(
        shoot(range_yd=18_000)["hit_chance"] * 0.36 / 4
    )


def test_poor_shell_fails_on_thick_plate_and_not_on_thin():
    def harm(belt_in):
        answer = shoot(shell_quality="poor", target_belt_in=belt_in, target_deck_in=3)
        return answer["inflicted_hits"] / answer["shell_hits"]

    assert harm(4) == pytest.approx(0.6 * 0.65)
    assert harm(6) == pytest.approx(0.6 * (0.4 * 0.65 + 0.6 * 0.3))


@pytest.mark.parametrize(
    ("target", "value"),
    [
        (dict(target_size="destroyer"), 0.06),
        (dict(target_tons=1_000), 0.06),
        # NWC A-2(b): of submarine size.
        (dict(target_tons=120), 0.43),
        (dict(target_tons=800, target_type="submarine"), 0.43),
    ],
)
def test_a_four_inch_hit_is_worth_more_on_a_submarine_or_a_boat_than_on_a_destroyer(target, value):
    answer = calc("gunfire", dict(calibre_in=4, guns=3, range_yd=3_000) | target)
    assert answer["inflicted_hits"] / answer["shell_hits"] == pytest.approx(value)


def test_the_hits_that_sink_a_ship_are_her_life_over_the_harm_of_each():
    emden = dict(calibre_in=6, guns=5, range_yd=7_000, target_tons=3_600, target_type="light cruiser")
    book = calc("gunfire", emden)
    assert (book["target_life_hits"], book["hits_to_sink"]) == pytest.approx((2.37, 2.37 / 0.15))
    # Half of the ninth tenth is left, at 64% less harm, and all of the last, at 72% less.
    wreck = calc("gunfire", emden | dict(year=1914, target_damage_pct=85))
    assert wreck["hits_to_sink"] == pytest.approx(2.37 / (0.15 * 0.6) * (0.05 / 0.36 + 0.1 / 0.28))


@pytest.mark.parametrize("year", [1890, 1905, 1916, 1941])
@pytest.mark.parametrize("calibre_in", [3, 6, 8, 12, 18])
def test_any_gun_hits_less_as_the_range_opens(year, calibre_in):
    facts = dict(calibre_in=calibre_in, guns=1, year=year, gun_range_yd=26_000)
    chances = [calc("gunfire", facts | dict(range_yd=yd))["hit_chance"] for yd in (1_000, 4_000, 12_000, 26_000)]
    assert 0.9 > chances[0] > chances[1] > chances[2] > chances[3] > 0
    assert chances[3] < 0.02


@pytest.mark.parametrize(
    ("facts", "words"),
    [
        (GUN | dict(gun="12-pounder"), "Give either calibre_in, shell_lb and muzzle_fps or gun"),
        (dict(guns=2, range_yd=900), "gun is needed, or else calibre_in"),
        (GUN | dict(gun_range_yd=8_000), "The gun reaches 8,000 yards"),
        (GUN | dict(target_type="destroyer"), "target_tons is needed"),
        (GUN | dict(year=16), "year should be greater than or equal to 1850"),
        (GUN | dict(setting="book"), '"war-college" or "battle"'),
        (GUN | dict(target_tons=9_000, target_size="small"), "Give either target_size or target_tons"),
    ],
)
def test_the_calculator_says_what_is_wrong(facts, words):
    with pytest.raises(Complaint, match=words):
        calc("gunfire", facts)


def test_the_calculator_and_the_worker_agree_and_the_working_names_each_rating():
    sea = duel(5_000, roon=dict(damage_pct=30), house=AVERAGES)
    rated(sea, "Lion", fire_control_year=1910, crew=Ratings.GOOD, shell_quality=Ratings.POOR)
    move = rated(sea, "Roon", flash_protection=Ratings.POOR).move("Lion>Roon")
    answer = shoot(
        **dict(range_yd=5_000, gun_range_yd=22_000, target_belt_in=11, target_deck_in=2, enemy_fire="none"),
        **dict(fire_control_year=1910, crew="good", shell_quality="poor", target_damage_pct=30),
    )
    assert move.damage("Roon") == pytest.approx(answer["inflicted_hits"], abs=0.001)
    labels = {term.label for term in move.events[0].terms if term.rule == "House rule: battle scale"}
    assert {"fire control of 1910", "good crew", "poor shell", "poor flash protection"} <= labels


def test_the_dice_fail_shells_and_reach_magazines_as_the_ratings_say():
    sea = rated(duel(5_000, house={}), "Lion", shell_quality=Ratings.POOR)
    events = [move.events[0] for move in moves(rated(sea, "Roon", flash_protection=Ratings.POOR))]
    hits, told = sum(map(luck.shell_hits, events)), [term.value for event in events for term in event.terms]
    assert told.count("shell fails") / hits == pytest.approx(0.6, abs=0.05)
    assert told.count("magazine") / hits == pytest.approx(0.4 * 6 * 0.02, abs=0.02)


def test_a_hit_may_wreck_a_destroyers_engines_but_not_a_battleships():
    def stopped(**roon):
        return sum(hit.port_shaft for move in moves(duel(2_000, roon=roon, house={}), 20) for hit in move.reply.hits)

    assert stopped(of=DESTROYER) > 0 == stopped()


def test_those_who_fire_remember_nothing_that_betrays_the_targets_ratings():
    plain = duel(house=AVERAGES).move("Lion>Roon")
    frail = rated(duel(house=AVERAGES), "Roon", crew=Ratings.POOR, flash_protection=Ratings.POOR).move("Lion>Roon")
    assert (frail.reply.layings, frail.reply.outcome.observations) == (plain.reply.layings, [])


def falklands(old="", new=""):
    text = loading.bundled_text("falklands-1914")
    assert old in text
    return loading.read(text.replace(old, new, 1), "falklands")


def test_the_narrowest_rating_holds_and_none_but_a_classs_is_in_the_public_setting():
    stated = """\
    crew: poor
    shell_quality: good
    fleets:
      Sturdee:
        fire_control_year: 1910
        ratings: {Cruisers: {crew: good}, kent: {crew: Crack}}
"""
    opening = falklands("    fleets:\n      Sturdee:\n", stated)
    ratings = {name_of(ship.id): ship.ratings for ship in opening.world.fleets[0].ships}
    assert [ratings[name].crew for name in ("Glasgow", "Cornwall", "Kent")] == [
        Ratings.POOR,
        Ratings.GOOD,
        Ratings.CRACK,
    ]
    assert [ratings[name].shell_quality for name in ("Glasgow", "Invincible")] == [Ratings.GOOD, Ratings.POOR]
    assert {each.fire_control_year for each in ratings.values()} == {1910}
    assert opening.setting == falklands().setting


def test_a_rating_for_no_such_ship_is_a_fault():
    with pytest.raises(loading.ScenarioError, match="Did you mean Armoured Cruisers"):
        falklands("Armoured Cruisers: {crew", "Armored Cruisers: {crew")


@pytest.mark.parametrize(("typed", "scale"), [("", 1), ("battle", 1), ("war-college", 0), ("War College", 0)])
def test_a_scenario_names_its_setting(typed, scale):
    setting = falklands("turns: 4", f"turns: 4\ngunnery: {typed}").setting
    assert Theatre(setting.SerializeToString()).house["gunnery"]["battle_scale"] == scale


ROLLED = dict(rolled=1, battle_scale=0)


def shells_in(move):
    return [each for each in move.events[0].expectations if each.matter.startswith("hits ")]


def test_rounds_are_counted_once_for_luck_though_they_may_hit_two_ships():
    move = duel(house=ROLLED).place("Rival", 12_300).move("Lion>Roon")
    assert [each.tries for each in shells_in(move)] == [move.rounds(), 0]
    assert all(each.expected_millionths for each in shells_in(move))


def test_rounds_are_counted_for_luck_though_they_had_no_chance():
    """Opening fire at this range, and the target's turn and spurt, cost more than ten tenths."""
    move = duel(21_000, roon=dict(from_course_deg=90, speed_kt=24, from_speed_kt=10), house=ROLLED).move("Lion>Roon")
    assert [(each.tries, each.expected_millionths) for each in shells_in(move)] == [(move.rounds(), 0)]
