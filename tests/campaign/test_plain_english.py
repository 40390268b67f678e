"""What a newcomer types, and what he then reads."""

import re

import pytest

from flagplot.engine.v1.picture_pb2 import News, Report
from flagplot.rules.names import country_words, did_you_mean, sender_of
from flagplot.rules.signals.stations import shore_of
from tests.campaign.game import CHART, NEVER_MEET, Game, fleet, scenario


@pytest.fixture(scope="module")
def north_sea():
    return Game("north-sea-1915")


@pytest.mark.parametrize(
    ("typed", "remedy"),
    [
        ("Jellicoe: refit Iron Duke", "repair Iron Duke first"),
        ("Fleet Train: Rosyth at 10 knots", "cruise M6"),
        ("Beatty: P12, at dawn", "wait 2"),
        ("Tyrwhitt: patrol off Heligoland", "Q17, wait 3"),
        ("Beatty: attack Hipper in Q11", "Q11, wait 3, engage"),
        ("Beatty: split the fleet", "detach Princess Royal as Force B"),
        ("Beatty: support Jellicoe", "escort Jellicoe"),
        ("Minelayers: lay mines off Den Helder", "T13 is on the coast of the Netherlands, which is neutral"),
        ("Tyrwhitt: rendezvous with Beatty at P12", "P12, join Beatty"),
        ("Fleet Train: coal at Rosyth", "refuel 2"),
        ("Seaplane Carriers: Q16, launch seaplanes", "A squadron takes a line of its own"),
        ("Convoy: unload at Dunkirk, Dover, repeat", "A plot is steamed once"),
        ("Convoy: Dunkirk via V11", "in the order in which they are passed"),
        ("Sweepers: sweep R8/R9 until clear", "sweep R8/R9 for 6 turns"),
        ("Beatty: bombard Sylt and Heligoland", "Give Sylt and Heligoland an order each"),
        ("Bight Patrol: stay", "patrol P15"),
        ("Bight Patrol: lurk", "a zone such as P15"),
        ("Commodore Goodenough: N10", "Begin with: Beatty."),
        ("All fleets: stay", "Give each fleet a line of its own"),
        ("Dover Patrol - W11", "as in: Dover Patrol: "),
        ("wake me in 2 days", "Wake: 3 turns"),
        ("Tyrwhitt: sweep S13", "To look for the enemy, name only the zones"),
    ],
)
def test_an_order_in_plain_english_comes_back_with_the_way_to_write_it(north_sea, typed, remedy):
    assert remedy in north_sea.fault(typed, "britain")


def test_every_side_that_is_offered_for_the_briefings_own_words_may_be_mined(north_sea):
    sides = re.findall(r"\w+/\w+", north_sea.fault("Minelayers: lay mines off Emden", "britain"))
    assert sides
    for side in sides:
        assert side.endswith("/S16")
        assert not north_sea.check(f"Minelayers: lay mines {side}", "britain").faults


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Beatty: P12, wait 12 hours", "Beatty: P12, wait 3"),
        ("Beatty: P12, wait for 5 hours", "Beatty: P12, wait 2"),
        ("Beatty: P12, patrol there for 12h", "Beatty: P12, wait 3"),
        ("Beatty: go to P12 and wait one day and return to base", "Beatty: P12, wait 6, Rosyth"),
        ("Beatty: P12, wait 8 hrs, back to Cromarty", "Beatty: P12, wait 2, Cromarty"),
        ("Beatty: bombard Sylt for two turns", "Beatty: bombard Sylt for 2 turns"),
        ("Yarmouth Flight: search S12 every morning", "Yarmouth Flight: search S12, daily"),
        ("Wake: in two days.", "Wake: 12 turns"),
        ("Wake: 48 hours", "Wake: 12 turns"),
        ("Convoy: W11\nDover Patrol: escort the convoy", "Convoy: W11\nDover Patrol: escort Convoy"),
    ],
)
def test_plain_ways_of_saying_an_order_are_understood(north_sea, typed, meant):
    read = north_sea.check(typed, "britain")
    assert not read.faults
    assert read.orders == north_sea.check(meant, "britain").orders


def test_a_name_is_offered_for_a_slip_and_not_for_a_chance_likeness():
    assert did_you_mean("Town", ["Lützow"]) == ""
    assert did_you_mean("Lutzov", ["Lützow"]) == " Did you mean Lützow?"
    assert did_you_mean("Great Britain", ["Britain"]) == " Did you mean Britain?"


def test_news_from_no_station_is_signed_by_its_branch():
    kinds = (News.ENEMY_SAILED, News.COAST_WATCH, News.RULING)
    assert [sender_of(Report(news=News(kind=kind))) for kind in kinds] == ["Intelligence", "Coast watch", "Umpire"]
    assert [country_words(each) for each in ("Netherlands", "Holland")] == ["the Netherlands", "Holland"]


def test_what_the_shore_relays_is_signed_as_it_would_be_at_a_post():
    kinds = (News.INTERCEPT, News.COAST_WATCH, News.CAPTURE)
    relayed = [Report(from_station=shore_of("blue"), news=News(kind=kind)) for kind in kinds]
    assert list(map(sender_of, relayed)) == ["Intelligence", "Coast watch", "Coast watch"]


def test_a_tow_is_reported_with_who_tows_whom():
    game = Game(scenario({"A": fleet("C5", Cruiser="Ajax, Dido, Juno", damage_pct={"Dido": 90})})).play()
    assert game.texts(News.ORGANISATION)[-2:] == [
        "Dido in tow of Ajax, and detached to Westhaven.",
        "Parted company from A, with Dido.",
    ]


@pytest.mark.parametrize(("damage_pct", "shifts"), [(10, True), (50, False)])
def test_the_admiral_leaves_a_crippled_battleship_in_the_dockyard_that_she_has_reached(damage_pct, shifts):
    yard = {"Southwick": {"country": "Blueland", "zone": "G1", "dockyard": True}}
    blue = {"A": fleet("Southwick", Battleship="Orion", damage_pct={"Orion": damage_pct})}
    game = Game(scenario(blue, chart=CHART | {"ports": CHART["ports"] | yard}))
    assert ("Westhaven" in game.plan("blue")) == shifts


def test_a_fleet_does_not_speak_of_itself_by_name():
    fleets = {"A": fleet("Westhaven", Cruiser="Ajax"), "B": fleet("Westhaven", Cruiser="Hermes")}
    assert Game(scenario(fleets)).order("B: join A").play().texts(News.ORGANISATION) == ["Joined by B."]


@pytest.mark.parametrize(("damage_pct", "sails"), [(10, True), (50, False)])
def test_the_admiral_sends_out_no_fleet_whose_captain_would_only_turn_back(damage_pct, sails):
    no_dockyard = CHART | {"ports": CHART["ports"] | {"Westhaven": {"country": "Blueland", "zone": "C1"}}}
    fleets = {"A": fleet("Westhaven", Cruiser="Ajax", damage_pct={"Ajax": damage_pct})}
    game = Game(scenario(fleets, chart=no_dockyard))
    assert ("A: intercept" in game.plan("blue")) == sails


@pytest.mark.parametrize(("damage_pct", "chases"), [(10, True), (50, False)])
def test_nor_does_he_turn_a_cripple_on_her_way_home_to_chase_a_raider(damage_pct, chases):
    blue = {"A": fleet("C2", Battleship="Orion", damage_pct={"Orion": damage_pct})}
    game = Game(scenario(blue, {"Z": fleet("A2", Cruiser="Emden")}, house={"contact": NEVER_MEET}))
    game.order("A: Southwick").order("Z: bombard Westcliff", "red").play_to_window()
    assert game.told(News.COAST_WATCH)
    assert ("wait 1" in game.plan("blue")) == chases
