"""What a scenario sets before the sides: objectives, trade routes to be raided, and the table of monthly events."""

from datetime import timedelta
from functools import cache
from pathlib import Path

from flagplot.engine.v1.chart_pb2 import Port
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Objective
from flagplot.engine.v1.setting_pb2 import Side, TradeRoute
from flagplot.engine.v1.world_pb2 import Incident
from flagplot.rules.names import folded
from flagplot.scenario.charting import at_sea
from flagplot.scenario.document import open_document
from flagplot.scenario.faults import Place
from flagplot.scenario.forms import filled
from flagplot.scenario.scenario_file import EventEntry, EventTable, ObjectiveEntry, ScenarioFile
from flagplot.sea import grid
from flagplot.sea.board import Board
from flagplot.sea.units import TURNS_A_MONTH


def enum_name(words: str) -> str:
    return words.upper().replace(" ", "_").replace("-", "_")


class Aims:
    """One side's. Faults are noted and not raised."""

    def __init__(self, scenario: ScenarioFile, side: Side, board: Board) -> None:
        self._scenario, self._side, self._board = scenario, side, board

    def objectives(self, place: Place) -> list[Objective]:
        found: dict[tuple[int, str, int], Objective] = {}
        for index, entry in enumerate(self._scenario.sides[self._side.id].objectives):
            objective = self._objective(entry, place / index)
            key = objective.kind, objective.place, objective.ship_type
            if key in found and (objective.place or objective.ship_type):
                (place / index / entry.kind).fault(
                    f"{objective.place or entry.sink} is already an objective. Give it once."
                )
            found[key] = objective
        return list(found.values())

    def _objective(self, entry: ObjectiveEntry, place: Place) -> Objective:
        objective = Objective(kind=Objective.Kind.Value(entry.kind.upper()), points=entry.points, count=entry.ships)
        if entry.by:
            objective.by_minute = (entry.by - self._scenario.start) // timedelta(minutes=1)
            if objective.by_minute <= 0:
                (place / "by").fault(
                    f"This is before the start, {self._scenario.start:%Y-%m-%d %H:%M}. Give a later time."
                )
        if entry.sink:
            objective.ship_type = ShipClass.Type.Value(enum_name(entry.sink))
        elif (entry.kind, folded(typed := getattr(entry, entry.kind))) != ("bombard", "anywhere"):
            objective.place = (place / entry.kind).pick(typed, self._board.ports, "port on the chart") or ""
        if objective.place:
            self._check_owner(objective.kind, self._board.ports[objective.place], place / entry.kind)
        return objective

    def _check_owner(self, kind: Objective.Kind.ValueType, port: Port, place: Place) -> None:
        own = port.country in (*self._side.countries, *self._side.allies)
        held = {folded(name) for side in self._scenario.sides.values() for name in (*side.countries, *side.allies)}
        if kind == Objective.REACH:
            if not own or port.kind == Port.TOWN:
                place.fault(f"{port.name} is no harbour of this side's or an ally's, so its fleets could not enter.")
            return
        if kind not in (Objective.GUARD, Objective.HOLD) and folded(port.country) not in held:
            place.fault(f"{port.name} is neutral, so no order could achieve this. Choose a place that a side holds.")
        if own and kind in (Objective.BOMBARD, Objective.MINE, Objective.TAKE):
            place.fault(f"{port.name} is this side's own or an ally's. Choose a place on the enemy's coast.")
        if not own and kind in (Objective.GUARD, Objective.HOLD):
            deed = Objective.Kind.Name(kind).lower()
            place.fault(f"{port.name} is not this side's to {deed}. Choose a place on its own coast, or an ally's.")

    def trade_routes(self, place: Place) -> list[TradeRoute]:
        entries = self._scenario.sides[self._side.id].trade_routes
        return [
            TradeRoute(
                name=name,
                side=self._side.id,
                major=entry.major,
                zones=self._lane(entry.through, place / name / "through"),
            )
            for name, entry in entries.items()
        ]

    def _lane(self, through: list[str], place: Place) -> list[str]:
        """By the shortest way between the places named."""
        zones: list[str] = []
        for typed in through:
            if grid.CODE.fullmatch(typed.upper()):
                goal = typed.upper() if at_sea(typed.upper(), self._board.zones, place) else None
            else:
                port = place.pick(typed, self._board.ports, "port on the chart")
                goal = self._board.ports[port].zone if port else None
            way = self._board.route(zones[-1], goal) if zones and goal else [goal] if goal else []
            if way is None:
                place.fault(f"There is no way by sea from {zones[-1]} to {typed}.")
            zones += way or []
        return zones

    def incidents(self, place: Place) -> list[Incident]:
        given = self._scenario.events
        entries = given if given is not None else _house_events() if self._scenario.turns > TURNS_A_MONTH else []
        return [
            self._incident(entry, place / index)
            for index, entry in enumerate(entries)
            if entry.side in (None, self._side.id)
        ]

    def _incident(self, entry: EventEntry, place: Place) -> Incident:
        incident = Incident(side=self._side.id, text=entry.text, days=entry.days)
        if entry.withdraw:
            incident.effect, incident.ships = Incident.WITHDRAWAL, entry.withdraw.ships
            incident.ship_type = ShipClass.Type.Value(enum_name(entry.withdraw.type))
        elif entry.demand:
            incident.effect = Incident.DEMAND
            incident.objective.CopyFrom(self._objective(entry.demand, place / "demand"))
        elif entry.effect:
            incident.effect = Incident.Effect.Value(enum_name(entry.effect))
        return incident


@cache
def _house_events() -> list[EventEntry]:
    tree, top = open_document(Path(__file__).with_name("events.yaml"))
    return filled(EventTable, tree, top).events
