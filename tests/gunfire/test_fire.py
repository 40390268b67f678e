"""Which guns fire, what they spend, and what the dice add."""

import random
import statistics

import pytest

from flagplot.engine.v1.gunfire_pb2 import FireRequest, FireResponse
from flagplot.gunfire.fire import fire
from flagplot.gunfire.hits import HITS_SIDES, hits_rolled
from flagplot.sea.dice import Dice
from tests.builders import BATTLESHIP, CRUISER, DESTROYER
from tests.gunfire.firing_range import BOOK, TWO_BATTERIES, Range, duel

PLAIN_HITS = BOOK | dict(rolled=1, magazine_pct=0, steering_pct=0, waterline_pct=0, fire_pct=0, pass_through_pct=0)


@pytest.mark.parametrize(("course_deg", "guns"), [(0, 5), (60, 5), (61, 3), (270, 3), (180, 5)])
def test_fewer_guns_bear_ahead_and_astern(course_deg, guns):
    assert duel(lion=dict(of=CRUISER, course_deg=course_deg)).move("Lion>Roon").guns() == [guns]


def test_a_cruiser_engaged_on_both_sides_uses_every_gun():
    sea = duel(lion=dict(of=CRUISER)).place("Rook", -12_000)
    assert sea.move("Lion>Roon", "Lion>Rook").guns() == [4, 4]


@pytest.mark.parametrize(
    ("sea", "order"),
    [
        (duel(22_001), "Lion>Roon"),
        (duel(visibility_yd=11_999), "Lion>Roon"),
        (duel(), "Lion>Nobody"),
        (duel(), "Lion.1>Roon"),
        (duel(), "Tiger>Roon"),
    ],
)
def test_an_order_that_cannot_be_carried_out_fires_nothing(sea, order):
    assert sea.move(order).reply == FireResponse()


def test_a_fleet_cannot_fire_the_enemys_guns():
    sea = duel().place("Rook", 6_000, 6_000)
    request = sea.request("Lion>Roon")
    request.orders[0].fire[0].ship = sea.id("Rook")
    assert fire(sea.theatre, Dice("seed"), request) == FireResponse()


def test_the_last_rounds_do_their_share_of_the_damage_and_then_the_guns_are_silent():
    full, sea = duel().move("Lion>Roon"), duel()
    sea.ships["Lion"].rounds[0] = 10
    last = sea.move("Lion>Roon")
    assert last.rounds() == 10
    assert last.damage("Roon") == pytest.approx(full.damage("Roon") * 10 / full.rounds(), rel=0.04)
    sea.ships["Lion"].rounds[0] = 0
    assert not sea.move("Lion>Roon").events


@pytest.mark.parametrize("rounds", [1, 3, 20])
def test_a_divided_battery_fires_no_more_than_it_has(rounds):
    sea = duel().place("Rook", 12_000, 3_000)
    sea.ships["Lion"].rounds[0] = rounds
    assert sea.move("Lion>Roon", "Lion>Rook").rounds() == rounds


def test_a_ship_whose_turn_silences_her_guns_spends_nothing():
    move = duel(lion=dict(of=CRUISER, from_course_deg=180), wind_force=4).move("Lion>Roon")
    assert (move.rounds(), move.damage("Roon")) == (0, 0)
    assert move.events[0].summary == "Lion cannot get a round off at Roon, 12,000 yards."


def test_the_battle_scale_is_labelled_a_house_rule_and_saves_shells():
    book = duel().move("Lion>Roon")
    battle = duel(house=dict(rolled=0, battle_rounds=0.5, battle_hits=0.75, battle_damage=0.8)).move("Lion>Roon")
    # It is 1915, a twenty-sixth of the way from the figures of 1914 to those of 1940, and her belt keeps the shell out.
    rounds, hits = 0.5 * (0.38 + 0.32 / 26), 0.75 * (0.48 + 0.07 / 26)
    assert battle.working()["House rule: battle scale"] == f"x{rounds * hits * 0.8:.3g}"
    assert battle.damage("Roon") == pytest.approx(book.damage("Roon") * rounds * hits * 0.8, abs=0.001)
    assert battle.rounds() == pytest.approx(book.rounds() * rounds, abs=1)


@pytest.mark.parametrize(("rounds", "expected"), [(28, 1.35), (60, 50), (3, 0.01), (5, 5), (900, 400)])
def test_the_die_for_hits_is_read_against_the_binomial_distribution(rounds, expected):
    step = HITS_SIDES // 1_000
    hits = [hits_rolled(rounds, expected, result) for result in range(step // 2, HITS_SIDES, step)]
    assert hits == sorted(hits)
    assert statistics.fmean(hits) == pytest.approx(expected, rel=0.002, abs=0.002)
    assert statistics.pvariance(hits) == pytest.approx(expected * (1 - expected / rounds), rel=0.02)


def test_rolled_hits_average_the_books_figure():
    sea = duel(house=PLAIN_HITS)
    sea.move("Lion>Roon")
    rolled = [sea.move("Lion>Roon").damage("Roon") for _ in range(1, 80)]
    book = duel()
    book.move("Lion>Roon")
    assert len(set(rolled)) > 4
    # About 4.6 hits a move, so the standard error over 79 moves is 5 per cent.
    assert statistics.fmean(rolled) == pytest.approx(book.move("Lion>Roon").damage("Roon"), rel=0.15)


def hits_at_close_range(firer, target, **odds):
    sea = duel(2_000, dict(of=firer), dict(of=target), house=PLAIN_HITS | odds)
    return [hit for _ in range(10) for hit in sea.move("Lion>Roon").reply.hits]


def test_only_a_heavy_shell_that_penetrates_can_reach_a_magazine():
    strong = dict(magazine_pct=25)
    sea = duel(2_000, house=PLAIN_HITS | strong)
    assert sea.move("Lion>Roon").events[0].summary.endswith("and she blows up.")
    assert all(hit.above_water_millihits >= 14_000 for hit in hits_at_close_range(BATTLESHIP, BATTLESHIP, **strong))
    assert hits_at_close_range(CRUISER, CRUISER, **strong) == hits_at_close_range(CRUISER, CRUISER)
    end_on = duel(2_000, roon=dict(course_deg=90), house=PLAIN_HITS | strong).move("Lion>Roon")
    assert 0 < end_on.damage("Roon") < 14


def test_hits_on_the_waterline_flood_her_and_add_nothing_to_the_sum():
    plain, hits = hits_at_close_range(CRUISER, CRUISER), hits_at_close_range(CRUISER, CRUISER, waterline_pct=20)
    flooding = sum(hit.under_water_millihits for hit in hits)
    total = flooding + sum(hit.above_water_millihits for hit in hits)
    assert total == sum(hit.above_water_millihits for hit in plain)
    assert flooding / total == pytest.approx(0.2, abs=0.05)


def test_a_hit_may_jam_the_steering():
    assert any(hit.steering_jammed for hit in hits_at_close_range(CRUISER, CRUISER, steering_pct=10))
    assert not any(hit.steering_jammed for hit in hits_at_close_range(CRUISER, CRUISER))


def test_one_ships_fire_does_not_shift_anothers_dice():
    def lions_rolls(*orders):
        move = duel(house={}).place("Ajax", 0, 9_000).place("Rook", 12_000, 9_000).move(*orders)
        return [list(event.rolls) for event in move.events if event.subjects[0] == "blue/Lion"]

    assert lions_rolls("Lion>Roon") == lions_rolls("Ajax>Rook", "Lion>Roon") != [[]]


def melee(rng):
    sea, orders = Range(house={}, wind_force=4), []
    names = [f"{side}{number}" for side in "BR" for number in range(12)]
    for name in names:
        sea.place(
            name,
            rng.randrange(2_500) + 5_000 * name.startswith("R"),
            rng.randrange(2_500),
            of=rng.choice([TWO_BATTERIES, CRUISER, DESTROYER]),
            course_deg=rng.choice([0, 0, 45, 180]),
            speed_kt=18,
            damage_pct=rng.choice([0, 30, 70]),
        )
        enemies = [other for other in names if other[0] != name[0]]
        orders += [f"{name}.{battery}>{rng.choice(enemies)}" for battery in (0, 0, 0, 1)]
    return sea, orders


def shuffled(request, rng):
    request = FireRequest.FromString(request.SerializeToString())
    battle = request.battle
    lists = [request.fleets, request.orders, battle.hulls, battle.tracks, battle.layings]
    for items in lists + [fleet.ships for fleet in request.fleets]:
        items.sort(key=lambda _: rng.random())
    return request


@pytest.mark.parametrize("seed", range(5))
def test_the_order_in_which_anything_is_listed_changes_nothing(seed):
    rng = random.Random(seed)
    sea, orders = melee(rng)
    sea.move(*rng.sample(orders, 60))
    request = sea.request(*orders)
    reply = fire(sea.theatre, Dice("seed"), request)
    assert len(reply.hits) > 10
    other = shuffled(request, rng)
    assert other != request
    assert fire(sea.theatre, Dice("seed"), other) == reply


def test_mirrored_ships_fire_together_and_alike():
    move = duel(3_000, roon=dict(course_deg=180)).move("Lion>Roon", "Roon>Lion")
    assert move.damage("Lion") == move.damage("Roon") > 14
