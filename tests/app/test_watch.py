"""What an orchestrator does about a campaign whose step fails, and what its operator is told."""

import json
import logging
import threading
from contextlib import contextmanager
from itertools import repeat

import grpc
import pytest
from prometheus_client import REGISTRY

from flagplot.app import wiring
from flagplot.engine.v1 import eventlog_pb2 as log
from flagplot.engine.v1.log_pb2 import Step
from flagplot.orchestrator import watch
from flagplot.orchestrator.founding import found
from flagplot.orchestrator.running import steps
from flagplot.runtime.logs import Structured
from flagplot.runtime.service import Refusal
from flagplot.scenario import loading
from tests.app.shell import complaint, run
from tests.club.running import SKIRMISH, until


@pytest.fixture
def services(tmp_path, monkeypatch):
    """Two campaigns, with seeds that are their names, each due for the step to its first waking."""
    monkeypatch.setattr(watch, "_REST_S", 0)
    monkeypatch.setattr(watch, "_SURVEY_S", 0)
    services = wiring.embedded(wiring.database_in(tmp_path))
    for campaign in ("sick", "well"):
        found(services, campaign, loading.read(SKIRMISH.read_text("utf-8"), "skirmish"), campaign)
        for seat in ("britain", "germany"):
            services.eventlog.File(log.FileRequest(campaign=campaign, seat=seat, window=1, key="on", ready=True))
    return services


def _spoil(services, errors):
    """Movement raises these in turn for the sick campaign, and then works."""
    advance = services.movement.Advance

    def spoilt(request):
        if request.basis.seed == "sick" and errors:
            raise errors.pop()
        return advance(request)

    services.movement.Advance = spoilt


@contextmanager
def _watching(services, at_once=2):
    stop = threading.Event()
    thread = threading.Thread(target=watch.keep_watch, args=(services, stop, 10, at_once))
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def _has_moved(services, campaign):
    return services.eventlog.GetCampaign(log.GetCampaignRequest(campaign=campaign)).head > 1


def _measured(name, **labels):
    return REGISTRY.get_sample_value(f"flagplot_{name}", labels)


def test_a_campaign_that_keeps_failing_is_set_aside_until_it_is_resumed(services, tmp_path, caplog):
    caplog.handler.setFormatter(Structured("orchestrator"))
    caplog.set_level(logging.ERROR)
    failed, stepped = _measured("failed_steps_total"), _measured("step_seconds_count")
    _spoil(services, [KeyError("Scheer") for _ in range(3)])
    with _watching(services):
        until(lambda: _has_moved(services, "well") and _measured("campaigns", state="set aside") == 1)
        shown = run("status", "--data", tmp_path)
        assert "Look at sick" in complaint(shown)
        assert "set aside at step 2: The orchestrator failed: KeyError" in shown.stdout
        assert not _has_moved(services, "sick")
        assert run("resume", "sick", "--data", tmp_path).returncode == 0
        until(lambda: _has_moved(services, "sick"))

    assert _measured("failed_steps_total") == failed + 3
    assert _measured("step_seconds_count") >= stepped + 2
    *failures, last = map(json.loads, caplog.text.splitlines())
    assert [(line["campaign"], line["step"]) for line in failures] == [("sick", 2)] * 3
    assert "flagplot resume sick" in last["message"]
    assert "Scheer" not in caplog.text


def test_an_outage_does_not_count_against_a_campaign(services):
    failed = _measured("failed_steps_total")
    _spoil(services, [Refusal(grpc.StatusCode.UNAVAILABLE, "It is down.") for _ in range(5)])
    with _watching(services):
        until(lambda: _has_moved(services, "sick"))
    assert _measured("failed_steps_total") == failed


def test_a_battle_that_never_ends_does_not_starve_another_campaign(services, monkeypatch):
    """The sick campaign is the first in line, and there is only one thread."""
    played = []

    def endless(services, campaign):
        played.append(campaign)
        return repeat(Step()) if campaign == "sick" else steps(services, campaign)

    monkeypatch.setattr(watch, "steps", endless)
    monkeypatch.setattr(watch, "_SPELL_S", 0.05)
    with _watching(services, at_once=1):
        until(lambda: _has_moved(services, "well") and played.count("sick") > 1)
    assert played[:3] == ["sick", "well", "sick"]
