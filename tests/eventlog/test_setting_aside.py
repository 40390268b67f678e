from flagplot.engine.v1 import eventlog_pb2 as pb
from tests.eventlog.chronicle import Chronicle, claim, refused


def fail(log, campaign, step, claimant="one"):
    failure = pb.Failure(step=step, cause="Fire failed: KeyError")
    return log.Release(pb.ReleaseRequest(campaign=campaign, claimant=claimant, failure=failure)).set_aside


def survey(log):
    return log.Survey(pb.SurveyRequest())


def test_a_third_failure_sets_aside_that_campaign_alone_until_it_is_resumed(log):
    Chronicle(log, "sick").found()
    assert [fail(log, claim(log), 2) for _ in range(3)] == [False, False, True]
    Chronicle(log, "well").found()
    assert [claim(log), claim(log)] == ["well", ""]
    (stuck,) = survey(log).set_aside
    assert (stuck.campaign, stuck.failure.step, stuck.failure.cause) == ("sick", 2, "Fire failed: KeyError")

    log.Resume(pb.ResumeRequest(campaign="sick"))
    assert claim(log) == "sick"
    with refused("FAILED_PRECONDITION"):
        log.Resume(pb.ResumeRequest(campaign="sick"))


def test_a_step_that_was_still_in_hand_does_not_move_a_campaign_that_is_set_aside(game, log):
    game.found()
    assert [fail(log, game.name, 2) for _ in range(3)] == [False, False, True]
    with refused("FAILED_PRECONDITION"):
        game.step(240)
    log.Resume(pb.ResumeRequest(campaign=game.name))
    game.step(240)
    assert log.GetCampaign(pb.GetCampaignRequest(campaign=game.name)).head == 2


def test_only_failures_of_the_step_that_is_due_count(game, log):
    game.found()
    fail(log, game.name, 2)
    fail(log, game.name, 2)
    game.step(240)
    assert [fail(log, game.name, step) for step in (2, 2, 2, 3, 3, 3)] == [False] * 5 + [True]


def test_a_campaign_is_overdue_when_no_step_commits_however_often_it_is_claimed(game, log, clock):
    game.found()
    Chronicle(log, "awaiting orders").found(wakes=["jellicoe"])
    Chronicle(log, "over").found(winner="britain")
    clock.passes(seconds=59)
    log.Release(pb.ReleaseRequest(campaign=claim(log), claimant="one"))
    assert not survey(log).overdue
    clock.passes(seconds=2)
    found = survey(log)
    assert [(stuck.campaign, stuck.waited_s) for stuck in found.overdue] == [(game.name, 61)]
    assert (found.in_play, found.ended) == (2, 1)
    assert [(claimant.name, claimant.silent_s) for claimant in found.claimants] == [("one", 2)]

    game.step(240)
    clock.passes(seconds=58)
    assert survey(log) == pb.SurveyResponse(in_play=2, ended=1)
