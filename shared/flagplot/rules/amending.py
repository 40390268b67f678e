"""Rules that all have agreed to change in mid-campaign (NCC 7.11).

The founding Setting is never altered. The World holds what has been agreed since, and the two give another Setting,
with a digest of its own, which is the one in force.
"""

from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.engine.v1.world_pb2 import Amendment
from flagplot.rules.house import completed


def amended(founding: Setting, amendment: Amendment) -> Setting:
    setting, values = Setting(), {(each.house_rule, each.name): each.value for each in amendment.figures}
    setting.CopyFrom(founding)
    del setting.house_rules[:]
    setting.house_rules.extend(completed(founding.house_rules))
    for rule in setting.house_rules:
        for figure in rule.figures:
            if (value := values.get((rule.name, figure.name), figure.value)) != figure.value:
                figure.value, figure.changed = value, True
    if amendment.HasField("battles"):
        setting.battles.CopyFrom(amendment.battles)
    return setting


def combined(earlier: Amendment, later: Amendment) -> Amendment:
    figures = {(each.house_rule, each.name): each for each in (*earlier.figures, *later.figures)}
    return Amendment(
        figures=[figures[key] for key in sorted(figures)],
        battles=next((each.battles for each in (later, earlier) if each.HasField("battles")), None),
        proposals=[*earlier.proposals, *later.proposals],
    )
