"""A scenario's fleets as rows of ships, and rows of ships as its fleets."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from flagplot.rules.names import counted, did_you_mean, folded, listed
from flagplot.scenario.document import Tree
from flagplot.scenario.editing.rewriting import Branch, rewritten, values_in
from flagplot.scenario.editing.ship_rows import ShipRow, read_rows
from flagplot.scenario.editing.values import as_known, branch, leaf, names_in
from flagplot.scenario.faults import Place
from flagplot.scenario.muster import MOST_SHIPS

_STARTS = ("port", "zone", "at")
_ZONE = re.compile(r"[A-Za-z]{1,4}\d{1,3}")
_POSITION = re.compile(r"\d.*[NSns],? +\d.*[EWew]")
_DAMAGE = re.compile(r"(\d{1,2})(?:[.,]0+)? ?%?")


def rows_of(scenario: Branch) -> list[ShipRow]:
    return [row for side_id in branch(scenario, "sides") for row in _rows(side_id, branch(scenario, "sides", side_id))]


def _rows(side_id: str, side: Branch) -> Iterator[ShipRow]:
    seats = branch(side, "seats")
    for name, fleet in branch(side, "fleets").items():
        ships = [
            (division, ship_class, ship)
            for division, by_class in branch(fleet, "divisions").items()
            for ship_class, names in branch(by_class).items()
            for ship in names_in(names)
        ]
        flags = {leader: leaf(entry, "ship") or ships[0][2] for leader, entry in _leaders(fleet).items() if ships}
        damage = branch(fleet, "damage_pct")
        for division, ship_class, ship in ships:
            yield ShipRow(
                side=side_id,
                fleet=name,
                division=division,
                ship_class=ship_class,
                ship=ship,
                start=_start_of(fleet),
                leader="; ".join(leader for leader, flagship in flags.items() if folded(flagship) == folded(ship)),
                damage_pct=leaf(damage, as_known(ship, damage)),
                seat=_seat_of(name, seats) if len(seats) > 1 else "",
            )


def _start_of(fleet: Tree) -> str:
    return next(filter(None, (leaf(fleet, key) for key in _STARTS)), "")


def _leaders(fleet: Tree) -> Branch:
    return {leaf(fleet, "leader"): None} if leaf(fleet, "leader") else branch(fleet, "leaders")


def _seat_of(fleet: str, seats: Branch) -> str:
    commands = {seat: branch(entry).get("commands") for seat, entry in seats.items()}
    naming = (seat for seat, names in commands.items() if folded(fleet) in map(folded, names_in(names)))
    return next(naming, next((seat for seat, names in commands.items() if names is None), ""))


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
        sides[side_id] = after = _Side(side_id, before, own, classes, place).entry()
        told.append(_account(leaf(before, "name") or side_id, branch(before, "fleets"), branch(after, "fleets"), own))
        kept = _squadrons(branch(after, "fleets"))
        if homeless := [name for name in _squadrons(branch(before, "fleets")) if name not in kept]:
            notes.append(f"Taken out with their ships: {listed(homeless)}.")
        if deaf := [fleet for fleet in _unguarded(after) if fleet not in _unguarded(before)]:
            notes.append(f"No wireless circuit has {listed(deaf, 'or')} on it.")
    place.stop_if_faulty()
    for first, *_ in _grouped((row for row in rows if folded(row.ship_class) not in known), lambda r: r.ship_class):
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


def _grouped(rows: Iterable[ShipRow], name_of: Callable[[ShipRow], str]) -> list[list[ShipRow]]:
    groups: dict[str, list[ShipRow]] = {}
    for row in rows:
        groups.setdefault(folded(name_of(row)), []).append(row)
    return list(groups.values())


def _account(name: str, before: Branch, after: Branch, rows: Sequence[ShipRow]) -> str:
    added, gone = [each for each in after if each not in before], [each for each in before if each not in after]
    changes = [f" {verb}: {listed(fleets)}." for verb, fleets in (("Added", added), ("Taken out", gone)) if fleets]
    return f"{name} has {counted(len(rows), 'ship')} in {counted(len(after), 'fleet')}.{''.join(changes)}"


def _with(entry: Branch, key: str, value: Tree) -> Branch:
    return entry | {key: value} if value else {name: each for name, each in entry.items() if name != key}


def _names(old: Tree, names: list[str]) -> Tree:
    """In the form that they had."""
    return old if names_in(old) == names else list(names) if isinstance(old, list) or not names else ", ".join(names)


def _circuits(old: Branch, heirs: dict[str, str]) -> Branch:
    """One that has lost all its stations goes, since a circuit that names none is guarded by all."""
    circuits: Branch = {}
    for name, entry in old.items():
        named = branch(entry).get("stations")
        if not names_in(named):
            circuits[name] = entry
        elif stations := [*dict.fromkeys(filter(None, (heirs.get(folded(each), each) for each in names_in(named))))]:
            circuits[name] = branch(entry) | {"stations": _names(named, stations)}
    return circuits


def _embarked(troops: Branch, heirs: dict[str, str]) -> Branch:
    """Troops follow a fleet that has another name now."""
    heir = heirs.get(folded(leaf(troops, "aboard")))
    return troops | {"aboard": heir} if heir else troops


def _squadrons(fleets: Branch) -> Branch:
    return {name: entry for fleet in fleets.values() for name, entry in branch(fleet, "squadrons").items()}


def _unguarded(side: Branch) -> list[str]:
    guards = [names_in(branch(entry).get("stations")) for entry in branch(side, "circuits").values()]
    named = {folded(station) for stations in guards for station in stations}
    return [fleet for fleet in branch(side, "fleets") if folded(fleet) not in named] if guards and all(guards) else []


class _Side:
    """Whatever the sheet has no column for is kept, and follows its ship, leader or fleet by name."""

    def __init__(self, side_id: str, old: Branch, rows: list[ShipRow], classes: Collection[str], place: Place) -> None:
        self._old, self._classes, self._place = old, classes, place
        self._fleets, self._seats = branch(old, "fleets"), branch(old, "seats")
        self._before = list(_rows(side_id, old))
        before = {folded(row.ship): row for row in self._before}
        self._rows = [_completed(row, before.get(folded(row.ship))) for row in rows]
        self._officers = {name: entry for fleet in self._fleets.values() for name, entry in _leaders(fleet).items()}
        self._flags = self._flags_in(self._rows)
        for first, *others in _grouped(rows, lambda row: row.ship):
            for other in others[:1]:
                place.fault(f"{other.where}: {other.ship} is already in {first.where.lower()}. Name each ship once.")

    def entry(self) -> Branch:
        fleets = {as_known(rows[0].fleet, self._fleets): rows for rows in _grouped(self._rows, lambda row: row.fleet)}
        commanders = {name: self._commander(name, rows) for name, rows in fleets.items()}
        heirs = self._heirs(fleets)
        seats = {
            seat: self._berthed(self._seat(seat, branch(entry), commanders), fleets, heirs)
            for seat, entry in self._seats.items()
        }
        entries: Branch = {name: self._fleet(branch(self._fleets, name), rows) for name, rows in fleets.items()}
        side = _with(self._old, "seats", dict(seats)) | {"fleets": entries}
        if troops := branch(side, "troops"):
            side |= {"troops": {name: _embarked(branch(entry), heirs) for name, entry in troops.items()}}
        return _with(side, "circuits", _circuits(branch(side, "circuits"), heirs)) if side.get("circuits") else side

    def _heirs(self, fleets: dict[str, list[ShipRow]]) -> dict[str, str]:
        """For each fleet that is gone, by its folded name, the one that has the first of its ships to remain."""
        now = {folded(row.ship): name for name, rows in fleets.items() for row in rows}
        return {
            folded(rows[0].fleet): next(filter(None, (now.get(folded(row.ship)) for row in rows)), "")
            for rows in _grouped(self._before, lambda row: row.fleet)
            if rows[0].fleet not in fleets
        }

    def _berthed(self, seat: Branch, fleets: dict[str, list[ShipRow]], heirs: dict[str, str]) -> Branch:
        """A seat afloat goes with the officer whose part it plays, or else with its fleet's ships."""
        aboard, officer = folded(leaf(seat, "aboard")), folded(leaf(seat, "leader"))
        with_him = (
            name
            for name, rows in fleets.items()
            if any(officer in map(folded, self._flags.get(row.ship, [])) for row in rows)
        )
        fleet = next(with_him, heirs.get(aboard, ""))
        return seat | {"aboard": fleet} if aboard and fleet and folded(fleet) != aboard else seat

    def _flags_in(self, rows: list[ShipRow]) -> dict[str, list[str]]:
        """The leaders in each ship. One who is named beside several is in the first."""
        ships: dict[str, str] = {}
        for row in rows:
            for leader in filter(None, map(str.strip, (row.leader or "").split(";"))):
                ships.setdefault(as_known(leader, [*self._officers, *ships]), row.ship)
        return {ship: [leader for leader in ships if ships[leader] == ship] for ship in ships.values()}

    def _agreed(self, rows: list[ShipRow], field: str) -> str:
        groups = _grouped((row for row in rows if getattr(row, field)), lambda row: getattr(row, field))
        if len(groups) > 1:
            first, second = (f"{getattr(row, field)} in {row.where.lower()}" for row, *_ in groups[:2])
            self._place.fault(f"The {field} of {rows[0].fleet} is {first}, but {second}. A fleet has only one.")
        return str(getattr(groups[0][0], field)) if groups else ""

    def _commander(self, fleet: str, rows: list[ShipRow]) -> str:
        if not (typed := self._agreed(rows, "seat")):
            return _seat_of(fleet, self._seats)
        for seat, entry in self._seats.items():
            if folded(typed) in (folded(seat), folded(leaf(entry, "title"))):
                return seat
        self._place.fault(f"{rows[0].where}: the side has no seat called {typed}. Use {listed([*self._seats], 'or')}.")
        return ""

    def _seat(self, seat: str, old: Branch, commanders: dict[str, str]) -> Branch:
        if old.get("commands") is None:
            return old
        own = [fleet for fleet in commanders if commanders[fleet] == seat]
        kept = [name for name in names_in(old["commands"]) if as_known(name, own) in own]
        return old | {"commands": _names(old["commands"], kept + [n for n in own if as_known(n, kept) not in kept])}

    def _fleet(self, old: Branch, rows: list[ShipRow]) -> Branch:
        entry = self._led(self._started(old, self._agreed(rows, "start")), rows)
        entry["divisions"] = divisions = self._divisions(branch(old, "divisions"), rows)
        stations = {name: at for name, at in branch(old, "stations").items() if as_known(name, divisions) in divisions}
        before = branch(old, "damage_pct")
        damage: Branch = {as_known(row.ship, before): pct for row in rows if (pct := self._damage(row))}
        ships = {folded(row.ship) for row in rows}
        flown = {name: each for name, each in _squadrons(self._fleets).items() if folded(leaf(each, "ship")) in ships}
        entry = _with(entry, "squadrons", flown)
        return _with(_with(entry, "stations", stations), "damage_pct", before if damage == before else damage)

    def _started(self, old: Branch, start: str) -> Branch:
        if not start or start.casefold() == _start_of(old).casefold():
            return dict(old)
        key = "zone" if _ZONE.fullmatch(start) else "at" if _POSITION.fullmatch(start) else "port"
        unsuited = {*_STARTS, *(("in_action", "bound_for") if key == "port" else ("may_start_at",))} - {key}
        kept = {name: value for name, value in old.items() if name not in unsuited}
        return kept | {key: start} if key in kept else {key: start} | kept

    def _led(self, entry: Branch, rows: list[ShipRow]) -> Branch:
        aboard = {leader: row.ship for row in rows for leader in self._flags.get(row.ship, [])}
        everyone = [leader for leaders in self._flags.values() for leader in leaders]
        leaders: Branch = {}
        for name in dict.fromkeys([*(name for name in self._officers if name in aboard), *aboard]):
            details = branch(self._officers.get(name))
            if folded(leaf(details, "ship") or rows[0].ship) != folded(aboard[name]):
                details = details | {"ship": aboard[name]}
            if as_known(leaf(details, "reports_to"), everyone) not in everyone:
                details = _with(details, "reports_to", None)
            leaders[name] = details or (self._officers.get(name) and {})
        if len(leaders) == 1 and not any(leaders.values()) and "leaders" not in entry:
            return entry | {"leader": next(iter(leaders))}
        return _with(_with(entry, "leader", None), "leaders", leaders)

    def _divisions(self, old: Branch, rows: list[ShipRow]) -> Branch:
        divisions: Branch = {}
        for division in _grouped(rows, lambda row: row.division):
            name = as_known(division[0].division, old)
            before, by_class = branch(old, name), Branch()
            for sisters in _grouped(division, lambda row: row.ship_class):
                ship_class = as_known(sisters[0].ship_class, [*before, *self._classes])
                by_class[ship_class] = _names(before.get(ship_class), [row.ship for row in sisters])
            divisions[name] = by_class
        return divisions

    def _damage(self, row: ShipRow) -> str:
        if not row.damage_pct:
            return ""
        if pct := _DAMAGE.fullmatch(row.damage_pct):
            return str(int(pct[1]) or "")
        # A cell that is shown as 25% holds 0.25.
        if share := re.fullmatch(r"0[.,](\d\d?)", row.damage_pct):
            return str(int(share[1].ljust(2, "0")) or "")
        self._place.fault(f"{row.where}: {row.damage_pct} will not do for damage. Give a whole number below 100.")
        return ""


def _completed(row: ShipRow, before: ShipRow | None) -> ShipRow:
    kept = {
        field: getattr(before, field) for field in ("leader", "damage_pct") if before and getattr(row, field) is None
    }
    return row._replace(**kept)
