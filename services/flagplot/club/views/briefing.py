"""What is told before play (WO ch. I)."""

from collections.abc import Collection

from flagplot.api.v1 import briefing_pb2 as api
from flagplot.club.views.claims import objectives
from flagplot.club.views.notices import notices, victory_words
from flagplot.club.views.words import game_time, vocabulary, word
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.orders_pb2 import Alarms, Plot, StandingOrders
from flagplot.engine.v1.picture_pb2 import Briefing, Picture
from flagplot.engine.v1.setting_pb2 import HouseRule, Setting
from flagplot.rules import gas
from flagplot.rules.names import side_of
from flagplot.rules.signals.drafting import most_characters
from flagplot.rules.theatre import Theatre


def general_briefing(theatre: Theatre, general_idea: str, sides: Collection[str]) -> api.Briefing:
    """All but the special idea, for a reader who may know the secrets of these sides."""
    setting, nw = theatre.setting, theatre.setting.preset == Setting.NW
    used = {
        "signals": setting.signals == Setting.TIMED,
        "naval_warfare": nw,
        "contact": not nw,
        "mines": not nw,
        "troops": bool(setting.roads) or any(built.type == ShipClass.TRANSPORT for built in setting.classes),
        "battle_scale": theatre.house["gunnery"]["battle_scale"] > 0,
        "steaming": setting.HasField("steaming"),
    }
    return api.Briefing(
        title=setting.title,
        start=game_time(theatre, 0),
        end=game_time(theatre, theatre.last_minute),
        sides=[api.Side(id=side.id, name=side.name) for side in setting.sides],
        general_idea=general_idea,
        victory=victory_words(theatre),
        house_rules=[_house_rule(rule) for rule in theatre.house_rules if used.get(rule.name, True)],
        missions=vocabulary(Plot.Mission),
        stances=vocabulary(StandingOrders.Stance),
        preset=word(Setting.Preset, setting.preset),
        gas=gas.in_force(theatre),
        war_college_steaming=setting.HasField("steaming"),
        notices=notices(theatre, sides),
        alarms=[] if nw else vocabulary(Alarms.Cause),
        wake_turns=1 if nw else setting.wake_turns,
        signal_characters=most_characters(theatre),
        timed_signals=setting.signals == Setting.TIMED,
    )


def seat_briefing(theatre: Theatre, briefing: Briefing, picture: Picture, memorandum: str) -> api.Briefing:
    told = general_briefing(theatre, briefing.general_idea, [side_of(briefing.station)])
    told.special_idea, told.memorandum = briefing.special_idea, memorandum
    told.objectives.extend(objectives(theatre, briefing, picture))
    return told


def _house_rule(rule: HouseRule) -> api.HouseRule:
    figures = [
        api.HouseRule.Figure(name=figure.name, value=figure.value, means=figure.means, changed=figure.changed)
        for figure in rule.figures
    ]
    return api.HouseRule(name=rule.name, title=rule.title, summary=rule.summary, figures=figures)
