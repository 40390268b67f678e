"""What a fleet sees or hears of ships that it cannot see (NWC D-4, D-5, D-12, D-20, D-25, G-223, H-11, H-12)."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from flagplot.engine.v1.battle_pb2 import Battle, Hull, Light, MineLine, Sign, Silhouette, TorpedoRun
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.movement.tactical.roster import Roster
from flagplot.movement.tactical.sounds import Sounds
from flagplot.rules.condition import max_speed_kt
from flagplot.rules.deck.lights import lights_shown
from flagplot.rules.names import side_of
from flagplot.rules.scene import Scene
from flagplot.rules.tubes import torpedo_place, tracks_show
from flagplot.rules.weather import THICK_FOG_YD
from flagplot.sea.arrays import Array, columns_with, coordinates, crossing, near, some, squared_ranges
from flagplot.sea.geometry import Position, bearing_deg, centre, offset, point, position, range_yd
from flagplot.sea.units import MILE_YD, MOVE_MIN, nearest

# NWC D-12, D-20: in good visibility and in low.
_LAMPS_SEEN_NM, _FLASHES_SEEN_NM = (30, 15), (10, 5)
# A sound's bearing is told to the first (NWC D-26), and anything else's to the second.
_HEARD_DEG, _SEEN_DEG = 45, 5
_LAYING_SEEN_YD = 7_000  # NWC H-12
_FLOATING_SEEN_YD = 500  # NWC H-11
_LIGHTS = {Light.SEARCHLIGHT: Sign.SEARCHLIGHT, Light.STAR_SHELL: Sign.STAR_SHELL, Light.FLARE: Sign.FLARES}


def smoke_makers(ships: Iterable[tuple[ShipClass, float]]) -> int:
    """NWC D-5: the coal burners that a group's smoke amounts to, given the knots that each ship has in hand."""
    smoking = [ship_class.fuel == ShipClass.COAL or in_hand_kt < 2 for ship_class, in_hand_kt in ships]
    clean = smoking.count(False)
    return sum(smoking) + (clean - 4 if clean >= 8 else 0)


class _Lamp(NamedTuple):
    kind: Sign.Kind.ValueType
    ship: str
    place: Position
    reach_yd: int


class _Smoke(NamedTuple):
    places: Array
    centre: Position
    reach_yd: int


_Found = tuple[Sign.Kind.ValueType, Position, int]


class Signs:
    """Everything on one board that might give a ship away. Gunfire is that of the move before."""

    def __init__(self, scene: Scene, battle: Battle, roster: Roster) -> None:
        self._scene, self._battle, self._roster = scene, battle, roster
        self._weather, self._visibility = scene.weather_in(battle.zone), roster.visibility
        self._smoke_of = cache(self._smoke_made_by)

    def noticed(self, fleet: Fleet, own: Sequence[int], seen: set[str], enemy_in_sight: bool) -> list[Sign]:
        """`seen` is every ship that the fleet has in view. With the enemy in sight, it heeds nothing far off."""
        if not own:
            return []
        places, flagship = self._roster.places.take(own, axis=0), self._place_of(fleet.ships[0].id)
        found = set(self._lights(places, seen))
        if not enemy_in_sight:
            found |= {*self._smoke(fleet, places), *self._heard(own, seen)}
        rough = {(kind, _to_nearest(bearing_deg(flagship, place), step_deg)) for kind, place, step_deg in found}
        return [
            *(Sign(kind=kind, bearing_deg=rough_deg) for kind, rough_deg in sorted(rough)),
            *self._tracks(fleet, places),
            *self._mines(fleet, own, places),
        ]

    def _place_of(self, ship: str) -> Position:
        return position(self._roster.hulls[self._roster.row[ship]])

    def _smoke(self, fleet: Fleet, places: Array) -> Iterator[_Found]:
        roster, farthest_yd = self._roster, self._visibility.smoke_yd(len(self._roster.ids))
        about = near(places, roster.places, farthest_yd)
        for other, rows in roster.rows_of_fleet.items():
            smoke = self._smoke_of(other) if side_of(other) != side_of(fleet.id) and some(about[rows]) else None
            if smoke and some(squared_ranges(places, smoke.places) <= smoke.reach_yd**2):
                yield Sign.FUNNEL_SMOKE, smoke.centre, _SEEN_DEG

    def _smoke_made_by(self, fleet: str) -> _Smoke | None:
        roster = self._roster
        if not (rows := [row for row in roster.rows_of_fleet[fleet] if not roster.built[row].is_submarine]):
            return None  # NWC D-5(c)
        makers = smoke_makers((roster.built[row].ship_class, self._in_hand_kt(row)) for row in rows)
        places = roster.places.take(rows, axis=0)
        return _Smoke(places, Position(*(places.sum(axis=0) // len(rows)).tolist()), self._visibility.smoke_yd(makers))

    def _in_hand_kt(self, row: int) -> float:
        roster = self._roster
        return max_speed_kt(roster.ships[roster.ids[row]], roster.built[row].ship_class) - roster.hulls[row].speed_kt

    @cached_property
    def _sounds(self) -> Sounds:
        return Sounds(self._roster, self._weather)

    def _heard(self, own: Sequence[int], seen: set[str]) -> Iterator[_Found]:
        heard = self._sounds.heard_by(own)
        return ((kind, self._place_of(ship), _HEARD_DEG) for kind, ship in heard if ship not in seen)

    @cached_property
    def _lamps(self) -> list[_Lamp]:
        visibility, minute = self._visibility, self._scene.world.minute
        if not visibility.dark:
            return []
        lamps_yd = THICK_FOG_YD + MILE_YD if visibility.fog else _LAMPS_SEEN_NM[visibility.low] * MILE_YD
        flashes_yd = 0 if visibility.fog else _FLASHES_SEEN_NM[visibility.low] * MILE_YD
        shown = [_Lamp(Sign.GUN_FLASHES, ship, self._place_of(ship), flashes_yd) for ship in self._roster.calibres_in]
        for ship in (ship for ship in self._roster.ships.values() if ship.squadrons):
            lit = lights_shown(ship, self._scene.theatre.class_of(ship), visibility, minute)
            if lit.to_ships_yd:
                shown.append(_Lamp(Sign.DECK_LIGHTS, ship.id, self._place_of(ship.id), lit.to_ships_yd))
        for light in self._battle.lights:
            place = offset(self._place_of(light.ship), light.bearing_deg, light.range_yd)
            shown.append(_Lamp(_LIGHTS[light.kind], light.ship, place, lamps_yd))
        return shown

    def _lights(self, places: Array, seen: set[str]) -> Iterator[_Found]:
        if lamps := [lamp for lamp in self._lamps if lamp.ship not in seen]:
            shows = _within(places, coordinates(lamp.place for lamp in lamps), np.array([e.reach_yd for e in lamps]))
            yield from ((lamps[index].kind, lamps[index].place, _SEEN_DEG) for index in shows)

    @cached_property
    def _running(self) -> tuple[list[TorpedoRun], Array]:
        """The torpedoes whose tracks show, and where they are at the end of the move."""
        classes, minute = self._scene.theatre.classes, self._scene.world.minute
        runs = self._battle.torpedoes if tracks_show(self._visibility, self._weather) else ()
        placed = [
            (run, at) for run in runs if (at := torpedo_place(run, classes[run.ship_class].tubes.torpedo, minute))
        ]
        return [run for run, _ in placed], coordinates(place for _, place in placed)

    def _tracks(self, fleet: Fleet, places: Array) -> list[Sign]:
        """Of torpedoes that the fleet did not fire itself."""
        runs, heads = self._running
        if not (
            runs and (shown := _within(places, heads, self._scene.theatre.house["torpedoes"].whole("track_seen_yd")))
        ):
            return []
        own = {ship.id for ship in fleet.ships}
        tracks = {(Position(*heads[i].tolist()), runs[i].course_deg) for i in shown if runs[i].ship not in own}
        return [Sign(kind=Sign.TORPEDO_TRACK, at=point(place), bearing_deg=deg) for place, deg in sorted(tracks)]

    def _mines(self, fleet: Fleet, rows: Sequence[int], places: Array) -> list[Sign]:
        """A fleet that sees a line laid or afloat marks its middle, and cannot tell dummies from mines."""
        if not self._battle.mine_lines:
            return []
        own = [self._roster.hulls[row] for row in rows]
        reach_yd = min(_LAYING_SEEN_YD, self._visibility.reach(Silhouette.LARGE, Silhouette.SMALL).recognition_yd)
        for line in (line for line in self._battle.mine_lines if fleet.id not in line.seen_by):
            fresh = line.laid_minute == self._scene.world.minute - MOVE_MIN
            afloat = self._visibility.shows_floating(line) and _passed_near(own, places, line)
            if afloat or (fresh and _within(places, coordinates([line.end]), reach_yd)):
                line.seen_by.append(fleet.id)
        marks = sorted(centre((line.start, line.end)) for line in self._battle.mine_lines if fleet.id in line.seen_by)
        flagship = self._place_of(fleet.ships[0].id)
        return [
            Sign(kind=Sign.MINES, at=point(mark), bearing_deg=_to_nearest(bearing_deg(flagship, mark), _SEEN_DEG))
            for mark in marks
        ]


def _within(places: Array, things: Array, reach_yd: int | Array) -> list[int]:
    """Those of the things that are within reach of one of the places."""
    return columns_with(squared_ranges(places, things) <= reach_yd**2)


def _passed_near(own: Sequence[Hull], places: Array, line: MineLine) -> bool:
    """Whether a ship has crossed the line in this move, or ends it within sight of one of the mines."""
    starts = coordinates(Position(hull.from_x_yd, hull.from_y_yd) for hull in own)
    along_deg, spacing_yd = bearing_deg(line.start, line.end), range_yd(line.start, line.end) / line.mines
    mines = coordinates(offset(line.start, along_deg, spacing_yd * number) for number in range(line.mines))
    return bool(_within(places, mines, _FLOATING_SEEN_YD) or crossing(starts, places, line.start, line.end).any())


def _to_nearest(degrees: int, step_deg: int) -> int:
    return nearest(degrees / step_deg) * step_deg % 360
