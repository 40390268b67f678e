"""Whatever legal air orders are given, in changing weather, every plane is accounted for."""

import random

import pytest

from flagplot.engine.v1.events_pb2 import Event
from flagplot.rules.aviation import bases_in, squadrons_of
from flagplot.rules.names import name_of
from flagplot.sea.units import DAY_MIN
from tests.air.air_game import carrier, scenario, station
from tests.campaign.game import Game, fleet

EXTRAS = ("at dawn", "daily", "by night", "2 planes", "wireless silence", "at 1400", "for 2 hours", "9000 ft")


def campaign(seed, **rules):
    def side(zone, ship, port):
        fleets = {"Force": carrier(zone, ship=ship), "Screen": fleet(zone, Cruiser=f"{ship} 1, {ship} 2")}
        return fleets, station(port, L9=("Zeppelin", 1), Boats=("Floatplane", 3), Guard=("Fighter", 4))

    (blue, blue_side), (red, red_side) = side("C4", "Ark", "Westhaven"), side("E9", "Akagi", "Easthaven")
    house = {"weather": {"change_pct": 40}, "air_search": {}, "contact": {}}
    return Game(scenario(blue, red, house, 2, blue_side=blue_side, red_side=red_side, **rules), seed)


def any_orders(game, seat, dice):
    picture = game.picture(seat)
    places = [*game.theatre.board.zones, *game.theatre.board.ports, *(f"contact {c.number}" for c in picture.contacts)]
    lines = [f"{name}: {dice.choice(list(game.theatre.board.zones))}, wait 6" for name in ("Force", "Screen")]
    for _ in range(12):
        place = dice.choice(places[-12:] if dice.random() < 0.5 else places)
        tasks = [f"{verb} {place}" for verb in ("search", "shadow", "strike", "cover")]
        task = dice.choice([*tasks, "escort VT", "cover", "attend Screen", "stand down"])
        name = dice.choice(["VS", "VF", "VT", "L9", "Boats", "Guard"])
        lines.append(", ".join([f"{name}: {task}", *dice.sample(EXTRAS, dice.randrange(3))]))
    faulty = {fault.line for fault in game.check("\n".join(lines), seat).faults}
    return "\n".join(line for number, line in enumerate(lines, 1) if number not in faulty)


@pytest.mark.soak
@pytest.mark.parametrize("rules", [{}, {"rules": "nw"}, {"signals": "timed"}])
@pytest.mark.parametrize("seed", range(1, 4))
def test_any_air_orders_can_be_flown(seed, rules):
    game, dice = campaign(seed, **rules), random.Random(seed)
    while game.turn < 24 and not game.world.HasField("result"):
        for seat in [each for each, window in game.open.items() if not window.HasField("stop")]:
            game.order(any_orders(game, seat, dice), seat)
        game.step()
        aloft = [each for each in game.world.flights if each.planes]
        assert len({each.id for each in aloft}) == len(aloft)
        assert all(game.world.minute <= each.dry_minute + DAY_MIN // 8 for each in aloft)
        for _, squadron in squadrons_of(bases_in(game.world)):
            assert squadron.planes >= 0, name_of(squadron.id)
            assert all(game.world.minute <= each.dry_minute + DAY_MIN // 8 for each in squadron.sorties)
    assert len(game.happened(Event.FLIGHT_LANDED)) > 5
