"""Setting fleets on the board at the limit of visibility (NCC 7.15)."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from flagplot.engine.v1.battle_pb2 import Battle
from flagplot.engine.v1.events_pb2 import Roll
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.movement.tactical import formation
from flagplot.rules.names import side_of
from flagplot.rules.passage import place_at
from flagplot.rules.scene import Scene
from flagplot.rules.sightlines import reaches, rows_of
from flagplot.sea.arrays import Array, coordinates, squared_ranges
from flagplot.sea.geometry import Position, bearing_deg, offset, position, range_yd
from flagplot.sea.units import turn_of

_PACE_YD = 200
_SWINGS_DEG = (0, 45, -45, 90, -90, 135, -135, 180)
# A fleet that joins a battle is moved by these steps, and is set no nearer than one of them to a friend.
_BERTH_YD, _FARTHEST_BERTH_YD = 1_000, 60_000


class Approach:
    """Two fleets in their cruising formations."""

    def __init__(self, scene: Scene, first: Fleet, second: Fleet) -> None:
        self._scene = scene
        self._fleets = first, second

    @cached_property
    def _offsets(self) -> list[list[formation.Offset]]:
        return [formation.offsets(self._scene.theatre, fleet) for fleet in self._fleets]

    @cached_property
    def _sizes(self) -> list[Array]:
        return [rows_of(self._scene.theatre, fleet.ships) for fleet in self._fleets]

    @cached_property
    def _farthest_yd(self) -> int:
        """No ship of one can be seen from the other when the flagships are farther apart than this."""
        spread_yd = sum(max(abs(ahead) + abs(abeam) for ahead, abeam in offsets) for offsets in self._offsets)
        return spread_yd + max(weather.visibility_yd for weather in self._scene.world.weather)

    @cached_property
    def rolls(self) -> list[Roll]:
        """The die for the bearing, if the fleets are on the same spot."""
        (first, second), turn = self._fleets, turn_of(self._scene.world.minute - 1)
        return [self._scene.dice.roll(360, "placement", turn, first.id, second.id)] * (first.at == second.at)

    def in_sight(self, minute: int, zone: str) -> bool:
        """Whether either would see the other, if both keep to their legs until this minute."""
        guides = [place_at(fleet, minute) for fleet in self._fleets]
        if range_yd(guides[0][0], guides[1][0]) > self._farthest_yd:
            return False
        return any(self._who_sees(guides, reaches(self._scene.visibility(zone, minute))[0]))

    def _who_sees(self, guides: list[tuple[Position, int]], sighting_yd: Array) -> tuple[bool, bool]:
        first, second = (
            coordinates([offset(guide, course_deg, *station) for station in offsets])
            for (guide, course_deg), offsets in zip(guides, self._offsets, strict=True)
        )
        apart = squared_ranges(first, second)
        own, other = self._sizes
        return (
            bool((apart <= sighting_yd[np.ix_(own, other)] ** 2).any()),
            bool((sighting_yd[np.ix_(other, own)] ** 2 >= apart.T).any()),
        )

    def guides(self) -> tuple[Position, Position]:
        """Where the two flagships start. The one whose fleet sights first is moved, and the other is not."""
        first, second = self._fleets
        here, there = position(first.at), position(second.at)
        waters = self._scene.theatre.board.waters
        sighting_yd = reaches(self._scene.visibility(first.zone, self._scene.world.minute))[0]
        for bearing in self._bearings(here, there):
            for apart_yd in range(self._farthest_yd, -1, -_PACE_YD):
                moved = offset(here, bearing, apart_yd)
                first_sees, second_sees = self._who_sees(
                    [(here, first.course_deg), (moved, second.course_deg)], sighting_yd
                )
                if second_sees and waters.clear(there, moved):
                    return here, moved
                if first_sees and waters.clear(here, moved := offset(there, bearing + 180, apart_yd)):
                    return moved, there
                if first_sees or second_sees:
                    break
        return here, there

    def _bearings(self, here: Position, there: Position) -> Iterator[int]:
        """The true bearing, or a diced one for fleets on the same spot; then others, in case land is in the way."""
        bearing = self.rolls[0].result if self.rolls else bearing_deg(here, there)
        return ((bearing + swing) % 360 for swing in _SWINGS_DEG)


def berth(scene: Scene, battle: Battle, fleet: Fleet) -> Position:
    """Where the flagship of a fleet that joins a battle starts.

    Plots run between the middles of zones, so that fleets pile up there. One that would appear among its friends,
    or in sight of the enemy, is drawn back from the enemy until it is clear.
    """
    theatre, others = scene.theatre, {ship.id: ship for each in battle.fleets for ship in scene.fleets[each].ships}
    hostile = np.array([side_of(hull.fleet) != side_of(fleet.id) for hull in battle.hulls])
    sighting_yd = reaches(scene.visibility(battle.zone, scene.world.minute))[0]
    pairs = np.ix_(rows_of(theatre, fleet.ships), rows_of(theatre, [others[hull.ship] for hull in battle.hulls]))
    least_yd = np.where(hostile, np.maximum(sighting_yd, sighting_yd.T)[pairs], _BERTH_YD)
    stations = coordinates(
        offset(Position(0, 0), fleet.course_deg, *each) for each in formation.offsets(theatre, fleet)
    )
    places, here = coordinates(battle.hulls), position(fleet.at)
    enemies = (position(hull) for hull in battle.hulls if side_of(hull.fleet) != side_of(fleet.id))
    enemy = min(enemies, key=lambda place: (range_yd(here, place), place))
    away_deg = fleet.course_deg + 180 if enemy == here else bearing_deg(enemy, here)
    for swing_deg in _SWINGS_DEG:
        tries = (offset(here, away_deg + swing_deg, back_yd) for back_yd in range(0, _FARTHEST_BERTH_YD, _BERTH_YD))
        guide = next((each for each in tries if (squared_ranges(stations + each, places) > least_yd**2).all()), here)
        if guide == here or theatre.board.waters.clear(here, guide):
            return guide
    return here
