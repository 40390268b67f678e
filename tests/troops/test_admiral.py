"""The automatic admiral takes an island, and defends one."""

import pytest

from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.picture_pb2 import News
from tests.campaign.game import Game, fleet
from tests.troops.island import ashore_at, island, owner, troops

EXPEDITION = {
    "Convoy": fleet("Westhaven", Transport="One, Two, Three, Four"),
    "Guns": fleet("Westhaven", Battleship="Ajax"),
    "Screen": fleet("Westhaven", Cruiser="Dido"),
}
TAKE, HOLD = {"objectives": [{"take": "Quay", "points": 200}]}, {"objectives": [{"hold": "Quay", "points": 200}]}


@pytest.mark.parametrize("signals", [pytest.param("shared", marks=pytest.mark.soak), "timed"])
def test_he_escorts_lands_shells_and_assaults(signals):
    """4,000 men are enough against 1,200 only with the guns."""
    game = Game(island(men=4_000, blue=EXPEDITION, blue_side=TAKE, signals=signals), automatic=["blue"])
    assert "Screen: escort Convoy" in game.plan("blue")
    (assault,) = game.play(16).happened(Event.PLACE_ASSAULTED)
    assert (owner(game, "Quay"), assault.terms[2].value) == ("blue", "Guns, for 15 minutes or more")


@pytest.mark.soak
def test_he_sends_guns_to_troops_who_wait_for_them():
    game = ashore_at("Quay", island(men=4_000, blue=EXPEDITION, blue_side=TAKE), automatic=["blue"])
    assert owner(game.play(10), "Quay") == "blue"


@pytest.mark.soak
def test_he_calls_off_an_assault_that_he_sees_would_fail():
    game = ashore_at("Cove", island(garrison=5_000, blue=EXPEDITION, blue_side=TAKE), automatic=["blue"]).play(12)
    assert (troops(game, "Marines").place, game.happened(Event.PLACE_ASSAULTED)) == ("Quay", [])


def test_he_gathers_his_troops_at_a_threatened_port_and_destroys_a_weak_landing():
    def defended(men):
        bodies = {"troops": {"Garrison": {"at": "Quay", "men": 1_200}, "Picket": {"at": "Cape", "men": 400}}}
        game = Game(island(men=men, red_side={**HOLD, **bodies}), automatic=["red"])
        game.order("Convoy: unload at Cove").play(6)
        return troops(game, "Picket").place, troops(game, "Marines").lost

    assert defended(6_000) == ("Quay", False)
    assert defended(150)[1]


@pytest.mark.soak
def test_he_shells_a_battery_until_the_odds_will_do():
    """4,000 men need the defence brought down to 1,333, so no more than two of the six guns may be left."""
    fort = {"batteries": {"Fort": {"place": "Quay", "gun": "4-inch Mk VII", "guns": 6, "emplacement": "open"}}}
    heavy = {**EXPEDITION, "Guns": fleet("Westhaven", Battleship="A, B, C, D, E, F, G, H")}
    text = island(men=4_000, garrison=1_000, blue=heavy, blue_side=TAKE, red_side=fort, house={"shore": {"moves": 80}})
    game = ashore_at("Cove", text, automatic=["blue"]).play(18)
    (assault,) = game.happened(Event.PLACE_ASSAULTED)
    assert (owner(game, "Quay"), assault.terms[2].value) == ("blue", "Guns, for 15 minutes or more")
    assert any(text.startswith("After the shelling the enemy has about 1,000 men") for text in game.texts(News.TROOPS))


def test_a_crippled_transport_that_is_sent_home_gets_there():
    blue = {"Convoy": fleet("C3", Transport="One, Two", damage_pct={"Two": 70})}
    game = Game(island(men=1_000, blue=blue, blue_side=TAKE), automatic=["blue"])
    game.order("Convoy: unload at Cove\nWake: 1 turn").play(8)
    assert (game.fleet("Two").port, [zone for _, zone in game.track("Two")][-2:]) == ("Westhaven", ["C2", "C1"])


def test_he_does_not_send_a_crippled_transport_back_to_the_beach():
    def plan(damage):
        blue = {"Convoy": fleet("C3", Transport="One", damage_pct=damage)}
        return Game(island(men=1_000, blue=blue, blue_side=TAKE)).plan("blue")

    assert ("unload at" in plan({}), "unload at" in plan({"One": 70})) == (True, False)
