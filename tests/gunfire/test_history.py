"""The battle setting against history. The page on history gives the figures' sources, and the misses."""

import statistics

import pytest

from benchmarks.history import games
from benchmarks.history.actions import ACTIONS, COCOS, RUN_TO_THE_SOUTH
from benchmarks.history.comparing import SEEDS, compared, within
from benchmarks.history.others import OTHERS
from benchmarks.history.tables import hits_pct


@pytest.mark.parametrize("action", ACTIONS)
def test_a_few_seeds_of_each_action_come_near_history(action):
    # A count of ships lost needs more seeds than these to settle.
    large = [each for each in compared(action, 5) if not each.figure.detail and "lost" not in each.figure.label]
    assert len(large) >= 2
    assert [each.figure.label for each in large if not each.near] == []


def test_a_seed_fights_the_same_action_again_and_every_hit_made_is_taken():
    result = RUN_TO_THE_SOUTH.fight("1")
    assert result == RUN_TO_THE_SOUTH.fight("1") != RUN_TO_THE_SOUTH.fight("2")
    assert result.made.total() == result.taken.total() > 0


def test_damage_is_scored_so_that_emden_is_wrecked_and_her_fire_falls_away():
    result = COCOS.fight("1")
    assert (result.lost(["Emden"]), result.lost(["Sydney"])) == (1, 0)
    # Each has five guns on the broadside.
    assert result.rounds["Emden"] < 0.75 * result.rounds["Sydney"]


@pytest.mark.parametrize("other", [each for each in OTHERS if each.fitted], ids=lambda each: each.name)
def test_a_gun_a_range_and_a_year_give_the_hits_and_the_rate_of_fire_of_other_actions(other):
    pct, rate = other.model()
    assert within(pct, other.hits_pct, 3 if "uncertain" in other.name else 2)
    assert other.rate is None or within(rate, other.rate, 3)


def test_flotillas_that_meet_a_squadron_by_night_fire_and_sometimes_hit():
    attacks = [games.night_attack(seed) for seed in range(1, 7)]
    # Not every meeting gives them a shot.
    assert sum(attack.fired > 0 for attack in attacks) > len(attacks) / 2
    assert 3 <= hits_pct(attacks) <= 20


@pytest.mark.soak
def test_the_medians_are_near_history_and_three_quarters_of_it_is_inside_the_intervals():
    every = [each for action in ACTIONS for each in compared(action, SEEDS)]
    whole = [each for each in every if not each.figure.detail]
    assert [each.figure.label for each in whole if not each.near] == []
    assert statistics.mean(each.inside for each in whole) >= 0.75
    assert statistics.mean(each.inside for each in every) >= 0.75


@pytest.mark.soak
def test_night_attacks_hit_with_a_few_of_their_torpedoes():
    assert 3 <= hits_pct(games.night_attacks()) <= 20


@pytest.mark.soak
def test_the_automatic_captains_fight_a_jutland_like_the_real_one():
    jutlands = games.jutlands()
    assert 10 <= statistics.median(game.sunk.total() for game in jutlands) <= 50
    assert 3 <= hits_pct(jutlands) <= 20
