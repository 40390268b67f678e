"""Several commanders a side (NWC B-4, NCC 16.0)."""

import pytest

from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.picture_pb2 import News
from flagplot.sea.units import MOVE_MIN, TURN_MIN
from tests.campaign.game import ALWAYS_MEET, Game, fleet, scenario, seed_where
from tests.campaign.invariants import check_every_step

SEATS = {
    "blue": {"title": "The Admiralty", "post": {"name": "Admiralty", "port": "Westhaven", "wireless_nm": 150}},
    "scouts": {"title": "The Commodore", "aboard": "Scouts", "commands": "Scouts"},
}
LEADERS = {"Commodore Nord": {}, "Captain Sud": {"ship": "Leander"}}


def squadron(where="C3", seats=SEATS, red=None, seed="1", more_fleets=None, damage_pct=None, **more):
    fleets = {
        "Line": fleet("Westhaven", Battleship="Orion", leader="Admiral West"),
        "Scouts": fleet(where, Cruiser="Ajax, Leander", leaders=LEADERS, damage_pct=damage_pct or {}),
        **(more_fleets or {}),
    }
    return Game(scenario(fleets, red, {"seats": seats}, **{"signals": "timed", **more}), seed)


def station(game, seat="scouts"):
    return next(each.station for each in game.world.seats if each.id == seat)


def test_a_subordinate_sails_on_under_his_old_orders_until_the_recall_reaches_him():
    game = squadron().order("Scouts: C11", "scouts").order("Wake: 1 turn").play()
    game.order("Scouts: abort, send at 1400").play()
    (recall,) = [each.dispatch for each in game.happened(Event.SIGNAL_SENT) if each.dispatch.text.startswith("abort")]
    arrived = recall.addressees[0].delivered_minute
    east = {step.world.minute: step.world.fleets[1].at.x_yd for step in game.steps}
    assert arrived > TURN_MIN + 120
    assert east[max(minute for minute in east if minute <= arrived + MOVE_MIN)] > east[TURN_MIN]
    assert arrived <= game.happened(Event.PLOT_CHANGED)[-1].minute < arrived + MOVE_MIN
    assert game.open["scouts"].reasons == ["Admiralty has given your forces an order"]
    assert game.texts(News.RECEIPT) == ["Your order of 1400 received."]
    assert game.play(3).fleet("Scouts").zone < "C5"


def test_one_who_is_out_of_range_sails_on_for_good_and_no_receipt_comes():
    game = squadron("C7").order("Scouts: C11", "scouts").order("Wake: 1 turn").play()
    assert "Scouts cannot be reached" in game.check("Scouts: abort").prospects[0].words
    game.order("Scouts: abort").play(2)
    assert (game.fleet("Scouts").zone, game.believed("Scouts").zone, game.told(News.RECEIPT)) == ("C10", "C10", [])


def test_each_has_his_own_picture():
    red = {"Z": fleet("C9", Cruiser="Emden")}
    short = {"Cruiser": {"like": "Chatham", "wireless_nm": 50}, "Battleship": {"like": "Orion"}}
    game = squadron("C7", red=red, house={"contact": ALWAYS_MEET}, classes=short)
    game.order("Scouts: C8, wait 3, avoid", "scouts").order("Z: C8, avoid", "red").play()
    assert (bool(game.picture("scouts").contacts), bool(game.picture().contacts)) == (True, False)
    assert ("scouts" in game.open, "blue" in game.open) == (True, False)


def test_under_the_simpler_rule_all_share_what_is_reported():
    game = squadron("C7", red={"Z": fleet("C9", Cruiser="Emden")}, house={"contact": ALWAYS_MEET}, signals="shared")
    game.order("Scouts: C8, wait 3, avoid", "scouts").order("Z: C8, avoid", "red").play()
    assert game.told(News.CONTACT)[0].minute == game.told(News.CONTACT, "scouts")[0].minute
    assert game.open["blue"].company == ["scouts"]


def test_a_subordinate_orders_only_his_own_and_has_the_last_word_on_them():
    game = squadron()
    assert "Line is not under your command" in game.fault("Line: C3", "scouts")
    assert "the commander-in-chief's" in game.fault("Circuit Van: 600 kc", "scouts")
    game.order("Scouts: C6\nLine: C3").order("Scouts: F3", "scouts").play()
    assert "F3" in [stage.zone for stage in game.fleet("Scouts").plot.stages]
    assert game.believed("Scouts").plot == game.fleet("Scouts").plot
    assert game.believed("Line", "scouts").zone == game.fleet("Line").zone == "C2"


@pytest.mark.parametrize(("orders", "told"), [("Scouts: F5", True), ("Scouts: F5, by lamp", False)])
def test_a_subordinates_own_orders_are_repeated_to_his_chief(orders, told):
    game = squadron().order("Scouts: wait 9\nWake: 1 turn", "scouts").play()
    game.order(orders, "scouts").play()
    assert (game.believed("Scouts").zone == game.fleet("Scouts").zone) == told


def test_commanders_are_in_company_before_play_and_afterwards_only_in_one_harbour():
    game = squadron("Westhaven")
    assert game.open["blue"].company == ["scouts"]
    game.order("Wake: 1 turn").order("Scouts: wait 1, C3\nWake: 1 turn", "scouts").play()
    assert game.open["scouts"].company == ["blue"]
    game.order("Signal The Commodore: Good hunting\nWake: 1 turn").play()
    assert (game.told(News.LETTER, "scouts")[0].minute, game.open["blue"].company) == (TURN_MIN, [])


def test_a_seat_goes_with_its_flag_and_takes_its_papers():
    game = squadron().order("Scouts: flag in Leander, detach Leander as Van, wait 5\nVan: C6", "scouts").play()
    assert (station(game), game.fleet("Van").leaders[0].name) == ("blue/Van", "Commodore Nord")
    assert {force.fleet.id for force in game.picture("scouts").forces} == {"blue/Line", "blue/Scouts", "blue/Van"}
    assert [force.fleet.id for force in game.pictures["blue/Scouts"].forces] == ["blue/Scouts"]
    assert game.picture().commanders[1].station == "blue/Van"


def test_a_flag_shifts_between_stations_only_in_one_harbour():
    game = squadron().order("Scouts: wait 9", "scouts").order("Wake: 1 turn").play()
    assert "only when you are both in one harbour" in game.fault("Flag: Scouts")
    game.order("Flag: Line\nLine: C4").play()
    assert (station(game, "blue"), game.picture().forces[0].fleet.zone) == ("blue/Line", "C2")
    assert game.picture("scouts").commanders[0].station == "blue/Line"


@pytest.mark.parametrize(
    ("die", "leader", "told"),
    [(6, "Commodore Nord", []), (1, "Captain Sud", ["Commodore Nord is lost. The command passes to Captain Sud."])],
)
def test_when_the_flagship_sinks_the_flag_shifts_or_the_command_passes_on(die, leader, told):
    seed = seed_where(
        sinks=(6, ("foundering", 1, "blue/Ajax"), [6]), rescue=(6, ("rescue", "blue/Ajax", "Commodore Nord"), [die])
    )
    game = squadron(seed=seed, damage_pct={"Ajax": 75}).order("Scouts: abort", "scouts").play(2)
    assert (game.fleets()["Scouts"], game.world.seats[1].leader) == (["Leander"], leader)
    assert game.texts(News.COMMAND, "scouts") == game.texts(News.COMMAND) == told


def sunk_with_all_hands(**more):
    seed = seed_where(**{ship: (6, ("foundering", 1, f"blue/{ship}"), [6]) for ship in ("Ajax", "Leander")})
    return squadron(seed=seed, damage_pct={"Ajax": 75, "Leander": 75}, **more).order("Scouts: abort", "scouts").play()


def test_a_seat_whose_fleet_is_lost_takes_over_another_of_its_own():
    seats = SEATS | {"scouts": SEATS["scouts"] | {"commands": "Scouts, Flotilla"}}
    game = sunk_with_all_hands(seats=seats, more_fleets={"Flotilla": fleet("Southwick", Destroyer="Lance")})
    assert game.texts(News.COMMAND, "scouts") == ["Scouts is lost. The command passes to the captain of Lance."]
    assert game.open["scouts"].station == "blue/Flotilla"


def test_one_with_nothing_left_does_not_tell_his_chief_so_by_turning_up():
    game = sunk_with_all_hands()
    assert (game.open["scouts"].reasons, game.open["scouts"].fleets) == (["Scouts is lost"], [])
    while not game.told(News.OVERDUE):
        assert (station(game), game.told(News.COMMAND)) == ("blue/Scouts", [])
        game.play()
    assert station(game.play()) == "blue/Admiralty"


def test_an_optional_seat_is_filled_only_when_asked_for():
    plain, filled = Game("scarborough-1914"), Game("scarborough-1914", seats=["beatty"])
    assert (list(plain.open), plain.fleet("Beatty", "britain").seat) == (["britain", "germany"], "britain")
    assert filled.open["beatty"].fleets == ["britain/Beatty", "britain/Pakenham"]


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(1, 7))
def test_scarborough_plays_to_its_end_with_two_commanders_a_side(seed):
    seats = ("britain", "beatty", "germany", "hipper")
    game = Game("scarborough-1914", seed, automatic=seats, seats=seats).finish()
    check_every_step(game)
    assert all(len(game.window_turns(seat)) > 1 for seat in seats)
