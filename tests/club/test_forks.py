"""A what-if has the original's past, its own dice, and none of the original's players until that game ends."""

import gzip
import hashlib

import pytest

from flagplot.api.v1.campaign_pb2 import ENDED, ORDERS_WANTED
from flagplot.app.wiring import without_a_log
from flagplot.engine.v1.log_pb2 import Charter, Step
from flagplot.orchestrator.verifying import unpack, verify
from tests.club.members import enrol
from tests.club.running import BRITISH_ORDERS, SKIRMISH, Game, refused, until

SEED = "the seed of the live game"
# One turn in which nothing meets.
BRIEF = SKIRMISH.read_text("utf-8").replace("turns: 4", "turns: 1")
BOTH = ["britain", "germany"]


def fork(club, caller, step=1, **terms):
    return Game(club, caller.ForkCampaign(step=step, **terms).created)


def test_a_fork_goes_on_from_mid_battle_with_other_dice_and_proves_itself(club, finished):
    original = unpack(finished.umpire.ExportCampaign().content)
    steps = [Step.FromString(entry.step) for entry in original.entries]
    step = next(seq for seq, each in enumerate(steps, 1) if each.world.battles) + 2
    assert finished["britain"].ListSteps(before=step + 1).steps[0].time.minute == steps[step - 1].world.minute
    other = fork(club, finished["britain"], step).play_out()

    whole = unpack(other.umpire.ExportCampaign().content)
    forked = [Step.FromString(entry.step) for entry in whole.entries]
    assert [each.world for each in forked[:step]] == [each.world for each in steps[:step]]
    assert forked[step:] != steps[step:]
    verdict = verify(without_a_log(), whole)
    assert (verdict.origin.steps, verdict.replayed) == (step, len(forked) - step)

    critique = other["germany"].GetCritique().critique
    (parting,) = [each for day in critique.journal for each in day.passages if "was forked here" in each.words]
    assert parting.time.minute == critique.origin.time.minute == steps[step - 1].world.minute
    assert critique.rolls == verdict.rolls > 0
    assert unpack(finished.umpire.ExportCampaign().content) == original


def test_a_seats_draft_is_the_orders_that_it_went_on_to_give(club, finished):
    britain = fork(club, finished.umpire)["britain"]
    assert britain.GetStatus().state == ORDERS_WANTED
    again, first = (britain.CheckOrders(text=text) for text in (britain.GetDraft().text, BRITISH_ORDERS))
    assert (again.read_back, list(again.faults)) == (first.read_back, [])


def test_the_live_seed_stays_behind(club):
    live = club.found(scenario_yaml=BRIEF, seed=SEED)
    other = fork(club, live.umpire).play_out()
    packed = other["britain"].ExportCampaign().content
    told = gzip.decompress(packed) + other["britain"].GetCritique().SerializeToString()
    assert SEED.encode() not in told + other["britain"].GetStatus().SerializeToString()
    assert Charter.FromString(unpack(packed).charter).origin.seed_hash == hashlib.sha256(SEED.encode()).hexdigest()
    assert club.host.ImportCampaign(content=packed).created.campaign.origin.title == "A Skirmish"


def test_a_player_must_wait_for_the_end(game):
    with refused("FAILED_PRECONDITION", "once the game has ended"):
        game["britain"].ForkCampaign(step=1)
    for method in ("ListSteps", "ListSeats"):
        with refused("FAILED_PRECONDITION", "once the game has ended"):
            game["britain"].call(method)


@pytest.mark.parametrize(("past_the_end", "words"), [(0, "had ended by that step"), (1, "There is no step")])
def test_there_must_be_a_game_left_to_play(finished, past_the_end, words):
    last = finished.umpire.ListSteps().steps[0].number
    with refused("INVALID_ARGUMENT", words):
        finished.umpire.ForkCampaign(step=last + past_the_end)


def test_no_player_of_a_live_game_sees_a_fork_of_it_until_it_ends(club):
    player, friend = enrol(club, role="HOST"), enrol(club)
    live = club.found(scenario_yaml=BRIEF, players=[{"seat": "britain", "member": player.name}])
    before = player.at(live, "britain").GetStatus(), player.GetHome()
    child = fork(club, live.umpire)
    grandchild, ended = fork(club, child.umpire), fork(club, child.umpire, automatic_seats=BOTH)
    until(lambda: ended.umpire.GetStatus().state == ENDED)

    for other in (child, grandchild):
        with refused("PERMISSION_DENIED", "cannot see it until that ends"):
            other.umpire.HandOverSeat(seat="britain", member=player.name)
        with refused("PERMISSION_DENIED", "cannot see it until that ends"):
            club.host.AppointUmpire(campaign=other.id, member=player.name)
    for other in (child, grandchild, ended):
        with refused("PERMISSION_DENIED", "cannot see it until that ends"):
            player.ReplaceUmpireToken(campaign=other.id)
        with refused("PERMISSION_DENIED", "still in play"):
            player.at(other).GetPicture()
    assert {child.id, grandchild.id, ended.id}.isdisjoint(each.id for each in player.ListCampaigns().campaigns)
    assert (player.at(live, "britain").GetStatus(), player.GetHome()) == before

    grandchild.umpire.HandOverSeat(seat="germany", member=friend.name)
    with refused("PERMISSION_DENIED", "cannot take a seat"):
        live.umpire.HandOverSeat(seat="germany", member=friend.name)

    for seat in BOTH:
        live.umpire.SetAutomatic(seat=seat, automatic=True)
    until(lambda: live.umpire.GetStatus().state == ENDED)
    assert child.umpire.HandOverSeat(seat="britain", member=player.name).holder == player.name


def test_a_forks_chair_gives_no_rights_in_the_club(club, finished):
    with refused("PERMISSION_DENIED"):
        fork(club, finished["britain"]).umpire.CreateCampaign(scenario="tutorial")
