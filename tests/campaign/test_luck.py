"""Every event gives its working, and what the dice were expected to give is stored beside what they gave."""

import math
from collections import defaultdict

import pytest

from flagplot.engine.v1.events_pb2 import Event
from flagplot.rules import luck
from flagplot.sea.dice import Dice
from tests.campaign.game import Game, fleet, scenario


def test_an_expectation_is_binomial():
    shoot = luck.of_shells("blue/Lion", 13.5, rounds=20, expected=1.0, hits=3, millihits=900)
    assert (shoot.side, shoot.matter, shoot.came) == ("blue", "hits by heavy guns", 3)
    assert (shoot.expected_millionths, shoot.variance_millionths) == (1_000_000, 950_000)  # 20 x 0.05 x 0.95
    assert luck.share(lambda first, second: first + second == 12, 6, 6) == 1 / 36


def test_a_chance_says_what_it_needed():
    happened, roll = Dice("s").chance(0.15, "morale")
    assert (roll.at_most, roll.sides, happened) == (1_500, 10_000, roll.result <= 1_500)


def test_a_contact_roll_keeps_its_odds():
    """Two ships are few (-1), and one is out to intercept (+1), so a 5 is needed: one chance in three."""
    blue, red = {"Scout": fleet("C5", Cruiser="Ajax")}, {"Raider": fleet("C6", Cruiser="Emden")}
    game = Game(scenario(blue, red, house={"contact": {"needed": 5, "few_ships": -1, "intercept": 1}}))
    game.order("Scout: intercept, C6, wait 1").order("Raider: intercept, wait 2", "red").play()
    (met,) = [each for each in game.events if each.kind in (Event.CONTACT_MADE, Event.CONTACT_MISSED)]
    (odds,) = met.expectations
    assert (odds.expected_millionths, odds.came) == (333_333, met.rolls[0].result >= 5)


@pytest.mark.soak
def test_every_event_has_its_working_and_the_dice_give_what_is_expected_of_them():
    games = [("scarborough-1914", seed) for seed in range(1, 5)] + [("north-sea-1915", 1), ("norway-convoy-1917", 1)]
    sums = defaultdict(lambda: [0, 0])
    for name, seed in games:
        for event in Game(name, seed, automatic=("britain", "germany")).finish().events:
            assert event.rule, event
            assert event.terms, event
            for each in event.expectations:
                sums[each.matter][0] += each.came - each.expected_millionths / luck.MILLIONTHS
                sums[each.matter][1] += each.variance_millionths / luck.MILLIONTHS
    assert len(sums) > 10
    assert {matter: over for matter, (over, variance) in sums.items() if abs(over) > 1 + 4 * math.sqrt(variance)} == {}
