"""Dividing, combining, leaders and formations (NCC 3.0, 5.21, 5.24, 5.25, 16.0)."""

import pytest

from flagplot.engine.v1.orders_pb2 import Plot
from flagplot.engine.v1.picture_pb2 import News
from flagplot.movement.tactical.formation import offsets
from tests.campaign.game import Game, fleet, scenario, seed_where


def test_a_slow_fleet_spends_the_turn_of_its_division_where_it_is():
    game = Game(scenario({"A": fleet("C3", Battleship="Orion", Cruiser="Ajax")}))
    game.order("A: C4, detach Ajax as Scout, C5\nScout: fast E7").play(3)
    assert game.fleets() == {"A": ["Orion"], "Scout": ["Ajax"]}
    assert game.track("A") == [(1, "C4"), (3, "C5")]
    assert [turn for turn, _ in game.track("Scout")] == [3, 3]


def test_fast_fleets_enter_one_zone_in_the_turn_of_their_division():
    game = (
        Game(scenario({"A": fleet("C3", Cruiser="Ajax, Dido")})).order("A: detach Dido, fast C9\nDido: fast G5").play(2)
    )
    assert [[turn for turn, _ in game.track(name)] for name in ("A", "Dido")] == [[1, 2, 2], [1, 2, 2]]


def test_the_time_line_shows_a_fleet_that_is_yet_to_be_divided_off():
    game = Game(scenario({"A": fleet("C3", Cruiser="Ajax, Dido")}))
    _, parted = game.check("A: C4, detach Dido, C6\nDido: B4").timetables
    assert (parted.order, parted.turns[0].minute, parted.turns[0].zones) == (
        "Dido: intercept, B4, Westhaven",
        480,
        ["B4"],
    )


def test_a_detachment_at_sea_keeps_its_parents_mission_and_goes_home_unless_told():
    game = Game(scenario({"A": fleet("C3", Cruiser="Ajax", Minelayer="Naiad")}))
    assert "keeps its parent's mission, intercept (NCC 5.24)" in game.fault(
        "A: detach Naiad, C6\nNaiad: minelaying, C5"
    )
    assert game.order("A: detach Naiad, C6").play(3).fleet("Naiad").port == "Westhaven"


def test_in_port_a_fleet_is_divided_at_no_cost_and_for_any_mission():
    game = Game(scenario({"A": fleet("Westhaven", Battleship="Orion", Minelayer="Naiad")}))
    game.order("A: detach Naiad, C6\nNaiad: lay mines C2/C3").play(2)
    assert game.track("A") == [(1, "C2"), (2, "C3")]
    assert game.told(News.MINELAYING)


def test_a_ship_is_transferred_between_fleets_in_one_port():
    game = Game(scenario({"A": fleet("Westhaven", Cruiser="Ajax, Dido"), "B": fleet("Westhaven", Battleship="Orion")}))
    game.order("A: transfer Dido to B").play()
    assert game.fleets() == {"A": ["Ajax"], "B": ["Orion", "Dido"]}
    assert [force.fleet.id for force in game.picture().forces] == ["blue/A", "blue/B"]


@pytest.mark.parametrize("signals", ["shared", "timed"])
def test_a_fleet_waits_at_the_rendezvous_and_then_follows_the_other(signals):
    fleets = {"A": fleet("C2", Battleship="Orion"), "B": fleet("C4", Cruiser="Ajax")}
    game = Game(scenario(fleets, signals=signals)).order("B: join A\nA: C4, C6").play(4)
    assert (game.fleets(), game.fleet("A").zone) == ({"A": ["Orion", "Ajax"]}, "C6")
    assert game.texts(News.ORGANISATION) == ["Joined by B."]
    assert [len(force.fleet.ships) for force in game.picture().forces] == [2]


def test_a_chain_of_joining_fleets_takes_the_mission_of_the_last():
    ships = {"A": "Orion", "B": "Ajax", "C": "Lion", "D": "Tiger"}
    game = Game(scenario({name: fleet("C4", Battleship=ship) for name, ship in ships.items()}))
    read = game.check("A: join B\nB: join C\nC: join D\nD: bombard Eastcliff")
    assert [order.plot.mission for order in read.orders.fleets] == [Plot.BOMBARDMENT] * 4


def test_only_like_missions_combine_but_any_may_join_an_abort():
    game = Game(scenario({"A": fleet("C4", Battleship="Orion"), "B": fleet("C4", Cruiser="Ajax")}))
    assert "only if their missions are the same" in game.fault("A: bombard Eastcliff\nB: intercept, join A")
    assert game.order("A: abort\nB: intercept, join A").play(3).fleet("A").port == "Westhaven"
    assert game.fleets() == {"A": ["Orion", "Ajax"]}


def test_a_seat_afloat_goes_with_its_fleet_when_that_joins_another():
    fleets = {"A": fleet("C4", Battleship="Orion"), "B": fleet("C4", Cruiser="Ajax")}
    game = Game(scenario(fleets, blue_side={"seats": {"blue": {"title": "Commodore", "aboard": "B"}}}, signals="timed"))
    window = game.order("A: C6\nB: join A").play_to_window()
    assert (window.station, window.fleets) == ("blue/A", ["blue/A"])


def test_a_side_has_at_most_sixteen_active_fleets():
    fleets = {f"F{n}": fleet("C3", Destroyer=f"D{n}") for n in range(16)} | {"A": fleet("Westhaven", Cruiser="Ajax")}
    game = Game(scenario(fleets))
    assert "only 16 fleets active at once (NCC 5.25)" in game.fault("A: C3")
    assert not game.check("F1: C4\nA: wait 3").faults


LEADERS = {"Admiral Black": {}, "Commodore Brown": {"ship": "Dido", "reports_to": "Admiral Black"}}


def test_a_leader_goes_with_his_flagship_and_gives_up_command_when_he_meets_his_chief():
    game = Game(scenario({"A": fleet("C3", Cruiser="Ajax, Dido", leaders=LEADERS)}))
    game.order("A: detach Dido as B, wait 3\nB: wait 1, join A").play()
    assert [game.fleet(name).leaders[0].name for name in "AB"] == ["Admiral Black", "Commodore Brown"]
    assert [each.name for each in game.play().fleet("A").leaders] == ["Admiral Black", "Commodore Brown"]
    assert game.fleets() == {"A": ["Ajax", "Dido"]}


def test_the_chain_of_command_and_the_flagship_can_be_changed():
    game = Game(scenario({"A": fleet("Westhaven", Cruiser="Ajax, Dido, Juno", leaders=LEADERS)}))
    assert "in the end, to himself" in game.fault("A: Black reports to Brown")
    game.order("A: Brown reports to the Admiralty, Black reports to Brown, flag of Brown in Juno").play()
    assert (game.fleet("A").leaders[0].name, game.fleets()["A"][0]) == ("Commodore Brown", "Juno")


@pytest.mark.parametrize(
    ("die", "fate"), [(3, "has been picked up, and hoists his flag in Dido."), (2, "was lost with Ajax.")]
)
def test_a_leader_whose_flagship_founders_may_be_picked_up(die, fate):
    seed = seed_where(
        founders=(6, ("foundering", 1, "blue/Ajax"), [6]), rescue=(6, ("rescue", "blue/Ajax", "Black"), [die])
    )
    game = Game(scenario({"A": fleet("C3", Cruiser="Ajax, Dido", leader="Black", damage_pct={"Ajax": 75})}), seed)
    game.order("A: wait 2").play()
    assert (game.texts(News.LOSS), game.texts(News.ORGANISATION)) == (["Ajax foundered."], [f"Black {fate}"])


def test_a_new_division_cruises_where_it_is_stationed():
    game = Game(scenario({"A": fleet("Westhaven", Cruiser="Ajax, Dido")}))
    game.order("A: form Dido as Scouts, station Scouts 9,000 yards ahead and 2000 port").play()
    assert offsets(game.theatre, game.fleet("A")) == [(0, 0), (9_000, -2_000)]
