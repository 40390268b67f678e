"""Shell types, fires, damage control, magazines and morale; and how losses are reported."""

import pytest

from flagplot.engine.v1.battle_pb2 import FireOrder
from flagplot.rules.shells import common_left
from tests.battle.arena import MORNING, Arena
from tests.builders import BATTLESHIP, CRUISER, DESTROYER
from tests.gunfire.firing_range import variant

PLAIN = dict(magazine_pct=0, steering_pct=0, waterline_pct=0, fire_pct=0, pass_through_pct=0)
STOUT = variant("Stout", CRUISER, life_millihits=400_000)


def shelled(of=BATTLESHIP, common=False, moves=1, target=None, damage_control=None, **gunnery):
    """Roon, at 3,000 yards."""
    house = {"gunnery": PLAIN | gunnery, "damage_control": damage_control or {}}
    sea = Arena(house=house, classes=[STOUT, of, *[target] * (target not in (None, STOUT, of))]).place(
        "Lion", of=of, speed_kt=0
    )
    sea.place("Roon", 3_000, of=target or of, speed_kt=0).move(times=2)
    return sea.move(sea.order("Lion", fire=[FireOrder(ship="blue/Lion", track=1, common=common)]), times=moves)


def burning(fires=1, **figures):
    sea = Arena(house={"damage_control": figures}).place("Lion")
    sea.ship("Lion").injuries.fires, sea.ship("Lion").injuries.tended_minute = fires, MORNING
    return sea


def test_common_shell_bursts_on_a_belt_that_piercing_shell_goes_through():
    # A 12-inch hit is worth 0.65 if it penetrates, and 0.3 if not.
    tough = variant("Tough", BATTLESHIP, life_millihits=400_000)
    struck = (shelled(common=each, target=tough, battle_scale=0).ship("Roon") for each in (False, True))
    piercing, common = (ship.above_water_millihits for ship in struck)
    assert common / piercing == pytest.approx(0.3 / 0.65, abs=0.001)


def test_piercing_shell_may_pass_through_a_light_ship_and_common_does_not():
    def damage(common, **odds):
        return shelled(common=common, target=STOUT, **odds).ship("Roon").above_water_millihits

    assert damage(False, pass_through_pct=100) == pytest.approx(damage(False) / 4, abs=1)
    assert damage(True, pass_through_pct=100) == damage(True)


def test_each_kind_of_shell_is_counted_and_a_battery_that_has_spent_one_fires_the_other():
    # Five per cent of 640.
    sea = shelled(common=True, target=STOUT, heavy_common_pct=5)
    lion = sea.ship("Lion")
    assert common_left(sea.theatre, lion, 0) == 32 - (640 - lion.rounds[0]) > 0
    sea = shelled(common=True, target=STOUT, heavy_common_pct=5, moves=4)
    assert common_left(sea.theatre, sea.ship("Lion"), 0) == 0
    assert "common" not in sea.happened("GUNS_FIRED")[-1].summary
    sea = shelled(target=STOUT, heavy_common_pct=5)
    assert common_left(sea.theatre, sea.ship("Lion"), 0) == 32


def test_a_hit_may_start_a_fire_which_does_no_harm_until_the_next_move():
    plain, sea = shelled(target=STOUT), shelled(target=STOUT, fire_pct=25)
    assert sea.ship("Roon").injuries.fires > 0
    assert sea.ship("Roon").above_water_millihits == plain.ship("Roon").above_water_millihits


def test_a_fire_takes_its_toll_in_each_move_until_it_is_put_out():
    sea = burning(put_out_pct=20, fire_at_magazine_pct=0).move(times=30)
    moves = len(sea.happened("FIRE_FOUGHT"))
    assert 1 < moves < 30
    # Half of one per cent of 14 hits, in every move but the last.
    assert sea.ship("Lion").above_water_millihits == 70 * (moves - 1)
    assert sea.ship("Lion").injuries.fires == 0


def test_a_fire_burns_alike_whether_or_not_the_battle_goes_on():
    figures = dict(put_out_pct=10, fire_at_magazine_pct=0)
    in_battle, at_sea = burning(3, **figures).move(times=80), burning(3, **figures)
    at_sea.world.minute += 237
    assert at_sea.move().ship("Lion").above_water_millihits == in_battle.ship("Lion").above_water_millihits > 0


def test_a_fire_at_a_magazine_costs_a_quarter_of_her_shells_or_else_the_ship():
    odds = dict(fires=8, put_out_pct=5, fire_at_magazine_pct=25)
    sea, rounds = burning(flooded_in_time_pct=100, **odds).move(), 640
    for _ in (term for term in sea.happened("FIRE_FOUGHT")[0].terms if term.value == "flooded"):
        rounds -= rounds // 4
    assert sea.ship("Lion").rounds[0] == rounds < 640
    assert [each.summary for each in burning(flooded_in_time_pct=0, **odds).move().happened("SHIP_SUNK")] == [
        "Lion blew up."
    ]


def test_jammed_steering_is_cleared_in_action():
    sea = burning(0, clear_steering_pct=100)
    sea.ship("Lion").injuries.steering_jammed = True
    assert sea.move(sea.order("Lion", 90)).hull("Lion").course_deg == 0
    assert sea.move().hull("Lion").course_deg == 90


def test_a_ship_that_fails_her_morale_check_fires_more_slowly():
    sea = shelled(damage_control=dict(shaken_pct=100), moves=2)
    assert "shaken" in sea.happened("MORALE_CHECKED")[0].summary
    sea.move(sea.order("Roon", fire=[FireOrder(ship="red/Roon", track=1)]))
    assert ("SOP 6.9", "-2/10") in [(term.rule, term.value) for term in sea.happened("GUNS_FIRED", "Roon")[0].terms]
    assert not shelled(damage_control=dict(shaken_pct=0), moves=2).happened("MORALE_CHECKED")


def test_ships_sunk_in_one_move_make_one_line_in_each_sides_log():
    sea = Arena(house={"gunnery": PLAIN}).place("Lion Tiger", speed_kt=0).place("Roon", 20_000, speed_kt=0)
    sea.place("R1", 1_500, 500, DESTROYER, speed_kt=0).place("R2", 1_500, -1_000, DESTROYER, speed_kt=0).move(times=2)
    fire = [FireOrder(ship=sea.id(ship), track=sea.track(boat)) for ship, boat in (("Lion", "R1"), ("Tiger", "R2"))]
    sea.move(sea.order("Lion Tiger", fire=fire))
    assert [line for line in sea.told("red") if "sunk" in line] == ["R1 and R2 were sunk by gunfire."]
    assert [line for line in sea.told("blue") if "sink" in line] == ["Enemy seen to sink: 2 destroyers."]
    assert [loss.ship for loss in sea.pictures["red/Red"].losses] == ["red/R1", "red/R2"]
    assert len(sea.pictures["blue/Blue"].claims) == 2


def test_a_stable_zenith_director_fires_on_for_one_move_after_losing_sight():
    modern = variant("Modern", BATTLESHIP)
    modern.batteries[0].stable_zenith = True

    def blind_shoots(of):
        sea = Arena(classes=[modern], visibility_yd=14_000).place("Lion", of=of, speed_kt=0)
        sea.place("Roon", 10_500, course_deg=90).move()
        sea.move(sea.order("Lion", fire=[FireOrder(ship="blue/Lion", track=1)]), times=4)
        return [[term.value for term in e.terms if term.rule == "NWC F-9(d)"] for e in sea.happened("GUNS_FIRED")]

    assert blind_shoots(modern) == [[], ["-4/10"]]
    assert blind_shoots(BATTLESHIP) == [[]]
