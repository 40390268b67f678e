"""NCC 5.3. London's clocks go forward at 0100 on 31 March 2030 and back on 27 October; the clock starts on 30 March."""

from datetime import UTC, datetime, timedelta

import pytest

from flagplot.engine.v1 import deadlines_pb2 as pb
from flagplot.engine.v1.eventlog_pb2 import SurveyRequest
from flagplot.engine.v1.orders_pb2 import Window
from flagplot.eventlog import timing
from flagplot.eventlog.tables import CampaignRow, SeatRow
from tests.eventlog.chronicle import claim, race, refused


def _utc(text):
    return datetime.fromisoformat(f"2030-{text}Z")


def _deadline(game, seat="jellicoe"):
    return game.seat(seat).window.deadline.ToDatetime(UTC)


def _extend(game, days, seat="jellicoe"):
    game.log.Extend(pb.ExtendRequest(campaign=game.name, seat=seat, window=1, days=days))


def _set(game, hours, **closing):
    game.log.SetDeadlines(pb.SetDeadlinesRequest(campaign=game.name, window_hours=hours, closing=closing))


def _pause(game, paused):
    game.log.SetPaused(pb.SetPausedRequest(campaign=game.name, paused=paused))


@pytest.mark.parametrize(
    ("opened", "hours", "zone", "at", "weekdays", "closes"),
    [
        ("03-29T12:00", 24, "Europe/London", "21:00", [], "03-30T21:00"),
        ("03-30T12:00", 24, "Europe/London", "21:00", [], "03-31T20:00"),
        ("03-30T20:30", 24, "Europe/London", "21:00", [], "04-01T20:00"),
        ("10-26T12:00", 24, "Europe/London", "21:00", [], "10-27T21:00"),
        # 0130 never comes on the first of these days, and comes twice on the second.
        ("03-30T12:00", 0, "Europe/London", "01:30", [], "03-31T01:30"),
        ("10-26T12:00", 0, "Europe/London", "01:30", [], "10-27T01:30"),
        # New York changed on 10 March, and Sydney changes back on 7 April.
        ("03-09T12:00", 0, "America/New_York", "20:00", [6], "03-11T00:00"),
        ("04-01T12:00", 0, "Australia/Sydney", "09:00", [6], "04-06T23:00"),
        ("03-30T12:00", 1, "", "00:00", [], "03-31T00:00"),
    ],
)
def test_a_deadline_keeps_its_local_hour_across_daylight_saving(opened, hours, zone, at, weekdays, closes):
    closing = pb.Closing(time_zone=zone, minute=60 * int(at[:2]) + int(at[3:]), weekdays=weekdays)
    campaign = CampaignRow(window_hours=hours, closing=closing.SerializeToString())
    assert timing.deadline(_utc(opened), campaign, SeatRow(), Window()) == _utc(closes)


def test_an_extension_is_a_week_at_most_however_it_is_asked_for(game):
    game.found(wakes=["jellicoe", "scheer"])
    _set(game, 1, time_zone="Europe/London", minute=21 * 60)
    enemy = game.seat("scheer")
    assert _deadline(game) == _utc("03-30T21:00")
    race(*[lambda: _extend(game, 2)] * 3)
    assert _deadline(game) == _utc("04-01T20:00")
    for days in (1, 7, 7, 30):
        _extend(game, days)
    assert _deadline(game) == _utc("04-06T20:00")
    assert game.seat("scheer") == enemy
    game.ready("scheer")
    with refused("FAILED_PRECONDITION"):
        _extend(game, 1, "scheer")


def test_new_terms_bring_no_deadline_forward(game, clock):
    game.found(wakes=["jellicoe"], window_hours=48)
    opened = clock.now
    clock.passes(hours=10)
    for hours, lasts in ((1, 48), (72, 72), (72, 72)):
        _set(game, hours)
        assert _deadline(game) == opened + timedelta(hours=lasts)


def test_a_pause_stops_the_deadlines_and_the_turns(game, log, clock):
    game.found(wakes=["jellicoe", "scheer"], window_hours=48)
    clock.passes(hours=40)
    for _ in range(2):
        _pause(game, True)
        clock.passes(days=10)
    assert claim(log) == ""
    game.ready("scheer")
    _pause(game, False)
    assert _deadline(game) == clock.now + timedelta(hours=8)

    _pause(game, True)
    game.ready("jellicoe")
    clock.passes(days=1)
    assert (claim(log), log.Survey(SurveyRequest()).overdue) == ("", [])
    with refused("FAILED_PRECONDITION"):
        game.step(240)
    _pause(game, False)
    assert claim(log) == game.name


def test_an_outage_closes_no_window_and_its_time_is_given_back(game, log, clock):
    game.found(wakes=["jellicoe"], window_hours=1)
    clock.passes(minutes=59, seconds=45)
    log.Attend(pb.AttendRequest())
    clock.passes(days=3)
    assert claim(log) == ""
    outages = race(*[lambda: log.Attend(pb.AttendRequest()).outage_s] * 2)
    assert sorted(outages) == [0, 3 * 24 * 3600]
    assert (claim(log), _deadline(game)) == ("", clock.now + timedelta(seconds=15))
    clock.passes(seconds=15)
    log.Attend(pb.AttendRequest())
    assert claim(log) == game.name


def test_a_window_that_opens_in_an_outage_begins_when_that_ends(game, log, clock):
    log.Attend(pb.AttendRequest())
    clock.passes(hours=5)
    game.found(wakes=["jellicoe"], window_hours=1)
    clock.passes(hours=5)
    log.Attend(pb.AttendRequest())
    assert _deadline(game) == clock.now + timedelta(hours=1)


def test_a_campaign_that_waits_is_due_only_at_the_last_deadline(game, log, clock):
    game.found(wakes=["jellicoe", "scheer"])
    _set(game, 48, waits=True)
    _extend(game, 1)
    game.ready("jellicoe", "scheer")
    clock.passes(hours=71)
    assert not claim(log)
    assert not log.Survey(SurveyRequest()).overdue
    with refused("FAILED_PRECONDITION"):
        game.step(240)
    clock.passes(hours=1)
    assert claim(log) == game.name
    game.step(240)
