"""Each ruling, through the real services and with play going on after it."""

import random

import pytest

from flagplot.engine.v1.bridge_pb2 import BattleTerms
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.engine.v1.ruling_pb2 import Ruling
from flagplot.engine.v1.world_pb2 import Incident
from flagplot.orchestrator.step import Adjudication
from flagplot.rules.condition import exact_damage_pct
from flagplot.rules.overruling import OutOfOrder
from tests.campaign.game import ALWAYS_MEET, Game, fleet, scenario

BLUE = {"Harwood": fleet("C4", Cruiser="Ajax, Achilles"), "Home": fleet("Westhaven", Battleship="Orion")}
RED = {"Spee": fleet("C6", Cruiser="Dresden, Leipzig"), "Guard": fleet("Easthaven", Cruiser="Guardship")}
PAIR = dict(first="blue/Harwood", second="red/Spee")


class Umpired(Game):
    def rule(self, **act):
        minute, waiting = self.world.minute, self.open
        ruling = Ruling(reason="A trial.", open_seats=waiting, **act)
        self._take(done := Adjudication(self.umpires, self.world, self.pictures).rule(ruling))
        self.open = waiting | self.open
        assert self.world.minute == minute
        return done

    def afloat(self, fleet_id):
        return next((each for each in self.world.fleets if each.id == fleet_id), None)

    def believed(self, fleet_id):
        forces = self.pictures[f"{fleet_id.split('/')[0]}/Admiralty"].forces
        return next((each.fleet for each in forces if each.fleet.id == fleet_id), None)

    def count(self, kind):
        return sum(event.kind == kind for event in self.events)

    def converge(self):
        orders = "intercept, C5, wait 3, engage, never run"
        return self.order(f"Harwood: {orders}").order(f"Spee: {orders}", "red")


def sea(blue=BLUE, battles=None, prepare=None, **more):
    return Umpired(scenario(blue, RED, **more), battles=battles, prepare=prepare)


def _with_a_strike(world):
    del world.incidents[:]
    world.incidents.add(side="blue", effect=Incident.STRIKE, text="The yards are out.", days=3)


@pytest.mark.parametrize(
    "act",
    [
        dict(move=dict(fleet="blue/Harwood", zone="A3")),
        dict(damage=dict(ships=["blue/Ajax"], damage_pct=40)),
        dict(damage=dict(ships=["blue/Ajax", "blue/Achilles"], damage_pct=100)),
        dict(add=dict(place=dict(fleet="blue/New", zone="B2"), seat="blue", ship_class="Cruiser", ships=["blue/Kent"])),
        dict(remove=dict(fleet="blue/Harwood")),
        dict(contact=dict(way="REVEAL", **PAIR)),
        dict(write=dict(seats=["blue"], text="A spy reports.")),
        dict(incident=0),
    ],
    ids=lambda act: next(iter(act)),
)
def test_a_ruling_tells_the_side_that_it_touches_and_changes_nothing_for_the_other(act):
    game = sea(prepare=_with_a_strike).converge()
    done = game.rule(tell_side="blue", **act)
    assert {report.seat for report in done.step.reports} == {"blue"}
    assert not [station for station in done.revised if station.startswith("red/")]
    assert all("A trial" not in str(each) for each in (*done.step.reports, *done.pictures.values()))
    assert done.step.events[0].summary.endswith("His reason: A trial.")
    assert game.play(1).afloat("red/Spee").zone == "C5"


def test_a_fleet_that_is_moved_sails_on_from_its_new_place():
    game = sea()
    game.rule(move=dict(fleet="blue/Harwood", port="Southwick"), tell_side="blue")
    assert (game.believed("blue/Harwood").zone, game.believed("blue/Harwood").port) == ("G1", "Southwick")
    assert game.order("Harwood: intercept, G2, wait 3").play(1).afloat("blue/Harwood").zone == "G2"


def test_a_fleet_that_is_added_takes_orders():
    game, place = sea(), dict(fleet="blue/Relief", zone="B2")
    game.rule(add=dict(place=place, seat="blue", ship_class="Cruiser", ships=["blue/Kent"]), tell_side="blue")
    game.rule(window="blue")
    assert game.order("Relief: intercept, B3, wait 3").play(1).afloat("blue/Relief").zone == "B3"


def test_damage_is_set_exactly_and_a_repair_undoes_it():
    game = sea()
    for damage_pct in (60, 25, 0):
        game.rule(damage=dict(ships=["blue/Ajax"], damage_pct=damage_pct))
        ajax = game.afloat("blue/Harwood").ships[0]
        assert exact_damage_pct(ajax, game.theatre.class_of(ajax)) == damage_pct
    assert ajax == sea().afloat("blue/Harwood").ships[0]


def test_a_headquarters_that_is_out_of_touch_hears_only_when_the_fleet_signals():
    game = sea(signals="timed").play(1)
    assert not game.rule(damage=dict(ships=["blue/Ajax"], damage_pct=40)).step.reports
    assert not game.believed("blue/Harwood").ships[0].above_water_millihits
    assert "Ajax is now 40% damaged." in [report.news.text for report in game.play(2).reports]


def test_weather_that_is_set_is_what_the_next_turn_is_rolled_from():
    game = sea()
    game.rule(weather=Weather(region="Strait", state=Weather.GALE, wind_from_deg=90))
    assert (game.world.weather[0].wind_force, game.world.weather[0].visibility_yd) == (8, 8_000)
    assert game.play(1).world.weather[0].state == Weather.GALE
    with pytest.raises(OutOfOrder, match="force 8 to 10"):
        game.rule(weather=Weather(region="Strait", state=Weather.GALE, wind_force=2))


@pytest.mark.parametrize(("way", "house", "meetings"), [("GRANT", {}, 1), ("DENY", {"contact": ALWAYS_MEET}, 0)])
def test_the_umpires_word_stands_in_place_of_the_contact_roll(way, house, meetings):
    game = sea(house=house).converge()
    done = game.rule(contact=dict(way=way, **PAIR))
    assert not [*done.revised, *done.step.reports]
    while game.world.minute < 240 and not game.world.battles:
        game.step()
    assert (game.count(Event.CONTACT_MADE), game.count(Event.CONTACT_MISSED)) == (meetings, 1 - meetings)


def test_the_umpire_can_end_the_game_against_the_score():
    done = sea().rule(end=dict(winner="red"))
    assert done.step.world.result.winner == "red"
    assert {each.seat for each in done.step.reports if "gives the game to Red" in each.news.text} == {"blue", "red"}


def _any_act(game, chance, number):
    one, other = (chance.choice([f for f in game.world.fleets if f.seat == seat]) for seat in ("blue", "red"))
    some, zone = chance.choice([one, other]), chance.choice(["C4", "C5", "C6"])
    ship, new = chance.choice(some.ships).id, f"{some.seat}/New {number}"
    place = dict(fleet=chance.choice([new, some.id]), zone=zone)
    hurt = [dict(damage=dict(ships=[ship], damage_pct=chance.choice([0, 50, 95])))]
    lost = [dict(damage=dict(ships=[ship], damage_pct=100)), dict(remove=dict(fleet=some.id, ships=[ship]))]
    return chance.choice(
        [
            *hurt,
            *lost * (sum(each.seat == some.seat for each in game.world.fleets) > 1),
            dict(move=dict(fleet=some.id, zone=zone)),
            dict(add=dict(place=place, seat=some.seat, ship_class="Cruiser", ships=[new + "a"])),
            dict(contact=dict(first=one.id, second=other.id, way=chance.choice(["GRANT", "DENY", "REVEAL"]))),
            dict(weather=Weather(region="Strait", state=chance.choice([Weather.CLEAR, Weather.FOG]))),
            dict(window=some.seat),
        ]
    )


@pytest.mark.parametrize("seed", [0, 1, 2, 3, *(pytest.param(n, marks=pytest.mark.soak) for n in range(4, 24))])
def test_play_goes_on_whatever_is_ruled_in_the_middle_of_it(seed):
    battles = BattleTerms(way=BattleTerms.PLAYED, least_ships=2, most_stops=20) if seed % 2 else None
    game = sea(house={"contact": ALWAYS_MEET}, battles=battles, signals="timed" if seed & 2 else "shared").converge()
    chance, made = random.Random(seed), 0
    while not game.world.battles:
        game.step()
    for number in range(25):
        for seat in game.open:
            game.order(game.plan(seat), seat)
        try:
            made += bool(game.rule(tell_side=chance.choice(["", "blue", "red"]), **_any_act(game, chance, number)))
        except OutOfOrder:
            continue
        game.step()
        game.step()
        ships = {ship.id for each in game.world.fleets for ship in each.ships}
        assert {hull.ship for battle in game.world.battles for hull in battle.hulls} <= ships
    assert made > 15
