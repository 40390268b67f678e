"""Holds, rulings, rewinds, forks and changes of rules, one on top of another."""

import pytest

from flagplot.api.v1.campaign_pb2 import ORDERS_WANTED, WAITING
from flagplot.app.wiring import without_a_log
from flagplot.orchestrator.verifying import unpack, verify
from tests.club.running import GERMAN_ORDERS, Game, refused, until
from tests.club.test_forks import fork
from tests.club.test_proposals import carry, riding_pct
from tests.umpiring.test_desk import QUIET_ORDERS, fight, held, rule, wind_back


def ends_soundly(game):
    """The journal's words."""
    if not game.umpire.GetStatus().campaign.ended:
        rule(game, end={})
    verify(without_a_log(), unpack(game["britain"].ExportCampaign().content))
    return [each.words for day in game["britain"].GetCritique().critique.journal for each in day.passages]


def test_a_release_has_its_line_in_the_journal_and_among_the_steps(game):
    game.umpire.SetHolding(holding=True)
    step = held(fight(game)).step
    game.umpire.ReleaseResults()
    latest = game.umpire.ListSteps(notable=True).steps[0]
    assert (latest.number, latest.lines) == (step + 1, ["The umpire released the game to the players."])
    assert not game.umpire.GetDesk().rulings
    assert latest.lines[0] in ends_soundly(game)


def test_an_agreed_change_outlasts_a_rewind(game):
    game["britain"].orders(QUIET_ORDERS)
    carry(game)
    wind_back(game, 1)
    game.umpire.ReleaseResults()
    assert (riding_pct(game["germany"]), game["germany"].ListProposals().proposals[0].state) == (0, "carried")
    game["germany"].orders(GERMAN_ORDERS)
    game.awaited()
    assert not game.umpire.ListEvents(kind="mine struck").events
    assert any("stay in force" in words for words in ends_soundly(game))


def test_a_held_campaign_moves_to_another_club_still_held(club, game):
    game.umpire.SetHolding(holding=True)
    rule(game, amend=dict(id=held(fight(game)).trays[0].reports[-1].id))
    twin = Game(club, club.host.ImportCampaign(content=game.umpire.ExportCampaign().content).created)
    assert twin.umpire.GetDesk() == game.umpire.GetDesk()
    assert (twin["britain"].GetStatus().state, twin["britain"].reports()) == (WAITING, game["britain"].reports())
    for each in (game, twin):
        each.umpire.ReleaseResults()
    assert twin["britain"].reports() == game["britain"].reports()
    ends_soundly(twin)


@pytest.mark.parametrize("released", [False, True])
def test_a_fork_at_a_rewind_asks_for_the_orders_that_stood(club, game, released):
    fight(game).awaited()
    step = wind_back(game, 1).step
    game.umpire.ReleaseResults()
    game.awaited()
    other = fork(club, game.umpire, step + released)
    if not released:
        other.umpire.ReleaseResults()
    assert [seat.GetStatus().state for seat in other.seats.values()] == [ORDERS_WANTED] * 2
    assert other.umpire.GetStatus().time.minute == 0
    assert "P12" in other["britain"].GetDraft().text
    ends_soundly(other)


def test_a_fork_is_not_wound_back_to_steps_whose_orders_it_lacks(club, finished):
    other = fork(club, finished.umpire, 3)
    other.awaited()
    rule(other, write=dict(seats=["britain"], text="A trawler has seen smoke."))
    with refused("INVALID_ARGUMENT", "forked at step 3"):
        other.umpire.PreviewRewind(to=1)
    wind_back(other, 3)


def test_the_automatic_admiral_still_gives_his_orders_when_an_ending_is_undone(club):
    undone, control = (club.found(automatic_seats=["germany"]) for _ in range(2))
    rule(undone, end={})
    wind_back(undone, 1)
    undone.umpire.ReleaseResults()
    given = []
    for game in (undone, control):
        game["britain"].orders(QUIET_ORDERS)
        until(lambda game=game: game.umpire.GetStatus().time.minute)
        passages = game.umpire.GetJournal(day=1).day.passages
        given.append(next(each.lines for each in passages if (each.kind, each.side) == ("orders", "germany")))
    assert given[0] == given[1]
