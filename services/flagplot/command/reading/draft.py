"""One fleet's order, as far as it has been read, and the names that it may use."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from flagplot.command.reading.lines import Illegal
from flagplot.engine.v1.chart_pb2 import Port
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.engine.v1.orders_pb2 import FleetOrder, Plot, Stage
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.rules.names import did_you_mean, listed, name_of, named, side_of
from flagplot.rules.passage import IN_HARBOUR
from flagplot.rules.theatre import Theatre
from flagplot.sea import grid

MOST_STAGES = 240
ZONE = r"[a-z]{1,2}[ -]?\d{1,4}"

Reader = Callable[..., None]


class Clauses(list[tuple[re.Pattern[str], Reader]]):
    """The clauses on one subject."""

    def clause(self, pattern: str) -> Callable[[Reader], Reader]:
        """Has a function read the clauses that match. It is given the draft and the pattern's groups."""

        def register(reader: Reader) -> Reader:
            self.append((re.compile(pattern, re.IGNORECASE), reader))
            return reader

        return register


@dataclass
class Draft:
    theatre: Theatre
    picture: Picture
    fleet: Fleet
    # The side's fleets by id, as they would be with the other lines of these orders obeyed.
    friends: Mapping[str, Fleet]
    # All of the order but its plot.
    order: FleetOrder = field(default_factory=FleetOrder)
    mission: Plot.Mission.ValueType = Plot.MISSION_UNSPECIFIED
    convoy: str = ""
    marks: list[Stage] = field(default_factory=list)
    fast: bool = False
    stay: bool = False

    @property
    def side(self) -> str:
        return side_of(self.fleet.id)

    @property
    def zone(self) -> str:
        """Where the marks so far leave the fleet."""
        return self.marks[-1].zone if self.marks else self.fleet.zone

    @property
    def port(self) -> str:
        """The port in which they leave it; empty at sea."""
        last = next((mark for mark in reversed(self.marks) if mark.task not in IN_HARBOUR), None)
        return self.fleet.port if last is None else last.place if last.task == Stage.ENTER_PORT else ""

    @property
    def ships(self) -> list[Ship]:
        """Those that they leave in it."""
        gone = {ship for mark in self.marks for ship in mark.parting.ships}
        return [ship for ship in self.fleet.ships if ship.id not in gone]

    def mark(self, task: Stage.Task.ValueType, zone: str, place: str = "", times: int = 1) -> None:
        if len(self.marks) + times > MOST_STAGES:
            raise Illegal(f"A plot may have at most {MOST_STAGES} stages. Send the rest in a later window.")
        fast = self.fast and task not in (*IN_HARBOUR, Stage.REFUEL)
        self.marks += [
            Stage(task=task, zone=zone, place=place, fast=fast, waypoint=task == Stage.STEAM) for _ in range(times)
        ]

    def zone_named(self, typed: str) -> str:
        chart, (row, column) = self.theatre.board.chart, re.findall(r"[a-z]+|\d+", typed, re.IGNORECASE)
        zone = f"{row.upper()}{int(column)}"
        if zone in self.theatre.board.zones:
            return zone
        at = grid.row_and_column(zone) if grid.CODE.fullmatch(zone) else (chart.rows, chart.columns)
        if at[0] < chart.rows and at[1] < chart.columns:
            raise Illegal(f"{zone} is land (NCC 2.1). Choose a sea or coastal zone.")
        raise Illegal(f"{zone} is off the chart, which runs from A1 to {grid.code(chart.rows - 1, chart.columns - 1)}.")

    def port_named(self, typed: str, also: Iterable[str] = (), example: str = "wait 2") -> Port:
        ports = self.theatre.board.ports
        if name := named(typed, ports):
            return ports[name]
        if len(several := [named(part, ports) for part in typed.split(" and ")]) > 1 and all(several):
            raise Illegal(f"Give {listed(several)} an order each, with a comma between.")
        advice = f" Write a zone such as {self.zone}, a port, or an order such as {example}."
        hint = did_you_mean(typed, [*ports, *also]) or advice
        raise Illegal(f'"{typed}" is not a place on the chart{" or an order" if also else ""}.{hint}')

    def friend_named(self, typed: str) -> Fleet:
        others = {name_of(fleet_id): fleet for fleet_id, fleet in self.friends.items() if fleet_id != self.fleet.id}
        if name := named(typed, others) or named(re.sub("(?i)^the ", "", typed), others):
            return others[name]
        if name := named(typed, (mark.parting.name for mark in self.marks)):
            raise Illegal(
                f"{name} parts on this line. Have it come back on its own: {name}: join {name_of(self.fleet.id)}."
            )
        raise Illegal(f'You have no other fleet called "{typed}".{did_you_mean(typed, others)}')

    def ships_named(self, typed: str) -> list[str]:
        """From ships and whole divisions, joined by "and"."""
        known = {
            ship.division: [each.id for each in self.ships if each.division == ship.division] for ship in self.ships
        }
        known |= {name_of(ship.id): [ship.id] for ship in self.ships}
        ships = []
        for part in [typed] if named(typed, known) else re.split(r" (?:and|[&+]) ", typed, flags=re.IGNORECASE):
            name = named(part, known) or named(re.sub("(?i)^the ", "", part), known)
            if not name:
                hint = did_you_mean(part, known) or ' Put "and" between names.'
                raise Illegal(f'{name_of(self.fleet.id)} has no ship or division "{part}" at that point.{hint}')
            ships += known[name]
        return list(dict.fromkeys(ships))
