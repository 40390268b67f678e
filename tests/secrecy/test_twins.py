"""The secrecy test: two campaigns that differ only in what a seat cannot know give it the same record."""

import difflib
from dataclasses import dataclass

import pytest

from flagplot.api.v1.campaign_pb2 import ORDERS_WANTED
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.picture_pb2 import News
from flagplot.sea.units import TURN_MIN
from tests.club.members import enrol
from tests.club.running import SERVICE
from tests.secrecy.twins import RULES, Twins
from tests.secrecy.witness import Witness, stepped_club

TURNS = 5


@dataclass(repr=False)
class Played:
    record: list
    steps: list
    routes: set

    def windows(self, seat):
        return {window.minute for step in self.steps for window in step.windows if window.seat == seat}


def played(twins, secrets, folder, searches):
    """Blue polls and reads its mail throughout. It `searches` all else in "every" window, the "last", or "none"."""
    folder.mkdir()
    with stepped_club(folder) as club:
        member = enrol(club, "Witness")
        member.UpdateProfile(mail="full")
        game = club.found(
            scenario_yaml=twins.scenario(secrets),
            seed=f"twins {twins.seed}",
            window_hours=48,
            coaching=True,
            players=[{"seat": twins.seat, "member": member.name}],
        )
        witness, steps = Witness(club, member, game, twins.seat), []
        while True:
            status = witness.caller.GetStatus()
            awaited = {
                seat.id: seat.window.number for seat in game.umpire.ListSeats().seats if seat.state == ORDERS_WANTED
            }
            last = status.time.minute >= TURNS * TURN_MIN
            if "red" in awaited and secrets.ready_first:
                _red_plays(twins, secrets, game, awaited.pop("red"))
            if twins.seat in awaited:
                _blue_looks(witness, searches == "every" or (last and searches == "last"), last)
                if last:
                    return Played(witness.record, steps, set(club.site.openapi()["paths"]))
                number = awaited.pop(twins.seat)
                witness.ask("SubmitOrders", window=number, text=twins.blue_orders(twins.seat, number), ready=True)
                witness.glance()
                witness.read_mail()
            steps += _the_rest_play(twins, secrets, club, game, awaited, witness)


def _blue_looks(witness, thorough, last):
    witness.read_mail()
    witness.glance()
    if thorough:
        witness.try_every_method()
        witness.open_every_page(own_only=not last)
    if thorough and last:
        witness.try_every_place()
        witness.send_every_form()


def _red_plays(twins, secrets, game, window):
    if secrets.asks_for_time:
        if window == 1:
            game["red"].ExtendDeadline(window=window, days=1)
        game["red"].SaveDraft(text="Phantom: home")
    game["red"].orders(twins.red_orders(secrets, window))


def _the_rest_play(twins, secrets, club, game, awaited, witness):
    """Until its next window, nothing that Blue can poll may change at all."""

    def polled():
        return [witness.caller.call(method) for method in ("GetStatus", "GetPicture", "ListReports", "GetHome")]

    waiting = polled()
    for seat, window in awaited.items():
        if seat == "red":
            _red_plays(twins, secrets, game, window)
        else:
            game[seat].orders(twins.blue_orders(seat, window))
        assert polled() == waiting
    steps = list(club.steps(game))
    if all(window.seat != twins.seat for window in steps[-1].windows):
        club.send_mail()
        assert polled() == waiting
    return steps


def first_difference(record, other):
    for (question, answer), (other_question, other_answer) in zip(record, other, strict=False):
        if (question, answer) != (other_question, other_answer):
            lines = difflib.unified_diff(answer.splitlines(), other_answer.splitlines(), lineterm="", n=2)
            return "\n".join([question, other_question, *(line[:300] for line in list(lines)[:40])])
    return "" if len(record) == len(other) else f"{len(record)} answers, and {len(other)}"


QUICK = [Twins("ncc timed", 1, afloat=False)]
LONG = [Twins(rules, seed, afloat=bool(seed % 2)) for rules in RULES for seed in range(2, 5)]


@pytest.mark.parametrize("twins", [*QUICK, *(pytest.param(each, marks=pytest.mark.soak) for each in LONG)], ids=str)
def test_a_seat_cannot_tell_twin_campaigns_apart(twins, tmp_path):
    secrets, searches = twins.secrets(), "last" if twins in QUICK else "every"
    first, second = (played(twins, each, tmp_path / str(number), searches) for number, each in enumerate(secrets))
    difference = first_difference(first.record, second.record)
    assert not difference, difference

    assert first.steps[-1].world.fleets != second.steps[-1].world.fleets
    assert [step.world.minute for step in first.steps] != [step.world.minute for step in second.steps]
    for game, hidden in zip((first, second), secrets, strict=True):
        fired = {event.subjects[0] for step in game.steps for event in step.events if event.kind == Event.GUNS_FIRED}
        assert ("red/Lurker" in fired) == hidden.ambush
        doings = {(event.kind, *event.subjects[:1]) for step in game.steps for event in step.events}
        assert ((Event.TROOPS_MARCHED, "red/Shades") in doings) == hidden.marches
        assert any(each[0] == Event.BOMBS_DROPPED for each in doings) == (twins.timed and not hidden.ambush)
        assert {each[1][:3] for each in doings if each[0] == Event.FLIGHT_LAUNCHED} == {"red", "blu"}
    assert any(each.seat == twins.seat and each.news.kind == News.CONTACT for s in first.steps for each in s.reports)
    assert len(first.windows(twins.seat)) >= 2
    if twins.rules.startswith("ncc"):
        assert (first.windows("red") ^ second.windows("red")) - first.windows(twins.seat), "Blue never slept"

    asked = [question.partition(" ")[0] for question, _ in first.record]
    assert any(question.startswith("/play") and "Seen by" in answer for question, answer in first.record)
    assert set(asked) >= {*SERVICE.methods_by_name, "mail"}
    assert len({each for each in asked if each.startswith("/") and "?" not in each}) >= len(first.routes)


def test_as_a_control_a_difference_that_it_can_see_does_change_the_record(tmp_path):
    twins = QUICK[0]
    first, second = (
        played(twins, each, tmp_path / str(number), searches="none")
        for number, each in enumerate(twins.visibly_different())
    )
    assert "Enemy in C" in first_difference(first.record, second.record)
