"""A battle fought outside: its set-up sheet and the form for its result, through the API and the pages."""

import math

import pytest

from flagplot.api.v1.campaign_pb2 import ORDERS_WANTED
from tests.club.running import refused, until
from tests.club.test_battles import met


def waiting(club):
    game = met(club, "ask")
    until(lambda: game.umpire.GetStatus().state == ORDERS_WANTED)
    return game


@pytest.fixture(scope="module")
def held(club):
    """Nothing is to be filed in it."""
    return waiting(club)


def test_a_table_laid_out_from_the_sheet_has_every_ship_in_her_true_place(held):
    sheet, (battle,) = held.umpire.GetSetUpSheet().sheet, held.umpire.ListBattles().battles
    true = {ship.name: (ship.at.x_yd, ship.at.y_yd) for force in battle.forces for ship in force.ships}
    laid, (x0, y0) = {}, true["Arethusa"]
    for force in sheet.forces:
        bearing, course = math.radians(force.place.bearing_deg), math.radians(force.stations[0].course_deg)
        x, y = x0 + force.place.range_yd * math.sin(bearing), y0 + force.place.range_yd * math.cos(bearing)
        for each in force.stations:
            laid[each.ship.name] = (
                x + each.ahead_yd * math.sin(course) + each.starboard_yd * math.cos(course),
                y + each.ahead_yd * math.cos(course) - each.starboard_yd * math.sin(course),
            )
    # A bearing in whole degrees may be half of one out.
    slack_yd = max(force.place.range_yd for force in sheet.forces) * math.radians(0.5) + 3
    assert laid.keys() == true.keys()
    assert max(math.dist(laid[name], true[name]) for name in true) <= slack_yd
    british, german = ([true[ship.name] for ship in force.ships] for force in battle.forces)
    assert sheet.nearest.range_yd == pytest.approx(min(math.dist(a, b) for a in british for b in german), abs=1)
    assert (sheet.weather.state, sheet.visibility_yd, sheet.window) == ("mist", 24_000, battle.window)


def test_there_is_no_sheet_without_a_battle(game, visit):
    with refused("NOT_FOUND", "No battle is being fought"):
        game.umpire.GetSetUpSheet()
    assert "No battle is waiting" in visit(game.umpire).get("/battles/result").words


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ({"duration_min": 481}, "up to 8 hours"),
        ({"fates": [{"ship": "Arethusa", "side": "germany"}]}, 'no ship "Arethusa"'),
        ({"fates": [{"ship": "Lance", "torpedoes": 99}]}, "Lance had only"),
        ({"fates": [{"ship": "Lance", "torpedoes": -1}]}, "below zero"),
        ({"fates": [{"ship": "Lance", "damage_pct": 101}]}, "more than the whole"),
        ({"fates": [{"ship": "Lance"}, {"ship": "lance"}]}, "already has"),
        ({"joined": ["Jellicoe"]}, "not one of the fleets"),
    ],
)
def test_a_result_that_cannot_be_is_refused(held, form, words):
    with refused("INVALID_ARGUMENT", words):
        held.umpire.RuleOnBattle(window=1, way="outside", result_form={"duration_min": 60, **form})


def test_the_form_keeps_what_was_typed_and_its_result_applies(club, visit):
    game = waiting(club)
    umpire, sheet = visit(game.umpire), game.umpire.GetSetUpSheet().sheet
    assert "Stralsund" in umpire.get("/battles/set-up").words
    before = {each.ship.name: each.ship for force in sheet.forces for each in force.stations}
    typed = umpire.get("/battles/result").fields | {
        "hours": "1",
        "minutes": "1",
        "sunk germany/V25": "on",
        "damage_pct germany/V25": "20",
        "damage_pct britain/Aurora": "some",
        "torpedoes britain/Lance": "2",
    }
    back = umpire.post("/battles/result", typed)
    assert (back.status, "Aurora: give her damage as a whole number" in back.words) == (422, True)
    assert back.fields == typed | {"sunk germany/V25": ""}

    assert umpire.post("/battles/result", typed | {"damage_pct britain/Aurora": "30 %"}).status == 200
    seats = game.awaited()
    while not (sinkings := game.umpire.ListEvents(kind="ship sunk", about="V25").events):
        for seat in seats:
            seat.carries_on()
        seats = game.awaited()
        assert seats
    after = {ship.name: ship for fleet in game.umpire.GetPicture().picture.fleets for ship in fleet.ships}
    assert sinkings[0].time.minute == sheet.time.minute + 63
    assert (after["Aurora"].damage_pct, after["Lance"].torpedoes) == (30, before["Lance"].torpedoes - 2)
