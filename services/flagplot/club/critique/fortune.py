"""Luck against expectation, summed from what each event stored when its dice were rolled."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

from flagplot.api.v1.critique_pb2 import Luck
from flagplot.engine.v1.events_pb2 import Event, Expectation
from flagplot.rules.luck import MILLIONTHS


def luck_of(side: str, events: Iterable[Event]) -> Luck:
    luck, matters = Luck(side=side), defaultdict(list)
    gained_by_minute, variance = defaultdict[int, float](float), 0.0
    for event in events:
        for each in (each for each in event.expectations if each.side == side):
            matters[each.matter].append(each)
            if worth_hits := each.worth_millihits / 1_000 * (-1 if each.feared else 1):
                gained_by_minute[event.minute] += worth_hits * (each.came - each.expected_millionths / MILLIONTHS)
                variance += worth_hits**2 * each.variance_millionths / MILLIONTHS
    luck.matters.extend(sorted(map(_summed, matters.values()), key=lambda matter: -matter.tries))
    gained_hits = 0.0
    for minute in sorted(gained_by_minute):
        gained_hits += gained_by_minute[minute]
        luck.minutes.append(minute)
        luck.gained_hits.append(gained_hits)
    luck.spread_hits = math.sqrt(variance)
    return luck


def _summed(all_of_it: Sequence[Expectation]) -> Luck.Matter:
    return Luck.Matter(
        name=all_of_it[0].matter,
        feared=all_of_it[0].feared,
        tries=sum(each.tries for each in all_of_it),
        came=sum(each.came for each in all_of_it),
        expected=sum(each.expected_millionths for each in all_of_it) / MILLIONTHS,
        spread=math.sqrt(sum(each.variance_millionths for each in all_of_it) / MILLIONTHS),
    )
