"""What the automatic admiral has to think with: his own fleets sorted by what they are good for, and the chart."""

from collections.abc import Callable, Iterable

from flagplot.command.navigator import is_fit_to_go_on
from flagplot.command.reading.sheet import read_orders
from flagplot.command.strength import own_strength
from flagplot.command.timetables import timetables
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.command_pb2 import PlanRequest, Timetable
from flagplot.engine.v1.fleet_pb2 import Fleet, Objective
from flagplot.rules.aviation import is_carrier
from flagplot.rules.condition import is_capital
from flagplot.rules.fuel import least_fuel_pct
from flagplot.rules.missions import bases
from flagplot.rules.names import name_of, side_of
from flagplot.rules.organisation import left_in_port
from flagplot.rules.plotting import feared_sides
from flagplot.rules.speed import FAST_KT, slowest_kt
from flagplot.rules.theatre import Theatre
from flagplot.sea import grid
from flagplot.sea.dice import Dice

_FUEL_TO_SAIL_PCT = 70
_FUEL_IN_HAND_PCT = 15


class Staff:
    def __init__(self, theatre: Theatre, dice: Dice, request: PlanRequest) -> None:
        self.theatre, self.picture, self.window, self.briefing = (
            theatre,
            request.picture,
            request.window,
            request.briefing,
        )
        self.side, self.minute, self._dice = side_of(request.picture.station), request.picture.minute, dice
        # A chief draws on his subordinates' fleets only while they lie idle.
        self.fleets = [
            fleet
            for fleet in (force.fleet for force in self.picture.forces)
            if fleet.seat == self.window.seat or (self.window.chief and fleet.port and not fleet.plot.stages)
        ]
        goals = {each.place for each in self.objectives(Objective.REACH)}
        # One that is in a harbour which it is to reach, or is making for it, is wanted for nothing else.
        self.free = [
            each
            for each in self.fleets
            if each.id in self.window.fleets
            and each.id not in self.window.abort_only
            and (each.plot.stages[-1].place if each.plot.stages else each.port) not in goals
        ]
        self.ready = [fleet for fleet in self.free if self._is_ready(fleet)]

    def _is_ready(self, fleet: Fleet) -> bool:
        fit = len(left_in_port(self.theatre, fleet)) < len(fleet.ships) and not all(
            s.upkeep.queued for s in fleet.ships
        )
        idle = fleet.port and not fleet.plot.stages and not fleet.parent
        return bool(idle and fit) and self.is_fit(fleet) and least_fuel_pct(self.theatre, fleet) >= _FUEL_TO_SAIL_PCT

    def is_fit(self, fleet: Fleet) -> bool:
        """The captain of a fleet of cripples would only turn for home again."""
        return any(is_fit_to_go_on(self.theatre, ship) for ship in fleet.ships)

    def choose(self, count: int, purpose: str) -> int:
        """From 0. The dice are his own, and are not the campaign's."""
        return self._dice.roll(count, purpose, self.minute).result - 1

    def has(self, fleet: Fleet, test: Callable[[ShipClass], object]) -> bool:
        return any(test(self.theatre.class_of(ship)) for ship in fleet.ships)

    def is_warlike(self, fleet: Fleet) -> bool:
        return not self.has(fleet, lambda built: built.type > ShipClass.DESTROYER and not is_carrier(built))

    def is_heavy(self, fleet: Fleet) -> bool:
        return self.is_warlike(fleet) and self.has(fleet, is_capital)

    def is_light(self, fleet: Fleet) -> bool:
        return self.is_warlike(fleet) and not self.is_heavy(fleet) and not self.is_carrier_force(fleet)

    def is_carrier_force(self, fleet: Fleet) -> bool:
        """It has a flight deck and no line of battle to shelter behind, or nothing but seaplane carriers."""
        unescorted = not self.has(fleet, lambda built: not is_carrier(built))
        return unescorted or (self.has_a_flight_deck(fleet) and not self.has(fleet, is_capital))

    def has_a_flight_deck(self, fleet: Fleet) -> bool:
        return self.has(fleet, lambda built: built.aviation.flight_deck)

    def fights_with_guns(self, fleet: Fleet) -> bool:
        return self.is_warlike(fleet) and not self.is_carrier_force(fleet)

    def is_fast(self, fleet: Fleet) -> bool:
        return slowest_kt(self.theatre, fleet.ships) >= FAST_KT

    def strength(self, fleet: Fleet) -> int:
        return own_strength(self.theatre, fleet.ships)

    def nearest(self, fleets: Iterable[Fleet], zone: str) -> Fleet | None:
        return min(fleets, key=lambda fleet: grid.zones_between(fleet.zone, zone), default=None)

    def route(self, start: str, goal: str) -> list[str]:
        """With its start."""
        return [start, *(self.theatre.board.route(start, goal, feared_sides(self.picture), self.side) or [])]

    def enemy_zones(self) -> list[str]:
        """Where the enemy may be looked for: at his bases or, if he has none, in the middle of the chart."""
        zones = list(self.theatre.board.zones)
        return [base.zone for base in bases(self.theatre, self.theatre.enemy_of(self.side))] or [zones[len(zones) // 2]]

    def objectives(self, kind: Objective.Kind.ValueType) -> list[Objective]:
        """Those that he believes are still to be won."""
        wanted, done = [], [(each.place, each.count) for each in self.picture.achieved if each.kind == kind]
        for objective in (each for each in (*self.briefing.objectives, *self.picture.demands) if each.kind == kind):
            so_far = sum(count for place, count in done if place == objective.place)
            if so_far < objective.count and not 0 < objective.by_minute <= self.minute:
                wanted.append(objective)
        return wanted

    def timetable(self, line: str) -> Timetable | None:
        """None if the order is illegal, or would leave a ship with too little fuel."""
        orders, faults = read_orders(self.theatre, self.picture, self.window, line)
        if faults or not orders.fleets:
            return None
        (table,) = timetables(self.theatre, self.picture, orders, only=orders.fleets[0].fleet)
        return table if all(turn.fuel_pct >= _FUEL_IN_HAND_PCT for turn in table.turns) else None

    def sortie(self, fleet: Fleet, *clauses: str) -> str:
        """The line that has a fleet do something and come back to where it is based."""
        return f"{name_of(fleet.id)}: {', '.join(filter(None, clauses))}, cruise {fleet.port or 'home'}"
