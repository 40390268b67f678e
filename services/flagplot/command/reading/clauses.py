"""Cutting one fleet's order into clauses, and handing each to its reader."""

import re

from flagplot.command.reading import organising, preparing, route, standing, tasks
from flagplot.command.reading.draft import Draft
from flagplot.rules.signals.handling import tick

# A comma in 5,000 separates nothing.
_BETWEEN_CLAUSES = re.compile(r"(?<!\d),|,(?!\d{3}\b)|[;→]|[-=]?>|\b(?:and )?then\b|\s[-\u2013\u2014]\s", re.IGNORECASE)
_PACE = re.compile(r"(?:(fast)|cruise|slow)\b\s*", re.IGNORECASE)
_TOWARDS = re.compile(r"(?:(?:steam|go|sail|proceed|return) )?(?:to|via|through) ", re.IGNORECASE)
# The route's come last, because whatever is nothing else is taken for a place.
_READERS = [*standing.CLAUSES, *tasks.CLAUSES, *preparing.CLAUSES, *organising.CLAUSES, *route.CLAUSES]


def read(draft: Draft, said: str) -> None:
    for typed in _BETWEEN_CLAUSES.split(said):
        words = typed.strip(" .")
        if tick(draft.order.handling, words, in_a_route=True):
            continue
        if pace := _PACE.match(words):
            draft.fast, words = bool(pace[1]), words[pace.end() :]
        if towards := _TOWARDS.match(words):
            words = words[towards.end() :]
        if words:
            reader, match = next((reader, m) for pattern, reader in _READERS if (m := pattern.fullmatch(words)))
            reader(draft, *match.groups())
