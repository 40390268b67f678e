"""Rulings, holds and rewinds, through the public API of a running club."""

import pytest

from flagplot.api.v1.campaign_pb2 import ENDED, ORDERS_WANTED, WAITING
from flagplot.app.wiring import without_a_log
from flagplot.orchestrator.verifying import unpack, verify
from tests.club.hosted import hosted
from tests.club.running import BRITISH_ORDERS, GERMAN_ORDERS, Game, refused, until

QUIET_ORDERS = "Tyrwhitt: intercept, P10, wait 3"


def all_he_sees(seat):
    return seat.GetStatus(), seat.GetPicture(), seat.reports(), seat.GetDraft(), seat.ListRevisions(), seat.GetHome()


def rule(game, **act):
    return game.umpire.MakeRuling(reason="So it was agreed.", **act)


def held(game):
    until(lambda: game.umpire.GetStatus().held)
    return game.umpire.GetDesk()


def wind_back(game, to, **more):
    return game.umpire.Rewind(to=to, step=game.umpire.PreviewRewind(to=to).step, reason="A slip.", **more)


def fight(game):
    game["britain"].orders(BRITISH_ORDERS)
    game["germany"].orders(GERMAN_ORDERS)
    return game


def zone_of(caller, name):
    return next(fleet.zone for fleet in caller.GetPicture().picture.fleets if fleet.name == name)


@pytest.mark.parametrize("ready", [False, True])
def test_a_seat_that_no_ruling_touches_sees_no_change_at_all(game, ready):
    game["germany"].orders(GERMAN_ORDERS, ready=ready)
    before = all_he_sees(game["germany"])
    for act in (
        dict(move=dict(fleet="tyrwhitt", to="p10")),
        dict(damage=dict(ships=["Lark"], damage_pct=100)),
        dict(add=dict(seat="britain", fleet="Keyes", at="Harwich", ship_class="Laforey", ships=["Lurcher"])),
        dict(remove=dict(fleet="Jellicoe")),
        dict(contact=dict(fleet="Tyrwhitt", enemy="Scheer", way="reveal")),
        dict(contact=dict(fleet="Tyrwhitt", enemy="Böcker", way="deny")),
        dict(write=dict(seats=["britain"], text="A trawler has seen smoke.")),
        dict(open_window="britain"),
    ):
        rule(game, **act)
        assert all_he_sees(game["germany"]) == before, act
    wind_back(game, 1)
    assert all_he_sees(game["germany"]) == before


def test_orders_stand_across_a_ruling_and_across_a_window_that_it_opens(game):
    receipt = game["britain"].orders(QUIET_ORDERS).receipt
    rule(game, write=dict(seats=["britain"], text="Think again."))
    assert game["britain"].GetStatus().state == WAITING
    assert "Think again." not in str(game["britain"].reports())
    rule(game, open_window="britain")
    status = game["britain"].GetStatus()
    assert (status.state, status.seat.window.number) == (ORDERS_WANTED, 2)
    assert receipt.code in str(status.seat.window)
    assert game["britain"].reports()[-1].text == "Think again."
    game["germany"].carries_on()
    game.umpire.SetAutomatic(seat="britain", automatic=True)
    game.awaited()
    assert zone_of(game.umpire, "Tyrwhitt") == "P10"


def test_an_open_window_shows_a_ruling_at_once_and_keeps_its_number_and_orders(game):
    game["britain"].orders(QUIET_ORDERS, ready=False)
    before = game["britain"].GetStatus().seat.window
    rule(game, move=dict(fleet="Jellicoe", to="P9"))
    assert zone_of(game["britain"], "Jellicoe") == "P9"
    assert game["britain"].reports()[-1].line == "0800 Umpire: Jellicoe is now in P9, and has no plot."
    assert game["britain"].GetStatus().seat.window == before
    wind_back(game, 1)
    assert zone_of(game["britain"], "Jellicoe") != "P9"
    assert game["britain"].GetStatus().seat.window == before


def test_a_held_run_is_seen_amended_and_released(game):
    game.umpire.SetHolding(holding=True)
    desk = held(fight(game))
    waiting = all_he_sees(game["britain"])
    assert (waiting[0].state, waiting[0].time.minute) == (WAITING, 0)
    assert [wait.kind for place in game.umpire.GetHome().places for wait in place.waits] == ["release"]
    assert game.umpire.GetDesk() == desk
    first, second = [each for each in desk.trays[0].reports if each.report.kind != "sent"][:2]
    rule(game, amend=dict(id=first.id))
    rule(game, amend=dict(id=second.id, text="The signal is garbled."))
    shown = [each.report.line for each in game.umpire.GetDesk().trays[0].reports]
    assert all_he_sees(game["britain"]) == waiting
    with refused("FAILED_PRECONDITION", "moved on"):
        game.umpire.ReleaseResults(step=desk.step)
    game.umpire.ReleaseResults()
    given = game["britain"].reports()[len(waiting[2]) :]
    assert [report.line for report in given] == shown
    assert [report.number for report in game["britain"].reports()] == list(range(1, given[-1].number + 1))
    assert len(given) == len(desk.trays[0].reports) - 1
    assert given[-1].text == "The signal is garbled."
    assert game["britain"].GetStatus().state == ORDERS_WANTED


@pytest.mark.parametrize("struck", [False, True])
def test_a_contact_that_is_struck_out_leaves_the_chart(game, struck):
    game["britain"].carries_on()
    rule(game, contact=dict(fleet="Tyrwhitt", enemy="Scheer", way="reveal"))
    if struck:
        rule(game, amend=dict(id=game.umpire.GetDesk().trays[0].reports[0].id))
    rule(game, open_window="britain")
    assert [contact.zone for contact in game["britain"].GetPicture().picture.contacts] == ["M15"] * (not struck)


@pytest.mark.soak
def test_a_held_ending_opens_no_secret(game):
    game.umpire.SetHolding(holding=True)
    for seat in game.seats.values():
        seat.carries_on()
    while not held(game).held_result:
        game.umpire.ReleaseResults()
        for seat in game.awaited():
            seat.carries_on()
    assert game["britain"].GetStatus().state == WAITING
    for method in ("GetCritique", "GetJournal", "ExportCampaign"):
        with refused("FAILED_PRECONDITION", "once the game has ended"):
            game["britain"].call(method)
    game.umpire.ReleaseResults()
    assert game["britain"].GetStatus().state == ENDED


def test_a_rewind_of_what_nobody_saw_leaves_no_trace_and_rolls_the_same(game):
    game.umpire.SetHolding(holding=True)
    first = held(fight(game))
    before = all_he_sees(game["britain"])
    assert not game.umpire.PreviewRewind(to=1).seen
    wind_back(game, 1)
    game.umpire.ReleaseResults()
    again = held(game)
    assert [[each.report for each in tray.reports] for tray in again.trays] == [
        [each.report for each in tray.reports] for tray in first.trays
    ]
    assert all_he_sees(game["britain"]) == before
    game.umpire.ReleaseResults()
    assert game["britain"].GetStatus().seat.window.number == 2


def test_a_campaign_with_rulings_and_a_rewind_verifies_and_moves_to_another_club(club, game):
    rule(game, weather=dict(region="North Sea", state="clear"))
    fight(game).awaited()
    read = game["britain"].reports()
    preview = game.umpire.PreviewRewind(to=2)
    seen = next(each for each in preview.seen if each.seat == "britain")
    assert [each.number for each in seen.reports] == [each.number for each in read[1:]] != []
    with refused("FAILED_PRECONDITION", "who has seen what"):
        game.umpire.Rewind(to=2, reason="A slip.")
    wind_back(game, 2, reopen=True)
    *withdrawn, notice = game["britain"].reports()[1:]
    assert ({each.retracted for each in withdrawn}, notice.kind) == ({True}, "ruling")
    game.umpire.ReleaseResults()
    game["britain"].orders(QUIET_ORDERS, ready=False)

    twin = Game(club, club.host.ImportCampaign(content=game.umpire.ExportCampaign().content).created)
    assert twin["britain"].reports() == game["britain"].reports()
    assert twin["germany"].GetStatus().seat.window == game["germany"].GetStatus().seat.window

    game["britain"].orders(QUIET_ORDERS)
    game["germany"].orders(GERMAN_ORDERS)
    game.awaited()
    rule(game, end=dict(winner="draw"))
    whole = unpack(game["britain"].ExportCampaign().content)
    assert verify(without_a_log(), whole).replayed == len(whole.entries) - 1 > preview.step


@pytest.mark.parametrize("act", [dict(open_window="britain"), dict(end={})], ids=["replaced", "ended"])
def test_a_window_that_a_ruling_cut_short_opens_again_when_that_is_undone(game, act):
    game["britain"].orders(QUIET_ORDERS, ready=False)
    filed = game["britain"].GetStatus().seat.window
    rule(game, **act)
    wind_back(game, 1)
    game.umpire.ReleaseResults()
    status = game["britain"].GetStatus()
    assert (status.state, status.seat.window.receipt) == (ORDERS_WANTED, filed.receipt)


def test_orders_for_a_fleet_that_is_then_moved_or_removed_stop_nothing(game):
    game["germany"].orders(GERMAN_ORDERS)
    rule(game, remove=dict(fleet="Scheer"))
    rule(game, move=dict(fleet="Böcker", to="P14"))
    game["britain"].orders(QUIET_ORDERS)
    game.awaited()
    assert zone_of(game.umpire, "Böcker") in ("P13", "P12")


@pytest.mark.soak
def test_the_log_does_all_this_on_postgresql_too(postgres_url):
    with hosted(postgres_url) as club:
        test_a_held_run_is_seen_amended_and_released(club.found())
        test_orders_stand_across_a_ruling_and_across_a_window_that_it_opens(club.found())
        test_a_campaign_with_rulings_and_a_rewind_verifies_and_moves_to_another_club(club, club.found())
        test_a_campaign_can_wait_for_its_deadline_though_all_are_ready(club)


def test_denying_a_contact_closes_the_umpires_own_window_on_its_battle(club):
    game = fight(club.found(battles={"way": "ask", "least_ships": 2, "most_stops": 1}))
    until(lambda: game.umpire.GetStatus().state == ORDERS_WANTED)
    rule(game, contact=dict(fleet="Tyrwhitt", enemy="Böcker", way="deny"))
    assert game.awaited()
    assert not game.umpire.ListEvents(kind="guns fired").events


def test_a_campaign_can_wait_for_its_deadline_though_all_are_ready(club):
    game, control = (fight(club.found(window_hours=48, closing=dict(waits=waits))) for waits in (True, False))
    control.awaited()
    assert game.umpire.GetStatus().time.minute == 0
    game.umpire.SetDeadlines(window_hours=48)
    assert game.awaited()


@pytest.mark.parametrize(
    ("act", "words"),
    [
        (dict(), "Say what is ruled"),
        (dict(move=dict(fleet="Tirwhitt", to="P10")), "Did you mean Tyrwhitt?"),
        (dict(move=dict(fleet="Tyrwhitt", to="Wilhelmshaven")), "no zone or friendly harbour"),
        (dict(damage=dict(ships=["Lark"], damage_pct=101)), "from 0 to 100"),
        (dict(damage=dict(ships=["Lark"])), "Say what the damage is to be"),
        (dict(add=dict(seat="britain", fleet="Tyrwhitt", ship_class="Laforey", ships=["lark"])), "already has"),
        (dict(contact=dict(fleet="Tyrwhitt", enemy="Jellicoe", way="grant")), "between enemies"),
        (dict(incident=99), "no event 99"),
        (dict(open_window="britain", reason=" "), "Give a reason"),
    ],
)
def test_a_ruling_that_cannot_be_meant_says_why_and_changes_nothing(unplayed, act, words):
    with refused("INVALID_ARGUMENT", words):
        unplayed.umpire.MakeRuling(**{"reason": "Because.", **act})
    assert unplayed.umpire.GetDesk().step == 1


@pytest.fixture(scope="module")
def unplayed(club):
    return club.found()
