"""The NW preset in play."""

import pytest

from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.picture_pb2 import News
from flagplot.rules.fuel import endurance_points
from flagplot.scenario.loading import ScenarioError
from flagplot.sea.dice import Dice
from flagplot.sea.grid import zones_between
from flagplot.sea.units import TURN_MIN
from tests.campaign.game import Game, fleet, scenario, seed_where


def nw(blue, red=None, seed="1", **more):
    return Game(scenario(blue, red, rules="nw", **more), seed)


def points(game, name):
    return endurance_points(game.ship(name), game.theatre.class_of(game.ship(name)))


def test_every_seat_has_a_window_every_turn_for_all_its_fleets():
    game = nw({"A": fleet("C3", Cruiser="Ajax")}).order("A: C9").play(3)
    assert game.window_turns() == game.window_turns("red") == [1, 2, 3, 4]
    assert game.open["blue"].fleets == ["blue/A"]


@pytest.mark.parametrize(
    ("weather", "cruiser", "battleship"), [("clear", "C5", "E4"), ("storm", "C3", "E3"), ("gale", "C3", "E3")]
)
def test_a_zone_costs_two_and_a_half_inches(weather, cruiser, battleship):
    """25.5 knots is 7.65 inches, and 21 knots is 6.3."""
    game = nw({"A": fleet("C2", Cruiser="Ajax"), "B": fleet("E2", Battleship="Orion")}, weather=weather)
    game.order("A: fast C11\nB: fast E11").play()
    assert (game.fleet("A").zone, game.fleet("B").zone) == (cruiser, battleship)


def test_the_first_zone_is_free_and_at_ten_points_a_ship_makes_only_one():
    game = nw({"A": fleet("C1", Cruiser="Ajax"), "B": fleet("E2", Cruiser="Dido")})
    game.order("A: fast C11, C2, C11\nB: E11").play(5)
    assert (points(game, "Ajax"), points(game, "Dido")) == (10, 0)
    assert [turn for turn, _ in game.play(2).track("A")] == [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 7]


def meeting(die, **more):
    seed = seed_where(contact=(6, ("contact", 1, "blue/A", "red/Z"), [die]))
    game = nw(
        {"A": fleet("C5", Battleship="Orion")}, {"Z": fleet("C6", Battleship="Kaiser", Cruiser="Emden")}, seed, **more
    )
    return game.order("A: C6, never run").order("Z: C5, never run", "red").play()


@pytest.mark.parametrize(("weather", "most"), [("clear", 5), ("fog", 3), ("storm", 1)])
def test_contact_needs_a_low_roll(weather, most):
    assert meeting(most, weather=weather).happened(Event.CONTACT_MADE)
    assert not meeting(most + 1, weather=weather).happened(Event.CONTACT_MADE)


def test_a_battle_costs_two_points_and_a_scout_reports_ships_only_by_weight():
    game = meeting(1)
    fired = {each.subjects[0] for each in game.happened(Event.GUNS_FIRED)}
    assert "red/Kaiser" in fired
    assert points(game, "Emden") == 2
    assert game.texts(News.CONTACT)[-1].partition(": ")[2] in (
        "1 capital ship and 1 light ship.",
        "1 capital ship.",
        "1 light ship.",
    )
    assert not any(group.silhouette.type for report in game.told(News.CONTACT) for group in report.news.contact.groups)


def test_a_scout_that_does_not_fight_is_as_vague_in_its_despatch_and_sends_no_track_chart():
    seed = seed_where(contact=(6, ("contact", 1, "blue/A", "red/Z"), [1]))
    game = nw({"A": fleet("C5", Cruiser="Ajax")}, {"Z": fleet("C6", Battleship="Kaiser")}, seed)
    game.order("A: C6, avoid").order("Z: C5, avoid", "red").play(2)
    despatches = [report.news for report in game.told(News.DESPATCH)]
    assert despatches
    for despatch in despatches:
        assert despatch.text.startswith("In touch")
        assert "with 1 capital ship." in despatch.text
        assert not despatch.HasField("action_began_minute")
    assert not any(group.silhouette.type for contact in game.picture().contacts for group in contact.groups)


def test_only_main_batteries_fire_in_a_squall():
    def secondary_rounds_fired(weather):
        seed = seed_where(contact=(6, ("contact", 1, "blue/A", "red/Z"), [1]))
        game = nw({"A": fleet("C5", Battleship="Orion")}, {"Z": fleet("C6", Cruiser="Emden")}, seed, weather=weather)
        game.order("A: C6").order("Z: C5, never run", "red")
        while not any(each.subjects[0] == "blue/Orion" for each in game.happened(Event.GUNS_FIRED)):
            game.step()
        game.play()
        return game.theatre.classes["Battleship"].batteries[1].rounds - game.ship("Orion").rounds[1]

    assert secondary_rounds_fired("squall") == 0 < secondary_rounds_fired("fog")


def test_a_message_fits_on_a_card_and_its_zone_is_announced():
    aboard = {"seats": {"blue": {"title": "Commodore", "aboard": "A"}}}
    game = nw({"A": fleet("C3", Cruiser="Ajax"), "B": fleet("E3", Cruiser="Dido")}, blue_side=aboard)
    assert "must fit on a card of 160 characters" in game.fault("Signal B: " + "x" * 161)
    game.order("A: wait 9\nB: wait 9").play().order("Signal B: Keep a good lookout.").play()
    assert [(each.minute, each.news.text) for each in game.told(News.WIRELESS, "red")] == [
        (2 * TURN_MIN, "Wireless activity in C3.")
    ]


def crossing(owner, orders, seed):
    mined = {f"{owner}_side": {"minefields": [{"sides": "C4/C5", "mines": 1}]}}
    ships = "One, Two, Three, Four, Five, Six"
    return nw({"A": fleet("C4", Battleship=ships)}, seed=seed, **mined).order(orders).play()


def first_ship_strikes(minute):
    def key(die):
        return "mine", die, minute, "C4", "C5", -24 * 60, "blue/One", "in"

    return seed_where(d10=(10, key("d10"), [10]), red=(6, key("red"), [5]), blue=(6, key("blue"), [3]))


def test_a_fleet_that_turns_at_the_first_mine_tests_three_more_ships_going_in_and_four_coming_out():
    game = crossing("red", "A: C5", first_ship_strikes(120))
    assert len(game.happened(Event.MINEFIELD_CROSSED)[0].rolls) == 4 + 4
    assert game.happened(Event.MINE_STRUCK)[0].terms[0].label == "2 hits"
    assert game.fleet("A").zone == "C4"


def test_a_friendly_field_is_safe_only_at_one_zone_a_turn():
    assert not crossing("blue", "A: C6", first_ship_strikes(120)).happened(Event.MINEFIELD_CROSSED)
    assert crossing("blue", "A: fast C6", first_ship_strikes(60)).happened(Event.MINE_STRUCK)


def patrolled(contact_die, report_die, weather="clear"):
    occasion = 1, "red/U9", "blue/A"
    seed = seed_where(
        spot=(6, ("patrol contact", *occasion), [contact_die]), report=(6, ("patrol report", *occasion), [report_die])
    )
    patrol = {"patrols": {"U9": {"zone": "C5", "boats": 2}}}
    game = nw(
        {"A": fleet("C4", Cruiser="Ajax", Battleship="Orion")},
        seed=seed,
        red_side=patrol,
        weather=weather,
        house={"patrols": {"torpedo_hits_pct": 100}},
    )
    return game.order("A: C5, wait 2").play(2)


def test_a_patrol_attacks_the_largest_ship_and_its_report_comes_a_turn_later():
    game = patrolled(5, 3)
    assert game.happened(Event.PATROL_ATTACKED)[0].summary == "U9 fired 4 torpedoes at Orion in C5, and hit with 4."
    assert game.texts(News.PATROL) == ["Attacked with torpedoes in C5, by an enemy unseen."]
    (report,) = game.told(News.CONTACT, "red")
    assert report.minute == 2 * TURN_MIN
    assert (
        report.news.text == "Sighted 1 capital ship and 1 light ship in C5 at 1200. Attacked, and heard 4 explosions."
    )


def test_a_patrol_may_attack_without_reporting_or_see_nothing_and_fires_no_torpedo_in_a_squall():
    silent, blind, rough = patrolled(5, 4), patrolled(6, 1), patrolled(1, 1, "squall")
    assert [bool(game.told(News.PATROL)) for game in (silent, blind, rough)] == [True, False, False]
    assert not any(game.told(News.CONTACT, "red") for game in (silent, blind, rough))


def test_patrols_move_to_new_zones_within_the_limits():
    boats = {"patrols": {"E9": {"zone": "C5"}, "Boats": {"kind": "motor torpedo boat", "zone": "A1"}}}
    game = nw({"A": fleet("Westhaven", Cruiser="Ajax")}, blue_side=boats)
    assert "within 2 zones of the enemy's base at Easthaven" in game.fault("E9: patrol C10")
    assert "not a coastal zone within 6 zones of a friendly base" in game.fault("Boats: C3")
    game.order("E9: patrol C9\nBoats: G1").play(2)
    assert [patrol.zone for patrol in game.picture().patrols] == ["C7", "G1"]
    with pytest.raises(ScenarioError, match="within 2 zones"):
        nw({"A": fleet("Westhaven", Cruiser="Ajax")}, blue_side={"patrols": {"E9": {"zone": "C11"}}})


@pytest.mark.parametrize(("weather", "zones"), [("storm", [1, 2]), ("gale", [2, 2])])
def test_hard_weather_slows_patrols(weather, zones):
    """A storm leaves 1.25 of a submarine's 2.5 inches and 3.75 of the boats' 7.5; a gale leaves the boats 3."""
    patrols = {"patrols": {"E9": {"zone": "C5"}, "Boats": {"kind": "motor torpedo boat", "zone": "A1"}}}
    game = nw({"A": fleet("Westhaven", Cruiser="Ajax")}, blue_side=patrols, weather=weather)
    game.order("E9: patrol C9\nBoats: G1").play(2)
    submarine, boats = game.picture().patrols
    assert [zones_between("C5", submarine.zone), zones_between("A1", boats.zone)] == zones


def test_a_gale_sinks_a_small_ship_on_one_face_in_ten():
    seed = seed_where(gale=(10, ("gale", 1, "blue/One", 0), [10]))
    game = nw({"A": fleet("C3", Cruiser="Ajax", Sweeper="One")}, seed=seed, weather="gale").order("A: wait 1").play()
    assert game.texts(News.LOSS) == ["One foundered in the gale."]
    assert game.happened(Event.SHIP_SUNK)[0].rolls == [Dice(seed).roll(10, "gale", 1, "blue/One", 0)]
