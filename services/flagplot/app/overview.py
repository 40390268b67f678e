"""How a club stands, for its operator: services, workers, queues, and campaigns that have stopped."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import grpc

from flagplot.app import wiring
from flagplot.app.complaint import Complaint
from flagplot.app.sockets import accepts
from flagplot.app.terminal import columns, say
from flagplot.engine.v1.eventlog_pb2 import SurveyRequest, SurveyResponse
from flagplot.engine.v1.eventlog_pb2_grpc import EventLogServiceStub
from flagplot.runtime import broker, remote
from flagplot.runtime.channel import channel
from flagplot.runtime.settings import Settings

_PATIENCE_S = 3


class Finding(NamedTuple):
    subject: str
    well: bool
    detail: str


def log_of(settings: Settings, data: Path | None) -> EventLogServiceStub:
    """The event log of the embedded server that keeps this folder, or else the deployed one."""
    if data is not None:
        return wiring.embedded(wiring.existing_database_in(data)).eventlog
    if not settings.secret:
        raise Complaint("Name the club's folder with --data, or set FLAGPLOT_SECRET as it is set for the services.")
    secret = settings.secret.get_secret_value()
    return EventLogServiceStub(channel(remote.over_grpc(settings.eventlog_address, secret)))


def report(settings: Settings, data: Path | None) -> None:
    """Prints every finding, and then complains if any is bad."""
    try:
        survey = log_of(settings, data).Survey(SurveyRequest())
        orchestrators, campaigns = [_orchestrators(survey)], list(_campaigns(survey))
    except grpc.RpcError as error:
        orchestrators, campaigns = [], [Finding("campaigns", False, f"The event log cannot say. {error.details()}")]
    findings = campaigns if data else [*_servers(settings), *orchestrators, *_queues(settings), *campaigns]
    say(*columns([(each.subject, "ok" if each.well else "TROUBLE", each.detail) for each in findings], indent=""))
    if troubled := [each.subject for each in findings if not each.well]:
        raise Complaint(f"Look at {', '.join(troubled)}. The runbook says what to do.")


def _servers(settings: Settings) -> list[Finding]:
    def check(name: str) -> Finding:
        address = settings.address_of(name)
        well = accepts(address, _PATIENCE_S) if name == "web" else remote.serving(address, _PATIENCE_S)
        return Finding(name, well, address if well else f"{address} is silent, or fails its health check")

    names = ("web", "club", "eventlog", *wiring.RULES_SERVERS)
    with ThreadPoolExecutor(len(names)) as together:
        return list(together.map(check, names))


def _orchestrators(survey: SurveyResponse) -> Finding:
    heard = ", ".join(f"{claimant.name} heard {claimant.silent_s} s ago" for claimant in survey.claimants)
    return Finding("orchestrator", bool(heard), heard or "none has asked for work in the last minute")


def _queues(settings: Settings) -> list[Finding]:
    if not settings.broker_url:
        return [Finding("broker", False, "FLAGPLOT_BROKER_URL is not set")]
    queues = [broker.task_queue(settings.queue_prefix, name) for name in wiring.QUEUES]
    try:
        *tasks, dead = broker.census(settings.broker_url, [*queues, broker.dead_letter_queue(settings.queue_prefix)])
    except broker.FAULTS as error:
        return [Finding("broker", False, str(error))]
    return [
        *(
            Finding(name, count.consumers > 0, f"workers: {count.consumers}; tasks waiting: {count.waiting}")
            for name, count in zip(wiring.QUEUES, tasks, strict=True)
        ),
        Finding("broker", True, f"dead letters: {dead.waiting}"),
    ]


def _campaigns(survey: SurveyResponse) -> Iterator[Finding]:
    yield Finding("campaigns", True, f"in play: {survey.in_play}; ended: {survey.ended}")
    for stuck in survey.overdue:
        detail = f"overdue: step {stuck.failure.step} has waited {stuck.waited_s} s. {stuck.failure.cause}"
        yield Finding(stuck.campaign, False, detail)
    for stuck in survey.set_aside:
        yield Finding(stuck.campaign, False, f"set aside at step {stuck.failure.step}: {stuck.failure.cause}")
