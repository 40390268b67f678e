"""The tables of docs/reference/history.md, as Markdown."""

import statistics
from collections import Counter
from collections.abc import Iterable, Sequence

from benchmarks.history.comparing import Comparison, within
from benchmarks.history.games import Game
from benchmarks.history.others import Other
from benchmarks.history.sinkings import Sinking

JUTLAND_SUNK, NIGHT_HITS_PCT = (10, 50), (3, 20)


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in (heads, *rows)]
    return "\n".join([lines[0], "|---" * len(heads) + "|", *lines[1:]])


def _figure(value: float) -> str:
    return f"{round(value, 1):,g}"


def _verdict(met: bool) -> str:
    return "yes" if met else "**miss**"


def scripted(comparisons: Sequence[Comparison]) -> str:
    def row(each: Comparison) -> list[str]:
        (low, high), figure = each.interval, each.figure
        return [
            *(each.action, figure.label, _figure(figure.history), _figure(each.median)),
            *(f"{_figure(low)} to {_figure(high)}", _figure(round(high, 1) - round(low, 1))),
            *(f"{figure.factor}: {_verdict(each.near)}", _verdict(each.inside)),
        ]

    heads = ("Action", "Figure", "History", "Median", "Central 90%", "Width", "Within a factor of", "Inside")
    near, inside = sum(each.near for each in comparisons), sum(each.inside for each in comparisons)
    tally = (
        f"Of {len(comparisons)} medians, {near} are within their factor. History is inside {inside} of the intervals."
    )
    return f"{_table(heads, map(row, comparisons))}\n\n{tally}"


def hits_pct(games: Sequence[Game]) -> float:
    return 100 * sum(game.hits for game in games) / sum(game.fired for game in games)


def played(jutlands: Sequence[Game], attacks: Sequence[Game]) -> str:
    def torpedoes(where: str, games: Sequence[Game]) -> list[str]:
        hits, fired, pct = sum(game.hits for game in games), sum(game.fired for game in games), hits_pct(games)
        model, met = f"{pct:.1f}%: {hits} of {fired:,}", NIGHT_HITS_PCT[0] <= pct <= NIGHT_HITS_PCT[1]
        return [f"Night torpedoes that hit, {where}", str(len(games)), "8%", "3 to 20%", model, _verdict(met)]

    sunk = sorted(game.sunk.total() for game in jutlands)
    median = statistics.median(sunk)
    model, met = f"median {median:g}; {sunk[0]} to {sunk[-1]}", JUTLAND_SUNK[0] <= median <= JUTLAND_SUNK[1]
    rows = [
        ["Ships sunk at Jutland", str(len(sunk)), "25", "10 to 50", model, _verdict(met)],
        torpedoes("at Jutland", jutlands),
        torpedoes("flotillas against a squadron", attacks),
    ]
    by_type = sum((game.sunk for game in jutlands), Counter[str]()).most_common()
    mean = ", ".join(f"{count / len(jutlands):.1f} {kind}s" for kind, count in by_type)
    return f"{_table(('Figure', 'Seeds', 'History', 'Target', 'Model', 'Met'), rows)}\n\nThe mean Jutland sinks {mean}."


def other_actions(others: Sequence[Other]) -> str:
    def row(other: Other) -> list[str]:
        pct, rate = other.model()
        near = _verdict(within(pct, other.hits_pct, 2)) if other.hits else f"{pct * other.rounds / 100:.1f} expected"
        rates = f"{other.rate:g}; {rate:.2g}" if other.rate else ""
        history = f"{other.hits:,} of {other.rounds:,}: {other.hits_pct:.1f}%"
        return [f"{other.year} {other.name}", f"{other.range_yd:,}", history, f"{pct:.1f}%", near, rates]

    heads = ("Action", "Yards", "Hits in history", "Model", "Within a factor of 2", "Rate of fire: history; model")
    columns = None if any(other.rate for other in others) else -1
    return _table(heads[:columns], (row(other)[:columns] for other in others))


def sinkings(ships: Sequence[Sinking]) -> str:
    def row(ship: Sinking) -> list[str]:
        hits = ship.model()
        figures = f"{ship.calibre_in:g}-inch", str(ship.hits), f"{hits:.0f}"
        return [f"{ship.year} {ship.name}", *figures, _verdict(within(hits, ship.hits, 2))]

    return _table(("Ship", "Shell", "Hits in history", "Model", "Within a factor of 2"), map(row, ships))
