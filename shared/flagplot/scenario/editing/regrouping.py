"""One side of a scenario, with its fleets made anew from rows of ships."""

import re
from collections.abc import Callable, Collection, Iterable

from flagplot.rules.names import folded, listed
from flagplot.scenario.document import Tree
from flagplot.scenario.editing.listing import STARTS, leaders_of, rows_of_side, seat_of, start_of
from flagplot.scenario.editing.rewriting import Branch
from flagplot.scenario.editing.ship_rows import ShipRow
from flagplot.scenario.editing.values import as_known, branch, leaf, names_in
from flagplot.scenario.faults import Place

_ZONE = re.compile(r"[A-Za-z]{1,4}\d{1,3}")
_POSITION = re.compile(r"\d.*[NSns],? +\d.*[EWew]")
_DAMAGE = re.compile(r"(\d{1,2})(?:[.,]0+)? ?%?")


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


def gathered(fleets: Branch, key: str) -> Branch:
    """All that the fleets have under this key, such as their squadrons."""
    return {name: entry for fleet in fleets.values() for name, entry in branch(fleet, key).items()}


class Regrouping:
    """Whatever the sheet has no column for is kept, and follows its ship, leader or fleet by name."""

    def __init__(self, side_id: str, old: Branch, rows: list[ShipRow], classes: Collection[str], place: Place) -> None:
        self._old, self._classes, self._place = old, classes, place
        self._fleets, self._seats = branch(old, "fleets"), branch(old, "seats")
        self._before = list(rows_of_side(side_id, old))
        before = {folded(row.ship): row for row in self._before}
        self._rows = [_completed(row, before.get(folded(row.ship))) for row in rows]
        self._officers = {name: entry for fleet in self._fleets.values() for name, entry in leaders_of(fleet).items()}
        self._flags = self._flags_in(self._rows)
        for first, *others in grouped(rows, lambda row: row.ship):
            for other in others[:1]:
                place.fault(f"{other.where}: {other.ship} is already in {first.where.lower()}. Name each ship once.")

    def entry(self) -> Branch:
        fleets = {as_known(rows[0].fleet, self._fleets): rows for rows in grouped(self._rows, lambda row: row.fleet)}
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
            for rows in grouped(self._before, lambda row: row.fleet)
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
        groups = grouped((row for row in rows if getattr(row, field)), lambda row: getattr(row, field))
        if len(groups) > 1:
            first, second = (f"{getattr(row, field)} in {row.where.lower()}" for row, *_ in groups[:2])
            self._place.fault(f"The {field} of {rows[0].fleet} is {first}, but {second}. A fleet has only one.")
        return str(getattr(groups[0][0], field)) if groups else ""

    def _commander(self, fleet: str, rows: list[ShipRow]) -> str:
        if not (typed := self._agreed(rows, "seat")):
            return seat_of(fleet, self._seats)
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
        flown = {
            name: each
            for name, each in gathered(self._fleets, "squadrons").items()
            if folded(leaf(each, "ship")) in ships
        }
        entry = _with(_with(entry, "squadrons", flown), "ratings", self._ratings(old, rows))
        return _with(_with(entry, "stations", stations), "damage_pct", before if damage == before else damage)

    def _ratings(self, old: Branch, rows: list[ShipRow]) -> Branch:
        """The fleet's own, for the ships and divisions that it still has, and those that newcomers bring."""
        ships, names = {folded(row.ship) for row in rows}, {folded(n) for row in rows for n in (row.ship, row.division)}
        ratings = {name: each for name, each in branch(old, "ratings").items() if folded(name) in names}
        for was in (row for row in self._before if folded(row.ship) in ships):
            hers = names & {folded(was.ship), folded(was.division)}
            for name, each in branch(self._fleets, was.fleet, "ratings").items():
                if folded(name) in hers:
                    ratings.setdefault(as_known(name, ratings), each)
        return ratings

    def _started(self, old: Branch, start: str) -> Branch:
        if not start or start.casefold() == start_of(old).casefold():
            return dict(old)
        key = "zone" if _ZONE.fullmatch(start) else "at" if _POSITION.fullmatch(start) else "port"
        unsuited = {*STARTS, *(("in_action", "bound_for") if key == "port" else ("may_start_at",))} - {key}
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
        for division in grouped(rows, lambda row: row.division):
            name = as_known(division[0].division, old)
            before, by_class = branch(old, name), Branch()
            for sisters in grouped(division, lambda row: row.ship_class):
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


def grouped(rows: Iterable[ShipRow], name_of: Callable[[ShipRow], str]) -> list[list[ShipRow]]:
    groups: dict[str, list[ShipRow]] = {}
    for row in rows:
        groups.setdefault(folded(name_of(row)), []).append(row)
    return list(groups.values())
