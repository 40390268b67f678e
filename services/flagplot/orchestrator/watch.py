"""An orchestrator's round: claim a campaign that is due, play it for a spell, and hand it back."""

import logging
import secrets
import socket
import threading
import time
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait

import grpc

from flagplot.engine.v1 import eventlog_pb2 as log
from flagplot.orchestrator.running import steps
from flagplot.orchestrator.services import Services
from flagplot.runtime import logs
from flagplot.runtime.metrics import CAMPAIGNS, FAILED_STEPS, STEPS

_log = logging.getLogger(__name__)

_IDLE_S = 0.1
# A long battle goes to the back of the line this often, so that it cannot starve other campaigns.
_SPELL_S = 2
_SURVEY_S = 10
_REST_S = 1
# Another orchestrator committed the step, or a person took a seat back: the next claim reads what is now so.
_OVERTAKEN = (grpc.StatusCode.ABORTED, grpc.StatusCode.FAILED_PRECONDITION)
# A service is down, or has the wrong secret. That is no campaign's fault.
_OUTAGES = (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.UNAUTHENTICATED)


def keep_watch(services: Services, stop: threading.Event, lease_s: int, campaigns_at_once: int = 1) -> None:
    """Runs until `stop` is set, and finishes the steps in hand. Any number may keep watch on one log."""
    claim = log.ClaimRequest(claimant=f"{socket.gethostname()}-{secrets.token_hex(3)}", lease_s=lease_s)
    spells: dict[str, Future[None]] = {}
    next_survey = time.monotonic()
    with ThreadPoolExecutor(campaigns_at_once, "campaign") as pool:
        while not stop.is_set():
            spells = {campaign: spell for campaign, spell in spells.items() if not spell.done()}
            try:
                if time.monotonic() >= next_survey:
                    _count_campaigns(services)
                    next_survey = time.monotonic() + _SURVEY_S
                campaign = services.eventlog.Claim(claim).campaign if len(spells) < campaigns_at_once else ""
            except grpc.RpcError as error:
                _log.warning("The event log did not answer: %s", error.details())
                stop.wait(_REST_S)
                continue
            # A spell that waits out an outage outlasts its lease, and claiming its campaign again only renews that.
            # But one that has just handed its campaign back must not leave it to wait for the new lease to run out.
            if campaign and (campaign not in spells or wait([spells[campaign]], _IDLE_S).done):
                spells[campaign] = pool.submit(_spell, services, campaign, claim.claimant, stop)
            elif spells:
                wait(spells.values(), _IDLE_S, FIRST_COMPLETED)
            else:
                stop.wait(_IDLE_S)


def _count_campaigns(services: Services) -> None:
    survey = services.eventlog.Survey(log.SurveyRequest())
    CAMPAIGNS.labels("in play").set(survey.in_play)
    CAMPAIGNS.labels("ended").set(survey.ended)
    CAMPAIGNS.labels("overdue").set(len(survey.overdue))
    CAMPAIGNS.labels("set aside").set(len(survey.set_aside))


def _spell(services: Services, campaign: str, claimant: str, stop: threading.Event) -> None:
    try:
        release = _play(services, campaign, stop)
        release.campaign, release.claimant = campaign, claimant
        if services.eventlog.Release(release).set_aside and release.HasField("failure"):
            with logs.about(logs.step_of(campaign, release.failure.step)):
                _log.error("The campaign is set aside. Mend the cause, then run `flagplot resume %s`.", campaign)
    except grpc.RpcError as error:
        _log.warning("Campaign %s waits for its lease to run out: %s", campaign, error.details())


def _play(services: Services, campaign: str, stop: threading.Event) -> log.ReleaseRequest:
    """Returns the terms on which to hand the campaign back."""
    step = services.eventlog.GetCampaign(log.GetCampaignRequest(campaign=campaign)).head + 1
    playing, until = steps(services, campaign), time.monotonic() + _SPELL_S
    while not stop.is_set() and (began := time.monotonic()) < until:
        with logs.about(logs.step_of(campaign, step)):
            try:
                if next(playing, None) is None:
                    break
            except Exception as error:
                return _after(error, step)
        STEPS.observe(time.monotonic() - began)
        step += 1
    return log.ReleaseRequest()


def _after(error: Exception, step: int) -> log.ReleaseRequest:
    """Only a failure of the rules counts towards setting a campaign aside."""
    cause = f"The orchestrator failed: {type(error).__name__}"
    if isinstance(error, grpc.RpcError):
        cause = error.details() or error.code().name
        if error.code() in _OVERTAKEN:
            return log.ReleaseRequest()
        if error.code() in _OUTAGES:
            _log.warning("The step must wait: %s", cause)
            return log.ReleaseRequest(rest_s=_REST_S)
    FAILED_STEPS.inc()
    _log.error("The step failed: %s", cause, exc_info=None if isinstance(error, grpc.RpcError) else error)
    return log.ReleaseRequest(rest_s=_REST_S, failure=log.Failure(step=step, cause=cause))
