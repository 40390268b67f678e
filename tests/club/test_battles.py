"""Played battles, the umpire's rulings and his record, through the public API."""

import time
from datetime import UTC, datetime, timedelta

import pytest

from flagplot.api.v1.campaign_pb2 import ORDERS_WANTED
from tests.app.shell import run
from tests.club.running import BRITISH_ORDERS, GERMAN_ORDERS, refused, until


def met(club, way, **terms):
    game = club.found(battles={"way": way, "least_ships": 2, "stop_minutes": 5, "most_stops": 3, **terms})
    game["britain"].orders(BRITISH_ORDERS)
    game["germany"].orders(GERMAN_ORDERS)
    return game


def at_a_stop(game, seat="britain"):
    while not ((status := game[seat].GetStatus()).state == ORDERS_WANTED and status.seat.window.HasField("stop")):
        for awaited in game.awaited():
            if awaited is not game[seat] or not awaited.GetStatus().seat.window.HasField("stop"):
                awaited.carries_on()
    return status.seat.window


def test_a_played_battle_has_its_own_deadline_and_its_own_draft(club):
    game = met(club, "played")
    britain = game["britain"]
    assert not at_a_stop(game).HasField("deadline")
    britain.SaveDraft(text="All: SF")
    assert britain.orders("All: CP20 SR20\nMoves: 2").read_back == "All: CP20 SR20\nMoves: 2"
    window = at_a_stop(game)
    left = window.deadline.ToDatetime(UTC) - datetime.now(UTC)
    assert (window.stop.number, window.stop.fleet, timedelta(0) < left <= timedelta(minutes=5)) == (2, "Tyrwhitt", True)
    assert britain.GetDraft().text == ""
    assert all("SR20" in division.orders[0] for division in britain.GetBridge().bridge.divisions)


@pytest.mark.soak
def test_a_battle_goes_on_when_a_stops_minute_runs_out(club):
    game = met(club, "played", stop_minutes=1)
    britain = game["britain"]
    at_a_stop(game)
    britain.orders("All: CP20\nMoves: 1")
    missed = at_a_stop(game)
    time.sleep(max(0, (missed.deadline.ToDatetime(UTC) - datetime.now(UTC)).total_seconds()))
    until(lambda: britain.GetStatus().state != ORDERS_WANTED or britain.GetStatus().seat.window.number > missed.number)
    assert at_a_stop(game).stop.number == missed.stop.number + 1


def test_a_campaigns_draft_outlasts_a_played_battle(club):
    game = club.found(battles={"way": "played", "least_ships": 2, "most_stops": 3})
    game["britain"].orders(BRITISH_ORDERS)
    game["britain"].SaveDraft(text="Tyrwhitt: home")
    game["germany"].orders(GERMAN_ORDERS)
    at_a_stop(game)
    assert game["britain"].GetDraft().text == ""
    game["britain"].orders("Bridge: leave")
    game.play_out()
    assert game["britain"].GetDraft().text == "Tyrwhitt: home"
    assert not game["britain"].GetBridge().HasField("bridge")


def test_the_bridge_names_no_enemy_ship(club):
    game = met(club, "played")
    at_a_stop(game)
    shown = str(game["britain"].GetBridge()) + str(game["britain"].GetPicture())
    germans = [ship.name for fleet in game["germany"].GetPicture().picture.fleets for ship in fleet.ships]
    assert "Track 1" in shown
    assert [name for name in germans if name in shown] == []


def test_no_ruling_can_drop_a_result_that_is_filed_and_not_yet_played(club):
    umpire = met(club, "ask").umpire
    until(lambda: umpire.GetStatus().state == ORDERS_WANTED)
    (battle,) = umpire.ListBattles().battles
    umpire.SetPaused(paused=True)
    umpire.RuleOnBattle(window=battle.window, way="outside", result="Duration: 90 minutes")
    for act in [{"move": {"fleet": "Tyrwhitt", "to": "M9"}}, {"damage": {"ships": ["Arethusa"], "damage_pct": 100}}]:
        with refused("FAILED_PRECONDITION", "whose result you have entered"):
            umpire.MakeRuling(reason="Second thoughts.", **act)
    assert umpire.MakeRuling(reason="She was not there.", move={"fleet": "Jellicoe", "to": "M9"}).events


def test_a_ruling_is_filed_once_and_a_bad_one_not_at_all(club):
    umpire = met(club, "ask").umpire
    until(lambda: umpire.GetStatus().state == ORDERS_WANTED)
    (battle,) = umpire.ListBattles().battles
    with refused("INVALID_ARGUMENT", "Say how long"):
        umpire.RuleOnBattle(window=battle.window, way="outside")
    with refused("FAILED_PRECONDITION", "No battle is waiting"):
        umpire.RuleOnBattle(window=battle.window + 1, way="automatic")
    first, again = (umpire.RuleOnBattle(window=battle.window, way="automatic") for _ in range(2))
    assert first == again
    with refused("FAILED_PRECONDITION", "No battle is waiting"):
        umpire.RuleOnBattle(window=battle.window, way="played")


@pytest.mark.parametrize(
    "terms", [{"way": "outside", "most_stops": 1}, {"way": "played"}, {"way": "ask", "most_stops": 999}]
)
def test_terms_that_make_no_sense_are_refused(club, terms):
    with refused("INVALID_ARGUMENT", "attle"):
        club.found(battles=terms)


def test_automatic_battles_need_no_other_terms(club):
    game = club.found(scenario="tutorial", battles={"way": "automatic"})
    assert game.umpire.GetStatus().campaign.battles.way == "automatic"


def test_the_umpire_reads_every_shoot_with_its_working(finished):
    shoots, before = [], 0
    while True:
        page = finished.umpire.ListEvents(kind="guns fired", about="arethusa", before=before)
        shoots += page.events
        if not (before := page.earlier):
            break
    assert all("Arethusa" in str(shoot) and shoot.terms[0].rule == "NWC F-2(a)" for shoot in shoots)
    assert "NWC F-18" in [term.rule for shoot in shoots for term in shoot.terms]


def test_the_command_line_plays_a_battle_and_rules_on_one(club, tmp_path):
    game = met(club, "ask")

    def command(caller, *words):
        done = run(*words, "--server", club.address, "--token", caller.token)
        assert done.returncode == 0, done.stderr
        return done.stdout

    until(lambda: game.umpire.GetStatus().state == ORDERS_WANTED)
    assert "Arethusa" in command(game.umpire, "battles")
    command(game.umpire, "rule", "played")
    at_a_stop(game)
    assert "With Tyrwhitt at" in command(game["britain"], "bridge")
    assert "The umpire ruled on the battle" in command(game.umpire, "record", "--kind", "battle ruled")
