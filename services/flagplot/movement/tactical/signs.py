"""What a fleet sees or hears of ships that it cannot see (NWC D-4, D-5, D-12, D-20, D-25, G-223, H-11, H-12)."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np

from flagplot.engine.v1.battle_pb2 import Battle, Hull, Light, MineLine, Sign, Silhouette
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.rules.condition import max_speed_kt
from flagplot.rules.deck.lights import lights_shown
from flagplot.rules.diving import is_submarine
from flagplot.rules.names import side_of
from flagplot.rules.scene import Scene
from flagplot.rules.tubes import torpedo_place, tracks_show
from flagplot.rules.weather import THICK_FOG_YD
from flagplot.sea.arrays import Array, coordinates, crossing, squared_ranges
from flagplot.sea.geometry import Located, Position, bearing_deg, centre, offset, point, position, range_yd
from flagplot.sea.units import MILE_YD, MOVE_MIN, nearest

# NWC D-25(a): miles, by the least calibre of each band.
_GUNS_HEARD_NM = ((12, 20), (8, 15), (6, 10), (4, 7), (0, 5))
_DESTROYERS_HEARD_NM, _HIGH_SPEED_KT = 1, 25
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


def guns_heard_nm(calibre_in: float) -> int:
    return next(miles for least_in, miles in _GUNS_HEARD_NM if calibre_in >= least_in)


def carried_yd(heard_yd: int, wind_force: int) -> int:
    """NWC D-25(d): how far the wind shifts the circle in which a sound is heard."""
    return 2 * heard_yd * wind_force // 30


class Signs:
    """Everything on one board that might give a ship away. Gunfire is that of the move before."""

    def __init__(self, scene: Scene, battle: Battle, hulls: Mapping[str, Hull], ships: Mapping[str, Ship]) -> None:
        self._scene, self._battle, self._hulls, self._ships = scene, battle, hulls, ships
        self._weather, self._visibility = (
            scene.weather_in(battle.zone),
            scene.visibility(battle.zone, scene.world.minute),
        )
        self._calibres_in: dict[str, float] = {}
        self._deafened: set[str] = set()
        for laying in battle.layings:
            if laying.minute == scene.world.minute - MOVE_MIN and laying.ship in hulls:
                calibre_in = self._class_of(laying.ship).batteries[laying.battery].gun.calibre_in
                self._calibres_in[laying.ship] = max(calibre_in, self._calibres_in.get(laying.ship, 0))
                self._deafened |= {laying.ship, laying.target}

    def noticed(self, fleet: Fleet, own: Sequence[Hull], seen: set[str], enemy_in_sight: bool) -> list[Sign]:
        """`seen` is every ship that the fleet has in view. With the enemy in sight, it heeds nothing far off."""
        if not own:
            return []
        places, flagship = coordinates(own), self._hulls[fleet.ships[0].id]
        found = set(self._lights(places, seen))
        if not enemy_in_sight:
            found |= {*self._smoke(fleet, places), *self._sounds(own, places, seen)}
        rough = {(kind, _to_nearest(bearing_deg(flagship, place), step_deg)) for kind, place, step_deg in found}
        return [
            *(Sign(kind=kind, bearing_deg=rough_deg) for kind, rough_deg in sorted(rough)),
            *self._tracks(fleet, places),
            *self._mines(fleet, own, places),
        ]

    def _class_of(self, ship: str) -> ShipClass:
        return self._scene.theatre.class_of(self._ships[ship])

    def _smoke(self, fleet: Fleet, places: Array) -> Iterator[tuple[Sign.Kind.ValueType, Position, int]]:
        for other in (self._scene.fleets[each] for each in self._battle.fleets if side_of(each) != side_of(fleet.id)):
            steamers = [ship for ship in other.ships if not is_submarine(self._class_of(ship.id))]  # NWC D-5(c)
            hulls = [self._hulls[ship.id] for ship in steamers]
            if hulls and squared_ranges(places, coordinates(hulls)).min() <= self._visibility.smoke_yd(len(hulls)) ** 2:
                classes = ((ship, self._class_of(ship.id)) for ship in steamers)
                makers = smoke_makers(
                    (of, max_speed_kt(ship, of) - self._hulls[ship.id].speed_kt) for ship, of in classes
                )
                if squared_ranges(places, coordinates(hulls)).min() <= self._visibility.smoke_yd(makers) ** 2:
                    yield Sign.FUNNEL_SMOKE, centre(hulls), _SEEN_DEG

    def _sounds(
        self, own: Sequence[Hull], places: Array, seen: set[str]
    ) -> Iterator[tuple[Sign.Kind.ValueType, Position, int]]:
        sounds = [(Sign.GUNFIRE_HEARD, ship, guns_heard_nm(each)) for ship, each in self._calibres_in.items()]
        if self._visibility.dark or self._visibility.fog:
            sounds += [(Sign.DESTROYERS_HEARD, s, _DESTROYERS_HEARD_NM) for s in self._hulls if self._is_racing(s)]
        if not (sounds := [sound for sound in sounds if sound[1] not in seen]):
            return
        # NWC D-25(e), (f).
        deafness = np.array(
            [4 if hull.ship in self._deafened else 2 if self._is_racing(hull.ship) else 1 for hull in own]
        )
        reach_yd = np.array([miles * MILE_YD for _, _, miles in sounds])
        leeward_deg, force = self._weather.wind_from_deg + 180, self._weather.wind_force
        centres = (offset(self._hulls[ship], leeward_deg, carried_yd(nm * MILE_YD, force)) for _, ship, nm in sounds)
        sources = coordinates(self._hulls[ship] for _, ship, _ in sounds)
        # A deafened listener's whole circle shrinks towards the sound, and its shift with it.
        gaps = (places[:, None] - sources) * deafness[:, None, None] - (coordinates(centres) - sources)
        for index in np.flatnonzero(((gaps * gaps).sum(axis=2) <= reach_yd**2).any(axis=0)).tolist():
            yield sounds[index][0], position(self._hulls[sounds[index][1]]), _HEARD_DEG

    def _is_racing(self, ship: str) -> bool:
        return self._hulls[ship].speed_kt >= _HIGH_SPEED_KT and self._class_of(ship).type == ShipClass.DESTROYER

    def _lights(self, places: Array, seen: set[str]) -> Iterator[tuple[Sign.Kind.ValueType, Position, int]]:
        visibility = self._visibility
        if not visibility.dark:
            return
        lamps_yd = THICK_FOG_YD + MILE_YD if visibility.fog else _LAMPS_SEEN_NM[visibility.low] * MILE_YD
        flashes_yd = 0 if visibility.fog else _FLASHES_SEEN_NM[visibility.low] * MILE_YD
        shown = [(Sign.GUN_FLASHES, position(self._hulls[s]), flashes_yd) for s in self._calibres_in if s not in seen]
        for ship in (ship for ship in self._ships.values() if ship.squadrons and ship.id not in seen):
            lit = lights_shown(ship, self._class_of(ship.id), visibility, self._scene.world.minute)
            if lit.to_ships_yd:
                shown.append((Sign.DECK_LIGHTS, position(self._hulls[ship.id]), lit.to_ships_yd))
        for light in (light for light in self._battle.lights if light.ship not in seen):
            kind = _LIGHTS[light.kind]
            shown.append((kind, offset(self._hulls[light.ship], light.bearing_deg, light.range_yd), lamps_yd))
        yield from ((kind, place, _SEEN_DEG) for kind, place, reach_yd in shown if _within(places, place, reach_yd))

    def _tracks(self, fleet: Fleet, places: Array) -> list[Sign]:
        """Of torpedoes that the fleet did not fire itself, where they are at the end of the move."""
        theatre, minute = self._scene.theatre, self._scene.world.minute
        if not tracks_show(self._visibility, self._weather):
            return []
        own, tracks = {ship.id for ship in fleet.ships}, set()
        for run in (run for run in self._battle.torpedoes if run.ship not in own):
            place = torpedo_place(run, theatre.classes[run.ship_class].tubes.torpedo, minute)
            if place and _within(places, place, theatre.house["torpedoes"].whole("track_seen_yd")):
                tracks.add((place, run.course_deg))
        return [Sign(kind=Sign.TORPEDO_TRACK, at=point(place), bearing_deg=deg) for place, deg in sorted(tracks)]

    def _mines(self, fleet: Fleet, own: Sequence[Hull], places: Array) -> list[Sign]:
        """A fleet that sees a line laid or afloat marks its middle, and cannot tell dummies from mines."""
        reach_yd = min(_LAYING_SEEN_YD, self._visibility.reach(Silhouette.LARGE, Silhouette.SMALL).recognition_yd)
        for line in (line for line in self._battle.mine_lines if fleet.id not in line.seen_by):
            fresh = line.laid_minute == self._scene.world.minute - MOVE_MIN
            afloat = self._visibility.shows_floating(line) and _passed_near(own, places, line)
            if afloat or (fresh and _within(places, line.end, reach_yd)):
                line.seen_by.append(fleet.id)
        marks = sorted(centre((line.start, line.end)) for line in self._battle.mine_lines if fleet.id in line.seen_by)
        flagship = self._hulls[fleet.ships[0].id]
        return [
            Sign(kind=Sign.MINES, at=point(mark), bearing_deg=_to_nearest(bearing_deg(flagship, mark), _SEEN_DEG))
            for mark in marks
        ]


def _within(places: Array, place: Located, reach_yd: int) -> bool:
    return bool(squared_ranges(places, coordinates([place])).min() <= reach_yd**2)


def _passed_near(own: Sequence[Hull], places: Array, line: MineLine) -> bool:
    """Whether a ship has crossed the line in this move, or ends it within sight of one of the mines."""
    starts = coordinates(Position(hull.from_x_yd, hull.from_y_yd) for hull in own)
    along_deg, spacing_yd = bearing_deg(line.start, line.end), range_yd(line.start, line.end) / line.mines
    mines = coordinates(offset(line.start, along_deg, spacing_yd * number) for number in range(line.mines))
    near = squared_ranges(places, mines).min() <= _FLOATING_SEEN_YD**2
    return bool(near or crossing(starts, places, line.start, line.end).any())


def _to_nearest(degrees: int, step_deg: int) -> int:
    return nearest(degrees / step_deg) * step_deg % 360
