"""Who is on one board, indexed once for all the fleets that look at it."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TypeVar

import numpy as np

from flagplot.engine.v1.battle_pb2 import Battle, Laying
from flagplot.rules.names import side_of
from flagplot.rules.scene import Scene
from flagplot.rules.sightlines import Sightlines
from flagplot.sea.arrays import Array
from flagplot.sea.units import MOVE_MIN

Item = TypeVar("Item")


def grouped(items: Iterable[Item], key: Callable[[Item], str]) -> defaultdict[str, list[Item]]:
    groups = defaultdict[str, list[Item]](list)
    for item in items:
        groups[key(item)].append(item)
    return groups


class Roster:
    """A ship's row is her place in the order of their ids. Every list and array here has an entry for each row."""

    def __init__(self, scene: Scene, battle: Battle) -> None:
        self._scene, self._battle = scene, battle
        self.fleets = [scene.fleets[fleet_id] for fleet_id in sorted(battle.fleets)]
        self.ships = {ship.id: ship for fleet in self.fleets for ship in fleet.ships}
        hulls = {hull.ship: hull for hull in battle.hulls}
        self.ids = sorted(hulls)
        self.hulls = [hulls[ship] for ship in self.ids]
        self.built = [scene.theatre.particulars[self.ships[ship].ship_class] for ship in self.ids]
        self.visibility = scene.visibility(battle.zone, scene.world.minute)
        self.lines = Sightlines(scene.theatre, self.visibility, battle, self.hulls, self.ships)
        self.row, self.places = self.lines.index, self.lines.places
        self.rows_of_fleet = grouped(range(len(hulls)), lambda row: self.hulls[row].fleet)
        self._sides = np.zeros(len(hulls), np.int64)
        for fleet, rows in self.rows_of_fleet.items():
            self._sides[rows] = list(scene.theatre.sides).index(side_of(fleet))

    def are_enemies(self, fleet: str, rows: Array) -> list[bool]:
        enemies: list[bool] = (self._sides[rows] != list(self._scene.theatre.sides).index(side_of(fleet))).tolist()
        return enemies

    @cached_property
    def firing(self) -> list[Laying]:
        """In the move before."""
        minute = self._scene.world.minute - MOVE_MIN
        return [laying for laying in self._battle.layings if laying.minute == minute and laying.ship in self.row]

    @cached_property
    def calibres_in(self) -> dict[str, float]:
        """The heaviest that each of those ships fired."""
        calibres_in: dict[str, float] = {}
        for laying in self.firing:
            guns = self.built[self.row[ship := laying.ship]].ship_class.batteries[laying.battery]
            calibres_in[ship] = max(guns.gun.calibre_in, calibres_in.get(ship, 0))
        return calibres_in
