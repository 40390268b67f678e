"""Each of the eight missions, from its orders to its report (NCC 5.2)."""

import pytest

from flagplot.club.views import claims
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.picture_pb2 import News
from tests.campaign.game import ALWAYS_MEET, Game, fleet, scenario, seed_where

CERTAIN_MINES = {"mines": {"riding_pct": 100, "front_nm": 1}}


def objectives(*entries):
    return {"objectives": list(entries)}


def test_bombardment_scores_once_and_gives_the_fleet_away():
    wanted = objectives({"bombard": "Eastcliff", "points": 50})
    game = Game(scenario({"A": fleet("E12", Cruiser="Ajax")}, blue_side=wanted))
    game.order("A: bombard Eastcliff, bombard Eastcliff").play(2)
    rounds = game.theatre.classes["Cruiser"].batteries[0].rounds * 15 // 100
    assert game.texts(News.BOMBARDMENT) == [f"Have bombarded Eastcliff, firing {rounds} rounds."] * 2
    assert game.texts(News.COAST_WATCH, "red")[0] == "Eastcliff is being shelled by 1 light cruiser."
    assert game.points() == 50


def test_a_guarded_place_scores_only_if_it_is_left_alone():
    def result(orders):
        guard = objectives({"guard": "Eastcliff", "points": 30})
        return (
            Game(scenario({"A": fleet("E12", Cruiser="Ajax")}, red_side=guard, turns=2))
            .order(orders)
            .finish()
            .points("red")
        )

    assert (result("A: wait 2"), result("A: bombard Eastcliff")) == (30, 0)


def test_an_objective_with_a_deadline_scores_nothing_after_it():
    wanted = objectives({"bombard": "Eastcliff", "points": 50, "by": "1915-03-21 12:00"})
    text = scenario({"A": fleet("E12", Cruiser="Ajax")}, blue_side=wanted)
    assert [Game(text).order(f"A: {wait}bombard Eastcliff").play(2).points() for wait in ("", "wait 1, ")] == [50, 0]


def test_transports_unload_in_two_turns_and_score_their_share():
    wanted = objectives({"unload": "Southwick", "ships": 4, "points": 100})
    game = Game(scenario({"A": fleet("G2", Transport="One, Two, Three")}, blue_side=wanted))
    assert game.order("A: unload at Southwick, Westhaven").play(2).points() == 0
    assert game.play().texts(News.LANDING) == ["Have unloaded 3 transports at Southwick."]
    assert (game.points(), game.ship("One").cargo_tons) == (75, 0)
    assert not game.told(News.COAST_WATCH, "red")


def test_transports_load_again_at_a_base_and_an_objective_is_never_overpaid():
    wanted = objectives({"unload": "Westhaven", "ships": 4, "points": 100})
    game = Game(scenario({"A": fleet("Westhaven", Transport="One, Two, Three")}, blue_side=wanted))
    assert game.order("A: unload at Westhaven, Westhaven, wait 6, unload at Westhaven").play(12).points() == 100


def test_a_landing_on_the_enemys_shore_takes_three_turns_and_is_reported_from_the_first():
    game = Game(scenario({"A": fleet("E12", Transport="One")})).order("A: land at Eastcliff").play()
    assert game.texts(News.COAST_WATCH, "red") == ["The enemy is landing at Eastcliff."]
    assert not game.play().told(News.LANDING)
    assert game.play().told(News.LANDING)


def test_boats_wait_out_a_storm():
    game = Game(scenario({"A": fleet("G1", Transport="One")}, weather="storm")).order("A: unload at Southwick").play(4)
    assert not game.happened(Event.TROOPS_LANDED)


def test_an_escort_takes_its_convoys_plot_whichever_line_comes_first():
    fleets = {"Convoy": fleet("Westhaven", Transport="One"), "Escort": fleet("Westhaven", Destroyer="Lance")}
    game = Game(scenario(fleets)).order("Escort: escort Convoy\nConvoy: unload at Southwick, Westhaven").play(10)
    assert game.track("Escort") == game.track("Convoy")
    assert [report.from_station for report in game.told(News.ARRIVED)] == ["blue/Convoy", "blue/Escort"]


def test_an_escort_keeps_to_the_pace_of_a_convoy_that_is_slowed():
    def run_dry(world):
        world.fleets[0].ships[0].fuel_min = 0

    fleets = {"Convoy": fleet("C3", Transport="One"), "Escort": fleet("C3", Destroyer="Lance")}
    game = Game(scenario(fleets), prepare=run_dry).order("Convoy: abort\nEscort: escort Convoy").play(4)
    assert game.track("Escort") == [(2, "C2"), (4, "C1")]


def test_the_enemy_meets_the_escort_and_not_the_convoy():
    fleets = {"Convoy": fleet("C5", Transport="One"), "Escort": fleet("C5", Battleship="Orion")}
    game = Game(scenario(fleets, {"Z": fleet("C6", Cruiser="Emden")}, house={"contact": ALWAYS_MEET}))
    game.order("Convoy: transport, C6\nEscort: escort Convoy").order("Z: C5, avoid", "red").play()
    assert [list(each.subjects) for each in game.happened(Event.CONTACT_MADE)] == [["blue/Escort", "red/Z"]]


def test_an_intercept_mission_finds_what_another_would_miss():
    seed = seed_where(contact=(6, ("contact", 1, "blue/A", "red/Z"), [3]))

    def reports(mission):
        text = scenario(
            {"A": fleet("C5", Cruiser="Ajax")}, {"Z": fleet("C6", Cruiser="Emden")}, house={"contact": {"needed": 3}}
        )
        game = Game(text, seed).order(f"A: {mission}, C6, avoid").order("Z: bombardment, C5, avoid", "red")
        return game.play().texts(News.CONTACT)

    assert reports("intercept")[0].startswith("Enemy in C")
    assert reports("bombardment") == []


def test_a_field_that_is_laid_is_known_only_to_its_owner_and_catches_the_enemy():
    blue, red = {"A": fleet("C8", Minelayer="Naiad, Thetis")}, {"Z": fleet("C11", Battleship="Kaiser")}
    game = Game(scenario(blue, red, house=CERTAIN_MINES)).order("A: lay mines C8/C9").order("Z: C7", "red").play()
    assert game.texts(News.MINELAYING) == ["Naiad and Thetis laid 200 mines between C8 and C9."]
    assert (len(game.picture().minefields), len(game.picture("red").minefields), game.ship("Naiad").mines) == (1, 0, 0)
    assert game.play(2).texts(News.MINES, "red") == [
        "Explosion under Kaiser between C8 and C9: probably mines. Am turning back."
    ]
    assert (game.fleet("Z", "red").zone, game.open["red"].fleets) == ("C9", ["red/Z"])
    assert not game.told(News.MINES)


def test_a_fleet_that_has_turned_back_goes_round_the_field():
    mined = {"minefields": [{"sides": "C8/C9", "mines": 500}]}
    game = Game(scenario({"A": fleet("C8", Battleship="Orion")}, red_side=mined, house=CERTAIN_MINES))
    game.order("A: C9").play(3)
    assert game.track("A") in ([(2, "B8"), (3, "C9")], [(2, "D8"), (3, "C9")])


def test_each_minelayer_lays_one_field_in_a_mission():
    game = Game(scenario({"A": fleet("C8", Minelayer="Naiad, Thetis")}))
    assert "each lays only one in a mission (NCC 13.31)" in game.fault("A: mine C8/C9, mine C8/C7, mine C8/B8")
    game.order("A: mine C8/C9, mine C8/C7").play(2)
    assert [field.mines for field in game.world.minefields] == [100, 100]


@pytest.mark.parametrize(("side", "why"), [("G5/G6", "which is neutral"), ("C11/C12", "under the guns of Easthaven")])
def test_some_waters_may_not_be_mined(side, why):
    assert why in Game(scenario({"A": fleet("C8", Minelayer="Naiad")})).fault(f"A: lay mines {side}")


def test_mining_the_approach_to_a_port_can_be_an_objective():
    wanted = objectives({"mine": "Eastcliff", "points": 40})
    assert (
        Game(scenario({"A": fleet("E11", Minelayer="Naiad")}, blue_side=wanted))
        .order("A: mine E11/E12")
        .play()
        .points()
        == 40
    )


def sweeping(mines):
    mined = {"minefields": [{"sides": "C3/C4", "mines": mines, "known_to_enemy": True}]} if mines else {}
    house = {"missions": {"sweep_finds_pct": 100, "sweeper_mined_pct": 0}}
    game = Game(scenario({"A": fleet("C3", Sweeper="One, Two")}, red_side=mined, house=house))
    return game.order("A: sweep C3/C4 for 5 turns").play(3)


def test_sweepers_clear_a_field_and_go_home_without_its_owner_knowing():
    game = sweeping(80)
    assert game.texts(News.MINESWEEPING) == [
        "Swept 50 mines between C3 and C4.",
        "Swept 30 mines between C3 and C4. The way is clear.",
    ]
    assert game.track("A") == [(3, "C2")]
    assert (len(game.world.minefields), len(game.picture().minefields), len(game.picture("red").minefields)) == (
        0,
        0,
        1,
    )


def test_sweepers_find_nothing_where_there_is_nothing():
    assert sweeping(0).texts(News.MINESWEEPING) == ["Found no mines between C3 and C4."] * 3


def raid(die, orders="A: raid, wait 1"):
    trade = {"trade_routes": {"Ore": {"through": "A9, Easthaven", "major": True}}}
    seed = seed_where(raid=(6, ("raid", 1, "blue/A"), [die]))
    return Game(scenario({"A": fleet("A9", Cruiser="Ajax")}, red_side=trade), seed).order(orders).play()


def test_a_raider_that_sinks_merchantmen_scores_and_is_reported():
    game = raid(6)
    assert game.texts(News.RAID) == ["Have sunk 2 merchant ships on the Ore route, in A9."]
    assert (game.points(), [each.zone for each in game.picture("red").contacts]) == (20, ["A9"])


def test_a_raider_that_finds_nothing_is_not_heard_of_and_only_raiders_look():
    assert not raid(3).picture("red").contacts
    assert not raid(6, "A: intercept, wait 1").happened(Event.TRADE_RAIDED)


def test_a_side_has_one_raid():
    game = Game(scenario({"A": fleet("C3", Cruiser="Ajax"), "B": fleet("Westhaven", Cruiser="Dido")}))
    assert "has none left (NCC 5.25)" in game.fault("A: raid, C5\nB: raid, C7")
    game.order("A: raid, C5").play_to_window()
    assert "has none left (NCC 5.25)" in game.fault("B: raid, C7")


def test_an_abort_goes_straight_to_the_nearest_port():
    game = Game(scenario({"A": fleet("G3", Cruiser="Ajax")}))
    assert "goes straight to a harbour of its own side (NCC 5.2)" in game.fault("A: abort, C5")
    assert game.order("A: abort").play(2).texts(News.ARRIVED) == ["Anchored at Southwick."]


def test_a_task_needs_its_own_mission_and_its_own_ships():
    game = Game(scenario({"A": fleet("C3", Cruiser="Ajax")}))
    assert "needs a bombardment mission, and this one is intercept" in game.fault("A: intercept, bombard Eastcliff")
    assert game.fault("A: unload at Southwick") == "A has no transports (NCC 5.2)."
    assert game.fault("A: sweep C3/C4") == "A has no minesweepers or destroyers (NCC 13.6)."
    assert game.fault("A: lay mines C3/C4") == "A has no ship that carries mines (NCC 13.3)."


def test_the_true_score_is_told_only_at_the_end():
    def wreck(world):
        world.wrecks.add(ship="red/Emden", ship_class="Cruiser")

    wanted = objectives({"sink": "light cruiser", "points": 25})
    game = Game(scenario({"A": fleet("Westhaven", Cruiser="Ajax")}, blue_side=wanted, turns=2), prepare=wreck)
    assert not game.play().reports
    points = 25 + game.theatre.classes["Cruiser"].tons // 100
    assert game.finish().texts(News.RESULT, "red") == [f"Blue wins, by {points} points to 0."]


@pytest.mark.parametrize(("destination", "points"), [("Southwick", [60]), ("Westhaven", [])])
def test_ships_that_end_in_the_harbour_they_were_to_reach_earn_their_share(destination, points):
    wanted = objectives({"reach": "Southwick", "ships": 3, "points": 90})
    game = Game(scenario({"A": fleet("E1", Cruiser="Ajax, Dido")}, blue_side=wanted, turns=4))
    game.order(f"A: {destination}").finish()
    assert [award.points for award in game.world.scores[0].awards] == points
    claimed = claims.credits(game.theatre, game.briefings["blue"], game.picture())
    assert [each.points for each in claimed] == points


def test_the_automatic_admiral_makes_for_the_harbour_that_he_is_to_reach_and_stays_there():
    wanted = objectives({"reach": "Southwick", "points": 90})
    blue = {"A": fleet("Westhaven", Battleship="Orion")}
    game = Game(scenario(blue, blue_side=wanted, turns=36), automatic=["blue"]).finish()
    arrival = next(each for each in game.happened(Event.FLEET_ANCHORED) if each.summary == "A anchored at Southwick.")
    assert max(each.minute for each in game.happened(Event.FLEET_SAILED)) < arrival.minute
    assert game.world.result.winner == "blue"
