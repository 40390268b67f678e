"""What must hold at every step of any campaign, under each set of rules, whatever is ordered."""

import random

import pytest

from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.orders_pb2 import FleetOrder
from flagplot.rules.bunkers import SUPPLIES, bunker_tons
from flagplot.rules.names import name_of
from flagplot.sea.geometry import position, range_yd
from flagplot.sea.units import MOVE_MIN, TURN_MIN, YD_PER_KNOT_MOVE
from tests.campaign.game import Game, fleet, scenario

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


def ships_of(world):
    return {ship.id: (each, ship) for each in world.fleets for ship in each.ships}


def check_every_step(game):
    theatre, sunk, zones_this_turn = game.theatre, set(), {}
    for before, step in zip((each.world for each in game.steps), game.steps[1:], strict=False):
        after, was, now = step.world, ships_of(before), ships_of(step.world)
        assert len(now) == sum(len(each.ships) for each in after.fleets)
        assert now.keys() | {wreck.ship for wreck in after.wrecks} == was.keys() | sunk

        assert sunk.isdisjoint(
            event.subjects[0]
            for event in step.events
            if event.kind in (Event.GUNS_FIRED, Event.TORPEDOES_FIRED, Event.MINE_STRUCK, Event.SHIP_SUNK)
        ), "acts after sinking"
        assert sunk.isdisjoint({*now, *(hull.ship for battle in after.battles for hull in battle.hulls)})
        sunk = {wreck.ship for wreck in after.wrecks}

        for each in after.fleets:
            assert theatre.board.waters.afloat(each.at), "aground"
            for leg in each.legs:
                assert leg.to_zone in (leg.from_zone, *theatre.board.exits(leg.from_zone)), "crosses land"
                assert all(theatre.board.waters.clear(a, b) for a, b in zip(leg.path, leg.path[1:], strict=False)), (
                    "crosses land"
                )
        hulls = {hull.ship: hull for battle in before.battles for hull in battle.hulls}
        for hull in (hull for battle in after.battles for hull in battle.hulls if hull.ship in hulls):
            assert theatre.board.waters.afloat(hull), "aground"
            if was[hull.ship][0].pace == now[hull.ship][0].pace == Fleet.IN_ACTION:
                best_yd = theatre.class_of(now[hull.ship][1]).speed_kt * YD_PER_KNOT_MOVE
                assert range_yd(position(hulls[hull.ship]), hull) <= best_yd + 2, "outruns her speed"

        for event in (event for event in step.events if event.kind == Event.ZONE_ENTERED):
            for ship in (ship for each, ship in now.values() if each.id == event.subjects[0]):
                key = ship.id, (event.minute - 1) // TURN_MIN
                zones_this_turn[key] = zones_this_turn.get(key, 0) + 1
                assert zones_this_turn[key] * 8 <= max(8, theatre.class_of(ship).speed_kt), "outruns her speed"

        check_fuel(theatre, was, now)


def check_fuel(theatre, was, now):
    """At sea, no more is taken in than colliers and oilers give up."""
    gained = given = 0
    for ship_id, (each, ship) in now.items():
        built, earlier = theatre.class_of(ship), was[ship_id][1]
        assert 0 <= ship.fuel_min <= built.fuel_min
        if each.pace != Fleet.AT_ANCHOR:
            gained += max(0, ship.fuel_min - earlier.fuel_min) * bunker_tons(theatre, built) / built.fuel_min
            given += earlier.cargo_tons - ship.cargo_tons if built.type in SUPPLIES else 0
    given += sum(ship.cargo_tons for ship_id, (_, ship) in was.items() if ship_id not in now)
    assert gained <= given, "gains fuel from nowhere"


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("seed", [1, *(pytest.param(n, marks=pytest.mark.soak) for n in range(2, 26))])
def test_no_ship_crosses_land_outruns_her_speed_gains_fuel_from_nowhere_or_acts_after_sinking(rules, seed):
    game = play_waywardly(campaign(rules, seed), seed)
    assert game.happened(Event.ZONE_ENTERED)
    check_every_step(game)


@pytest.mark.soak
@pytest.mark.parametrize("name", ["scarborough-1914", "north-sea-1915", "norway-convoy-1917"])
def test_the_same_holds_on_the_real_coast(name):
    check_every_step(Game(name, automatic=("britain", "germany")).finish())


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
