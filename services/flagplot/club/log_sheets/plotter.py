"""Whoever a sheet is for. It is written and read from his Picture alone."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from flagplot.engine.v1.aircraft_pb2 import Squadron
from flagplot.engine.v1.command_pb2 import CheckOrdersRequest, CheckOrdersResponse
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.orders_pb2 import Window
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.rules.aviation import Base, bases_on, squadrons_of
from flagplot.rules.leaders import commands
from flagplot.rules.names import folded, name_of
from flagplot.rules.passage import best_rate
from flagplot.rules.theatre import Theatre
from flagplot.sea.units import TURN_MIN

_FAST_ZONES = 2  # NCC 5.11


@dataclass(frozen=True)
class Plotter:
    theatre: Theatre
    picture: Picture
    window: Window
    check_orders: Callable[[CheckOrdersRequest, Theatre], CheckOrdersResponse]

    def check(self, text: str) -> CheckOrdersResponse:
        return self.check_orders(CheckOrdersRequest(picture=self.picture, window=self.window, text=text), self.theatre)

    @property
    def next_turn(self) -> int:
        return self.picture.minute // TURN_MIN + 1

    @cached_property
    def fleets(self) -> dict[str, Fleet]:
        """The side's, by folded name."""
        return {folded(name_of(force.fleet.id)): force.fleet for force in self.picture.forces}

    @cached_property
    def addressees(self) -> list[str]:
        """The folded names of the side's fleets, patrols, troops and squadrons."""
        picture = self.picture
        ids = [*(each.id for each in picture.patrols), *(each.id for each in picture.ashore.troops)]
        ids += [squadron.id for _, squadron in squadrons_of(bases_on(picture))]
        return [*self.fleets, *map(folded, map(name_of, ids))]

    @property
    def commanded(self) -> list[Fleet]:
        """Those that he may order. For a commander-in-chief, that is his subordinates' too."""
        return [fleet for fleet in self.fleets.values() if commands(self.window, fleet.seat)]

    @property
    def squadrons(self) -> list[tuple[Base, Squadron]]:
        """Those that he may order."""
        return [each for each in squadrons_of(bases_on(self.picture)) if commands(self.window, each[0].station.seat)]

    def fast_zones(self, fleet: Fleet) -> int:
        """How many a fast turn's box holds."""
        setting = self.theatre.setting
        if setting.preset != Setting.NW and not setting.HasField("steaming"):
            return _FAST_ZONES
        return max(_FAST_ZONES, int(best_rate(self.theatre, fleet, self.picture.weather)))
