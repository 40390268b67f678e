"""Measures everything, and rewrites the marked tables and the plots of the page on history."""

import argparse
import re
from pathlib import Path

from benchmarks.history import games, plots, tables
from benchmarks.history.actions import ACTIONS
from benchmarks.history.comparing import SEEDS, compared
from benchmarks.history.others import OTHERS
from benchmarks.history.sinkings import SINKINGS

_DOCS = Path(__file__).parents[2] / "docs"
_PAGE, _IMAGES = _DOCS / "reference" / "history.md", _DOCS / "images"


def _publish(mark: str, table: str) -> None:
    print(table, end="\n\n", flush=True)
    between = re.compile(rf"(?<=<!-- {mark} -->\n).*?(?=<!-- end -->)", re.DOTALL)
    _PAGE.write_text(between.sub(lambda _: f"\n{table}\n\n", _PAGE.read_text("utf-8"), count=1), "utf-8")


def scripted() -> None:
    comparisons = [each for name in ACTIONS for each in compared(name, SEEDS)]
    whole = [each for each in comparisons if not each.figure.detail]
    _publish("scripted", tables.scripted(whole))
    _publish("ships", tables.scripted([each for each in comparisons if each.figure.detail]))
    (_IMAGES / "history-actions.svg").write_text(plots.spreads(whole), "utf-8")


def others() -> None:
    _publish("fitted", tables.other_actions([each for each in OTHERS if each.fitted]))
    _publish("held out", tables.other_actions([each for each in OTHERS if not each.fitted]))
    _publish("sinkings", tables.sinkings(SINKINGS))
    (_IMAGES / "history-others.svg").write_text(plots.hit_rates(OTHERS), "utf-8")


def played() -> None:
    _publish("played", tables.played(games.jutlands(), games.night_attacks()))


def main() -> None:
    parts = {part.__name__: part for part in (scripted, others, played)}
    parser = argparse.ArgumentParser(prog="python -m benchmarks.history", description=__doc__)
    parser.add_argument("--only", choices=parts, help="just this part")
    only = parser.parse_args().only
    for name in [only] if only else parts:
        parts[name]()


if __name__ == "__main__":
    main()
