"""A spreadsheet of ships brought into a scenario, with an account of what that changed."""

import re
from collections.abc import Collection, Sequence

from flagplot.rules.names import counted, did_you_mean, folded, listed
from flagplot.scenario.editing.regrouping import Regrouping, gathered, grouped
from flagplot.scenario.editing.rewriting import Branch, rewritten, values_in
from flagplot.scenario.editing.ship_rows import ShipRow, read_rows
from flagplot.scenario.editing.values import branch, leaf, names_in
from flagplot.scenario.faults import Place
from flagplot.scenario.muster import MOST_SHIPS


def with_order_of_battle(text: str, content: bytes, side: str, classes: Collection[str]) -> tuple[str, list[str]]:
    """The new text, and notes on what was done. Raises ScenarioError if the rows cannot be understood.

    Each side that has a row gets these fleets in place of its own. `side` is for rows that name none.
    """
    scenario, (rows, notes), place = values_in(text), read_rows(content), Place("The spreadsheet")
    sides = dict(branch(scenario, "sides"))
    known = set(map(folded, classes))
    rows = [row._replace(ship_class=_class_meant(row.ship_class, known)) for row in rows]
    told = []
    for side_id, own in _by_side(rows, sides, side, place).items():
        before = branch(sides[side_id])
        sides[side_id] = after = Regrouping(side_id, before, own, classes, place).entry()
        told.append(_account(leaf(before, "name") or side_id, branch(before, "fleets"), branch(after, "fleets"), own))
        if homeless := _lost(before, after, "squadrons"):
            notes.append(f"Taken out with their ships: {listed(homeless)}.")
        if unrated := _lost(before, after, "ratings"):
            notes.append(f"The ratings of {listed(unrated)} are taken out, since the sheet no longer has that name.")
        if deaf := [fleet for fleet in _unguarded(after) if fleet not in _unguarded(before)]:
            notes.append(f"No wireless circuit has {listed(deaf, 'or')} on it.")
    place.stop_if_faulty()
    for first, *_ in grouped((row for row in rows if folded(row.ship_class) not in known), lambda r: r.ship_class):
        hint = did_you_mean(first.ship_class, classes) or " Add it to the classes."
        notes.append(f"{first.where}: there is no class called {first.ship_class}.{hint}")
    return rewritten(text, scenario | {"sides": sides}), told + list(dict.fromkeys(notes))


def _class_meant(typed: str, known: Collection[str]) -> str:
    """Lists say "Lion class" for Lion, and "M" for the M class."""
    spellings = (typed, re.sub(r"(?i)[ -]class$", "", typed), f"{typed} class")
    return next((each for each in spellings if folded(each) in known), typed)


def _by_side(rows: Sequence[ShipRow], sides: Branch, usual: str, place: Place) -> dict[str, list[ShipRow]]:
    names = {
        folded(name): side_id
        for side_id, side in sides.items()
        for name in [*names_in(branch(side).get("countries")), leaf(side, "name"), side_id]
        if name
    }
    choices = listed(list(sides), "or")
    if usual and folded(usual) not in names:
        raise place.refusal(f"The scenario has no side called {usual}. Choose {choices}.")
    by_side: dict[str, list[ShipRow]] = {}
    strangers: dict[str, ShipRow] = {}
    for row in rows:
        meant = row.side or (row.sheet if folded(row.sheet) in names else usual)
        if side_id := names.get(folded(meant)):
            by_side.setdefault(side_id, []).append(row)
        else:
            strangers.setdefault(row.side, row)
    for typed, row in strangers.items():
        wrong = f"the scenario has no side called {typed}" if typed else f"it is not clear whose ship {row.ship} is"
        place.fault(f"{row.where}: {wrong}. Put {choices} in a column headed Side.")
    if any(len(own) > MOST_SHIPS for own in by_side.values()):
        raise place.refusal(f"There are more ships than the limit of {MOST_SHIPS:,} a side.")
    return by_side


def _account(name: str, before: Branch, after: Branch, rows: Sequence[ShipRow]) -> str:
    added, gone = [each for each in after if each not in before], [each for each in before if each not in after]
    changes = [f" {verb}: {listed(fleets)}." for verb, fleets in (("Added", added), ("Taken out", gone)) if fleets]
    return f"{name} has {counted(len(rows), 'ship')} in {counted(len(after), 'fleet')}.{''.join(changes)}"


def _lost(before: Branch, after: Branch, key: str) -> list[str]:
    kept = gathered(branch(after, "fleets"), key)
    return [name for name in gathered(branch(before, "fleets"), key) if name not in kept]


def _unguarded(side: Branch) -> list[str]:
    guards = [names_in(branch(entry).get("stations")) for entry in branch(side, "circuits").values()]
    named = {folded(station) for stations in guards for station in stations}
    return [fleet for fleet in branch(side, "fleets") if folded(fleet) not in named] if guards and all(guards) else []
