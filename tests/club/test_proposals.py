"""Rules change only if every player agrees (NCC 7.11), and no player learns another's answer."""

import math

import pytest

from flagplot.api.v1.campaign_pb2 import ORDERS_WANTED
from flagplot.app.wiring import without_a_log
from flagplot.orchestrator.verifying import unpack, verify
from tests.club.members import enrol
from tests.club.running import BRITISH_ORDERS, GERMAN_ORDERS, Game, refused, until

# In the skirmish, every ship that crosses the mines strikes one.
HARMLESS_MINES = {"house_rule": "mines", "name": "riding_pct", "value": 0}
ASK = {"way": "ask", "least_ships": 2, "most_stops": 3}


def propose(game, **change):
    change = change or {"figures": [HARMLESS_MINES]}
    return game.umpire.ProposeChange(reason="The mines are too deadly.", **change).proposal.number


def carry(game, **change):
    number = propose(game, **change)
    for seat in game.seats.values():
        seat.AnswerProposal(number=number, agree=True)
    game.umpire.CloseProposal(number=number, carry=True)
    return number


def riding_pct(caller):
    (mines,) = [rule for rule in caller.GetBriefing().briefing.house_rules if rule.name == "mines"]
    return next(figure.value for figure in mines.figures if figure.name == "riding_pct")


def test_an_agreed_change_is_played_logged_verified_and_imported(club, finished):
    assert finished.umpire.ListEvents(kind="mine struck").events
    game = club.found()
    game["britain"].orders(BRITISH_ORDERS)
    number = carry(game)
    game.umpire.CloseProposal(number=number, carry=True)
    carry(game, battles=ASK)
    assert (riding_pct(game["germany"]), game["britain"].GetStatus().campaign.battles.way) == (0, "ask")

    moved = Game(club, club.host.ImportCampaign(content=game.umpire.ExportCampaign().content).created)
    moved["germany"].orders(GERMAN_ORDERS)
    until(lambda: moved.umpire.GetStatus().state == ORDERS_WANTED)
    moved.umpire.RuleOnBattle(window=1, way="outside", result="Duration: 8 hours")
    for seat in moved.seats:
        moved.umpire.SetAutomatic(seat=seat, automatic=True)
    while moved.umpire.woken().state == ORDERS_WANTED:
        window = moved.umpire.GetSetUpSheet().sheet.window
        moved.umpire.RuleOnBattle(window=window, way="outside", result="Duration: 8 hours")
    assert moved.umpire.ListEvents(kind="minefield crossed").events
    assert not moved.umpire.ListEvents(kind="mine struck").events

    verdict = verify(without_a_log(), unpack(moved["britain"].ExportCampaign().content))
    assert verdict.replayed == verdict.steps - 1
    journal = moved["britain"].GetCritique().critique.journal
    first, second, *_ = [each for day in journal for each in day.passages if each.kind == "ruling"]
    assert ("0 in place of 100" in first.words, "left to the umpire" in second.words) == (True, True)
    assert "The Fleet Command: agreed" in [term.value for term in first.events[0].terms]


def test_one_refusal_or_one_silence_stops_it(game):
    number = propose(game)
    game["britain"].AnswerProposal(number=number, agree=True)
    with refused("FAILED_PRECONDITION", "lacks that of The Fleet Command"):
        game.umpire.CloseProposal(number=number, carry=True)
    game["germany"].AnswerProposal(number=number, agree=False)
    game.umpire.SetAutomatic(seat="germany", automatic=True)
    with refused("FAILED_PRECONDITION", "lacks that of The Fleet Command"):
        game.umpire.CloseProposal(number=number, carry=True)
    with refused("FAILED_PRECONDITION", "still open"):
        propose(game)
    game.umpire.CloseProposal(number=number)
    with refused("FAILED_PRECONDITION", "has been withdrawn"):
        game["germany"].AnswerProposal(number=number, agree=True)
    assert riding_pct(game["britain"]) == 100


def test_a_player_learns_nothing_of_anothers_answer_or_window(game):
    britain = game["britain"]
    britain.orders(BRITISH_ORDERS)

    def of_the_game():
        return britain.GetStatus(), britain.GetPicture(), britain.GetHome(), britain.reports()

    before, number = of_the_game(), propose(game)
    assert britain.GetStatus().proposal_awaits
    assert [wait.kind for wait in britain.GetHome().places[0].waits] == ["proposal"]
    britain.AnswerProposal(number=number, agree=True)
    listed = britain.ListProposals()
    assert [each.seat.id for each in listed.proposals[0].answers] == ["britain"]
    for agree in (False, True):
        game["germany"].AnswerProposal(number=number, agree=agree)
        assert (britain.ListProposals(), of_the_game()) == (listed, before)
    assert game.umpire.GetStatus().proposal_awaits
    germany = game["germany"].GetStatus()
    game.umpire.CloseProposal(number=number, carry=True)
    assert (of_the_game(), game["germany"].GetStatus()) == (before, germany)
    assert britain.ListProposals().proposals[0].state == "carried"


def test_only_a_player_by_email_is_answered_for(club):
    game = club.found(players=[{"seat": "germany", "member": enrol(club).name, "by_mail": True}])
    number = propose(game)
    for caller, seat in ((game.umpire, "britain"), (game["britain"], "germany")):
        with refused("PERMISSION_DENIED", "answer"):
            caller.AnswerProposal(number=number, agree=True, seat=seat)
    game.umpire.AnswerProposal(number=number, agree=True, seat="germany")
    answers = game.umpire.ListProposals().proposals[0].answers
    assert [(each.word, each.entered_by_umpire) for each in answers] == [("awaited", False), ("agreed", True)]


def test_an_agreed_change_outlasts_a_rewind_and_a_fork_can_follow_both(club, game):
    carry(game)
    head = game.umpire.Rewind(to=1, step=2, reason="A slip.").step
    assert (riding_pct(game["britain"]), game["britain"].ListProposals().proposals[0].state) == (0, "carried")
    assert "stay in force" in game.umpire.ListEvents(kind="rules ruled").events[0].summary
    assert verify(without_a_log(), unpack(game.umpire.ExportCampaign().content)).replayed == 2
    other = Game(club, game.umpire.ForkCampaign(step=head).created)
    other.umpire.ReleaseResults(step=head)
    assert (riding_pct(other["britain"]), other["britain"].woken().state) == (0, ORDERS_WANTED)
    assert verify(without_a_log(), unpack(other.umpire.ExportCampaign().content)).replayed == 1


def test_a_fork_has_the_rules_of_its_own_step(club):
    game = club.found()
    carry(game)
    forks = [Game(club, game.umpire.ForkCampaign(step=step).created) for step in (1, 2)]
    assert [riding_pct(each["britain"]) for each in forks] == [100, 0]
    assert [each["britain"].GetStatus().state for each in forks] == [ORDERS_WANTED] * 2


@pytest.mark.parametrize(
    ("figure", "words"),
    [
        ({"value": 101}, "from 0 to 100"),
        ({"value": math.nan}, "from 0 to 100"),
        ({"value": 100}, "would change nothing"),
        ({"name": "ridng_pct"}, "mines.riding_pct"),
    ],
)
def test_a_change_that_cannot_be_is_refused(finished, figure, words):
    with refused("INVALID_ARGUMENT", words):
        propose(finished, figures=[HARMLESS_MINES | figure])
