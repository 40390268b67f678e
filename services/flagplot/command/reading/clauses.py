"""Cutting one fleet's order into clauses, and handing each to its reader."""

import re

from flagplot.command.reading import organising, preparing, route, standing, tasks
from flagplot.command.reading.draft import Draft
from flagplot.command.reading.spans import in_figures
from flagplot.rules.names import named
from flagplot.rules.signals.handling import tick

# A comma in 5,000 separates nothing.
_BETWEEN_CLAUSES = re.compile(r"(?<!\d),|,(?!\d{3}\b)|[;→]|[-=]?>|\b(?:and )?then\b|\s[-\u2013\u2014]\s", re.IGNORECASE)
_PACE = re.compile(r"(?:(fast)|cruise|slow)\b\s*", re.IGNORECASE)
_TOWARDS = re.compile(
    r"(?:(?:steam|go|sail|proceed|return|back) )?(?:to|via|through) (?!(?:base|port|harbou?r)$)", re.IGNORECASE
)
# Other clauses may end in a name, such as Force 2H.
_TIMED = re.compile(r"(?:wait|hold|patrol|refuel|coal|oil)\b|.* for ", re.IGNORECASE)
_AND = re.compile(" and ", re.IGNORECASE)
_READERS = [*standing.CLAUSES, *tasks.CLAUSES, *preparing.CLAUSES, *organising.CLAUSES, *route.CLAUSES]


def read(draft: Draft, said: str) -> None:
    for typed in _BETWEEN_CLAUSES.split(said):
        _read_clause(draft, typed, may_split=True)


def _read_clause(draft: Draft, typed: str, may_split: bool) -> None:
    """Whatever is nothing else is several clauses joined by "and", or else is taken for a place."""
    words = typed.strip(" .")
    if tick(draft.order.handling, words, in_a_route=True):
        return
    if pace := _PACE.match(words):
        draft.fast, words = bool(pace[1]), words[pace.end() :]
    if towards := _TOWARDS.match(words):
        words = words[towards.end() :]
    if not words:
        return
    spelt = in_figures(words) if _TIMED.match(words) else words
    for pattern, reader in _READERS:
        if match := pattern.fullmatch(spelt):
            reader(draft, *match.groups())
            return
    if may_split and _AND.search(words) and not named(words, draft.theatre.board.ports):
        for part in _AND.split(words):
            _read_clause(draft, part, may_split=False)
    else:
        route.read_place(draft, words)
