"""Battle orders filed beforehand, a seat ashore in a played battle, and battles fought outside."""

import pytest

from flagplot.club.denials import Invalid
from flagplot.club.results import result_in
from flagplot.engine.v1.bridge_pb2 import BattleRuling, BattleTerms
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.orders_pb2 import Orders
from flagplot.engine.v1.picture_pb2 import News
from flagplot.rules.condition import exact_damage_pct
from flagplot.rules.names import UMPIRE_SEAT
from tests.campaign.game import ALWAYS_MEET, Game, fleet, scenario


def meeting(fought="automatic", **more):
    blue = {"A": fleet("C4", Cruiser="Ajax, Dido", Destroyer="Lark"), "B": fleet("C2", Battleship="Orion")}
    red = {"Z": fleet("C6", Cruiser="Koln, Mainz")}
    battles = {"fought": fought, "least_ships": 2}
    game = Game(scenario(blue, red, house={"contact": ALWAYS_MEET}, battles=battles, **more), automatic=["red"])
    return game.order("Z: C5, wait 3, never run", "red")


def fired_by(game, name):
    return [each for each in game.happened(Event.GUNS_FIRED) if each.subjects[0] == f"blue/{name}"]


def test_battle_order_one_is_carried_out_in_an_automatic_battle():
    game = meeting().order("A: C5, wait 3\nBattle order 1 for A, Dido: hold fire").play(2)
    assert (bool(fired_by(game, "Ajax")), fired_by(game, "Dido")) == (True, [])


def test_a_battle_order_is_replaced_whole_or_struck_out():
    game = meeting().order("Battle order 2 for B: SF\nBattle order 3 for B, Orion: retire\nWake: 1 turn").play()
    game.order("Battle order 2 for B: none\nBattle order 3 for B: SR10").play()
    assert [(each.battle_order, each.address) for each in game.fleet("B").battle_orders] == [(3, "")]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("Battle order 6 for A: SF", "numbered from 1 to 5"),
        ("Battle order 1 for Q: SF", "Name one of your fleets"),
        ("Battle order 1 for A: B1D on 3", "cannot name a track"),
        ("Battle order 1 for A, Dido: AZ", "cannot be given up beforehand"),
    ],
)
def test_a_battle_order_that_could_not_be_obeyed_comes_back(typed, said):
    assert said in meeting().fault(typed)


def to_the_bridge(game):
    while not game.play_to_window().HasField("stop"):
        pass
    return game.open["blue"]


def test_a_seat_ashore_takes_the_bridge_and_signals_a_battle_order_without_a_check():
    game = meeting("played", signals="timed")
    game.order("A: C5, wait 3\nWake: 9 turns\nBattle order 2 for A: course 200 SR12 B1D common cease fire KX together")
    assert to_the_bridge(game).station == "blue/A"
    game.order("Battle order: 2").play_to_window()
    hull = next(each for each in game.world.battles[0].hulls if each.ship == "blue/Ajax")
    assert (hull.course_deg, hull.speed_kt, game.happened(Event.ORDER_CHECKED)) == (200, 12, [])
    assert next(seat.wake_minute for seat in game.world.seats if seat.id == "blue") == 9 * 240


def test_battle_order_one_is_obeyed_beside_the_signals_of_the_first_stop():
    game = meeting("played").order("A: C5, wait 3\nBattle order 1 for A: course 200")
    to_the_bridge(game)
    game.order("All: SR12\nMoves: 3").play_to_window()
    hull = next(each for each in game.world.battles[0].hulls if each.ship == "blue/Ajax")
    assert (hull.course_deg, hull.speed_kt) == (200, 12)


@pytest.mark.parametrize(("joined", "ships"), [("", 51), ("Joined: Jellicoe", 150)])
def test_a_fleet_that_was_not_in_touch_is_neither_seen_nor_held_unless_it_joined(joined, ships):
    game = Game("jutland-1916", battles=BattleTerms(way=BattleTerms.ASK))
    game.play_to_window(UMPIRE_SEAT)
    rule(game, result(game, f"Duration: 3 minutes\n{joined}"))
    for _ in range(3):
        game.step()
    (contact,) = game.pictures["germany/Hipper"].contacts
    assert sum(group.count for group in contact.groups) == ships
    assert not game.pictures["germany/Scheer"].action.most_seen


def asked():
    game = meeting("ask").order("A: C5, wait 3")
    game.play_to_window(UMPIRE_SEAT)
    return game


def rule(game, ruling):
    ruling.battle = game.open[UMPIRE_SEAT].battle
    game._orders[UMPIRE_SEAT] = Orders(seat=UMPIRE_SEAT, ruling=ruling)
    return game


def result(game, text):
    return result_in(game.theatre, game.world, game.world.battles[0], text)


def test_the_umpire_is_asked_once_and_may_call_the_players():
    game = rule(asked(), BattleRuling(way=BattleTerms.PLAYED))
    assert to_the_bridge(game).stop.number == 1
    game = rule(asked(), BattleRuling(way=BattleTerms.AUTOMATIC))
    while game.world.battles:
        game.step()
    assert (game.window_turns(UMPIRE_SEAT), any(each.HasField("stop") for each in game.windows)) == ([1], False)
    assert fired_by(game, "Ajax")


def test_fleets_are_held_while_a_battle_is_fought_outside_and_then_take_its_result():
    game = asked()
    began, torpedoes, rounds = game.world.minute, game.ship("Lark").torpedoes, game.ship("Ajax").rounds[0]
    rule(game, result(game, "Duration: 5 hours\nKoln: sunk\nAjax: 40%, 25% of shells\nLark: torpedoes"))
    place, others = game.fleet("A").at.SerializeToString(), len(game.track("B"))
    while game.world.minute < began + 297:
        game.step()
    assert (game.fleet("A").at.SerializeToString(), list(game.world.wrecks)) == (place, [])
    assert len(game.track("B")) > others
    game.step()
    ajax = game.ship("Ajax")
    assert [(wreck.ship, wreck.minute) for wreck in game.world.wrecks] == [("red/Koln", began + 300)]
    assert (exact_damage_pct(ajax, game.theatre.class_of(ajax)), ajax.rounds[0]) == (40, rounds * 3 // 4)
    assert (torpedoes, game.ship("Lark").torpedoes, game.happened(Event.GUNS_FIRED)) == (4, 0, [])
    game.step()
    times = f"from {game.theatre.hhmm(began)} to {game.theatre.hhmm(began + 300)}"
    assert game.texts(News.DESPATCH)[-1].startswith(
        f"In action {times} with 2 light cruisers. Seen to sink: 1 light cruiser. Damaged: Ajax 40%."
    )
    assert not game.world.battles


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("Ajax: 40%", "Say how long the battle lasted"),
        ("Duration: 1h\nDido:", "Say what became of Dido"),
        ("Duration: 1h\nJoined: Q", "not one of the fleets on the board"),
        ("Duration: 9 hours", "up to 8 hours"),
        ("Duration: 90", "such as: 90 minutes"),
        ("Duration: 1h\nOrion: sunk", 'Line 2: There is no ship "Orion" in this battle'),
        ("Duration: 1h\nAjax: 140%", "more than the whole"),
        ("Duration: 1h\nAjax: 40%, 60%", "two figures for damage"),
        ("Duration: 1h\nLark: 9 torpedoes", "had only 4 torpedoes"),
        ("Duration: 1h\nAjax: 10%\najax: sunk", "already has a line"),
    ],
)
def test_a_result_that_is_unclear_is_refused(typed, said):
    with pytest.raises(Invalid, match=said):
        result(asked(), typed)


def test_a_despatch_gives_the_damage_of_a_cripple_that_has_been_sent_home():
    game = asked()
    rule(game, result(game, "Duration: 1 hour\nKoln: sunk\nMainz: sunk\nAjax: 60%\nDido: 10%")).play(2)
    assert game.fleets()["Ajax"] == ["Ajax"]
    assert "Damaged: Ajax 60% and Dido 10%." in game.texts(News.DESPATCH)[0]
