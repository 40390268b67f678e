"""A scenario's fleets as rows of ships."""

from collections.abc import Iterator

from flagplot.rules.names import folded
from flagplot.scenario.document import Tree
from flagplot.scenario.editing.rewriting import Branch
from flagplot.scenario.editing.ship_rows import ShipRow
from flagplot.scenario.editing.values import as_known, branch, leaf, names_in

STARTS = ("port", "zone", "at")


def rows_of(scenario: Branch) -> list[ShipRow]:
    return [
        row
        for side_id in branch(scenario, "sides")
        for row in rows_of_side(side_id, branch(scenario, "sides", side_id))
    ]


def rows_of_side(side_id: str, side: Branch) -> Iterator[ShipRow]:
    seats = branch(side, "seats")
    for name, fleet in branch(side, "fleets").items():
        ships = [
            (division, ship_class, ship)
            for division, by_class in branch(fleet, "divisions").items()
            for ship_class, names in branch(by_class).items()
            for ship in names_in(names)
        ]
        flags = {leader: leaf(entry, "ship") or ships[0][2] for leader, entry in leaders_of(fleet).items() if ships}
        damage = branch(fleet, "damage_pct")
        for division, ship_class, ship in ships:
            yield ShipRow(
                side=side_id,
                fleet=name,
                division=division,
                ship_class=ship_class,
                ship=ship,
                start=start_of(fleet),
                leader="; ".join(leader for leader, flagship in flags.items() if folded(flagship) == folded(ship)),
                damage_pct=leaf(damage, as_known(ship, damage)),
                seat=seat_of(name, seats) if len(seats) > 1 else "",
            )


def start_of(fleet: Tree) -> str:
    return next(filter(None, (leaf(fleet, key) for key in STARTS)), "")


def leaders_of(fleet: Tree) -> Branch:
    return {leaf(fleet, "leader"): None} if leaf(fleet, "leader") else branch(fleet, "leaders")


def seat_of(fleet: str, seats: Branch) -> str:
    commands = {seat: branch(entry).get("commands") for seat, entry in seats.items()}
    naming = (seat for seat, names in commands.items() if folded(fleet) in map(folded, names_in(names)))
    return next(naming, next((seat for seat, names in commands.items() if names is None), ""))
