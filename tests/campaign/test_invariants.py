"""The invariants hold under each set of rules, whatever is ordered."""

import random

import pytest

from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.orders_pb2 import FleetOrder
from flagplot.rules.names import name_of
from flagplot.sea.units import MOVE_MIN, TURN_MIN
from tests.campaign.game import Game, fleet, scenario
from tests.campaign.invariants import check_every_step

RULES = {
    "ncc": {},
    "timed": {"signals": "timed"},
    "nw": {"rules": "nw"},
    "steaming": {"steaming": True},
}
ZONES = [f"{row}{column}" for row in "BCDE" for column in range(3, 10)]


def forces(side, port, zone):
    return {
        "Line": fleet(
            port, Battleship=f"{side} One, {side} Two", Destroyer=f"{side} D1, {side} D2", leader=f"{side} Admiral"
        ),
        "Scouts": fleet(zone, Battlecruiser=f"{side} Three", Cruiser=f"{side} Four", Destroyer=f"{side} D3"),
        "Train": fleet(zone, Collier=f"{side} C", Oiler=f"{side} O", Minelayer=f"{side} M", Sweeper=f"{side} S"),
    }


def campaign(rules, seed, turns=24):
    mines = {"minefields": [{"sides": "C6/C7 E6/E7", "mines": 4_000}]}
    house = {"weather": {"change_pct": 35}, "contact": {"needed": 3}}
    return Game(
        scenario(
            forces("Blue", "Westhaven", "D4"),
            forces("Red", "Easthaven", "D8"),
            mines,
            mines,
            house=house,
            turns=turns,
            **RULES[rules],
        ),
        seed,
    )


def any_order(game, seat, dice):
    """Whatever a wayward player might type, less the lines that come back."""
    lines = []
    for force in game.picture(seat).forces:
        others = [name_of(each.fleet.id) for each in game.picture(seat).forces]
        ship, zone = name_of(dice.choice(force.fleet.ships).id), dice.choice(ZONES)
        clauses = [
            *(f"{pace} {dice.choice(ZONES)}" for pace in ("fast", "cruise", "cruise")),
            *(
                "wait 2",
                "refuel",
                "pursue",
                "wireless silence",
                "use wireless",
                "never run",
                "avoid",
                "engage",
                "press on",
            ),
            *(f"detach {ship}", f"join {dice.choice(others)}", f"escort {dice.choice(others)}", "abort"),
            *(f"{task} {zone}/{zone[0]}{int(zone[1:]) + 1}" for task in ("lay mines", "sweep")),
        ]
        for _ in range(3):
            line = f"{name_of(force.fleet.id)}: {', '.join(dice.sample(clauses, dice.randint(1, 4)))}"
            if dice.random() < 0.5 and not game.check("\n".join([*lines, line]), seat).faults:
                lines.append(line)
                break
    return "\n".join(lines)


def play_waywardly(game, seed):
    dice = random.Random(seed)
    while not game.world.HasField("result"):
        for seat in game.open:
            game.order(any_order(game, seat, dice), seat)
        game.step()
    return game


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("seed", [1, *(pytest.param(n, marks=pytest.mark.soak) for n in range(2, 26))])
def test_no_ship_crosses_land_outruns_her_speed_gains_fuel_from_nowhere_or_acts_after_sinking(rules, seed):
    game = play_waywardly(campaign(rules, seed), seed)
    assert game.happened(Event.ZONE_ENTERED)
    check_every_step(game)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("seed", range(3))
def test_it_makes_no_difference_how_turns_are_cut_into_steps(rules, seed):
    """An order on its way to nobody stops the clock when it arrives, and does nothing else."""

    def played(cuts):
        game, dice = campaign(rules, seed, turns=12), random.Random(seed)
        for minute in cuts:
            game.world.signals.add(to_station="blue/Nobody", delivery_minute=minute, order=FleetOrder())
        return play_waywardly(game, dice.random())

    whole = played([])
    cut = played(random.Random(seed).sample(range(MOVE_MIN, 12 * TURN_MIN, MOVE_MIN), 30))
    assert len(cut.steps) > len(whole.steps)
    assert cut.world == whole.world
    assert cut.reports == whole.reports
    assert cut.windows == whole.windows
    assert [cut.picture(seat) for seat in ("blue", "red")] == [whole.picture(seat) for seat in ("blue", "red")]
