"""A campaign's Setting, indexed for the rules."""

import copy
import hashlib
from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta

from flagplot.engine.v1.chart_pb2 import Port
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Ship, Weather
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.engine.v1.troops_pb2 import Capture
from flagplot.rules.house import HouseTable, completed
from flagplot.rules.particulars import Particulars
from flagplot.rules.tenure import changed_hands
from flagplot.sea.board import Board
from flagplot.sea.units import TURN_MIN


class Theatre:
    """Never changes, so one serves every campaign and thread that shares the Setting."""

    def __init__(self, stored: bytes) -> None:
        self.stored = stored
        self.digest = hashlib.sha256(stored).digest()
        self.setting = Setting.FromString(stored)
        self.board = Board(self.setting.chart)
        self.classes = {ship_class.name: ship_class for ship_class in self.setting.classes}
        self.particulars = {name: Particulars.of(ship_class) for name, ship_class in self.classes.items()}
        self.aircraft = {make.name: make for make in self.setting.aircraft}
        self.sides = {side.id: side for side in self.setting.sides}
        self.regions = {region.name: region for region in self.setting.regions}
        self.house_rules = completed(self.setting.house_rules)
        self.house = {rule.name: HouseTable(rule) for rule in self.house_rules}
        self.last_minute = self.setting.turns * TURN_MIN
        self._start = datetime.fromisoformat(self.setting.start)
        # The side that holds each place that has been taken.
        self.taken: Mapping[str, str] = {}
        self._harbours: dict[str, tuple[str, ...]] = {}
        self._as_held = {frozenset[tuple[str, str]](): self}

    def as_held(self, captures: Iterable[Capture]) -> "Theatre":
        """With just these places in other hands than the Setting's: a World's for the truth, a Picture's for a belief.

        Only `board` and `sides` follow them. `setting` is always as it was founded.
        """
        taken = frozenset((capture.place, capture.side) for capture in captures)
        if taken not in self._as_held:
            held = copy.copy(self._as_held[frozenset()])
            held.taken, held._harbours = dict(sorted(taken)), {}
            held.board, held.sides = changed_hands(held.board, held.sides, held.taken)
            self._as_held[taken] = held
        return self._as_held[taken]

    def class_of(self, ship: Ship) -> ShipClass:
        return self.classes[ship.ship_class]

    def particulars_of(self, ship: Ship) -> Particulars:
        return self.particulars[ship.ship_class]

    def enemy_of(self, side: str) -> str:
        return next(other for other in self.sides if other != side)

    def holds(self, side: str, country: str) -> bool:
        """Whether a country is the side's own or an ally's."""
        return country in self.sides[side].countries or country in self.sides[side].allies

    def owner_of(self, place: str) -> str:
        """A side's id; empty if the place is neutral."""
        return next((side for side in self.sides if self.holds(side, self.board.ports[place].country)), "")

    def has_lost(self, side: str, place: str) -> bool:
        return self.taken.get(place, side) != side

    def harbours(self, side: str) -> tuple[str, ...]:
        """The ports that will shelter the side's fleets (NCC 11.3, 11.32)."""
        if side not in self._harbours:
            ports = (port for port in self.board.ports.values() if port.kind != Port.TOWN)
            self._harbours[side] = tuple(port.name for port in ports if self.holds(side, port.country))
        return self._harbours[side]

    def weather_in(self, zone: str, weather: Iterable[Weather]) -> Weather:
        region = self.board.zones[zone].region
        for local in weather:
            if local.region == region:
                return local
        raise LookupError(f"There is no weather for the {region}")

    def clock(self, minute: int) -> datetime:
        """The date and time in the game."""
        return self._start + timedelta(minutes=minute)

    def hhmm(self, minute: int) -> str:
        return f"{self.clock(minute):%H%M}"

    def date_and_time(self, minute: int) -> str:
        """As in "0525 on 16 December"."""
        clock = self.clock(minute)
        return f"{clock:%H%M} on {clock.day} {clock:%B}"
