"""What the automatic captains do with a fleet."""

import random
from itertools import pairwise

import pytest

from flagplot.command.tactics.ranges import fighting_range_yd
from flagplot.engine.v1.battle_pb2 import BridgeOrder, TorpedoRun
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.orders_pb2 import Plot, StandingOrders
from flagplot.sea import grid
from flagplot.sea.geometry import point, turn_deg
from tests.battle.arena import ARMOURED, MINELAYER, NIGHT, RELOADER, Arena, at
from tests.builders import BATTLESHIP, CRUISER, DESTROYER
from tests.gunfire.firing_range import variant

LINE, RED_LINE = "Lion Tiger Ajax Orion", "Roon Rhein Rex Rota"
BOATS, RED_BOATS = "Lynx Lark Loyal Lance", "R1 R2 R3 R4"
HARMLESS = {
    "gunnery": {"battle_hits": 0.05, "battle_damage": 0.05, "magazine_pct": 0, "steering_pct": 0, "fire_pct": 0}
}


def closest_yd(sea, moves, first, second):
    ranges_yd = []
    sea.fight(moves, lambda: sea.world.battles and ranges_yd.append(sea.range_yd(first, second)))
    return min(ranges_yd)


def shoots(sea, since_minute=0):
    return [event.subjects[:2] for event in sea.happened("GUNS_FIRED") if event.minute > since_minute]


def test_two_columns_deploy_into_one_line_with_every_broadside_bearing_on_a_target_of_its_own():
    sea = Arena(house=HARMLESS).place("Lion Tiger", course_deg=90).place("Ajax Orion", 0, -2_000, course_deg=90)
    sea.place(RED_LINE, 26_000, 3_000, course_deg=300).fight(22)
    line = [ship.removeprefix("blue/") for ship in sea.last_order("Lion").ships]
    assert sorted(line) == sorted(LINE.split())
    assert [sea.range_yd(*pair) for pair in pairwise(line)] == pytest.approx([500] * 3, abs=150)
    last = [e for e in sea.happened("GUNS_FIRED") if e.minute == sea.world.minute and e.subjects[0].startswith("blue")]
    assert [event.terms[0].label.split()[0] for event in last] == ["8"] * 4
    assert len({event.subjects[1] for event in last}) == 4


def test_a_ship_with_the_longer_guns_and_the_speed_stays_out_of_her_enemys_reach():
    fast, old = variant("Fast", BATTLESHIP, speed_kt=26), variant("Old", BATTLESHIP, type=ShipClass.PRE_DREADNOUGHT)
    old.batteries[0].gun.range_yd = 12_000
    sea = Arena(house=HARMLESS, classes=[fast, old]).place("Lion", of=fast, course_deg=90)
    sea.place("Roon", 23_000, of=old, course_deg=270, run_at_odds_pct=0).fight(15)
    settled_minute = sea.world.minute
    assert {firer for firer, _ in shoots(sea.fight(15), settled_minute)} == {"blue/Lion"}


def test_the_better_armoured_ship_fights_closer_and_none_beyond_what_she_can_see():
    stout, thin = (variant(name, BATTLESHIP, belt_in=belt_in) for name, belt_in in (("Stout", 20), ("Thin", 6)))
    enemy = variant("Enemy", BATTLESHIP, type=ShipClass.BATTLECRUISER, belt_in=6)
    theatre = Arena(classes=[stout, thin, enemy]).theatre
    stout_yd, thin_yd = (fighting_range_yd(theatre, name, enemy.type, 28_000) for name in ("Stout", "Thin"))
    assert stout_yd < thin_yd
    assert fighting_range_yd(theatre, "Thin", enemy.type, 10_000) <= 8_000


@pytest.mark.parametrize(("model", "reach_yd"), [(DESTROYER, 17_000), (CRUISER, 25_000), (CRUISER, 40_000)])
def test_equals_whose_guns_carry_far_keep_a_range_at_which_they_will_fire(model, reach_yd):
    modern = variant("Modern", model)
    modern.batteries[0].gun.range_yd = reach_yd
    modern.ClearField("tubes")
    sea = Arena(house=HARMLESS, classes=[modern]).place("Dido", of=modern, run_at_odds_pct=0)
    settled_minute = sea.place("Roon", 11_000, of=modern, run_at_odds_pct=0).fight(12).world.minute
    assert len(shoots(sea.fight(4), settled_minute)) == 8


def test_a_captain_runs_from_hopeless_odds_unless_he_is_told_never_to():
    def course_deg(**standing):
        sea = Arena().place("Lion", course_deg=90, **standing).place(RED_LINE, 24_000, speed_kt=0)
        return sea.fight(4).hull("Lion").course_deg

    assert 180 < course_deg() < 360
    assert 0 < course_deg(run_at_odds_pct=0) < 180


def test_a_mauled_fleet_breaks_off():
    sea = Arena(house=HARMLESS).place(LINE).place(RED_LINE, 16_000).fight(3)
    assert sea.last_order("Lion").duty == BridgeOrder.FIGHT
    for name in LINE.split():
        sea.hurt(name, 28)
    assert sea.fight(2).last_order("Lion").duty == BridgeOrder.RETIRE


def test_a_shadower_keeps_the_enemy_in_sight_and_herself_out_of_harm():
    sea = Arena().place("Dido Doris", of=CRUISER, course_deg=90, stance=StandingOrders.SHADOW)
    sea.place(RED_LINE, 25_000, course_deg=300, mission=Plot.BOMBARDMENT)
    assert closest_yd(sea, 20, "Dido", "Roon") > 17_000
    assert sea.track("Roon")
    assert sea.damage_pct("Dido") == 0


def test_a_fleet_with_a_mission_is_not_drawn_off_by_a_scout():
    sea = Arena().place(LINE, mission=Plot.BOMBARDMENT).place("R1", 19_000, of=DESTROYER, stance=StandingOrders.SHADOW)
    assert sea.fight(2).fleet("Blue").pace != Fleet.IN_ACTION


def test_cruisers_soon_give_up_chasing_one_destroyer():
    sea = Arena().place("Dido Doris Diana", of=CRUISER, course_deg=90).place("R1", 17_000, of=DESTROYER, course_deg=90)
    assert sea.fight(14).fleet("Blue").pace != Fleet.IN_ACTION


def test_a_fleet_steers_for_the_sound_of_the_guns():
    sea = Arena(house=HARMLESS).place("Ajax", -36_000, fleet="Far", course_deg=180).place("Lion").place("Roon", 14_000)
    sea.move().move(sea.order("Lion", fire=[dict(ship="blue/Lion", track=1)]))
    sea.move(sea.order("Lion", fire=[dict(ship="blue/Lion", track=1)])).fight(2)
    assert abs(turn_deg(sea.hull("Ajax").course_deg, 90)) <= 25


def test_a_captain_closes_to_finish_a_cripple():
    def settled_yd(damage_pct):
        sea = Arena(house=HARMLESS).place("Dido", of=CRUISER).place("Roon", 11_000, of=CRUISER, run_at_odds_pct=0)
        return sea.hurt("Roon", 0, damage_pct).fight(20).range_yd("Dido", "Roon")

    half_reach_yd = CRUISER.batteries[0].gun.range_yd // 2
    assert settled_yd(70) < half_reach_yd < settled_yd(0)


def test_a_cripple_falls_out_of_the_line_and_away_from_the_enemy():
    sea = Arena(house=HARMLESS).place(LINE).place("Roon Rhein Rex", 16_000).hurt("Tiger", 60).fight(6)
    assert "blue/Tiger" not in sea.last_order("Lion").ships
    assert sea.range_yd("Tiger", "Roon") > sea.range_yd("Lion", "Roon") + 2_000


def test_light_forces_keep_to_the_disengaged_side_of_their_line():
    sea = Arena(house=HARMLESS | {"captains": {"covered_yd": 0}}).place(LINE).place("Dido Doris", 2_000, 4_000, CRUISER)
    sea.place(BOATS, 2_000, 2_000, DESTROYER).place(RED_LINE, 18_000).fight(20)
    assert min(sea.range_yd(name, "Roon") for name in ("Dido", "Lynx")) > sea.range_yd("Lion", "Roon")
    assert max(sea.range_yd(name, "Lion") for name in ("Dido", "Lynx")) < 12_000


def test_destroyers_do_not_charge_a_battle_line_alone_by_day():
    sea = Arena().place(BOATS, of=DESTROYER, course_deg=90).place(RED_LINE, 19_000, course_deg=270, speed_kt=10)
    assert closest_yd(sea, 15, "Lynx", "Roon") > 11_000
    assert sea.sunk == []


def covering_attack(seed="seed"):
    """Lion is running from four battleships, with a flotilla between."""
    sea = Arena(seed=seed, house=HARMLESS).place("Lion", course_deg=270).place(BOATS, 3_000, 2_000, DESTROYER, 90, 25)
    return sea.place(RED_LINE, 14_000, course_deg=270, speed_kt=18)


def test_a_flotilla_covers_a_retreat_by_firing_together_and_going_off_behind_smoke():
    sea = covering_attack().fight(8)
    salvos = sea.happened("TORPEDOES_FIRED")
    assert len(salvos) >= 3
    assert len({salvo.minute for salvo in salvos}) == 1
    assert sea.happened("SMOKE_MADE")
    assert sea.range_yd("Lynx", "Roon") > 9_000


def attacks(sea):
    return sea.fight(2).last_order("Lynx").duty == BridgeOrder.ATTACK


@pytest.mark.parametrize(("damage_pct", "sent"), [(10, True), (20, False)])
def test_a_flotilla_that_has_been_knocked_about_is_not_sent_in(damage_pct, sent):
    sea = covering_attack()
    for name in BOATS.split():
        sea.hurt(name, damage_pct)
    assert attacks(sea) is sent


@pytest.mark.parametrize(("crippled", "sent"), [("Moon Mons", True), ("Moon Mons Magic", False)])
def test_once_three_of_a_small_fleets_destroyers_are_crippled_the_sound_ones_are_kept_back(crippled, sent):
    sea = covering_attack().place(crippled, -3_000, 2_000, DESTROYER, 270)
    for name in crippled.split():
        sea.hurt(name, 70)
    assert attacks(sea) is sent


def test_a_battle_line_turns_away_from_a_flotilla_that_is_coming_in():
    sea, duties = covering_attack(), []
    sea.fight(5, lambda: duties.extend(order.duty for order in sea.battle.standing if "red/Roon" in order.ships))
    assert BridgeOrder.COMB in duties


def test_a_line_that_sees_torpedoes_combs_their_tracks():
    sea = Arena().place(LINE).place("Roon", 26_000)
    run = TorpedoRun(ship="red/R1", ship_class="Destroyer", fired_minute=sea.world.minute, course_deg=270)
    run.origin.CopyFrom(point(at(5_000, 1_500)))
    sea.battle.torpedoes.append(run)
    assert {sea.fight(2).hull("Lion").course_deg, sea.hull("Orion").course_deg} == {270}


def test_by_night_destroyers_steal_in_without_firing_and_hit():
    struck = set()
    # Each captain misjudges his target by the dice, so not every attack hits.
    for seed in "123":
        sea = Arena(NIGHT, seed=seed).place(LINE, of=ARMOURED).place(RED_BOATS, 3_500, 7_000, RELOADER, 200, 20)
        first = sea.fight(14).happened("TORPEDOES_FIRED")[0]
        assert all(event.minute > first.minute for event in sea.happened("GUNS_FIRED", "R1"))
        struck |= {event.subjects[1].partition("/")[0] for event in sea.happened("TORPEDO_HIT")}
    assert struck == {"blue"}


def test_by_night_destroyers_go_for_light_cruisers_if_there_is_nothing_bigger():
    sea = Arena(NIGHT, house=HARMLESS).place("Dido Diana", of=CRUISER).place(RED_BOATS, 2_500, 5_000, RELOADER, 200, 20)
    duties = set()
    sea.fight(5, lambda: duties.update(order.duty for order in sea.battle.standing if "red/R1" in order.ships))
    assert BridgeOrder.ATTACK in duties


def test_by_night_a_line_turns_its_searchlights_on_destroyers_that_it_sees():
    sea = Arena(NIGHT).place(LINE, of=ARMOURED).place(RED_BOATS, 1_500, 0, RELOADER).fight(3)
    assert any("searchlights" in event.summary for event in sea.happened("LIGHTS_SHOWN"))


def test_no_torpedo_is_fired_with_a_friend_in_the_way():
    def fired(friend_north_yd):
        sea = Arena(NIGHT, house=HARMLESS).place("Lynx", of=DESTROYER, speed_kt=5).place("Roon", 2_000, speed_kt=0)
        return bool(sea.place("Dido", 1_000, friend_north_yd, CRUISER, speed_kt=0).fight(2).happened("TORPEDOES_FIRED"))

    assert fired(-9_000)
    assert not fired(900)


def test_a_captain_who_is_run_against_a_coast_turns_along_it():
    sea = Arena(house=HARMLESS, land=[(-30_000, -40_000, -10_000, 40_000)]).place("Lion", course_deg=270)
    sea.place(RED_LINE, 20_000, course_deg=270).fight(16)
    assert not sea.happened("SHIP_GROUNDED")
    assert sea.hull("Lion").speed_kt == 20
    assert abs(sea.where("Lion")[1]) > 10_000


def test_a_captain_does_not_run_through_a_minefield_that_he_knows_of():
    def zone(known):
        sea = Arena(house=HARMLESS).place("Lion", -20_000, course_deg=270).place(RED_LINE, 0, course_deg=270)
        if known:
            sea.pictures["blue/Blue"].minefields.add(side=grid.side("F5", "F6"))
        return sea.fight(10).fleet("Blue").zone

    assert (zone(known=False), zone(known=True)) == ("F5", "F6")


def test_a_cruiser_drops_mines_in_the_path_of_a_pursuer():
    sea = Arena(house=HARMLESS).place("Dido", of=MINELAYER, course_deg=270).place("Roon Rex", 14_000, course_deg=270)
    assert sea.fight(4).happened("MINES_LAID")
    assert sea.ship("Dido").mines < 100


def test_heavy_ships_get_piercing_shell_and_light_ones_common():
    sea = Arena(house=HARMLESS).place("Lion", of=ARMOURED, run_at_odds_pct=0).place("Roon", 14_000)
    sea.place("R1", -7_000, of=DESTROYER).fight(2)
    main, second = (event.summary for event in sea.happened("GUNS_FIRED", "Lion"))
    assert "rounds of 12-inch at Roon" in main
    assert "rounds of 6-inch common at R1" in second


def mirrored(seed, wind_from_deg=270):
    """Each side is the other, turned through half a circle."""
    sea = Arena(seed=seed, wind_from_deg=wind_from_deg)
    for red, turn in (("", 1), ("R", -1)):
        course_deg = 45 if turn > 0 else 225
        sea.place(f"{red}A {red}B {red}C", -9_000 * turn, -2_000 * turn, ARMOURED, course_deg)
        sea.place(f"{red}D", -9_000 * turn, 4_000 * turn, CRUISER, course_deg)
        sea.place(f"{red}E {red}F {red}G", -11_000 * turn, 2_000 * turn, DESTROYER, course_deg)
    return sea


def blues_lead_pct(sea):
    return sum(sea.damage_pct(f"R{name}") - sea.damage_pct(name) for name in "ABC")


def test_without_dice_mirrored_sides_steer_and_suffer_alike():
    sea = Arena(house={"gunnery": {"rolled": 0}})
    sea.place("A B C", -10_000, of=ARMOURED, course_deg=45).place("RA RB RC", 10_000, of=ARMOURED, course_deg=315)
    sea.fight(30)
    assert sea.damage_pct("A") > 5
    assert blues_lead_pct(sea) == 0
    assert sea.where("A") == pytest.approx((-sea.where("RA")[0], sea.where("RA")[1]), abs=50)


@pytest.mark.parametrize("wind_from_deg", [0, 180])
def test_equal_lines_that_meet_on_opposite_courses_settle_on_parallel_ones_to_windward(wind_from_deg):
    sea = Arena(house=HARMLESS, wind_from_deg=wind_from_deg)
    sea.place(LINE, -9_000).place(RED_LINE, 9_000, course_deg=180).fight(15)
    courses_deg = {sea.fight().hull(name).course_deg for name in ("Lion", "Roon") * 3}
    assert all(abs(turn_deg(wind_from_deg, each)) < 90 for each in courses_deg)
    assert all(abs(turn_deg(one, other)) <= 30 for one in courses_deg for other in courses_deg)


@pytest.mark.parametrize(("games", "fewest"), [(12, 2), pytest.param(200, 80, marks=pytest.mark.soak)])
def test_mirrored_sides_win_about_equally(games, fewest):
    # A fair coin falls outside either pair of bounds less than one time in a hundred.
    leads = [blues_lead_pct(mirrored(str(seed), 45 * seed % 360).fight(25)) for seed in range(games)]
    assert fewest <= sum(lead > 0 for lead in leads) + sum(lead == 0 for lead in leads) / 2 <= games - fewest


def test_the_order_in_which_ships_and_fleets_are_listed_changes_nothing():
    def fought(sea):
        sea.fight(20)
        return sorted((e.minute, e.summary) for e in sea.events), sorted(str(hull) for hull in sea.battle.hulls)

    shuffled, rng = mirrored("seed"), random.Random(1)
    for listed in (shuffled.battle.hulls, shuffled.battle.fleets, shuffled.world.fleets):
        listed.reverse()
    for fleet in shuffled.world.fleets:
        flagship = fleet.ships[0].id
        fleet.ships.sort(key=lambda ship, flagship=flagship: (ship.id != flagship, rng.random()))
    assert fought(shuffled) == fought(mirrored("seed"))


def test_a_captains_orders_do_not_depend_on_what_he_cannot_see():
    def blue_after(hidden):
        sea = Arena().place(LINE).place(BOATS, 0, 3_000, DESTROYER).place(RED_LINE, 26_000)
        hidden(sea)
        return sea.fight(3).pictures["blue/Blue"]

    def more_and_worse(sea):
        sea.place("Ra Rb", 60_000, 20_000, fleet="Reserve").hurt("Rex", 20)
        sea.ship("Roon").rounds[0] = 400

    assert blue_after(more_and_worse) == blue_after(lambda sea: None)
