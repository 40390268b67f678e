"""A campaign that was founded before a house rule was written plays on under its usual figures."""

import hashlib
from dataclasses import replace

import pytest

from flagplot.api.v1.campaign_pb2 import ENDED
from flagplot.app.wiring import database_in, without_a_log
from flagplot.engine.v1.setting_pb2 import HouseRule, Setting
from flagplot.orchestrator.verifying import unpack, verify
from flagplot.rules.theatre import Theatre
from flagplot.scenario import loading
from tests import builders
from tests.club.hosted import hosted
from tests.club.running import BRITISH_ORDERS, GERMAN_ORDERS


def _figure(caller, table, name):
    (rule,) = [rule for rule in caller.GetBriefing().briefing.house_rules if rule.name == table]
    return next(figure.value for figure in rule.figures if figure.name == name)


def test_its_own_figures_stand_and_its_setting_is_left_alone():
    setting = Setting.FromString(builders.theatre().stored)
    del setting.house_rules[:]
    setting.house_rules.add(name="contact", title="Contact", figures=[HouseRule.Figure(name="needed", value=7)])
    stored = setting.SerializeToString()
    theatre = Theatre(stored)
    assert (theatre.house["contact"]["needed"], theatre.house["contact"]["night"]) == (7, -1)
    assert theatre.house["victory"].citation == "House rule: victory"
    assert (theatre.setting.SerializeToString(), theatre.digest) == (stored, hashlib.sha256(stored).digest())


@pytest.fixture
def older_game(tmp_path, monkeypatch):
    """Its stored Setting has no house rules at all."""
    read = loading.read

    def as_it_once_was(text, name):
        opening = read(text, name)
        setting = Setting.FromString(opening.setting.SerializeToString())
        del setting.house_rules[:]
        return replace(opening, setting=setting)

    monkeypatch.setattr(loading, "read", as_it_once_was)
    with hosted(database_in(tmp_path)) as club:
        yield club.found()


def test_it_is_told_them_can_change_them_and_plays_to_the_end(older_game):
    game, night = older_game, {"house_rule": "contact", "name": "night", "value": -2}
    assert _figure(game["britain"], "contact", "night") == -1
    number = game.umpire.ProposeChange(reason="The nights are dark.", figures=[night]).proposal.number
    for seat in game.seats.values():
        seat.AnswerProposal(number=number, agree=True)
    game.umpire.CloseProposal(number=number, carry=True)
    assert _figure(game["britain"], "contact", "night") == -2

    game["britain"].orders(BRITISH_ORDERS)
    game["germany"].orders(GERMAN_ORDERS)
    assert game.play_out().umpire.GetStatus().state == ENDED
    whole = unpack(game.umpire.ExportCampaign().content)
    assert not Setting.FromString(whole.setting).house_rules
    assert verify(without_a_log(), whole).replayed == len(whole.entries) - 1
