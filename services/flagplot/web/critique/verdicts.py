"""Luck, in words. Each verdict takes a total to be normally distributed, which is rough for a rare thing."""

import math
from collections.abc import Mapping, Sequence

from flagplot.api.v1.critique_pb2 import Critique, Luck
from flagplot.api.v1.journal_pb2 import Passage

_MOST_SPREADS = 3
_MOST_STROKES, _LEAST_STROKE_HITS = 3, 1


def lean(matter: Luck.Matter) -> float:
    """In standard deviations, with good luck positive."""
    over = (matter.came - matter.expected) / matter.spread if matter.spread else 0
    return max(-_MOST_SPREADS, min(_MOST_SPREADS, -over if matter.feared else over))


def verdict(matter: Luck.Matter) -> str:
    spreads = lean(matter)
    if abs(spreads) < 1:
        return "par"
    return f"{'very ' * (abs(spreads) >= 2)}{'lucky' if spreads > 0 else 'unlucky'}"


def strokes(critique: Critique, passages: Sequence[Passage]) -> list[Passage]:
    """The sinkings and mines at whose minutes luck turned most."""
    turns = {
        minute: abs(gained - before)
        for luck in critique.luck
        for minute, gained, before in zip(luck.minutes, luck.gained_hits, [0, *luck.gained_hits], strict=False)
        if abs(gained - before) >= _LEAST_STROKE_HITS
    }
    sudden = [each for each in passages if each.kind in ("sinking", "mine") and each.weight > 1]
    greatest = sorted((each for each in sudden if each.time.minute in turns), key=lambda each: -turns[each.time.minute])
    return sorted(greatest[:_MOST_STROKES], key=lambda each: each.time.minute)


def fortune(critique: Critique, names: Mapping[str, str]) -> tuple[str, str]:
    """Whom the dice favoured, and by how much."""
    first, second = critique.luck[:2]
    lead_hits = sum(first.gained_hits[-1:]) - sum(second.gained_hits[-1:])
    spread_hits = math.hypot(first.spread_hits, second.spread_hits)
    if not spread_hits:
        return "The dice did no damage to either side.", ""
    favoured, as_wide = (
        names[(first if lead_hits > 0 else second).side],
        math.erfc(abs(lead_hits) / spread_hits / 2**0.5),
    )
    stoutest = max(critique.ships, key=lambda ship: ship.life_hits)
    measure = (
        f"Counted in 14-inch hits, of which {stoutest.life_hits:.1f} would sink {stoutest.name}, "
        f"they left {favoured} {abs(lead_hits):.1f} to the good."
    )
    if abs(lead_hits) < spread_hits:
        return "Neither side can blame the dice.", f"{measure} A gap as wide is common in so much fighting."
    rarity = f"about one game in {round(1 / as_wide)}" if as_wide > 0.01 else "fewer than one game in 100"
    return f"The dice favoured {favoured}.", f"{measure} The same fighting would leave a gap as wide in {rarity}."
