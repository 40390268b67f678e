"""What the damage phase does to decks and hangars (NWC F-47, J-11, J-24)."""

import pytest

from flagplot.engine.v1.aircraft_pb2 import Crews, Sortie
from flagplot.engine.v1.battle_pb2 import Hit
from flagplot.engine.v1.chart_pb2 import Port
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.logistics_pb2 import SettleRequest
from flagplot.engine.v1.world_pb2 import Score, World
from flagplot.logistics.settling import settle
from flagplot.rules.deck.stowage import deck_words
from flagplot.sea.dice import Dice
from tests import builders
from tests.air import hangar

BASE = Port(name="Home", kind=Port.BASE, country="Blueland", zone="F6")
THEATRE = builders.theatre(
    classes=hangar.CLASSES, aircraft=hangar.MAKES, chart=builders.open_chart(ports=[BASE]), turns=200
)


class Carrier:
    def __init__(self, *consorts, seed="deck", **state):
        ship = builders.ship("blue/Ranger", hangar.CARRIER)
        hangar.embark(ship, "VS-1", planes=12, crews=Crews(establishment=12, crated=3))
        hangar.embark(ship, "VT-1", hangar.TORPEDO_PLANE, 8, crews=Crews(establishment=8, crated=2))
        fleet = builders.fleet("blue/Force", ship, builders.ship("blue/Consort"), *consorts, **state)
        scores = [Score(side=side) for side in THEATRE.sides]
        self.world = World(minute=3, fleets=[fleet], weather=[builders.weather()], scores=scores)
        self.dice, self.told = Dice(seed), ""

    @property
    def ship(self):
        return self.world.fleets[0].ships[0]

    @property
    def deck(self):
        return deck_words(THEATRE, self.ship)

    def settle(self, *hits):
        request = SettleRequest(world=self.world, from_minute=self.world.minute, hits=hits)
        settled = settle(THEATRE, self.dice, request)
        self.world = settled.world
        self.told += " ".join(each.news.text for each in settled.outcome.observations)
        return self

    def bombed(self, bomb_lb):
        return self.settle(Hit(ship="blue/Ranger", cause=Hit.BOMB, bomb_lb=bomb_lb, above_water_millihits=1))

    def turns_until(self, done):
        for turn in range(1, 200):
            self.world.minute = 240 * (self.world.minute // 240 + 1)
            if done(self.settle()):
                return turn
        return None


def test_a_heavy_bomb_wrecks_the_whole_deck_and_a_lighter_one_either_half():
    assert "Ranger: flight deck wrecked." in Carrier().bombed(1_000).told
    halves = {Carrier(seed=str(seed)).bombed(500).deck for seed in range(12)}
    assert halves == {"flight deck wrecked forward", "flight deck wrecked aft"}


def test_a_small_bomb_closes_the_deck_for_a_day_at_most():
    carrier = Carrier().bombed(100)
    assert "holed until" in carrier.deck
    assert carrier.turns_until(lambda each: each.deck == "flight deck patched") <= 7


@pytest.mark.parametrize(
    ("where", "bomb_lb", "days"), [("sea", 1_000, 20), ("sea", 500, 15), ("tender", 500, 10), ("base", 500, 7)]
)
def test_the_days_to_patch_a_deck(where, bomb_lb, days):
    tenders = [builders.ship("blue/Tender", hangar.SEAPLANE_CARRIER)] * (where == "tender")
    carrier = Carrier(*tenders, **(dict(port="Home", pace=Fleet.AT_ANCHOR) if where == "base" else {})).bombed(bomb_lb)
    assert carrier.turns_until(lambda each: each.deck == "flight deck patched") == 6 * days
    assert "flying will take twice as long" in carrier.told


def test_only_a_base_rebuilds_a_deck():
    carrier = Carrier(port="Home", pace=Fleet.AT_ANCHOR).bombed(500)
    assert carrier.turns_until(lambda each: not each.deck) == 6 * 20


def test_gunfire_destroys_the_planes_on_deck_at_half_damage_and_only_once():
    carrier = Carrier().settle(Hit(ship="blue/Ranger", cause=Hit.SHELL, above_water_millihits=4_999))
    assert [each.planes for each in carrier.ship.squadrons] == [12, 8]
    for _ in range(2):
        carrier.settle(Hit(ship="blue/Ranger", cause=Hit.SHELL, above_water_millihits=1))
        assert sum(each.planes for each in carrier.ship.squadrons) == 10
    assert "Ranger: 10 planes destroyed on deck, can fly off no more." in carrier.told


def test_splinters_reach_only_the_planes_on_deck():
    carrier = Carrier().settle(Hit(ship="blue/Ranger", cause=Hit.BOMB, planes_wrecked=15))
    assert "10 planes wrecked by splinters" in carrier.told


def test_planes_go_down_with_their_ship():
    carrier = Carrier().settle(Hit(ship="blue/Ranger", cause=Hit.TORPEDO, under_water_millihits=10_000))
    assert "She took 20 planes with her." in carrier.told


def test_spares_replace_losses_in_eight_hours_or_a_day():
    carrier = Carrier()
    for squadron in carrier.ship.squadrons:
        squadron.planes -= 4
    # The work begins at the end of the first turn.
    assert carrier.turns_until(lambda each: each.ship.squadrons[0].planes == 8 + 3) == 1 + 2
    assert carrier.turns_until(lambda each: each.ship.squadrons[1].planes == 4 + 2) == 6 - 2


def test_no_spare_is_broken_out_for_planes_that_are_only_away():
    carrier = Carrier()
    carrier.ship.squadrons[0].planes = 8
    carrier.ship.squadrons[0].sorties.append(Sortie(planes=4))
    carrier.turns_until(lambda _: True)
    assert carrier.ship.squadrons[0].crews.crated == 3
