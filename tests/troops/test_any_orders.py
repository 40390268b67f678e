"""Whatever troops are ordered to do, the game goes on and no man is made."""

import random

import pytest

from flagplot.rules.names import side_of
from tests.campaign.game import Game, fleet
from tests.troops.island import ISLAND, island

PLACES = ("Quay", "Cove", "Cape")
# Red has nothing but the island, with his headquarters on it.
CHART = {**ISLAND, "ports": {name: port for name, port in ISLAND["ports"].items() if not name.startswith("East")}}
RED = {
    "seats": {"red": {"title": "Red", "post": {"name": "Residency", "port": "Quay"}}},
    "troops": {"Garrison": {"at": "Quay", "men": 900}, "Reserve": {"at": "Cape", "men": 4_000, "entrenched": False}},
    "batteries": {"Fort": {"place": "Quay", "gun": "6-inch Mk VII", "guns": 2}},
    "objectives": [{"hold": "Quay", "points": 100}],
}


def men_of(world, side):
    afloat = sum(e.men for each in world.fleets for s in each.ships for e in s.embarked if side_of(s.id) == side)
    return afloat + sum(each.men for each in world.ashore.troops if side_of(each.id) == side)


def any_lines(draw):
    def errand():
        return draw.choice(["march to {}", "assault {}", "assault {}", "assault {} with guns"]).format(
            draw.choice(PLACES)
        )

    bodies = draw.sample(["Marines", "Marines 2", "Garrison", "Reserve"], 3)
    return [
        *(f"{name}: {errand()}, {draw.choice([errand(), 'hold'])}" for name in bodies),
        *draw.sample(
            [
                f"Convoy: unload at {draw.choice(PLACES)}, wait 9",
                f"Guns: bombard {draw.choice(PLACES)}, wait 3",
                f"Guns: {draw.choice(PLACES)}",
                f"Port: wait 2, {draw.choice(PLACES)}",
            ],
            2,
        ),
        "Wake: 1 turn",
    ]


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(12))
def test_any_orders_to_troops(seed):
    rules = [dict(signals="shared"), dict(signals="timed"), dict(rules="nw")][seed % 3]
    red = {"Port": fleet("Quay", Cruiser="Hope")}
    game, draw = Game(island(9_000, red=red, red_side=RED, chart=CHART, turns=20, **rules), seed), random.Random(seed)
    game.automatic = ["red"] if seed % 4 == 3 else []
    while not game.world.HasField("result"):
        before = [men_of(game.world, side) for side in ("blue", "red")]
        for seat in (each for each in game.open if each not in game.automatic):
            game.order(game.check("\n".join(any_lines(draw)), seat).read_back, seat)
        game.step()
        assert all(men_of(game.world, side) <= men for side, men in zip(("blue", "red"), before, strict=True))
        assert all(
            game.theatre.as_held(game.world.ashore.captures).owner_of(each.port) == side_of(each.id)
            for each in game.world.fleets
            if each.port
        )
    assert game.world.ashore.captures
