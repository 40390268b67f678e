"""Distributing a fleet's fire, and at night its lights."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from flagplot.command.tactics.ranges import middling, weight_of, worth_a_salvo_yd
from flagplot.command.tactics.situation import Situation
from flagplot.command.tactics.squadrons import Role, Squadron
from flagplot.engine.v1.battle_pb2 import BridgeOrder, Light, Sign, Silhouette
from flagplot.engine.v1.classes_pb2 import Battery
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.rules.air_sighting import AirVisibility
from flagplot.rules.gunnery import END_ON_DEG
from flagplot.rules.illumination import star_shell_of
from flagplot.rules.shells import common_pierces
from flagplot.rules.spotting import Spotters
from flagplot.rules.visibility import LINE
from flagplot.sea.arrays import Array, some
from flagplot.sea.geometry import cos, sin

# By the target's size, from large down to a destroyer: how much farther off she seems for being the wrong target.
_DISTASTE = {"heavy": (10, 12, 25, 50), "medium": (30, 20, 10, 10), "light": (40, 30, 12, 10)}
# More than this on one target only spoil each other's aim (NWC F-28).
_MOST_ON_ONE = 3
_SEARCHLIGHT_YD = (6_000, 5_000, 4_000, 4_000)
_NEVER = 1 << 40


class _Guns(NamedTuple):
    calibre_in: float
    # For each sighting.
    worth_yd: Array
    distaste: Array
    # For each arc: 2 if fewer guns bear there than on the broadside, and 0 if none does.
    handicaps: Array


class FireControl:
    """A battery keeps its target while she is about as good as any, and otherwise takes one that is not engaged."""

    def __init__(self, at: Situation) -> None:
        self._at = at
        columns = {sighting.track: column for column, sighting in enumerate(at.sightings)}
        self._last = {(f.ship, f.battery): columns[f.track] for f in at.lookout.engaged if f.track in columns}
        self._on = np.bincount(np.array(list(self._last.values()), np.int64), minlength=len(at.sightings))
        self._kinds = np.minimum(at.sizes, Silhouette.DESTROYER) - Silhouette.LARGE
        self._batteries = cache(self._batteries_of)
        lamps_yd = np.array([_SEARCHLIGHT_YD[LINE[size]] for size in at.sizes.tolist()])
        self._lamps_yd = (
            lamps_yd * at.in_sight * (at.visibility.dark and not at.visibility.fog) // (1 + at.visibility.low)
        )

        sky = AirVisibility(at.theatre.regions[at.weather.region], at.weather, at.minute) if at.lookout.planes else None
        self._spotters = sky and Spotters(at.theatre, sky, at.lookout.planes)

    def lay(self, squadron: Squadron, order: BridgeOrder) -> None:
        at = self._at
        # Destroyers that are stealing in by night do not give themselves away.
        if at.close_quarters and order.duty == BridgeOrder.ATTACK:
            return
        ships = [ship for ship in squadron.ships if at.nearest_yd[ship.id] <= (at.built[ship.id].reach_yd or -1)]
        if not ships:
            return
        # A row for each of these ships, and a column for each sighting.
        rows = [at.row[ship.id] for ship in ships]
        ranges_yd = at.ranges_yd.take(rows, axis=0)
        arcs = self._arcs(ships, rows, ranges_yd, order)
        lit = (ranges_yd <= self._lamps_yd) & (squadron.role != Role.FLOTILLA)
        direct_yd = np.where(at.seen_from.take(rows, axis=0) | lit, ranges_yd, _NEVER)
        for row, ship in enumerate(ships):
            main_yd = self._with_plane_spot(ship, direct_yd[row], ranges_yd[row])
            chosen = (
                self._choose(ship, index, guns, direct_yd[row] if index else main_yd, arcs[row], order)
                for index, guns in enumerate(self._batteries(ship.ship_class))
            )
            if (targets := [target for target in chosen if target is not None]) and at.visibility.dark:
                self._light_up(ship, targets[0], bool(lit[row, targets[0]]), order)

    def _arcs(self, ships: Sequence[Ship], rows: list[int], ranges_yd: Array, order: BridgeOrder) -> Array:
        """Where each enemy will be from each ship: 1 for ahead, -1 for astern and 0 for on a broadside."""
        at, together, guide = self._at, order.turn == BridgeOrder.TOGETHER, order.ships[0]
        courses_deg = (order.course_deg if together or s.id == guide else at.hulls[s.id].course_deg for s in ships)
        headings, places = np.array([(sin(each), cos(each)) for each in courses_deg]), at.own_places.take(rows, axis=0)
        east, north = at.places[:, 0] - places[:, :1], at.places[:, 1] - places[:, 1:]
        ahead_yd = east * headings[:, :1] + north * headings[:, 1:]
        arcs: Array = np.sign(ahead_yd).astype(np.int64) * (np.abs(ahead_yd) > ranges_yd * cos(END_ON_DEG))
        return arcs

    def _batteries_of(self, ship_class: str) -> list[_Guns]:
        return [self._against_these(battery) for battery in self._at.theatre.classes[ship_class].batteries]

    def _against_these(self, battery: Battery) -> _Guns:
        worth_yd = np.take(worth_a_salvo_yd(battery.gun), self._kinds)
        distaste = np.take(_DISTASTE[weight_of(battery.gun)], self._kinds) * (1 + self._at.crippled)
        bearing = (battery.broadside, battery.ahead, battery.astern)
        handicaps = np.array([(1 + (guns < battery.broadside)) * (guns > 0) for guns in bearing])
        return _Guns(battery.gun.calibre_in, worth_yd, distaste, handicaps)

    def _with_plane_spot(self, ship: Ship, direct_yd: Array, ranges_yd: Array) -> Array:
        """If she can see no heavy ship, those too that her plane can range on for her (NWC F-19)."""
        at = self._at
        if not self._spotters or ship.id not in self._spotters.of or (at.heavy & (direct_yd < _NEVER)).any():
            return direct_yd
        spots = (self._spotters.spot(ship, at.hulls[ship.id], each, each.silhouette.size) for each in at.sightings)
        return np.where(at.in_sight & np.array([bool(spot and spot.ranging) for spot in spots]), ranges_yd, direct_yd)

    def _choose(
        self, ship: Ship, index: int, guns: _Guns, ranges_yd: Array, arcs: Array, order: BridgeOrder
    ) -> int | None:
        if (old := self._last.get((ship.id, index))) is not None:
            self._on[old] -= 1
        if not (ship.rounds[index] and some(fair := ranges_yd <= guns.worth_yd)):
            return None
        handicaps = guns.handicaps[arcs]
        if not some(fair := fair & (handicaps > 0) & ((self._on < _MOST_ON_ONE) | (ranges_yd < 4_000))):
            return None
        cost = ranges_yd * guns.distaste * (2 + self._on) * handicaps
        if old is not None:
            cost[old] //= 2
        target = int(np.where(fair, cost, _NEVER).argmin())
        self._on[target] += 1
        at = self._at
        common = common_pierces(guns.calibre_in, middling(at.theatre, int(at.types[target])))
        light = at.sizes[target] >= Silhouette.SMALL
        order.fire.add(ship=ship.id, battery=index, track=at.sightings[target].track, common=bool(common and light))
        return target

    def _light_up(self, ship: Ship, target: int, in_beam: bool, order: BridgeOrder) -> None:
        track = self._at.sightings[target].track
        if in_beam:
            order.lights.add(kind=Light.SEARCHLIGHT, ship=ship.id, track=track)
        if star_shell_of(self._at.theatre.class_of(ship)):
            order.lights.add(kind=Light.STAR_SHELL, ship=ship.id, track=track)


def search_by_star_shell(at: Situation, ships: Sequence[Ship], order: BridgeOrder) -> None:
    """One ship fires towards each thing that has been seen or heard close by in the dark."""
    signs = (sign for sign in at.lookout.signs if sign.kind in (Sign.GUN_FLASHES, Sign.DESTROYERS_HEARD))
    able = ((ship, shell) for ship in ships if (shell := star_shell_of(at.theatre.class_of(ship))))
    for sign, (ship, shell) in zip(signs, able, strict=False):
        burst_yd = min(shell.range_yd, 8_000)
        order.lights.add(kind=Light.STAR_SHELL, ship=ship.id, bearing_deg=sign.bearing_deg, range_yd=burst_yd)
